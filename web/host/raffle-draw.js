// Drawing the open raffle, one winner at a time or many.

/** @import { DrawnTicket, RaffleView } from "../common/replies.js" */
/** @import { Child } from "../common/dom.js" */
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { byTier, latestDraws, raffleFingerprint, resultText, revealed, ticketName } from "../common/raffle.js";
import { stepper } from "../common/stepper.js";
import { t } from "../common/words.js";
import { act, atThisCall, download, inThisStage } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { session } from "./session.js";

const openRaffle = () => (session.state.raffle?.open ? session.state.raffle : null);

/** @param {RaffleView} raffle @param {DrawnTicket} draw @param {Child} [action] */
function drawView({ prizes }, draw, action) {
  const ticket = draw.absent
    ? [h("s", {}, ticketName(draw)), ` ${t("raffle-absent")}`]
    : h("strong", {}, ticketName(draw));
  return h("li", {}, h("span", { class: "grow" }, `${prizes[draw.prize - 1]} · `, ticket), action);
}

/** All its draws, in the order of its prizes. @param {RaffleView} raffle */
export function drawViews(raffle) {
  return byTier(raffle, raffle.draws).flatMap((tier) => tier.draws.map((draw) => drawView(raffle, draw)));
}

/** The receipt of a raffle that has ended, and the codes that go with it. @param {RaffleView} raffle @param {string} text */
export function receiptView({ id, has_codes, has_open_names }, text) {
  const saving = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("button", { click: press(() => download(`/api/raffles/${id}/${file}`)) }, label);
  const files = [saving("winners.csv?person", t("raffle-export")), saving("receipt", text)];
  if (has_open_names) return [...files, h("span", { class: "hint" }, t("raffle-receipt-has-names"))];
  const codes = has_codes
    ? [saving("codes.csv?person", t("raffle-codes")), h("span", { class: "hint" }, t("raffle-codes-hint"))]
    : [];
  return [...files, ...codes];
}

/** @param {DrawnTicket} draw */
function againButton(draw) {
  const ticket = ticketName(draw);
  const again = async () => {
    const terms = atThisCall();
    if (await confirmed(t("raffle-again-question", { ticket }), t("raffle-again-yes")))
      await act("/api/raffles/draw", { again: draw.prize }, terms);
  };
  return h("button", { "aria-label": t("raffle-again-for", { ticket }), click: press(again) }, t("raffle-again"));
}

/** How many prizes the tier in hand has left. @param {RaffleView | null} raffle */
function leftInTier(raffle) {
  const drawn = raffle?.prizes_drawn ?? 0;
  return (raffle?.tiers.find(([, last]) => last > drawn)?.[1] ?? drawn) - drawn;
}

/** How many winners a press draws, where the tier has so many left. */
let atOnce = 1;
const pressSize = () => Math.min(atOnce, leftInTier(openRaffle()));
const batch = stepper(byId("at-once"), {
  steps: [1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200, 500],
  labels: [t("raffle-fewer"), t("raffle-more")],
  worded: (count) => t("raffle-at-once", { count }),
  saved: () => atOnce,
  save: async (count) => [(atOnce = count), renderDrum()],
});

export function renderDrum() {
  const raffle = openRaffle();
  show("drum", raffle);
  if (!raffle) return;
  const { draws, pending } = revealed(raffle, renderDrum);
  const [next, isUntouched] = [raffle.prizes[raffle.prizes_drawn], raffle.draws.length === 0 && !raffle.room_number];
  const [latest, left, count] = [latestDraws(raffle, draws), leftInTier(raffle), pressSize()];
  const status = latest.length > 0 ? resultText(raffle, latest) : t("raffle-ready", { count: raffle.tickets });
  const label = count > 1 ? t("raffle-draw-several", { prize: next, count }) : t("raffle-draw", { prize: next });
  setText("drum-title", raffle.title);
  setText("drum-status", pending ? t("raffle-suspense") : status);
  setText("draw", next ? label : t("raffle-all-drawn"));
  setText("draw-tier", t("raffle-draw-tier", { count: left }));
  ["draw-tier", "at-once"].forEach((id) => show(id, left > 1));
  batch.show();
  // Not `disabled`, which would take the focus away.
  ["draw", "draw-tier"].forEach((id) => byId(id).setAttribute("aria-disabled", String(Boolean(pending) || !next)));
  setText("drum-fingerprint", raffleFingerprint(raffle));
  ["mix-form", "drum-back"].forEach((id) => show(id, isUntouched));
  fill("drum-draws", [raffle.id, draws, Boolean(pending)], () => {
    // The newest come first, so that "Not here?" is beside the button that drew them.
    const earlier = byTier(raffle, draws.slice(0, draws.length - latest.length)).reverse();
    const ordered = [...latest, ...earlier.flatMap((tier) => tier.draws.reverse())];
    return ordered.map((draw) => drawView(raffle, draw, !draw.absent && !pending && againButton(draw)));
  });
}

async function end() {
  const [raffle, terms] = [openRaffle(), atThisCall()];
  const left = raffle ? raffle.prizes.length - raffle.prizes_drawn : 0;
  const question = left ? t("raffle-end-early", { count: left }) : t("raffle-end-question");
  if (await confirmed(question, t("raffle-end-yes"))) await act("/api/raffles/end", {}, terms);
}

async function mix() {
  const isMixed = await act("/api/raffles/room-number", { number: control("mix-number").value }, inThisStage());
  if (isMixed) control("mix-number").value = "";
  return isMixed;
}

/** @param {number} count */
async function draw(count) {
  if (byId("draw").getAttribute("aria-disabled") === "true") return;
  // A number that is typed and not yet mixed in would be lost.
  const isTyped = !byId("mix-form").hidden && control("mix-number").value.trim();
  if (!isTyped || (await mix())) await act("/api/raffles/draw", { count }, atThisCall());
}

byId("draw").addEventListener(
  "click",
  press(() => draw(pressSize())),
);
byId("draw-tier").addEventListener(
  "click",
  press(() => draw(leftInTier(openRaffle()))),
);
byId("drum-end").addEventListener("click", press(end));
byId("drum-back").addEventListener(
  "click",
  press(() => act("/api/raffles/put-back", {}, inThisStage())),
);
onSubmit("mix-form", mix);
