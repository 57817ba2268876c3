// The projector's window: it stays awake, fills the screen, and passes the host's keys on to their page.

/** @import { PublicView } from "../common/replies.js" */
import { stayAwake } from "../common/awake.js";
import { byId, setText, show } from "../common/dom.js";
import { t } from "../common/words.js";

const NO_HOST = t("room-no-host");
const channel = "BroadcastChannel" in window ? new BroadcastChannel("drawhall keys") : null;

/** @param {() => PublicView | undefined} state */
export function setUpWindow(state) {
  stayAwake();

  /* eslint-disable compat/compat -- Without them the button is hidden. */
  show("full-screen", document.fullscreenEnabled);
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  /* eslint-enable compat/compat */

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let unanswered;
  /** After digits, Enter checks the card, and otherwise it presses a button. */
  let isTyping = false;
  channel?.addEventListener("message", ({ data }) => {
    if (!data.isHeard) return;
    clearTimeout(unanswered);
    if (byId("note").textContent === NO_HOST) setText("note", "");
  });
  addEventListener("keydown", (event) => {
    const isPassedOn = /^(?:[ ,\darw]|Backspace|PageDown)$/i.test(event.key) || (event.key === "Enter" && isTyping);
    // A shout can't wait for a dialog.
    if (/^\d$/.test(event.key)) document.querySelector("dialog")?.close();
    if (!isPassedOn || document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
    isTyping = /^(?:\d|Backspace)$/.test(event.key);
    event.preventDefault();
    if (event.repeat) return;
    channel?.postMessage({ night: state()?.night, seen: state()?.seen.call, key: event.key });
    clearTimeout(unanswered);
    unanswered = setTimeout(() => setText("note", NO_HOST), 1000);
  });
  addEventListener(
    "keyup",
    (event) => event.key === " " && !document.querySelector("dialog[open]") && event.preventDefault(),
  );
}
