// What is new with the user's tickets, on the first page.

/** @import { Child } from "../common/dom.js" */
/** @import { KeptTicket, LotteryView } from "../common/replies.js" */
import { addressOf, isProgram } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { button, panel, row } from "../home/controls.js";
import { orComplain } from "../pool/sheet.js";
import { dueGames, fetchResults } from "./results.js";

const MOST_SHOWN = 5;

/** @param {KeptTicket} kept */
const isNew = ({ id, ticket }) => (ticket?.edition ?? 0) > (memory.get("tickets-seen")?.[id] ?? 0);

/** @param {KeptTicket[]} all */
export function markSeen(all) {
  memory.set("tickets-seen", {
    ...memory.get("tickets-seen"),
    ...Object.fromEntries(all.map(({ id, ticket }) => [id, ticket?.edition])),
  });
}

/** @param {KeptTicket} kept */
export function headline(kept) {
  const tag = isNew(kept) && h("span", { class: "tag hit" }, t("tickets-new"));
  const standing = h("strong", { class: kept.ticket?.has_won ? "good-news" : "" }, kept.ticket?.standing ?? kept.fault);
  return h("span", { class: "what lines" }, h("span", {}, kept.ticket?.title, " ", tag), standing);
}

/**
 * Shows the tickets now, and again whenever results have been fetched for them.
 * @param {LotteryView[]} lotteries
 * @param {(all: KeptTicket[], getLatest: Child, outcomes: Child[]) => void} show
 */
export async function followTickets(lotteries, show) {
  /** @param {Awaited<ReturnType<typeof fetchResults>>} fetched */
  function outcomeView({ game, count, questions, failure }) {
    const agree = async () => refresh([await fetchResults(game, questions)]);
    const lines = [t("tickets-published-ask", { game: game.name }), ...questions].map((text) => h("p", {}, text));
    if (questions.length) return h("div", { class: "question" }, lines, row(button(t("pool-yes"), agree, "primary")));
    const text = t("tickets-of-game", { game: game.name, outcome: failure ?? t("tickets-nothing-new") });
    return (Boolean(failure) || !count) && h("p", { class: failure ? "refusal" : "hint", role: "status" }, text);
  }

  /** @param {Parameters<typeof outcomeView>[0][]} fetched */
  async function refresh(fetched = []) {
    const all = await call("/do/tickets");
    const due = dueGames(all, lotteries);
    const getLatest = () => orComplain(async () => refresh(await Promise.all(due.map((game) => fetchResults(game)))));
    const newFirst = [...all.filter(isNew), ...all.filter((kept) => !isNew(kept))];
    show(newFirst, due.length > 0 && button(t("home-fetch-latest"), getLatest, "primary"), fetched.map(outcomeView));
    return due;
  }

  /** Nobody asked for these, so only news and questions are shown. @param {LotteryView[]} games */
  async function fetchQuietly(games) {
    const fetched = await Promise.all(games.map((game) => fetchResults(game)));
    const notable = fetched.filter(({ count, questions }) => count || questions.length);
    if (notable.length) await refresh(notable);
  }
  const due = await refresh();
  // The site has them beside it. The program would have to ask an operator, which it does only when told to.
  if (!isProgram) orComplain(() => fetchQuietly(due));
  return () => refresh();
}

/** Empty while there are no tickets. @param {LotteryView[]} lotteries */
export async function ticketNews(lotteries) {
  const element = h("div");
  await followTickets(lotteries, (all, getLatest, outcomes) => {
    const rows = all.slice(0, MOST_SHOWN).map((kept) => h("li", {}, headline(kept)));
    const more = h("a", { href: addressOf("tickets"), class: "button" }, t("tickets-see-all", { count: all.length }));
    element.hidden = !all.length;
    setChildren(element, [panel(t("tickets-title"), h("ul", { class: "rows" }, rows), outcomes, row(more, getLatest))]);
  });
  return element;
}
