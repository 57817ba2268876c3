// One press starts a night with no plan: bingo that waits for its first ball, or a raffle that waits for its list.

import { h } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { hint, refusal } from "./controls.js";
import { enter, todaysName } from "./entering.js";

/** @param {string} title @param {string} about @param {[string, object][]} nights each with its button's label @param {string} tab */
function starter(title, about, nights, tab) {
  const note = refusal();
  const start = (/** @type {[string, object]} */ [label, night]) => {
    const click = press(() =>
      note.attempt(() => enter("/do/nights/new", { name: todaysName(), is_unnamed: true, ...night }, tab)),
    );
    return h("button", { class: "primary large", click }, label);
  };
  return h(
    "section",
    { class: "panel starter" },
    h("div", {}, h("h2", {}, title), hint(about)),
    h("div", { class: "row" }, nights.map(start)),
    note.element,
  );
}

export function quickStart() {
  /** @type {(balls: number) => [string, object]} */
  const bingo = (balls) => [t("home-call-balls", { balls }), { kind: `bingo${balls}`, is_just_calling: true }];
  /** @type {[string, object][]} */
  const raffles = [
    [t("home-raffle-names"), { raffle: "names" }],
    [t("home-raffle-tickets"), { raffle: "tickets" }],
  ];
  return h(
    "div",
    { class: "pair quick-start" },
    starter(t("home-call-title"), t("home-call-hint"), [bingo(75), bingo(90)], "play"),
    starter(t("home-raffle-title"), t("home-raffle-hint"), raffles, ""),
  );
}
