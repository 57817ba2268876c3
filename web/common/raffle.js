// A raffle's tickets, and the moment of suspense that every screen keeps before showing one.

/** @import { DrawnTicket, RaffleView, TicketFace } from "./replies.js" */
import { t } from "./words.js";

/** In milliseconds: from the host's Stop to the reveal, and the same for a draw that had no tumble. */
export const GATHERING = 1400;
const SUSPENSE = 2600;
const MOST_SPOKEN = 5;

let [shownOf, shown, revealAt, wasTumbling] = ["", 0, Infinity, false];

/**
 * The draws that may be shown yet, the first that is held back, and until when. A page that has just opened shows all.
 * @param {RaffleView} raffle
 * @param {() => void} redraw is called when the suspense ends
 */
export function revealed({ fingerprint, draws, scene }, redraw) {
  if (shownOf !== fingerprint) [shownOf, shown] = [fingerprint, draws.length];
  if (shown < draws.length && revealAt === Infinity) {
    const wait = wasTumbling ? GATHERING : SUSPENSE;
    revealAt = performance.now() + wait;
    setTimeout(() => {
      [shown, revealAt] = [shownOf === fingerprint ? draws.length : shown, Infinity];
      redraw();
    }, wait);
  }
  wasTumbling = typeof scene === "object";
  return { draws: draws.slice(0, shown), pending: /** @type {DrawnTicket | undefined} */ (draws[shown]), revealAt };
}

/** @param {TicketFace} ticket */
export function ticketName({ name, number }) {
  return [name, number].filter(Boolean).join(" ");
}

/** Without whatever tells it from a namesake's. @param {TicketFace} ticket */
export function shortName(ticket) {
  return ticketName(ticket).split(" · ")[0];
}

/** What goes with that name. @param {DrawnTicket} draw */
export function detailsOf(draw) {
  const marks = ticketName(draw).split(" · ").slice(1);
  return [...new Set([...marks, ...draw.details.map(([, value]) => value)])].join(" · ");
}

/** @param {RaffleView} raffle */
export function readyText({ people, tickets }) {
  return people > 0 ? t("raffle-ready-people", { count: people }) : t("raffle-ready", { count: tickets });
}

/** @param {RaffleView} raffle @param {number} prize from 1 */
export function tierOf({ tiers }, prize) {
  return tiers.find(({ first, last }) => first <= prize && prize <= last);
}

/** @param {RaffleView} raffle */
export function raffleFingerprint({ latest_fingerprint: fingerprint, room_number: number, changes }) {
  const code = t("raffle-fingerprint", { code: fingerprint.replace(/(.{4})(?=.)/g, "$1 ") });
  const changed = changes.length > 0 && t("raffle-changed", { count: changes.length });
  return [code, changed, number && t("hall-room-number", { number })].filter(Boolean).join(" · ");
}

/**
 * Each tier that has been drawn from, with its draws in the order of its prizes. An absent winner stands before
 * the one who took their place.
 * @param {RaffleView} raffle
 * @param {DrawnTicket[]} draws
 */
export function byTier({ tiers }, draws) {
  const sorted = [...draws].sort((a, b) => a.prize - b.prize);
  const all = tiers.map((tier) => ({
    tier,
    draws: sorted.filter(({ prize }) => tier.first <= prize && prize <= tier.last),
  }));
  return all.filter((tier) => tier.draws.length > 0);
}

/** What the last press drew, if all of it is on show. @param {RaffleView} raffle @param {DrawnTicket[]} shown */
export function latestDraws({ draws, last_press: count }, shown) {
  return shown.length === draws.length ? shown.slice(shown.length - count).filter(({ absent }) => !absent) : [];
}

/** Says who won at the last press. @param {RaffleView} raffle @param {DrawnTicket[]} latest */
export function resultText(raffle, latest) {
  const [{ prize: first }] = latest;
  const prize = latest.length > 1 ? (tierOf(raffle, first)?.title ?? "") : raffle.prizes[first - 1];
  if (latest.length > MOST_SPOKEN) return t("raffle-many-won", { prize, count: latest.length });
  return t("raffle-spoken", { prize, ticket: latest.map(ticketName).join(t("hall-comma")) });
}
