// A judged card, as the host is shown it.

/** @import { HostState, Lookup, OtherWinner } from "../common/types.js" */
import { ballName, holderName, judgedCard } from "../common/bingo.js";
import { counted, h } from "../common/dom.js";

/** @param {HostState} state @param {Lookup} card */
export function verdictView({ layout, calls, current }, card) {
  const say = (/** @type {string} */ kind, /** @type {string} */ headline, /** @type {string} */ detail) =>
    h("p", { class: `verdict ${kind}` }, h("strong", {}, headline), ` ${holderName(card)}: ${detail}`);
  const shape = card.shape === current?.pattern.name ? current.pattern.title : card.shape;
  if (!card.in_game) return say("lost", "Not in this game", `${card.why_not}${card.win ? " It would have won." : ""}`);
  if (!card.win) {
    const missing = card.missing.map((ball) => ballName(layout, ball)).join(", ");
    return say("lost", "No bingo yet", `${shape} still needs ${missing}.`);
  }
  const how = `${shape}, on call ${card.call} (${ballName(layout, card.ball)})`;
  return card.late
    ? say("late", "Bingo, but late", `${how}, ${counted(calls.length - card.call, "call")} ago.`)
    : say("won", "Bingo!", `${how}.`);
}

/** The card, and the others that are complete. @param {HostState} state @param {Lookup} card @param {(serial: number) => void} look */
export function evidenceView(state, card, look) {
  const otherView = (/** @type {OtherWinner} */ other) =>
    h(
      "li",
      {},
      h("button", { class: "quiet", click: () => look(other.serial) }, holderName(other)),
      `call ${other.call}${other.late ? ", late" : ""}${other.accepted ? ", accepted" : ""}`,
    );
  const others = card.other_count
    ? `${counted(card.other_count, "other card")} complete, claimed or not:`
    : "No other card is complete.";
  const list = h("ul", { class: "stages" }, card.others.slice(0, 8).map(otherView));
  return [judgedCard(state, card), h("div", {}, h("p", { class: "hint" }, others), list)];
}
