// The first page: a tile for each job.

import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { games } from "./api.js";
import { hint } from "./controls.js";

/** A small picture, which the style sheet draws on so many pieces. @param {string} kind @param {string[]} pieces */
function picture(kind, pieces) {
  return h(
    "span",
    { class: `picture ${kind}`, "aria-hidden": true },
    pieces.map((text) => h("i", {}, text)),
  );
}

export async function startPage() {
  const { folder, faults } = await games();
  const blanks = (/** @type {number} */ count) => Array(count).fill("");
  /** @type {[string, string, string, HTMLElement][]} */
  const tiles = [
    ["/check", t("home-check-title"), t("home-start-check"), picture("of-balls", ["7", "23", "8"])],
    ["/pool", t("home-start-pool-title"), t("home-start-pool"), picture("of-book", blanks(3))],
    ["/cards", t("home-cards-title"), t("home-start-cards"), picture("of-card", blanks(16))],
    ["/night", t("home-night-title"), t("home-start-night"), picture("of-call", ["42"])],
    ["/odds", t("home-odds-title"), t("home-start-odds"), picture("of-bars", blanks(5))],
    ["/play", t("home-play-title"), t("home-start-play"), picture("of-slip", ["3", "4", "5", "9", "10", "11"])],
  ];
  const tile = (/** @type {(typeof tiles)[0]} */ [href, title, about, art]) =>
    h("a", { href, class: "tile" }, art, h("span", {}, h("strong", {}, title), about));
  return [
    h("div", { class: "tiles" }, tiles.map(tile)),
    ...faults.map((fault) => h("p", { class: "refusal" }, fault)),
    hint(t("home-start-promise")),
    hint(t("home-start-folder", { folder })),
  ];
}
