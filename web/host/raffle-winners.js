// A raffle's winners as a list, and its files.

/** @import { DrawnTicket, RafflePlanView, RaffleView } from "../common/replies.js" */
/** @import { Child } from "../common/dom.js" */
import { h, source } from "../common/dom.js";
import { press } from "../common/press.js";
import { byTier, detailsOf, shortName } from "../common/raffle.js";
import { t } from "../common/words.js";
import { act, download } from "./actions.js";
import { session } from "./session.js";

/** @param {RaffleView} raffle @param {DrawnTicket} draw @param {Child} [action] */
export function drawView({ id, prizes }, draw, action) {
  const ticket = draw.absent
    ? [h("s", {}, shortName(draw)), ` ${t("raffle-absent")}`]
    : h("strong", {}, shortName(draw));
  const { namesakes } = session.state.host.raffles.find((plan) => plan.id === id) ?? {};
  const known = [detailsOf(draw), namesakes?.[draw.name]].filter(Boolean).join(" · ");
  const details = known && h("span", { class: "hint" }, ` ${known}`);
  return h("li", {}, h("span", { class: "grow" }, `${prizes[draw.prize - 1]} · `, ticket, details), action);
}

/** All its draws, in the order of its prizes. @param {RaffleView} raffle */
export function drawViews(raffle) {
  return byTier(raffle, raffle.draws).flatMap((tier) => tier.draws.map((draw) => drawView(raffle, draw)));
}

/** The winners and the receipt of a raffle that has ended, and the codes that go with it. @param {RaffleView} raffle @param {string} text */
export function receiptView({ id, has_codes, has_open_names }, text) {
  const saving = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("button", { click: press(() => download(`/api/raffles/${id}/${file}`)) }, label);
  const headings = session.state.host.raffles.find((plan) => plan.id === id)?.headings ?? [];
  const hidden = headings.filter((heading) => !heading.is_shown).map(({ name }) => name);
  const files = [
    saving("winners.csv?person", t("raffle-export")),
    hidden.length > 0 &&
      saving("winners.csv?person&all_details", t("raffle-export-all", { details: hidden.join(t("hall-comma")) })),
    saving("receipt", text),
  ];
  if (has_open_names) return [...files, h("span", { class: "hint" }, t("raffle-receipt-has-names"))];
  const codes = has_codes
    ? [saving("codes.csv?person", t("raffle-codes")), h("span", { class: "hint" }, t("raffle-codes-hint"))]
    : [];
  return [...files, ...codes];
}

/** A tick for each of the list's details. @param {RafflePlanView} plan */
export function detailTicks({ id, headings }) {
  const tick = (
    /** @type {RafflePlanView["headings"][0]} */ { name, is_shown: checked },
    /** @type {number} */ place,
  ) => {
    const change = async (/** @type {Event} */ event) => {
      const box = source(event);
      if (!(await act("/api/raffles/detail", { id, heading: name, shown: box.checked }))) box.checked = checked;
    };
    return h(
      "label",
      { class: "tick" },
      h("input", { id: `detail-${id}-${place}`, type: "checkbox", checked, change }),
      name,
    );
  };
  return (
    headings.length > 0 && h("fieldset", { class: "row" }, h("legend", {}, t("raffle-details")), headings.map(tick))
  );
}
