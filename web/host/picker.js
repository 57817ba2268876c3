// The dialog in which a pattern is chosen from the gallery or drawn on a grid.

/** @import { Deck, Layout, Pattern } from "../common/types.js" */
import { cardView, cyclingPattern, patternName } from "../common/bingo.js";
import { byId, control, h, onSubmit, source } from "../common/dom.js";
import { dialog } from "./controls.js";

/** @type {Pattern[]} */
let gallery = [];
/** The cards that the gallery is for. @type {Layout} */
let layout;
/** @type {Pattern | null} */
let chosen = null;

/** @param {Deck} deck */
export function setGallery(deck) {
  gallery = deck.patterns;
  layout = deck.layout;
}

/** @param {string} name */
export function builtIn(name) {
  return gallery.find((pattern) => pattern.name === name) ?? gallery[0];
}

/** A pattern as it is sent: by name if it is a built-in one. @param {Pattern} pattern */
export function shortForm({ name, shapes }) {
  const isBuiltIn = gallery.some(
    (known) => known.name === name && JSON.stringify(known.shapes) === JSON.stringify(shapes),
  );
  return isBuiltIn ? name : { name, shapes };
}

/** @param {Pattern} pattern */
function close(pattern) {
  chosen = pattern;
  dialog("picker").close();
}

function emptyGrid() {
  const width = layout.columns.length;
  const click = (/** @type {Event} */ event) =>
    source(event).setAttribute("aria-pressed", String(!isPressed(source(event))));
  const square = (/** @type {number} */ _, /** @type {number} */ place) => {
    const label = `Row ${Math.floor(place / width) + 1}, column ${(place % width) + 1}`;
    return h("button", { type: "button", class: "square", "aria-pressed": false, "aria-label": label, click });
  };
  // Any square can be in a pattern, so none is drawn free or blank.
  const rows = Array.from({ length: layout.rows }, () => layout.columns.map(({ first }) => first));
  return cardView(layout, rows, square);
}

/** @param {Element} square */
function isPressed(square) {
  return square.getAttribute("aria-pressed") === "true";
}

/** @returns {Promise<Pattern | null>} */
export function choosePattern() {
  chosen = null;
  const option = (/** @type {Pattern} */ pattern) =>
    h(
      "button",
      { title: pattern.description ?? "", click: () => close(pattern) },
      cyclingPattern(pattern),
      patternName(pattern.name),
    );
  byId("gallery").replaceChildren(...gallery.map(option));
  byId("own-grid").replaceChildren(emptyGrid());
  dialog("picker").showModal();
  return new Promise((resolve) => dialog("picker").addEventListener("close", () => resolve(chosen), { once: true }));
}

dialog("picker").addEventListener("close", () => byId("gallery").replaceChildren());
byId("picker-close").addEventListener("click", () => dialog("picker").close());
onSubmit("own-form", () => {
  const marks = [...byId("own-grid").querySelectorAll(".square")]
    .map((square) => (isPressed(square) ? "X" : "."))
    .join("");
  const grid = marks.match(new RegExp(`.{${layout.columns.length}}`, "g")) ?? [];
  const name = control("own-name").value;
  close({ name, shapes: [{ label: name, grid: [...grid] }] });
});
