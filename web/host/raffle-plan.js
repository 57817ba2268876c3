// The Raffle tab: each raffle's tickets and prizes, and the winners of those that are over.

/** @import { RafflePlanView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { isProgram } from "../common/carrier.js";
import { byId, fill, h, setText, show } from "../common/dom.js";
import { intake } from "../common/intake.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { act, inThisStage, isAllSaved, savedBy } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { amountField, moneyBox } from "./money.js";
import { withdrawNotice } from "./notices.js";
import { drawViews, receiptView, renderDrum } from "./raffle-draw.js";
import { session, token } from "./session.js";

/** @type {{ show: () => void }[]} */
let fields = [];
/** A refusal to start is out of date once these have changed. */
let knownTroubles = "";

/** @param {RafflePlanView} plan */
const latest = (plan) => session.state.host.raffles.find(({ id }) => id === plan.id) ?? plan;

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

/** @param {RafflePlanView} plan @param {HTMLElement} form */
async function start(plan, form) {
  if ((await isAllSaved(form)) && (await act("/api/raffles/start", { id: plan.id }, inThisStage()))) scrollTo(0, 0);
}

/** @param {RafflePlanView} plan @param {number} games */
function formView(plan, games) {
  const { id } = plan;
  /** @param {string} key @param {string} text @param {HTMLElement} element */
  const labelled = (key, text, element) => {
    const box = /** @type {HTMLInputElement} */ (element);
    const [isTick, saved] = [box.type === "checkbox", /** @type {"title"} */ (key)];
    const view = h(
      "label",
      { id: `${key}-of-${id}`, class: isTick ? "tick field" : "field" },
      isTick ? [box, text] : [text, box],
    );
    const value = (/** @type {string} */ typed) =>
      isTick ? typed === "true" : key === "after_game" ? Number(typed) : typed;
    box.id = `${key}-${id}`;
    fields.push(
      savedBy(
        [box],
        () => [latest(plan)[saved]],
        "/api/raffles",
        ([typed]) => ({ id, [key]: value(typed) }),
        700,
      ),
    );
    return view;
  };
  const amount = (/** @type {"price" | "pot"} */ key, /** @type {string} */ text, /** @type {unknown} */ figure) => {
    const box = moneyBox(`${key}-${id}`, text);
    const view = h("label", { id: `${key}-of-${id}`, class: "field" }, text, box);
    fields.push(amountField(box, figure, () => latest(plan)[key]));
    return view;
  };
  const choice = (/** @type {(string | number)[][]} */ options) =>
    h(
      "select",
      {},
      options.map(([value, text]) => h("option", { value }, String(text))),
    );
  const line = (/** @type {string} */ placeholder) => h("input", { placeholder, autocomplete: "off" });
  const tick = () => h("input", { type: "checkbox" });
  const namesBox = h("textarea", { rows: 6 });
  const names = intake({ route: "/ui/raffles/names", token }, namesBox);
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await names.take(file);
    picker.value = "";
  });
  const times = Array.from({ length: Math.max(games, plan.after_game) + 1 }, (_, game) => game);
  const tickets = h(
    "div",
    { class: "stack" },
    labelled(
      "among",
      t("raffle-among"),
      choice([
        ["tickets", t("raffle-numbered")],
        ["names", t("raffle-names")],
        ...(isProgram || plan.among === "phones" ? [["phones", t("raffle-phones")]] : []),
        ["books", t("raffle-books")],
      ]),
    ),
    labelled("tickets", t("raffle-tickets"), line(t("raffle-tickets-example"))),
    labelled("without", t("raffle-without"), line(t("raffle-without-example"))),
    labelled("names", t("raffle-names-label"), namesBox),
    h(
      "div",
      { id: `file-of-${id}`, class: "stack" },
      h("div", { class: "row" }, h("button", { click: () => picker.click() }, t("list-choose-file")), picker),
      names.element,
    ),
    labelled("once_each", t("raffle-once-each"), tick()),
    h(
      "div",
      { class: "row" },
      amount("price", t("raffle-price"), { ticket_price: id }),
      amount("pot", t("raffle-pot"), { pot: id }),
    ),
  );
  const when = labelled(
    "after_game",
    t("raffle-when"),
    choice(times.map((game) => [game, game ? t("raffle-after", { game }) : t("raffle-first")])),
  );
  when.hidden = games === 0;
  const prizes = h(
    "div",
    { class: "stack" },
    labelled("prizes", t("raffle-prizes"), h("textarea", { rows: 4, placeholder: t("raffle-prizes-example") })),
    labelled("fifty_fifty", t("raffle-fifty-fifty"), tick()),
    labelled("title", t("raffle-title"), h("input", { maxlength: 80, autocomplete: "off" })),
    when,
  );
  const form = h(
    "section",
    { id: `raffle-${id}`, class: "panel" },
    h("h2", { id: `name-${id}` }),
    h("div", { class: "halves" }, tickets, prizes),
  );
  const go = h("button", { class: "primary", click: press(() => start(plan, form)) }, t("raffle-start"));
  form.append(
    h("div", { class: "row" }, go, removeButton(plan)),
    h("p", { id: `summary-${id}`, class: "warning", role: "status" }),
  );
  return form;
}

/** @param {RafflePlanView} plan */
function endedView(plan) {
  const { name, drawing } = plan;
  const receipt = drawing && receiptView(drawing, t("raffle-receipt"));
  const draws = h("ol", { class: "stages" }, drawing && drawViews(drawing));
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, name),
    draws,
    h("div", { class: "row" }, receipt, removeButton(plan)),
  );
}

/** @param {RafflePlanView} plan */
function updateForm(plan) {
  const { id, name, among, is_sold: isSold, contents, half, trouble, prize_count: count, drawn_before: out } = plan;
  const [isNumbered, isNamed] = [among === "tickets", among === "names"];
  const applies = {
    tickets: isNumbered,
    without: isNumbered,
    names: isNamed,
    file: isNamed,
    once_each: isNamed || among === "phones",
    price: isSold,
    pot: isSold,
  };
  for (const [key, isShown] of Object.entries(applies)) show(`${key}-of-${id}`, isShown);
  setText(`name-${id}`, name);
  const counted = plan.counted_prizes.map(([prize, count]) => t("raffle-counted", { prize, count }));
  const prizes = trouble ?? t("raffle-prize-count", { count });
  const parts = [contents, out > 0 && t("raffle-drawn-before", { count: out }), prizes, ...counted, half];
  setText(`summary-${id}`, parts.filter(Boolean).join(" · "));
}

/** @param {HostState} state */
export function renderRaffles(state) {
  const { raffles, games, programme } = state.host;
  const [listed, gameCount] = [raffles.filter(({ drawing }) => !drawing?.open), games.length + programme.length];
  const isDrawing = listed.length < raffles.length;
  show("raffle-intro", raffles.length === 0);
  show("add-raffle", !isDrawing);
  show("add-bingo", !isDrawing && !state.host.has_bingo);
  fill("raffle-plans", [listed.map(({ id, drawing }) => [id, drawing]), gameCount], () => {
    fields = [];
    return listed.map((plan) => (plan.drawing ? endedView(plan) : formView(plan, gameCount)));
  });
  fields.forEach((each) => each.show());
  listed.filter(({ drawing }) => !drawing).forEach(updateForm);
  const troubles = JSON.stringify(raffles.map(({ trouble }) => trouble));
  if (troubles !== knownTroubles) withdrawNotice("/api/raffles/start");
  knownTroubles = troubles;
  renderDrum();
}

const add = press(async () => (await act("/api/raffles")) && session.openTab("raffle"));
["add-raffle", "plan-raffle"].forEach((id) => byId(id).addEventListener("click", add));
byId("add-bingo").addEventListener(
  "click",
  press(async () => (await act("/ui/plan/add")) && session.openTab("plan")),
);
