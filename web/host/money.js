// Boxes for amounts of money.

import { h } from "../common/dom.js";
import { field } from "../common/field.js";
import { NUMBER_DELAY, attempt } from "./actions.js";
import { session } from "./session.js";

/** @type {Record<string, string>} */
const SIGNS = { "£": "GBP", "€": "EUR", $: "USD", "¥": "CNY", "￥": "CNY", 元: "CNY" };

/** The first sign that the host types gives the night its currency. @param {string} typed */
export async function adoptCurrency(typed) {
  const sign = Object.keys(SIGNS).find((sign) => typed.includes(sign));
  if (sign && !session.state.host.sales.currency) await attempt("/api/sales/currency", { code: SIGNS[sign] });
}

/** @param {string} id @param {string} label */
export function moneyBox(id, label) {
  return h("input", { id, class: "money", inputmode: "decimal", autocomplete: "off", "aria-label": label });
}

/** @param {HTMLInputElement} box @param {unknown} figure @param {() => string | null | undefined} saved @param {() => unknown} [refresh] */
export function amountField(box, figure, saved, refresh) {
  const save = async (/** @type {string[]} */ [amount]) => {
    await attempt("/api/sales/amount", { figure, amount });
    await adoptCurrency(amount);
    await refresh?.();
  };
  // "2" mustn't become "2.00" while ".50" is still to come.
  return field([box], {
    saved: () => [box === document.activeElement ? box.value : (saved() ?? "")],
    save,
    delay: NUMBER_DELAY,
  });
}
