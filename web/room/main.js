// The room's screen, for a projector.

/** @import { GameView, PublicView } from "../common/replies.js" */
import * as bingo from "../common/bingo.js";
import { chime } from "../common/chime.js";
import { renderCountdown } from "../common/countdown.js";
import { byId, fill, h, setText, show } from "../common/dom.js";
import { fitted } from "../common/items.js";
import { raffleFingerprint } from "../common/raffle.js";
import { follow } from "../common/stream.js";
import { toggle } from "../common/toggle.js";
import { announce } from "../common/voice.js";
import { t, wordPage } from "../common/words.js";
import { raffleWall } from "./raffle.js";
import { setUpWindow } from "./window.js";

/** @type {PublicView | undefined} */
let shown;
/** The calls in order take the place of the board. */
const isInOrder = toggle("in-order", "room", () => shown && render(shown));
const sound = chime("room");
const isGiant = toggle("big-number", "room", () => shown && render(shown));
toggle("light", "room");
const renderRaffle = raffleWall(
  () => shown,
  () => shown && render(shown),
);

/** Cards, while they can be read from the back of the room, and beyond that only names. @param {PublicView} state @param {GameView} game */
function winnersView(state, { winners, all_winners: all, pattern, prize }) {
  const nameOf = (/** @type {GameView["all_winners"][number]} */ card) =>
    card.name ?? (card.book ? t("hall-book", { book: card.book }) : t("hall-card", { serial: card.serial ?? "" }));
  const isWide = state.layout.columns.length > state.layout.rows;
  const figures = winners.map((card) =>
    h("figure", {}, bingo.judgedCard(state, card), h("figcaption", {}, nameOf(card))),
  );
  const areFew = all.length <= 3 && all.every((card) => nameOf(card).length <= 14);
  const size = all.length > 60 ? "throng" : all.length > 18 ? "crowd" : areFew ? "few" : "";
  const crowd = all.length > 2 ? "many" : all.length > 1 ? "two" : "";
  const names = all.map((card) => h("li", {}, nameOf(card)));
  return [
    h("h2", {}, all.length > 1 ? t("room-many-winners", { count: all.length }) : t("hall-shout")),
    h(
      "p",
      {},
      [pattern.title, prize && (all.length > 1 ? t("room-shared", { prize }) : prize)].filter(Boolean).join(" · "),
    ),
    all.length > (isWide ? 4 : 5) || winners.length < all.length
      ? h("ul", { class: `names ${size}` }, names)
      : h("div", { class: `cards ${crowd}${isWide ? " tickets" : ""}` }, figures),
  ];
}

/** @param {PublicView} state @param {GameView} game */
function statusText({ layout }, game) {
  if (game.checking) return t("room-checking");
  if (game.taken_back) return t("room-taken-back", { ball: bingo.ballName(layout, game.taken_back) });
  return game.paused ? t("room-paused") : "";
}

/** @param {PublicView} state @param {GameView} game */
function renderGame(state, game) {
  bingo.renderCalls(state);
  // The board comes back if calling goes on after a win.
  const isCelebrating = game.just_won && !game.checking;
  show("playing", !isCelebrating);
  show("winners", isCelebrating);
  fill("board", [game.id, state.calls, isInOrder()], () =>
    isInOrder() || state.layout.items ? fitted(bingo.historyView(state), "calls") : bingo.boardView(state),
  );
  byId("playing").classList.toggle("reading", game.read_out.length > 0);
  byId("playing").classList.toggle("giant", isGiant() && !state.layout.items && game.read_out.length === 0);
  byId("read-out").classList.toggle("many", game.read_out.length > 15);
  fill("read-out", game.read_out, () => game.read_out.slice(-30).map(bingo.readNumberView));
  setText("nickname", game.nickname ?? "");
  byId("playing").classList.toggle("nicknamed", Boolean(game.nickname));
  fill("winners", [game.id, game.stage, game.prize, game.all_winners], () => winnersView(state, game));
  fill("pattern", game.pattern, () => bingo.cyclingPattern(game.pattern));
  fill("words", [game.pattern.title, game.prize], () => [
    h("h2", {}, game.pattern.title),
    game.prize &&
      h("p", { class: game.prize.length > 30 ? "prize long" : "prize" }, t("hall-prize-is", { prize: game.prize })),
  ]);
  setText("status", statusText(state, game));
  byId("goal").classList.toggle("with-status", statusText(state, game) !== "");
}

/** @param {PublicView} state */
function renderInterval({ next, current, join_url: url, joining, raffle, next_raffle: due }) {
  fill("next", [next, current?.number, due, raffle?.id], () => {
    if (due) return h("h2", {}, current || raffle ? t("room-next-raffle", { title: due.title }) : due.title);
    if (!next) return h("h2", {}, current || raffle ? t("room-thanks") : t("room-welcome"));
    return [
      h(
        "h2",
        {},
        bingo.onPage(
          current ? t("room-next", { game: next.number }) : t("room-first", { game: next.number }),
          next.page,
        ),
      ),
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
        h("p", {}, t("room-scan")),
        h("img", { src: `/ui/qr.svg?${encodeURIComponent(url)}`, alt: t("hall-qr-code") }),
        h("p", {}, url.replace(/^http:\/\/|\/$/g, "")),
      ],
  );
}

/** @param {PublicView} state */
function render(state) {
  shown = state;
  const game = bingo.openGame(state);
  setText("title", state.title || t("hall-bingo"));
  const raffle = state.raffle?.open ? state.raffle : null;
  const heading = game ? bingo.gameName(game) : (raffle?.title ?? "");
  setText("game", heading === state.title ? "" : heading);
  byId("game").classList.toggle("on-page", Boolean(game?.page));
  byId("game").style.setProperty("--tint", game?.page?.tint ?? "");
  setText("fingerprint", state.raffle ? raffleFingerprint(state.raffle) : bingo.fingerprintText(game));
  const { isOn: isStaged, spoken } = renderRaffle(state);
  if (!game) ["playing", "winners"].forEach((id) => show(id, false));
  show("between", !game && !isStaged);
  ["in-order", "big-number"].forEach((id) => show(id, game && !state.layout.items));
  if (game) renderGame(state, game);
  else renderInterval(state);
  renderCountdown(state);
  sound(state);
  announce(state, spoken);
}

wordPage();
setUpWindow(() => shown);
follow("/api/events", null, (news) => "state" in news && render(/** @type {PublicView} */ (news.state)));
