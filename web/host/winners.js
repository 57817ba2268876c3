// The Winners tab: the evening's winners, and the games' receipts.

/** @import { HostState, Winner } from "../common/types.js" */
import { holderName, patternName } from "../common/bingo.js";
import { byId, fill, h } from "../common/dom.js";
import { download } from "./session.js";

/** @param {Winner} winner */
function winnerRow(winner) {
  const cells = [
    String(winner.game),
    patternName(winner.pattern),
    holderName(winner),
    String(winner.call),
    winner.prize,
  ];
  return h(
    "tr",
    {},
    cells.map((text) => h("td", {}, text)),
  );
}

/** @param {HostState} state */
export function renderWinners({ host }) {
  fill("winner-list", host.winners, () => {
    if (host.winners.length === 0) return h("p", { class: "hint" }, "Nobody has won yet.");
    const header = h(
      "tr",
      {},
      ["Game", "Pattern", "Winner", "Call", "Prize"].map((text) => h("th", { scope: "col" }, text)),
    );
    return h("table", {}, h("thead", {}, header), h("tbody", {}, host.winners.map(winnerRow)));
  });
  const ended = host.games.filter((game) => game.ended).map((game) => game.number);
  fill("receipts", ended, () =>
    ended.map((number) => h("li", {}, h("a", { href: `/api/games/${number}/receipt` }, `Game ${number}'s receipt`))),
  );
}

byId("download-winners").addEventListener("click", () => download("/api/winners.csv", "winners.csv"));
