// How an input was read: a menu over each column, a tick on each row, and each question as a choice.

/** @import { ReadingView } from "./replies.js" */
/** @import { Decisions } from "./types.js" */
import { h, memory } from "./dom.js";
import { t } from "./words.js";

const ROWS_AT_FIRST = 40;

/** @param {ReadingView} reading */
const headingsOf = ({ columns }) =>
  columns.some(({ heading }) => heading) ? JSON.stringify(columns.map(({ heading }) => heading)) : "";

/** @returns {[string, Pick<Decisions, "columns" | "chosen">][]} */
const remembered = () => JSON.parse(memory.get("readings") ?? "[]");

/** Gives an input the answers of the last file with its headings, and says whether there were any.
 * @param {ReadingView} reading @param {Decisions} decisions */
export function recall(reading, decisions) {
  const known = remembered().find(([headings]) => headings === headingsOf(reading));
  if (!known || decisions.columns !== undefined) return false;
  Object.assign(decisions, { columns: known[1].columns ?? "", chosen: { ...known[1].chosen, ...decisions.chosen } });
  return true;
}

/** @param {ReadingView} reading @param {Decisions} decisions */
function remember(reading, { columns, chosen }) {
  const others = remembered().filter(([headings]) => headings !== headingsOf(reading));
  // Only the answers about whole columns hold for another file.
  const lasting = Object.entries(chosen ?? {}).filter(([key]) => /^ask-(role|ticks|cross|which-amount) /.test(key));
  const own = [headingsOf(reading), { columns, chosen: Object.fromEntries(lasting) }];
  if (own[0]) memory.set("readings", JSON.stringify([own, ...others].slice(0, 20)));
}

/** @param {ReadingView} reading */
export const isSettled = (reading) => reading.questions.every(({ chosen }) => chosen !== null);

/**
 * @param {ReadingView} reading
 * @param {Decisions} decisions the user's taps change these
 * @param {() => void} onChange
 * @param {{ name?: string, isOpen?: boolean, stripOf?: (line: number) => Node | null }} [options] `isOpen` shows its
 *   rows at once. A photo has its strips in place of rows and their numbers.
 */
export function readingView(reading, decisions, onChange, { name = "", isOpen = false, stripOf } = {}) {
  const decide = (/** @type {Decisions} */ changes) => {
    remember(reading, Object.assign(decisions, changes));
    onChange();
  };
  const questions = reading.questions.map(({ key, line, text, choices, chosen }) => {
    const choice = (/** @type {string} */ label, /** @type {number} */ index) => {
      const click = () => decide({ chosen: { ...decisions.chosen, [key]: index } });
      const isProposed = chosen === null && index === 0;
      return h(
        "button",
        { type: "button", class: isProposed ? "primary" : "", "aria-pressed": String(chosen === index), click },
        label,
      );
    };
    const asked = stripOf ? [stripOf(line), h("p", {}, text)] : h("p", {}, t("reading-at-line", { line, text }));
    return h(
      "div",
      { class: chosen === null ? "question" : "question answered" },
      asked,
      h("div", { class: "row" }, choices.map(choice)),
    );
  });
  const unread = reading.unread
    .slice(0, 5)
    .map(({ line, text }) => h("p", { class: "hint" }, t("reading-unread", { line, text })));
  // A reply may draw all this again between the click and its toggle.
  const noteOpening = () => (decisions.isOpen = !rows.hasAttribute("open"));
  /** @type {HTMLElement} */
  const rows = h(
    "details",
    { open: decisions.isOpen ?? isOpen },
    h("summary", { click: noteOpening }, t("reading-rows", { count: reading.row_count })),
  );
  const fill = () =>
    (decisions.isOpen = rows.hasAttribute("open")) &&
    rows.children.length < 2 &&
    rows.append(rowsView(reading, decisions, decide));
  rows.addEventListener("toggle", fill);
  fill();
  return h(
    "div",
    { class: "stack as-read", role: "group", "aria-label": t("reading-label", { name: name || t("reading-typed") }) },
    name && !stripOf && h("strong", {}, name),
    questions,
    !stripOf && [...unread, reading.row_count > 0 && rows],
  );
}

/** @param {ReadingView} reading @param {Decisions} decisions @param {(changes: Decisions) => void} decide */
function rowsView({ columns, roles, rows, row_count }, decisions, decide) {
  const menu = (/** @type {ReadingView["columns"][number]} */ { heading, role }, /** @type {number} */ index) => {
    const known = roles.some(({ key }) => key === role) ? roles : [{ key: role, name: role }, ...roles];
    const options = known.map(({ key, name }) => h("option", { value: key, selected: key === role }, name));
    const change = () => {
      const others = (decisions.columns ?? "").split(",").filter((own) => own && !own.endsWith(`=${index + 1}`));
      // Several columns may hold a pool's balls, and naming one of them mustn't take the others away.
      const alike = columns.flatMap((own, at) =>
        own.role === box.value && /\d/.test(own.heading) ? [`${own.role}=${at + 1}`] : [],
      );
      decide({ columns: [...new Set([...others, ...alike, `${box.value}=${index + 1}`])].join(",") });
    };
    /** @type {HTMLSelectElement} */
    const box = h("select", { "aria-label": t("reading-column", { column: heading || index + 1 }), change }, options);
    return h("th", { scope: "col" }, box);
  };
  const rowView = (/** @type {ReadingView["rows"][number]} */ { line, key, cells, role }) => {
    /** @param {string[] | undefined} keys @param {boolean} hasIt */
    const withKey = (keys = [], hasIt) => [...keys.filter((own) => own !== key), ...(hasIt ? [key] : [])];
    const change = () =>
      decide({
        left_out: withKey(decisions.left_out, role === "data"),
        ticked_back: withKey(decisions.ticked_back, role !== "data"),
      });
    const isFixed = !["data", "left_out", "dropped"].includes(role);
    const tick = h("input", {
      type: "checkbox",
      checked: role === "data",
      disabled: isFixed,
      "aria-label": t("reading-row", { line }),
      change,
    });
    const span = cells.length === 1 && role !== "data" ? Math.max(columns.length, 1) : 1;
    return h(
      "tr",
      { class: role },
      h("td", {}, h("label", { class: "tick" }, tick, String(line))),
      cells.map((cell) => h("td", { colspan: span, dir: "auto" }, cell)),
    );
  };
  const body = h("tbody", {}, rows.slice(0, decisions.showsAll ? undefined : ROWS_AT_FIRST).map(rowView));
  const click = () => [
    body.append(...rows.slice(body.children.length).map(rowView)),
    (decisions.showsAll = true),
    more.remove(),
  ];
  /** @type {HTMLElement} */
  const more = h(
    "button",
    { type: "button", class: "quiet", hidden: body.children.length === rows.length, click },
    t("reading-more"),
  );
  const head = columns.length > 0 && h("thead", {}, h("tr", {}, h("td"), columns.map(menu)));
  const table = h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": t("reading-table") },
    h("table", {}, head, body),
  );
  table.addEventListener("scroll", () => (decisions.scrolled = [table.scrollLeft, table.scrollTop]));
  requestAnimationFrame(() => table.scrollTo(...(decisions.scrolled ?? [0, 0])));
  return h(
    "div",
    { class: "stack" },
    table,
    more,
    rows.length < row_count && h("p", { class: "hint" }, t("reading-listed", { count: rows.length })),
  );
}
