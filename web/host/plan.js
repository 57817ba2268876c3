// The Plan tab: the title, the kind of bingo and the paper cards.

/** @import { HostState, Rows } from "../common/types.js" */
import { ask } from "../common/api.js";
import { cardView } from "../common/bingo.js";
import { byId, control, fill, h, memory, onSubmit, setText } from "../common/dom.js";
import { confirmed, setValue, setting } from "./controls.js";
import { setGallery } from "./picker.js";
import { paperCount, renderProgramme, setPaperCount } from "./programme.js";
import { act, download, reporting, session, token } from "./session.js";

const showTitle = setting("title", "title");
let shownDeck = "";

/** @param {string} code */
async function loadDeck(code) {
  shownDeck = code;
  const deck = await ask("/ui/deck", token);
  if (shownDeck !== code) return;
  setGallery(deck.patterns);
  fill("first-card", code, () =>
    cardView(/** @type {Rows} */ (deck.rows), (number) => h("span", { class: "square" }, String(number))),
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
  if (state.host.programme.length > 0 || !control("paper-count").value) setValue("paper-count", paperCount());
  if (state.host.deck !== shownDeck) reporting(loadDeck(state.host.deck));
  renderProgramme(state);
}

byId("variant").addEventListener("change", async () => {
  const game = control("variant").value;
  const question = `This makes a new deck, so cards printed for ${session.state.host.deck} will no longer be checked. Between 75 and 90 balls, the list of games starts afresh too.`;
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
async function useDeck() {
  const deck = control("deck").value.trim();
  const changesBalls = /^t/i.test(deck) !== (session.state.game === "bingo90");
  const question = "That code is for another kind of bingo, so the list of games will start afresh.";
  if (!deck || (changesBalls && !(await confirmed(question, "Use it anyway")))) return;
  if (await act("settings", { deck })) control("deck").value = "";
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
