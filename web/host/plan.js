// The Plan tab: the title and the kind of bingo, with the games and the paper.

/** @import { DeckView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { byId, control, fill, h, setText } from "../common/dom.js";
import { plainCard } from "../common/list.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { t } from "../common/words.js";
import { reporting, savedBy, setting } from "./actions.js";
import { editList } from "./list.js";
import { renderPaper } from "./paper.js";
import { renderPatter } from "./patter.js";
import { setGallery } from "./picker.js";
import { cardsIn, renderProgramme } from "./programme.js";
import { session, token } from "./session.js";

const title = setting(control("title"), "title");
const kind = savedBy(
  [control("variant")],
  () => [session.state.host.game],
  "/api/settings",
  ([game]) => ({ game }),
);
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

/** @param {HostState} state */
export function renderPlan(state) {
  const { deck } = state.host;
  [title, kind].forEach((each) => each.show());
  if (deck !== shownDeck)
    reporting("deck", loadDeck((shownDeck = deck))).then((isLoaded) => isLoaded || (shownDeck = ""));
  renderPaper(state);
  setText("edit-list", state.host.items ? t("host-edit-list") : t("host-make-list"));
  renderPatter(state, traditional);
  renderProgramme(state);
}

// A night of numbers has a hall's worth of cards, and a list starts with a class's.
const listCards = ({ host } = session.state) => (host.items && host.programme[0] ? cardsIn(host.programme[0]) : 30);
byId("edit-list").addEventListener(
  "click",
  press(() => reporting("list", editList(listCards()))),
);
byId("list-dialog").addEventListener("close", () => reporting("deck", loadDeck(shownDeck)));
