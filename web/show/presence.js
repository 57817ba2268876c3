// Whether this browser has a wall in sight. If so, the show is the wall's, and the host's page keeps quiet.

const BEAT = 1000;
const channel = "BroadcastChannel" in window ? new BroadcastChannel("drawhall wall") : null;

/** @param {() => string | undefined} night */
export function announceWall(night) {
  setInterval(() => document.hidden || channel?.postMessage(night()), BEAT);
}

/** @param {() => string} night @param {() => void} onChange @returns {() => boolean} */
export function watchForWall(night, onChange) {
  let [isThere, timer] = [false, 0];
  const set = (/** @type {boolean} */ now) => isThere !== now && [(isThere = now), onChange()];
  channel?.addEventListener("message", ({ data }) => {
    if (!data || data !== night()) return;
    clearTimeout(timer);
    timer = setTimeout(() => set(false), 3 * BEAT);
    set(true);
  });
  return () => isThere;
}
