// Drawing the open raffle: the tickets tumble at one press, and the next stops them.

/** @import { DrawnTicket, Pull, RaffleView, Scene } from "../common/replies.js" */
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import {
  byTier,
  latestDraws,
  raffleFingerprint,
  readyText,
  resultText,
  revealed,
  tierOf,
  ticketName,
} from "../common/raffle.js";
import { codeOf } from "../common/request.js";
import { stepper } from "../common/stepper.js";
import { toggle } from "../common/toggle.js";
import { t } from "../common/words.js";
import { watchForWall } from "../show/presence.js";
import { stage } from "../show/stage.js";
import { act, atThisCall, attempt, inThisStage, reporting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { renderAdditions } from "./raffle-additions.js";
import { drawView } from "./raffle-winners.js";
import { session, token } from "./session.js";

const openRaffle = () => (session.state.raffle?.open ? session.state.raffle : null);
// eslint-disable-next-line compat/compat -- Without it, the page is never on a full screen.
const isFullScreen = () => Boolean(document.fullscreenElement);
const tumbleOf = (/** @type {RaffleView | null} */ raffle) =>
  typeof raffle?.scene === "object" ? raffle.scene.tumble : null;
/** @param {Scene} scene */
const showScene = (scene) => act("/api/raffles/scene", { scene }, atThisCall());

const [preview, isHeard] = [stage(token, renderDrum), toggle("sound", "host", renderDrum, true)];
const hasWall = watchForWall(() => session.state.night, renderDrum);

/** If nobody is left who can win the prize, the host may go on without it. @param {Partial<Pull>} pull */
export function tumble(pull, terms = atThisCall()) {
  const tumbling = attempt("/api/raffles/scene", { scene: { tumble: pull } }, terms).catch(async (error) => {
    const { again } = pull;
    if (codeOf(error) !== (again ? "night-nothing-to-draw" : "night-nobody-left")) throw error;
    if (await confirmed(again ? t("raffle-forfeit-question") : t("raffle-pass-question"), t("raffle-pass-yes")))
      await attempt("/api/raffles/pass-over", { again }, terms);
  });
  return reporting("/api/raffles/scene", tumbling);
}

/** @param {DrawnTicket} draw */
function againButton(draw) {
  const ticket = ticketName(draw);
  const again = async () => {
    const terms = atThisCall();
    if (await confirmed(t("raffle-again-question", { ticket }), t("raffle-again-yes")))
      await tumble({ again: draw.prize }, terms);
  };
  return h("button", { "aria-label": t("raffle-again-for", { ticket }), click: press(again) }, t("raffle-again"));
}

/** How many prizes the tier in hand has left. @param {RaffleView | null} raffle */
function leftInTier(raffle) {
  const drawn = raffle?.prizes_drawn ?? 0;
  return ((raffle && tierOf(raffle, drawn + 1)?.last) ?? drawn) - drawn;
}

/** Each tier starts at one winner to a press, since a top prize is seldom wanted as quickly as the mugs. */
function atOnceKey() {
  const raffle = openRaffle();
  return `at-once ${raffle?.fingerprint} ${raffle && tierOf(raffle, raffle.prizes_drawn + 1)?.first}`;
}
const atOnce = () => Number(sessionStorage.getItem(atOnceKey()) ?? 1);
const pressSize = () => Math.min(atOnce(), leftInTier(openRaffle()));
const batch = stepper(byId("at-once"), {
  steps: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100, 200, 500],
  labels: [t("raffle-fewer"), t("raffle-more")],
  worded: (count) => t("raffle-at-once", { count }),
  saved: atOnce,
  save: async (count) => [sessionStorage.setItem(atOnceKey(), String(count)), renderDrum()],
});

/** @param {RaffleView} raffle */
function drawLabel(raffle) {
  const [count, next] = [pressSize(), raffle.prizes_drawn + 1];
  if (tumbleOf(raffle)) return t("raffle-stop");
  if (count > 1) return t("raffle-draw-several", { prize: tierOf(raffle, next)?.title ?? "", count });
  return count > 0 ? t("raffle-draw", { prize: raffle.prizes[next - 1] }) : t("raffle-all-drawn");
}

/** @param {RaffleView} raffle @param {DrawnTicket[]} draws @param {boolean} isBusy */
function renderWinners(raffle, draws, isBusy) {
  const latest = latestDraws(raffle, draws);
  const status = latest.length > 0 ? resultText(raffle, latest) : readyText(raffle);
  setText("drum-status", isBusy ? t("raffle-suspense") : status);
  // The list beside the stage is out of sight on a full screen.
  const justDrawn = isFullScreen() && !isBusy ? latest : [];
  show("absentees", justDrawn.length > 0);
  fill("absentee-list", [raffle.id, justDrawn], () => {
    byId("absentees").removeAttribute("open");
    return justDrawn.map((draw) => drawView(raffle, draw, againButton(draw)));
  });
  fill("drum-draws", [raffle.id, draws, isBusy], () => {
    // The newest come first, so that "Not here?" is beside the button that drew them.
    const earlier = byTier(
      raffle,
      draws.filter((draw) => !latest.includes(draw)),
    ).reverse();
    const ordered = [...latest, ...earlier.flatMap((tier) => tier.draws.reverse())];
    return ordered.map((draw) => drawView(raffle, draw, !draw.absent && !isBusy && againButton(draw)));
  });
}

export function renderDrum() {
  const raffle = session.tab === "raffle" ? openRaffle() : null;
  show("drum", raffle);
  byId("raffle").classList.toggle("drawing", Boolean(raffle));
  if (!raffle) return preview.hide();
  const [{ draws, pending }, isTumbling, left] = [
    revealed(raffle, renderDrum),
    Boolean(tumbleOf(raffle)),
    leftInTier(raffle),
  ];
  const isUntouched = raffle.draws.length === 0 && !raffle.room_number;
  preview.render(session.state, raffle, { isHeard: isHeard() && !hasWall(), isStill: hasWall() });
  setText("drum-title", raffle.title);
  setText("draw", drawLabel(raffle));
  byId("draw").classList.toggle("wordy", drawLabel(raffle).length > 22);
  setText("draw-tier", t("raffle-draw-tier", { count: left }));
  setText("show-prize", isTumbling ? t("raffle-not-yet") : t("raffle-show-prize"));
  setText("show-board", raffle.scene === "board" ? t("raffle-hide-board") : t("raffle-show-board"));
  ["draw-tier", "at-once"].forEach((id) => byId(id).classList.toggle("unneeded", left < 2));
  batch.show();
  const isIdle = !pending && !isTumbling;
  const canBeUsed = {
    draw: !pending && (isTumbling || left > 0),
    "draw-tier": isIdle,
    "show-prize": isTumbling || (isIdle && left > 0 && raffle.scene !== "prize" && draws.length > 0),
    "show-board": isIdle && draws.length > 0,
  };
  // Not `disabled`, which would take the focus away.
  for (const [id, isReady] of Object.entries(canBeUsed)) byId(id).setAttribute("aria-disabled", String(!isReady));
  show("sound", !hasWall());
  setText("drum-fingerprint", raffleFingerprint(raffle));
  show("mix", isUntouched);
  show("drum-back", isUntouched && raffle.changes.length === 0);
  byId("drum-end").classList.toggle("primary", isIdle && left === 0);
  renderWinners(raffle, draws, !isIdle);
  renderAdditions(raffle);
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
  const pull = tumbleOf(openRaffle());
  // A number that is typed and not yet mixed in would be lost.
  const isTyped = !byId("mix").hidden && control("mix-number").value.trim();
  if (isTyped && !(await mix())) return;
  await (pull ? act("/api/raffles/draw", pull, atThisCall()) : tumble({ count }));
}

/** @param {string} id @param {() => unknown} work */
function onPress(id, work) {
  byId(id).addEventListener(
    "click",
    press(() => byId(id).getAttribute("aria-disabled") === "true" || work()),
  );
}

onPress("draw", () => draw(pressSize()));
onPress("draw-tier", () => draw(leftInTier(openRaffle())));
onPress("show-prize", () => showScene("prize"));
onPress("show-board", () => showScene(openRaffle()?.scene === "board" ? "latest" : "board"));
onPress("drum-end", end);
onPress("drum-back", () => act("/api/raffles/put-back", {}, inThisStage()));
onSubmit("mix-form", mix);

/* eslint-disable compat/compat -- Without them the button is hidden. */
show("full-screen", document.fullscreenEnabled);
onPress("full-screen", () => (isFullScreen() ? document.exitFullscreen() : byId("live").requestFullscreen()));
document.addEventListener("fullscreenchange", renderDrum);
/* eslint-enable compat/compat */
