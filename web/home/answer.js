// The answer of a check: what was won, and each bet's balls with their hits, winners first.

/** @import { BetRow, CheckAnswer } from "../common/replies.js" */
/** @import { Place } from "./types.js" */
import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { ballsView, drawView } from "./balls.js";
import { hint, paged } from "./controls.js";
import { choicesView, placeName } from "./lines.js";

/** @param {CheckAnswer} answer */
export function headline({ is_checked, has_won, is_open, won }) {
  if (!is_checked) return t("home-answer-unchecked");
  if (has_won) return t("home-answer-won", { won });
  return is_open ? t("home-answer-nothing-so-far") : t("home-answer-nothing");
}

/** @param {Place & BetRow} verdict @param {boolean} namesDraw */
function verdictView(verdict, namesDraw) {
  const codes = verdict.codes.map(([code, isHit]) =>
    h("span", { class: isHit ? "tag hit" : "tag" }, code, isHit && ` ✓`),
  );
  const draw = namesDraw && verdict.draw && h("span", { class: "hint" }, verdict.draw);
  return h(
    "li",
    { class: verdict.is_win ? "won" : "" },
    h("span", { class: "place" }, placeName(verdict)),
    h(
      "span",
      { class: "what" },
      verdict.owner && h("strong", {}, verdict.owner),
      ballsView(verdict.pools, verdict.terms),
      codes,
      draw,
    ),
    h("span", { class: "prize" }, verdict.won && h("strong", {}, verdict.won), verdict.result),
  );
}

/** @param {CheckAnswer["owners"][0]} owner */
function ownerView({ name, cost, won }) {
  return h(
    "li",
    {},
    h("strong", { class: "what" }, name ?? t("home-answer-no-name")),
    h("span", { class: "prize" }, h("strong", {}, won), t("home-answer-spent", { cost })),
  );
}

/** @param {CheckAnswer} answer @param {Parameters<typeof choicesView>[1]} choose */
export function answerView(answer, choose) {
  const { rows, owners, notes, draws, draw_count } = answer;
  const namesDraw = rows.some(({ draw }) => draw !== rows[0].draw);
  const sums = t("home-answer-sums", { count: answer.lines, cost: answer.cost });
  const possible = answer.possible && h("p", {}, t("home-answer-possible", { amount: answer.possible }));
  return [
    h(
      "div",
      { class: answer.has_won ? "banner won" : "banner" },
      h("strong", {}, headline(answer)),
      answer.is_checked && h("p", {}, sums),
      possible,
    ),
    ...draws.map(drawView),
    draw_count > draws.length && hint(t("home-answer-more-draws", { count: draw_count - draws.length })),
    h(
      "div",
      {},
      paged(rows, (verdict) => verdictView(verdict, namesDraw), "verdicts"),
    ),
    answer.row_count > rows.length && hint(t("home-answer-more-rows", { count: answer.row_count - rows.length })),
    hint(t("home-answer-key")),
    owners.length > 0 && h("details", {}, h("summary", {}, t("home-answer-by-owner")), paged(owners, ownerView)),
    notes.length > 0 && h("h3", {}, t("home-answer-notes")),
    notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        notes.map((note) => h("li", {}, note.text, choicesView(note, choose))),
      ),
  ];
}
