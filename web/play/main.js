// A player's phone. The key and the daubs stay here; the laptop judges every claim.

/** @import { DrawnTicket, GameView, RaffleView, WinnerView } from "../common/replies.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, fill, h, memory, setText, show } from "../common/dom.js";
import { saveStrandedFields } from "../common/field.js";
import { raffleFingerprint, revealed, ticketName } from "../common/raffle.js";
import { saveFrom } from "../common/saving.js";
import { t, wordPage } from "../common/words.js";
import { renderCards, takeOverDaubs } from "./cards.js";
import { claimAgainIfUnsent, verdictText } from "./claim.js";
import { renderJoining } from "./join.js";
import { connect, seat, shareKey } from "./seat.js";

const isForgetful = !memory.set("remembers", true);

/** @param {GameView | null} game */
function statusText(game) {
  const { you, joining, current, next } = seat.state;
  if (!you) return joining ? "" : t("phone-closed");
  if (you.standing === "waiting") return t("phone-waiting", { name: you.name });
  if (you.standing === "removed") return t("phone-removed");
  if (!game) return current && !next ? t("phone-last-game") : t("phone-in");
  return you.in_game ? "" : t("phone-late");
}

/** @param {GameView | null} game */
function goalView(game) {
  const { next } = seat.state;
  const view = (
    /** @type {GameView["pattern"]} */ pattern,
    /** @type {string} */ heading,
    /** @type {string} */ prize,
  ) => [
    bingo.cyclingPattern(pattern),
    h(
      "div",
      {},
      h("h2", {}, t("phone-goal", { heading, pattern: pattern.title })),
      prize && h("p", {}, t("hall-prize-is", { prize })),
    ),
  ];
  if (game) return view(game.pattern, bingo.gameName(game), game.prize);
  return next && view(next.pattern, t("phone-next", { game: next.number }), next.stages[0].prize);
}

/** @param {WinnerView} win */
function winView({ game, title, serial, prize, shared_by: sharers }) {
  const parts = [
    t("hall-card-in-sentence", { serial: serial ?? "" }),
    prize,
    sharers > 1 && t("phone-shared-by", { count: sharers }),
  ].filter(Boolean);
  return h("li", {}, h("strong", {}, t("phone-win", { game, pattern: title })), parts.join(" · "));
}

/** @param {RaffleView} raffle @param {DrawnTicket[]} draws */
function raffleView(raffle, draws) {
  const row = (/** @type {DrawnTicket} */ draw) => {
    const isYours = !draw.absent && String(draw.player) === seat.key?.split(".")[0];
    const ticket = draw.absent
      ? [h("s", {}, ticketName(draw)), ` ${t("raffle-absent")}`]
      : h("strong", {}, ticketName(draw));
    return h(
      "li",
      { class: isYours ? "yours" : "" },
      `${raffle.prizes[draw.prize - 1]} · `,
      ticket,
      isYours && ` ${t("raffle-yours")}`,
    );
  };
  return [
    h("h2", {}, raffle.title),
    h("ul", { class: "stages", "aria-live": "polite" }, draws.map(row)),
    h("p", { class: "hint" }, raffleFingerprint(raffle)),
    !raffle.open && !raffle.has_open_names && receiptLink(`/api/raffles/${raffle.id}/receipt`),
  ];
}

/** With this phone's key, the receipt also proves that its player was in the raffle. @param {string} href */
function receiptLink(href) {
  const click = (/** @type {Event} */ event) => {
    event.preventDefault();
    saveFrom(href, seat.key).catch(() => location.assign(href));
  };
  return h("a", { href, click }, t("raffle-receipt"));
}

function render() {
  const { state } = seat;
  const { you, current } = state;
  const [game, isPlaying] = [bingo.openGame(state), you?.standing === "playing"];
  setText("title", state.title || t("hall-bingo"));
  renderJoining();
  setText("status", statusText(game));
  setText("verdict", verdictText());
  setText("spoken", isPlaying ? bingo.lastCall(state) : "");

  show("calls", isPlaying && game);
  bingo.renderCalls(state);
  fill("goal", [isPlaying, game?.id, game?.stage, game?.prize, state.next], () => isPlaying && goalView(game));
  const { raffle } = state;
  const draws = raffle ? revealed(raffle, render).draws : [];
  show("raffle", raffle);
  fill("raffle", [raffle, draws.length], () => raffle && raffleView(raffle, draws));
  renderCards();
  show("bingo", game && you?.in_game);

  show("wins", you?.wins.length);
  // Between games they come first; during one, they would push the cards aside.
  byId("wins").classList.toggle("first", !game);
  fill("win-list", you?.wins, () => you?.wins.map(winView));
  show("extras", isPlaying);
  show("forgetful", you && isForgetful);
  fill("board", [state.layout, state.calls, current?.id], () => !state.layout.items && bingo.boardView(state));
  fill("history", [current?.has_layout, state.calls], () => bingo.historyView(state));
  setText("fingerprint", bingo.fingerprintText(current));
  const ended = current && !current.open ? current.number : 0;
  fill(
    "receipt",
    ended,
    () => ended > 0 && h("a", { href: `/api/games/${ended}/receipt` }, t("hall-receipt", { game: ended })),
  );
}

function showAuto() {
  control("auto").checked = Boolean(memory.get("auto"));
}

wordPage();
// The switch loads the page again, which would lose a forgetful browser its cards.
show("language", !isForgetful);
seat.redraw = render;
seat.onNews = claimAgainIfUnsent;
showAuto();
byId("auto").addEventListener("change", () => {
  if (!control("auto").checked) takeOverDaubs();
  memory.set("auto", control("auto").checked);
  render();
});
addEventListener("online", saveStrandedFields);
// Another tab has joined, daubed, or changed who daubs.
addEventListener("storage", () => {
  showAuto();
  if (seat.state.night && !shareKey()) render();
});
connect(null);
