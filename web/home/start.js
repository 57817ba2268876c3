// The first page: a tile for each job.

/** @import { ListedNight } from "../common/replies.js" */
import { addressOf, isProgram } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { ticketNews } from "../tickets/news.js";
import { call, games } from "./api.js";
import { button, hint, refusal, row } from "./controls.js";
import { enter } from "./entering.js";
import { quickStart } from "./quick-start.js";

/** More than one, since a night that was started by mistake mustn't hide the real one. */
const MOST_RECENT = 3;

/** A small picture, which the style sheet draws on so many pieces. @param {string} kind @param {string[]} pieces */
function picture(kind, pieces) {
  return h(
    "span",
    { class: `picture ${kind}`, "aria-hidden": true },
    pieces.map((text) => h("i", {}, text)),
  );
}

/** The way back into tonight's bingo, after a closed window or a restart. @param {ListedNight[]} nights */
function carryOn(nights) {
  const opening = refusal();
  const current = nights.filter((night, index) => night.is_running || (index < MOST_RECENT && night.is_recent));
  const offer = (/** @type {ListedNight} */ { name }) =>
    button(
      t("home-start-carry-on", { name }),
      () => opening.attempt(() => enter("/do/nights/open", { name })),
      "primary",
    );
  return current.length > 0 && row(...current.map(offer), opening.element);
}

/** @param {string} version */
function footer(version) {
  const stopping = refusal();
  const stop = async () => {
    /** @type {ListedNight[]} */
    const nights = await call("/do/nights");
    const running = nights.filter((night) => night.is_running).map((night) => night.name);
    if (running.length > 0 && !confirm(t("home-stop-question", { names: running.join(", ") }))) return;
    await call("/do/stop");
    const farewell = [
      h("h1", {}, t("home-stopped-title")),
      h("p", { class: "job", role: "status" }, t("home-stopped-next")),
    ];
    setChildren(document.body, [h("main", {}, farewell)]);
  };
  return row(
    button(t("home-stop"), () => stopping.attempt(stop)),
    hint(`drawhall ${version}`),
    stopping.element,
  );
}

export async function startPage() {
  const [{ folder, faults, version, lotteries }, nights] = await Promise.all([games(), call("/do/nights")]);
  // The Back button brings this page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const blanks = (/** @type {number} */ count) => Array(count).fill("");
  /** @type {[string, string, string, HTMLElement][]} */
  const tiles = [
    ["check", t("home-check-title"), t("home-start-check"), picture("of-balls", ["7", "23", "8"])],
    ["pool", t("home-start-pool-title"), t("home-start-pool"), picture("of-book", blanks(3))],
    ["cards", t("home-cards-title"), t("home-start-cards"), picture("of-card", blanks(16))],
    ["night", t("home-night-title"), t("home-start-night"), picture("of-call", ["42"])],
    ["odds", t("home-odds-title"), t("home-start-odds"), picture("of-bars", blanks(5))],
    ["play", t("home-play-title"), t("home-start-play"), picture("of-slip", ["3", "4", "5", "9", "10", "11"])],
  ];
  const tile = (/** @type {(typeof tiles)[0]} */ [job, title, about, art]) =>
    h("a", { href: addressOf(job), class: "tile" }, art, h("span", {}, h("strong", {}, title), about));
  return [
    carryOn(nights),
    await ticketNews(lotteries),
    quickStart(),
    h("div", { class: "tiles" }, tiles.map(tile)),
    ...faults.map((fault) => h("p", { class: "refusal" }, fault)),
    hint(t("home-start-promise")),
    hint(isProgram ? t("home-start-folder", { folder }) : t("home-start-on-device")),
    isProgram ? footer(version) : hint(`drawhall ${version}`),
  ];
}
