// How a page of the site reaches the application, which runs in a worker. It takes `common/carrier.js`'s place.

import { askWorker, night } from "../site/messenger.js";
import { askPhotoWorker } from "../site/photos.js";
import { askOutlastingPage } from "../site/unfinished.js";

/** @type {typeof import("../common/carrier.js").carry} */
export async function carry(address, { method = "GET", headers, body, keepalive }) {
  const sent = new Headers(headers);
  if (address.startsWith("/do/photo/")) return askPhotoWorker(address, sent.get("Drawhall-Language") === "zh", body);
  const head = {
    method,
    address,
    language: sent.get("Drawhall-Language") ?? "",
    has_key: sent.has("Authorization"),
    retry_key: sent.get("Idempotency-Key"),
  };
  const answered =
    night && keepalive && typeof body === "string"
      ? await askOutlastingPage(head, body)
      : await askWorker(head, await new Response(body).arrayBuffer());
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

/** @type {typeof import("../common/carrier.js").homeAddress} */
export const homeAddress = () => "./";

/** Whoever has the browser is the host. @type {typeof import("../common/carrier.js").impliedKey} */
export const impliedKey = "host";

export const ownSite = new URL("./", location.href).href;

export const isProgram = false;

/** Firefox asks the user, who may never answer. @type {typeof import("../common/carrier.js").askToKeepData} */
export async function askToKeepData(tell) {
  if (await navigator.storage?.persisted?.().catch(() => false)) return void tell(true);
  tell(false);
  if (await navigator.storage?.persist?.().catch(() => false)) tell(true);
}
