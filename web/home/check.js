// Checks tickets against results, as they are typed.

/** @import { Checked, Choice, Lottery, Question } from "./types.js" */
import { h, memory, setChildren } from "../common/dom.js";
import { language, t } from "../common/words.js";
import { answerView, headline } from "./answer.js";
import { call, download, games } from "./api.js";
import { drawView } from "./balls.js";
import { follower } from "../common/follower.js";
import { button, hint, labelled, panel, refusal, row, select, textBox, tick } from "./controls.js";
import { resultsInput, ticketsInput } from "./inputs.js";
import { linesView, questionView } from "./lines.js";

const unanswered = () => ({
  draws: "",
  prizes: /** @type {Record<string, string>} */ ({}),
  special: false,
  skip_bad: false,
  columns: null,
  date_order: null,
});

/** The lottery that was last chosen on any page. @param {Lottery[]} lotteries */
export function usualLottery(lotteries) {
  const wanted = memory.get("lottery") ?? (language === "zh" ? "ssq" : "powerball");
  return lotteries.find(({ key }) => key === wanted) ?? lotteries[0];
}

export async function checkPage() {
  const lotteries = (await games()).lotteries.filter(({ key }) => key !== "instant");
  let [game, settings] = [usualLottery(lotteries), unanswered()];
  const [read, drawn, answered, extras] = [1, 2, 3, 4].map(() => h("div", { class: "stack" }));
  const [jump, saving] = [h("a", { href: "#answer", class: "jump", hidden: true }), refusal()];
  /** @returns {object} */
  const request = () => ({ game: game.key, tickets: tickets.given(), results: results.given(), ...settings });
  const update = follower(answered, () => call("check", request()), show);
  const [tickets, results] = [ticketsInput(update), resultsInput(update)];
  const drawBox = select([], "", (draws) => set({ draws }));
  const drawLabel = labelled(t("home-check-draws"), drawBox);
  const skipping = tick(t("home-check-skip-bad"), false, (skip_bad) => set({ skip_bad }));
  const report = button(t("home-check-save"), () => saving.attempt(() => download("check.csv", request())));

  /** @param {object} changes */
  function set(changes, delay = 0) {
    Object.assign(settings, changes);
    update(delay);
  }

  /** @param {Choice} choice @param {Question} question */
  function choose({ key, value }, { file, text }) {
    if (!["sheets", "encoding"].includes(key)) return set({ [key]: value });
    const files = [...tickets.files(), ...results.files()];
    Object.assign(files.find(({ name }) => name === file || text.startsWith(name)) ?? files[0] ?? {}, { [key]: value });
    update();
  }

  /** A box that is being typed in must stay, though its win has an amount by now. @param {Checked["answer"]} answer */
  function offerAmounts(answer) {
    for (const { tier, name } of (answer?.unpriced ?? []).filter(({ tier }) => !(tier in settings.prizes))) {
      settings.prizes[tier] = "";
      const box = textBox("", (typed) => set({ prizes: { ...settings.prizes, [tier]: typed } }, 400), {
        inputmode: "decimal",
      });
      extras.append(labelled(t("home-check-amount", { name, currency: game.currency }), box));
    }
    if (answer?.possible && !extras.querySelector(".tick"))
      extras.append(tick(t("home-check-special"), false, (special) => set({ special })));
  }

  /** @param {Checked["results"]} given */
  function offerDraws(given) {
    const each = (given?.draws ?? []).map(({ key, date }) => [key, date ? `${key} · ${date}` : key]);
    const options = [["", t("home-check-draws-named")], ["all", t("home-check-draws-all")], ...each];
    const isGone = Boolean(given) && !options.some(([key]) => key === settings.draws);
    setChildren(
      drawBox,
      options.map(([value, name]) => h("option", { value, selected: value === settings.draws }, name)),
    );
    drawLabel.hidden = each.length < 2 && !settings.draws;
    if (isGone) set({ draws: "" });
  }

  /** @param {Checked | null} reply @param {string} error */
  function show(reply, error) {
    const { answer, fault, tickets: lines, results: given } = reply ?? {};
    const ask = (/** @type {Question | undefined} */ question) => question && questionView(question, choose);
    const hadFocus = read.contains(document.activeElement);
    setChildren(read, [ask(reply?.tickets_fault), ...(lines ? linesView(lines, tickets.mend, choose) : [])]);
    if (hadFocus) read.querySelector("input")?.focus({ preventScroll: true });
    const newest = given && [
      h("p", { class: "good-news" }, t("home-results-read", { count: given.count })),
      given.newest && drawView(given.newest),
    ];
    setChildren(drawn, [ask(reply?.results_fault), ...(newest || [])]);
    const waiting = lines?.bad_count ? t("home-check-mend-first") : t("home-check-waiting");
    setChildren(
      answered,
      answer
        ? answerView(answer, choose)
        : [ask(fault ?? (error ? { text: error, choices: [] } : undefined)) ?? hint(waiting)],
    );
    offerAmounts(answer);
    offerDraws(given);
    [jump.textContent, jump.hidden, report.hidden] = [answer ? `${headline(answer)} ↓` : "", !answer, !answer];
    skipping.hidden = !settings.skip_bad && !lines?.bad_count && !fault?.details?.length;
    sessionKept([tickets.box.value, results.box.value]);
  }

  /** @param {string} key */
  function setGame(key) {
    [game, settings] = [
      lotteries.find((each) => each.key === key) ?? game,
      { ...unanswered(), skip_bad: settings.skip_bad },
    ];
    memory.set("lottery", game.key);
    setChildren(extras, []);
    [tickets, results].forEach((input) => input.setGame(game));
  }

  [tickets.box.value, results.box.value] = sessionKept();
  [drawLabel.hidden, skipping.hidden, report.hidden] = [true, true, true];
  setGame(game.key);
  const answer = panel(
    t("home-check-answer"),
    row(drawLabel, skipping),
    extras,
    answered,
    row(report, saving.element),
    hint(t("home-check-binding")),
  );
  answer.id = "answer";
  new IntersectionObserver(([seen]) => jump.classList.toggle("arrived", seen.isIntersecting), {
    rootMargin: "0px 0px -200px",
  }).observe(answer);
  return [
    row(labelled(t("home-game"), select(lotteries, game.key, setGame))),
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

/** What is typed outlasts a reload or a change of language. @param {string[]} [texts] @returns {string[]} */
function sessionKept(texts) {
  try {
    if (texts) sessionStorage.setItem("check", JSON.stringify(texts));
    return texts ?? JSON.parse(sessionStorage.getItem("check") ?? '["", ""]');
  } catch {
    return ["", ""];
  }
}
