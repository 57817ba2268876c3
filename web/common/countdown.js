// Counts down to the next automatic call.

/** @import { PublicView } from "./replies.js" */
import { byId, setText } from "./dom.js";
import { t } from "./words.js";

/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;
/** When the state said that the ball was due; undefined until there has been a state. @type {number | null | undefined} */
let announced;

/** @param {PublicView} state */
export function renderCountdown({ next_call_at: at, pace }) {
  if (at === announced) return;
  // This screen's clock may be wrong, so a wait that it saw begin is timed from then.
  const whole = 1000 * pace;
  const due = Math.min(Date.now() + whole, announced === undefined ? (at ?? 0) : Infinity);
  announced = at;
  clearInterval(ticker);
  function tick() {
    const left = Math.max(0, due - Date.now());
    setText("countdown", at ? t("hall-countdown", { seconds: Math.ceil(left / 1000) }) : "");
    byId("countdown").style.setProperty("--left", `${at ? (100 * left) / whole : 0}%`);
  }
  tick();
  if (at) ticker = setInterval(tick, 100);
}
