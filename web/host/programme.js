// The list of games to come. Each edit sends the whole list.

/** @import { HostState, Pattern, Plan, Serials, Stage } from "../common/types.js" */
import { ask } from "../common/api.js";
import { patternName, shapeView } from "../common/bingo.js";
import { byId, control, fill, h, setText, source } from "../common/dom.js";
import { setValue } from "./controls.js";
import { choosePattern, builtIn, shortForm } from "./picker.js";
import { inTurn, session, token } from "./session.js";

const MOST_STAGES = 5;

/** The list as last edited, while the server hasn't yet sent it back. @type {Plan[] | null} */
let draft = null;
/** Settles once every edit so far is in the draft, or has failed. @type {Promise<unknown>} */
let drafting = Promise.resolve();
/** How many edits aren't yet in the draft, since they or earlier ones are waiting for serials. */
let waiting = 0;
/** Counts refused edits, so that the list is drawn again as it really is. */
let refusals = 0;
/** @type {Map<string, Promise<{ median: number, range: number[] }>>} */
const lengths = new Map();

const plans = () => draft ?? session.state.host.programme;

/** @param {(plans: Plan[]) => unknown} change */
async function addToDraft(change) {
  const edited = structuredClone(plans());
  await change(edited);
  draft = edited;
  return edited;
}

/** @param {Plan[]} edited */
async function save(edited) {
  const games = edited.map(({ stages, paper }) => ({
    paper,
    stages: stages.map(({ pattern, prize }) => ({ pattern: shortForm(pattern), prize })),
  }));
  await ask("/api/programme", token, { games });
  return edited;
}

/**
 * A change may wait for the server. Each starts from the list that the one before it left, and takes its
 * turn among the host's actions at once, so that nothing done later overtakes it.
 * @param {(plans: Plan[]) => unknown} change
 */
async function edit(change) {
  waiting++;
  const edited = drafting.then(() => addToDraft(change)).finally(() => waiting--);
  const drafted = edited.catch(() => null);
  drafting = drafted;
  const saved = await inTurn(() => edited.then(save));
  if (saved) session.state.host.programme = saved;
  if (drafting !== drafted) return;
  if (!saved) refusals++;
  draft = null;
  session.redraw();
}

/** @param {{ paper: Plan["paper"] } | undefined} game */
function sizeOf(game) {
  return game?.paper ? game.paper[1] - game.paper[0] + 1 : 0;
}

/** Whether the list is about to change, so that what it holds now is not worth showing. */
export function isWaiting() {
  return waiting > 0;
}

export function paperCount() {
  return sizeOf(plans()[0] ?? session.state.host.games.at(-1));
}

/**
 * Has the server give some games `count` paper cards each, after those of the earlier games and those played.
 * @param {Plan[]} games
 * @param {number} count
 * @param {Plan[]} earlier
 */
async function allot(games, count, earlier) {
  const request = { games: games.length, count, after: earlier.map((plan) => plan.paper) };
  /** @type {Serials[]} */
  const serials = count > 0 ? await ask("/ui/serials", token, request) : [];
  games.forEach((plan, index) => (plan.paper = serials[index] ?? null));
}

/** @param {number} count */
export function setPaperCount(count) {
  edit((all) => allot(all, count, []));
}

/** @param {HTMLElement} view @param {Pattern} pattern @param {number} cards */
async function showLength(view, pattern, cards) {
  const key = JSON.stringify([session.state.game, pattern.shapes, cards]);
  view.dataset.key = key;
  if (cards > 0 && !lengths.has(key))
    lengths.set(key, ask("/ui/length", token, { pattern: shortForm(pattern), cards }));
  const length = await lengths.get(key)?.catch(() => void lengths.delete(key));
  if (view.dataset.key !== key) return;
  const minutes = Math.max(1, Math.round(((length?.median ?? 0) * session.state.host.settings.pace) / 60));
  view.textContent = length ? `Won after ${length.range.join("–")} calls, about ${minutes} min` : "";
}

/** @param {Plan} plan @param {number} index @param {number} number */
function gameView(plan, index, number) {
  const quiet = (
    /** @type {string} */ text,
    /** @type {string} */ label,
    /** @type {(plans: Plan[]) => void} */ change,
  ) =>
    h(
      "button",
      {
        id: `${index}-${label}`.replaceAll(" ", "-"),
        class: "quiet",
        "aria-label": `${label}, game ${number}`,
        click: () => edit(change),
      },
      text,
    );

  const stageView = (/** @type {Stage} */ stage, /** @type {number} */ place) => {
    const choose = async () => {
      const pattern = await choosePattern();
      if (pattern) edit((all) => (all[index].stages[place].pattern = pattern));
    };
    const setPrize = (/** @type {Event} */ event) => {
      const { value } = source(event);
      edit((all) => (all[index].stages[place].prize = value));
    };
    return h(
      "div",
      { class: "row" },
      h(
        "button",
        { id: `pattern-${index}-${place}`, class: "choice", "aria-haspopup": "dialog", click: choose },
        shapeView(stage.pattern.shapes[0]),
        patternName(stage.pattern.name),
      ),
      h("input", {
        id: `prize-${index}-${place}`,
        class: "grow",
        value: stage.prize,
        maxlength: 80,
        placeholder: "Prize",
        "aria-label": `Prize, game ${number}, stage ${place + 1}`,
        change: setPrize,
      }),
      h("span", { id: `length-${index}-${place}`, class: "hint length" }),
      plan.stages.length > 1 &&
        quiet("Remove", `Remove stage ${place + 1}`, (all) => all[index].stages.splice(place, 1)),
    );
  };

  // Moving the first serial moves the whole range, so that it never runs backwards on the way.
  const serial = (/** @type {0 | 1} */ end, /** @type {string} */ label) => {
    const change = (/** @type {Event} */ event) => {
      const typed = Number(source(event).value.replace(/[,\s]/g, ""));
      if (!Number.isInteger(typed))
        return setText("problem", "A serial is a whole number. Leave it empty for no paper cards.");
      edit((all) => {
        const [first, last] = all[index].paper ?? [1, 1];
        all[index].paper = typed === 0 ? null : end ? [first, typed] : [typed, typed + last - first];
      });
    };
    return h("input", {
      id: `serial-${index}-${end}`,
      inputmode: "numeric",
      value: plan.paper?.[end] ?? "",
      "aria-label": `${label} paper card, game ${number}`,
      change,
    });
  };

  return h(
    "li",
    {},
    h(
      "div",
      { class: "row" },
      h("h3", { class: "grow" }, `Game ${number}`),
      h("span", { class: "row serials" }, "Paper cards", serial(0, "First"), "to", serial(1, "Last")),
      plan.stages.length < MOST_STAGES &&
        quiet("Add a stage", "Add a stage", (all) =>
          all[index].stages.push({ pattern: builtIn("coverall"), prize: "" }),
        ),
      quiet("Remove", "Remove", (all) => all.splice(index, 1)),
    ),
    plan.stages.map(stageView),
  );
}

/** @param {HostState} state */
export function renderProgramme({ host }) {
  const playing = host.players.filter((player) => player.standing === "playing");
  const phoneCards = playing.reduce((sum, { serials }) => sum + serials[1] - serials[0] + 1, 0);
  // What is typed in boxes is left out, since redrawing would swallow the click or the Tab that left one.
  const outline = plans().map(({ stages }) => stages.map((stage) => stage.pattern));
  fill("programme", [outline, host.games.length, refusals], () =>
    plans().map((plan, index) => gameView(plan, index, host.games.length + index + 1)),
  );
  plans().forEach((plan, index) => {
    [0, 1].forEach((end) => setValue(`serial-${index}-${end}`, plan.paper?.[end] ?? ""));
    plan.stages.forEach(({ pattern }, place) =>
      showLength(byId(`length-${index}-${place}`), pattern, sizeOf(plan) + phoneCards),
    );
  });
}

byId("add-game").addEventListener("click", () => {
  const count = Number(control("paper-count").value);
  edit(async (all) => {
    const game = { stages: [{ pattern: builtIn("line"), prize: "" }], paper: null };
    await allot([game], count, all);
    all.push(game);
  });
});
