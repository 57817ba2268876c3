// The host's token, and the latest state.

/** @import { HostState } from "../common/types.js" */

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  // Out of the address bar, where a projector could show it to the room.
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}

export const token = sessionStorage.getItem("token");

/** `main.js` keeps all of this up to date. */
export const session = {
  state: /** @type {HostState} */ ({}),
  isOffline: false,
  tab: "",
  /** @type {(name: string) => void} */
  openTab() {},
};

/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {HostState} state */
export function setState(state) {
  session.state = state;
  watchers.forEach((watcher) => watcher());
}

/** Settles once the page has a state at least this new, or has waited long enough. @param {number} revision */
export function caughtUp(revision) {
  return new Promise((resolve) => {
    const done = () => resolve(watchers.delete(watcher));
    const watcher = () => session.state.revision >= revision && done();
    watchers.add(watcher);
    watcher();
    setTimeout(done, 2000);
  });
}
