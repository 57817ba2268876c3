// The pool's draws: what needs doing, the message for the group, and the lists.

/** @import { Draw, Message } from "./types.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { button, fetched, hint, paged, panel, row, table, tabs } from "../home/controls.js";
import { pool, read } from "./book.js";
import { prizeForm, sitOutForm, taxForm } from "./forms.js";
import { messageView } from "./message.js";
import { againForm, resultsForm, ticketsForm } from "./reading.js";
import { orComplain, sheet } from "./sheet.js";

/** Each thing that a draw waits for, with the button that supplies it. @param {Draw} draw */
function wants(draw) {
  const want = (/** @type {string} */ text, /** @type {HTMLElement} */ action) =>
    h("li", {}, h("span", { class: "what" }, h("strong", {}, draw.heading), text), action);
  const results = () => button(t("pool-add-result"), () => resultsForm(draw));
  if (!draw.numbers) return [want(draw.which.issue ? draw.when : "", results())];
  const prizes = draw.prizes
    .filter(({ is_waiting }) => is_waiting)
    .map((prize) =>
      want(
        prize.text,
        button(t("pool-enter-amount"), () => prizeForm(draw, prize)),
      ),
    );
  return draw.tax_estimate
    ? [
        ...prizes,
        want(
          draw.tax_text ?? "",
          button(t("pool-enter-tax"), () => taxForm(draw)),
        ),
      ]
    : prizes;
}

/** @param {Draw} draw */
async function openDraw({ which }) {
  /** @type {{ draw: Draw, message: Message, parts: string[][], bets: string[] }} */
  const { draw, message, parts, bets } = await read("/draw", { draw: which });
  const prize = (/** @type {Draw["prizes"][0]} */ own) =>
    h(
      "li",
      {},
      h("span", { class: "what" }, own.text),
      button(t("pool-enter-amount"), () => prizeForm(draw, own)),
    );
  const folded = (/** @type {string} */ summary, /** @type {HTMLElement[]} */ content) =>
    h("details", {}, h("summary", {}, summary), content);
  sheet(
    draw.heading,
    messageView(message),
    draw.prizes.length > 0 && h("ul", { class: "rows" }, draw.prizes.map(prize)),
    row(
      !draw.numbers && button(t("pool-add-result"), () => resultsForm(draw)),
      draw.won && button(t("pool-enter-tax"), () => taxForm(draw)),
      button(t("pool-somebody-out"), () => sitOutForm(draw)),
    ),
    folded(t("pool-parts", { count: parts.length }), [
      table([t("pool-member"), t("pool-shares"), t("pool-spent"), t("pool-won")], parts),
    ]),
    folded(
      t("pool-bets", { count: bets.length }),
      paged(bets, (bet) => h("li", {}, bet)),
    ),
  ).classList.add("wide");
}

/** @param {Draw} draw */
function drawRow(draw) {
  const waits = draw.prizes.some(({ is_waiting }) => is_waiting);
  const outcome = waits ? t("pool-prize-waiting") : draw.numbers && !draw.prizes.length && t("pool-nothing-won");
  const items = !draw.won && !waits && draw.prizes.map(({ text }) => text).join("; ");
  const about = t("pool-draw-about", { bets: draw.bets, cost: draw.cost, members: draw.members });
  return h(
    "li",
    { class: draw.prizes.length ? "won" : "" },
    h(
      "span",
      { class: "what lines" },
      button(draw.heading, () => orComplain(() => openDraw(draw)), "link"),
      h("span", { class: "hint" }, draw.which.issue ? `${draw.when} · ${about}` : about),
      draw.numbers,
    ),
    h("span", { class: "prize" }, draw.won && h("strong", {}, draw.won), outcome, items),
  );
}

function messagePanel() {
  const { after, before } = pool.book;
  /** @type {[string, Message | null][]} */
  const both = [
    [t("pool-last-draw"), after],
    [t("pool-next-draw"), before],
  ];
  const [offered, content] = [both.filter(([, message]) => message), h("div", { class: "stack" })];
  const show = (/** @type {number} */ index) =>
    setChildren(content, messageView(/** @type {Message} */ (offered[index][1])));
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
  const { due, unsettled, settled, games, members } = pool.book;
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
      ...fetched(settled, (skip) => read("/draws", { skip }), drawRow),
    ],
  );
  const waiting =
    due.length > 0 &&
    panel(
      t("pool-due"),
      paged(due.flatMap(wants), (item) => item, "", 4),
    );
  if (waiting) waiting.classList.add("due");
  return [waiting, h("div", { class: "pair" }, lists, h("div", {}, messagePanel()))];
}
