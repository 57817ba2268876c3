// One card, opened from its link, to daub. The daubs stay in this browser, and nobody else hears of them.

/** @import { Ball, LinkedCardView } from "../common/replies.js" */
import { ballName, cardView } from "../common/bingo.js";
import { byId, h, memory, setChildren, setText, show } from "../common/dom.js";
import { squareFace } from "../common/items.js";
import { guardRepeats } from "../common/press.js";
import { ask, messageOf } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { t, wordPage } from "../common/words.js";

/** The places that are daubed, and those that were until the card was wiped. @typedef {{ daubed: number[], wiped: number[] }} Daubs */

/** @param {LinkedCardView} card */
function showCard({ deck, serial, game, title, layout, rows }) {
  const key = `card:${deck}:${serial}`;
  /** Serves where storage is switched off. @type {Daubs | null} */
  let unstored = null;
  /** Read afresh each time, since another tab may have daubed. @returns {Daubs} */
  const daubs = () => unstored ?? memory.get(key) ?? { daubed: [], wiped: [] };

  function showDaubs() {
    const { daubed, wiped } = daubs();
    for (const square of byId("card").querySelectorAll("button"))
      square.setAttribute("aria-pressed", String(daubed.includes(Number(square.value))));
    setText("wipe", wiped.length > 0 ? t("card-unwipe") : game ? t("card-wipe-only") : t("card-wipe"));
    show("forgetful", unstored);
  }

  /** @param {Daubs} changed */
  function keep(changed) {
    unstored = memory.set(key, changed) ? null : changed;
    showDaubs();
  }

  /** @param {number} place */
  function daub(place) {
    const { daubed } = daubs();
    keep({ daubed: daubed.includes(place) ? daubed.filter((own) => own !== place) : [...daubed, place], wiped: [] });
  }

  const square = (/** @type {Ball} */ ball, /** @type {number} */ place) =>
    h(
      "button",
      { class: "square repeats", value: place, "aria-label": ballName(layout, ball), click: () => daub(place) },
      squareFace(layout, ball),
    );
  const name = t("hall-card", { serial });
  document.title = `${name} · ${title ?? t("hall-bingo")}`;
  setText("title", title ?? t("hall-bingo"));
  setText("number", game ? `${name} · ${t("hall-game", { game })}` : name);
  setText("advice", t("card-advice", { serial }));
  setText("deck", t("card-deck", { deck }));
  show("status", false);
  show("own", true);
  setChildren(byId("card"), [cardView(layout, rows, square)]);
  byId("wipe").addEventListener("click", () => keep({ daubed: daubs().wiped, wiped: daubs().daubed }));
  addEventListener("storage", showDaubs);
  showDaubs();
}

wordPage();
guardRepeats();
// Another card's link, opened in this tab, changes only the hash.
addEventListener("hashchange", () => location.reload());
ask("/do/card", null, { link: location.hash.slice(1) }, { patience: PATIENCE }).then(showCard, (error) => {
  setText("status", messageOf(error));
  byId("status").className = "refusal";
});
