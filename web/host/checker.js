// The Play tab's right side: judging a card by its number, and accepting winners.

/** @import { GameView, Lookup, OtherWinner } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, fill, h, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { ask, messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { act, atThisCall, inThisStage } from "./actions.js";
import { endGame } from "./caller.js";
import { confirmed } from "./dialogs.js";
import { notify } from "./notices.js";
import { session, token } from "./session.js";
import { isReadingOut, readOut, renderShop, takeBackNumber, turnToName } from "./shop.js";
import { evidenceView, verdictView } from "./verdict.js";

/** The card on show. Its verdict is for these `balls` alone, and is fetched again at each new `mark`. */
let shown = { serial: "", balls: "", mark: "", isDecided: false };

const ballsNow = () => `${session.state.seen.stage}:${session.state.calls}`;
const isClaimed = (/** @type {string | number} */ serial) =>
  session.state.host.claims.some((claim) => String(claim.serial) === String(serial));

/** @param {string} label @param {() => unknown} work @param {string} [kind] */
const button = (label, work, kind = "") => h("button", { class: kind, click: press(work) }, label);

/** @param {Lookup} card */
function decisionView(card) {
  const [{ serial }, holder] = [card, bingo.holderName(card)];
  const canWin = card.win && card.in_game;
  const isTied = (/** @type {OtherWinner} */ other) =>
    card.late ? other.late && other.call === card.call : !other.late;
  const tied = card.others.filter((other) => isClaimed(other.serial) && isTied(other));
  const terms = inThisStage();
  const accept = (/** @type {number[]} */ serials) => () => act("/api/winners", { serials }, terms);
  const turnDown = (/** @type {string} */ question, /** @type {string} */ yes) => async () =>
    (await confirmed(question, yes)) && act("/api/winners/dismiss", { serial }, terms);
  const everyTied = [serial, ...tied.map((other) => other.serial)];
  return h(
    "div",
    { class: "row" },
    card.dismissed && h("p", { class: "warning" }, t("host-was-dismissed")),
    canWin && !card.accepted && button(t("host-accept"), accept([serial]), "primary"),
    canWin &&
      tied.length > 0 &&
      button(t("host-accept-tied", { count: everyTied.length }), accept(everyTied), "primary"),
    card.accepted &&
      button(t("host-withdraw-winner"), turnDown(t("host-withdraw-question", { holder }), t("host-withdraw"))),
    isClaimed(serial) &&
      button(t("host-dismiss-claim"), turnDown(t("host-dismiss-question", { holder }), t("host-dismiss"))),
    !canWin && button(t("host-done"), () => (clear(), act("/ui/check/close"))),
  );
}

function clear() {
  shown = { serial: "", balls: "", mark: "", isDecided: false };
  fill("lookup", null, () => null);
}

/** Shows a card's verdict, which by itself changes nothing. @param {number | string} serial @param {string} [kind] or `books` */
async function look(serial, kind = "cards") {
  const asked = (shown = {
    serial: String(serial),
    balls: ballsNow(),
    mark: session.state.seen.call,
    isDecided: false,
  });
  try {
    /** @type {Lookup} */
    const card = await ask(`/api/${kind}/${encodeURIComponent(serial)}`, token);
    if (shown !== asked) return;
    [shown.serial, shown.isDecided] = [
      String(card.serial),
      Boolean(card.accepted || card.dismissed) && !isClaimed(card.serial),
    ];
    const { state } = session;
    fill("lookup", [card, asked], () => [
      verdictView(state, card),
      decisionView(card),
      ...evidenceView(state, card, look),
    ]);
  } catch (error) {
    if (shown !== asked) return;
    // A waiting claim is tried again at the next change.
    shown.isDecided = false;
    fill("lookup", asked, () => h("p", { class: "refusal", role: "alert" }, messageOf(error)));
    return;
  }
  renderChecker(session.state);
}

/** @param {GameView} game @returns {import("../common/dom.js").Child[]} */
function stageView(game) {
  const upcoming = game.stages[game.stage];
  const goOn = async () => {
    const terms = { ...atThisCall(), anyway: t("host-go-on-anyway") };
    // The laptop itself asks about a ticket that is being read out.
    const hasClaim = Boolean(session.state.current?.read_out.length);
    const isSure =
      game.winner_count > 0 || hasClaim || (await confirmed(t("host-nobody-won-stage"), t("host-go-on-anyway")));
    if (isSure) await act("/api/games/next-stage", {}, terms);
  };
  const goBack = async () => {
    const terms = inThisStage();
    if (await confirmed(t("host-go-back-question"), t("host-go-back")))
      await act("/ui/games/previous-stage", {}, terms);
  };
  const isWon = game.winner_count > 0;
  return [
    isWon && h("p", {}, h("strong", {}, t("host-accepted")), bingo.listed(game.all_winners.map(bingo.holderName))),
    upcoming && button(t("host-go-on", { pattern: upcoming.title }), goOn, isWon ? "primary" : ""),
    !upcoming && isWon && button(t("host-finish"), endGame, "primary"),
    game.stage > 1 &&
      !isWon &&
      button(t("host-back-to", { pattern: game.stages[game.stage - 2].title }), goBack, "quiet"),
  ];
}

/** A phone's card has seven digits, and no book or ball has. @param {string} typed */
const isOfPhone = (typed) => /^\d{7}$/.test(typed.replace(/,(?=\d{3})/g, ""));

/** @param {string} typed */
function isBook(typed) {
  return Boolean(session.state.current?.page) && control("check-by").value === "book" && !isOfPhone(typed);
}

function showWhatIsAsked() {
  const ours = isBook("") ? t("host-book-number") : t("host-card-number");
  setText("serial-label", isReadingOut() ? t("shop-number") : ours);
}

byId("check-by").addEventListener("change", () => [showWhatIsAsked(), byId("check-by").blur()]);

/** @param {HostState} state */
export function renderChecker(state) {
  const [game, { claims }] = [bingo.openGame(state), state.host];
  show("checking", game);
  // A verdict never changes by itself: after another ball, only a waiting claim is judged again.
  if (shown.serial && shown.balls !== ballsNow() && !isClaimed(shown.serial)) clear();
  if (!game) return;
  if (game.read_out.length > 0 && shown.serial && !isClaimed(shown.serial)) clear();
  show("check-choice", game.page && !isReadingOut());
  renderShop(state, game);
  showWhatIsAsked();
  if (claims.length > 0 && (!shown.serial || shown.isDecided)) look(claims[0].serial);
  else if (shown.serial && shown.mark !== state.seen.call) look(shown.serial);
  fill("accepted", [state.seen.stage, game.all_winners], () => stageView(game));
  const waiting = claims.filter((claim) => String(claim.serial) !== shown.serial);
  setText("more-claims", waiting.length > 10 ? t("host-more-claims", { count: waiting.length - 10 }) : "");
  fill("claims", waiting, () =>
    waiting
      .slice(0, 10)
      .map((claim) => button(t("host-see-claim", { holder: bingo.holderName(claim) }), () => look(claim.serial))),
  );
}

// A shout from the floor stops the calling at once, before a ball can make it late.
const serialBox = control("serial");
/** A typed number is on its way. */
let isChecking = false;

/** On a narrow screen the checker is below the board. */
function bringIntoView() {
  if (byId("checking").offsetTop > byId("calling").offsetTop) byId("checking").scrollIntoView();
}

/** For digits that were typed while the laptop was away, which would join the next number. */
export function forgetDigits() {
  serialBox.value = "";
}

/** A page that has just loaded shows the card that was being checked, and frees the wall, since nobody is typing. */
export function takeUpCheck() {
  const { host, current } = session.state;
  if (!host.check || current?.read_out.length) return;
  if (host.check.serial !== null && host.claims.length === 0) look(host.check.serial);
  act("/ui/check/close");
}

/** @param {string} serial */
async function checkCard(serial) {
  const terms = inThisStage();
  isChecking = true;
  serialBox.blur();
  if (await act("/ui/check", isBook(serial) ? { book: serial } : { serial }, terms)) {
    await look(serial, isBook(serial) ? "books" : "cards");
    bringIntoView();
  } else {
    const offer = /** @type {[string, () => unknown]} */ ([t("host-check"), () => checkCard(serial)]);
    notify("/ui/check", t("host-not-checked", { serial }), { isBad: true, during: session.state.seen.call, offer });
  }
  isChecking = false;
}

/** Acts on what is in the box, and empties it, whatever comes of that. */
export async function takeTyped() {
  const typed = serialBox.value.trim();
  const isSeveral = /^\d\d?([\s,]+\d\d?){2,}$/.test(typed) && !session.state.layout.items;
  if (!isOfPhone(typed) && (isSeveral || isReadingOut())) return readOut();
  serialBox.value = "";
  if (typed) await checkCard(typed);
}

byId("to-claim").addEventListener("click", async () => {
  if (!isReadingOut()) return serialBox.focus();
  await act("/ui/check");
  bringIntoView();
});
serialBox.addEventListener("focus", () => session.state.calling && act("/ui/check"));
serialBox.addEventListener("input", () => {
  if (session.state.host.check?.serial !== null) act("/ui/check");
  if (isReadingOut() && /[\s,.+，]$/.test(serialBox.value)) readOut();
  else if (!byId("reading").hidden && /^\p{L}{2}/u.test(serialBox.value)) turnToName();
});
serialBox.addEventListener("blur", () => {
  const isIdle = !serialBox.value && !shown.serial && !isChecking;
  if (isIdle && bingo.openGame(session.state) && !isReadingOut()) act("/ui/check/close");
});
byId("check-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter after the last number goes on to the name.
  if (!serialBox.value.trim() && isReadingOut()) byId("winner-name").focus();
  takeTyped();
});
serialBox.addEventListener("keydown", (event) => event.key === "Backspace" && !event.repeat && takeBackNumber());
