// The Plan tab: the title, the kind of bingo and the paper cards.

/** @import { HostState, Rows } from "../shared/types.js" */
import { ask } from "../shared/api.js";
import { cardView } from "../shared/bingo.js";
import { byId, control, fill, h, onSubmit, setText } from "../shared/dom.js";
import { act, confirmed, desk, download, reporting, setValue, setting, token } from "./desk.js";
import { setGallery } from "./picker.js";
import { paperCount, renderProgramme, setPaperCount } from "./programme.js";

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
  setText("first-card-note", `Card 1 of deck ${code}. If you have printed cards, check that theirs is the same.`);
}

/** @param {HostState} state */
export function renderPlan(state) {
  showTitle();
  setValue("variant", state.game);
  setValue("paper-count", paperCount());
  if (state.host.deck !== shownDeck) reporting(loadDeck(state.host.deck));
  renderProgramme(state);
}

byId("variant").addEventListener("change", async () => {
  const game = control("variant").value;
  const question = `This makes a new deck, so cards printed for ${desk.state.host.deck} will no longer be checked. Between 75 and 90 balls, the list of games starts afresh too.`;
  if (!(await confirmed(question, "Change it")) || !(await act("settings", { game })))
    control("variant").value = desk.state.game;
});
byId("paper-count").addEventListener("change", () => setPaperCount(Number(control("paper-count").value)));
onSubmit("deck-form", async () => {
  if (await act("settings", { deck: control("deck").value })) control("deck").value = "";
});
byId("download-cards").addEventListener("click", () => {
  const perPage = control("per-page").value;
  download(
    `/api/cards.pdf?paper=${control("paper-size").value}${perPage && `&per_page=${perPage}`}`,
    `bingo-cards-${desk.state.host.deck}.pdf`,
  );
});
if (/-(US|CA|MX)$/.test(navigator.language)) control("paper-size").value = "letter";
