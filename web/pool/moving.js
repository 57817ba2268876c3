// Takes over one of "My tickets", if the address names one.

import { call } from "../home/api.js";
import { ticketsForm } from "./reading.js";
import { SAVED, orComplain } from "./sheet.js";

export async function offerMovedTicket() {
  const address = new URL(location.href);
  const id = address.searchParams.get("ticket");
  if (!id) return;
  // A reload mustn't offer it again.
  address.searchParams.delete("ticket");
  history.replaceState(history.state, "", address);
  const parts = (await call("/do/tickets")).find((kept) => kept.id === id)?.ticket?.parts;
  const form = parts && ticketsForm({ parts, keptAs: id });
  form?.addEventListener(
    "close",
    () => form.returnValue === SAVED && orComplain(() => call("/do/tickets/remove", { id })),
  );
}
