// A slip's photo on a page: whole, as strips, or from the book that keeps it.

/** @import { SlipPhoto } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { messageOf, send } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { t } from "../common/words.js";
import { token } from "../home/api.js";

/** @param {Blob} jpeg @returns {Promise<HTMLImageElement>} */
async function decoded(jpeg) {
  const image = h("img", { src: URL.createObjectURL(jpeg), alt: "" });
  await image.decode();
  return image;
}

/** The page is drawn afresh at each change, and a photo is decoded once. @type {WeakMap<SlipPhoto, Promise<HTMLImageElement>>} */
const images = new WeakMap();

/** @param {SlipPhoto} photo */
export function imageOf(photo) {
  const jpeg = () =>
    new Blob([Uint8Array.from(atob(photo.whole), (byte) => byte.charCodeAt(0))], { type: "image/jpeg" });
  const image = images.get(photo) ?? decoded(jpeg());
  images.set(photo, image);
  return image;
}

/** The part of the photo that has the lines from `first` to `last`. @param {SlipPhoto} photo @param {number} first */
export function stripView(photo, first, last = first) {
  const strips = photo.strips.slice(first - 1, last).filter(([, , width]) => width > 0);
  if (!strips.length) return null;
  const [left, top] = [0, 1].map((axis) => Math.min(...strips.map((own) => own[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...strips.map((own) => own[axis] + own[axis + 2])));
  const canvas = h("canvas", { class: "strip", width: right - left, height: bottom - top, "aria-hidden": true });
  // However short it is, a row is shown no taller than the balls.
  canvas.style.maxWidth = `${(2.5 * strips.length * canvas.width) / canvas.height}rem`;
  imageOf(photo).then((image) => canvas.getContext("2d")?.drawImage(image, -left, -top));
  return canvas;
}

/** It is small until it is tapped. @param {Promise<HTMLImageElement>} image @param {string} label */
export function thumbnail(image, label) {
  const click = () => box.setAttribute("aria-pressed", String(box.getAttribute("aria-pressed") !== "true"));
  /** @type {HTMLElement} */
  const box = h("button", {
    type: "button",
    class: "thumbnail repeats",
    title: t("photo-enlarge"),
    "aria-label": label,
    "aria-pressed": false,
    click,
  });
  image.then(
    ({ src }) => box.append(h("img", { src, alt: "" })),
    (error) => box.replaceWith(h("p", { class: "refusal" }, messageOf(error))),
  );
  return box;
}

/**
 * @param {{ pool: string | null } | { ticket: string }} holder
 * @param {string} photo its id
 * @param {boolean} is_whole it has its barcode and serial, and so is for its owner's eyes alone
 */
export async function keptImage(holder, photo, is_whole) {
  return decoded((await send("/do/kept-photo", token, { ...holder, photo, is_whole }, { patience: PATIENCE })).content);
}

/** @param {Promise<HTMLImageElement>[]} images */
export function gallery(images) {
  return (
    images.length > 0 &&
    h(
      "div",
      { class: "row gallery" },
      images.map((own) => thumbnail(own, t("photo-kept-label"))),
    )
  );
}
