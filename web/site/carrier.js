// How a page of the site reaches the application, which runs in a worker. It takes `common/carrier.js`'s place.

/** @import { Answered, Asked } from "../site/messages.js" */

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, (answered: Answered | null) => void>} */
const waiting = new Map();
let lastId = 0;

/** After a fault the application's memory can't be trusted, so the next request starts it again. */
function giveUp() {
  worker?.terminate();
  worker = null;
  waiting.forEach((end) => end(null));
  waiting.clear();
}

function start() {
  const started = new Worker("ui/site/worker.js", { type: "module" });
  started.addEventListener("error", giveUp);
  started.addEventListener("message", (/** @type {MessageEvent<Answered | null>} */ { data }) => {
    if (!data) return giveUp();
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  });
  return started;
}

/** @type {typeof import("../common/carrier.js").carry} */
export async function carry(path, { method = "GET", headers, body }) {
  const language = new Headers(headers).get("Drawhall-Language") ?? "";
  /** @type {Asked} */
  const asked = { id: ++lastId, method, path, language, body: await new Response(body).arrayBuffer() };
  /** @type {Answered | null} */
  const answered = await new Promise((resolve) => {
    waiting.set(asked.id, resolve);
    worker = worker ?? start();
    worker.postMessage(asked, [asked.body]);
  });
  if (!answered) throw new Error("the worker stopped");
  return new Response(answered.body, { status: answered.status, headers: answered.headers });
}

/** @type {typeof import("../common/carrier.js").addressOf} */
export function addressOf(job) {
  return job ? `${job}.html` : "./";
}

/** A picture never changes, so each is asked for once. @type {Map<string, Promise<string>>} */
const pictures = new Map();

/** @type {typeof import("../common/carrier.js").showPicture} */
export function showPicture(image, path) {
  const load = async () => {
    const response = await carry(path, {}).catch(() => null);
    if (response?.ok) return URL.createObjectURL(await response.blob());
    pictures.delete(path);
    return "";
  };
  const address = pictures.get(path) ?? load();
  pictures.set(path, address);
  address.then((own) => own && (image.src = own));
}

worker = start();
// Once the page has what it needs, so that keeping the rest for offline use doesn't slow the first visit.
worker.addEventListener("message", () => navigator.serviceWorker?.register("offline.js").catch(() => {}), {
  once: true,
});
