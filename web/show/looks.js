// What each look draws on the canvas. `looks.css` has the rest of it.

import { MOTIONS } from "./motions.js";

/**
 * @typedef {object} Palette
 * @property {import("./motions.js").Motion} motion
 * @property {[string, string, string][]} tiles the paper, the edge and the ink of each kind of tile
 * @property {[string, string, string]} spot the same, for the large one in front
 * @property {string} scenery
 * @property {string[]} confetti
 */

/** @type {Record<import("../common/replies.js").Look, Palette>} */
export const LOOKS = {
  gala: {
    motion: MOTIONS.globe,
    tiles: [
      ["#1e2f7a", "#6f86e8", "#fff"],
      ["#16225c", "#4a5fc4", "#e4e9ff"],
      ["#2c3f9e", "#93a5f5", "#fff"],
      ["#f3c64e", "#fff0b8", "#20160a"],
      ["#1a2a6e", "#5b72d8", "#ffe9a6"],
    ],
    spot: ["#fff8e1", "#f3c64e", "#14182b"],
    scenery: "#f3c64e55",
    confetti: ["#ffd23f", "#fff3c4", "#f0a81e", "#fff", "#8fa6ff"],
  },
  festival: {
    motion: MOTIONS.lantern,
    tiles: [
      ["#d6231f", "#ffcf5c", "#fff4d1"],
      ["#ffd873", "#fff3c9", "#8c0b0b"],
      ["#b31212", "#f0b13c", "#ffe9a6"],
    ],
    spot: ["#fff6dc", "#ffc53d", "#a00c0c"],
    scenery: "#f3b93f",
    confetti: ["#ffd23f", "#fff3c4", "#ff5a3c", "#ffb020", "#fff"],
  },
  neon: {
    motion: MOTIONS.flight,
    tiles: [
      ["#0b1033", "#2ef2ff", "#d9fdff"],
      ["#250a38", "#ff4fd8", "#ffe0f8"],
      ["#150d3d", "#a98bff", "#efe9ff"],
    ],
    spot: ["#0b0724", "#2ef2ff", "#fff"],
    scenery: "",
    confetti: ["#2ef2ff", "#ff4fd8", "#fff45c", "#a98bff", "#5cff9d"],
  },
  fair: {
    motion: MOTIONS.tombola,
    tiles: ["#ffb3dc", "#ffe846", "#7fdc88", "#9ccbff", "#ffbf70"].map((paper) => [paper, "#14182b66", "#14182b"]),
    spot: ["#fff", "#d01f4b", "#14182b"],
    scenery: "#d01f4b",
    confetti: ["#d01f4b", "#1f5fe0", "#f5b400", "#0c9f59", "#9b4fe8"],
  },
};
