// A player's phone. The key and the daubs stay here; the laptop judges every claim.

/** @import { Game, PlayerState, Verdict, You } from "./common/types.js" */
import { ask, follow, messageOf } from "./common/api.js";
import * as bingo from "./common/bingo.js";
import { byId, control, fill, h, memory, onSubmit, setText, show, source } from "./common/dom.js";

/** @type {string | null} */
let key = memory.get("player");
/** Which game the daubs are for, and each as "serial:number". @type {{ game: string, squares: string[] }} */
let daubs = memory.get("daubs") ?? { game: "", squares: [] };
/** @type {PlayerState} */
let state;
/** The answer to the last claim, which stands until the next ball. */
let answer = { text: "", moment: "" };

const moment = () => JSON.stringify([state.current?.number, state.current?.stage, state.calls.length]);

/** @param {string} text */
function tell(text) {
  answer = { text, moment: moment() };
  render(state);
}

/** @param {string[]} squares */
function setDaubs(squares) {
  daubs = { game: `${state.night}:${state.current?.number}`, squares };
  memory.set("daubs", daubs);
}

/** @param {You} you */
function updateDaubs(you) {
  const isPlaying = you.in_game && Boolean(bingo.openGame(state));
  if (!isPlaying || daubs.game !== `${state.night}:${state.current?.number}`) setDaubs([]);
  if (isPlaying && control("auto").checked) {
    setDaubs(you.cards.flatMap(({ serial }) => state.calls.map((ball) => `${serial}:${ball}`)));
  }
}

/** @param {You} you */
function cardViews(you) {
  return you.cards.map(({ serial, rows }) => {
    const square = (/** @type {number} */ number) => {
      const [name, isDaubed] = [`${serial}:${number}`, daubs.squares.includes(`${serial}:${number}`)];
      const click = () => {
        setDaubs(isDaubed ? daubs.squares.filter((other) => other !== name) : [...daubs.squares, name]);
        render(state);
      };
      const label = bingo.ballName(state.layout, number);
      return h(
        "button",
        { id: `square-${name}`, class: "square", "aria-pressed": isDaubed, "aria-label": label, click },
        String(number),
      );
    };
    return h(
      "figure",
      {},
      bingo.cardView(state.layout, rows, square),
      h("figcaption", {}, `${you.name}, card ${serial}`),
    );
  });
}

/** @param {You | undefined} you @param {Game | null} game */
function statusText(you, game) {
  if (!you) return state.joining ? "" : "Joining is closed. Ask the host if you'd like to play.";
  if (you.standing === "waiting") return `Hello, ${you.name}. The host will let you in shortly.`;
  if (you.standing === "removed") return "The host has removed you from this night.";
  if (!game)
    return state.current && !state.next
      ? "That was the last planned game."
      : "You're in. Waiting for the game to start.";
  return you.in_game ? "" : "This game had already begun. You start with the next one.";
}

/** @param {You | undefined} you @param {Game | null} game */
function verdictText(you, game) {
  if (you?.won) return "You've won! The host has accepted your card.";
  if (you?.claiming) return "Bingo! The host is checking your card.";
  if (answer.text && answer.moment === moment()) return answer.text;
  if (game?.winner_count) return `Won by ${game.winners.map((card) => card.name ?? `card ${card.serial}`).join(", ")}.`;
  return game?.checking ? "Somebody has called bingo. The host is checking." : "";
}

/** @param {Game | null} game */
function goalView(game) {
  const { next } = state;
  if (game) {
    const words = h(
      "div",
      {},
      h("h2", {}, `${bingo.gameName(game)}: ${bingo.patternName(game.pattern.name)}`),
      game.prize && `Prize: ${game.prize}`,
    );
    return [bingo.cyclingPattern(game.pattern), words];
  }
  return (
    next && [
      bingo.cyclingPattern(next.pattern),
      h("div", {}, h("h2", {}, `Next: game ${next.number}`), bingo.stageList(next.stages)),
    ]
  );
}

/** @param {PlayerState} latest */
function render(latest) {
  state = latest;
  const { you, calls, current } = state;
  const [game, isPlaying] = [bingo.openGame(state), you?.standing === "playing"];
  if (you) updateDaubs(you);
  setText("title", state.title || "Bingo");
  show("join", !key && state.joining);
  fill("card-count", state.cards_per_player, () =>
    Array.from({ length: state.cards_per_player }, (_, index) => h("option", {}, String(index + 1))),
  );
  setText("status", statusText(you, game));
  setText("verdict", verdictText(you, game));
  setText("spoken", isPlaying ? bingo.lastCall(state) : "");

  show("calls", isPlaying && game);
  fill("ball", calls.at(-1) ?? 0, () => bingo.ballView(state.layout, calls.at(-1)));
  fill("recent", calls, () => bingo.recentBalls(state));
  setText("count", bingo.callCount(state));
  fill("goal", [isPlaying, game?.number, game?.stage, state.next], () => isPlaying && goalView(game));
  fill("cards", [you?.cards, daubs.squares], () => you && cardViews(you));
  show("bingo", game && you?.in_game);

  show("extras", isPlaying);
  fill("board", [state.layout, calls], () => bingo.boardView(state));
  setText("fingerprint", bingo.fingerprintText(current));
  const ended = current && !current.open ? current.number : 0;
  fill("receipt", ended, () => ended > 0 && h("a", { href: `/api/games/${ended}/receipt` }, `Game ${ended}'s receipt`));
}

async function claim() {
  /** @type {{ win: boolean, cards: Verdict[] }} */
  const { win, cards } = await ask("/api/claims", key, {});
  if (win) return cards.some((card) => card.dismissed) ? "The host didn't accept that claim." : "";
  const [nearest] = cards.sort((a, b) => a.missing.length - b.missing.length);
  const balls = nearest.missing.map((ball) => bingo.ballName(state.layout, ball));
  return `Not yet. You still need ${balls.length > 5 ? `${balls.length} more numbers` : balls.join(", ")}.`;
}

/** @param {string | null} value */
function setKey(value) {
  key = value;
  memory.set("player", key);
  reconnect();
}

onSubmit("join", async () => {
  control("join-button").disabled = true;
  const request = { name: control("name").value, cards: Number(control("card-count").value) };
  await ask("/api/players", null, request).then(
    (joined) => setKey(joined.key),
    (error) => tell(messageOf(error)),
  );
  control("join-button").disabled = false;
});
byId("bingo").addEventListener("click", () => claim().then(tell, (error) => tell(messageOf(error))));
control("auto").checked = Boolean(memory.get("auto"));
byId("auto").addEventListener("change", (event) => {
  memory.set("auto", source(event).checked);
  render(state);
});
// A key that the laptop doesn't know is from some other night.
const reconnect = follow(
  () => key,
  render,
  () => setKey(null),
);
