// A game's paper, as the host is told it.

/** @import { GamePaper, Serials } from "../common/replies.js" */
import { listed } from "../common/bingo.js";
import { t } from "../common/words.js";

/** @param {Pick<GamePaper, "paper" | "more_paper"> | null | undefined} game */
export function runsOf(game) {
  return game?.paper ? [game.paper, ...game.more_paper] : [];
}

/** @param {Parameters<typeof runsOf>[0]} game */
export function sizeOf(game) {
  return runsOf(game).reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

/** @param {Serials[]} runs */
export function runsText(runs) {
  const texts = runs
    .slice(0, 6)
    .map(([first, last]) => (first === last ? String(first) : t("host-run", { first, last })));
  return listed(runs.length > 6 ? [...texts, "…"] : texts);
}
