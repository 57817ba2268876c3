// Where each tile of a tumble is. Lengths are in hundredths of a 16:9 stage's width, from the tumble's centre.

/**
 * A tile's own two directions, its place, how clearly it shows, and whether it is out of sight for a new name.
 * @typedef {{ a: number, b: number, c: number, d: number, x: number, y: number, alpha: number, isAway: boolean }} Pose
 */

/**
 * `turn` grows with time, and faster with `energy`, which runs from 0 at rest to 1.
 * @typedef {object} Motion
 * @property {number} count
 * @property {[number, number]} size a tile's width and height
 * @property {number} resting its size beside a prize
 * @property {number} largest the most that a tile is enlarged
 * @property {(pose: Pose, tile: number, turn: number, energy: number) => void} place
 * @property {(pen: CanvasRenderingContext2D, turn: number) => void} [scenery] is drawn behind the tiles
 */

const { PI, abs, cos, max, min, sin } = Math;
const clamp = (/** @type {number} */ value) => max(0, min(1, value));
const fraction = (/** @type {number} */ value) => value - Math.floor(value);
/** A number between 0 and 1 that looks random, for each tile and each `way`. @param {number} tile @param {number} way */
const scatter = (tile, way) => fraction(way ? sin(tile * 12.9 + way * 78.2) * 43758.5 : tile * 0.618034);

/** @param {Pose} pose @param {number} scale @param {number} angle */
function upright(pose, scale, angle) {
  [pose.a, pose.b] = [scale * cos(angle), scale * sin(angle)];
  [pose.c, pose.d] = [-pose.b, pose.a];
}

const RADIUS = 20.5;
/** The latitude and the longitude of each tile. */
const GLOBE = Array.from({ length: 13 }, (_, ring) => (ring - 6) * 0.195).flatMap((latitude, ring) => {
  const count = Math.floor((2 * PI * RADIUS * cos(abs(latitude) + 0.05)) / 9.3);
  return Array.from({ length: count }, (_, place) => [latitude, (2 * PI * (place + ring / 2)) / count]);
});

/** @type {Motion} */
const globe = {
  count: GLOBE.length,
  size: [8.8, 3.5],
  resting: 0.95,
  largest: 1.15,
  place(pose, tile, turn) {
    const [latitude, longitude] = [GLOBE[tile][0], GLOBE[tile][1] - turn];
    const [tilt, roll] = [0.2 + 0.16 * sin(turn / 3), 0.14 * sin(turn / 4.3)];
    /** @param {number} x @param {number} y @param {number} z */
    const seen = (x, y, z) => {
      const down = y * cos(tilt) + z * sin(tilt);
      return [x * cos(roll) - down * sin(roll), x * sin(roll) + down * cos(roll), z * cos(tilt) - y * sin(tilt)];
    };
    const [x, y, z] = seen(cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude));
    const [a, b] = seen(cos(longitude), 0, -sin(longitude));
    const [c, d] = seen(-sin(latitude) * sin(longitude), cos(latitude), -sin(latitude) * cos(longitude));
    const near = 1 + 0.13 * z;
    Object.assign(pose, {
      a: a * near,
      b: b * near,
      c: c * near,
      d: d * near,
      x: x * near * RADIUS,
      y: y * near * RADIUS,
    });
    [pose.alpha, pose.isAway] = [clamp(z * 1.5), z < 0];
  },
  scenery(pen) {
    pen.beginPath();
    pen.arc(0, 0, RADIUS * 1.03, 0, 2 * PI);
    pen.stroke();
  },
};

const [ROWS, AROUND] = [7, 20];

/** Rows that go round in turn to the left and the right, as on a revolving lantern. @type {Motion} */
const lantern = {
  count: ROWS * AROUND,
  size: [10.4, 4.2],
  resting: 0.68,
  largest: 1.15,
  place(pose, tile, turn) {
    const row = (tile % ROWS) - (ROWS - 1) / 2;
    const angle = (2 * PI * Math.floor(tile / ROWS)) / AROUND + turn * (row % 2 ? 0.6 : -0.5) + row;
    const [waist, z] = [1 - 0.022 * row * row, cos(angle)];
    const near = 0.78 + 0.3 * z;
    Object.assign(pose, { a: z * near * waist, b: -0.05 * row * sin(angle), c: 0, d: near });
    [pose.x, pose.y] = [36 * waist * sin(angle) * (0.85 + 0.15 * z), row * 4.7 * near];
    [pose.alpha, pose.isAway] = [clamp(z * 1.7), z < 0];
  },
  scenery(pen) {
    pen.beginPath();
    pen.ellipse(0, 0, 33, 19.5, 0, 0, 2 * PI);
    pen.fillStyle = "#5c040899";
    pen.fill();
    pen.stroke();
    pen.fillStyle = pen.strokeStyle;
    for (const top of [-20.6, 18.6]) pen.fillRect(-11, top, 22, 2);
  },
};

/** Names fly out of the distance, past the room. @type {Motion} */
const flight = {
  count: 64,
  size: [11, 4],
  resting: 0.7,
  largest: 2,
  place(pose, tile, turn, energy) {
    const way = fraction(tile / 64 + turn * 0.26);
    const [angle, scale] = [2 * PI * scatter(tile, 0) + turn * 0.08, 0.5 / (1.25 - way)];
    const reach = scale * (17 + 13 * scatter(tile, 1));
    upright(pose, scale, 0);
    [pose.x, pose.y] = [1.5 * reach * cos(angle), 0.8 * reach * sin(angle)];
    // At rest they fade before they reach the prize.
    const inReach = clamp((pose.x + 30 + 40 * energy) / 8);
    [pose.alpha, pose.isAway] = [clamp(way * 3 - 0.2) * clamp((1 - way) * 12) * inReach, way < 0.06];
  },
};

/** Tickets lie in a heap until the drum turns. @type {Motion} */
const tombola = {
  count: 56,
  size: [9, 3.8],
  resting: 0.95,
  largest: 1,
  place(pose, tile, turn, energy) {
    const [angle, far] = [2 * PI * scatter(tile, 0) + turn * (1 + scatter(tile, 2)), Math.sqrt(scatter(tile, 1))];
    const reach = 16.5 * far * (0.86 + 0.14 * sin(turn * 3 + tile));
    const depth = 5 + 11.5 * (1 - far ** 1.6);
    const heap = [(2 * scatter(tile, 0) - 1) * Math.sqrt(17 ** 2 - depth ** 2), depth];
    const flying = [reach * cos(angle), reach * sin(angle)];
    [pose.x, pose.y] = heap.map((resting, axis) => resting + energy * (flying[axis] - resting));
    upright(pose, 1, scatter(tile, 3) - 0.5 + energy * 0.9 * sin(turn * 2 + tile));
    const flip = cos(turn * (1.5 + scatter(tile, 3)) + tile);
    const height = 1 - energy * (1 - abs(flip));
    [pose.c, pose.d, pose.alpha, pose.isAway] = [pose.c * height, pose.d * height, 1, height < 0.12];
  },
  scenery(pen, turn) {
    pen.beginPath();
    pen.moveTo(-17, 24);
    pen.lineTo(-11.8, 16.6);
    pen.moveTo(11.8, 16.6);
    pen.lineTo(17, 24);
    pen.lineWidth = 1.2;
    pen.stroke();
    pen.beginPath();
    pen.arc(0, 0, 20.4, 0, 2 * PI);
    pen.stroke();
    pen.beginPath();
    for (let spoke = 0; spoke < 12; spoke++) {
      pen.moveTo(0, 0);
      pen.lineTo(20.4 * cos((spoke * PI) / 6 + turn), 20.4 * sin((spoke * PI) / 6 + turn));
    }
    pen.lineWidth = 0.25;
    pen.stroke();
  },
};

/** Nothing moves: one name after another fades into the next. @type {Motion} */
const calm = {
  count: 20,
  size: [17, 6],
  resting: 0.62,
  largest: 1,
  place(pose, tile, turn, energy) {
    const glow = sin(PI * fraction(turn * 0.16 + scatter(tile, 0)));
    upright(pose, 1, 0);
    [pose.x, pose.y] = [((tile % 4) - 1.5) * 18.2, (Math.floor(tile / 4) - 2) * 7.2];
    [pose.alpha, pose.isAway] = energy > 0 ? [clamp(glow * 3 - 0.3), glow < 0.1] : [1, false];
  },
};

export const MOTIONS = { globe, lantern, flight, tombola, calm };
