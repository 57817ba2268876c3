// A raffle on the wall: the prize, then the ticket, large enough for the back of the room.

/** @import { DrawnTicket, RaffleView } from "../common/replies.js" */
import { fill, h, last } from "../common/dom.js";
import { fitted } from "../common/items.js";
import { revealed, ticketName } from "../common/raffle.js";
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

/** Every prize that has been drawn, so that a winner who looked away can still find their ticket. @param {RaffleView} raffle @param {DrawnTicket[]} draws */
export function winnerList({ prizes }, draws) {
  const row = (/** @type {DrawnTicket} */ draw) => {
    const ticket = draw.absent
      ? [h("s", {}, ticketName(draw)), h("small", {}, t("raffle-absent"))]
      : h("strong", {}, ticketName(draw));
    return h("li", {}, h("small", {}, prizes[draw.prize - 1]), h("span", {}, ticket));
  };
  return fitted(h("ol", { class: draws.length > 8 ? "drawn crowd" : "drawn" }, draws.map(row)), "calls");
}

/** Gives what is to be said aloud. @param {RaffleView} raffle @param {() => void} redraw */
export function renderRaffle(raffle, redraw) {
  const { draws, pending } = revealed(raffle, redraw);
  const latest = pending ? undefined : last(draws);
  const prize = raffle.prizes[(pending?.prize ?? latest?.prize ?? 1) - 1];
  fill("drawing", [raffle.id, prize, latest && ticketName(latest), draws.length, Boolean(pending)], () => {
    const waiting = pending ? t("raffle-suspense") : t("raffle-ready", { count: raffle.tickets });
    const stub = latest
      ? ticketView(latest)
      : h("div", { class: pending ? "stub turning" : "stub blank" }, h("div", {}, fitted(waiting)));
    return [h("h2", {}, fitted(prize)), stub];
  });
  fill("drawn", [raffle.id, draws], () => winnerList(raffle, draws));
  return latest ? t("raffle-spoken", { prize, ticket: ticketName(latest) }) : "";
}
