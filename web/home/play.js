// The three games to play for fun, of which one is shown at a time.

import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { games } from "./api.js";
import { bingoGame } from "./bingo.js";
import { hint } from "./controls.js";
import { lotteryGame } from "./lottery.js";

export async function playPage() {
  const lotteries = (await games()).lotteries.filter(({ key }) => ["instant", "ssq"].includes(key));
  // Each is built once, so that a game in progress is still there after a look at another.
  const choices = [
    ...lotteries.map((game) => ({ name: game.name, view: lotteryGame(game) })),
    { name: t("home-bingo"), view: bingoGame() },
  ];
  const stage = h("div");
  const tabs = choices.map(({ name }, index) => h("button", { click: () => open(index) }, name));

  /** @param {number} chosen */
  function open(chosen) {
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === chosen)));
    setChildren(stage, [choices[chosen].view]);
    memory.set("played", chosen);
  }

  open(memory.get("played") ?? 0);
  return [
    h("div", { class: "tabs", role: "group", "aria-label": t("home-game") }, tabs),
    stage,
    hint(t("home-play-for-fun")),
  ];
}
