// What stands on the stage, in front of the tumble.

/** @import { DrawnTicket, RaffleView, TierView } from "../common/replies.js" */
import { showPicture } from "../common/carrier.js";
import { h } from "../common/dom.js";
import { fitted } from "../common/items.js";
import { byTier, readyText, ticketName } from "../common/raffle.js";
import { t } from "../common/words.js";
import { boardView } from "./board.js";

/** In hundredths of the stage's width: under a prize's picture, under its name, and under the board's title. */
const [SOLO_HEIGHT, REVEAL_HEIGHT, BOARD_HEIGHT] = [21, 39, 43];
/** With more prizes that have one winner each, those share their rows of the board. */
const MOST_ALONE = 2;

/** @param {string | null} id @param {string} kind */
export function mediaView(id, kind) {
  if (!id) return null;
  const image = h("img", { class: kind, alt: "", draggable: "false" });
  showPicture(image, `/api/show/files/${id}`);
  return image;
}

/** @param {TierView} tier @param {(string | false | undefined)[]} remarks @param {string} kind */
function prizeView({ title, picture, only }, remarks, kind) {
  const said = [...remarks, only && t("show-only", { part: only })]
    .filter(Boolean)
    .join(kind === "hero" ? "\n" : "\u2003");
  const name = kind !== "banner" ? fitted(title) : h("bdi", { class: title.length > 26 ? "long" : "" }, title);
  const gift = kind !== "banner" && h("img", { class: "picture gift", alt: "", src: "ui/show/gift.svg" });
  return h(
    "div",
    { class: `show-prize ${kind}` },
    mediaView(picture, "picture") ?? gift,
    h("div", {}, h("h2", {}, name), h("p", {}, said)),
  );
}

/** A prize that is waiting to be drawn. @param {RaffleView} raffle @param {TierView} tier @param {number} drawn how many prizes are gone */
export function waitingView(raffle, tier, drawn) {
  const [count, left] = [tier.last - tier.first + 1, tier.last - drawn];
  const size = count > 1 && (left < count ? t("show-left", { left, count }) : t("show-winners", { count }));
  const later = raffle.tiers.filter(({ first }) => first > tier.last).slice(0, 6);
  const coming = later.map(({ title, name, first, last }) =>
    h("span", {}, title, name && last > first && ` ×${last - first + 1}`),
  );
  return [
    prizeView(tier, [size, drawn === 0 && readyText(raffle)], "hero"),
    coming.length > 0 && h("p", { class: "show-strip" }, h("strong", {}, t("show-to-come")), coming),
  ];
}

/** @param {TierView} tier @param {number} count @param {boolean} isEnding */
export function tumbleView(tier, count, isEnding) {
  const ending = count > 1 ? t("show-suspense-many") : t("raffle-suspense");
  return prizeView(tier, [isEnding ? ending : t("show-drawing", { count })], "banner");
}

/** @param {RaffleView} raffle @param {TierView} tier @param {DrawnTicket[]} latest */
export function revealView(raffle, tier, latest) {
  const { draws, prizes } = raffle;
  const absent = draws.filter((draw) => draw.absent && draw.prize === latest[0].prize).pop();
  const remark = absent ? `${ticketName(absent)} ${t("raffle-absent")}` : t("show-congratulations");
  const isSolo = latest.length === 1;
  const isMixed = latest.some(({ prize }) => prize > tier.last);
  const cards = latest.map((draw) => ({ draw, caption: isMixed ? prizes[draw.prize - 1] : "" }));
  const earlier = draws.slice(0, -latest.length).filter((draw) => !draw.absent && draw.number);
  const strip = earlier
    .slice(-8)
    .reverse()
    .map((draw) => h("span", {}, `${prizes[draw.prize - 1]}: `, h("strong", {}, ticketName(draw))));
  return [
    isSolo && h("div", { class: "show-halo" }),
    prizeView(
      isMixed ? { ...tier, title: raffle.title, picture: null, only: null } : tier,
      [remark],
      isSolo ? "solo" : "banner",
    ),
    boardView([{ heading: "", cards }], isSolo ? SOLO_HEIGHT : REVEAL_HEIGHT),
    // Somebody who looked away can still find their ticket.
    strip.length > 0 && h("p", { class: "show-strip earlier" }, strip),
  ];
}

/** The rarest prizes come first, and those for a part of the list last. @param {RaffleView} raffle @param {DrawnTicket[]} draws @param {string} note */
export function winnersView(raffle, draws, note) {
  const tiers = byTier(
    raffle,
    draws.filter((draw) => !draw.absent),
  ).reverse();
  const size = (/** @type {TierView} */ { first, last }) => last - first;
  const areMany = tiers.filter(({ tier }) => tier.first === tier.last).length > MOST_ALONE;
  const isAlone = (/** @type {(typeof tiers)[0]} */ { tier }) => areMany && tier.first === tier.last;
  const alone = tiers
    .filter(isAlone)
    .flatMap(({ tier, draws }) => draws.map((draw) => ({ draw, caption: tier.title })));
  const shared = tiers
    .filter((own) => !isAlone(own))
    .sort((a, b) => Number(Boolean(a.tier.only)) - Number(Boolean(b.tier.only)) || size(a.tier) - size(b.tier));
  const sections = shared.map(({ tier, draws }) => ({
    heading: tier.title,
    cards: draws.map((draw) => ({ draw, caption: "" })),
  }));
  return [
    h("h2", { class: "show-heading" }, t("show-board")),
    boardView([{ heading: "", cards: alone }, ...sections], BOARD_HEIGHT - (note ? 3 : 0)),
    note && h("p", { class: "show-strip" }, note),
  ];
}

/** @param {string} title */
export function welcomeView(title) {
  return h("h2", { class: "show-welcome" }, fitted(title));
}
