// The two keys that work wherever the focus is: space calls a ball, and a digit starts a card's number.

import { openGame } from "../common/bingo.js";
import { byId } from "../common/dom.js";
import { callBall } from "./caller.js";
import { session } from "./session.js";

/** @param {Event} event @param {string} selector */
const isIn = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));
const isPlaying = () => Boolean(session.tab && openGame(session.state)) && !document.querySelector("dialog[open]");

/** On Play, no button gets the space bar. Elsewhere it is only taken where nothing else wants it. @param {KeyboardEvent} event */
function callsBall(event) {
  const others = session.tab === "play" ? "#room-number" : "input, select, summary, main button";
  return event.key === " " && isPlaying() && !isIn(event, others);
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (callsBall(event)) {
    event.preventDefault();
    if (event.repeat) return;
    session.openTab("play");
    callBall();
  } else if (/^\d$/.test(event.key) && isPlaying() && !isIn(event, "input:not([type=checkbox]), select")) {
    session.openTab("play");
    byId("serial").focus();
  }
});
// Firefox presses a button when the space bar comes up.
addEventListener("keyup", (event) => callsBall(event) && event.preventDefault());

// The projector's window passes on its own space bar. Only one of the host's tabs may answer it.
if ("BroadcastChannel" in window) {
  const channel = new BroadcastChannel("drawhall space");
  channel.addEventListener("message", ({ data }) => {
    if (!data.night || !session.tab || data.night !== session.state.night) return;
    channel.postMessage({ isHeard: true });
    const answer = async () => {
      const isFresh = data.seen === session.state.seen.call && isPlaying();
      if (isFresh) await Promise.all([callBall(), new Promise((rest) => setTimeout(rest, 150))]);
    };
    // A tab that is out of sight lets one in sight go first, since it may have to ask.
    const claim = () =>
      navigator.locks?.request("drawhall space", { ifAvailable: true }, (lock) => lock && answer()) ?? answer();
    if (document.hidden) setTimeout(claim, 50);
    else claim();
  });
}
