// Prints bingo cards, with a look at the first one.

/** @import { Layout, Rows } from "../common/types.js" */
import { cardView } from "../common/bingo.js";
import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call, download, games } from "./api.js";
import { button, follower, hint, labelled, panel, refusal, row, select, textBox } from "./controls.js";

/** @typedef {{ deck: string, kind: string, layout: Layout, rows: Rows, count: number, ranges: string[] }} Preview */

export async function cardsPage() {
  const { kinds } = await games();
  const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const order = {
    kind: "bingo75",
    deck: "",
    count: "50",
    games: "1",
    title: "",
    paper,
    per_page: /** @type {number | null} */ (null),
  };
  /** The code of a deck to print more of, as it was typed. */
  let typedDeck = "";
  const [preview, done, note] = [h("div", { class: "stack" }), h("div", { class: "stack", role: "status" }), refusal()];
  const update = follower(preview, () => call("deck", order), show);
  const set = (/** @type {object} */ changes) => [Object.assign(order, changes), setChildren(done, []), update(200)];
  const kind = select(
    kinds.map(({ key, about }) => ({ key, name: about })),
    order.kind,
    (kind) => set({ kind, deck: typedDeck }),
  );

  /** @param {Preview | null} reply @param {string} error */
  function show(reply, error) {
    note.element.textContent = error;
    if (!reply) return;
    // The deck stays the same while the rest is changed.
    [order.deck, kind.value, order.kind] = [reply.deck, reply.kind, reply.kind];
    const card = cardView(reply.layout, reply.rows, (number) => h("span", { class: "square" }, String(number)));
    const ranges =
      reply.ranges.length > 4 ? [...reply.ranges.slice(0, 2), "…", ...reply.ranges.slice(-1)] : reply.ranges;
    setChildren(preview, [
      h("figure", { class: "paper" }, h("figcaption", {}, order.title), card),
      h("p", {}, t("home-cards-summary", { count: reply.count, deck: reply.deck })),
      ...ranges.map(hint),
    ]);
  }

  async function print() {
    order.deck = (await call("deck", order)).deck;
    const name = await download("cards.pdf", order);
    memory.set("printed", order);
    const host = h("a", { href: "/night", class: "button" }, t("home-cards-host"));
    setChildren(done, [
      h("p", { class: "good-news" }, t("home-cards-saved", { name })),
      hint(t("home-cards-keep-code", { deck: order.deck })),
      row(host),
    ]);
  }

  const number = (/** @type {"count" | "games"} */ key) =>
    textBox(order[key], (typed) => set({ [key]: typed }), { inputmode: "numeric" });
  const perPage = [
    { key: "", name: t("home-cards-usual") },
    ...["1", "2", "4", "6"].map((key) => ({ key, name: key })),
  ];
  const deckBox = textBox(
    "",
    (typed) => [(typedDeck = typed), (kind.disabled = typed.trim() !== ""), set({ deck: typed })],
    { spellcheck: "false" },
  );
  const form = panel(
    "",
    labelled(t("home-kind-of-bingo"), kind),
    row(labelled(t("home-cards-count"), number("count")), labelled(t("home-cards-games"), number("games"))),
    labelled(
      t("home-cards-own-title"),
      textBox("", (title) => set({ title }), { maxlength: 80 }),
    ),
    row(
      labelled(
        t("home-cards-paper"),
        select(
          [
            { key: "a4", name: "A4" },
            { key: "letter", name: "Letter" },
          ],
          paper,
          (paper) => set({ paper }),
        ),
      ),
      labelled(
        t("home-cards-per-page"),
        select(perPage, "", (count) => set({ per_page: Number(count) || null })),
      ),
    ),
    h("details", {}, h("summary", {}, t("home-cards-reprint")), labelled(t("home-cards-deck"), deckBox)),
    button(t("home-cards-download"), () => note.attempt(print), "primary large"),
    note.element,
    done,
  );
  update();
  return [h("div", { class: "pair" }, form, panel(t("home-cards-first"), preview))];
}
