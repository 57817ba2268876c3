// The Plan tab: the title, the kind of bingo and the paper cards.

/** @import { Deck, HostState } from "../common/types.js" */
import { ask } from "../common/api.js";
import { cardView } from "../common/bingo.js";
import { byId, control, fill, h, memory, onSubmit, setText } from "../common/dom.js";
import { confirmed, setValue, setting } from "./controls.js";
import { setGallery } from "./picker.js";
import { isWaiting, paperCount, renderProgramme, setPaperCount } from "./programme.js";
import { act, download, inTurn, reporting, session, token } from "./session.js";

const showTitle = setting("title", "title");
let shownDeck = "";
/** What a change of kind does to the list of games, in the server's words. */
let kindsNote = "";

/** @param {string} code */
async function loadDeck(code) {
  shownDeck = code;
  /** @type {Deck} */
  const deck = await ask("/ui/deck", token);
  if (shownDeck !== code) return;
  setGallery(deck);
  kindsNote = deck.kinds_note;
  fill("variant", deck.kinds, () =>
    deck.kinds.map(({ name, label }) => h("option", { value: name, selected: name === session.state.game }, label)),
  );
  fill("first-card", code, () =>
    cardView(deck.layout, deck.rows, (number) => h("span", { class: "square" }, String(number))),
  );
  setText(
    "first-card-note",
    `Card 1 of deck ${code}. With printed cards, check that theirs is the same, and set how many each game has.`,
  );
}

/** @param {HostState} state */
export function renderPlan(state) {
  showTitle();
  setValue("variant", state.game);
  if (state.host.deck !== shownDeck) reporting(loadDeck(state.host.deck));
  if (isWaiting()) return;
  if (state.host.programme.length > 0 || !control("paper-count").value) setValue("paper-count", paperCount());
  renderProgramme(state);
}

byId("variant").addEventListener("change", async () => {
  const game = control("variant").value;
  const question = `This makes a new deck, so cards printed for ${session.state.host.deck} will no longer be checked. ${kindsNote}`;
  if (!(await confirmed(question, "Change it")) || !(await act("settings", { game })))
    control("variant").value = session.state.game;
});
byId("paper-count").addEventListener("change", async () => {
  const { deck, programme } = session.state.host;
  const question =
    "This numbers the games' cards afresh, so the PDF that you downloaded will no longer match. Print it again afterwards.";
  const isSure =
    memory.get("downloaded") !== deck || programme.length === 0 || (await confirmed(question, "Change it"));
  if (isSure) setPaperCount(Number(control("paper-count").value));
  else control("paper-count").value = String(paperCount());
});

/** Takes the code as soon as the box is left, so that one that was typed is never just ignored. */
function useDeck() {
  const deck = control("deck").value.trim();
  if (!deck) return;
  // All in one turn, so that a click on Download that left the box gets this deck's cards.
  inTurn(async () => {
    const { other_grid: hasOtherGrid } = await ask("/ui/deck-code", token, { deck });
    const question = "That code is for another kind of bingo, so the list of games will start afresh.";
    if (hasOtherGrid && !(await confirmed(question, "Use it anyway"))) return;
    await ask("/api/settings", token, { deck });
    control("deck").value = "";
  });
}

byId("deck").addEventListener("change", useDeck);
onSubmit("deck-form", () => byId("deck").blur());
/** @type {ReturnType<typeof setTimeout>} */
let titleTimer;
byId("title").addEventListener("input", () => {
  clearTimeout(titleTimer);
  titleTimer = setTimeout(() => act("settings", { title: control("title").value }), 600);
});
byId("download-cards").addEventListener("click", () => {
  memory.set("downloaded", session.state.host.deck);
  const perPage = control("per-page").value;
  download(
    `/api/cards.pdf?paper=${control("paper-size").value}${perPage && `&per_page=${perPage}`}`,
    `bingo-cards-${session.state.host.deck}.pdf`,
  );
});
if (/-(US|CA|MX)$/.test(navigator.language)) control("paper-size").value = "letter";
