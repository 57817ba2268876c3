// Brings results to the tickets that wait for them: fetched, or entered by hand.

/** @import { Choice, KeptTicket, LotteryView, WhichDraw } from "../common/replies.js" */
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { button, hint, labelled, row, select } from "../home/controls.js";
import { resultsInput } from "../home/results-input.js";
import { questionView } from "../home/lines.js";
import { dateField, field } from "../pool/forms.js";
import { askingSheet } from "./asking.js";

/** @param {KeptTicket[]} kept @param {LotteryView[]} lotteries */
function gamesOf(kept, lotteries) {
  return lotteries.filter(({ id }) => kept.some(({ ticket }) => ticket?.game === id));
}

/** Those whose results can be fetched, and may be out. @type {typeof gamesOf} */
export function dueGames(kept, lotteries) {
  const due = kept.filter(({ ticket }) => ticket?.is_due);
  return gamesOf(due, lotteries).filter(({ address }) => address);
}

/**
 * Gives a game's published results to its tickets, but for those that raise a question which isn't `agreed`.
 * @param {LotteryView} game
 * @param {string[]} agreed
 * @returns {Promise<{ game: LotteryView, count: number, questions: string[], failure?: string }>}
 */
export async function fetchResults(game, agreed = []) {
  try {
    const given = [await call("/do/fetch", { game: game.key })];
    const entering = { game: game.key, given, options: {}, agreed };
    const { count, fault, questions } = await call("/do/tickets/results", entering);
    return { game, count, questions, failure: fault?.text };
  } catch (error) {
    return { game, count: 0, questions: [], failure: messageOf(error) };
  }
}

/**
 * @param {KeptTicket[]} kept
 * @param {LotteryView[]} lotteries
 * @param {() => unknown} onChange
 * @param {{ which: WhichDraw, text: string }} [known] a result to enter at once
 */
export function resultsForm(kept, lotteries, onChange, known) {
  const games = gamesOf(kept, lotteries).filter(({ id }) => id === (known?.which.game ?? id));
  const results = resultsInput(() => {});
  const game = () => games.find(({ key }) => key === gameBox.value) ?? games[0];
  /** @type {HTMLSelectElement} */
  const gameBox = select(games, (dueGames(kept, games)[0] ?? games[0]).key, () => results.setGame(game()));
  const [date, issue] = [dateField(t("pool-date"), "", false), field(t("pool-or-issue"), "", { inputmode: "numeric" })];
  const answers = {};

  /** @param {Choice} choice */
  function choose({ key, value }) {
    if (key === "columns") results.decideColumns(value);
    else Object.assign((["sheets", "encoding"].includes(key) && results.files()[0]) || answers, { [key]: value });
    again();
  }

  /** @param {WhichDraw} which */
  function enterFor(which) {
    [date.box.value, issue.box.value] = [which.date ?? "", which.issue ?? ""];
    again();
  }

  function waitingDraws() {
    const draws = kept.flatMap(({ ticket }) => (ticket?.game === game().id ? ticket.draws : []));
    const waiting = new Map(draws.filter(({ drawings }) => !drawings.length).map((own) => [own.heading, own.which]));
    return [...waiting].map(([heading, which]) => button(heading, () => enterFor(which)));
  }

  /** @param {string[]} agreed */
  async function send(agreed) {
    const options = { date: date.text(), issue: issue.text(), ...answers };
    const entering = { game: game().key, given: results.given(), options, agreed };
    const { count, fault, questions, readings } = await call("/do/tickets/results", entering);
    if (count) await onChange();
    if (fault?.code === "reading-unsure") return { questions, views: results.readingViews(readings) };
    const isIdle = !count && !fault && !questions.length;
    const offered = fault?.code === "pool-results-no-draw" ? waitingDraws() : [];
    return {
      questions,
      views: [fault && questionView(fault, choose, offered), isIdle && hint(t("tickets-none-plays"))],
    };
  }
  results.setGame(game());
  const fields = [row(labelled(t("home-game"), gameBox)), results.element, row(date.element, issue.element)];
  const { again } = askingSheet(t("pool-add-results"), fields, send);
  if (known) {
    results.box.value = known.text;
    enterFor(known.which);
  }
}
