// How each line of the tickets was read, and the reader's questions.

/** @import { BadLine, Choice, GoodLine, ReadLines } from "../common/replies.js" */
/** @import { Complaint, Place } from "./types.js" */
import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { stripView } from "../photo/pictures.js";
import { ballsView } from "./balls.js";
import { button, paged, row } from "./controls.js";

/** @param {Place} place */
export function placeName({ line, sheet }) {
  return sheet ? t("home-place-in-sheet", { line, sheet }) : String(line);
}

/** @param {Complaint} question @param {(choice: Choice, question: Complaint) => void} choose */
export function choicesView(question, choose) {
  return (
    question.choices.length > 0 &&
    row(question.choices.map((choice) => button(choice.label, () => choose(choice, question))))
  );
}

/** @param {Complaint} question @param {Parameters<typeof choicesView>[1]} choose
 * @param {HTMLElement[]} [ownAnswers] the page's, beside the reader's */
export function questionView(question, choose, ownAnswers = []) {
  const details = (question.details ?? []).map((text) => h("p", {}, text));
  return h(
    "div",
    { class: "question", role: "alert" },
    h("p", {}, question.text),
    details,
    choicesView(question, choose),
    ownAnswers.length > 0 && row(ownAnswers),
  );
}

/** @param {GoodLine} good @param {boolean} othersHaveOwners */
function goodView(good, othersHaveOwners) {
  const what = [
    good.owner
      ? h("strong", {}, good.owner)
      : othersHaveOwners && h("span", { class: "refusal" }, t("home-answer-no-name")),
    ballsView(good.pools, good.terms),
    good.draws && h("span", { class: "hint" }, good.draws),
  ];
  return h("li", {}, h("span", { class: "place" }, placeName(good)), h("span", { class: "what" }, what));
}

/**
 * @param {ReadLines} lines
 * @param {ReturnType<typeof import("./tickets-input.js").ticketsInput>} input where they came from
 * @param {Parameters<typeof choicesView>[1]} choose
 */
export function linesView(lines, { mend, photoAt, slipViews }, choose) {
  const { bad, bets, bad_count, has_given_up, cost } = lines;
  const good = lines.good.filter(({ input }) => !photoAt(input));
  const badView = (/** @type {BadLine} */ own) => {
    const [{ line, typed }, photo] = [own, photoAt(own.input)?.photo];
    const box = h("input", {
      value: typed ?? "",
      spellcheck: "false",
      "aria-label": t("home-line-mend-label", { line }),
    });
    const submit = (/** @type {Event} */ event) => [event.preventDefault(), mend(own, box.value)];
    const answer = (/** @type {Choice} */ choice) =>
      choice.key === "line" ? mend(own, choice.value) : choose(choice, own);
    const form =
      typed !== null &&
      h(
        "form",
        { class: "row", submit },
        box,
        h("button", {}, t("home-line-mend")),
        photo && button(t("photo-no-bet"), () => mend(own, "")),
      );
    return h(
      "li",
      {},
      !photo && h("span", { class: "place" }, placeName(own)),
      h(
        "div",
        { class: "stack" },
        photo && stripView(photo, line),
        h("p", {}, own.text),
        form,
        choicesView(own, answer),
      ),
    );
  };
  const hasOwners = good.some(({ owner }) => owner);
  const count = bad_count;
  const faults = has_given_up ? t("home-lines-given-up", { count }) : t("home-lines-bad", { count });
  const summary = !bets && good.length ? t("home-lines-codes") : t("home-lines-good", { count: bets, cost });
  const status = bad_count ? faults : summary;
  const inFile = bad.some(({ typed }) => typed === null) && h("p", { class: "hint" }, t("home-lines-mend-file"));
  return [
    h("p", { class: bad_count ? "refusal" : "good-news", role: "status" }, status),
    inFile,
    bad.length > 0 && h("div", {}, paged(bad, badView, "bad", 5)),
    ...slipViews(lines),
    good.length > 0 &&
      h(
        "div",
        { class: "scrolls reading", tabindex: 0, role: "group", "aria-label": t("home-lines-label") },
        paged(good, (line) => goodView(line, hasOwners)),
      ),
  ];
}
