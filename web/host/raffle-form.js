// A planned raffle's boxes: its tickets or names, its prizes, and its money.

/** @import { RafflePlanView } from "../common/replies.js" */
import { isProgram } from "../common/carrier.js";
import { fill, h, setText, show } from "../common/dom.js";
import { intake } from "../common/intake.js";
import { t } from "../common/words.js";
import { savedBy } from "./actions.js";
import { amountField, moneyBox } from "./money.js";
import { savedNames } from "./raffle-names.js";
import { renderPrizeLines } from "./raffle-prizes.js";
import { detailTicks } from "./raffle-winners.js";
import { session, token } from "./session.js";

/** @param {RafflePlanView} plan */
export const latest = (plan) => session.state.host.raffles.find(({ id }) => id === plan.id) ?? plan;

const line = (/** @type {string} */ placeholder) => h("input", { placeholder, autocomplete: "off" });
const tick = () => h("input", { type: "checkbox" });
const choice = (/** @type {(string | number)[][]} */ options) =>
  h(
    "select",
    {},
    options.map(([value, text]) => h("option", { value }, String(text))),
  );

/** Makes boxes that save as they are typed in. @param {RafflePlanView} plan */
function boxesOf(plan) {
  const [{ id }, fields] = [plan, /** @type {{ show: () => void }[]} */ ([])];
  return {
    fields,
    /** @param {string} key @param {string} text @param {HTMLElement} element @param {() => string} [saved] */
    labelled(key, text, element, saved = () => latest(plan)[/** @type {"title"} */ (key)]) {
      const box = Object.assign(/** @type {HTMLInputElement} */ (element), { id: `${key}-${id}` });
      const isTick = box.type === "checkbox";
      const view = h(
        "label",
        { id: `${key}-of-${id}`, class: isTick ? "tick field" : "field" },
        isTick ? [box, text] : [text, box],
      );
      const value = (/** @type {string} */ typed) =>
        isTick ? typed === "true" : key === "after_game" ? Number(typed) : typed;
      fields.push(
        savedBy(
          [box],
          () => [saved()],
          "/api/raffles",
          ([typed]) => ({ id, [key]: value(typed) }),
          700,
        ),
      );
      return view;
    },
    /** @param {"price" | "pot"} key @param {string} text @param {unknown} figure */
    amount(key, text, figure) {
      const box = moneyBox(`${key}-${id}`, text);
      const view = h("label", { id: `${key}-of-${id}`, class: "field" }, text, box);
      fields.push(amountField(box, figure, () => latest(plan)[key]));
      return view;
    },
  };
}

/** @param {RafflePlanView} plan @param {ReturnType<typeof boxesOf>} boxes */
function entrantsView(plan, { labelled, fields }) {
  const box = h("textarea", { rows: 7, wrap: "off", spellcheck: "false" });
  const [names, picker] = [
    intake({ route: "/ui/raffles/names", token }, box),
    h("input", { type: "file", hidden: true }),
  ];
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await names.take(file);
    picker.value = "";
  });
  function saved() {
    const text = savedNames(latest(plan), () => fields.forEach((each) => each.show()));
    // Typing in the empty box would replace a list that is still on its way.
    box.readOnly = text === null && !box.value;
    return text ?? box.value;
  }
  const kinds = [
    ["tickets", t("raffle-numbered")],
    ["names", t("raffle-names")],
    ...(isProgram || plan.among === "phones" ? [["phones", t("raffle-phones")]] : []),
    ["books", t("raffle-books")],
  ];
  return h(
    "div",
    { class: "stack" },
    labelled("among", t("raffle-among"), choice(kinds)),
    labelled("tickets", t("raffle-tickets"), line(t("raffle-tickets-example"))),
    labelled("without", t("raffle-without"), line(t("raffle-without-example"))),
    labelled("names", t("raffle-names-label"), box, saved),
    h(
      "div",
      { id: `file-of-${plan.id}`, class: "stack" },
      h("div", { class: "row" }, h("button", { click: () => picker.click() }, t("list-choose-file")), picker),
      names.element,
      h("div", { id: `details-${plan.id}` }),
    ),
    labelled("once_each", t("raffle-once-each"), tick()),
  );
}

/** @param {RafflePlanView} plan @param {ReturnType<typeof boxesOf>} boxes @param {number} games */
function prizesView(plan, { labelled, amount }, games) {
  const { id, price, pot, fifty_fifty: isHalved, title, among } = plan;
  const times = Array.from({ length: Math.max(games, plan.after_game) + 1 }, (_, game) => [
    game,
    game ? t("raffle-after", { game }) : t("raffle-first"),
  ]);
  const more = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      amount("price", t("raffle-price"), { ticket_price: id }),
      amount("pot", t("raffle-pot"), { pot: id }),
    ),
    labelled("fifty_fifty", t("raffle-fifty-fifty"), tick()),
    labelled("title", t("raffle-title"), h("input", { maxlength: 80, autocomplete: "off" })),
  );
  return h(
    "div",
    { class: "stack" },
    labelled("prizes", t("raffle-prizes"), h("textarea", { rows: 4, placeholder: t("raffle-prizes-example") })),
    h("div", { id: `prize-lines-${id}` }),
    Object.assign(labelled("after_game", t("raffle-when"), choice(times)), { hidden: games === 0 }),
    h(
      "details",
      { open: among === "tickets" || Boolean(price || pot || isHalved || title) },
      h("summary", {}, t("raffle-more-settings")),
      more,
    ),
  );
}

/** Gives the boxes, and the way to bring them up to date once they are on the page. @param {RafflePlanView} plan @param {number} games */
export function raffleForm(plan, games) {
  const [boxes, { id }] = [boxesOf(plan), plan];
  function update() {
    const now = latest(plan);
    const [isNumbered, isNamed] = [now.among === "tickets", now.among === "names"];
    const applies = {
      tickets: isNumbered,
      without: isNumbered,
      names: isNamed,
      file: isNamed,
      once_each: isNamed || now.among === "phones",
      price: now.is_sold,
      pot: now.is_sold,
    };
    for (const [key, isShown] of Object.entries(applies)) show(`${key}-of-${id}`, isShown);
    boxes.fields.forEach((each) => each.show());
    fill(`details-${id}`, now.headings, () => detailTicks(now));
    renderPrizeLines(now);
    const out = now.drawn_before > 0 && t("raffle-drawn-before", { count: now.drawn_before });
    const parts = [now.contents, out, now.trouble ?? t("raffle-prize-count", { count: now.prize_count }), now.half];
    setText(`name-${id}`, now.name);
    setText(`summary-${id}`, parts.filter(Boolean).join(" · "));
  }
  return { element: h("div", { class: "halves" }, entrantsView(plan, boxes), prizesView(plan, boxes, games)), update };
}
