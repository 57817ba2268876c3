// The keys that work wherever the focus is: space calls a ball, a digit starts a claim, A shows
// a clue's answer, and R has the call said again. In a raffle, space draws and W shows the winners.

import { openGame } from "../common/bingo.js";
import { byId, control } from "../common/dom.js";
import { pause } from "../common/request.js";
import { callBall } from "./caller.js";
import { takeTyped } from "./checker.js";
import { session } from "./session.js";
import { isTicketOpen, readOut, takeBackNumber, takesTickets } from "./shop.js";

/** @param {Event} event @param {string} selector */
const isIn = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));
const isPlaying = () => Boolean(session.tab && openGame(session.state)) && !document.querySelector("dialog[open]");

const TEXT_BOXES = "input:not([type=checkbox]):not([type=range]), textarea";

/** A space after a ball's digits ends a number of a shop's ticket, and calls no ball. */
const endsNumber = () => isTicketOpen() || (takesTickets() && /^\d\d?$/.test(control("serial").value));

/** A shout can't wait, so whatever is being asked is left unanswered. */
function turnToClaim() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  session.openTab("play");
}

/** On Play, no button gets the space bar. Elsewhere it is only taken where nothing else wants it. @param {KeyboardEvent} event */
function callsBall(event) {
  const others =
    session.tab === "play" ? "#room-number, #winner-name" : "input, select, textarea, summary, main button";
  return event.key === " " && isPlaying() && !isIn(event, others);
}

const isDrawing = () => Boolean(session.tab && session.state.raffle?.open) && !document.querySelector("dialog[open]");

/** A presenter's clicker sends Page Down. @param {string} key */
const raffleButton = (key) => ({ " ": "draw", pagedown: "draw", w: "show-board" })[key.toLowerCase()];

/** @param {KeyboardEvent} event */
function drawsPrize(event) {
  return raffleButton(event.key) && isDrawing() && session.tab === "raffle" && !isIn(event, "input, textarea, select");
}

/** @param {string} key */
function pressInRaffle(key) {
  session.openTab("raffle");
  byId(raffleButton(key) ?? "").click();
}

/** @param {string} key */
function buttonFor(key) {
  const id = { a: "reveal", r: "repeat" }[key.toLowerCase()];
  return id ? byId(id) : null;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (drawsPrize(event)) {
    event.preventDefault();
    if (!event.repeat) pressInRaffle(event.key);
  } else if (callsBall(event)) {
    event.preventDefault();
    if (event.repeat) return;
    session.openTab("play");
    if (endsNumber()) readOut();
    else callBall();
  } else if (!session.tab || !openGame(session.state) || isIn(event, TEXT_BOXES)) {
    return;
  } else if (/^\d$/.test(event.key)) {
    turnToClaim();
    byId("serial").focus();
  } else if (isPlaying() && !event.repeat && !isIn(event, "select")) {
    buttonFor(event.key)?.click();
  }
});
// Firefox presses a button when the space bar comes up.
addEventListener("keyup", (event) => (callsBall(event) || drawsPrize(event)) && event.preventDefault());

/** Only one of the host's tabs may answer a space bar. One in sight goes first, since it may have to ask. @param {string} seen */
function callOnce(seen) {
  const answer = async () => seen === session.state.seen.call && isPlaying() && Promise.all([callBall(), pause(150)]);
  const claim = () =>
    navigator.locks?.request("drawhall space", { ifAvailable: true }, (lock) => lock && answer()) ?? answer();
  if (document.hidden) setTimeout(claim, 50);
  else claim();
}

/** @param {string} key a digit, a comma, Backspace or Enter */
function typeInChecker(key) {
  const box = control("serial");
  turnToClaim();
  if (key === "Enter") return takeTyped();
  if (key === "Backspace" && takeBackNumber()) return;
  box.value = key === "Backspace" ? box.value.slice(0, -1) : box.value + key;
  box.dispatchEvent(new Event("input"));
}

// The projector's window passes on the same keys.
if ("BroadcastChannel" in window) {
  const channel = new BroadcastChannel("drawhall keys");
  channel.addEventListener("message", ({ data }) => {
    if (!data.night || !session.tab || data.night !== session.state.night) return;
    channel.postMessage({ isHeard: true });
    if (raffleButton(data.key) && isDrawing()) pressInRaffle(data.key);
    else if (/^(w|PageDown)$/i.test(data.key)) return;
    else if (data.key === " " && openGame(session.state) && endsNumber()) readOut();
    else if (data.key === " ") callOnce(data.seen);
    else if (buttonFor(data.key)) buttonFor(data.key)?.click();
    else if (openGame(session.state)) typeInChecker(data.key);
  });
}
