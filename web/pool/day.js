// The question of which day an issue was drawn on.

/** @import { DayChoice } from "../common/replies.js" */
/** @import { DayAnswer } from "./types.js" */
import { h } from "../common/dom.js";
import { language, t } from "../common/words.js";
import { button, labelled, row } from "../home/controls.js";

/** @param {string} day */
function withWeekday(day) {
  return `${new Date(day).toLocaleDateString(language, { weekday: "short", timeZone: "UTC" })} ${day}`;
}

/** @param {DayChoice} choice @param {(answer: DayAnswer) => unknown} answer */
export function dayButtons({ game, issue, proposed, days }, answer) {
  const other = h("input", { type: "date", required: true, min: "1990-01-01", max: "2199-12-31" });
  const useOther = () => other.reportValidity() && answer({ game, issue, date: other.value });
  return [
    row(
      days.map((date) =>
        button(withWeekday(date), () => answer({ game, issue, date }), date === proposed ? "primary" : ""),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("pool-other-day")),
      row(labelled(t("pool-date"), other), button(t("pool-use-day"), useOther)),
    ),
  ];
}
