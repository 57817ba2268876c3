// Drawing the open raffle, one prize at a time.

/** @import { DrawnTicket, RaffleView } from "../common/replies.js" */
/** @import { Child } from "../common/dom.js" */
import { byId, control, fill, h, last, onSubmit, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { raffleFingerprint, revealed, ticketName } from "../common/raffle.js";
import { t } from "../common/words.js";
import { act, atThisCall, download, inThisStage } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { session } from "./session.js";

const openRaffle = () => (session.state.raffle?.open ? session.state.raffle : null);

/** @param {RaffleView} raffle @param {DrawnTicket} draw @param {Child} [action] */
export function drawView({ prizes }, draw, action) {
  const ticket = draw.absent
    ? [h("s", {}, ticketName(draw)), ` ${t("raffle-absent")}`]
    : h("strong", {}, ticketName(draw));
  return h("li", {}, h("span", { class: "grow" }, `${prizes[draw.prize - 1]} · `, ticket), action);
}

/** The receipt of a raffle that has ended, and the codes that go with it. @param {RaffleView} raffle @param {string} text */
export function receiptView({ id, has_codes, has_open_names }, text) {
  const saving = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("button", { click: press(() => download(`/api/raffles/${id}/${file}`)) }, label);
  if (has_open_names) return [saving("receipt", text), h("span", { class: "hint" }, t("raffle-receipt-has-names"))];
  const codes = has_codes
    ? [saving("codes.csv?person", t("raffle-codes")), h("span", { class: "hint" }, t("raffle-codes-hint"))]
    : [];
  return [saving("receipt", text), ...codes];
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

/** @param {RaffleView} raffle @param {DrawnTicket | undefined} draw */
function statusText({ tickets, prizes }, draw) {
  if (draw) return t("raffle-spoken", { prize: prizes[draw.prize - 1], ticket: ticketName(draw) });
  return t("raffle-ready", { count: tickets });
}

export function renderDrum() {
  const raffle = openRaffle();
  show("drum", raffle);
  if (!raffle) return;
  const { draws, pending } = revealed(raffle, renderDrum);
  const [next, isUntouched] = [raffle.prizes[raffle.prizes_drawn], raffle.draws.length === 0 && !raffle.room_number];
  setText("drum-title", raffle.title);
  setText("drum-status", pending ? t("raffle-suspense") : statusText(raffle, last(draws)));
  setText("draw", next ? t("raffle-draw", { prize: next }) : t("raffle-all-drawn"));
  // Not `disabled`, which would take the focus away.
  byId("draw").setAttribute("aria-disabled", String(Boolean(pending) || !next));
  setText("drum-fingerprint", raffleFingerprint(raffle));
  ["mix-form", "drum-back"].forEach((id) => show(id, isUntouched));
  fill("drum-draws", [raffle.id, draws, Boolean(pending)], () =>
    draws.map((draw) => drawView(raffle, draw, !draw.absent && !pending && againButton(draw))),
  );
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

async function draw() {
  if (byId("draw").getAttribute("aria-disabled") === "true") return;
  // A number that is typed and not yet mixed in would be lost.
  const isTyped = !byId("mix-form").hidden && control("mix-number").value.trim();
  if (!isTyped || (await mix())) await act("/api/raffles/draw", {}, atThisCall());
}

byId("draw").addEventListener("click", press(draw));
byId("drum-end").addEventListener("click", press(end));
byId("drum-back").addEventListener(
  "click",
  press(() => act("/api/raffles/put-back", {}, inThisStage())),
);
onSubmit("mix-form", mix);
