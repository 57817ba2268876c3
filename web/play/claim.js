// The BINGO button, and what the phone is told about claims.

/** @import { ClaimVerdict } from "../common/replies.js" */
import { ballName, listed, openGame } from "../common/bingo.js";
import { byId } from "../common/dom.js";
import { press } from "../common/press.js";
import { UNREACHABLE, ask, codeOf, messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { seat } from "./seat.js";

const SENDING = t("phone-sending");
const SHOUT = t("phone-shout");

const OVERTAKEN = t("phone-overtaken");

/** The wins that were last shown, so that the player is told when one is withdrawn. @type {string[]} */
let wins = [];

/** The answer to the last claim, and the call or the stage for as long as which it stands. */
let answer = { text: "", during: "" };

const thisCall = () => `${seat.state.seen.stage}:${seat.state.calls.length}`;

/** @param {string} text @param {string} during */
function tell(text, during) {
  answer = { text, during };
  seat.redraw();
}

export function verdictText() {
  const { you, seen } = seat.state;
  const game = openGame(seat.state);
  const standing = you?.wins.map((win) => `${seat.state.night}: ${win.game} ${win.stage} ${win.serial}`) ?? wins;
  if (wins.some((win) => win.startsWith(seat.state.night) && !standing.includes(win)))
    answer = {
      text: t("phone-withdrawn"),
      during: seen.stage,
    };
  wins = standing;
  if (you?.won) return game?.winner_count === 1 ? t("phone-won") : t("phone-won-shared");
  if (you?.claiming) return t("phone-claiming");
  if (you?.dismissed && answer.text !== SENDING) return t("phone-dismissed");
  if (answer.text && [seen.stage, thisCall()].includes(answer.during)) return answer.text;
  if (game?.checking) return t("phone-checking");
  if (game?.taken_back) return t("hall-was-taken-back", { ball: ballName(seat.state.layout, game.taken_back) });
  const names = game?.all_winners.map((card) => card.name ?? t("hall-card-in-sentence", { serial: card.serial })) ?? [];
  if (names.length > 4) return t("phone-won-by-many", { count: names.length });
  return names.length > 0 ? t("phone-won-by", { names: listed(names) }) : "";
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
  const { stage } = seat.state.seen;
  tell(SENDING, stage);
  try {
    // A shout is no use later than this, since the next ball is on its way.
    const reply = await ask(`/api/claims?seen=${stage}`, seat.key, {}, { tries: 20, patience: 3500 });
    tell(replyText(reply), thisCall());
  } catch (error) {
    if (codeOf(error) === UNREACHABLE) tell(SHOUT, stage);
    else if (codeOf(error) === "hall-moved-on") tell(OVERTAKEN, thisCall());
    else tell(messageOf(error), thisCall());
  }
}

byId("bingo").addEventListener("click", press(claim));
