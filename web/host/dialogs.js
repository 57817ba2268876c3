// The dialog that asks before something is lost, or tells something that must be read.

import { byId, setText, show } from "../common/dom.js";
import { t } from "../common/words.js";

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** With no `yes`, there is nothing to decide. @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, yes) {
  const box = dialog("question");
  // One answer must never settle two questions.
  if (box.open) return Promise.resolve(false);
  setText("question-text", question);
  setText("question-no", yes ? t("host-cancel") : t("host-close"));
  setText("question-yes", yes);
  show("question-yes", yes);
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true }),
  );
}

/** A box that gets the focus back after a click in the dialog has no caret, and would ignore typing. */
function restoreCaret() {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement) || box.type !== "text") return;
  box.setSelectionRange(0, 0);
  box.setSelectionRange(box.value.length, box.value.length);
}

/** The dialog's own event comes later, and a quick digit would be lost before it. @param {string} given */
function answer(given) {
  dialog("question").close(given);
  restoreCaret();
}

dialog("question").addEventListener("close", restoreCaret);
byId("question-yes").addEventListener("click", () => answer("yes"));
byId("question-no").addEventListener("click", () => answer(""));
