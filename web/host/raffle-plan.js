// The Raffle tab: each raffle's tickets and prizes, and the winners of those that are over.

/** @import { RafflePlanView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { byId, fill, h, last, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { act, inThisStage, isAllSaved } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { withdrawNotice } from "./notices.js";
import { tumble } from "./raffle-draw.js";
import { latest, raffleForm } from "./raffle-form.js";
import { detailTicks, drawViews, receiptView } from "./raffle-winners.js";
import { session } from "./session.js";
import { renderShowSettings } from "./show-settings.js";

/** @type {(() => void)[]} */
let updates = [];
/** A refusal to start is out of date once these have changed. */
let knownTroubles = "";

/** @param {RafflePlanView} plan */
function removeButton(plan) {
  const remove = async () => {
    const question = plan.drawing
      ? t("raffle-remove-drawn", { name: plan.name })
      : t("raffle-remove-question", { name: latest(plan).name });
    if (await confirmed(question, t("host-remove"))) await act("/api/raffles/remove", { id: plan.id });
  };
  return h("button", { class: "quiet", click: press(remove) }, t("raffle-remove"));
}

/** @param {RafflePlanView} plan @param {number} games */
function formView(plan, games) {
  const [{ id }, { element, update }] = [plan, raffleForm(plan, games)];
  /** @param {boolean} isDrawnAtOnce */
  const start = (isDrawnAtOnce) =>
    press(async () => {
      if (!(await isAllSaved(form)) || !(await act("/api/raffles/start", { id }, inThisStage()))) return;
      scrollTo(0, 0);
      if (isDrawnAtOnce) await tumble({ count: 1 });
    });
  const buttons = [
    h("button", { class: "primary", click: start(false) }, t("raffle-start")),
    h("button", { click: start(true) }, t("raffle-start-drawing")),
    removeButton(plan),
  ];
  const form = h(
    "section",
    { id: `raffle-${id}`, class: "panel" },
    // Above the boxes, since what is read from those grows beneath them, and would move the buttons.
    h("div", { class: "row" }, h("h2", { id: `name-${id}`, class: "grow" }), buttons),
    element,
    h("p", { id: `summary-${id}`, class: "warning", role: "status" }),
  );
  updates.push(update);
  return form;
}

/** @param {RafflePlanView} plan @param {import("../common/replies.js").RaffleView} drawing */
function endedView(plan, drawing) {
  const again = press(async () => {
    if (await act("/api/raffles", { like: plan.id })) byId("raffle-plans").lastElementChild?.scrollIntoView();
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, plan.name),
    h("div", { class: "row" }, receiptView(drawing, t("raffle-receipt"))),
    h("ol", { class: "stages drawn", tabindex: 0, "aria-label": t("show-board") }, drawViews(drawing)),
    drawing.changes.map((change) => h("p", { class: "hint" }, change)),
    detailTicks(plan),
    h(
      "div",
      { class: "row" },
      plan.among === "names" && h("button", { click: again }, t("raffle-same-names")),
      removeButton(plan),
    ),
  );
}

/** @param {HostState} state */
export function renderRaffles(state) {
  const { raffles, games, programme } = state.host;
  const [listed, gameCount] = [raffles.filter(({ drawing }) => !drawing?.open), games.length + programme.length];
  const isDrawing = listed.length < raffles.length;
  show("raffle-intro", raffles.length === 0);
  show("add-raffle", !isDrawing);
  show("add-bingo", !isDrawing && !state.host.has_bingo);
  fill(
    "raffle-plans",
    [listed.map(({ id, drawing, headings }) => [id, drawing, drawing && headings]), gameCount],
    () => {
      updates = [];
      return listed.map((plan) => (plan.drawing ? endedView(plan, plan.drawing) : formView(plan, gameCount)));
    },
  );
  updates.forEach((update) => update());
  const troubles = JSON.stringify(raffles.map(({ trouble }) => trouble));
  if (troubles !== knownTroubles) withdrawNotice("/api/raffles/start");
  knownTroubles = troubles;
  renderShowSettings(state);
}

/** It is of the same kind as the last. */
const add = press(async () => {
  const { among, once_each: isOnce } = last(session.state.host.raffles) ?? {};
  const isKept = among === "names" || among === "phones";
  if (await act("/api/raffles", { among, once_each: isOnce || !isKept })) session.openTab("raffle");
});
["add-raffle", "plan-raffle"].forEach((id) => byId(id).addEventListener("click", add));
byId("add-bingo").addEventListener(
  "click",
  press(async () => (await act("/ui/plan/add")) && session.openTab("plan")),
);
