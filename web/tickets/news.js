// What is new with the user's tickets, on the first page.

/** @import { KeptTicket, LotteryView } from "../common/replies.js" */
import { addressOf, isProgram } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { button, panel, refusal, row } from "../home/controls.js";
import { dueGames, fetchResults } from "./results.js";

const MOST_SHOWN = 5;

/** @param {KeptTicket} kept */
const isNew = ({ id, ticket }) => (ticket?.edition ?? 0) > (memory.get("tickets-seen")?.[id] ?? 0);

/** @param {KeptTicket[]} all */
export function markSeen(all) {
  memory.set("tickets-seen", Object.fromEntries(all.map(({ id, ticket }) => [id, ticket?.edition])));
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
 * @param {(all: KeptTicket[], fetching: HTMLElement[]) => void} show is given a button that fetches, if any are due
 */
export async function followTickets(lotteries, show) {
  const note = refusal();
  async function refresh() {
    const all = await call("/do/tickets");
    const due = dueGames(all, lotteries);
    const getLatest = async () => {
      if (!(await fetchResults(due).finally(refresh))) throw new Error(t("tickets-nothing-new"));
    };
    show(
      all,
      due.length ? [button(t("home-fetch-latest"), () => note.attempt(getLatest), "primary"), note.element] : [],
    );
    return due;
  }
  const due = await refresh();
  // The site has them beside it. The program would have to ask an operator, which it does only when told to.
  if (!isProgram && due.length) fetchResults(due).then((isNew) => void (isNew && refresh()), refresh);
  return refresh;
}

/** Empty while there are no tickets. @param {LotteryView[]} lotteries */
export async function ticketNews(lotteries) {
  const element = h("div");
  await followTickets(lotteries, (all, fetching) => {
    const shown = [...all.filter(isNew), ...all.filter((kept) => !isNew(kept))].slice(0, MOST_SHOWN);
    const rows = shown.map((kept) => h("li", {}, headline(kept)));
    const more = h("a", { href: addressOf("tickets"), class: "button" }, t("tickets-see-all", { count: all.length }));
    element.hidden = !all.length;
    setChildren(element, [panel(t("tickets-title"), h("ul", { class: "rows" }, rows), row(more, fetching))]);
  });
  return element;
}
