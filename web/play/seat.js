// This phone's key to the night, and the state that follows from it. It keeps a key for each night,
// and its tabs share them.

/** @import { PlayerState } from "../common/types.js" */
import { memory } from "../common/dom.js";
import { follow } from "../common/stream.js";

export const seat = {
  /** @type {string | null} */
  key: null,
  state: /** @type {PlayerState} */ ({}),
  /** Draws the page again; `main.js` sets it. */
  redraw() {},
  /** Follows each state that the laptop sends; `main.js` sets it. */
  onNews() {},
};

/** Keys that the night now on the laptop doesn't know, each after that night's id. @type {Set<string>} */
const refused = new Set();
/** Serves where storage is switched off. @type {Map<string, string>} */
const joined = new Map();
let stop = () => {};
/** A key that has just been refused, by a night whose id isn't yet known. @type {string | null} */
let doubted = null;

/** Release 1 kept a single key, for whichever night it was. @param {string} night */
function keyFor(night) {
  const known = [joined.get(night), memory.get(`key:${night}`), memory.get("player")];
  return known.find((key) => key && !refused.has(`${night} ${key}`)) ?? null;
}

/** @param {import("../common/stream.js").News<PlayerState>} news */
function hear(news) {
  if ("trouble" in news) {
    if (news.trouble !== "unknown-key") return;
    doubted = seat.key;
    return connect(null);
  }
  const { night, you } = news.state;
  if (doubted) refused.add(`${night} ${doubted}`);
  doubted = null;
  if (you && !memory.get(`key:${night}`)) memory.set(`key:${night}`, seat.key);
  if (!you && keyFor(night)) return connect(keyFor(night));
  seat.state = news.state;
  seat.redraw();
  seat.onNews();
}

/** @param {string | null} key */
export function connect(key) {
  stop();
  seat.key = key;
  stop = follow("/api/events", key, hear);
}

/** @param {string} key */
export function sitDown(key) {
  joined.set(seat.state.night, key);
  memory.set(`key:${seat.state.night}`, key);
  connect(key);
}

/** Takes up the key with which another tab has joined, and says whether there was one. */
export function shareKey() {
  const key = !seat.key && seat.state.night && keyFor(seat.state.night);
  if (key) connect(key);
  return Boolean(key);
}
