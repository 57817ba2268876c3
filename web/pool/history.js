// Every entry of the book, to look up, correct or export.

/** @import { EntryView, Page } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { follower } from "../common/follower.js";
import { button, fetched, hint, labelled, panel, row, textBox } from "../home/controls.js";
import { read, saveCsv } from "./book.js";
import { correctionForm, resultCorrectionForm } from "./forms.js";
import { ticketsForm } from "./reading.js";
import { enterAtOnce, orComplain } from "./sheet.js";

const TABLES = {
  members: t("pool-members"),
  payments: t("pool-payments"),
  draws: t("pool-draws"),
  tickets: t("pool-tickets"),
  shares: t("pool-each-part"),
  history: t("pool-history"),
};

/** It outlasts a correction, after which the list is built anew. */
let search = "";

/** @param {EntryView} entry */
function entryRow(entry) {
  const { number, written, kind, text, replaced_by, remarks, parts } = entry;
  const actions = [
    parts && button(t("pool-correct"), () => (parts.results ? resultCorrectionForm : correctionForm)(entry), "quiet"),
    parts?.game && button(t("pool-replace"), () => ticketsForm(entry), "quiet"),
    kind === "void"
      ? button(t("pool-undo"), () => enterAtOnce({ action: "undo", first: number, last: number }), "quiet")
      : button(t("pool-void"), () => enterAtOnce({ action: "void", entry: number }), "quiet"),
  ];
  const about = replaced_by ? t("pool-replaced", { written, number: replaced_by }) : t("pool-written", { written });
  return h(
    "li",
    {},
    h("span", { class: "place" }, String(number)),
    h(
      "span",
      { class: "what lines" },
      h(replaced_by ? "s" : "span", {}, text),
      remarks.map((remark) => h("span", {}, remark)),
      h("span", { class: "hint" }, about),
    ),
    !replaced_by && h("span", { class: "actions" }, actions),
  );
}

export function historyView() {
  const list = h("div", { class: "stack history" });
  /** @returns {Promise<Page<EntryView>>} */
  const page = (skip = 0) => read("/do/pool/history", { skip, search });
  const update = follower(list, page, (first, error) =>
    setChildren(list, first?.count ? fetched(first, page, entryRow) : [hint(error || t("pool-no-entries"))]),
  );
  const box = textBox(search, (typed) => [(search = typed), update(250)], { type: "search" });
  const exports = Object.entries(TABLES).map(([table, name]) =>
    button(name, () => orComplain(() => saveCsv({ table }, name))),
  );
  update();
  return [panel(t("pool-export"), row(exports)), panel("", row(labelled(t("pool-search"), box)), list)];
}
