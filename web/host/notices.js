// Notices in a corner of the page, where they push nothing aside.

import { byId, h } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";

/**
 * @typedef {object} Manner
 * @property {boolean} [isBad]
 * @property {boolean} [endsOnline] it is only about the laptop's being out of reach
 * @property {string} [during] the mark of the call, with its claims and winners, that it is about
 * @property {[string, () => unknown]} [offer] a button's label, and what it does
 */

/** @type {Map<string, { view: HTMLElement, endsOnline: boolean, during?: string }>} */
const shown = new Map();

/** @param {string} subject */
export function withdrawNotice(subject) {
  shown.get(subject)?.view.remove();
  shown.delete(subject);
}

/** Withdraws those whose cause has gone, now that the laptop has been heard from. @param {string} mark */
export function withdrawOutdatedNotices(mark) {
  shown.forEach(({ endsOnline, during = mark }, subject) => (endsOnline || during !== mark) && withdrawNotice(subject));
}

/** Takes the place of any earlier notice on its subject. @param {string} subject @param {string} text @param {Manner} manner */
export function notify(subject, text, { isBad = false, endsOnline = false, during, offer } = {}) {
  withdrawNotice(subject);
  const close = () => withdrawNotice(subject);
  const view = h(
    "div",
    { class: isBad ? "notice bad" : "notice", role: isBad ? "alert" : "status" },
    h("p", {}, text),
    offer && h("button", { click: press(() => (close(), offer[1]())) }, offer[0]),
    h("button", { class: "close", "aria-label": t("host-close-notice"), click: close }, "×"),
  );
  shown.set(subject, { view, endsOnline, during });
  // The stack grows upwards, so the others stay where they are.
  byId("notices").prepend(view);
}

/** @type {Map<string, string>} */
const conditions = new Map();

/** A notice that lasts as long as its cause, and isn't given again once closed. @type {typeof notify} */
export function notifyWhile(subject, text, manner) {
  if ((conditions.get(subject) ?? "") === text) return;
  conditions.set(subject, text);
  if (text) notify(subject, text, manner);
  else withdrawNotice(subject);
}
