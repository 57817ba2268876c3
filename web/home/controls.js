// The panels, boxes and buttons that every job's page is made of.

/** @import { Child } from "../common/dom.js" */
/** @import { Named } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { press } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";

/** @param {string} title @param {(Child | Child[])[]} children */
export function panel(title, ...children) {
  return h("section", { class: "panel" }, title && h("h2", {}, title), ...children);
}

/** @param {(Child | Child[])[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  return h("label", {}, h("span", {}, text), control);
}

/** It is busy until its work is done. @param {string} text @param {() => unknown} work */
export function button(text, work, classes = "") {
  return h("button", { type: "button", class: classes, click: press(work) }, text);
}

/** @param {Named[]} options @param {string} value @param {(value: string) => unknown} onChange */
export function select(options, value, onChange) {
  /** @type {HTMLSelectElement} */
  const box = h(
    "select",
    { change: () => onChange(box.value) },
    options.map(({ key, name }) => h("option", { value: key }, name)),
  );
  if (options.some(({ key }) => key === value)) box.value = value;
  return box;
}

/** @param {string} value @param {(value: string) => unknown} onInput @param {Record<string, string | number>} more */
export function textBox(value, onInput, more = {}) {
  /** @type {HTMLInputElement} */
  const box = h("input", { value, autocomplete: "off", input: () => onInput(box.value), ...more });
  return box;
}

/** @param {string} text @param {boolean} checked @param {(checked: boolean) => unknown} onChange */
export function tick(text, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, change: () => onChange(box.checked) });
  return h("label", { class: "tick" }, box, text);
}

/** A place for the refusal of whatever is tried through it, which stays until the next try. */
export function refusal() {
  const element = h("p", { class: "refusal", role: "alert" });
  return {
    element,
    /** @param {() => unknown} work */
    async attempt(work) {
      element.textContent = "";
      try {
        await work();
      } catch (error) {
        element.textContent = messageOf(error);
      }
    },
  };
}

/** A long list, of which more is built only when asked for. @template T @param {T[]} items @param {(item: T) => HTMLElement} view */
export function paged(items, view, classes = "", size = 50) {
  const [list, more] = [h("ul", { class: `rows ${classes}` }), h("div")];
  function extend(count = size) {
    list.append(...items.slice(list.children.length, list.children.length + count).map(view));
    const left = items.length - list.children.length;
    const next = more.querySelector("button") ?? button("", () => extend(10 * size), "quiet repeats");
    next.textContent = t("home-show-more", { count: left });
    if (!left || !next.isConnected) setChildren(more, [left > 0 && next]);
  }
  extend();
  return [list, more];
}

/**
 * The same for a list that the server gives a page at a time.
 * @template T
 * @param {{ items: T[], count: number }} first
 * @param {(skip: number) => Promise<{ items: T[], count: number }>} next
 * @param {(item: T) => HTMLElement} view
 */
export function fetched(first, next, view) {
  const [list, note] = [h("ul", { class: "rows" }), refusal()];
  const more = button("", () => note.attempt(async () => add(await next(list.children.length))), "quiet");
  function add(/** @type {typeof first} */ { items, count }) {
    list.append(...items.map(view));
    more.textContent = t("home-show-more", { count: count - list.children.length });
    more.hidden = count <= list.children.length;
  }
  add(first);
  return [list, row(more, note.element)];
}

/** Buttons of which one is chosen. @param {string[]} names @param {number} first @param {(index: number) => void} show */
export function tabs(names, first, show) {
  /** @type {HTMLElement[]} */
  const buttons = names.map((name, index) => button(name, () => choose(index)));
  function choose(/** @type {number} */ chosen) {
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(index === chosen)));
    show(chosen);
  }
  choose(first);
  return h("div", { class: "tabs" }, buttons);
}

/** @param {string[]} head @param {Child[][]} rows */
export function table(head, rows) {
  const cells = (/** @type {Child[]} */ texts) =>
    h(
      "tr",
      {},
      texts.map((text) => h("td", {}, text)),
    );
  const heading = h(
    "tr",
    {},
    head.map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "div",
    { class: "scrolls", tabindex: 0 },
    h("table", {}, h("thead", {}, heading), h("tbody", {}, rows.map(cells))),
  );
}
