// The Play tab between games: starting the next one, a practice, or the whole night afresh.

/** @import { GamePaper, StageOutline } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, fill, h, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { act, inThisStage, isAllSaved, setting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { runsOf, runsText, sizeOf } from "./serials.js";
import { session } from "./session.js";

const cage = setting(control("cage"), "cage");

/** @param {GamePaper | null | undefined} game */
function paperText(game) {
  const [runs, deck] = [runsOf(game), session.state.host.deck_in_play];
  if (!game || runs.length === 0) return session.state.layout.items ? t("host-no-paper") : t("host-shop-paper");
  const cards = t("host-paper-in-play", { cards: runsText(runs), deck });
  if (game.paper_source === "borrowed") return `${cards} ${t("host-paper-borrowed")}`;
  return game.paper_cards < sizeOf(game) ? cards + t("sales-in-play", { count: game.paper_cards }) : cards;
}

/** @param {StageOutline[]} stages @param {GamePaper | null | undefined} game */
export function gameDetails(stages, game) {
  return [bingo.stageList(stages), h("p", { class: "hint" }, paperText(game))];
}

/** @param {HostState} state */
export function renderInterval(state) {
  const { next, host } = state;
  show("between", !bingo.openGame(state));
  cage.show();
  setText("start", t("host-start", { game: host.next_number }));
  const raffle = state.raffle?.open ? state.raffle : state.next_raffle;
  show("to-raffle", raffle);
  setText("to-raffle", raffle ? t("raffle-go-to", { title: raffle.title }) : "");
  byId("start").className = raffle ? "" : "primary large";
  show("afresh", host.games.length > 0);
  show("restore", host.set_aside > 0);
  fill("next", [next, host.next_paper, host.deck_in_play], () =>
    next
      ? [
          h("h2", {}, bingo.onPage(t("hall-game", { game: next.number }), next.page)),
          bingo.cyclingPattern(next.pattern),
          ...gameDetails(next.stages, host.next_paper),
        ]
      : [
          h("h2", {}, t("host-none-planned")),
          h("p", {}, t("host-none-planned-hint")),
          ...gameDetails([], host.next_paper),
        ],
  );
}

async function startAfresh() {
  const terms = inThisStage();
  const question = t("host-afresh-question", { count: session.state.host.games.length });
  if (await confirmed(question, t("host-afresh-yes"))) await act("/ui/games/afresh", {}, terms);
}

/** The mark is taken at the press, so that a wait for an edit can't start a later game. @param {string} path */
const starting = (path) =>
  press(async () => {
    const terms = inThisStage();
    if (await isAllSaved(byId("plan"))) await act(path, {}, terms);
  });
byId("start").addEventListener("click", starting("/api/games"));
byId("to-raffle").addEventListener("click", () => session.openTab("raffle"));
byId("practise").addEventListener("click", starting("/ui/games/practice"));
byId("restore").addEventListener(
  "click",
  press(() => act("/ui/games/restore", {}, inThisStage())),
);
byId("afresh").addEventListener("click", press(startAfresh));
