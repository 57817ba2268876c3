// A message for the group chat, to copy or to share as a picture, and the page that goes with it.

/** @import { GroupMessage } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { share } from "../common/sharing.js";
import { language, t } from "../common/words.js";
import { button, hint, row } from "../home/controls.js";
import { gallery, keptImage } from "../photo/pictures.js";
import { pool, poolName, sharedPage } from "./book.js";
import { orComplain } from "./sheet.js";

const [WIDTH, MARGIN, LINE, GAP] = [1080, 64, 58, 24];

/** Breaks between words, or between characters in Chinese and in a word too long for a line.
 * @param {CanvasRenderingContext2D} pen @param {string} text */
function wrapped(pen, text) {
  const fits = (/** @type {string} */ line) => pen.measureText(line.trimEnd()).width <= WIDTH - 2 * MARGIN;
  const words = text.match(/[\u2e80-\u9fff][，、。：）]?\s*|[^\s\u2e80-\u9fff]+\s*/gu) ?? [];
  const lines = [""];
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/** @param {GroupMessage} message @param {HTMLImageElement[]} slips @returns {Promise<Blob | null>} */
function picture({ title, paragraphs }, slips) {
  const canvas = h("canvas", { lang: language });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = getComputedStyle(document.body).fontFamily;
  /** @type {(() => void)[]} */
  const strokes = [];
  let y = MARGIN / 2;
  /** @param {string} text @param {string} font @param {string} colour */
  function write(text, font, colour) {
    pen.font = `${font} ${family}`;
    for (const line of wrapped(pen, text)) {
      const baseline = (y += LINE);
      strokes.push(() =>
        Object.assign(pen, { font: `${font} ${family}`, fillStyle: colour }).fillText(line, MARGIN, baseline),
      );
    }
  }
  /** @param {string} fillStyle @param {number} top @param {number} height */
  const band = (fillStyle, top, height) => () => Object.assign(pen, { fillStyle }).fillRect(0, top, WIDTH, height);

  write(title, "bold 50px", "#ffd23f");
  strokes.unshift(band("#10142a", 0, (y += MARGIN * 0.75)));
  paragraphs.forEach((lines, index) => {
    if (index) strokes.push(band("#e6e6ec", y, 2));
    y += LINE / 4;
    lines.forEach((line, at) => write(line, at || index > 1 ? "38px" : "bold 38px", "#14182b"));
    y += LINE * 0.7;
  });
  const across = slips.length > 4 ? 3 : 2;
  const slipWidth = (WIDTH - 2 * MARGIN - (across - 1) * GAP) / across;
  const heightOf = (/** @type {HTMLImageElement} */ slip) => (slipWidth * slip.naturalHeight) / slip.naturalWidth;
  for (let first = 0; first < slips.length; first += across) {
    const [inRow, top] = [slips.slice(first, first + across), y];
    strokes.push(() =>
      inRow.forEach((slip, at) => pen.drawImage(slip, MARGIN + at * (slipWidth + GAP), top, slipWidth, heightOf(slip))),
    );
    y += Math.max(...inRow.map(heightOf)) + GAP;
  }
  [canvas.width, canvas.height] = [WIDTH, y + MARGIN / 4];
  [band("#fff", 0, canvas.height), ...strokes].forEach((stroke) => stroke());
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {GroupMessage} message @param {string} [member] whose statement it is, if it isn't for the group */
export function messageView(message, member) {
  const text = h("p", { class: "message scrolls", tabindex: 0 }, message.text);
  const slips = message.photos.map((photo) => keptImage({ pool: poolName }, photo, false));
  const status = h("span", { class: "good-news", role: "status" });
  const copy = () =>
    navigator.clipboard.writeText(message.text).then(
      () => (status.textContent = t("pool-copied")),
      () => [getSelection()?.selectAllChildren(text), (status.textContent = t("pool-copy-by-hand"))],
    );
  /** @param {Blob} content @param {string} name */
  const handOver = async (content, name) =>
    (status.textContent = (await share(content, name)) === "saved" ? t("pool-picture-saved") : "");
  const sharePicture = async () => {
    const shown = await Promise.all(slips.map((slip) => slip.catch(() => [])));
    const [content, name] = [
      await picture(message, shown.flat()),
      `${message.title} ${member ? pool.book.today : message.paragraphs[0][0]}`.slice(0, 80),
    ];
    if (content) await handOver(content, `${name}.png`);
    else status.textContent = t("pool-picture-too-large");
  };
  const sharePage = async () => handOver(await sharedPage(member), `${message.title} ${pool.book.today}.html`);
  const buttons = row(
    button(t("pool-copy"), copy, "primary"),
    button(t("pool-picture"), sharePicture),
    button(member ? t("pool-share-own-page") : t("pool-share-page"), () => orComplain(sharePage)),
    status,
  );
  return [buttons, text, gallery(slips), slips.length > 0 && hint(t("photo-hidden-hint"))];
}
