// Balls, boards, cards and patterns, as all three screens draw them.

/** @import { Ball, BookPage, DrawnShape, GameView, Holder, LayoutView, PatternView, PublicView, ReadNumber, Rows, ShownCard, StageOutline } from "./replies.js" */
import { fill, h, last, setChildren, setText } from "./dom.js";
import { hasClues, itemOf, recalled, squareFace, tileView } from "./items.js";
import { press } from "./press.js";
import { t } from "./words.js";

/** How many `hue-` classes the style sheet has. */
const HUES = 5;

/** @param {LayoutView} layout @param {number} ball */
function columnOf({ columns }, ball) {
  return columns.findIndex((column) => column.first <= ball && ball <= column.last);
}

/** @param {LayoutView} layout @param {number} ball */
function letterOf(layout, ball) {
  return layout.columns[columnOf(layout, ball)]?.letter ?? "";
}

/** A column's letter in its colour, if it has one. @param {LayoutView} layout @param {number} column */
function letterView({ columns }, column) {
  const { letter } = columns[column];
  return letter && h("span", { class: `letter hue-${column % HUES}` }, letter);
}

/**
 * Tells the style sheet a grid's size. The pages' security policy forbids a `style` attribute, but not this.
 * @param {number} rows
 * @param {number} columns
 * @param {HTMLElement} grid
 */
function sized(rows, columns, grid) {
  grid.style.setProperty("--rows", String(rows));
  grid.style.setProperty("--columns", String(columns));
  return grid;
}

/** A ball as it is called: "B 12". @param {LayoutView} layout @param {Ball} ball */
export function ballName(layout, ball) {
  if (typeof ball === "string") return ball;
  return `${letterOf(layout, ball)}\u00a0${ball}`.trim();
}

/** @param {(string | number)[]} items */
export function listed(items) {
  return items.join(t("hall-comma"));
}

/** The game being played, if there is one. @param {PublicView} state */
export function openGame(state) {
  return state.current?.open ? state.current : null;
}

/** @param {GameView} game */
export function gameName(game) {
  const name = game.practice ? t("hall-practice") : onPage(t("hall-game", { game: game.number }), game.page);
  const stages = game.stages.length;
  return stages > 1 ? t("hall-game-at-stage", { name, stage: game.stage, stages }) : name;
}

/** @param {StageOutline[]} stages */
export function stageList(stages) {
  const item = (/** @type {StageOutline} */ stage) =>
    h("li", {}, h("strong", {}, stage.title), stage.prize && ` · ${stage.prize}`);
  return h("ul", { class: "stages" }, stages.map(item));
}

/** "Game 3, the blue page". @param {string} name @param {BookPage | null} page */
export function onPage(name, page) {
  return page ? t("hall-on-page", { name, colour: page.colour }) : name;
}

/** @param {Omit<Holder, "book"> & Partial<Holder>} card */
export function holderName({ serial, name, book }) {
  if (serial === null) return name ?? "";
  if (book) return t("hall-in-book", { book, serial });
  return name ? t("hall-holder", { name, serial }) : t("hall-card", { serial });
}

/** @param {GameView | null} game */
export function fingerprintText(game) {
  if (!game?.fingerprint || game.practice) return "";
  const room = game.room_number ? ` · ${t("hall-room-number", { number: game.room_number })}` : "";
  return t("hall-fingerprint", { game: game.number, code: game.fingerprint.replace(/(.{4})(?=.)/g, "$1 ") }) + room;
}

/** A ball, or with none, the place where it will be. @param {LayoutView} layout @param {Ball | undefined} ball */
export function ballView(layout, ball) {
  if (!ball)
    return h("div", { class: "ball waiting", "aria-hidden": true }, h("span", { class: "face" }, t("hall-ready")));
  if (typeof ball === "string") return tileView(layout, ball, false);
  const letter = letterOf(layout, ball);
  const hasBlanks = layout.numbers_in_row < layout.columns.length;
  const hue = (hasBlanks ? Math.floor(ball / 10) : columnOf(layout, ball)) % HUES;
  const face = h("span", { class: "face" }, letter && h("small", {}, letter), h("b", {}, String(ball)));
  return h("div", { class: `ball hue-${hue}`, role: "img", "aria-label": ballName(layout, ball) }, face);
}

/** The latest game's calls, unless the next is played with other cards. @param {PublicView} state */
export function callsOf({ calls, current }) {
  return current?.has_layout ? calls : [];
}

/** Fills in the latest ball, the five before it, and the count. @param {PublicView} state @param {boolean} isTold shows a clue's answer */
export function renderCalls(state, isTold = false) {
  const { layout, current } = state;
  const [calls, isRevealed] = [callsOf(state), isTold || Boolean(current?.revealed)];
  const [ball, recent] = [last(calls), layout.items ? [] : calls.slice(-6, -1).reverse()];
  document.body.classList.toggle("with-items", Boolean(layout.items));
  fill("ball", [ball, isRevealed, current?.id], () => {
    if (!layout.items) return ballView(layout, ball);
    return ball
      ? tileView(layout, ball, isRevealed)
      : h("div", { class: "item-call" }, squareFace(layout, t("hall-ready")));
  });
  fill("recent", recent, () => recent.map((ball) => ballView(layout, ball)));
  setText(
    "count",
    t("hall-count", { called: calls.length, balls: current?.has_layout ? current.balls : layout.balls }),
  );
}

/** Every call in order. @param {PublicView} state @param {boolean} isTold shows the clues' answers */
export function historyView(state, isTold = false) {
  const { layout } = state;
  const entry = (/** @type {Ball} */ ball) =>
    h("li", {}, layout.items ? recalled(layout, ball, isTold) : ballName(layout, ball));
  return h("ol", { class: "calls-in-order", "aria-label": t("hall-history") }, callsOf(state).map(entry));
}

/** Whether the last call is a clue whose answer can still be shown. @param {PublicView} state */
export function canReveal(state) {
  const ball = last(state.calls);
  return hasClues(state.layout) && Boolean(ball && itemOf(state.layout, ball).clue) && !state.current?.revealed;
}

/** What a screen reader says at each call. @param {PublicView} state */
export function lastCall(state) {
  const [game, ball] = [openGame(state), last(state.calls)];
  if (game?.taken_back) return t("hall-is-taken-back", { ball: ballName(state.layout, game.taken_back) });
  if (!game || !ball) return "";
  const { text, clue } = itemOf(state.layout, ball);
  return clue ? (game.revealed ? `${clue} = ${text}` : clue) : ballName(state.layout, ball);
}

/**
 * Every ball, with the called ones filled in.
 * @param {PublicView} state
 * @param {(ball: Ball) => unknown} [onTap] makes the balls buttons
 */
export function boardView(state, onTap) {
  const [{ layout, current }, calls] = [state, callsOf(state)];
  if (layout.items && !onTap) return historyView(state);
  if (layout.items) {
    const item = (/** @type {{ text: string }} */ { text }, /** @type {number} */ index) => {
      const [isCalled, id] = [calls.includes(text), `spot-${index}`];
      const click = press(() => isCalled || onTap?.(text));
      return h(
        "button",
        { id, class: `spot${isCalled ? " called" : ""}`, "aria-pressed": isCalled, click },
        recalled(layout, text, true),
      );
    };
    return h("div", { class: "choices", role: "group", "aria-label": t("hall-balls") }, layout.items.map(item));
  }
  const skipped = current?.has_layout ? current.skipped_columns : [];
  const [rows, width] = [layout.balls / layout.board_width, layout.board_width];
  const cell = (/** @type {number} */ ball) => {
    const isCalled = calls.includes(ball);
    const classes = `spot${isCalled ? " called" : ""}${ball === last(calls) ? " latest" : ""}`;
    if (skipped.includes(columnOf(layout, ball) + 1)) return h("span", { class: "spot skipped" }, String(ball));
    if (!onTap) return h("span", { class: classes }, String(ball));
    const click = press(() => isCalled || onTap(ball));
    return h("button", { id: `spot-${ball}`, class: classes, "aria-pressed": isCalled, click }, String(ball));
  };
  const row = (/** @type {unknown} */ _, /** @type {number} */ index) => [
    letterView(layout, columnOf(layout, index * width + 1)),
    ...Array.from({ length: width }, (_, column) => cell(index * width + column + 1)),
  ];
  const called = listed([...calls].sort((a, b) => Number(a) - Number(b))) || t("hall-none");
  const meaning = onTap
    ? { role: "group", "aria-label": t("hall-balls") }
    : { role: "img", "aria-label": t("hall-called-balls", { balls: called }) };
  const classes = rows > width / 2 ? "board tall" : "board";
  const board = h("div", { class: classes, ...meaning }, Array.from({ length: rows }, row).flat());
  return sized(rows, layout.columns[0].letter ? width + 1 : width, board);
}

/**
 * A card. `square` makes each numbered square, given its number and its place.
 * @param {LayoutView} layout
 * @param {Rows} rows
 * @param {(ball: Ball, place: number) => HTMLElement} square
 */
export function cardView(layout, rows, square) {
  const hasBlanks = layout.numbers_in_row < layout.columns.length;
  const letters = layout.columns.map((_, column) => letterView(layout, column));
  const empty = (/** @type {number} */ place) =>
    place === layout.free_square
      ? h("span", { class: "square free" }, t("hall-free"))
      : h("span", { class: "square blank" });
  const squares = rows.flat().map((number, place) => (number ? square(number, place) : empty(place)));
  const card = h("div", { class: hasBlanks ? "card ticket" : layout.items ? "card listed" : "card" }, letters, squares);
  return sized(layout.rows, layout.columns.length, card);
}

/** A judged card: called numbers are ringed, and those of its shape filled. @param {PublicView} state @param {ShownCard} card */
export function judgedCard({ layout, calls }, card) {
  return cardView(layout, card.rows, (number, place) => {
    const [isCalled, isInShape] = [calls.includes(number), (card.further ?? card).squares.includes(place)];
    const classes = `square${isCalled ? " called" : ""}${isInShape ? " in-shape" : ""}`;
    return h(
      "span",
      { class: classes },
      squareFace(layout, number),
      isCalled && h("span", { class: "unseen" }, ` ${t("hall-called")}`),
    );
  });
}

/** A number that was read out, with a tick or a cross. @param {ReadNumber} number */
export function readNumberView({ ball, called }) {
  const label = `${ball}: ${called ? t("hall-called") : t("hall-not-called")}`;
  const mark = h("span", { class: "mark" }, called ? "✓" : "✗");
  return h(
    "span",
    { class: called ? "read right" : "read wrong", role: "img", "aria-label": label },
    String(ball),
    mark,
  );
}

/** @param {DrawnShape} shape */
export function shapeView({ grid }) {
  const squares = [...grid.join("")].map((mark) =>
    h("span", { class: mark === "." ? "" : /\d/.test(mark) ? "some" : "on" }),
  );
  const [rows, columns] = [grid.length, grid[0].length];
  return sized(
    rows,
    columns,
    h("div", { class: columns > rows ? "shape wide" : "shape", "aria-hidden": true }, squares),
  );
}

/** A pattern that goes through its shapes for as long as it is on the page. @param {PatternView} pattern */
export function cyclingPattern({ shapes }) {
  const holder = h("div", { class: "pattern" }, shapeView(shapes[0]));
  let shown = 0;
  const timer = setInterval(() => {
    if (!holder.isConnected || shapes.length === 1) return clearInterval(timer);
    setChildren(holder, [shapeView(shapes[++shown % shapes.length])]);
  }, 1500);
  return holder;
}
