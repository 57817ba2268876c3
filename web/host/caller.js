// The Play tab's left side during a game: calling its balls, and ending it.

/** @import { Ball, GameView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, fill, h, last, onSubmit, setText, show } from "../common/dom.js";
import { hasClues } from "../common/items.js";
import { press, whileBusy } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { act, atThisCall, attempt, inThisStage, setting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { gameDetails } from "./interval.js";
import { notify, withdrawNotice } from "./notices.js";
import { session, shown } from "./session.js";

const pace = setting(control("pace"), "pace");
/** The balls from the cage that weren't saved, each with its game. @type {{ ball: Ball, id?: number }[]} */
let unsaved = [];
let shownGame = 0;

/** @param {HostState} state @param {GameView} game */
function statusText({ host, layout, calling }, game) {
  const [claim] = host.claims;
  if (claim) return t("host-claim-from", { holder: bingo.holderName(claim) });
  if (game.taken_back) return t("hall-was-taken-back", { ball: bingo.ballName(layout, game.taken_back) });
  if (game.paused) return t("host-paused");
  if (game.nickname) return game.nickname;
  if (calling) return t("host-calling-every", { seconds: host.settings.pace });
  return game.practice ? t("host-only-practice") : "";
}

/** @param {HostState} state */
export function renderCaller(state) {
  const [game, { calls, host }] = [bingo.openGame(state), state];
  show("calling", game);
  unsaved = unsaved.filter(({ ball, id }) => {
    const isMissed = id === game?.id && !calls.includes(ball);
    if (!isMissed) withdrawNotice(`ball ${ball}`);
    return isMissed;
  });
  if (!game) return;
  fill("goal", [game.id, game.stage, game.prize, host.deck], () => [
    bingo.cyclingPattern(game.pattern),
    h("div", {}, h("h2", {}, bingo.gameName(game)), gameDetails([game.stages[game.stage - 1]], last(host.games))),
  ]);
  bingo.renderCalls(state, true);
  fill("history", [game.id, calls], () => bingo.historyView(state, true));
  if (state.layout.items && shownGame !== game.id) byId("in-order").setAttribute("open", "");
  shownGame = game.id;
  show("reveal", hasClues(state.layout));
  control("reveal").disabled = !bingo.canReveal(state);
  control("repeat").disabled = calls.length === 0;
  fill(
    "board",
    [game.id, calls, game.cage],
    () => (game.cage || !state.layout.items) && bingo.boardView(state, game.cage ? tap : undefined),
  );

  setText("spoken", bingo.lastCall(state));
  setText("play-status", statusText(state, game));
  byId("play-status").classList.toggle("urgent", host.claims.length > 0);
  setText("call-label", state.layout.items ? t("host-call-item") : t("host-call"));
  setText("auto", state.calling ? t("host-pause") : t("host-auto"));
  setText("fingerprint", bingo.fingerprintText(game));
  setText("end", game.practice ? t("host-end-practice") : t("host-end"));
  pace.show();
  show("call", !game.cage);
  show("automatic", !game.cage);
  show("by-hand", game.cage);
  const hasBegun = calls.length > 0 || Boolean(game.room_number);
  show("room-details", !game.cage && !hasBegun);
  show("put-back", !hasBegun && !game.practice);
}

/** The stage whose winners the host has chosen to call on past. */
let calledPast = "";

/** A ball called by a reflex can make a winner late, so in doubt the host is asked. */
async function isSureToCall() {
  const { current, host, seen } = session.state;
  const isWon = Boolean(current?.winner_count) && calledPast !== seen.stage;
  const doubts = [
    host.claims.length > 0 && t("host-doubt-claim"),
    control("serial").value.trim() && t("host-doubt-check"),
    isWon && t("host-doubt-won"),
  ];
  const doubt = doubts.find(Boolean);
  if (doubt && !(await confirmed(doubt, t("host-call-anyway")))) return false;
  if (isWon) calledPast = seen.stage;
  control("serial").value = "";
  return true;
}

function mix() {
  return attempt("/api/games/room-number", { number: control("room-number").value }, inThisStage()).then(
    () => ((control("room-number").value = ""), true),
    (error) => (setText("room-refusal", messageOf(error)), false),
  );
}

/** The first ball would lose a number from the room that is typed and not yet mixed in. */
function isUnmixed() {
  const { calls, current } = session.state;
  return calls.length === 0 && !current?.cage && !current?.room_number && control("room-number").value.trim() !== "";
}

export function callBall() {
  return whileBusy(byId("call"), async () => {
    if (isUnmixed() && !(await mix())) return;
    const terms = atThisCall();
    if (session.state.current?.cage) return notify("/api/calls", t("host-cage-game"));
    if (!(await isSureToCall())) return;
    // The ball can be on screen before the answer comes, and a press from then on is for the next.
    await Promise.race([act("/api/calls", {}, terms), shown(({ seen }) => seen.call !== terms.seen)]);
  });
}

/** A ball from the cage that wasn't saved has a notice of its own, until it is. @param {Ball} ball */
async function tap(ball) {
  const [terms, name] = [inThisStage(), bingo.ballName(session.state.layout, ball)];
  if (!(await isSureToCall())) return;
  await attempt("/api/calls", { ball }, terms).catch((error) => {
    const why = session.isOffline ? "" : messageOf(error);
    if (session.state.calls.includes(ball)) return;
    unsaved.push({ ball, id: session.state.current?.id });
    notify(`ball ${ball}`, t("host-ball-unsaved", { ball: name, why }).trim(), { isBad: true });
  });
}

export async function endGame() {
  const [{ current, host }, terms] = [session.state, inThisStage()];
  const isWon = current && current.winner_count > 0 && current.stage === current.stages.length;
  const values = { game: current?.number ?? 0 };
  const [plainly, despiteClaim] = isWon
    ? [t("host-finish-question", values), t("host-finish-claimed", values)]
    : [t("host-end-question", values), t("host-end-claimed", values)];
  const question = host.claims.length > 0 ? despiteClaim : plainly;
  if (session.state.calling) act("/api/calls/auto", { running: false });
  const isSure = current?.practice || (await confirmed(question, t("host-end-yes")));
  if (isSure) await act("/api/games/end", {}, terms);
}

byId("call").addEventListener("click", callBall);
for (const name of ["reveal", "repeat"])
  byId(name).addEventListener(
    "click",
    press(() => act(`/api/calls/${name}`, {}, atThisCall())),
  );
byId("put-back").addEventListener(
  "click",
  press(async () => (await act("/api/games/put-back", {}, inThisStage())) && session.openTab("plan")),
);
// A second click, however quick, must pause what the first has started.
let askedToRun = 0;
byId("auto").addEventListener("click", async () => {
  if (isUnmixed() && !(await mix())) return;
  const running = !session.state.calling && askedToRun === 0;
  // Digits left in the box would join those of the next claim.
  if (running) control("serial").value = "";
  askedToRun += Number(running);
  await act("/api/calls/auto", { running }, running ? atThisCall() : {});
  askedToRun -= Number(running);
});
byId("undo").addEventListener(
  "click",
  press(() => act("/api/calls/undo", {}, atThisCall())),
);
byId("end").addEventListener("click", press(endGame));
// Digits typed after Enter are a card's number, and so are those after a rest while balls are coming.
/** @type {ReturnType<typeof setTimeout> | undefined} */
let paceRest;
byId("pace").addEventListener("keydown", (event) => event.key === "Enter" && byId("pace").blur());
byId("pace").addEventListener("input", () => {
  clearTimeout(paceRest);
  paceRest = setTimeout(() => session.state.calling && byId("pace").blur(), 2000);
});
byId("room-number").addEventListener("input", () => setText("room-refusal", ""));
onSubmit("room-form", mix);
