// The members with their balances, and each one's statement.

/** @import { GroupMessage, MemberView } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { button, hint, panel, row, table } from "../home/controls.js";
import { pool, read, saveCsv } from "./book.js";
import { absenceForm, correctionForm, joinForm, leaveForm, paymentForm } from "./forms.js";
import { messageView } from "./message.js";
import { importForm } from "./reading.js";
import { orComplain, sheet } from "./sheet.js";

const SUMS = [t("pool-paid"), t("pool-spent"), t("pool-won"), t("pool-paid-out"), t("pool-balance")];
const ROWS_AT_FIRST = 20;

/** @param {MemberView} member */
async function openMember(member) {
  const { name, left } = member;
  const { rows, message, joining } = await read("/do/pool/member", { member: name });
  const lines = h("div", { class: "stack statement" });
  /** @type {(count: number) => void} */
  const show = (count) =>
    setChildren(lines, [
      table([t("pool-date"), t("pool-what"), ...SUMS], rows.slice(0, count)),
      row(
        count < rows.length &&
          button(t("home-show-more", { count: rows.length - count }), () => show(Infinity), "quiet"),
        button(t("pool-save-statement"), () => orComplain(() => saveCsv({ member: name }, name))),
      ),
    ]);
  const rename = () =>
    joining && correctionForm({ number: joining, kind: "join", text: "", parts: { name } }, t("pool-rename"));
  const actions = row(
    button(t("pool-add-payment"), () => paymentForm("pay", member)),
    button(t("pool-add-payout"), () => paymentForm("payout", member)),
    button(left ? t("pool-come-back") : t("pool-change-shares"), () => joinForm(member)),
    !left && button(t("pool-sit-out"), () => absenceForm(member)),
    !left && button(t("pool-leave"), () => leaveForm(member)),
    button(t("pool-rename"), rename),
  );
  if (rows.length) show(ROWS_AT_FIRST);
  sheet(name, actions, messageView(message, name).reverse(), lines).classList.add("wide");
}

/** @param {MemberView} member */
function cells(member) {
  const { name, shares, left, leaves, sums, owes } = member;
  const open = button(name, () => orComplain(() => openMember(member)), "link");
  const pay = button(t("pool-pay"), () => paymentForm("pay", member), "quiet");
  pay.id = `pay-${encodeURIComponent(name)}`;
  pay.setAttribute("aria-label", t("pool-pay-label", { name }));
  const balance = h("strong", { class: owes ? "owes" : "" }, sums[4]);
  const held = leaves ? t("pool-will-leave", { shares, date: leaves }) : String(shares);
  return [open, left ? t("pool-left", { date: left }) : held, ...sums.slice(0, 4), balance, pay];
}

export function membersView() {
  const { members, total } = pool.book;
  const actions = row(
    button(t("pool-add-member"), () => joinForm(), "primary"),
    button(t("pool-import"), importForm),
    members.length > 0 && [
      button(t("pool-add-payment"), () => paymentForm("pay")),
      button(t("pool-add-payout"), () => paymentForm("payout")),
    ],
  );
  const present = [...members.filter(({ left }) => !left), ...members.filter(({ left }) => left)];
  const totals = [t("pool-total"), "", ...total, ""].map((text) => h("strong", {}, text));
  const head = [t("pool-member"), t("pool-shares"), ...SUMS, t("pool-payment")];
  const list = h("div", { class: "members" }, table(head, [...present.map(cells), totals]));
  return [panel("", actions, members.length ? [list, hint(t("pool-balance-hint"))] : hint(t("pool-members-first")))];
}
