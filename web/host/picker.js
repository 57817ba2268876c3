// The dialog in which a pattern is chosen from the gallery or drawn on a grid.

/** @import { DeckView, DrawnShape, LayoutView, OfferedPattern, PatternView } from "../common/replies.js" */
import { cardView, cyclingPattern } from "../common/bingo.js";
import { byId, control, h, onSubmit, setChildren, setText, source } from "../common/dom.js";
import { press } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { dialog } from "./dialogs.js";

/** @typedef {string | { name: string, shapes: DrawnShape[] }} Choice */

/** The night's own cards. @type {DeckView | undefined} */
let usual;
/** The cards that the dialog is open for. @type {LayoutView} */
let layout;
/** @type {(choice: Choice) => Promise<unknown>} */
let save;

/** @type {(deck: DeckView) => void} */
let onGallery;
/** Settles once the night's cards have been fetched. */
export const galleryShown = new Promise((resolve) => (onGallery = resolve));

/** @param {DeckView} deck */
export function setGallery(deck) {
  onGallery((usual = deck));
}

/** A pattern as it is sent: by name if it is a built-in one. @param {PatternView} pattern @returns {Choice} */
export function shortForm({ name, shapes }, gallery = usual?.patterns ?? []) {
  const isBuiltIn = gallery.some(
    (known) => known.name === name && JSON.stringify(known.shapes) === JSON.stringify(shapes),
  );
  return isBuiltIn ? name : { name, shapes };
}

/** The dialog stays open until its choice is saved, so that a refused drawing isn't lost. @param {Choice} choice */
function choose(choice) {
  return save(choice).then(
    () => dialog("picker").close(),
    (error) => setText("picker-refusal", messageOf(error)),
  );
}

/** @param {Element} square */
function isPressed(square) {
  return square.getAttribute("aria-pressed") === "true";
}

/** @param {string} marks an X for each square that starts pressed, row by row */
function gridView(marks) {
  const width = layout.columns.length;
  const click = (/** @type {Event} */ event) => {
    source(event).setAttribute("aria-pressed", String(!isPressed(source(event))));
    setText("picker-refusal", "");
  };
  const square = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const label = t("host-square", { row: Math.floor(place / width) + 1, column: (place % width) + 1 });
    const state = { "aria-pressed": marks[place] === "X", "aria-label": label };
    return h("button", { type: "button", class: "square repeats", ...state, click });
  };
  // Any square can be in a pattern, so none is drawn free or blank.
  const rows = Array.from({ length: layout.rows }, () => layout.columns.map(({ first }) => first));
  return cardView({ ...layout, items: undefined }, rows, square);
}

/** @param {PatternView} present @param {typeof save} saveChoice */
export function choosePattern(present, saveChoice, deck = usual) {
  if (!deck) return;
  const gallery = deck.patterns;
  [save, layout] = [saveChoice, deck.layout];
  const isOwn = typeof shortForm(present, gallery) !== "string";
  const option = (/** @type {OfferedPattern} */ pattern) =>
    h(
      "button",
      { title: pattern.description, click: press(() => choose(pattern.name)) },
      cyclingPattern(pattern),
      pattern.title,
    );
  setChildren(byId("gallery"), gallery.map(option));
  setChildren(byId("own-grid"), [gridView(isOwn ? present.shapes[0].grid.join("") : "")]);
  control("own-name").value = isOwn ? present.name : t("host-own-pattern");
  byId("own").toggleAttribute("open", isOwn);
  setText("picker-refusal", "");
  dialog("picker").showModal();
}

dialog("picker").addEventListener("close", () => setChildren(byId("gallery"), []));
byId("picker-close").addEventListener("click", () => dialog("picker").close());
onSubmit("own-form", () => {
  const squares = Array.from(byId("own-grid").querySelectorAll(".square"));
  const marks = squares.map((square) => (isPressed(square) ? "X" : ".")).join("");
  const grid = marks.match(new RegExp(`.{${layout.columns.length}}`, "g")) ?? [];
  const name = control("own-name").value;
  return choose({ name, shapes: [{ label: name, grid: [...grid] }] });
});
