// Takes the requests about photos to a worker of their own, which lives only while there are some.
// A module's memory never shrinks, and reading one needs more than all else.

import { t } from "../common/words.js";

const IDLE_LIFE = 20000;

/** @type {Worker | null} */
let worker = null;
let [open, timer] = [0, 0];

function stop() {
  worker?.terminate();
  worker = null;
}

/** @param {string} address @param {boolean} isChinese @param {RequestInit["body"]} sent */
export async function askPhotoWorker(address, isChinese, sent) {
  const [{ port1, port2 }, body] = [new MessageChannel(), await new Response(sent).arrayBuffer()];
  const own = (worker = worker ?? new Worker("ui/site/photo-worker.js", { type: "module" }));
  open++;
  clearTimeout(timer);
  /** @type {{ status: number, json: string } | null} */
  const answered = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    own.addEventListener("error", () => resolve(null));
    own.postMessage({ address, isChinese, body }, [port2, body]);
  });
  if (--open === 0) timer = setTimeout(stop, IDLE_LIFE);
  if (answered) return new Response(answered.json, { status: answered.status });
  stop();
  return new Response(JSON.stringify({ error: t("photo-no-reader"), code: "photo-no-reader" }), { status: 500 });
}
