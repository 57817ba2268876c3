// Prints bingo cards, with a look at the first one.

/** @import { ListOrder, PrintPreview } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { emptyList, listEditor, plainCard } from "../common/list.js";
import { t } from "../common/words.js";
import { call, download, games, token } from "./api.js";
import { follower } from "../common/follower.js";
import { button, hint, labelled, panel, refusal, row, select, textBox, tick } from "./controls.js";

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
    list: /** @type {ListOrder | null} */ (null),
    books: false,
    printed: /** @type {string[]} */ (memory.get("list-decks") ?? []),
    per_page: /** @type {number | null} */ (null),
  };
  /** The code of a deck to print more of, as it was typed. */
  let typedDeck = "";
  let isCountTyped = false;
  /** The deck of a list that was downloaded on this visit. */
  let justPrinted = "";
  const [preview, done, note] = [h("div", { class: "stack" }), h("div", { class: "stack", role: "status" }), refusal()];
  const update = follower(preview, async () => (editor.isEmpty() ? null : call("/do/deck", order)), show);
  const set = (/** @type {object} */ changes) => [Object.assign(order, changes), setChildren(done, []), update(200)];
  const kind = select(
    kinds.map(({ key, about }) => ({ key, name: about })),
    order.kind,
    (kind) => set({ kind, deck: typedDeck }),
  );

  const kindChoice = labelled(t("home-kind-of-bingo"), kind);
  const kept = memory.get("list-draft");
  const place = { route: "/api/list/file", wordsRoute: "/ui/list/words", token, mode: kept?.mode ?? "numbers" };
  const editor = listEditor(
    { ...emptyList(), ...kept?.list },
    { ...place, modes: ["numbers", "words", "pictures"] },
    listChanged,
  );
  const host = button(t("home-cards-host-list"), () => note.attempt(hostUnprinted), "large");

  function listChanged() {
    const list = editor.order();
    memory.set("list-draft", { mode: editor.mode(), list: editor.draft() });
    [kindChoice.hidden, host.hidden] = [Boolean(list), !list];
    if (!isCountTyped) order.count = count.value = list ? "30" : "50";
    set({ list, deck: typedDeck });
  }

  async function isListWhole() {
    if (await editor.isWhole()) return true;
    setChildren(done, [h("p", { class: "refusal" }, t("list-left-out"))]);
    return false;
  }

  async function hostUnprinted() {
    if (!(await isListWhole())) return;
    order.deck = (await call("/do/deck", order)).deck;
    const isPrinted = order.printed.includes(order.deck) || typedDeck.trim() !== "";
    if (!isPrinted && justPrinted && !confirm(t("home-cards-changed", { deck: justPrinted }))) return;
    memory.set("printed", { ...order, is_unprinted: !isPrinted });
    location.assign(addressOf("night"));
  }

  /** @param {PrintPreview | null} reply @param {string} error */
  function show(reply, error) {
    note.element.textContent = order.list ? "" : error;
    const advice = h("p", { class: error ? "refusal" : "hint", role: "status" }, error || t("list-preview-waits"));
    if (!reply) return void (order.list && setChildren(preview, [advice]));
    // The deck stays the same while the rest is changed.
    order.deck = reply.deck;
    if (!order.list) kind.value = order.kind = reply.kind;
    const card = plainCard(reply);
    const ranges =
      reply.ranges.length > 4 ? [...reply.ranges.slice(0, 2), "…", ...reply.ranges.slice(-1)] : reply.ranges;
    setChildren(preview, [
      reply.outlook && h("p", { class: "outlook" }, reply.outlook),
      h("figure", { class: "paper" }, h("figcaption", {}, order.title), card),
      h("p", {}, t("home-cards-summary", { count: reply.count, deck: reply.deck })),
      ...[...ranges, ...(reply.notes ?? [])].map(hint),
    ]);
  }

  async function print() {
    if (!(await isListWhole())) return;
    order.deck = (await call("/do/deck", order)).deck;
    const { name, lacksChinese } = await download("/do/cards.pdf", order);
    if (order.list) memory.set("list-decks", (order.printed = [...order.printed.slice(-50), order.deck]));
    if (order.list) justPrinted = order.deck;
    memory.set("printed", order);
    const link = h("a", { href: addressOf("night"), class: "button" }, t("home-cards-host"));
    setChildren(done, [
      h("p", { class: "good-news" }, t("home-cards-saved", { name })),
      lacksChinese && hint(t("labels-in-english")),
      hint(t("home-cards-keep-code", { deck: order.deck })),
      order.list && hint(t("home-cards-keep-list")),
      !order.list && row(link),
    ]);
  }

  const number = (/** @type {"count" | "games"} */ key) =>
    textBox(order[key], (typed) => set({ [key]: typed }), { inputmode: "numeric" });
  const count = number("count");
  count.addEventListener("input", () => (isCountTyped = true));
  const countChoice = labelled(t("home-cards-count"), count);
  const books = tick(t("host-books"), false, (books) => {
    countChoice.firstChild?.replaceWith(h("span", {}, books ? t("host-book-count") : t("home-cards-count")));
    set({ books });
  });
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
    editor.element,
    kindChoice,
    row(countChoice, labelled(t("home-cards-games"), number("games"))),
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
    books,
    h("details", {}, h("summary", {}, t("home-cards-reprint")), labelled(t("home-cards-deck"), deckBox)),
    row(
      button(t("home-cards-download"), () => note.attempt(print), "primary large"),
      host,
    ),
    note.element,
    done,
  );
  listChanged();
  return [h("div", { class: "pair" }, form, panel(t("home-cards-first"), preview))];
}
