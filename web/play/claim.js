// The BINGO button, and what the phone is told about claims.

/** @import { ClaimVerdict, Holder } from "../common/replies.js" */
import { ballName, listed, openGame } from "../common/bingo.js";
import { byId } from "../common/dom.js";
import { press, whileBusy } from "../common/press.js";
import { UNREACHABLE, ask, codeOf, messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { seat } from "./seat.js";

/** The wins that were last shown, so that the player is told when one is withdrawn. @type {string[]} */
let wins = [];
/** The stage in which that happened. */
let withdrawnIn = "";
let isSending = false;
/** The answer to the last claim, which stands until another ball or stage. */
let answer = { text: "", during: "", isUnsent: false };

const thisCall = () => `${seat.state.seen.stage}:${seat.state.calls}`;

function noteWithdrawals() {
  const { you, seen, night } = seat.state;
  const standing = you?.wins.map((win) => `${night}: ${win.game} ${win.stage} ${win.serial}`) ?? wins;
  if (wins.some((win) => win.startsWith(night) && !standing.includes(win))) withdrawnIn = seen.stage;
  wins = standing;
}

/** What is going on in the room. */
function newsText() {
  const game = openGame(seat.state);
  if (game?.checking) return t("phone-checking");
  if (game?.taken_back) return t("hall-was-taken-back", { ball: ballName(seat.state.layout, game.taken_back) });
  const nameOf = (/** @type {Holder} */ { name, serial }) =>
    name ?? t("hall-card-in-sentence", { serial: serial ?? "" });
  const names = game?.all_winners.map(nameOf) ?? [];
  if (names.length > 4) return t("phone-won-by-many", { count: names.length });
  return names.length > 0 ? t("phone-won-by", { names: listed(names) }) : "";
}

export function verdictText() {
  const { you, seen, current } = seat.state;
  noteWithdrawals();
  if (you?.won) return current?.winner_count === 1 ? t("phone-won") : t("phone-won-shared");
  if (you?.claiming) return t("phone-claiming");
  if (isSending) return t("phone-sending");
  const own = [
    you?.dismissed && t("phone-dismissed"),
    answer.during === thisCall() && answer.text,
    you?.undecided && t("phone-undecided"),
    withdrawnIn === seen.stage && t("phone-withdrawn"),
  ];
  return [newsText(), own.find(Boolean)].filter(Boolean).join(" ");
}

/** @param {{ win: boolean, cards: ClaimVerdict[] }} reply */
function replyText({ win, cards }) {
  const [nearest] = cards.filter((card) => card.in_game).sort((a, b) => a.missing.length - b.missing.length);
  if (win || !nearest) return "";
  const balls = nearest.missing.map((ball) => ballName(seat.state.layout, ball));
  if (seat.state.layout.items) return t("phone-needs-squares", { count: balls.length });
  return balls.length > 5 || nearest.any_will_do
    ? t("phone-needs-many", { count: balls.length })
    : t("phone-needs", { balls: listed(balls) });
}

async function claim() {
  const [{ stage }, tappedAt] = [seat.state.seen, thisCall()];
  isSending = true;
  seat.redraw();
  try {
    // A shout is no use later than this, since the next ball is on its way.
    const reply = await ask(`/api/claims?seen=${stage}`, seat.key, {}, { tries: 20, patience: 3500 });
    answer = { text: replyText(reply), during: thisCall(), isUnsent: false };
  } catch (error) {
    const isUnsent = codeOf(error) === UNREACHABLE;
    const refusal = codeOf(error) === "hall-moved-on" ? t("phone-overtaken") : messageOf(error);
    answer = {
      text: isUnsent ? t("phone-shout") : refusal,
      during: thisCall(),
      isUnsent: isUnsent && tappedAt === thisCall(),
    };
  }
  isSending = false;
  seat.redraw();
}

/** A claim that didn't get through goes once the laptop is heard from, unless another ball has come. */
export function claimAgainIfUnsent() {
  if (answer.isUnsent && answer.during === thisCall()) whileBusy(byId("bingo"), claim);
}

byId("bingo").addEventListener("click", press(claim));
