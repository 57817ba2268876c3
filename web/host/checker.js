// The Play tab's right side: judging a card by its number, and accepting winners.

/** @import { Game, HostState, Lookup, OtherWinner } from "../common/types.js" */
import { ask } from "../common/api.js";
import * as bingo from "../common/bingo.js";
import { byId, control, counted, fill, h, onSubmit, show } from "../common/dom.js";
import { endGame } from "./caller.js";
import { confirmed } from "./controls.js";
import { act, reporting, session, token } from "./session.js";

/** The serial on show, and the stage and the moment that it was last judged for. */
let shown = { serial: "", stage: "", moment: "" };

const stageNow = () => `${session.state.current?.number}.${session.state.current?.stage}`;
const momentNow = () =>
  JSON.stringify([session.state.calls, session.state.host.claims, session.state.host.winners.length]);

/** Acts, then gives the space bar back to the caller. @param {string} route @param {unknown} [body] */
function thenCall(route, body) {
  return () => act(route, body).then(() => byId("call").focus());
}

/** @param {Lookup} card */
function verdictView(card) {
  const { layout, calls } = session.state;
  const say = (/** @type {string} */ kind, /** @type {string} */ headline, /** @type {string} */ detail) =>
    h("p", { class: `verdict ${kind}` }, h("strong", {}, headline), ` ${bingo.holderName(card)}: ${detail}`);
  if (!card.in_game)
    return say(
      "lost",
      "Not in this game",
      `check the game and the deck printed on it. ${card.win ? "It would have won." : ""}`,
    );
  if (!card.win)
    return say(
      "lost",
      "No bingo yet",
      `${card.shape} still needs ${card.missing.map((ball) => bingo.ballName(layout, ball)).join(", ")}.`,
    );
  const how = `${card.shape}, on call ${card.call} (${bingo.ballName(layout, card.ball)})`;
  return card.late
    ? say("late", "Bingo, but late", `${how}, ${counted(calls.length - card.call, "call")} ago.`)
    : say("won", "Bingo!", `${how}.`);
}

/** @param {OtherWinner} other */
function otherView(other) {
  const note = `call ${other.call}${other.late ? ", late" : ""}${other.accepted ? ", accepted" : ""}`;
  return h("li", {}, h("button", { class: "quiet", click: () => check(other.serial) }, bingo.holderName(other)), note);
}

/** @param {Lookup} card */
function lookupView(card) {
  const { serial, others } = card;
  const claimed = session.state.host.claims.map((claim) => claim.serial);
  const canWin = card.win && card.in_game;
  const tied = others
    .filter((other) => claimed.includes(other.serial) && other.call === card.call)
    .map((other) => other.serial);
  const accept = (/** @type {number[]} */ serials, /** @type {string} */ text) =>
    h("button", { class: "primary", click: thenCall("winners", { serials }) }, text);
  const turnDown = async () => {
    const question = `${card.accepted ? "Withdraw" : "Dismiss the claim of"} ${bingo.holderName(card)}?`;
    if (await confirmed(question, card.accepted ? "Withdraw" : "Dismiss")) thenCall("winners/dismiss", { serial })();
  };
  return [
    verdictView(card),
    h(
      "div",
      { class: "row" },
      canWin && !card.accepted && accept([serial], "Accept this winner"),
      canWin && tied.length > 0 && accept([serial, ...tied], `Accept all ${tied.length + 1} tied claims`),
      (card.accepted || claimed.includes(serial)) &&
        h("button", { click: turnDown }, card.accepted ? "Withdraw this winner" : "Dismiss the claim"),
    ),
    bingo.judgedCard(session.state, card),
    h(
      "div",
      {},
      h(
        "p",
        { class: "hint" },
        others.length
          ? `${counted(card.other_count, "other card")} complete, claimed or not:`
          : "No other card is complete.",
      ),
      h("ul", { class: "stages" }, others.slice(0, 8).map(otherView)),
    ),
  ];
}

/** @param {number | string} serial */
export async function check(serial) {
  const asked = { serial: String(serial), stage: stageNow(), moment: momentNow() };
  shown = asked;
  /** @type {Lookup | null} */
  const card = asked.serial ? await reporting(ask(`/api/cards/${encodeURIComponent(serial)}`, token)) : null;
  if (shown !== asked) return;
  if (!card) shown.serial = "";
  fill("lookup", [card, asked], () => card && lookupView(card));
}

/** @param {Game} game @returns {import("../common/dom.js").Child[]} */
function acceptedView(game) {
  const upcoming = game.stages[game.stage];
  const goOn = async () => {
    const isSure =
      game.winner_count > 0 ||
      (await confirmed("Nobody has won this stage, and there is no going back to it.", "Go on anyway"));
    if (isSure) thenCall("games/next-stage")();
  };
  const more = game.winner_count > game.winners.length ? ` and ${game.winner_count - game.winners.length} more` : "";
  return [
    game.winner_count > 0 &&
      h("p", {}, h("strong", {}, "Accepted: "), game.winners.map(bingo.holderName).join(", ") + more),
    upcoming &&
      h(
        "button",
        { class: game.winner_count ? "primary" : "", click: goOn },
        `Go on to ${bingo.patternName(upcoming.pattern).toLowerCase()}`,
      ),
    !upcoming && game.winner_count > 0 && h("button", { class: "primary", click: endGame }, "Finish the game…"),
  ];
}

/** @param {HostState} state */
export function renderChecker(state) {
  const game = bingo.openGame(state);
  show("checking", game);
  if (!game) return;
  fill("accepted", [stageNow(), game.winners, game.winner_count], () => acceptedView(game));
  const [claim] = state.host.claims;
  const serial = shown.stage === stageNow() ? shown.serial : "";
  const isNewClaim = claim && !state.host.claims.some((each) => String(each.serial) === serial);
  if (shown.stage !== stageNow() || shown.moment !== momentNow()) check(isNewClaim ? claim.serial : serial);
}

// A shout from the floor stops the calling too, before a ball can make it late.
byId("serial").addEventListener("focus", () => session.state.calling && act("calls/auto", { running: false }));
// A card's number can be typed without finding the box first.
document.addEventListener("keydown", (event) => {
  const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (/^\d$/.test(event.key) && !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) byId("serial").focus();
});
onSubmit("check-form", () => {
  check(control("serial").value.trim());
  control("serial").value = "";
  byId("serial").blur();
});
