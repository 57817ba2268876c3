// The one way to edit a value: it saves as it is typed, shows what was saved, and keeps a refusal
// beside its box until the box changes.

import { h } from "./dom.js";
import { UNREACHABLE, codeOf, messageOf } from "./request.js";

/** The code of a refusal that was the user's own choice, after which the box goes back. */
export const DECLINED = "declined";

/** Finishes each field that is still being typed in. @type {Set<() => void>} */
const unsent = new Set();
/** Saves each one that couldn't reach the laptop. @type {Set<() => void>} */
const stranded = new Set();

/** Every save that is on its way. @type {Set<Promise<unknown>>} */
const inFlight = new Set();

/** Sends whatever is still being typed, since a tap on a button doesn't always leave the box. */
export function sendEdits() {
  [...unsent].forEach((finish) => finish());
}

/**
 * Settles once every edit has been answered, with the first in some part of the page that wasn't saved. A box that
 * doesn't apply just now is passed over.
 * @param {HTMLElement} part
 */
export async function unsavedEditIn(part) {
  sendEdits();
  while (inFlight.size > 0) await Promise.all(inFlight);
  const unsaved = part.querySelectorAll("[aria-invalid=true]:not(select):not([type=checkbox]), [data-unfinished]");
  const applies = (/** @type {Element} */ box) =>
    !part.contains(box.closest("[hidden]")) || box.closest("[hidden]") === part;
  return /** @type {HTMLElement | undefined} */ ([...unsaved].find(applies));
}

addEventListener("pagehide", sendEdits);

// A long text that was refused is nowhere but in its box.
addEventListener(
  "beforeunload",
  (event) => document.querySelector("textarea[aria-invalid=true]") && event.preventDefault(),
);

export function saveStrandedFields() {
  [...stranded].forEach((save) => save());
}

/** @param {HTMLInputElement} box */
const textOf = (box) => (box.type === "checkbox" ? String(box.checked) : box.value);
const tidy = (/** @type {string} */ text) => text.trim().replace(/\s+/g, " ");

/**
 * @typedef {object} Binding
 * @property {() => (string | number | boolean)[]} saved what each box should show
 * @property {(texts: string[], isFinal: boolean, original: string[] | null) => Promise<unknown>} save not final while
 *   more may be typed; `original` is what was saved before the typing began
 * @property {number} [delay] how long typing must rest; `Infinity` waits until the box is left
 */

/**
 * Ties boxes to one saved value. The refusal goes at the end of their nearest `.field`.
 * @param {HTMLInputElement[]} boxes
 * @param {Binding} binding
 */
export function field(boxes, { saved, save, delay = 300 }) {
  const note = h("span", { class: "refusal", role: "alert" });
  boxes[0].closest(".field")?.append(note);
  const isChoice = boxes[0].matches("select, [type=checkbox]");
  /** Counts changes and saves, so that only the latest one's answer is shown. */
  let version = 0;
  let [isAhead, isSaving, needsFinal] = [false, false, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** What was saved when this spell of typing began. @type {string[] | null} */
  let original = null;

  /** @param {string} refusal @param {string} mark */
  function report(refusal, mark) {
    note.textContent = refusal;
    for (const box of boxes) {
      box.setAttribute("aria-invalid", String(Boolean(refusal)));
      box.dataset.saving = mark;
    }
  }

  function show() {
    if (isAhead) return;
    saved().forEach((value, index) => {
      const box = boxes[index];
      // The server drops the space before a word that is still to come, and a comma among digits.
      const isSame = [tidy(box.value), box.value.replace(/,/g, "")].includes(String(value));
      if (typeof value === "boolean") box.checked = value;
      else if (box.value !== String(value) && !(isSame && box === document.activeElement)) box.value = String(value);
    });
  }

  const saveNow = () => send(!needsFinal);
  const finish = () => send(true);

  /** @param {boolean} isFinal */
  function send(isFinal) {
    const saving = saveAndReport(isFinal);
    inFlight.add(saving);
    return saving.finally(() => inFlight.delete(saving));
  }

  /** @param {boolean} isFinal */
  async function saveAndReport(isFinal) {
    const sent = ++version;
    clearTimeout(timer);
    stranded.delete(saveNow);
    if (isFinal) unsent.delete(finish);
    [isAhead, isSaving, needsFinal] = [true, true, needsFinal && !isFinal];
    const error = await save(boxes.map(textOf), isFinal, original).then(
      () => null,
      (error) => error,
    );
    // The first digits of a value that is then refused were never meant, and mustn't stay saved.
    const isHalfSaved = error && codeOf(error) !== UNREACHABLE && original && String(original) !== String(saved());
    if (isFinal && isHalfSaved && original) await save(original, false, null).catch(() => null);
    if (sent !== version) return;
    if (isFinal) original = null;
    const refusal = error && codeOf(error) !== DECLINED ? messageOf(error) : "";
    if (codeOf(error) === UNREACHABLE) stranded.add(saveNow);
    [isAhead, isSaving] = [Boolean(refusal) && (!isChoice || stranded.has(saveNow)), false];
    report(refusal, error ? "" : "done");
    show();
  }

  function changed() {
    version++;
    original = original ?? saved().map(String);
    [isAhead, isSaving, needsFinal] = [true, false, !isChoice];
    report("", "busy");
    if (isChoice) return send(true);
    clearTimeout(timer);
    if (delay === Infinity) return;
    unsent.add(finish);
    // Once a number's first digits are saved, a rest would leave them standing if the page were closed.
    const isHalfSaved = boxes[0].inputMode === "numeric" && String(original) !== String(saved());
    timer = setTimeout(saveNow, isHalfSaved ? 0 : delay);
  }

  for (const box of boxes) {
    box.addEventListener(isChoice ? "change" : "input", changed);
    box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && needsFinal && send(true));
    // Whoever reaches for the mouse has finished the value before.
    box.addEventListener("pointerdown", () => isAhead || (original = null));
    box.addEventListener("blur", ({ relatedTarget }) => {
      if (needsFinal && !boxes.some((other) => other === relatedTarget)) send(true);
      else show();
    });
  }
  return {
    /** Call this whenever the saved value may have changed. */
    show,
    /** Saves what is in the box, even if it has been tried before. */
    saveAgain: () => isSaving || send(true),
  };
}
