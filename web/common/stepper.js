// A small number, changed a step at a time. It takes no typing, so digits stay free to mean something else.

import { h } from "./dom.js";

/**
 * @typedef {object} Binding
 * @property {number[]} steps in rising order
 * @property {[string, string]} labels of the buttons that go down and up
 * @property {(value: number) => string} worded
 * @property {() => number} saved
 * @property {(value: number) => Promise<unknown>} save never fails
 */

/** @param {HTMLElement} holder @param {Binding} binding */
export function stepper(holder, { steps, labels, worded, saved, save }) {
  /** The values on their way, so that quick presses add up. @type {number[]} */
  const pending = [];
  const value = () => pending[pending.length - 1] ?? saved();
  const neighbours = () => [steps.filter((step) => step < value()).pop(), steps.find((step) => step > value())];
  const text = h("output");
  const buttons = ["−", "+"].map((sign, way) =>
    h("button", { type: "button", class: "repeats", "aria-label": labels[way], click: () => step(way) }, sign),
  );

  function show() {
    if (text.textContent !== worded(value())) text.textContent = worded(value());
    neighbours().forEach((next, way) => buttons[way].setAttribute("aria-disabled", String(next === undefined)));
  }

  /** @param {number} way */
  async function step(way) {
    const next = neighbours()[way];
    if (next === undefined) return;
    pending.push(next);
    show();
    await save(next);
    pending.shift();
    show();
  }

  holder.classList.add("stepper");
  holder.append(buttons[0], text, buttons[1]);
  return { show };
}
