// The BINGO button, and what the phone is told about claims.

/** @import { Verdict } from "../common/types.js" */
import { ballName, openGame } from "../common/bingo.js";
import { byId } from "../common/dom.js";
import { press } from "../common/press.js";
import { UNREACHABLE, ask, codeOf, messageOf } from "../common/request.js";
import { seat } from "./seat.js";

const SENDING = "Sending…";
const SHOUT = "That didn't get through. Shout BINGO now, and hold up your phone!";

const OVERTAKEN = "The host had already gone on. Shout, and show them your card.";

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
      text: "The host has withdrawn a win of yours. Ask them if you think that is wrong.",
      during: seen.stage,
    };
  wins = standing;
  if (you?.won)
    return `You've won! The host has accepted your card.${game?.winner_count === 1 ? "" : " The prize is shared."}`;
  if (you?.claiming) return "Bingo! The host is checking your card.";
  if (you?.dismissed && answer.text !== SENDING)
    return "The host didn't accept your claim. Ask them if you think that is wrong.";
  if (answer.text && [seen.stage, thisCall()].includes(answer.during)) return answer.text;
  if (game?.checking) return "Somebody has called bingo. The host is checking.";
  if (game?.taken_back) return `${ballName(seat.state.layout, game.taken_back)} was taken back.`;
  const names = game?.all_winners.map((card) => card.name ?? `card ${card.serial}`) ?? [];
  return names.length > 0 ? `Won by ${names.length > 4 ? `${names.length} cards` : names.join(", ")}.` : "";
}

/** @param {{ win: boolean, cards: Verdict[] }} reply */
function replyText({ win, cards }) {
  const [nearest] = cards.filter((card) => card.in_game).sort((a, b) => a.missing.length - b.missing.length);
  if (win || !nearest) return "";
  const balls = nearest.missing.map((ball) => ballName(seat.state.layout, ball));
  return `Not yet. You still need ${balls.length > 5 ? `${balls.length} more numbers` : balls.join(", ")}.`;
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
