// Winners as large as they fit, on as many pages as they need. Lengths are in hundredths of the stage's width.

/** @import { DrawnTicket } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { detailsOf, shortName } from "../common/raffle.js";
import { t } from "../common/words.js";
import { TYPEFACE } from "./tiles.js";

/** Winners under one heading, or with none, each under their own `caption`.
 * @typedef {{ heading: string, cards: { draw: DrawnTicket, caption: string }[] }} Section */

const WIDTH = 94;
const SIZES = [12, 10, 8.5, 7, 6, 5, 4.4, 3.8, 3.4, 3, 2.8, 2.6, 2.4, 2.3, 2.2];
/** For names that need several pages. On a screen three metres wide, its capitals are five centimetres high. */
const PAGED_SIZE = 2.4;
const [GAP, PAGE_TURN] = [0.7, 8000];

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `800 100px ${TYPEFACE}`;
const widthOf = (/** @type {string} */ text) => ruler.measureText(text).width / 100;

/** The size of details and captions, beside names of that size. @param {number} size */
const smallSize = (size) => 0.85 + size * 0.22;
const headingSize = (/** @type {number} */ size) => Math.min(3.4, size * 0.9);

/** The width that four in five of these fit in, so that one long name doesn't shrink all the others. @param {string[]} texts */
function usualWidth(texts) {
  const widths = texts.filter((_, place) => place % Math.ceil(texts.length / 100) === 0).map(widthOf);
  return widths.sort((a, b) => a - b)[Math.floor(widths.length * 0.8)] ?? 0;
}

/** @param {Section[]} sections @param {number} height */
function layOut(sections, height) {
  const cards = sections.flatMap((section) => section.cards);
  const name = Math.min(11, usualWidth(cards.map(({ draw }) => shortName(draw))));
  const small = Math.max(
    ...[cards.map(({ draw }) => detailsOf(draw)), cards.map(({ caption }) => caption)].map(usualWidth),
  );
  const atSize = (/** @type {number} */ size) => {
    const least = Math.max(size * (name + 0.6), smallSize(size) * (Math.min(small, 16) * 0.94 + 1.5), size * 3.2);
    const columns = Math.floor((WIDTH + GAP) / (least + GAP));
    const pages = [/** @type {(Section & { columns: number })[]} */ ([])];
    let left = height;
    for (const { heading, cards } of columns > 0 ? sections : []) {
      const lines = Number(cards.some(({ draw }) => detailsOf(draw))) + Number(cards.some(({ caption }) => caption));
      const [row, head] = [size * 1.55 + lines * smallSize(size) * 1.2 + GAP, heading ? headingSize(size) * 1.5 : 0];
      for (let first = 0; first < cards.length;) {
        if (left < head + row && left < height) [pages[pages.length], left] = [[], height];
        const some = cards.slice(first, (first += Math.max(1, Math.floor((left - head) / row)) * columns));
        const rows = Math.ceil(some.length / columns);
        pages[pages.length - 1].push({ heading, cards: some, columns: Math.ceil(some.length / rows) });
        left -= head + rows * row;
      }
    }
    const width = Math.min(least * 1.25, (WIDTH + GAP) / columns - GAP);
    return { size, width, pages, fits: columns > 0 && pages.length === 1 && left >= 0 };
  };
  return atSize(SIZES.find((size) => atSize(size).fits) ?? PAGED_SIZE);
}

/** A line that is too long shrinks, and then wraps within the same height. @param {string} kind @param {string} text @param {number} size @param {number} room */
function lineView(kind, text, size, room) {
  const [line, inner] = [h("span", { class: kind }), h("bdi", {}, text)];
  const share = room / (widthOf(text) * size * (kind === "name" ? 1 : 0.94));
  line.style.fontSize = `${size}em`;
  inner.style.fontSize = `${share > 0.58 || kind !== "name" ? Math.max(0.6, Math.min(1, share)) : Math.min(0.56, share * 1.7)}em`;
  inner.classList.toggle("wrapped", share <= 0.58 && kind === "name");
  line.append(inner);
  return line;
}

/** @param {Section["cards"][0]} card @param {number} size @param {number} width @param {number} delay in seconds */
function cardView({ draw, caption }, size, width, delay) {
  const [room, small] = [width - size * 0.6, smallSize(size)];
  const card = h(
    "li",
    { class: draw.tint ? "winner ticket" : "winner" },
    caption && lineView("caption", caption, small, room),
    lineView("name", shortName(draw), size, room),
    detailsOf(draw) && lineView("details", detailsOf(draw), small, room),
  );
  const shape = { width: `${width}em`, padding: `${size * 0.15}em 0`, borderRadius: `${0.3 + size * 0.16}em` };
  Object.assign(card.style, shape, { animationDelay: `${delay}s` });
  if (draw.tint) card.style.setProperty("--tint", draw.tint);
  return card;
}

/**
 * It turns its pages for as long as it is on show, and also at a `turn` event, whose detail is 1 or -1.
 * @param {Section[]} sections
 * @param {number} height
 */
export function boardView(sections, height) {
  const [{ size, width, pages }, holder] = [layOut(sections, height), h("div", { class: "show-board" })];
  let [page, timer] = [0, 0];
  /** @param {number} step */
  function turn(step) {
    page = (page + step + pages.length) % pages.length;
    let shown = 0;
    const stagger = Math.min(0.12, 0.9 / pages[page].flatMap(({ cards }) => cards).length);
    const views = pages[page].flatMap(({ heading, cards, columns }) => {
      const [title, list] = [
        h("h3", {}, heading),
        h(
          "ol",
          {},
          cards.map((card) => cardView(card, size, width, stagger * shown++)),
        ),
      ];
      title.style.fontSize = `${headingSize(size)}em`;
      list.style.width = `${columns * (width + GAP) + 0.3}em`;
      return [heading && title, list];
    });
    const place =
      pages.length > 1 && h("p", { class: "page" }, t("raffle-page", { page: page + 1, count: pages.length }));
    setChildren(holder, [...views, place]);
    clearTimeout(timer);
    if (pages.length > 1) timer = setTimeout(() => holder.isConnected && turn(1), PAGE_TURN);
  }
  holder.addEventListener("turn", (event) => pages.length > 1 && turn(/** @type {CustomEvent} */ (event).detail));
  turn(0);
  return holder;
}
