// The three games to play for fun, of which one is shown at a time.

import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { games } from "./api.js";
import { bingoGame } from "./bingo.js";
import { hint, tabs } from "./controls.js";
import { lotteryGame } from "./lottery.js";

export async function playPage() {
  const lotteries = (await games()).lotteries.filter(({ key }) => ["instant", "ssq"].includes(key));
  // Each is built once, so that a game in progress is still there after a look at another.
  const choices = [
    ...lotteries.map((game) => ({ name: game.name, view: lotteryGame(game) })),
    { name: t("home-bingo"), view: bingoGame() },
  ];
  const stage = h("div");

  /** @param {number} chosen */
  function open(chosen) {
    setChildren(stage, [choices[chosen].view]);
    memory.set("played", chosen);
  }

  return [
    h(
      "div",
      { class: "games" },
      tabs(
        choices.map(({ name }) => name),
        memory.get("played") ?? 0,
        open,
      ),
    ),
    stage,
    hint(t("home-play-for-fun")),
  ];
}
