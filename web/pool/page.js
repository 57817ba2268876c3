// A pool's page: its figures, its three parts, and the receipt of the last change.

/** @import { Told } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { codeOf } from "../common/request.js";
import { t } from "../common/words.js";
import { games } from "../home/api.js";
import { button, hint, row, tabs } from "../home/controls.js";
import { goneNotice } from "../home/file-opener.js";
import { pool, poolName, read, refresh } from "./book.js";
import { damagedView } from "./damaged.js";
import { drawsView } from "./draws.js";
import { fileStatus, saveButton, showFileStatus, watchFile } from "./file.js";
import { historyView } from "./history.js";
import { poolList } from "./list.js";
import { membersView } from "./members.js";
import { followUndo, offerMovedTicket } from "./moving.js";
import { reopenTicketsForm } from "./reading.js";
import { enterAtOnce, orComplain, toldView } from "./sheet.js";

const DAMAGED = "pool-damaged";

export const poolTitle = poolName ?? t("home-start-pool-title");

function figures() {
  const { kitty, owed, owing, total, members, is_at_least } = pool.book;
  return [
    [t("pool-kitty"), kitty],
    [t("pool-owing", { count: owing }), owed],
    [is_at_least ? t("pool-won-at-least") : t("pool-won-in-all"), total[2]],
    [t("pool-members"), String(members.filter(({ left }) => !left).length)],
  ].map(([name, figure]) => h("div", {}, h("span", { class: "hint" }, name), h("strong", {}, figure)));
}

/** @param {Told} told @param {() => void} dismiss */
function receiptView(told, dismiss) {
  const [first, last] = told.entries ?? [0, 0];
  const takeBack = () => enterAtOnce({ action: "undo", first, last }).then(() => followUndo(first, last));
  const undo = first > 0 && button(t("pool-undo"), takeBack);
  const buttons = row(saveButton("primary if-unsaved"), undo, button(t("pool-close"), dismiss));
  return [h("div", { class: "scrolls", tabindex: 0 }, toldView(told)), buttons];
}

export async function poolPage() {
  const unlessLost = (/** @type {unknown} */ error) =>
    codeOf(error) === DAMAGED ? DAMAGED : codeOf(error) === "shelf-missing" ? null : Promise.reject(error);
  const [all, book] = await Promise.all([games(), poolName === null ? null : read("/do/pool").catch(unlessLost)]);
  if (book === DAMAGED) return damagedView();
  const lotteries = all.lotteries.filter(({ key }) => key !== "instant");
  if (!book) return [goneNotice(poolName), ...(await poolList(lotteries))];
  Object.assign(pool, { book, lotteries: lotteries.filter(({ currency }) => currency === book.currency) });
  await watchFile();

  const [summary, content] = [h("div", { class: "figures" }), h("div", { class: "stack" })];
  const receipt = h("div", { class: "receipt", role: "status" });
  let view = drawsView;
  pool.onChange = (told) => {
    const focused = content.contains(document.activeElement) ? document.activeElement : null;
    showFileStatus();
    setChildren(summary, figures());
    setChildren(content, view());
    if (told)
      setChildren(
        receipt,
        receiptView(told, () => setChildren(receipt, [])),
      );
    // The button that opened a form has the focus back, so that the next entry needs no pointer.
    const isTwin = (/** @type {Element} */ own) => own.id === focused?.id && own.textContent === focused.textContent;
    [...content.querySelectorAll("button")].find(isTwin)?.focus({ preventScroll: true });
  };
  const first = history.state?.part ?? (book.members.length ? 0 : 1);
  const parts = tabs([t("pool-draws"), t("pool-members"), t("pool-history")], first, (index) => {
    history.replaceState({ part: index }, "");
    view = [drawsView, membersView, historyView][index];
    setChildren(receipt, []);
    pool.onChange();
  });

  // Another tab or a command may have added to the book.
  addEventListener("focus", async () => {
    const now = await read("/do/pool").catch(() => pool.book);
    if (now.entries > pool.book.entries && !document.querySelector("dialog")) await refresh();
  });
  orComplain(() => offerMovedTicket().then(reopenTicketsForm));
  const readOnly = book.is_read_only ? [h("p", { class: "question" }, t("pool-read-only"))] : [];
  return [...readOnly, fileStatus, summary, parts, content, row(saveButton("quiet")), hint(t("pool-promise")), receipt];
}
