// Balls, boards, cards and patterns, as all three screens draw them.

/** @import { Game, Pattern, Rows, Shape, StageOutline, State, Verdict } from "./types.js" */
import { h } from "./dom.js";

const LETTERS = "BINGO";

/** @param {string} game @param {number} ball */
function letterOf(game, ball) {
  return game === "bingo90" ? "" : LETTERS[Math.floor((ball - 1) / 15)];
}

/** A ball as it is called: "B 12". @param {string} game @param {number} ball */
export function ballName(game, ball) {
  return `${letterOf(game, ball)}\u00a0${ball}`.trim();
}

/** The game being played, if there is one. @param {State} state */
export function openGame(state) {
  return state.current?.open ? state.current : null;
}

/** "two-lines" as "Two lines". @param {string} name */
export function patternName(name) {
  const words = name.replaceAll("-", " ").replace(/\b\w$/, (letter) => letter.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Game} game */
export function gameName(game) {
  return `Game ${game.number}${game.stages.length > 1 ? `, stage ${game.stage} of ${game.stages.length}` : ""}`;
}

/** @param {StageOutline[]} stages */
export function stageList(stages) {
  const item = (/** @type {StageOutline} */ stage) =>
    h("li", {}, h("strong", {}, patternName(stage.pattern)), stage.prize && ` · ${stage.prize}`);
  return h("ul", { class: "stages" }, stages.map(item));
}

/** @param {{ serial: number, name: string | null }} card */
export function holderName({ serial, name }) {
  return name ? `${name} (card ${serial})` : `Card ${serial}`;
}

/** @param {Game | null} game */
export function fingerprintText(game) {
  if (!game?.fingerprint) return "";
  const room = game.room_number ? ` · Room's number ${game.room_number}` : "";
  return `Game ${game.number} fingerprint ${game.fingerprint.replace(/(.{4})(?=.)/g, "$1 ")}${room}`;
}

/** A ball, or with none, the place where it will be. @param {string} game @param {number | undefined} ball */
export function ballView(game, ball) {
  if (!ball) return h("div", { class: "ball waiting", "aria-hidden": true }, h("span", { class: "face" }, "Ready"));
  const letter = letterOf(game, ball);
  const hue = letter ? LETTERS.indexOf(letter) : Math.floor(ball / 10) % 5;
  const face = h("span", { class: "face" }, letter && h("small", {}, letter), h("b", {}, String(ball)));
  return h("div", { class: `ball hue-${hue}`, role: "img", "aria-label": ballName(game, ball) }, face);
}

/** The five balls before the current one, newest first. @param {State} state */
export function recentBalls({ game, calls }) {
  return calls
    .slice(-6, -1)
    .reverse()
    .map((ball) => ballView(game, ball));
}

/** @param {State} state */
export function callCount({ game, calls }) {
  return `${calls.length} of ${game === "bingo90" ? 90 : 75} called`;
}

/** What a screen reader says at each call. @param {State} state */
export function lastCall(state) {
  const ball = state.calls.at(-1);
  return ball && openGame(state) ? ballName(state.game, ball) : "";
}

/**
 * Every ball, with the called ones filled in.
 * @param {State} state
 * @param {(ball: number) => void} [onTap] makes the balls buttons
 */
export function boardView({ game, calls }, onTap) {
  const [rows, width] = game === "bingo90" ? [9, 10] : [5, 15];
  const cell = (/** @type {number} */ ball) => {
    const isCalled = calls.includes(ball);
    const classes = `spot${isCalled ? " called" : ""}${ball === calls.at(-1) ? " latest" : ""}`;
    if (!onTap) return h("span", { class: classes }, String(ball));
    const click = () => isCalled || onTap(ball);
    return h("button", { id: `spot-${ball}`, class: classes, "aria-pressed": isCalled, click }, String(ball));
  };
  const row = (/** @type {unknown} */ _, /** @type {number} */ index) => [
    width === 15 && h("span", { class: `letter hue-${index}` }, LETTERS[index]),
    ...Array.from({ length: width }, (_, column) => cell(index * width + column + 1)),
  ];
  const called = [...calls].sort((a, b) => a - b).join(", ") || "none";
  const meaning = onTap ? { role: "group", "aria-label": "Balls" } : { role: "img", "aria-label": `Called: ${called}` };
  return h("div", { class: `board of-${rows * width}`, ...meaning }, Array.from({ length: rows }, row).flat());
}

/**
 * A card. `square` makes each numbered square, given its number and its place.
 * @param {Rows} rows
 * @param {(number: number, place: number) => HTMLElement} square
 */
export function cardView(rows, square) {
  const isTicket = rows.length === 3;
  const letters = isTicket ? [] : [...LETTERS].map((letter, hue) => h("span", { class: `letter hue-${hue}` }, letter));
  const empty = () => (isTicket ? h("span", { class: "square blank" }) : h("span", { class: "square free" }, "FREE"));
  const squares = rows.flat().map((number, place) => (number ? square(number, place) : empty()));
  return h("div", { class: isTicket ? "card ticket" : "card" }, letters, squares);
}

/** A judged card: called numbers are ringed, and those of its shape filled. @param {Verdict} card @param {number[]} calls */
export function judgedCard(card, calls) {
  return cardView(card.rows, (number, place) => {
    const [isCalled, isInShape] = [calls.includes(number), card.squares.includes(place)];
    const classes = `square${isCalled ? " called" : ""}${isInShape ? " in-shape" : ""}`;
    return h("span", { class: classes }, String(number), isCalled && h("span", { class: "unseen" }, " called"));
  });
}

/** @param {Shape} shape */
export function shapeView({ grid }) {
  const squares = [...grid.join("")].map((mark) => h("span", { class: mark === "X" ? "on" : "" }));
  return h("div", { class: grid.length === 3 ? "shape wide" : "shape", "aria-hidden": true }, squares);
}

/** A pattern that goes through its shapes for as long as it is on the page. @param {Pattern} pattern */
export function cyclingPattern({ shapes }) {
  const holder = h("div", { class: "pattern" }, shapeView(shapes[0]));
  let shown = 0;
  const timer = setInterval(() => {
    if (!holder.isConnected || shapes.length === 1) return clearInterval(timer);
    holder.replaceChildren(shapeView(shapes[++shown % shapes.length]));
  }, 1500);
  return holder;
}
