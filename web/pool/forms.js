// The short forms: members, money, prizes and corrections.

/** @import { EntryView, MemberView, PoolDrawView, PrizeJson } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { currencyName, t } from "../common/words.js";
import { hint, labelled, row, select } from "../home/controls.js";
import { pool } from "./book.js";
import { formSheet } from "./sheet.js";

/** A box with its label. @param {string} label @param {Record<string, string | number | boolean>} more */
export function field(label, value = "", more = {}) {
  /** @type {HTMLInputElement} */
  const box = h("input", { value, autocomplete: "off", focus: () => box.type === "text" && box.select(), ...more });
  return { box, element: labelled(label, box), text: () => box.value.trim() || null };
}

const currencyWord = () => (pool.book.currency === "CNY" ? t("pool-yuan") : currencyName(pool.book.currency));
/** No member has such a name. */
const EVERYONE = "*";

/** @param {string} label */
export const dateField = (label, value = pool.book.today, required = true) =>
  field(label, value, { type: "date", required, min: "1990-01-01", max: "2199-12-31" });
/** @param {string} label */
export const amountField = (label, value = "", required = true) =>
  field(t("pool-in-currency", { label, currency: currencyWord() }), value, { inputmode: "decimal", required });
/** @param {string} label */
export const countField = (label, value = "1") => field(label, value, { inputmode: "numeric", pattern: " *[0-9]+ *" });

/** Nobody is chosen at first, so that no payment goes to the first in the list by mistake. */
function memberBox(name = "", offersEveryone = false) {
  const names = pool.book.members.map(({ name }) => ({ key: name, name }));
  if (offersEveryone) names.unshift({ key: EVERYONE, name: t("pool-everyone") });
  const box = select([{ key: "", name: t("pool-choose") }, ...names], name, () => {});
  box.required = true;
  return { box, element: labelled(t("pool-member"), box), text: () => box.value };
}

/** With a member, it changes their shares or brings them back. @param {MemberView} [member] */
export function joinForm(member) {
  const name = field(t("pool-name"), member?.name, { required: true, maxlength: 40, disabled: Boolean(member) });
  const [date, shares] = [dateField(t("pool-in-from")), countField(t("pool-shares"), String(member?.shares || 1))];
  const title = !member ? t("pool-add-member") : member.left ? t("pool-come-back") : t("pool-change-shares");
  formSheet(title, [name.element, row(date.element, shares.element), hint(t("pool-shares-hint"))], () => ({
    entry: { action: "join", name: name.box.value, date: date.text(), shares: shares.text(), is_new: !member },
  }));
}

/** @param {MemberView} member */
export function leaveForm({ name }) {
  const date = dateField(t("pool-out-from"));
  formSheet(t("pool-leaves", { name }), [row(date.element), hint(t("pool-leave-hint"))], () => ({
    entry: { action: "leave", name, date: date.text() },
  }));
}

/** @param {MemberView} member */
export function absenceForm({ name }) {
  const [first, last] = [dateField(t("pool-first-day")), dateField(t("pool-last-day"), "", false)];
  formSheet(t("pool-sits-out", { name }), [row(first.element, last.element), hint(t("pool-sit-out-hint"))], () => ({
    entry: { action: "sit-out", name, draws: { date: `${first.text()}..${last.text() ?? first.text()}` } },
  }));
}

/** @param {PoolDrawView} draw */
export function sitOutForm({ heading, which }) {
  const member = memberBox();
  formSheet(t("pool-sit-out-of", { draw: heading }), [member.element], () => ({
    entry: { action: "sit-out", name: member.text(), draws: which },
  }));
}

/** @param {"pay" | "payout"} action @param {MemberView} [member] */
export function paymentForm(action, member) {
  const [who, date] = [memberBox(member?.name, action === "pay"), dateField(t("pool-date"))];
  const amount = amountField(t("pool-amount"), (action === "pay" ? member?.owes : member?.holds) ?? "");
  const note = field(t("pool-note"), "", { maxlength: 200 });
  const title = action === "pay" ? t("pool-add-payment") : t("pool-add-payout");
  formSheet(title, [who.element, row(amount.element, date.element), note.element], () => ({
    entry: {
      ...(who.text() === EVERYONE ? { action: "pay-each" } : { action, name: who.text() }),
      amount: amount.box.value,
      date: date.text(),
      note: note.text(),
      ...(action === "payout" && { is_careful: true }),
    },
  }));
  if (member) amount.box.focus();
}

/** @param {PoolDrawView} draw @param {PrizeJson} prize */
export function prizeForm({ heading, which, notices, prizes, add_ons }, prize) {
  const [{ tier, text }, addOns] = [prize, add_ons[prizes.indexOf(prize)]];
  const amount = amountField(t("pool-prize-amount"));
  const about = [h("p", {}, text), addOns && h("p", {}, h("strong", {}, addOns)), ...notices.map(hint)];
  formSheet(heading, [...about, row(amount.element), hint(t("pool-prize-hint"))], () => ({
    entry: { action: "prize", draw: which, tier, amount: amount.box.value },
  }));
}

/** @param {PoolDrawView} draw */
export function taxForm({ heading, which, tax, tax_text }) {
  const amount = amountField(t("pool-tax-amount"), tax ?? "");
  formSheet(heading, [tax_text && h("p", {}, tax_text), row(amount.element), hint(t("pool-tax-hint"))], () => ({
    entry: { action: "tax", draw: which, amount: amount.box.value },
  }));
}

/** @param {Pick<EntryView, "number" | "parts">} entry */
export function resultCorrectionForm({ number, parts }) {
  const [results, isOneOfSeveral] = [parts?.results ?? [], Boolean(parts?.is_one_of_several)];
  const numbers = field(t("pool-numbers"), "", { required: true, spellcheck: "false" });
  const issue = field(t("pool-issue"), "", { inputmode: "numeric" });
  const date = dateField(t("pool-date"), "", false);
  let old = results[0];
  const choose = (/** @type {string} */ name) => {
    old = results.find((own) => own.name === name) ?? old;
    [numbers.box.value, issue.box.value, date.box.value] = [old.numbers, old.issue, old.date];
    // Among several, what names the result can't be changed as well.
    [issue.element.hidden, date.element.hidden] = [isOneOfSeveral || !old.issue, isOneOfSeveral && !old.issue];
  };
  const names = results.map(({ name }) => ({ key: name, name }));
  const which = isOneOfSeveral && labelled(t("pool-results-which"), select(names, old.name, choose));
  choose(old.name);
  const changed = (/** @type {typeof issue} */ { text }, /** @type {string} */ was) =>
    isOneOfSeveral || text() !== was ? text() : null;
  const fields = [row(which, issue.element, date.element), numbers.element, hint(t("pool-correct-hint"))];
  formSheet(t("pool-correct-entry", { number }), fields, () => ({
    entry: {
      action: "correct",
      entry: number,
      to: { numbers: numbers.text(), issue: changed(issue, old.issue), date: changed(date, old.date) },
    },
  }));
}

/** Only the parts that were changed are sent. @param {Pick<EntryView, "number" | "kind" | "text" | "parts">} entry */
export function correctionForm({ number, kind, text, parts }, title = t("pool-correct-entry", { number })) {
  const isOfDraws = ["tickets", "sit-out"].includes(kind);
  /** @type {Record<string, (value: string) => { element: HTMLElement, box: { value: string } }>} */
  const makers = {
    name: (name) => (kind === "join" ? field(t("pool-name"), name, { required: true }) : memberBox(name)),
    date: (date) => dateField(isOfDraws ? t("pool-first-draw") : t("pool-date"), date, !isOfDraws),
    issue: (issue) => field(t("pool-or-issue"), issue, { inputmode: "numeric" }),
    draws: (count) => countField(t("pool-draw-count"), count),
    shares: (shares) => countField(t("pool-shares"), shares),
    amount: (amount) => amountField(t("pool-amount"), amount),
    note: (note) => field(t("pool-note"), note, { maxlength: 200 }),
  };
  const own = Object.entries(parts ?? {}).filter(([key]) => key in makers);
  const fields = own.map(([key, was]) => ({ key, was, ...makers[key](String(was)) }));
  const changed = () =>
    fields
      .filter(({ was, box }) => box.value !== was)
      .map(({ key, box }) => [key, key === "draws" ? Number(box.value) : box.value]);
  const boxes = row(fields.map(({ element }) => element));
  return formSheet(title, [text && h("p", {}, text), boxes, hint(t("pool-correct-hint"))], () => ({
    entry: { action: "correct", entry: number, to: Object.fromEntries(changed()) },
  }));
}
