// One press starts a night with no plan, whose first game is waiting for its first ball.

import { h } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { hint, refusal } from "./controls.js";
import { enter, todaysName } from "./entering.js";

export function justCall() {
  const note = refusal();
  const start = (/** @type {number} */ balls) => {
    const night = { name: todaysName(), kind: `bingo${balls}`, is_just_calling: true };
    const click = press(() => note.attempt(() => enter("/do/nights/new", night, "play")));
    return h("button", { class: "primary large", click }, t("home-call-balls", { balls }));
  };
  return h(
    "section",
    { class: "panel just-call" },
    h("div", {}, h("h2", {}, t("home-call-title")), hint(t("home-call-hint"))),
    h("div", { class: "row" }, start(75), start(90)),
    note.element,
  );
}
