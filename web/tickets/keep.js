// Keeps the tickets that are on Check.

/** @import { Given } from "../home/types.js" */
import { addressOf, askToKeepData } from "../common/carrier.js";
import { freshKey } from "../common/request.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { button, hint, row } from "../home/controls.js";
import { questionView } from "../home/lines.js";
import { countField, dateField, field } from "../pool/forms.js";
import { askingSheet } from "./asking.js";

/**
 * @param {{ game: string, tickets: Given[], results: Given[], compounds: string[], date_order: string | null }} checked
 * @param {() => boolean} [onKept] says whether the page has more tickets to see to
 */
export function keepForm({ game, tickets, results, compounds, date_order }, onKept) {
  const id = `${Date.now()} ${freshKey()}`;
  const [date, count] = [dateField(t("pool-first-draw"), "", false), countField(t("pool-draw-count"), "")];
  const issue = field(t("pool-or-issue"), "", { inputmode: "numeric" });
  count.box.placeholder = "1";

  /** @param {string[]} agreed */
  async function send(agreed) {
    const draws = count.text() ? Number(count.text()) : null;
    const options = { date: date.text(), issue: issue.text(), draws, compounds, date_order };
    const keeping = { id, game, given: tickets, options, is_confirmed: agreed.length > 0 };
    const { fault, days, questions } = await call("/do/tickets/keep", keeping, 3);
    if (!fault && !questions.length) {
      askToKeepData(() => {});
      const hasMore = onKept?.();
      // Results that raise any doubt are left for My tickets, where it can be asked about.
      const entering = { game, given: results, options: { date_order }, agreed: [] };
      if (results.length) await call("/do/tickets/results", entering).catch(() => null);
      if (!hasMore) location.assign(addressOf("tickets"));
    }
    const offer = (/** @type {string} */ day) => button(day, () => [(date.box.value = day), again()]);
    const offered = ["pool-tickets-no-draw", "pool-not-draw-day"].includes(fault?.code ?? "") ? days.map(offer) : [];
    return { questions, views: [fault && questionView({ ...fault, choices: [] }, () => {}, offered)] };
  }
  const fields = [row(date.element, issue.element, count.element), hint(t("tickets-keep-hint"))];
  const { again } = askingSheet(t("tickets-keep"), fields, send);
  // A slip names its own draws.
  if (tickets.every(({ photo }) => photo)) again();
}
