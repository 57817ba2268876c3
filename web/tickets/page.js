// My tickets, each with its draws.

/** @import { KeptTicket, TicketView, WhichDraw } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { currencyName, t } from "../common/words.js";
import { call, games } from "../home/api.js";
import { betView, drawView } from "../home/balls.js";
import { button, hint, panel, row } from "../home/controls.js";
import { gallery, keptImage } from "../photo/pictures.js";
import { orComplain, sheet } from "../pool/sheet.js";
import { followTickets, headline, markSeen } from "./news.js";
import { resultsForm } from "./results.js";

const MOST_REMOVED = 20;

/** @param {TicketView["draws"][0]} draw @param {(result: { which: WhichDraw, text: string }) => void} enter */
function drawBlock({ heading, drawings, bets, outcome, which, multiplier }, enter) {
  const lines = outcome.map((line) => h("p", {}, h("strong", {}, line)));
  const list = h("ul", { class: "rows" }, bets.map(betView));
  const answers = (multiplier?.results ?? []).map(([by, text]) => button(`${by}x`, () => enter({ which, text })));
  const question = multiplier && h("div", { class: "question" }, h("p", {}, multiplier.text), row(answers));
  return h("div", { class: "stack" }, drawView({ name: heading, drawings }), list, lines, question);
}

/** The pool's own form enters it, and only then is it removed from here. @param {string} id @param {TicketView} ticket */
async function choosePool(id, { currency }) {
  const fits = async (/** @type {string} */ name) =>
    (await call("/do/pool", { pool: name }).catch(() => null))?.currency === currency ? [name] : [];
  const names = (await Promise.all((await call("/do/pools")).map(fits))).flat();
  const link = (/** @type {string} */ name) =>
    h("a", { class: "button", href: `${addressOf("pool")}?${new URLSearchParams({ name, ticket: id })}` }, name);
  sheet(
    t("tickets-to-pool"),
    names.length ? row(names.map(link)) : hint(t("tickets-no-pool", { currency: currencyName(currency) })),
  );
}

export async function ticketsPage() {
  const { lotteries } = await games();
  const [actions, list] = [1, 2].map(() => h("div", { class: "stack" }));
  const receipt = h("div", { class: "receipt", role: "status" });

  /** @type {KeptTicket[]} */
  let removed = [];

  /** Undo brings them back in turn, the last first. @param {KeptTicket[]} now */
  function offerUndo(now) {
    const [latest] = (removed = now.slice(0, MOST_REMOVED));
    if (!latest) return setChildren(receipt, []);
    const undo = async () => {
      await call("/do/tickets/restore", { id: latest.id });
      await refresh();
      offerUndo(removed.slice(1));
    };
    const said = h("p", {}, t("tickets-removed", { title: latest.ticket?.title ?? latest.fault ?? "" }));
    const close = button(t("pool-close"), () => offerUndo([]));
    setChildren(receipt, [
      said,
      row(
        button(t("pool-undo"), () => orComplain(undo)),
        close,
      ),
    ]);
  }

  /** @param {KeptTicket} kept */
  async function remove(kept) {
    await call("/do/tickets/remove", { id: kept.id });
    await refresh();
    offerUndo([kept, ...removed]);
  }

  /** @param {KeptTicket} kept */
  function ticketPanel(kept) {
    const { id, ticket } = kept;
    const [first, ...others] = (ticket?.draws ?? []).map((draw) =>
      drawBlock(draw, (result) => resultsForm([kept], lotteries, refresh, result)),
    );
    const rest = [...others, ...(ticket?.notices ?? []).map(hint)];
    return panel(
      "",
      headline(kept),
      first,
      gallery((ticket?.photos ?? []).map((photo) => keptImage({ ticket: id }, photo, true))),
      rest.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, others.length ? t("tickets-other-draws", { count: others.length }) : t("pool-notices")),
          h("div", { class: "stack" }, rest),
        ),
      row(
        ticket && button(t("tickets-to-pool"), () => orComplain(() => choosePool(id, ticket)), "quiet"),
        button(t("tickets-remove"), () => orComplain(() => remove(kept)), "quiet"),
      ),
    );
  }

  /** @type {() => Promise<unknown>} */
  const refresh = await followTickets(lotteries, (all, getLatest, outcomes) => {
    const add = h("a", { href: addressOf("check"), class: "button" }, t("tickets-add"));
    const enter = button(t("pool-add-results"), () => resultsForm(all, lotteries, refresh));
    setChildren(actions, [row(add, all.some(({ ticket }) => ticket) && enter, getLatest), ...outcomes]);
    setChildren(list, all.length ? all.map(ticketPanel) : [hint(t("tickets-none"))]);
    markSeen(all);
  });
  // The Back button brings this page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return [actions, list, hint(t("home-check-binding")), receipt];
}
