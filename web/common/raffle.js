// A raffle's tickets, and the moment of suspense that every screen keeps before showing one.

/** @import { DrawnTicket, RaffleView } from "./replies.js" */
import { t } from "./words.js";

const SUSPENSE = 2500;
const MOST_SPOKEN = 5;

let [shownOf, shown, isWaiting] = ["", 0, false];

/**
 * The draws that may be shown yet, and the one that is held back. A page that has just opened shows all.
 * @param {RaffleView} raffle
 * @param {() => void} redraw is called when the suspense ends
 */
export function revealed({ fingerprint, draws }, redraw) {
  if (shownOf !== fingerprint) [shownOf, shown] = [fingerprint, draws.length];
  if (shown < draws.length && !isWaiting) {
    isWaiting = true;
    setTimeout(() => {
      [shown, isWaiting] = [shownOf === fingerprint ? draws.length : shown, false];
      redraw();
    }, SUSPENSE);
  }
  return { draws: draws.slice(0, shown), pending: /** @type {DrawnTicket | undefined} */ (draws[shown]) };
}

/** @param {DrawnTicket} draw */
export function ticketName({ name, number }) {
  return [name, number].filter(Boolean).join(" ");
}

/** @param {RaffleView} raffle */
export function raffleFingerprint({ fingerprint, room_number: number }) {
  const room = number ? ` · ${t("hall-room-number", { number })}` : "";
  return t("raffle-fingerprint", { code: fingerprint.replace(/(.{4})(?=.)/g, "$1 ") }) + room;
}

/**
 * Each tier that has been drawn from, with its draws in the order of its prizes. An absent winner stands before
 * the one who took their place.
 * @param {RaffleView} raffle
 * @param {DrawnTicket[]} draws
 */
export function byTier({ tiers, prizes }, draws) {
  const sorted = [...draws].sort((a, b) => a.prize - b.prize);
  const all = tiers.map(([first, last]) => ({
    name: prizes[first - 1],
    draws: sorted.filter(({ prize }) => first <= prize && prize <= last),
  }));
  return all.filter((tier) => tier.draws.length > 0);
}

/** What the last press drew, if all of it is on show. @param {RaffleView} raffle @param {DrawnTicket[]} shown */
export function latestDraws({ draws, last_press: count }, shown) {
  return shown.length === draws.length ? shown.slice(shown.length - count) : [];
}

/** Says who won at the last press. @param {RaffleView} raffle @param {DrawnTicket[]} latest */
export function resultText({ prizes }, latest) {
  const prize = prizes[latest[0].prize - 1];
  if (latest.length > MOST_SPOKEN) return t("raffle-many-won", { prize, count: latest.length });
  return t("raffle-spoken", { prize, ticket: latest.map(ticketName).join(t("hall-comma")) });
}
