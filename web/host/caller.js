// The Play tab's left side during a game: calling its balls, and ending it.

/** @import { Ball, GameView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { stayAwake } from "../common/awake.js";
import * as bingo from "../common/bingo.js";
import { chime } from "../common/chime.js";
import { renderCountdown } from "../common/countdown.js";
import { byId, control, fill, h, last, onSubmit, setText, show } from "../common/dom.js";
import { hasClues } from "../common/items.js";
import { press, whileBusy } from "../common/press.js";
import { ask, messageOf } from "../common/request.js";
import { toggle } from "../common/toggle.js";
import { announce } from "../common/voice.js";
import { t } from "../common/words.js";
import { act, atThisCall, attempt, inThisStage, reporting, steppedSetting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { gameDetails } from "./interval.js";
import { notify, withdrawNotice } from "./notices.js";
import { choosePattern } from "./picker.js";
import { session, shown, token } from "./session.js";

const pace = steppedSetting(byId("pace"), "pace", {
  steps: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120],
  labels: [t("host-faster"), t("host-slower")],
  worded: (seconds) => t("host-every", { seconds }),
});
const sound = chime("host");
const isGiant = toggle("big-number", "host", () => renderCaller(session.state));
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
  renderCountdown(state);
  sound(state);
  announce(state, "");
  if (!game) return;
  fill("goal", [game.id, game.stage, game.prize, host.deck, last(host.games)?.paper_cards], () => [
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

  show("big-number", !state.layout.items);
  byId("calling").classList.toggle("giant", isGiant() && !state.layout.items);
  byId("calling").classList.toggle("from-cage", game.cage);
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
  const canChange = !hasBegun && !game.practice;
  show("put-back", canChange);
  show("change-pattern", canChange && game.stages.length === 1);
  show("own-cage", canChange);
  control("cage-now").checked = game.cage;
}

/** The stage, and the number of its winners, that the host has chosen to call on past. */
let calledPast = "";

/** A ball called by a reflex can make a winner late, so in doubt the host is asked. */
async function isSureToCall(isAutomatic = false) {
  const { current, host, seen } = session.state;
  const winners = `${seen.stage} ${current?.winner_count}`;
  const isWon = Boolean(current?.winner_count) && calledPast !== winners;
  const isTyping = !isAutomatic && (control("serial").value.trim() || host.check?.serial === null);
  const doubts = [
    host.claims.length > 0 && t("host-doubt-claim"),
    (isTyping || Boolean(current?.read_out.length)) && t("host-doubt-check"),
    isWon && t("host-doubt-won"),
  ];
  const doubt = doubts.find(Boolean);
  if (doubt && !(await confirmed(doubt, t("host-call-anyway")))) return false;
  if (isWon) calledPast = winners;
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
    if (session.state.current?.cage) return notify("/api/calls", t("host-cage-game"), { during: terms.seen });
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
  const [{ current, host }, terms] = [session.state, { ...inThisStage(), anyway: t("host-end-yes") }];
  const isWon = current && current.winner_count > 0 && current.stage === current.stages.length;
  const values = { game: current?.number ?? 0 };
  const question = isWon ? t("host-finish-question", values) : t("host-end-question", values);
  if (session.state.calling) act("/api/calls/auto", { running: false });
  // The laptop itself asks about a waiting claim, so that one which comes at the last moment is named too.
  const hasClaim = host.claims.length > 0 || Boolean(current?.read_out.length);
  const isSure = current?.practice || hasClaim || (await confirmed(question, t("host-end-yes")));
  if (isSure) await act("/api/games/end", {}, terms);
}

async function startOrPause() {
  if (session.state.calling) return act("/api/calls/auto", { running: false });
  if (isUnmixed() && !(await mix())) return;
  const terms = atThisCall();
  // With a claim waiting there is nothing to ask, since the laptop refuses.
  if (session.state.host.claims.length > 0 || (await isSureToCall(true)))
    await act("/api/calls/auto", { running: true }, terms);
}

async function changePattern() {
  const [pattern, terms] = [session.state.current?.pattern, inThisStage()];
  const save = (/** @type {unknown} */ pattern) => attempt("/ui/games/change", { pattern }, terms);
  if (pattern) choosePattern(pattern, save, await ask(`/ui/deck?id=${session.state.current?.id}`, token));
}

async function changeCage() {
  await act("/ui/games/change", { cage: control("cage-now").checked }, inThisStage());
  renderCaller(session.state);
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
byId("auto").addEventListener("click", press(startOrPause));
byId("change-pattern").addEventListener(
  "click",
  press(() => reporting("deck", changePattern())),
);
byId("cage-now").addEventListener("change", changeCage);
byId("undo").addEventListener(
  "click",
  press(() => act("/api/calls/undo", {}, atThisCall())),
);
byId("end").addEventListener("click", press(endGame));
byId("room-number").addEventListener("input", () => setText("room-refusal", ""));
onSubmit("room-form", mix);
stayAwake();
