// The pool's draws: what needs doing, the message for the group, and the lists.

/** @import { DayChoice, GroupMessage, PoolDrawView, PrizeJson } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { betView, drawView } from "../home/balls.js";
import { button, fetched, hint, paged, panel, row, table, tabs } from "../home/controls.js";
import { gallery, keptImage } from "../photo/pictures.js";
import { pool, poolName, read } from "./book.js";
import { prizeForm, resultCorrectionForm, sitOutForm, taxForm } from "./forms.js";
import { messageView } from "./message.js";
import { againForm, resultsForm, ticketsForm } from "./reading.js";
import { changeAtOnce, dayQuestion, enterAtOnce, orComplain, sheet } from "./sheet.js";

/** The group's message, unless a date must be given first. @param {GroupMessage | { day: DayChoice }} message */
function messageOrQuestion(message) {
  return "day" in message ? [dayQuestion(message.day)] : messageView(message);
}

/** @param {PoolDrawView} draw @param {PrizeJson} prize */
function prizeButtons(draw, prize) {
  const { tier, amount, certainty, is_win } = prize;
  const confirm = () => enterAtOnce({ action: "prize", draw: draw.which, tier, amount });
  return h(
    "span",
    { class: "actions" },
    ["minimum", "possible"].includes(certainty) && button(is_win ? t("pool-no-more") : t("pool-not-offered"), confirm),
    certainty === "unchecked" && button(t("pool-add-result"), () => resultsForm(draw)),
    button(t("pool-enter-amount"), () => prizeForm(draw, prize)),
  );
}

/** @param {PoolDrawView} draw */
function resultButtons(draw) {
  const neverWas = () => enterAtOnce({ action: "no-draw", draw: draw.which });
  return [
    button(t("pool-add-result"), () => resultsForm(draw)),
    draw.may_never_be && button(t("pool-no-draw"), neverWas),
  ];
}

/** @param {PoolDrawView} draw */
function multiplierButtons({ which: { game, issue, date }, multiplier }) {
  const enter = (/** @type {string} */ text) =>
    changeAtOnce({ results: { game, given: [{ name: t("pool-numbers"), text }], options: { issue, date } } });
  return (multiplier?.results ?? []).map(([by, text]) => button(`${by}x`, () => enter(text)));
}

/** Each thing that a draw waits for, with the buttons that supply it. @param {PoolDrawView} draw */
function wants(draw) {
  const want = (/** @type {string} */ text, /** @type {HTMLElement} */ action) =>
    h("li", {}, h("span", { class: "what" }, h("strong", {}, draw.heading), text), action);
  if (!draw.numbers)
    return [want(draw.which.issue ? draw.when : "", h("span", { class: "actions" }, resultButtons(draw)))];
  const prizes = draw.prizes.filter(({ is_waiting }) => is_waiting);
  const tax = draw.tax_estimate ? [draw.tax_text ?? ""] : [];
  return [
    ...(draw.day ? [h("li", {}, dayQuestion(draw.day))] : []),
    ...(draw.multiplier ? [want(draw.multiplier.text, h("span", { class: "actions" }, multiplierButtons(draw)))] : []),
    ...prizes.map((prize) => want(prize.text, prizeButtons(draw, prize))),
    ...tax.map((text) =>
      want(
        text,
        button(t("pool-enter-tax"), () => taxForm(draw)),
      ),
    ),
  ];
}

/** @param {PoolDrawView} draw */
async function openDraw({ which }) {
  const { draw, message, result, parts, bets, photos } = await read("/do/pool/draw", { draw: which });
  const prize = (/** @type {PrizeJson} */ own) =>
    h("li", {}, h("span", { class: "what" }, own.text), prizeButtons(draw, own));
  const folded = (/** @type {string} */ summary, /** @type {HTMLElement[]} */ content) =>
    h("details", {}, h("summary", {}, summary), content);
  sheet(
    draw.heading,
    draw.numbers && drawView({ name: "", drawings: draw.drawings }),
    h("h3", {}, t("pool-bets", { count: bets.length })),
    h("div", {}, paged(bets, betView, "", 5)),
    gallery(photos.map((photo) => keptImage({ pool: poolName }, photo, true))),
    messageOrQuestion(message),
    draw.prizes.length > 0 && h("ul", { class: "rows wants" }, draw.prizes.map(prize)),
    row(
      result ? button(t("pool-correct-result"), () => resultCorrectionForm(result)) : resultButtons(draw),
      draw.won_text && button(t("pool-enter-tax"), () => taxForm(draw)),
      button(t("pool-somebody-out"), () => sitOutForm(draw)),
    ),
    folded(t("pool-parts", { count: parts.length }), [
      table([t("pool-member"), t("pool-shares"), t("pool-spent"), t("pool-won")], parts),
    ]),
  ).classList.add("wide");
}

/** @param {PoolDrawView} draw */
function drawRow(draw) {
  const [waits, wins] = [draw.is_at_least, draw.prizes.filter(({ is_win }) => is_win)];
  const waiting = wins.length ? t("pool-prize-waiting") : t("pool-nothing-won-yet");
  const outcome = waits ? waiting : draw.numbers && !wins.length && t("pool-nothing-won");
  const items = !draw.won_text && !waits && wins.map(({ text }) => text).join("; ");
  const about = t("pool-draw-about", { bets: draw.bets, cost: draw.cost_text, members: draw.members });
  return h(
    "li",
    { class: wins.length ? "draw-row won" : "draw-row" },
    h(
      "span",
      { class: "what lines" },
      button(draw.heading, () => orComplain(() => openDraw(draw)), "link"),
      h("span", { class: "hint" }, draw.which.issue ? `${draw.when} · ${about}` : about),
    ),
    h("span", { class: "prize" }, draw.won_text && h("strong", {}, draw.won_text), outcome, items),
    draw.numbers && drawView({ name: "", drawings: draw.drawings }),
  );
}

function messagePanel() {
  const { after, before } = pool.book;
  /** @type {[string, typeof after][]} */
  const both = [
    [t("pool-last-draw"), after],
    [t("pool-next-draw"), before],
  ];
  const [offered, content] = [both.filter(([, message]) => message), h("div", { class: "stack" })];
  const show = (/** @type {number} */ index) =>
    setChildren(content, messageOrQuestion(/** @type {GroupMessage} */ (offered[index][1])));
  if (!offered.length) return panel(t("pool-tell"), hint(t("pool-nothing-to-tell")));
  return panel(
    t("pool-tell"),
    tabs(
      offered.map(([name]) => name),
      0,
      show,
    ),
    content,
  );
}

export function drawsView() {
  const { due, unsettled, settled, games, members, notices } = pool.book;
  const actions = row(
    button(t("pool-add-tickets"), () => ticketsForm(), members.length ? "primary" : ""),
    games.length > 0 && button(t("pool-again"), againForm),
    button(t("pool-add-results"), () => resultsForm()),
  );
  const lists = panel(
    "",
    actions,
    !games.length && hint(members.length ? t("pool-no-tickets") : t("pool-members-first")),
    unsettled.length > 0 && [h("h2", {}, t("pool-to-come")), ...paged(unsettled, drawRow, "", 4)],
    settled.count > 0 && [
      h("h2", {}, t("pool-drawn")),
      ...fetched(settled, (skip) => read("/do/pool/draws", { skip }), drawRow),
    ],
  );
  const waiting =
    due.length > 0 &&
    panel(
      t("pool-due"),
      paged(due.flatMap(wants), (item) => item, "wants", 4),
    );
  if (waiting) waiting.classList.add("due");
  const beside = h(
    "div",
    { class: "stack" },
    messagePanel(),
    notices.length > 0 && panel(t("pool-notices"), notices.map(hint)),
  );
  return [waiting, h("div", { class: "pair" }, lists, h("div", {}, beside))];
}
