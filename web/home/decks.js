// The decks that have been printed: to host, to print more of, or to remove.

/** @import { DeckList, ListedDeck } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "./api.js";
import { button, hint, paged, panel, refusal, row } from "./controls.js";

/** @param {ListedDeck} deck */
export function deckName({ title, about, deck }) {
  return `${title ?? about} · ${deck}`;
}

/** @param {string} job @param {string} deck */
export const addressFor = (job, deck) => `${addressOf(job)}?${new URLSearchParams({ deck })}`;

/** @param {DeckList} first */
export function deckShelf(first) {
  const [list, removed, note] = [h("div"), h("div", { role: "status" }), refusal()];
  const element = panel(t("decks-title"), removed, note.element, list);
  element.id = "decks";
  const count = first.decks.length;

  /** @param {ListedDeck} listed */
  async function remove(listed) {
    const { deck } = listed;
    show(await call("/do/decks/remove", { deck }));
    const undo = async () => show(await call("/do/decks/bring-back", { deck }));
    const said = h("p", {}, t("decks-removed", { deck: deckName(listed) }));
    setChildren(removed, [
      row(
        said,
        button(t("host-undo"), () => note.attempt(undo)),
      ),
    ]);
    element.hidden = false;
  }

  /** @param {ListedDeck} listed */
  function deckView(listed) {
    const { deck, title, about, cards, with_counters: hasCounters } = listed;
    const details = [title && about, cards, hasCounters && t("decks-every-game")].filter(Boolean).join(" · ");
    const link = (/** @type {string} */ job, /** @type {string} */ text) =>
      h("a", { href: addressFor(job, deck), class: "button", "aria-label": t("decks-action", { text, deck }) }, text);
    const removal = button(t("host-remove"), () => note.attempt(() => remove(listed)), "quiet");
    removal.setAttribute("aria-label", t("decks-action", { text: t("host-remove"), deck }));
    return h(
      "li",
      {},
      h("span", { class: "what" }, h("strong", {}, deckName(listed)), hint(details)),
      row(link("night", t("decks-host")), link("cards", t("cards-print-more")), removal),
    );
  }

  /** @param {DeckList} shelf */
  function show({ decks, faults }) {
    const troubles = faults.map((fault) => h("p", { class: "refusal" }, fault));
    setChildren(removed, []);
    setChildren(list, [...troubles, ...paged(decks, deckView, "decks", 5)]);
    element.hidden = decks.length + faults.length === 0;
  }

  show(first);
  const link = count > 0 && h("a", { href: "#decks" }, t("decks-link", { count }));
  return { element, link, refresh: () => note.attempt(async () => show(await call("/do/decks"))) };
}
