// A raffle on the wall: the prize, then the ticket, large enough for the back of the room.

/** @import { DrawnTicket, RaffleView } from "../common/replies.js" */
import { fill, h, setChildren } from "../common/dom.js";
import { fitted } from "../common/items.js";
import { byTier, latestDraws, resultText, revealed, ticketName } from "../common/raffle.js";
import { t } from "../common/words.js";

/** @param {DrawnTicket} draw */
function ticketView({ name, number, tint }) {
  const parts =
    number && name
      ? [h("div", { class: "colour" }, fitted(name)), h("div", {}, fitted(number))]
      : [h("div", {}, fitted(number ?? name))];
  const ticket = h("div", { class: parts.length > 1 ? "stub coloured" : "stub" }, parts);
  ticket.style.setProperty("--tint", tint ?? "#ffd23f");
  return ticket;
}

/** How many names the middle of the wall holds, and the list beside it. */
const [MOST_IN_MIDDLE, MOST_LISTED] = [24, 16];
const PAGE_TURN = 7000;

/**
 * Shows one page after another, for as long as it is on the wall.
 * @template T
 * @param {T[]} items
 * @param {number} most
 * @param {(items: T[]) => HTMLElement} view
 */
function paged(items, most, view) {
  const [holder, count] = [h("div", { class: "paged" }), Math.max(1, Math.ceil(items.length / most))];
  const size = Math.ceil(items.length / count);
  let page = 0;
  function turn() {
    const place = count > 1 && h("p", {}, t("raffle-page", { page: page + 1, count }));
    setChildren(holder, [h("div", {}, view(items.slice(page * size, (page + 1) * size))), place]);
    page = (page + 1) % count;
  }
  const timer = setInterval(() => (holder.isConnected && count > 1 ? turn() : clearInterval(timer)), PAGE_TURN);
  turn();
  return holder;
}

/** Every prize that has been drawn, so that a winner who looked away can still find their ticket. @param {RaffleView} raffle @param {DrawnTicket[]} draws */
export function winnerList(raffle, draws) {
  const rows = byTier(raffle, draws).flatMap((tier) => tier.draws.map((draw) => ({ tier, draw })));
  /** @param {typeof rows} page */
  function view(page) {
    const items = page.flatMap(({ tier, draw }, index) => {
      const ticket = draw.absent
        ? [h("s", {}, ticketName(draw)), h("small", {}, t("raffle-absent"))]
        : h("strong", {}, ticketName(draw));
      const isFirst = page[index - 1]?.tier !== tier;
      return [isFirst && h("li", { class: "tier" }, h("small", {}, tier.name)), h("li", {}, ticket)];
    });
    return fitted(h("ol", { class: page.length > 8 ? "drawn crowd" : "drawn" }, items), "calls");
  }
  return paged(rows, MOST_LISTED, view);
}

/** @param {DrawnTicket[]} draws */
function severalView(draws) {
  const names = draws.map((draw) => h("li", {}, fitted(ticketName(draw))));
  const view = h("ol", { class: "several" }, names);
  view.style.setProperty("--columns", String(draws.length > 12 ? 3 : draws.length > 3 ? 2 : 1));
  return view;
}

/** Gives what is to be said aloud. @param {RaffleView} raffle @param {() => void} redraw */
export function renderRaffle(raffle, redraw) {
  const { draws, pending } = revealed(raffle, redraw);
  const latest = latestDraws(raffle, draws);
  const prize = raffle.prizes[(pending?.prize ?? latest[0]?.prize ?? 1) - 1];
  fill("drawing", [raffle.id, prize, latest, draws.length, Boolean(pending)], () => {
    const waiting = pending ? t("raffle-suspense") : t("raffle-ready", { count: raffle.tickets });
    const blank = () => h("div", { class: pending ? "stub turning" : "stub blank" }, h("div", {}, fitted(waiting)));
    const one = () => (latest[0] ? ticketView(latest[0]) : blank());
    return [h("h2", {}, fitted(prize)), latest.length > 1 ? paged(latest, MOST_IN_MIDDLE, severalView) : one()];
  });
  fill("drawn", [raffle.id, draws], () => winnerList(raffle, draws));
  return latest.length > 0 ? resultText(raffle, latest) : "";
}
