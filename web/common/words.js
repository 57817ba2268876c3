// The pages' wording, in the browser's language unless the switch says otherwise.

/** @import { Part } from "./dictionary.js" */
import dictionary from "./dictionary.js";
import { h, memory } from "./dom.js";

// The home page passes its language on to a hall, which has storage of its own.
const passed = new URLSearchParams(location.hash.slice(1)).get("language");
if (passed) memory.set("language", passed);
const wanted = memory.get("language") ?? navigator.languages.find((each) => /^(en|zh)/i.test(each)) ?? "en";
export const language = /^zh/i.test(wanted) ? "zh" : "en";

/** @typedef {Record<string, string | number>} Values */

/** @param {Part[]} parts @param {Values} values @returns {string} */
function worded(parts, values) {
  const word = (/** @type {Part} */ part) => {
    if (typeof part === "string") return part;
    const value = values[part.name];
    if (part.cases) return worded(part.cases[value] ?? part.cases["*"], values);
    return part.name === "count" ? value.toLocaleString("en") : String(value);
  };
  return parts.map(word).join("");
}

/**
 * A message of locales/pages. A test reads every use, so its id must be written out. Only a value
 * called `count` has its thousands grouped.
 * @param {string} id
 * @param {Values} [values]
 */
export function t(id, values = {}) {
  return worded(dictionary[language][id], values);
}

/** Chinese readers know a currency by its name, and others by its code. @param {string} code */
export function currencyName(code) {
  const style = new Intl.NumberFormat("zh-Hans", { style: "currency", currency: code, currencyDisplay: "name" });
  return (language === "zh" && style.formatToParts(1).find(({ type }) => type === "currency")?.value) || code;
}

/** Words the page's own elements, and puts the switch into the one with the id `language`. */
export function wordPage() {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-t]")) element.prepend(t(element.getAttribute("data-t") ?? ""));
  for (const name of ["aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[data-t-${name}]`))
      element.setAttribute(name, t(element.getAttribute(`data-t-${name}`) ?? ""));
  }
  const other = language === "zh" ? "en" : "zh";
  const click = () => memory.set("language", other) && location.reload();
  const name = other === "zh" ? "中文" : "English";
  document.getElementById("language")?.append(h("button", { class: "language", lang: other, click }, name));
}
