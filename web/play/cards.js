// A phone's cards and their daubs. The daubs stay on the phone, and all its tabs share them.

/** @import { Ball, SeatView } from "../common/replies.js" */
import { ballName, cardView, openGame } from "../common/bingo.js";
import { byId, control, fill, h, memory, show } from "../common/dom.js";
import { hasClues, squareFace } from "../common/items.js";
import { t } from "../common/words.js";
import { seat } from "./seat.js";

/** @typedef {{ game: string, squares: string[] }} Daubs each square as "serial:number" */

/** Serves where storage is switched off. @type {Daubs | null} */
let unstored = null;

const thisGame = () => `${seat.state.night}:${seat.state.current?.id}`;

/** Read afresh each time, since another tab may have daubed. Release 1 kept them under "daubs". */
function daubed() {
  /** @type {(Daubs | null)[]} */
  const kept = [unstored, memory.get(`daubs:${seat.state.night}`), memory.get("daubs")];
  return new Set(kept.find((daubs) => daubs?.game === thisGame())?.squares);
}

/** @param {Set<string>} squares */
function keep(squares) {
  const daubs = { game: thisGame(), squares: [...squares] };
  unstored = memory.set(`daubs:${seat.state.night}`, daubs) ? null : daubs;
}

/** @param {string} square */
function toggle(square) {
  if (isAutomatic()) return;
  const squares = daubed();
  if (!squares.delete(square)) squares.add(square);
  keep(squares);
  seat.redraw();
}

/** A card that isn't in the game can't be daubed. @param {SeatView} you @param {SeatView["cards"][number]} card */
function figureView(you, { serial, rows, in_game: isInGame }) {
  const square = (/** @type {Ball} */ number) => {
    if (!isInGame) return h("span", { class: "square" }, squareFace(seat.state.layout, number));
    const [name, label] = [`${serial}:${number}`, ballName(seat.state.layout, number)];
    const click = () => toggle(name);
    return h(
      "button",
      { id: `square-${name}`, class: "square repeats", "aria-label": label, click },
      squareFace(seat.state.layout, number),
    );
  };
  const caption = isInGame
    ? t("phone-card", { name: you.name, serial })
    : t("phone-card-resting", { name: you.name, serial });
  return h(
    "figure",
    { class: isInGame ? "" : "resting" },
    cardView(seat.state.layout, rows, square),
    h("figcaption", {}, caption),
  );
}

/** With clues, finding the answer is the game. */
const isAutomatic = () => control("auto").checked && !hasClues(seat.state.layout);

/** They follow from the calls and aren't kept, so a ball that is taken back leaves no mark. */
function calledSquares() {
  const { you, calls } = seat.state;
  const cards = you && openGame(seat.state) ? you.cards.filter((card) => card.in_game) : [];
  return new Set(cards.flatMap(({ serial }) => calls.map((ball) => `${serial}:${ball}`)));
}

/** For a player who goes on by hand. */
export function takeOverDaubs() {
  keep(calledSquares());
}

/** The cards are drawn once and daubed where they are, so that a call never moves the page. */
export function renderCards() {
  const { you } = seat.state;
  fill("cards", [you?.name, you?.cards, seat.state.layout.captions], () =>
    you?.cards.map((card) => figureView(you, card)),
  );
  show("auto-choice", !hasClues(seat.state.layout));
  const squares = isAutomatic() ? calledSquares() : daubed();
  byId("cards")
    .querySelectorAll("button")
    .forEach((square) => square.setAttribute("aria-pressed", String(squares.has(square.id.slice("square-".length)))));
}
