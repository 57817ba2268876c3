// The closing sheet, on which prices and the prizes' costs are entered.

/** @import { ClosingLine } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { byId, control, fill, h, setText } from "../common/dom.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { currencyName, t } from "../common/words.js";
import { download, isAllSaved, reporting, savedBy } from "./actions.js";
import { amountField, moneyBox } from "./money.js";
import { session, token } from "./session.js";

const CURRENCIES = ["GBP", "USD", "EUR", "CNY", "CAD", "AUD", "NZD", "INR"];
/** @type {{ lines: ClosingLine[], totals: Record<string, [string, string]> }} */
let sheet = { lines: [], totals: {} };
/** @type {{ show: () => void }[]} */
let fields = [];
let [askedAt, asks] = [0, 0];

const currency = savedBy(
  [control("currency")],
  () => [session.state.host.sales.currency],
  "/api/sales/currency",
  ([code]) => ({ code }),
);

/** @param {ClosingLine} line @param {number} index */
function lineView({ what, count, figure }, index) {
  const box = Boolean(figure) && moneyBox(`amount-${index}`, count === null ? what : t("closing-price-of", { what }));
  const entry = h("td", { class: "field" }, count !== null && `${count.toLocaleString("en")} × `, box);
  const row = h("tr", {}, h("td", {}, what), entry, h("td", { id: `total-${index}` }));
  if (box) box.classList.toggle("costs", count === null);
  if (box) fields.push(amountField(box, figure, () => sheet.lines[index]?.entered, refresh));
  return row;
}

function tableView() {
  fields = [];
  const headings = { takings: t("closing-takings"), prizes: t("closing-prizes"), costs: t("closing-costs") };
  const parts = Object.entries(headings).map(([part, heading]) => {
    const rows = sheet.lines.map((line, index) => line.part === part && lineView(line, index));
    return rows.some(Boolean) && h("tbody", {}, h("tr", {}, h("th", { colspan: 3, scope: "rowgroup" }, heading)), rows);
  });
  return h("table", {}, parts);
}

async function refresh() {
  const asked = ++asks;
  const reply = await ask("/api/closing", token);
  if (asked !== asks) return;
  sheet = reply;
  // The amounts are left out, so that typing one redraws nothing.
  fill(
    "closing-lines",
    sheet.lines.map(({ what, count, figure }) => [what, count, figure]),
    tableView,
  );
  fields.forEach((each) => each.show());
  sheet.lines.forEach(({ shown }, index) => setText(`total-${index}`, shown ?? "–"));
  const totals = Object.values(sheet.totals);
  fill("closing-totals", totals, () => totals.flatMap(([what, amount]) => [h("dt", {}, what), h("dd", {}, amount)]));
}

/** @param {HostState} state */
export function renderClosing({ title, host, revision }) {
  setText("closing-title", t("closing-title", { title }));
  const codes = [...new Set(["", ...CURRENCIES, host.sales.currency])];
  fill("currency", codes, () =>
    codes.map((code) => h("option", { value: code }, code ? currencyName(code) : t("closing-no-currency"))),
  );
  currency.show();
  if (askedAt !== revision) reporting("closing", refresh());
  askedAt = revision;
}

byId("print-closing").addEventListener(
  "click",
  press(async () => (await isAllSaved(byId("closing"))) && (await reporting("closing", refresh())) && print()),
);
byId("download-closing").addEventListener(
  "click",
  press(async () => (await isAllSaved(byId("closing"))) && download("/api/closing.csv?person")),
);
