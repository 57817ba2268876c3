// Keeps a screen from going dark in the middle of a game.

/** The browser lets go of the lock whenever the page is hidden, and may refuse it. */
function lock() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => null);
}

export function stayAwake() {
  lock();
  document.addEventListener("visibilitychange", lock);
  // Safari gives it only after a click.
  addEventListener("click", lock);
}
