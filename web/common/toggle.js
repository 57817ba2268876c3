// A button that is on or off, as this browser last left it.

import { byId, memory } from "./dom.js";

/**
 * While it is on, the page's root has its id as a class.
 * @param {string} id
 * @param {string} screen each kind of screen remembers its own
 * @param {() => void} [onChange]
 * @param {boolean} [isUsual] whether it is on until it is first pressed
 * @returns {() => boolean} says whether it is on
 */
export function toggle(id, screen, onChange, isUsual = false) {
  const key = `${screen}:${id}`;
  let isOn = Boolean(memory.get(key) ?? isUsual);
  function show() {
    byId(id).setAttribute("aria-pressed", String(isOn));
    document.documentElement.classList.toggle(id, isOn);
  }
  byId(id).addEventListener("click", () => {
    memory.set(key, (isOn = !isOn));
    show();
    onChange?.();
  });
  show();
  return () => isOn;
}
