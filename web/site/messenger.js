// Takes a page's requests to its worker, and brings back the answers.

/** @import { Answered, Head, Told } from "./messages.js" */

/** The name of the night, on one of its pages. */
export const night = new URLSearchParams(location.search).get("night") ?? "";
/** Has a "change" whenever the night's state may have changed. */
export const news = new EventTarget();

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, (answered: Answered | null) => void>} */
const waiting = new Map();
let lastId = 0;

/** The next request starts it again. */
function stop() {
  worker?.terminate();
  worker = null;
  waiting.forEach((end) => end(null));
  waiting.clear();
}

function giveUp() {
  stop();
  news.dispatchEvent(new Event("change"));
}

function start() {
  const started = new Worker("ui/site/worker.js", { type: "module", name: night });
  started.addEventListener("error", giveUp);
  started.addEventListener("message", (/** @type {MessageEvent<Told>} */ { data }) => {
    if (data === "failed") return giveUp();
    if (data === "changed") return news.dispatchEvent(new Event("change"));
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  });
  return started;
}

/** @param {Head} head @param {ArrayBuffer} body @returns {Promise<Answered | null>} */
export function askWorker(head, body) {
  return new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    worker = worker ?? start();
    worker.postMessage({ id: lastId, head, body }, [body]);
  });
}

// Safari would keep the worker for the Back button, frozen with any lock that it has on the storage.
addEventListener("pagehide", stop);

worker = start();
// Once the page has what it needs, so that keeping the rest for offline use doesn't slow the first visit.
worker.addEventListener("message", () => navigator.serviceWorker?.register("offline.js").catch(() => {}), {
  once: true,
});
