// A message for the group chat, to copy or to save as a picture.

/** @import { GroupMessage } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { save } from "../common/saving.js";
import { language, t } from "../common/words.js";
import { button, row } from "../home/controls.js";

const [WIDTH, MARGIN, LINE] = [1080, 64, 58];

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

/** @param {GroupMessage} message @returns {Promise<Blob | null>} */
function picture({ title, paragraphs }) {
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
  [canvas.width, canvas.height] = [WIDTH, y + MARGIN / 4];
  [band("#fff", 0, canvas.height), ...strokes].forEach((stroke) => stroke());
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {GroupMessage} message */
export function messageView(message) {
  const text = h("p", { class: "message scrolls", tabindex: 0 }, message.text);
  const status = h("span", { class: "good-news", role: "status" });
  const copy = () =>
    navigator.clipboard.writeText(message.text).then(
      () => (status.textContent = t("pool-copied")),
      () => [getSelection()?.selectAllChildren(text), (status.textContent = t("pool-copy-by-hand"))],
    );
  const savePicture = async () => {
    const [content, name] = [await picture(message), `${message.title} ${message.paragraphs[0][0]}`.slice(0, 80)];
    if (content) save(content, `${name}.png`);
    status.textContent = content ? t("pool-picture-saved") : t("pool-picture-too-large");
  };
  return [row(button(t("pool-copy"), copy, "primary"), button(t("pool-picture"), savePicture), status), text];
}
