// The canvas on which tickets tumble, gather and burst.

/** @import { TicketFace } from "../common/replies.js" */
/** @import { Palette } from "./looks.js" */
import { GATHERING } from "../common/raffle.js";
import { confetti } from "./confetti.js";
import { MOTIONS } from "./motions.js";
import { paintTile, tileSet } from "./tiles.js";

/**
 * @typedef {object} Cue
 * @property {Palette} palette
 * @property {boolean} isCalm
 * @property {"off" | "rest" | "tumble"} pace
 * @property {number} revealAt when the winners will be shown, by `performance.now()`, or `Infinity`
 */

/** In milliseconds. */
const [BURST, SPOT_TURN] = [700, 85];
const PAINTS_IN_FRAME = 5;
/** A sharper canvas costs frames, and no room sees the difference. */
const WIDEST = 1920;
/** The tumble's centre is so far to the right of the stage's beside a prize, and so far below it under one. */
const [ASIDE, BELOW] = [23, 3.8];

/** @param {HTMLCanvasElement} canvas */
export function tumble(canvas) {
  const [pen, tiles] = [/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), tileSet()];
  const pose = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0, alpha: 1, isAway: false };
  /** @type {Cue | undefined} */
  let cue;
  let [unit, turn, energy, before, request, burstAt] = [0, 0, 0, 0, 0, -Infinity];
  let [spot, spotAt] = [/** @type {TicketFace | undefined} */ (undefined), 0];
  /** @type {ReturnType<typeof confetti> | null} */
  let falling = null;
  const motionOf = (/** @type {Cue} */ { isCalm, palette }) => (isCalm ? MOTIONS.calm : palette.motion);

  function makeTiles() {
    if (!cue) return;
    const { count, size, largest } = motionOf(cue);
    tiles.reset(count, Math.ceil(size[0] * largest * unit), Math.ceil(size[1] * largest * unit));
  }

  /** Says whether every tile was ready. @param {Cue} cue @param {number} spread @param {number} alpha @param {number} now */
  function drawTiles(cue, spread, alpha, now) {
    const [motion, paints] = [motionOf(cue), { left: PAINTS_IN_FRAME }];
    const [x, y] = [canvas.width / 2 + ASIDE * (1 - energy) * unit, canvas.height / 2 + BELOW * energy * unit];
    const [size, [width, height]] = [unit * (motion.resting + energy * (1 - motion.resting)), motion.size];
    const [reach, scale] = [size * spread, size * Math.sqrt(spread)];
    // A bright tile that stood still would look chosen.
    const kinds = cue.isCalm ? cue.palette.tiles.slice(0, 1) : cue.palette.tiles;
    pen.setTransform(reach, 0, 0, reach, x, y);
    Object.assign(pen, {
      globalAlpha: alpha ** 3,
      strokeStyle: cue.palette.scenery,
      lineWidth: 0.35,
      lineJoin: "round",
    });
    motion.scenery?.(pen, turn);
    for (let tile = 0; tile < motion.count; tile++) {
      motion.place(pose, tile, turn, energy);
      const picture = tiles.picture(tile, pose.isAway, kinds, paints);
      if (!picture || pose.alpha < 0.02) continue;
      const { a, b, c, d } = pose;
      pen.setTransform(a * scale, b * scale, c * scale, d * scale, x + pose.x * reach, y + pose.y * reach);
      pen.globalAlpha = pose.alpha * alpha;
      pen.drawImage(picture, -width / 2, -height / 2, width, height);
    }
    // It is gone well before the reveal, so that nobody takes its last name for the winner's.
    const spotAlpha = cue.isCalm || cue.pace !== "tumble" ? 0 : Math.min(energy * 4 - 3, spread * 8 - 7);
    if (spotAlpha > 0) {
      if (now - spotAt > SPOT_TURN) [spot, spotAt] = [tiles.nextFace(), now];
      pen.setTransform(1, 0, 0, 1, x, y);
      pen.globalAlpha = spotAlpha;
      paintTile(pen, spot, [32 * unit, 9 * unit], cue.palette.spot);
    }
    return paints.left >= 0;
  }

  /** @param {number} now */
  function frame(now) {
    request = 0;
    if (!cue || !unit) return;
    const [seconds, burst] = [Math.max(0, Math.min(0.05, (now - before) / 1000)), Math.max(0, now - burstAt) / BURST];
    const gathered = Math.max(0, Math.min(1, 1 - (cue.revealAt - now) / GATHERING)) ** 2;
    const wanted = cue.pace === "tumble" || burst < 1 ? 1 : 0;
    energy =
      cue.isCalm || (cue.pace === "off" && !wanted)
        ? wanted
        : energy + (wanted - energy) * (1 - Math.exp(-4 * seconds));
    turn += seconds * (0.14 + 1.9 * energy + (cue.isCalm ? 0 : 7 * gathered));
    before = now;
    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    let isBusy = burst < 1 || (cue.pace !== "off" && (!cue.isCalm || cue.pace === "tumble"));
    if (burst < 1) drawTiles(cue, 0.2 + 4 * Math.sqrt(burst), (1 - burst) ** 2, now);
    else if (cue.pace !== "off")
      isBusy = !drawTiles(cue, cue.isCalm ? 1 : 1 - 0.85 * gathered, cue.isCalm ? 1 - gathered : 1, now) || isBusy;
    if (falling && !falling(pen, seconds, unit)) falling = null;
    if (isBusy || falling) wake();
  }

  const wake = () => (request = request || requestAnimationFrame(frame));

  return {
    /** @param {Cue} given */
    follow(given) {
      const isRestyled = given.palette !== cue?.palette || given.isCalm !== cue.isCalm;
      cue = given;
      if (isRestyled) makeTiles();
      wake();
    },
    /** @param {TicketFace[]} faces */
    setFaces(faces) {
      // Those that are flying apart keep their names.
      setTimeout(() => [tiles.setFaces(faces), wake()], burstAt + BURST - performance.now());
    },
    celebrate() {
      if (!cue || cue.isCalm) return;
      [burstAt, falling] = [performance.now(), confetti(cue.palette.confetti)];
      wake();
    },
    /** All in CSS pixels. @param {number} width @param {number} height @param {number} stageUnit */
    resize(width, height, stageUnit) {
      const sharpness = Math.min(devicePixelRatio, WIDEST / width);
      Object.assign(canvas, { width: Math.round(width * sharpness), height: Math.round(height * sharpness) });
      unit = stageUnit * sharpness;
      makeTiles();
      wake();
    },
  };
}
