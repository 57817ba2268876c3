// The Winners tab: each stage's winners and prize, which can be mended, and the games' receipts.

/** @import { Holder, RaffleView, StageResult, WinnerView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { holderName } from "../common/bingo.js";
import { byId, fill, h } from "../common/dom.js";
import { press, whileBusy } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { act, attempt, download, savedBy } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { drawViews, receiptView } from "./raffle-winners.js";
import { session } from "./session.js";

const MEND = "/ui/winners/mend";
/** @type {{ show: () => void }[]} */
let prizes = [];

/** @param {WinnerView} winner */
function winnerView(winner) {
  const { game, stage, serial, name, call, shared_by: sharers } = winner;
  const holder = holderName(winner);
  const withdraw = async () =>
    (await confirmed(t("host-mend-question", { holder, game }), t("host-withdraw"))) &&
    act(MEND, { game, stage, change: serial === null ? { withdraw_name: name } : { withdraw: serial } });
  return h(
    "li",
    {},
    h("strong", {}, holder),
    sharers > 1 ? t("host-won-shared", { call, count: sharers }) : t("host-won-on", { call }),
    " ",
    h(
      "button",
      { class: "quiet", "aria-label": t("host-withdraw-of", { holder, game }), click: press(withdraw) },
      t("host-withdraw"),
    ),
  );
}

/** A winner is added only by the button or by Enter. @param {{ game: number, stage: number }} where @param {number} index */
function missedWinnerForm(where, index) {
  const box = h("input", { id: `add-${index}`, "aria-label": t("host-missed-of", where) });
  const label = session.state.host.settings.book_size ? t("host-missed-card-not-book") : t("host-missed-card");
  const [add, note] = [
    h("button", { "aria-label": t("host-add-winner", where) }, t("host-add")),
    h("span", { class: "refusal", role: "alert" }),
  ];
  async function save() {
    const typed = box.value.trim();
    const hasCards = session.state.host.games[where.game - 1]?.paper || typed.length >= 7;
    const change = hasCards && /^[\d, ]+$/.test(typed.normalize("NFKC")) ? { add: typed } : { add_name: typed };
    await attempt(MEND, { ...where, change }).then(
      () => (box.value = ""),
      (error) => (note.textContent = messageOf(error)),
    );
  }
  const submit = (/** @type {Event} */ event) => [event.preventDefault(), box.value.trim() && whileBusy(add, save)];
  const input = () => (note.textContent = "");
  return h("form", { class: "row", submit, input }, h("label", { class: "inline" }, label, box), add, note);
}

/** @param {{ game: number, stage: number }} where @param {Holder} claim */
function undecidedView(where, claim) {
  const accept = press(() => act(MEND, { ...where, change: { add: claim.serial } }));
  const button = h("button", { class: "quiet", click: accept }, t("host-accept"));
  return h("p", { class: "warning" }, t("host-undecided", { holder: holderName(claim) }), " ", button);
}

/** @param {StageResult} played @param {number} index */
function stageView({ game, stage, title, undecided }, index) {
  const where = { game, stage };
  const winners = session.state.host.winners.filter((winner) => winner.game === game && winner.stage === stage);
  const prize = h("input", { id: `won-${index}`, maxlength: 80, "aria-label": t("host-prize-given", where) });
  const view = h(
    "li",
    {},
    h("h3", {}, t("host-stage-heading", { game, pattern: title })),
    winners.length > 0
      ? h("ul", { class: "stages" }, winners.map(winnerView))
      : h("p", { class: "hint" }, t("host-no-winner")),
    undecided.map((claim) => undecidedView(where, claim)),
    h(
      "div",
      { class: "row" },
      h("label", { class: "inline field grow" }, t("host-prize"), prize),
      missedWinnerForm(where, index),
    ),
  );
  const saved = () => [session.state.host.stages[index]?.prize ?? ""];
  prizes.push(savedBy([prize], saved, MEND, ([text]) => ({ game, stage, change: { prize: text } })));
  return view;
}

/** @param {RaffleView} raffle */
function raffleView(raffle) {
  return h("li", {}, h("h3", {}, raffle.title), h("ul", { class: "stages" }, drawViews(raffle)));
}

/** @param {HostState} state */
export function renderWinners({ host }) {
  // The prizes are left out, so that typing one redraws nothing.
  const outline = JSON.stringify([host.stages, host.winners], (key, value) => (key === "prize" ? "" : value));
  const raffles = host.raffles.flatMap(({ drawing }) => (drawing?.draws.length ? [drawing] : []));
  fill("winner-list", [outline, raffles], () => {
    prizes = [];
    const views = [...host.stages.map(stageView), ...raffles.map(raffleView)];
    return views.length > 0 ? views : h("li", { class: "hint" }, t("host-nobody-won"));
  });
  prizes.forEach((prize) => prize.show());
  const ended = host.games.filter((game) => game.ended).map((game) => game.number);
  const receipt = (/** @type {number} */ game) =>
    h("button", { click: press(() => download(`/api/games/${game}/receipt`)) }, t("hall-receipt", { game }));
  fill("receipts", [ended, raffles], () => [
    ...ended.map((game) => h("li", { class: "row" }, receipt(game))),
    ...raffles
      .filter(({ open }) => !open)
      .map((raffle) => h("li", { class: "row" }, receiptView(raffle, t("raffle-receipt-of", { title: raffle.title })))),
  ]);
}

byId("download-winners").addEventListener(
  "click",
  press(() => download("/api/winners.csv?person")),
);
byId("download-night").addEventListener(
  "click",
  press(() => download("/ui/night.db", `${session.state.title || "night"}.db`)),
);
