// A raffle's tickets, and the moment of suspense that every screen keeps before showing one.

/** @import { DrawnTicket, RaffleView } from "./replies.js" */
import { t } from "./words.js";

const SUSPENSE = 2500;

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
