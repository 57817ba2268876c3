// Builds and updates elements. Text only ever goes in as text.

import { whileBusy } from "./press.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. An attribute that is a function listens for the event of its name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: Event) => unknown)>} attributes
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children.flat()));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter((child) => child));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** An input, a select or a button. @param {string} id */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** The control that an event came from. @param {Event} event */
export function source(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/** Sets text only when it differs, so that a screen reader doesn't repeat it. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} id @param {unknown} isShown */
export function show(id, isShown) {
  byId(id).hidden = !isShown;
}

/** The form's button is busy until the handler is done. @param {string} id @param {() => unknown} handler */
export function onSubmit(id, handler) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(byId(id).querySelector("button:not([type])") ?? byId(id), handler);
  });
}

/** @param {Element} element @param {Child[]} children */
export function setChildren(element, children) {
  element.textContent = "";
  element.append(...present(children));
}

/** @template T @param {T[]} items @returns {T | undefined} */
export function last(items) {
  return items[items.length - 1];
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Rebuilds an element's content only when its data has changed. A control with an id keeps the focus.
 * @param {string} id
 * @param {unknown} data
 * @param {() => Child | Child[]} build
 */
export function fill(id, data, build) {
  const [element, key] = [byId(id), JSON.stringify(data ?? null)];
  if (builtFrom.get(element) === key) return;
  builtFrom.set(element, key);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  setChildren(element, [build()].flat());
  const twin = focused?.id ? document.getElementById(focused.id) : null;
  twin?.focus({ preventScroll: true });
}

/** Browser storage that may be switched off, in which case nothing is remembered. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`drawhall:${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /** Says whether it was kept. @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      localStorage.setItem(`drawhall:${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
