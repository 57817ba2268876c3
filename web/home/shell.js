// What stands around every job: the header with its links, the title, and the switch of language.

/** @import { Child } from "../common/dom.js" */
import { addressOf } from "../common/carrier.js";
import { h } from "../common/dom.js";
import { guardRepeats } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t, wordPage } from "../common/words.js";

/** The job that the address names, or "" on the first page. */
export const openJob = location.pathname.replace(/.*\/|\.html$/g, "").replace(/^index$/, "");

const LINKS = [
  ["check", t("home-nav-check")],
  ["pool", t("home-nav-pool")],
  ["cards", t("home-nav-cards")],
  ["night", t("home-nav-night")],
  ["odds", t("home-nav-odds")],
  ["play", t("home-nav-play")],
];

/** @param {string} title @param {() => Promise<Child[]>} build gives what goes under the title */
export async function shell(title, build) {
  const link = (/** @type {string[]} */ [job, name]) =>
    h("a", { href: addressOf(job), "aria-current": job === openJob ? "page" : "false" }, name);
  const brand = h(
    "a",
    { href: addressOf(""), class: "brand" },
    h("img", { src: "ui/common/icon.svg", alt: "" }),
    "drawhall",
  );
  const main = h("main", {}, h("h1", { class: "striped" }, title));
  const nav = h("nav", { "aria-label": t("home-nav-jobs") }, LINKS.map(link));
  document.body.append(h("header", {}, brand, nav, h("div", { id: "language" })), main);
  document.title = openJob === "" ? "drawhall" : `${title} · drawhall`;
  wordPage();
  guardRepeats();
  // A file that misses its box mustn't take the page's place.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
  const content = await build().catch((error) => [h("p", { class: "panel refusal", role: "alert" }, messageOf(error))]);
  main.append(h("div", { class: "stack job" }, content));
}
