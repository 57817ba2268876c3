// The Play tab between games: starting the next one, a practice, or the whole night afresh.

/** @import { HostState, Serials, StageOutline } from "../common/types.js" */
import * as bingo from "../common/bingo.js";
import { byId, control, counted, fill, h, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { act, inThisStage, setting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { session } from "./session.js";

const cage = setting(control("cage"), "cage");

/** @param {StageOutline[]} stages @param {Serials | null | undefined} paper */
export function gameDetails(stages, paper) {
  const cards = paper ? `Paper cards ${paper[0]} to ${paper[1]} of deck ${session.state.host.deck}` : "No paper cards";
  return [bingo.stageList(stages), h("p", { class: "hint" }, cards)];
}

/** @param {HostState} state */
export function renderInterval(state) {
  const { next, host } = state;
  show("between", !bingo.openGame(state));
  cage.show();
  setText("start", `Start game ${host.next_number}`);
  show("afresh", host.games.length > 0);
  show("restore", host.set_aside > 0);
  fill("next", [next, host.programme[0]?.paper, host.deck], () =>
    next
      ? [
          h("h2", {}, `Game ${next.number}`),
          bingo.cyclingPattern(next.pattern),
          ...gameDetails(next.stages, host.programme[0].paper),
        ]
      : [
          h("h2", {}, "No more games are planned"),
          h("p", {}, "Add some under Plan, or play for a line with the last game's cards."),
        ],
  );
}

async function startAfresh() {
  const [played, terms] = [counted(session.state.host.games.length, "game"), inThisStage()];
  const question = `Set aside the ${played} played so far, with the winners and receipts? The plan, the paper and the players stay. You can bring them back until the next game starts.`;
  if (await confirmed(question, "Start afresh")) await act("/ui/games/afresh", {}, terms);
}

const acting = (/** @type {string} */ path) => press(() => act(path, {}, inThisStage()));
byId("start").addEventListener("click", acting("/api/games"));
byId("practise").addEventListener("click", acting("/ui/games/practice"));
byId("restore").addEventListener("click", acting("/ui/games/restore"));
byId("afresh").addEventListener("click", press(startAfresh));
