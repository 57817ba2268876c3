// The forms that read tickets, results or a spreadsheet, and show what they would enter as it is typed.

/** @import { Child } from "../common/dom.js" */
/** @import { Checked, Choice, Decided, EntryView, LotteryView, PoolDrawView } from "../common/replies.js" */
/** @import { Complaint, Given } from "../home/types.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "../home/api.js";
import { usualLottery } from "../home/check.js";
import { follower } from "../common/follower.js";
import { button, hint, labelled, row, select } from "../home/controls.js";
import { inputBox } from "../home/input-box.js";
import { linesView, questionView } from "../home/lines.js";
import { resultsInput } from "../home/results-input.js";
import { ticketsInput } from "../home/tickets-input.js";
import { pool, preview as previewed } from "./book.js";
import { draft } from "./draft.js";
import { amountField, countField, dateField, field } from "./forms.js";
import { SAVED, formSheet, toldView } from "./sheet.js";

/** @typedef {Partial<Omit<Decided, "fault">> & { fault?: Complaint | null }} Shown */

/**
 * @typedef {object} Reading
 * @property {() => object} what
 * @property {() => boolean} isEmpty
 * @property {() => Given[]} files
 * @property {() => void} [refuseIfBusy]
 * @property {() => void} [keep] saves what has been given so far, in case the page is loaded again
 * @property {(columns: string) => void} [decideColumns]
 * @property {(verdict: Shown) => Child[]} [readings] how each input was read
 * @property {(verdict: Shown) => { label: string, pick: () => unknown }[]} [choices] answers that the page can offer
 * @property {() => Promise<Child[]>} [lines] how each line was read
 */

/** @param {() => Reading} reading */
function preview(reading) {
  const [element, lines] = [h("div", { class: "stack", role: "status" }), h("div", { class: "stack" })];
  /** Answers to the reader's questions. @type {Record<string, unknown>} */
  const answers = {};
  /** @returns {Promise<[Shown, Child[]]>} */
  const ask = async () =>
    reading().isEmpty() ? [{}, []] : Promise.all([previewed(reading().what()), reading().lines?.() ?? []]);
  const follow = follower(element, ask, (reply, error) => {
    setChildren(lines, reply?.[1] ?? []);
    show(reply?.[0] ?? { fault: { text: error, choices: [] } });
  });

  function update(delay = 0) {
    reading().keep?.();
    follow(delay);
  }

  /** @param {Choice} choice @param {Complaint} question */
  function choose({ key, value }, { file }) {
    const files = reading().files();
    const owner = ["sheets", "encoding"].includes(key)
      ? (files.find(({ name }) => name === file) ?? files[0])
      : answers;
    if (key === "columns") reading().decideColumns?.(value);
    else if (key === "compounds") answers[key] = [.../** @type {string[]} */ (answers[key] ?? []), value];
    else Object.assign(owner ?? {}, { [key]: value });
    update();
  }

  /** @param {Shown} verdict */
  function show(verdict) {
    const { told, fault } = verdict;
    const own = (reading().choices?.(verdict) ?? []).map(({ label, pick }) => button(label, () => [pick(), update()]));
    // Bad lines that are marked one by one needn't be listed again.
    const details = lines.querySelector(".bad") ? [] : fault?.details;
    setChildren(element, [
      ...(reading().readings?.(verdict) ?? []),
      fault && fault.code !== "reading-unsure" && questionView({ ...fault, details }, choose, own),
      told && h("div", { class: "banner" }, toldView(told)),
      ...(told?.questions ?? []).map((text) => h("p", { class: "question" }, text)),
    ]);
  }

  /** @param {string} title @param {Child[]} fields @param {Child[]} [later] those below the lines that were read */
  function open(title, fields, later = []) {
    const refuse = (/** @type {Decided} */ verdict) => [show(verdict), element.scrollIntoView({ block: "center" })];
    const toSave = () => {
      reading().refuseIfBusy?.();
      return reading().what();
    };
    const box = formSheet(title, [...fields, lines, ...later, element], toSave, refuse);
    box.classList.add("wide");
    box.addEventListener(
      "input",
      ({ target }) =>
        lines.contains(/** @type {Node} */ (target)) || element.contains(/** @type {Node} */ (target)) || update(250),
    );
    update();
    return box;
  }

  return { update, choose, answers, open };
}

/** @param {string | undefined} id @param {(game: LotteryView) => void} onChange */
function gameBox(id, onChange, games = pool.lotteries) {
  const named = (/** @type {string | undefined} */ id) => games.find((own) => id === own.key || id === own.id);
  const game = () => named(box.value) ?? games[0];
  /** @type {HTMLSelectElement} */
  const box = select(games, (named(id) ?? usualLottery(games)).key, () => onChange(game()));
  return { game, box, element: labelled(t("home-game"), box) };
}

/**
 * @param {{ parts: EntryView["parts"], number?: number, keptAs?: string }} [replaced] it opens as those tickets are, and corrects any entry of theirs
 * @param {Awaited<ReturnType<typeof draft.load>>} [unsaved] or else as new ones were left
 */
export function ticketsForm(replaced, unsaved) {
  const shown = preview(() => reading);
  const choose = (/** @type {LotteryView} */ seen) => [(box.value = seen.key), tickets.setGame(seen)];
  /** @type {ReturnType<typeof ticketsInput>} */
  const tickets = ticketsInput(shown.update, { all: pool.lotteries, choose });
  const old = replaced?.parts ?? unsaved?.state?.parts ?? {};
  tickets.showFiles(unsaved?.lists[0] ?? []);
  Object.assign(tickets.decisions, unsaved?.state?.decisions);
  Object.assign(shown.answers, unsaved?.state?.answers);
  tickets.box.value = old.bets ?? "";
  const { game, box, element } = gameBox(old.game ?? pool.book.games[0], tickets.setGame);
  const [date, count] = [
    dateField(t("pool-first-draw"), old.date ?? "", false),
    countField(t("pool-draw-count"), old.draws ?? ""),
  ];
  const issue = field(t("pool-or-issue"), old.issue, { inputmode: "numeric" });
  const given = () => (tickets.given().length ? tickets.given() : [{ name: t("home-tickets-name"), text: "" }]);
  const draws = () => (count.text() ? Number(count.text()) : null);
  // The two opened as one draw's, so once either is changed, the other is out of date.
  for (const [own, other] of old.issue && old.date
    ? [
        [issue, date],
        [date, issue],
      ]
    : [])
    own.box.addEventListener("input", () => [old.issue, old.date].includes(other.box.value) && (other.box.value = ""));
  const options = () => ({ date: date.text(), issue: issue.text(), draws: draws(), replaces: replaced?.number });
  let isKept = !replaced;
  /** @type {Reading} */
  const reading = {
    what: () => ({
      tickets: {
        game: game().key,
        given: given(),
        options: { ...options(), ...shown.answers },
        kept_as: replaced?.keptAs,
      },
    }),
    refuseIfBusy: tickets.refuseIfBusy,
    keep() {
      const parts = {
        game: game().key,
        bets: tickets.box.value,
        date: date.box.value,
        issue: issue.box.value,
        draws: count.box.value,
      };
      if (isKept) draft.save({ parts, answers: shown.answers, decisions: tickets.decisions }, [tickets.files()]);
    },
    isEmpty: () => !tickets.given().length,
    files: tickets.files,
    readings: (verdict) => tickets.readingViews(verdict.readings),
    choices: ({ fault, days }) =>
      (["pool-tickets-no-draw", "pool-not-draw-day"].includes(fault?.code ?? "") ? (days ?? []) : []).map((day) => ({
        label: day,
        pick: () => (date.box.value = day),
      })),
    async lines() {
      /** @type {Checked} */
      const checked = await call("/do/check", { game: game().key, tickets: given(), ...shown.answers });
      return checked.tickets ? linesView(checked.tickets, tickets, shown.choose) : [];
    },
  };
  tickets.setGame(game());
  count.box.placeholder = "1";
  const title = replaced?.number ? t("pool-replace-entry", { number: replaced.number }) : t("pool-add-tickets");
  const when = row(date.element, issue.element, count.element);
  const form = shown.open(title, [row(element), tickets.element], [when, hint(t("pool-tickets-hint"))]);
  form.addEventListener("close", () => {
    if (isKept) draft.save(null, []);
    isKept = false;
    const others = form.returnValue === SAVED ? tickets.slips.handOver() : [];
    if (others.length) others.forEach(ticketsForm().takeSlip);
  });
  return { form, takeSlip: tickets.slips.take };
}

export async function reopenTicketsForm() {
  const unsaved = await draft.load();
  const hasTickets = unsaved?.state?.parts?.bets?.trim() || unsaved?.lists[0]?.length;
  if (hasTickets && !document.querySelector("dialog")) ticketsForm(undefined, unsaved);
}

export function againForm() {
  const shown = preview(() => reading);
  const names = pool.book.games.map((key) => pool.lotteries.find((own) => own.key === key) ?? { key, name: key });
  const game = select(
    names.map(({ key, name }) => ({ key, name })),
    "",
    () => {},
  );
  const [count, date] = [countField(t("pool-draw-count")), dateField(t("pool-first-draw"), "", false)];
  const options = () => ({ draws: Number(count.box.value), date: date.text() });
  /** @type {Reading} */
  const reading = {
    what: () => ({ entry: { action: "again", game: game.value, options: options() } }),
    isEmpty: () => !count.text(),
    files: () => [],
  };
  shown.open(t("pool-again"), [
    row(count.element, labelled(t("home-game"), game), date.element),
    hint(t("pool-again-hint")),
  ]);
}

/** @param {PoolDrawView} [wanted] the draw whose result is missing */
export function resultsForm(wanted) {
  const shown = preview(() => reading);
  const [results, which] = [resultsInput(shown.update), select([], "", () => {})];
  const isWanted = (/** @type {PoolDrawView} */ { heading }) => heading === wanted?.heading;
  const waiting = () =>
    [...(wanted && !pool.book.unsettled.some(isWanted) ? [wanted] : []), ...pool.book.unsettled].filter(
      (draw) => draw.which.game === game().id,
    );
  const [date, issue] = [dateField(t("pool-date"), "", false), field(t("pool-or-issue"), "", { inputmode: "numeric" })];
  const other = row(date.element, issue.element);
  const setGame = (/** @type {LotteryView} */ game) => {
    const options = [
      ["", t("pool-results-named")],
      ...waiting().map(({ heading }) => [heading, heading]),
      ["other", t("pool-results-other")],
    ];
    setChildren(
      which,
      options.map(([value, name]) => h("option", { value }, name)),
    );
    other.hidden = true;
    results.setGame(game);
  };
  const first = wanted ?? pool.book.unsettled[0];
  const { game, element } = gameBox(first?.which.game ?? pool.book.games[0], setGame);
  const named = () => {
    const draw = waiting().find(({ heading }) => heading === which.value);
    if (draw) return { issue: draw.which.issue, date: draw.is_date_estimated ? null : draw.date };
    return other.hidden ? {} : { issue: issue.text(), date: date.text() };
  };
  /** @type {Reading} */
  const reading = {
    what: () => ({ results: { game: game().key, given: results.given(), options: { ...named(), ...shown.answers } } }),
    isEmpty: () => !results.given().length,
    files: results.files,
    decideColumns: results.decideColumns,
    readings: (verdict) => results.readingViews(verdict.readings),
    choices: ({ fault }) =>
      (fault?.code === "pool-results-no-draw" ? waiting() : [])
        .slice(0, 3)
        .map(({ heading }) => ({ label: heading, pick: () => (which.value = heading) })),
  };
  which.addEventListener("input", () => (other.hidden = which.value !== "other"));
  setGame(game());
  which.value = wanted?.heading ?? "";
  shown.open(t("pool-add-results"), [row(element, labelled(t("pool-results-which"), which)), other, results.element]);
}

export function importForm() {
  const shown = preview(() => reading);
  const words = { label: t("pool-sheet"), name: t("pool-sheet"), placeholder: t("pool-sheet-placeholder") };
  /** @type {ReturnType<typeof inputBox>} */
  const input = inputBox(
    words,
    (delay) => [(input.box.hidden = input.files().length > 0), shown.update(delay)],
    (file, _, isAlone) => {
      if (!isAlone) throw new Error(t("home-file-just-one"));
      input.box.value = "";
      input.setFiles([file]);
    },
  );
  const [date, amount] = [dateField(t("pool-sheet-starts"), "", false), amountField(t("pool-tick"), "", false)];
  const given = () => input.files()[0] ?? input.given()[0];
  /** @type {Reading} */
  const reading = {
    what: () => ({
      import: { given: given() ?? { name: words.name }, date: date.text(), amount: amount.text(), ...shown.answers },
    }),
    isEmpty: () => !given(),
    files: input.files,
    readings: (verdict) => input.readingViews(verdict.readings, true),
  };
  shown.open(t("pool-import"), [input.element, row(date.element, amount.element), hint(t("pool-import-hint"))]);
}
