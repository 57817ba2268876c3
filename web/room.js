// The room's screen, for a projector.

/** @import { Game, State } from "./common/types.js" */
import { follow } from "./common/api.js";
import * as bingo from "./common/bingo.js";
import { byId, fill, h, setText, show } from "./common/dom.js";

let isSpeaking = false;
let lastSpoken = "";
/** The winners on show, and how many balls were out when they were accepted. */
let celebration = { winners: "", calls: 0 };

/** @param {string} text */
function speak(text) {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.rate = 0.9;
  speechSynthesis.speak(utterance);
}

/** Says the ball, then its digits, so that fifteen isn't heard as fifty. @param {State} state */
function announce(state) {
  const [call, ball] = [bingo.lastCall(state), state.calls.at(-1) ?? 0];
  setText("spoken", call);
  if (isSpeaking && call && call !== lastSpoken) speak(ball > 9 ? `${call}. ${[...String(ball)].join(", ")}.` : call);
  lastSpoken = call;
}

/** @param {State} state @param {Game} game */
function winnersView(state, { winners, winner_count: count, pattern, prize }) {
  const cards = winners.map((card) =>
    h("figure", {}, bingo.judgedCard(state, card), h("figcaption", {}, card.name ?? `Card ${card.serial}`)),
  );
  const crowd = count > 2 ? "many" : count > 1 ? "two" : "";
  return [
    h("h2", {}, count > 1 ? `BINGO! ${count} winners` : "BINGO!"),
    h("p", {}, [bingo.patternName(pattern.name), prize].filter(Boolean).join(" · ")),
    h("div", { class: `cards ${crowd}` }, cards),
  ];
}

/** @param {State} state @param {Game} game */
function renderGame(state, game) {
  const { calls } = state;
  fill("ball", calls.at(-1) ?? 0, () => bingo.ballView(state.layout, calls.at(-1)));
  fill("recent", calls, () => bingo.recentBalls(state));
  setText("count", bingo.callCount(state));
  // The board comes back if calling goes on after a win.
  const winners = JSON.stringify([game.number, game.stage, game.winner_count]);
  if (winners !== celebration.winners) celebration = { winners, calls: calls.length };
  const isCelebrating = game.winner_count > 0 && !game.checking && celebration.calls === calls.length;
  show("board", !isCelebrating);
  show("goal", !isCelebrating);
  show("winners", isCelebrating);
  fill("board", [state.layout, calls], () => bingo.boardView(state));
  fill("winners", [game.stage, game.winners, game.winner_count], () => winnersView(state, game));
  fill("goal", [game.pattern, game.prize, game.checking], () => [
    bingo.cyclingPattern(game.pattern),
    h(
      "div",
      { class: "words" },
      h("h2", {}, bingo.patternName(game.pattern.name)),
      game.prize && h("p", { class: game.prize.length > 30 ? "prize long" : "prize" }, `Prize: ${game.prize}`),
    ),
    game.checking && h("p", { class: "checking", role: "status" }, "Checking", h("br"), "a claim"),
  ]);
}

/** @param {State} state */
function renderInterval({ next, current, join_url: url, joining }) {
  fill("next", [next, current?.number], () => {
    if (!next) return h("h2", {}, current ? "Thank you for playing!" : "Welcome!");
    return [
      h("h2", {}, `${current ? "Next" : "First"}: game ${next.number}`),
      bingo.cyclingPattern(next.pattern),
      bingo.stageList(next.stages),
    ];
  });
  show("join", url && joining);
  fill(
    "join",
    url,
    () =>
      url && [
        h("p", {}, "Scan to play on your phone"),
        h("img", { src: `/ui/qr.svg?${encodeURIComponent(url)}`, alt: "QR code to join" }),
        h("p", {}, url.replace(/^http:\/\/|\/$/g, "")),
      ],
  );
}

/** @param {State} state */
function render(state) {
  const game = bingo.openGame(state);
  setText("title", state.title || "Bingo");
  setText("game", game ? bingo.gameName(game) : "");
  setText("fingerprint", bingo.fingerprintText(game));
  show("playing", game);
  show("between", !game);
  if (game) renderGame(state, game);
  else renderInterval(state);
  announce(state);
}

// Browsers allow speech and full screen only after a click on the page itself.
show("voice", "speechSynthesis" in window);
byId("voice").addEventListener("click", () => {
  isSpeaking = !isSpeaking;
  byId("voice").setAttribute("aria-pressed", String(isSpeaking));
  setText("voice", isSpeaking ? "Voice on" : "Voice off");
  if (isSpeaking) speak("Voice on");
});
show("full-screen", document.fullscreenEnabled);
byId("full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
follow(() => null, render);
