// A live answer to what is being typed.

import { handsOff } from "./press.js";
import { messageOf } from "./request.js";

/**
 * Keeps something up to date with what is typed: one request at a time, and only the latest is shown.
 * @template T
 * @param {HTMLElement} stale is dimmed while it is behind
 * @param {() => Promise<T | null>} request
 * @param {(reply: T | null, error: string) => void} show
 */
export function follower(stale, request, show) {
  let [version, isAsking] = [0, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  async function run() {
    if (isAsking) return;
    const asked = version;
    isAsking = true;
    /** @type {[T | null, string]} */
    const outcome = await request().then(
      (reply) => [reply, ""],
      (error) => [null, messageOf(error)],
    );
    // Redrawing a button that is being pressed would swallow its click.
    await handsOff();
    isAsking = false;
    if (asked !== version) return void run();
    stale.removeAttribute("aria-busy");
    show(...outcome);
  }
  return (delay = 0) => {
    version++;
    stale.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}
