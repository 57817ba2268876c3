// My tickets, each with its draws.

/** @import { KeptTicket, TicketView } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call, games } from "../home/api.js";
import { betView, drawView } from "../home/balls.js";
import { button, hint, panel, row } from "../home/controls.js";
import { orComplain, sheet } from "../pool/sheet.js";
import { followTickets, headline, markSeen } from "./news.js";
import { resultsForm } from "./results.js";

/** @param {TicketView["draws"][0]} draw */
function drawBlock({ heading, drawings, bets, outcome }) {
  const lines = outcome.map((line) => h("p", {}, h("strong", {}, line)));
  const list = h("ul", { class: "rows" }, bets.map(betView));
  return h("div", { class: "stack" }, drawView({ name: heading, drawings }), list, lines);
}

/** The pool's own form enters it, and only then is it removed from here. @param {string} id @param {TicketView} ticket */
async function choosePool(id, { currency }) {
  const fits = async (/** @type {string} */ name) =>
    (await call("/do/pool", { pool: name }).catch(() => null))?.currency === currency ? [name] : [];
  const names = (await Promise.all((await call("/do/pools")).map(fits))).flat();
  const link = (/** @type {string} */ name) =>
    h("a", { class: "button", href: `${addressOf("pool")}?${new URLSearchParams({ name, ticket: id })}` }, name);
  sheet(t("tickets-to-pool"), names.length ? row(names.map(link)) : hint(t("tickets-no-pool", { currency })));
}

export async function ticketsPage() {
  const { lotteries } = await games();
  const [actions, list] = [h("div"), h("div", { class: "stack" })];
  const receipt = h("div", { class: "receipt", role: "status" });

  /** @param {KeptTicket} kept */
  async function remove({ id, ticket, fault }) {
    await call("/do/tickets/remove", { id });
    await refresh();
    const dismiss = () => setChildren(receipt, []);
    const undo = () => orComplain(() => call("/do/tickets/restore", { id }).then(refresh).then(dismiss));
    const said = h("p", {}, t("tickets-removed", { title: ticket?.title ?? fault ?? "" }));
    setChildren(receipt, [said, row(button(t("pool-undo"), undo), button(t("pool-close"), dismiss))]);
  }

  /** @param {KeptTicket} kept */
  function ticketPanel(kept) {
    const { id, ticket } = kept;
    const [first, ...others] = (ticket?.draws ?? []).map(drawBlock);
    const rest = [...others, ...(ticket?.notices ?? []).map(hint)];
    return panel(
      "",
      headline(kept),
      first,
      rest.length > 0 && h("details", {}, h("summary", {}, t("tickets-more")), h("div", { class: "stack" }, rest)),
      row(
        ticket && button(t("tickets-to-pool"), () => orComplain(() => choosePool(id, ticket)), "quiet"),
        button(t("tickets-remove"), () => orComplain(() => remove(kept)), "quiet"),
      ),
    );
  }

  /** @type {() => Promise<unknown>} */
  const refresh = await followTickets(lotteries, (all, fetching) => {
    const add = h("a", { href: addressOf("check"), class: "button" }, t("tickets-add"));
    const enter = button(t("pool-add-results"), () => resultsForm(all, lotteries, refresh));
    setChildren(actions, [row(add, all.some(({ ticket }) => ticket) && enter, fetching)]);
    setChildren(list, all.length ? all.map(ticketPanel) : [hint(t("tickets-none"))]);
    markSeen(all);
  });
  // The Back button brings this page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return [actions, list, hint(t("home-check-binding")), receipt];
}
