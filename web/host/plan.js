// The Plan tab: the title, the kind of bingo and the paper cards.

/** @import { DeckView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { byId, control, fill, h, last, onSubmit, setText, show } from "../common/dom.js";
import { field } from "../common/field.js";
import { plainCard } from "../common/list.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { t } from "../common/words.js";
import { NUMBER_DELAY, act, attempt, download, reporting, savedBy, setting } from "./actions.js";
import { editList } from "./list.js";
import { renderPatter } from "./patter.js";
import { setGallery } from "./picker.js";
import { cardsIn, renderProgramme, sizeOf } from "./programme.js";
import { session, token } from "./session.js";

const title = setting(control("title"), "title");
const kind = savedBy(
  [control("variant")],
  () => [session.state.host.game],
  "/api/settings",
  ([game]) => ({ game }),
);
const count = savedBy(
  [control("paper-count")],
  () => {
    const { programme, games, settings } = session.state.host;
    const [size, ...others] = programme.length > 0 ? programme.map(sizeOf) : [sizeOf(last(games))];
    return [others.every((other) => other === size) ? Math.ceil(size / (settings.book_size || 1)) : ""];
  },
  "/ui/paper/count",
  ([count], isFinal) => ({ count, is_final: isFinal, in_books: true }),
  NUMBER_DELAY,
);
const books = savedBy(
  [control("books"), control("per-page")],
  () => {
    const [{ settings, paper }, chosen] = [session.state.host, control("per-page").value];
    const isUsual = !chosen && settings.book_size === paper.usual_book_size;
    return [settings.book_size > 0, settings.book_size && !isUsual ? settings.book_size : chosen];
  },
  "/api/settings",
  ([isOn, size]) => ({ book_size: isOn === "true" ? size || session.state.host.paper.usual_book_size : 0 }),
);
// Half a code is a wrong one, so this box waits until it is left.
const code = field([control("deck")], {
  saved: () => [""],
  save: async ([deck]) => deck.trim() && attempt("/api/settings", { deck }),
  delay: Infinity,
});
let shownDeck = "";
/** @type {string | null} */
let traditional = null;

/** @param {string} code */
async function loadDeck(code) {
  /** @type {DeckView} */
  const deck = await ask("/ui/deck", token);
  if (shownDeck !== code) return;
  setGallery(deck);
  const own = deck.list && h("option", { value: session.state.host.game }, t("host-own-list"));
  fill("variant", [deck.kinds, code], () => [
    own,
    ...deck.kinds.map(({ name, label }) => h("option", { value: name }, label)),
  ]);
  kind.show();
  renderPatter(session.state, (traditional = deck.nicknames));
  fill("first-card", [code, deck.layout.captions], () => plainCard(deck));
  setText("first-card-note", t("host-first-card", { deck: code }));
}

/** @param {HostState["host"]["paper"]} paper */
function countHint({ printed, awaits_count: awaitsCount }) {
  if (awaitsCount) return t("host-count-awaited");
  if (printed.length > 0) return t("host-count-sold");
  return t("host-count-hint");
}

/** @param {HostState} state */
export function renderPlan(state) {
  const { deck, paper } = state.host;
  setText("count-label", state.host.settings.book_size ? t("host-book-count") : t("host-paper-count"));
  [title, kind, count, books].forEach((each) => each.show());
  if (deck !== shownDeck)
    reporting("deck", loadDeck((shownDeck = deck))).then((isLoaded) => isLoaded || (shownDeck = ""));
  setText("count-hint", state.host.settings.book_size && !paper.awaits_count ? t("host-books-hint") : countHint(paper));
  show("printed", paper.printed.length > 0);
  fill("printed-list", paper.printed, () => paper.printed.map(({ words }) => h("li", {}, words)));
  fill("paper-warnings", paper.warnings, () => paper.warnings.map((words) => h("p", { class: "warning" }, words)));
  setText("edit-list", state.host.items ? t("host-edit-list") : t("host-make-list"));
  renderPatter(state, traditional);
  renderProgramme(state);
}

function downloadCards() {
  const perPage = control("per-page").value;
  return download(`/api/cards.pdf?paper=${control("paper-size").value}${perPage && `&per_page=${perPage}`}`);
}

// A night of numbers has a hall's worth of cards, and a list starts with a class's.
const listCards = ({ host } = session.state) => (host.items && host.programme[0] ? cardsIn(host.programme[0]) : 30);
byId("edit-list").addEventListener(
  "click",
  press(() => reporting("list", editList(listCards()))),
);
byId("list-dialog").addEventListener("close", () => reporting("deck", loadDeck(shownDeck)));
onSubmit("deck-form", code.saveAgain);
byId("download-cards").addEventListener("click", press(downloadCards));
byId("forget-paper").addEventListener(
  "click",
  press(() => act("/ui/paper/forget")),
);
if (/-(US|CA|MX)$/.test(navigator.language)) control("paper-size").value = "letter";
