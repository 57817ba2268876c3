// The host's token, and the latest state.

/** @import { HostState } from "../common/types.js" */
import { homeAddress, impliedKey } from "../common/carrier.js";
import { pause } from "../common/request.js";

const passed = new URLSearchParams(location.hash.slice(1));
const given = passed.get("token");
if (given) {
  // Out of the address bar, where a projector could show it to the room.
  sessionStorage.setItem("token", given);
  sessionStorage.setItem("home", passed.get("home") ?? "");
  if (passed.get("tab") === "play") sessionStorage.setItem("tab", "play");
  else if (passed.has("home")) sessionStorage.removeItem("tab");
  history.replaceState(null, "", location.pathname + location.search);
}

export const token = sessionStorage.getItem("token") ?? impliedKey;
export const home = homeAddress(Number(sessionStorage.getItem("home")));

/** `main.js` keeps all of this up to date. */
export const session = {
  state: /** @type {HostState} */ ({}),
  isOffline: false,
  tab: "",
  /** @type {(name: string) => void} */
  openTab() {},
};

/** Whether the open game's cards are fixed. */
export function isGameUnderWay() {
  const { current, calls } = session.state;
  return Boolean(current?.open && (calls.length > 0 || current.room_number));
}

/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {HostState} state */
export function setState(state) {
  session.state = state;
  watchers.forEach((watcher) => watcher());
}

/** Settles once the page shows such a state. @param {(state: HostState) => boolean} isSo */
export function shown(isSo) {
  return new Promise((resolve) => {
    const watcher = () => isSo(session.state) && resolve(watchers.delete(watcher));
    watchers.add(watcher);
    watcher();
  });
}

/** Settles once the page has a state at least this new, or has waited long enough. @param {number} revision */
export function caughtUp(revision) {
  return Promise.race([shown((state) => state.revision >= revision), pause(2000)]);
}
