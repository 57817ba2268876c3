// The form that says which cards are wanted: of a new deck, more of a printed one, or the same again.

/** @import { ListOrder, ListedDeck, PrintPreview } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { emptyList, listEditor } from "../common/list.js";
import { t } from "../common/words.js";
import { token } from "./api.js";
import { button, hint, labelled, row, select, textBox, tick } from "./controls.js";
import { deckName } from "./decks.js";

const PAPERS = [
  { key: "a4", name: "A4" },
  { key: "letter", name: "Letter" },
];

/** @param {HTMLElement} label */
const boxOf = (label) => /** @type {HTMLInputElement} */ (label.querySelector("input"));

/** @param {{ key: string, about: string }[]} kinds @param {() => void} onChange */
export function cardForm(kinds, onChange) {
  const query = new URLSearchParams(location.search);
  /** The code of a deck to print more of, as it was typed or chosen. */
  let typedDeck = query.get("deck") ?? "";
  const order = {
    kind: "bingo75",
    list: /** @type {ListOrder | null} */ (null),
    deck: typedDeck,
    is_new_deck: query.has("new"),
    is_reprint: false,
    reprint_from: 1,
    earlier_count: "",
    count: "",
    games: "1",
    title: "",
    paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
    per_page: /** @type {number | null} */ (null),
    books: false,
    counters: false,
  };
  const kept = memory.get("list-draft");
  /** The printed deck that the form is about. @type {ListedDeck | null} */
  let record = null;
  /** That deck's list. @type {ListOrder | null} */
  let recordList = null;
  const typed = new Set();
  /** The title and the count, until others are typed: a list's name, or those from before a reload. */
  let [suggested, usualCount] = [kept?.title ?? "", kept?.count ?? ""];
  /** The name of a list that is being opened. */
  let named = "";
  let shownMode = kept?.mode ?? "numbers";

  function remember() {
    const { title, count } = typedDeck ? { title: suggested, count: usualCount } : order;
    memory.set("list-draft", { mode: editor.mode(), list: editor.draft(), title, count });
  }

  /** @param {Partial<typeof order>} changes */
  function set(changes) {
    Object.assign(order, changes);
    show();
    onChange();
  }

  /** @param {"count" | "games" | "title" | "earlier_count"} key @param {string} text */
  function box(key, text) {
    const isNumber = key !== "title";
    const take = (/** @type {string} */ value) => {
      typed.add(key);
      set({ [key]: value, is_reprint: order.is_reprint && key !== "count" });
      remember();
    };
    return labelled(text, textBox(order[key], take, isNumber ? { inputmode: "numeric" } : { maxlength: 80 }));
  }

  const place = { route: "/api/list/file", wordsRoute: "/ui/list/words", token, mode: kept?.mode ?? "numbers" };
  const editor = listEditor(
    { ...emptyList(), ...kept?.list },
    { ...place, modes: ["numbers", "words", "pictures"] },
    () => {
      if (editor.isEmpty() || editor.mode() === "numbers" || shownMode === "numbers")
        [suggested, usualCount] = [named, ""];
      named = "";
      chooseDeck();
      remember();
    },
  );
  const kindBox = select(
    kinds.map(({ key, about }) => ({ key, name: about })),
    order.kind,
    (kind) => chooseDeck({ kind }),
  );
  const kind = labelled(t("home-kind-of-bingo"), kindBox);
  const [count, games] = [box("count", t("home-cards-count")), box("games", t("home-cards-games"))];
  const [title, earlier] = [box("title", t("home-cards-own-title")), box("earlier_count", t("cards-earlier-count"))];
  const counters = tick(t("cards-counters"), false, (counters) => set({ counters }));
  const books = tick(t("host-books"), false, (books) => set({ books }));
  const perPage = [
    { key: "", name: t("home-cards-usual") },
    ...["1", "2", "4", "6"].map((key) => ({ key, name: key })),
  ];
  const deckBox = textBox(typedDeck, (text) => [(typedDeck = text.trim()), chooseDeck()], { spellcheck: "false" });
  const unknown = h("div", { class: "stack" }, hint(t("cards-no-record")), earlier);
  const [recordText, [more, again]] = [
    h("div"),
    [false, true].map((isReprint) =>
      button(isReprint ? t("cards-print-again") : t("cards-print-more"), () =>
        set({ is_reprint: isReprint, reprint_from: 1 }),
      ),
    ),
  ];
  const recordView = h(
    "div",
    { class: "stack on-record" },
    recordText,
    h("div", { class: "tabs" }, more, again),
    button(t("cards-new-deck"), startNewDeck, "quiet"),
  );

  /** After a change to what is on the cards. @param {Partial<typeof order>} changes */
  function chooseDeck(changes = {}) {
    const list = typedDeck && (editor.isEmpty() || typedDeck === query.get("deck")) ? null : editor.order();
    if (record) Object.assign(order, { books: false, counters: false });
    if (record && editor.mode() !== shownMode) typed.delete("title");
    [record, shownMode] = [null, editor.mode()];
    if (!typed.has("title")) order.title = typedDeck ? "" : suggested;
    if (!typed.has("count")) order.count = typedDeck ? "10" : usualCount || (list ? "30" : "50");
    Object.assign(order, { is_reprint: false, reprint_from: 1 });
    set({ ...changes, list, deck: typedDeck, earlier_count: typedDeck && boxOf(earlier).value });
  }

  function startNewDeck() {
    if (!typedDeck) return chooseDeck({ is_new_deck: true });
    const mode = recordList ? (recordList.pictures.length > 0 ? "pictures" : "words") : "numbers";
    memory.set("list-draft", { mode, list: recordList ?? editor.draft() });
    location.assign(`${addressOf("cards")}?new`);
  }

  function show() {
    const isSettled = Boolean(typedDeck && record);
    [editor.element.hidden, kind.hidden] = [isSettled, isSettled || Boolean(order.list)];
    kindBox.disabled = Boolean(typedDeck);
    [recordView.hidden, unknown.hidden] = [!record, !typedDeck || Boolean(record)];
    [games.hidden, books.hidden] = [order.counters, order.counters];
    for (const [key, label] of /** @type {const} */ ([
      ["count", count],
      ["games", games],
      ["title", title],
    ]))
      if (boxOf(label).value !== order[key]) boxOf(label).value = order[key];
    for (const [key, label] of /** @type {const} */ ([
      ["books", books],
      ["counters", counters],
    ]))
      Object.assign(boxOf(label), { checked: order[key], disabled: Boolean(record) });
    more.setAttribute("aria-pressed", String(!order.is_reprint));
    again.setAttribute("aria-pressed", String(order.is_reprint && order.reprint_from === 1));
    const fresh = order.counters ? t("cards-count-alone") : order.books ? t("host-book-count") : t("home-cards-count");
    const further = order.books ? t("host-more-books") : t("host-more-count");
    count.children[0].textContent = record ? further : fresh;
    if (order.is_reprint) boxOf(count).value = "";
  }

  /** The deck stays the same while the rest is changed. One that is on record brings its own settings. @param {PrintPreview} reply */
  function follow({ deck, kind, on_record: known, list }) {
    const isNewlyKnown = known && known.deck !== record?.deck;
    [order.deck, record, recordList] = [deck, known, list];
    if (!order.list && !list) kindBox.value = order.kind = kind;
    if (known)
      setChildren(recordText, [
        h("strong", {}, deckName(known)),
        h("p", {}, t("cards-on-record", { cards: known.cards })),
      ]);
    if (!isNewlyKnown) return show();
    const title = typed.has("title") ? order.title : (known.title ?? "");
    // A list that comes back by itself, as after a reload, asks for no further cards.
    const isReprint = order.is_reprint || (!typedDeck && !typed.has("count"));
    const own = {
      title,
      is_reprint: isReprint,
      games: String(known.games),
      books: known.has_books,
      counters: known.with_counters,
    };
    if (Object.entries(own).some(([key, value]) => Reflect.get(order, key) !== value)) set(own);
    else show();
  }

  return {
    order,
    editor,
    follow,
    begin: chooseDeck,
    /** A list's name is the title of its cards, unless one is typed. Gives the one before. @param {string} name */
    suggestTitle(name) {
      const earlier = suggested;
      suggested = named = name;
      return earlier;
    },
    isTyped: () => typedDeck !== "",
    /** The same cards come next, so that a second press doesn't print others by mistake. @param {number} firstCard */
    markPrinted: (firstCard) => Object.assign(order, { is_reprint: true, reprint_from: firstCard, is_new_deck: false }),
    elements: [
      kind,
      recordView,
      row(count, games),
      counters,
      title,
      row(
        labelled(
          t("home-cards-paper"),
          select(PAPERS, order.paper, (paper) => set({ paper })),
        ),
        labelled(
          t("home-cards-per-page"),
          select(perPage, "", (count) => set({ per_page: Number(count) || null })),
        ),
      ),
      books,
      h(
        "details",
        {},
        h("summary", {}, t("home-cards-reprint")),
        h("div", { class: "stack" }, labelled(t("home-cards-deck"), deckBox), unknown),
      ),
    ],
  };
}
