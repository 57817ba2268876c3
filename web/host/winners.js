// The Winners tab: each stage's winners and prize, which can be mended, and the games' receipts.

/** @import { HostState, PlayedStage, Winner } from "../common/types.js" */
import { holderName } from "../common/bingo.js";
import { byId, fill, h } from "../common/dom.js";
import { field } from "../common/field.js";
import { press } from "../common/press.js";
import { act, attempt, download, savedBy } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { session } from "./session.js";

const MEND = "/ui/winners/mend";
/** @type {{ show: () => void }[]} */
let prizes = [];

/** @param {Winner} winner */
function winnerView(winner) {
  const { game, stage, serial, call, shared_by: sharers } = winner;
  const name = holderName(winner);
  const withdraw = async () =>
    (await confirmed(`Withdraw ${name} as a winner of game ${game}? The receipt will say so.`, "Withdraw")) &&
    act(MEND, { game, stage, change: { withdraw: serial } });
  return h(
    "li",
    {},
    h("strong", {}, name),
    `, on call ${call}${sharers > 1 ? `, prize shared by ${sharers}` : ""} `,
    h("button", { class: "quiet", "aria-label": `Withdraw ${name}, game ${game}`, click: press(withdraw) }, "Withdraw"),
  );
}

/** @param {PlayedStage} played @param {number} index */
function stageView({ game, stage, title }, index) {
  const name = `game ${game}, stage ${stage}`;
  const winners = session.state.host.winners.filter((winner) => winner.game === game && winner.stage === stage);
  const prize = h("input", { id: `won-${index}`, maxlength: 80, "aria-label": `Prize given, ${name}` });
  const card = h("input", { id: `add-${index}`, inputmode: "numeric", "aria-label": `Missed winner, ${name}` });
  const addButton = h("button", { "aria-label": `Add the winner, ${name}`, click: () => added.saveAgain() }, "Add");
  const view = h(
    "li",
    {},
    h("h3", {}, `Game ${game}: ${title}`),
    winners.length > 0
      ? h("ul", { class: "stages" }, winners.map(winnerView))
      : h("p", { class: "hint" }, "No winner."),
    h(
      "div",
      { class: "row" },
      h("label", { class: "inline field grow" }, "Prize", prize),
      h("div", { class: "row field" }, h("label", { class: "inline" }, "A missed winner's card", card), addButton),
    ),
  );
  const saved = () => [session.state.host.stages[index]?.prize ?? ""];
  prizes.push(savedBy([prize], saved, MEND, ([text]) => ({ game, stage, change: { prize: text } })));
  const save = async (/** @type {string[]} */ [add]) => add.trim() && attempt(MEND, { game, stage, change: { add } });
  const added = field([card], { saved: () => [""], save, delay: Infinity });
  return view;
}

/** @param {HostState} state */
export function renderWinners({ host }) {
  // The prizes are left out, so that typing one redraws nothing.
  const outline = JSON.stringify([host.stages, host.winners], (key, value) => (key === "prize" ? "" : value));
  fill("winner-list", outline, () => {
    prizes = [];
    return host.stages.length > 0 ? host.stages.map(stageView) : h("li", { class: "hint" }, "Nobody has won yet.");
  });
  prizes.forEach((prize) => prize.show());
  const ended = host.games.filter((game) => game.ended).map((game) => game.number);
  fill("receipts", ended, () =>
    ended.map((number) => h("li", {}, h("a", { href: `/api/games/${number}/receipt` }, `Game ${number}'s receipt`))),
  );
}

byId("download-winners").addEventListener(
  "click",
  press(() => download("/api/winners.csv")),
);
