// Takes over one of "My tickets", if the address names one.

import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { pool } from "./book.js";
import { ticketsForm } from "./reading.js";
import { SAVED, orComplain } from "./sheet.js";

/** `first` is the entry that last moved it, in or out. @type {{ id: string, first: number, isInPool: boolean }} */
const moved = { id: "", first: 0, isInPool: false };

/** @param {number} first */
function noteMove(first) {
  Object.assign(moved, { first, isInPool: !moved.isInPool });
  return orComplain(async () => {
    await call(moved.isInPool ? "/do/tickets/remove" : "/do/tickets/restore", { id: moved.id });
    if (!moved.isInPool) document.querySelector(".receipt .scrolls")?.prepend(h("p", {}, t("tickets-moved-back")));
  });
}

export async function offerMovedTicket() {
  const address = new URL(location.href);
  const id = address.searchParams.get("ticket");
  if (!id) return;
  // A reload mustn't offer it again.
  address.searchParams.delete("ticket");
  history.replaceState(history.state, "", address);
  const parts = (await call("/do/tickets")).find((kept) => kept.id === id)?.ticket?.parts;
  if (!parts) return;
  const [{ form }, first] = [ticketsForm({ parts, keptAs: id }), pool.book.entries + 1];
  moved.id = id;
  form.addEventListener("close", () => form.returnValue === SAVED && noteMove(first));
}

/** A move that was undone gives the ticket back. @param {number} first @param {number} last the entries undone */
export async function followUndo(first, last) {
  if (first !== moved.first || pool.book.entries === last) return;
  await noteMove(last + 1);
}
