// The list of games to come. Each edit names its game by id, so it can't land on another.

/** @import { PatternView, PlanView, RafflePlanView, StageView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { shapeView } from "../common/bingo.js";
import { byId, fill, h, last, setText } from "../common/dom.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { t } from "../common/words.js";
import { NUMBER_DELAY, act, attempt, reporting, savedBy } from "./actions.js";
import { editList } from "./list.js";
import { notify } from "./notices.js";
import { choosePattern, galleryShown, shortForm } from "./picker.js";
import { runsOf, runsText, sizeOf } from "./serials.js";
import { session, token } from "./session.js";

const MOST_STAGES = 5;
const STAGE = "/ui/plan/stage";

/** @type {{ show: () => void }[]} */
let fields = [];
/** @type {Map<string, Promise<{ median: number, range: number[], outlook: string | null }>>} */
const lengths = new Map();

/** A game as it is now, which may be later than its view. @param {PlanView} plan */
const latest = (plan) => session.state.host.programme.find(({ id }) => id === plan.id) ?? plan;
const request = (/** @type {StageView} */ { pattern, prize }) => ({ pattern: shortForm(pattern), prize });

/** The games whose rare settings are unfolded, by id. @type {Set<number>} */
const unfolded = new Set();

/** @param {string} id @param {string} text @param {string} label @param {() => unknown} work */
function quiet(id, text, label, work) {
  return h("button", { id, class: "quiet", "aria-label": label, click: press(work) }, text);
}

/** Its paper, and the phones that are in. @param {PlanView} plan */
export function cardsIn(plan) {
  const playing = session.state.host.players.filter((player) => player.standing === "playing");
  return playing.reduce((sum, { serials }) => sum + sizeOf({ paper: serials, more_paper: [] }), plan.paper_cards);
}

/** @param {HTMLElement} view @param {PlanView} plan @param {PatternView} pattern */
async function showLength(view, plan, pattern) {
  // These take long to work out, and the page's menus would have to wait behind them.
  await galleryShown;
  const [{ deck, settings }, cards] = [session.state.host, cardsIn(plan)];
  const skips = settings.skip_columns && [settings.cage, plan.stages.map((stage) => stage.pattern.shapes)];
  const key = JSON.stringify([plan.own?.deck ?? deck, pattern.shapes, cards, skips]);
  view.dataset.key = key;
  if (cards > 0 && !lengths.has(key))
    lengths.set(
      key,
      ask("/ui/length", token, { pattern: shortForm(pattern), cards, id: plan.id }, { patience: 60000 }),
    );
  const length = await lengths.get(key)?.catch(() => void lengths.delete(key));
  if (view.dataset.key !== key) return;
  const minutes = Math.max(1, Math.round(((length?.median ?? 0) * session.state.host.settings.pace) / 60));
  view.textContent = length ? (length.outlook ?? t("host-length", { range: length.range.join("–"), minutes })) : "";
  view.classList.toggle("whole", Boolean(length?.outlook));
}

/** @param {PlanView} plan @param {number} index @param {number} number @param {number} place */
function stageView(plan, index, number, place) {
  const [{ pattern }, at] = [plan.stages[place], { id: plan.id, place, of: plan.stages.length }];
  const where = { game: number, stage: place + 1 };
  const save = (/** @type {unknown} */ pattern) => attempt(STAGE, { ...at, change: { pattern } });
  const chooseForOwn = async () => choosePattern(pattern, save, await ask(`/ui/deck?id=${plan.id}`, token));
  const choose = () => (plan.own ? reporting("deck", chooseForOwn()) : choosePattern(pattern, save));
  const remove = async () => {
    const add = request(latest(plan).stages[place]);
    const undo = () => act(STAGE, { ...at, of: at.of - 1, change: { add } });
    if (await act(STAGE, { ...at, change: "remove" }))
      notify("undo", t("host-stage-removed", where), { offer: [t("host-undo"), undo] });
  };
  const prize = h("input", {
    id: `prize-${index}-${place}`,
    class: "grow",
    maxlength: 80,
    placeholder: t("host-prize"),
    "aria-label": t("host-prize-of", where),
  });
  const view = h(
    "div",
    { class: "row field" },
    h(
      "button",
      { id: `pattern-${index}-${place}`, class: "choice", "aria-haspopup": "dialog", click: choose },
      shapeView(pattern.shapes[0]),
      pattern.title,
    ),
    prize,
    h("span", { id: `length-${index}-${place}`, class: "hint length" }),
    at.of > 1 && quiet(`remove-stage-${index}-${place}`, t("host-remove"), t("host-remove-stage", where), remove),
  );
  const saved = () => [latest(plan).stages[place]?.prize ?? ""];
  fields.push(savedBy([prize], saved, STAGE, ([prize]) => ({ ...at, change: { prize } })));
  return view;
}

/** @param {PlanView} plan @param {number} index */
function gameView(plan, index) {
  const [{ id }, number, count] = [plan, session.state.host.next_number + index, plan.stages.length];
  const where = { game: number };
  const addStage = () =>
    act(STAGE, { id, place: count, of: count, change: { add: { pattern: "coverall", prize: "" } } });
  const remove = async () => {
    const { paper, paper_source: source } = last(session.state.host.programme) ?? plan;
    const back = { at: index, stages: latest(plan).stages.map(request), paper: source === "planned" ? paper : null };
    const text = t("host-game-removed", where);
    if (await act("/ui/plan/remove", { id }))
      notify("undo", text, { offer: [t("host-undo"), () => act("/ui/plan/add", back)] });
  };
  const [first, end] = [t("host-first-serial", where), t("host-last-serial", where)].map((label, end) =>
    h("input", {
      id: `serial-${index}-${end}`,
      inputmode: "numeric",
      "aria-label": label,
    }),
  );
  const heading = h(
    "div",
    { class: "row" },
    h("h3", {}, t("hall-game", where)),
    h("span", { id: `paper-${index}`, class: "hint grow" }),
    quiet(`remove-game-${index}`, t("host-remove"), t("host-remove-game", where), remove),
  );
  const rare = h(
    "div",
    { class: "row field" },
    h("span", { class: "row serials" }, t("host-paper-cards"), first, t("host-to"), end),
    quiet(
      `list-${index}`,
      plan.own ? t("host-has-list", { count: plan.own.items }) : t("host-give-list"),
      t("host-list-of", where),
      () => reporting("list", editList(cardsIn(latest(plan)), latest(plan))),
    ),
    count < MOST_STAGES && quiet(`add-stage-${index}`, t("host-add-stage"), t("host-add-stage-to", where), addStage),
  );
  const saved = () => latest(plan).paper ?? ["", ""];
  fields.push(savedBy([first, end], saved, "/ui/plan/serials", ([first, last]) => ({ id, first, last }), NUMBER_DELAY));
  const summary = h("summary", { id: `more-${index}`, "aria-label": t("host-more-of", where) }, t("host-more"));
  const toggle = () => [
    more.open ? unfolded.add(id) : unfolded.delete(id),
    view.classList.toggle("unfolded", more.open),
  ];
  /** @type {HTMLDetailsElement} */
  const more = h("details", { open: unfolded.has(id), toggle }, summary, rare);
  const stages = plan.stages.map((_, place) => stageView(plan, index, number, place));
  /** @type {HTMLElement} */
  const view = h("li", { class: more.open ? "unfolded" : "" }, heading, stages, more);
  return view;
}

/** @param {PlanView} plan */
function paperText(plan) {
  if (plan.paper_source === "borrowed") return t("host-paper-borrowed");
  const own = plan.own ? ` · ${t("host-has-list", { count: plan.own.items })}` : "";
  return (plan.paper ? t("host-cards-are", { cards: runsText(runsOf(plan)) }) : "") + own;
}

/** @param {RafflePlanView} raffle */
function raffleRow({ id, name }) {
  const click = () => [session.openTab("raffle"), byId(`raffle-${id}`).scrollIntoView()];
  const open = h("button", { class: "quiet", click }, t("raffle-set-up"));
  return h("li", { class: "raffle-row" }, h("div", { class: "row" }, h("h3", { class: "grow" }, name), open));
}

/** @param {HostState} state */
export function renderProgramme({ host }) {
  // What is typed in boxes is left out, since redrawing would swallow the click or the Tab that left one.
  const outline = host.programme.map(({ id, stages, own }) => [id, own, stages.map((stage) => stage.pattern)]);
  const raffles = host.raffles.filter(({ drawing }) => !drawing);
  fill("programme", [outline, host.next_number, raffles.map(({ name, after_game: game }) => [name, game])], () => {
    fields = [];
    const placeOf = (/** @type {RafflePlanView} */ raffle) =>
      Math.max(0, Math.min(raffle.after_game + 1 - host.next_number, host.programme.length));
    const rafflesAt = (/** @type {number} */ place) =>
      raffles.filter((raffle) => placeOf(raffle) === place).map(raffleRow);
    return [
      ...rafflesAt(0),
      ...host.programme.flatMap((plan, index) => [gameView(plan, index), ...rafflesAt(index + 1)]),
    ];
  });
  fields.forEach((each) => each.show());
  host.programme.forEach((plan, index) => {
    setText(`paper-${index}`, paperText(plan));
    plan.stages.forEach(({ pattern }, place) => showLength(byId(`length-${index}-${place}`), plan, pattern));
  });
}

byId("add-game").addEventListener("click", () => act("/ui/plan/add"));
