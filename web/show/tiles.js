// A name or a ticket, painted on a tile.

/** @import { TicketFace } from "../common/replies.js" */
import { shortName } from "../common/raffle.js";

export const TYPEFACE = getComputedStyle(document.documentElement).fontFamily;

/**
 * Paints about the pen's origin. With no `face`, the screen hasn't been told the names.
 * @param {CanvasRenderingContext2D} pen
 * @param {TicketFace | undefined} face
 * @param {[number, number]} size in pixels
 * @param {[string, string, string]} colours
 */
export function paintTile(pen, face, [width, height], colours) {
  const [paper, edge, ink] = face?.tint ? [face.tint, "#14182b66", "#14182b"] : colours;
  const [text, line] = [face ? shortName(face) : "★", height * 0.045];
  const [x, y] = [width / 2 - line, height / 2 - line];
  pen.beginPath();
  pen.moveTo(0, -y);
  for (const [across, down] of [
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ])
    pen.arcTo(across * x, down * y, across === down ? 0 : across * x, across === down ? down * y : 0, height * 0.16);
  pen.closePath();
  Object.assign(pen, { fillStyle: paper, strokeStyle: edge, lineWidth: line });
  pen.fill();
  pen.stroke();
  Object.assign(pen, {
    fillStyle: ink,
    textAlign: "center",
    textBaseline: "middle",
    font: `700 ${height / 2}px ${TYPEFACE}`,
  });
  const room = width * 0.88;
  const shrunk = Math.max(0.55, Math.min(1, room / pen.measureText(text).width));
  if (shrunk < 1) pen.font = `700 ${Math.round((height / 2) * shrunk)}px ${TYPEFACE}`;
  pen.fillText(text, 0, height * 0.02, room);
}

/**
 * Gives each tile a picture of its own, and a new name whenever it is out of sight, so that a long list
 * costs no more than a short one.
 */
export function tileSet() {
  /** @type {{ picture: HTMLCanvasElement, isFresh: boolean, wasSeen: boolean }[]} */
  let tiles = [];
  let [faces, next] = [/** @type {TicketFace[]} */ ([]), 0];
  const nextFace = () => faces[next++ % faces.length];
  return {
    nextFace,
    /** @param {TicketFace[]} given */
    setFaces(given) {
      faces = given;
      tiles.forEach((tile) => (tile.isFresh = false));
    },
    /** @param {number} count @param {number} width @param {number} height */
    reset(count, width, height) {
      const picture = () => Object.assign(document.createElement("canvas"), { width, height });
      tiles = Array.from({ length: count }, () => ({ picture: picture(), isFresh: false, wasSeen: false }));
    },
    /**
     * Gives nothing for a tile that is waiting its turn to be painted.
     * @param {number} place
     * @param {boolean} isAway
     * @param {[string, string, string][]} kinds
     * @param {{ left: number }} paints how many more this frame has time for
     */
    picture(place, isAway, kinds, paints) {
      const tile = tiles[place];
      if ((!tile.isFresh || (isAway && tile.wasSeen)) && paints.left-- > 0) {
        const [{ width, height }, pen] = [
          tile.picture,
          /** @type {CanvasRenderingContext2D} */ (tile.picture.getContext("2d")),
        ];
        pen.setTransform(1, 0, 0, 1, width / 2, height / 2);
        pen.clearRect(-width / 2, -height / 2, width, height);
        paintTile(pen, nextFace(), [width, height], kinds[(place * 7 + (place >> 2)) % kinds.length]);
        [tile.isFresh, tile.wasSeen] = [true, false];
      }
      tile.wasSeen = tile.wasSeen || !isAway;
      return tile.isFresh ? tile.picture : null;
    },
  };
}
