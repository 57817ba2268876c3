// The Play tab's left side: starting a game, calling its balls, and ending it.

/** @import { Game, HostState } from "../common/types.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { confirmed, setting } from "./controls.js";
import { act, session } from "./session.js";

const showPace = setting("pace", "pace");
const showCage = setting("cage", "cage");
/** Set by a click on Start, so that the focus moves on to the button that calls. */
let isStarting = false;

/** @param {Game["stages"]} stages @param {import("../common/types.js").Plan["paper"] | undefined} paper */
function details(stages, paper) {
  return [
    bingo.stageList(stages),
    h(
      "p",
      { class: "hint" },
      paper ? `Paper cards ${paper[0]} to ${paper[1]} of deck ${session.state.host.deck}` : "No paper cards",
    ),
  ];
}

/** @param {HostState} state */
function renderInterval({ next, host }) {
  const number = host.games.length + 1;
  showCage();
  setText("start", `Start game ${number}`);
  fill("next", [next, host.programme[0]?.paper, host.deck, number], () => {
    if (!next)
      return [
        h("h2", {}, "No more games are planned"),
        h("p", {}, "Add some under Plan, or play for a line with the last game's cards."),
      ];
    return [
      h("h2", {}, `Game ${number}`),
      bingo.cyclingPattern(next.pattern),
      ...details(next.stages, host.programme[0].paper),
    ];
  });
}

/** @param {HostState} state @param {Game} game */
function renderGame(state, game) {
  const { calls, host } = state;
  fill("goal", [game.number, game.stage, game.pattern, game.prize, host.deck, host.games.at(-1)?.paper], () => [
    bingo.cyclingPattern(game.pattern),
    h("div", {}, h("h2", {}, bingo.gameName(game)), details([game.stages[game.stage - 1]], host.games.at(-1)?.paper)),
  ]);
  fill("ball", calls.at(-1) ?? 0, () => bingo.ballView(state.layout, calls.at(-1)));
  fill("recent", calls, () => bingo.recentBalls(state));
  fill("board", [state.layout, calls, game.cage], () =>
    bingo.boardView(state, game.cage ? (ball) => act("calls", { ball }) : undefined),
  );
  setText("count", bingo.callCount(state));
  setText("spoken", bingo.lastCall(state));
  setText("auto", state.calling ? "Pause" : "Call automatically");
  setText("fingerprint", bingo.fingerprintText(game));
  showPace();
  show("call", !game.cage);
  show("automatic", !game.cage);
  show("by-hand", game.cage);
  show("room-details", !game.cage && calls.length === 0 && !game.room_number);
  show("put-back", calls.length === 0 && !game.room_number);
  if (isStarting) byId("call").focus();
  isStarting = false;
}

/** @param {HostState} state */
export function renderCaller(state) {
  const game = bingo.openGame(state);
  show("between", !game);
  show("calling", game);
  if (game) renderGame(state, game);
  else renderInterval(state);
}

/** The stage whose winners the host has chosen to call on past. */
let calledPast = "";

/** A ball called by a reflex can't be taken back. */
async function callBall() {
  const { current, host } = session.state;
  const stage = `${current?.number}.${current?.stage}`;
  const isWon = Boolean(current?.winner_count) && calledPast !== stage;
  const doubt =
    host.claims.length > 0
      ? "A claim is waiting. Another ball would make it late."
      : isWon && "This stage has been won.";
  if (doubt && !(await confirmed(doubt, "Call anyway"))) return;
  if (isWon) calledPast = stage;
  act("calls");
}

export async function endGame() {
  const { current, host } = session.state;
  const isWon = current && current.winner_count > 0 && current.stage === current.stages.length;
  const warning =
    host.claims.length > 0
      ? "A claim is still waiting."
      : isWon
        ? "No more winners can be added."
        : "It hasn't been won yet.";
  if (await confirmed(`End game ${current?.number}? ${warning}`, "End the game")) act("games/end");
}

byId("start").addEventListener("click", () => {
  isStarting = true;
  act("games");
});
// The second half of a double click calls nothing.
byId("call").addEventListener("click", (event) => event.detail > 1 || callBall());
byId("put-back").addEventListener("click", () => act("games/put-back"));
byId("auto").addEventListener("click", () => act("calls/auto", { running: !session.state.calling }));
byId("undo").addEventListener("click", () => act("calls/undo"));
byId("end").addEventListener("click", endGame);
onSubmit("room-form", async () => {
  if (await act("games/room-number", { number: control("room-number").value })) control("room-number").value = "";
});

// The space bar calls a ball unless the focus is on something else that uses it.
document.addEventListener("keydown", (event) => {
  const isTaken =
    event.target instanceof Element &&
    event.target.closest("button:not(#tab-play, #open-room), input, select, summary, dialog");
  if (event.key !== " " || isTaken || !byId("call").offsetParent) return;
  event.preventDefault();
  if (!event.repeat) callBall();
});
