// Checks tickets against results, as they are typed.

/** @import { Checked, Choice, LotteryView, OpenPrize } from "../common/replies.js" */
/** @import { Decisions } from "../common/types.js" */
/** @import { Complaint, TypedPrizes } from "./types.js" */
import { addressOf } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { language, t } from "../common/words.js";
import { orComplain } from "../pool/sheet.js";
import { keepForm } from "../tickets/keep.js";
import { answerView, headline } from "./answer.js";
import { call, download, games } from "./api.js";
import { drawView } from "./balls.js";
import { follower } from "../common/follower.js";
import { button, hint, labelled, panel, refusal, row, select, tick } from "./controls.js";
import { keeper } from "./kept.js";
import { linesView, questionView } from "./lines.js";
import { openPrizes } from "./open-prizes.js";
import { resultsInput } from "./results-input.js";
import { ticketsInput } from "./tickets-input.js";

const unanswered = () => ({
  draws: "",
  prizes: /** @type {TypedPrizes["prizes"]} */ ({}),
  special: /** @type {TypedPrizes["special"]} */ ({}),
  compounds: /** @type {string[]} */ ([]),
  skip_bad: false,
  date_order: null,
});

/** @typedef {{ game: string, settings: ReturnType<typeof unanswered>, open: OpenPrize[], typed: string[], boxed: string | null, decisions?: Decisions[] }} Kept */

/** The lottery that was last chosen on any page. @param {LotteryView[]} lotteries */
export function usualLottery(lotteries) {
  const wanted =
    memory.get("lottery") ?? (language === "zh" ? "ssq" : /-GB$/.test(navigator.language) ? "uk-lotto" : "powerball");
  return lotteries.find(({ key }) => key === wanted) ?? lotteries[0];
}

export async function checkPage() {
  const lotteries = (await games()).lotteries.filter(({ key }) => key !== "instant");
  const kept = /** @type {ReturnType<typeof keeper<Kept>>} */ (keeper("check"));
  const before = await kept.load();
  let game = lotteries.find(({ key }) => key === before?.state.game) ?? usualLottery(lotteries);
  let [settings, open] = [before?.state.settings ?? unanswered(), before?.state.open ?? []];
  let offered = /** @type {string[]} */ ([]);
  const [read, drawn, answered] = [1, 2, 3].map(() => h("div", { class: "stack" }));
  const [jump, saving] = [h("a", { href: "#answer", class: "jump", hidden: true }), refusal()];
  /** @returns {Parameters<typeof keepForm>[0]} */
  const request = () => ({ game: game.key, tickets: tickets.given(), results: results.given(), ...settings });
  const refresh = follower(answered, async () => call("/do/check", request()), show);
  const gameBox = select(lotteries, game.key, setGame);
  const [tickets, results] = [ticketsInput(update, { all: lotteries, choose: followPhoto }), resultsInput(update)];
  const extras = openPrizes(
    () => settings,
    () => game.currency,
    update,
  );
  const drawBox = select([], "", (draws) => set({ draws }));
  const drawLabel = labelled(t("home-check-draws"), drawBox);
  const skipping = tick(t("home-check-skip-bad"), settings.skip_bad, (skip_bad) => set({ skip_bad }));
  const report = button(t("home-check-save"), () => saving.attempt(() => download("/do/check.csv", request())));

  function keep() {
    const typed = [tickets.box.value, results.box.value];
    kept.save(
      {
        game: game.key,
        settings,
        open,
        typed,
        boxed: tickets.boxed.name,
        decisions: [tickets.decisions, results.decisions],
      },
      [tickets.files(), results.files()],
    );
  }

  function update(delay = 0) {
    if (!tickets.box.value.trim() && !tickets.files().length && settings.draws !== "all") settings.draws = "";
    keep();
    refresh(delay);
  }

  /** @param {object} changes */
  function set(changes) {
    Object.assign(settings, changes);
    update();
  }

  /** @param {Choice} choice @param {Complaint} question */
  function choose({ key, value }, { file, text }) {
    if (key === "compounds") return set({ compounds: [...settings.compounds, value] });
    if (key === "columns") return [results.decideColumns(value), update()];
    if (!["sheets", "encoding"].includes(key)) return set({ [key]: value });
    const files = [...tickets.files(), ...results.files()];
    Object.assign(files.find(({ name }) => name === file || text.startsWith(name)) ?? files[0] ?? {}, { [key]: value });
    update();
  }

  /** @param {Checked["results"]} given */
  function offerDraws(given) {
    const each = (given?.draws ?? []).map(({ key, date }) => [key, date ? `${key} · ${date}` : key]);
    // A draw that was chosen among last week's results isn't the one that is meant among this week's.
    const isOvertaken = each.length > 0 && offered.includes(settings.draws) && offered[0] !== each[0][0];
    if (each.length) offered = each.map(([key]) => key);
    if (isOvertaken) set({ draws: "" });
    const options = [["", t("home-check-draws-named")], ["all", t("home-check-draws-all")], ...each];
    // A draw that the results lack can be chosen too, and has no result yet.
    if (!options.some(([key]) => key === settings.draws)) options.splice(2, 0, [settings.draws, settings.draws]);
    setChildren(
      drawBox,
      options.map(([value, name]) => h("option", { value, selected: value === settings.draws }, name)),
    );
    drawLabel.hidden = each.length < 2 && !settings.draws;
    if (given && !each.length && settings.draws) set({ draws: "" });
  }

  /** @param {Checked | null} reply @param {string} error */
  function show(reply, error) {
    const { answer, fault, tickets: lines, results: given } = reply ?? {};
    const ask = (/** @type {Complaint | null | undefined} */ question) => question && questionView(question, choose);
    const hadFocus = read.contains(document.activeElement);
    setChildren(read, [
      ask(reply?.tickets_fault),
      ...tickets.readingViews(lines?.readings),
      ...(lines ? linesView(lines, tickets, choose) : []),
      Boolean(lines?.good.length) && !lines?.bad_count && row(button(t("tickets-keep"), () => orComplain(keepTickets))),
    ]);
    if (hadFocus) /** @type {HTMLElement | null} */ (read.querySelector(".bad input"))?.focus({ preventScroll: true });
    const newest = given && [
      h("p", { class: "good-news" }, t("home-results-read", { count: given.count })),
      given.newest && drawView(given.newest),
    ];
    setChildren(drawn, [ask(reply?.results_fault), ...(newest || []), ...results.readingViews(reply?.result_readings)]);
    const waiting = lines?.bad_count
      ? t("home-check-mend-first")
      : reply?.is_unsure
        ? t("home-check-answer-first")
        : t("home-check-waiting");
    setChildren(
      answered,
      answer
        ? answerView(answer, choose)
        : [ask(fault ?? (error ? { text: error, choices: [] } : undefined)) ?? hint(waiting)],
    );
    extras.show((open = answer?.open_prizes ?? open));
    offerDraws(given ?? null);
    [jump.textContent, jump.hidden, report.hidden] = [answer ? `${headline(answer)} ↓` : "", !answer, !answer];
    skipping.hidden = !settings.skip_bad && !lines?.bad_count && !fault?.details?.length;
    keep();
  }

  /** @param {string} key */
  function setGame(key) {
    [game, settings] = [
      lotteries.find((each) => each.key === key) ?? game,
      { ...unanswered(), skip_bad: settings.skip_bad },
    ];
    memory.set("lottery", game.key);
    extras.show((open = []));
    [tickets, results].forEach((input) => input.setGame(game));
  }

  /** @param {LotteryView} seen */
  function followPhoto(seen) {
    if (seen.key !== game.key) setGame((gameBox.value = seen.key));
    results.fetchOwnCopy(game);
  }

  async function keepTickets() {
    tickets.refuseIfBusy();
    keepForm(request(), goOnAfterKeeping);
  }

  /** Says whether slips of another game have taken the place of those that were kept. */
  function goOnAfterKeeping() {
    const [others, note] = [tickets.slips.handOver(), tickets.note.element];
    if (!others.length) {
      tickets.setFiles(tickets.files().filter(({ photo }) => !photo));
      note.textContent = "";
      return false;
    }
    tickets.box.value = "";
    tickets.setFiles([]);
    others.forEach(tickets.slips.take);
    note.textContent = t("tickets-kept-so-far");
    note.scrollIntoView({ block: "center" });
    return true;
  }

  if (before) {
    [tickets.box.value, results.box.value, tickets.boxed.name] = [
      before.state.typed[0],
      before.state.typed[1],
      before.state.boxed,
    ];
    [tickets, results].forEach((input, index) => input.showFiles(before.lists[index]));
    [tickets, results].forEach((input, index) => Object.assign(input.decisions, before.state.decisions?.[index]));
  }
  [drawLabel.hidden, skipping.hidden, report.hidden] = [true, true, true];
  [tickets, results].forEach((input) => input.setGame(game));
  const answer = panel(
    t("home-check-answer"),
    row(drawLabel, skipping),
    extras.element,
    answered,
    row(report, saving.element),
    hint(t("home-check-binding")),
  );
  answer.id = "answer";
  new IntersectionObserver(([seen]) => jump.classList.toggle("arrived", seen.isIntersecting), {
    rootMargin: "0px 0px -200px",
  }).observe(answer);
  return [
    row(labelled(t("home-game"), gameBox), h("a", { href: addressOf("tickets") }, t("tickets-title"))),
    h(
      "div",
      { class: "pair" },
      panel(t("home-check-tickets"), tickets.element, read),
      panel(t("home-check-results"), results.element, drawn),
    ),
    answer,
    jump,
  ];
}
