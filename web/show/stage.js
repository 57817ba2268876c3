// A raffle's show, on the wall or on the host's own screen. The state says which scene is on.

/** @import { PublicView, RaffleView } from "../common/replies.js" */
import { byId, fill, h } from "../common/dom.js";
import { latestDraws, revealed, tierOf } from "../common/raffle.js";
import { ask } from "../common/request.js";
import { band } from "./band.js";
import { LOOKS } from "./looks.js";
import { mediaView, revealView, tumbleView, waitingView, welcomeView, winnersView } from "./scenes.js";
import { tumble } from "./tumble.js";

/**
 * @typedef {object} Manner
 * @property {boolean} isHeard
 * @property {boolean} [isStill] another screen has the show, and needs the computer's time
 * @property {string} [note] what comes next, or with no raffle begun, the words of welcome
 */

const stillness = matchMedia("(prefers-reduced-motion)");

/** @param {RaffleView} raffle @param {string} note @param {() => void} redraw */
function sceneOf(raffle, note, redraw) {
  const { scene, prizes_drawn: drawn } = raffle;
  const { draws, pending, revealAt } = revealed(raffle, redraw);
  const [latest, next] = [latestDraws(raffle, draws), tierOf(raffle, drawn + 1)];
  const pull = typeof scene === "object" ? scene.tumble : null;
  const tier = tierOf(raffle, pending?.prize ?? (pull ? (pull.again ?? drawn + 1) : (latest[0]?.prize ?? 0)));
  const count = pending ? raffle.draws.length - draws.length : (pull?.count ?? 1);
  if (tier && (pending || pull))
    return {
      name: "tumble",
      revealAt,
      from: [tier, count, Boolean(pending)],
      view: () => tumbleView(tier, count, Boolean(pending)),
    };
  if (tier && scene === "latest")
    return { name: "reveal", from: [tier, latest], view: () => revealView(raffle, tier, latest) };
  if (next && scene !== "board")
    return { name: "prize", from: [raffle.tiers, drawn, raffle.tickets], view: () => waitingView(raffle, next, drawn) };
  if (draws.length === 0) return null;
  return { name: "board", from: [draws, note], view: () => winnersView(raffle, draws, note) };
}

/**
 * Builds it inside `#stage`.
 * @param {string | null} key with which to ask for the names
 * @param {() => void} redraw
 */
export function stage(key, redraw) {
  const [element, canvas] = [byId("stage"), h("canvas", { "aria-hidden": true })];
  const [tickets, sound] = [tumble(canvas), band(redraw)];
  const frame = h("div", { class: "show-frame" }, h("div", { id: "show-title" }), h("div", { id: "show-scene" }));
  element.append(h("div", { id: "show-backdrop" }), canvas, frame);
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = element;
    const unit = Math.min(width / 100, height / 56.25);
    element.style.fontSize = `${unit}px`;
    if (unit > 0) tickets.resize(width, height, unit);
  }).observe(element);
  stillness.addListener(redraw);
  addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (step && !(target instanceof HTMLInputElement))
      element.querySelector(".show-board")?.dispatchEvent(new CustomEvent("turn", { detail: step }));
  });

  let [facesOf, awaited] = ["", Infinity];

  /** @param {RaffleView} raffle @param {boolean} areForAll */
  async function fetchFaces({ latest_fingerprint: fingerprint, draws, scene }, areForAll) {
    const wanted = [fingerprint, draws.length, typeof scene === "object" ? scene.tumble.again : null, areForAll].join();
    if (facesOf === wanted) return;
    facesOf = wanted;
    const given = await ask("/ui/raffles/tumble", key).catch(() => null);
    if (facesOf !== wanted) return;
    if (given) tickets.setFaces(given.tickets);
    else facesOf = "";
  }

  return {
    isHeldBack: sound.isHeldBack,
    /** Nothing moves or sounds while it isn't on show. */
    hide() {
      tickets.follow({ palette: LOOKS.gala, isCalm: true, pace: "off", revealAt: Infinity });
      sound.follow({ isOn: false, isCalm: true, music: null, isTumbling: false });
    },
    /** @param {PublicView} state @param {RaffleView | null} raffle @param {Manner} manner */
    render({ title, show }, raffle, { isHeard, isStill = false, note = "" }) {
      const welcome = { name: "welcome", from: [note], view: () => welcomeView(note || title), revealAt: undefined };
      const { name, from, view, revealAt = Infinity } = (raffle && sceneOf(raffle, note, redraw)) ?? welcome;
      const isCalm = show.calm || stillness.matches;
      element.className = `show ${show.look} scene-${name}${isCalm || isStill ? " calm" : ""}`;
      fill("show-backdrop", show.background, () => mediaView(show.background, "own"));
      const heading = name === "welcome" && note === title ? "" : title;
      fill("show-title", [show.logo, heading], () => [
        mediaView(show.logo, "logo"),
        h("p", { class: "show-name", dir: "auto" }, heading),
      ]);
      fill("show-scene", [name, from], view);
      const pace = name === "tumble" ? name : name === "prize" ? "rest" : "off";
      tickets.follow({ palette: LOOKS[show.look], isCalm: isCalm || isStill, pace, revealAt });
      sound.follow({
        isOn: isHeard && Boolean(raffle?.open),
        isCalm,
        music: show.music,
        isTumbling: name === "tumble",
      });
      if (revealAt < Infinity && awaited === Infinity) sound.leadIn((revealAt - performance.now()) / 1000);
      if (revealAt === Infinity && awaited < Infinity && name === "reveal")
        [tickets, sound].forEach((own) => own.celebrate());
      awaited = revealAt;
      if (raffle?.open && revealAt === Infinity) fetchFaces(raffle, show.names_everywhere);
    },
  };
}
