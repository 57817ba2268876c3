// Opens a pool's or a night's file that was saved elsewhere.

import { h } from "../common/dom.js";
import { contentOf } from "../common/intake.js";
import { whileBusy } from "../common/press.js";
import { t } from "../common/words.js";
import { button, refusal, row } from "./controls.js";

/**
 * A button. A file that is dropped anywhere on the page is taken too.
 * @param {string} label
 * @param {(file: object) => Promise<unknown>} open
 */
export function fileOpener(label, open) {
  const note = refusal();
  const take = (/** @type {File | undefined} */ file) =>
    file && whileBusy(choose, () => note.attempt(async () => open(await contentOf(file))));
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    hidden: true,
    change: () => Promise.resolve(take(picker.files?.[0])).then(() => (picker.value = "")),
  });
  const choose = button(label, () => picker.click());
  addEventListener("drop", ({ dataTransfer }) => take(dataTransfer?.files[0]));
  return h("div", { class: "stack" }, row(choose), picker, note.element);
}

/** For a bookmark of something that has gone, as when a browser has cleared its storage. @param {string | null} name */
export function goneNotice(name) {
  return name && h("p", { class: "question", role: "alert" }, t("home-gone", { name }));
}
