// Words and pictures on squares, on the wall and in the history.

/** @import { Ball, Item, LayoutView } from "./replies.js" */
/** @import { Child } from "./dom.js" */
import { showPicture } from "./carrier.js";
import { h } from "./dom.js";

/** More letters in a row than this are no word, and may be broken. */
const NO_WORD = /\S{46}/;
/** A line may end after any Chinese character, but so few are one word. */
const CHINESE_WORD = /^[\u3400-\u9fff]{2,5}$/;

const textOf = (/** @type {Element} */ box) => /** @type {HTMLElement} */ (box.firstElementChild);

/** The largest size at which a box's text fits, up to the box's own font size. @param {Element} box */
function largestSize(box) {
  const [text, words] = [textOf(box), box.textContent ?? ""];
  const limit = parseFloat(getComputedStyle(box).fontSize);
  text.style.overflowWrap = NO_WORD.test(words) ? "break-word" : "normal";
  text.style.whiteSpace = CHINESE_WORD.test(words) ? "nowrap" : "";
  let [fits, tooLarge] = [1, 2 * limit - 1];
  for (let step = 0; step < 8 && fits < limit; step++) {
    const size = Math.min(limit, (fits + tooLarge) / 2);
    text.style.fontSize = `${size}px`;
    if (text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight) fits = size;
    else tooLarge = size;
  }
  return fits;
}

/** The boxes share one size, but for any whose text is far longer than the rest. @param {Element[]} boxes */
function fit(boxes) {
  const own = boxes.map(largestSize);
  const sorted = [...own].sort((a, b) => a - b);
  const shared = sorted.find((size) => size >= sorted[sorted.length >> 2] * 0.65) ?? 0;
  boxes.forEach((box, place) => (textOf(box).style.fontSize = `${Math.min(own[place], shared)}px`));
}

const sizes = new ResizeObserver((entries) => {
  const boxes = entries.map(({ target }) => target);
  boxes.forEach((box) => box.isConnected || sizes.unobserve(box));
  const groups = new Set(boxes.filter((box) => box.clientWidth > 0).map((box) => box.closest(".card") ?? box));
  groups.forEach((group) => fit(group.matches(".card") ? [...group.querySelectorAll(".fitted")] : [group]));
});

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
  if (!picture) return fitted(text);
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
