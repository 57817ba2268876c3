// Words and pictures on squares, on the wall and in the history.

/** @import { Ball, Item, LayoutView } from "./replies.js" */
/** @import { Child } from "./dom.js" */
import { showPicture } from "./carrier.js";
import { h } from "./dom.js";

/** A word is broken only if it would otherwise be smaller than this, in pixels. */
const SMALLEST_WHOLE_WORD = 8;

/** Makes a box's text as large as fits, up to the box's own font size. @param {Element} box */
function fit(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  if (!box.clientWidth) return;
  const largest = (/** @type {string} */ wrap) => {
    let [fits, tooLarge] = [1, 2 * parseFloat(getComputedStyle(box).fontSize) - 1];
    const limit = (tooLarge + 1) / 2;
    text.style.overflowWrap = wrap;
    for (let step = 0; step < 7 && fits < limit; step++) {
      const size = Math.min(limit, (fits + tooLarge) / 2);
      text.style.fontSize = `${size}px`;
      if (text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight) fits = size;
      else tooLarge = size;
    }
    text.style.fontSize = `${fits}px`;
    return fits / Math.min(limit, SMALLEST_WHOLE_WORD);
  };
  if (largest("normal") < 1) largest("break-word");
}

const sizes = new ResizeObserver((entries) =>
  entries.forEach(({ target }) => (target.isConnected ? fit(target) : sizes.unobserve(target))),
);

/** Fills its parent, and keeps all its content in sight. @param {Child | Child[]} content */
export function fitted(content, classes = "") {
  const box = h("span", { class: `fitted ${classes}` }, h("span", { dir: "auto" }, content));
  sizes.observe(box);
  return box;
}

/** @param {LayoutView} layout @param {Ball} ball @returns {Item} */
export function itemOf({ items }, ball) {
  return items?.find(({ text }) => text === ball) ?? { text: String(ball) };
}

/** @param {LayoutView} layout */
export function hasClues({ items }) {
  return Boolean(items?.some(({ clue }) => clue));
}

/** @param {string} id @param {string} name */
export function pictureView(id, name) {
  /** @type {HTMLImageElement} */
  const image = h("img", { alt: name, draggable: "false" });
  showPicture(image, `/api/pictures/${id}`);
  return image;
}

/** What stands on a square. @param {LayoutView} layout @param {Ball} ball */
export function squareFace(layout, ball) {
  if (!layout.items) return String(ball);
  const { text, picture } = itemOf(layout, ball);
  if (!picture) return fitted(text, text.length > 3 ? "" : "short");
  const caption = layout.captions && h("span", { class: "caption", "aria-hidden": true }, fitted(text));
  return h("span", { class: "pictured" }, pictureView(picture, text), caption);
}

/** The latest call, large. @param {LayoutView} layout @param {Ball} ball @param {boolean} isRevealed */
export function tileView(layout, ball, isRevealed) {
  const { text, clue } = itemOf(layout, ball);
  if (!clue) return h("div", { class: "item-call" }, squareFace(layout, ball));
  // The answer's room is kept, so that the clue doesn't move.
  const answer = h("div", { class: "answer" }, isRevealed && fitted(text));
  return h("div", { class: "item-call clued" }, h("div", {}, fitted(clue)), answer);
}

/** An earlier call, which gives an answer away only if `isTold`. @param {LayoutView} layout @param {Ball} ball */
export function recalled(layout, ball, isTold = false) {
  const { text, clue, picture } = itemOf(layout, ball);
  if (picture)
    return [pictureView(picture, layout.captions || isTold ? "" : text), (layout.captions || isTold) && text];
  return [h("bdi", {}, clue && isTold ? `${clue} = ${text}` : (clue ?? text))];
}
