// A judged card, as the host is shown it.

/** @import { Lookup, OtherWinner } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { ballName, holderName, judgedCard, listed } from "../common/bingo.js";
import { h } from "../common/dom.js";
import { t } from "../common/words.js";

/** @param {HostState} state @param {Lookup} card */
export function verdictView({ layout, calls, current }, card) {
  const say = (/** @type {string} */ kind, /** @type {string} */ headline, /** @type {string} */ detail) =>
    h(
      "p",
      { class: `verdict ${kind}` },
      h("strong", {}, headline),
      ` ${t("host-verdict", { holder: holderName(card), detail })}`,
    );
  const label = (card.further ?? card).shape;
  const shape = label === current?.pattern.name ? current.pattern.title : label;
  const why = card.why_not ?? "";
  if (!card.in_game) return say("lost", t("host-not-in-game"), card.win ? t("host-would-have-won", { why }) : why);
  if (card.call === null || card.ball === null) {
    const named = listed(card.missing.map((ball) => ballName(layout, ball)));
    const balls = card.any_will_do ? t("host-any-more", { count: card.missing.length }) : named;
    return say("lost", t("host-no-bingo"), t("host-still-needs", { shape, balls }));
  }
  const [call, ball] = card.further ? [calls.length, calls[calls.length - 1]] : [card.call, card.ball];
  const how = { shape, call, ball: ballName(layout, ball) };
  return card.late
    ? say("late", t("host-late"), t("host-late-how", { ...how, count: calls.length - card.call }))
    : say("won", t("host-won"), t("host-won-how", how));
}

/** The card, and the others that are complete. @param {HostState} state @param {Lookup} card @param {(serial: number) => void} look */
export function evidenceView(state, card, look) {
  const otherView = (/** @type {OtherWinner} */ other) =>
    h(
      "li",
      {},
      h("button", { class: "quiet", click: () => look(other.serial) }, holderName(other)),
      t("host-other-call", { call: other.call }),
      other.late && t("host-other-late"),
      other.accepted && t("host-other-accepted"),
    );
  const others = card.other_count ? t("host-others", { count: card.other_count }) : t("host-no-others");
  const list = h(
    "ul",
    { class: "stages" },
    card.others.slice(0, 8).map(otherView),
    card.other_count > 8 && h("li", {}, "…"),
  );
  return [judgedCard(state, card), h("div", {}, h("p", { class: "hint" }, others), list)];
}
