// A lottery's balls: a bet's with its hits, and a draw's.

/** @import { BetView, ColouredBalls, DrawView } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { t } from "../common/words.js";

/** @type {Record<string, string>} */
const MARKS = { hit: t("home-ball-hit"), bonus: t("home-ball-bonus"), banker: t("home-ball-banker") };

/** A drawn ball or a hit is solid, and any other is hollow. @param {number} number @param {string[]} classes */
export function dot(number, classes) {
  const marks = classes.flatMap((mark) => MARKS[mark] ?? []).join(", ");
  return h(
    "span",
    { class: `dot ${classes.join(" ")}`, title: marks || false },
    String(number),
    h("span", { class: "unseen" }, marks ? ` (${marks}) ` : " "),
  );
}

/** @param {ColouredBalls[] | null | undefined} pools @param {string | null} [terms] options and multipliers */
export function ballsView(pools, terms, areDrawn = false) {
  const pool = (/** @type {ColouredBalls[][0]} */ { colour, balls }) => {
    const each = balls.map((ball) => (Array.isArray(ball) ? dot(ball[0], [colour, ...ball[1]]) : dot(ball, [colour])));
    return h("span", { class: "pool" }, each);
  };
  return h(
    "span",
    { class: areDrawn ? "dots drawn" : "dots" },
    (pools ?? []).map(pool),
    terms?.trim() && h("span", { class: "tag" }, terms),
  );
}

/** @param {DrawView} draw */
export function drawView({ name, drawings }) {
  const drawing = (/** @type {DrawView["drawings"][0]} */ { name, pools, terms }) =>
    h("span", { class: "drawing" }, name && h("span", { class: "hint" }, name), ballsView(pools, terms, true));
  return h("div", { class: "draw" }, name && h("strong", {}, name), drawings.map(drawing));
}

/** A row for a bet, in each drawing that it plays. @param {BetView[]} plays */
export function betView(plays) {
  const play = (/** @type {BetView} */ { drawing, pools, terms }) =>
    h("span", { class: "drawing" }, drawing && h("span", { class: "hint" }, drawing), ballsView(pools, terms));
  return h("li", {}, h("span", { class: "what" }, plays.map(play)));
}
