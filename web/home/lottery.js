// A round of the Instant Lottery or of Double Color Ball: a slip, the balls coming out, and the prize.

/** @import { LotteryView, PlayedRound } from "../common/replies.js" */
import { h, memory, setChildren } from "../common/dom.js";
import { pause } from "../common/request.js";
import { t } from "../common/words.js";
import { call } from "./api.js";
import { ballsView, dot } from "./balls.js";
import { button, hint, labelled, panel, refusal, row, select } from "./controls.js";
import { slip } from "./slip.js";

/**
 * Lets the balls out one by one, and marks each hit on the line as it comes.
 * @param {PlayedRound} round
 * @param {HTMLElement} drum
 * @param {HTMLElement} yours
 */
async function reveal({ drawn, line }, drum, yours) {
  const beat = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 550;
  /** @type {number[][]} */
  const out = drawn.map(() => []);
  const soFar = () =>
    line.map(({ colour, balls }, pool) => ({
      colour,
      balls: balls.map((ball) => (Array.isArray(ball) && !out[pool].includes(ball[0]) ? ball[0] : ball)),
    }));
  const places = [...drum.querySelectorAll(".dot")];
  setChildren(yours, [ballsView(soFar())]);
  for (const [pool, { colour, balls }] of drawn.entries()) {
    for (const ball of balls.map(Number)) {
      await pause(beat);
      out[pool].push(ball);
      places.shift()?.replaceWith(dot(ball, [colour, "fresh"]));
      setChildren(yours, [ballsView(soFar())]);
    }
  }
  await pause(beat);
}

/** @param {LotteryView} game */
export function lotteryGame(game) {
  const isMachine = game.key === "instant";
  /** A game on the machine that has been paid for outlasts a reload. @type {{ rounds: string, played: number[][][][], left: number, owed: string } | null} */
  const kept = isMachine ? memory.get("instant-game") : null;
  /** On the machine, each round of this game so far. */
  let played = kept?.played ?? [];
  let isDrawing = false;
  const [drum, yours, result, purse] = [
    h("div", { class: "drum" }),
    h("div", { class: "yours" }),
    h("div", { role: "status" }),
    hint(""),
  ];
  const [note, numbers] = [refusal(), slip(game.pools, refresh)];
  const rounds = select(
    [
      { key: "1", name: t("home-instant-one-round") },
      { key: "5", name: t("home-instant-five-rounds") },
    ],
    kept?.rounds ?? "1",
    refresh,
  );
  const draw = button(t("home-play-draw"), () => note.attempt(playRound), "primary large");
  const leave = button(t("home-instant-leave"), () => finish(leave.dataset.owed ?? ""));

  const empty = (/** @type {number} */ count) =>
    h(
      "span",
      { class: "pool" },
      Array.from({ length: count }, () => h("span", { class: "dot empty" })),
    );
  const emptyRow = () =>
    h(
      "span",
      { class: "dots drawn" },
      game.pools.map(({ pick }) => empty(pick)),
    );

  function refresh() {
    draw.disabled = !numbers.isComplete();
    [rounds.disabled, leave.hidden] = [isDrawing || played.length > 0, isDrawing || played.length === 0];
  }

  /** @param {string} owed */
  function finish(owed) {
    [played, purse.textContent] = [[], t("home-instant-total", { owed })];
    memory.set("instant-game", null);
    refresh();
  }

  /** @param {{ played: number[][][][], left: number, owed: string }} game */
  function goOn(game) {
    [played, leave.dataset.owed] = [game.played, game.owed];
    purse.textContent = t("home-instant-left", { count: game.left, owed: game.owed });
    refresh();
  }

  async function playRound() {
    const line = numbers.numbers();
    /** @type {PlayedRound} */
    const round = await call("/do/lottery", {
      game: game.key,
      numbers: line,
      rounds: isMachine ? Number(rounds.value) : 0,
      played,
    });
    const [rest, { rounds_left: left, owed }] = [[...played, [line, round.numbers]], round];
    // Before the balls come out, since a reload then mustn't give the round back.
    if (isMachine) memory.set("instant-game", left ? { rounds: rounds.value, played: rest, left, owed } : null);
    [isDrawing, result.className, result.textContent] = [true, "banner", t("home-play-drawing")];
    refresh();
    setChildren(drum, [emptyRow()]);
    result.scrollIntoView({ block: "nearest" });
    await reveal(round, drum, yours);
    [isDrawing, result.className] = [false, round.is_win ? "banner won" : "banner"];
    setChildren(result, [h("strong", {}, round.result)]);
    if (left && owed) goOn({ played: rest, left, owed });
    else if (owed) finish(owed);
    refresh();
  }

  const quickPick = () => note.attempt(async () => numbers.set(await call("/do/pick", { game: game.key })));
  [drum, yours].forEach((place) => place.append(emptyRow()));
  [result.className, result.textContent] = [
    "banner",
    isMachine ? t("home-instant-rules") : t("home-play-ready", { price: game.price }),
  ];
  if (kept) [goOn(kept), numbers.set(kept.played[kept.played.length - 1][0])];
  const helpers = row(
    button(t("home-play-quick-pick"), quickPick, "repeats"),
    button(t("home-play-clear"), () => numbers.set(), "quiet"),
  );
  return h(
    "div",
    { class: "pair" },
    panel(t("home-play-slip"), numbers.element, helpers, isMachine && labelled(t("home-instant-pay"), rounds)),
    panel(
      t("home-play-the-draw"),
      draw,
      note.element,
      h("h3", {}, t("home-play-winning")),
      drum,
      h("h3", {}, t("home-play-yours")),
      yours,
      result,
      purse,
      leave,
    ),
  );
}
