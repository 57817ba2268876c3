// A planned raffle's prizes as they were read, each with its picture and with who can win it.

/** @import { PrizeLine, RafflePlanView } from "../common/replies.js" */
import { control, fill, h } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { act } from "./actions.js";
import { chosenPart, hasGroups } from "./raffle-parts.js";
import { filePicker } from "./show-files.js";

/** @param {RafflePlanView} plan @param {PrizeLine} line @param {number} place */
function lineView({ id, headings }, line, place) {
  const { name, count, if_counted: meant, picture, only, only_for: part, can_win: people } = line;
  const choose = async () => {
    const chosen = await chosenPart(name, headings, only);
    if (chosen) await act("/api/raffles", { id, only: [place, chosen] });
  };
  const who = part ? `${t("show-only", { part })}${people === null ? "" : ` (${people})`}` : t("raffle-for-all");
  const text = name ? t("raffle-counted", { prize: name, count }) : t("raffle-prize-count", { count });
  return h(
    "li",
    { class: "row" },
    h("span", { class: "grow" }, text),
    meant &&
      h(
        "button",
        { click: press(() => act("/api/raffles", { id, counted: place })) },
        t("raffle-if-counted", { prize: meant[0], count: meant[1] }),
      ),
    (part || hasGroups(headings)) &&
      h("button", { id: `part-${id}-${place}`, "aria-haspopup": "dialog", click: press(choose) }, who),
    filePicker({ prize: [id, name] }, picture, name),
  );
}

/** Lists often have the top prize first, and it is best drawn last. @param {number} id */
function reverse(id) {
  const box = control(`prizes-${id}`);
  box.value = box.value.trim().split("\n").reverse().join("\n");
  box.dispatchEvent(new Event("input"));
}

/** @param {RafflePlanView} plan */
export function renderPrizeLines(plan) {
  const { id, prize_lines: lines, headings } = plan;
  fill(`prize-lines-${id}`, [lines, headings], () => [
    h(
      "ol",
      { class: "prize-lines" },
      lines.map((line, place) => lineView(plan, line, place)),
    ),
    lines.length > 1 &&
      h("button", { id: `reverse-${id}`, class: "quiet", click: () => reverse(id) }, t("raffle-reverse")),
  ]);
}
