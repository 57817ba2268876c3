// The service worker, which keeps the site for use offline. Packaging fills in the version and the files.
// A new version takes over only when every tab of the old one has closed, so no page gets a mix of the two.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void }} WorkerEvent */

/** @param {string} name @param {(event: WorkerEvent) => void} handle */
const on = (name, handle) => addEventListener(name, (event) => handle(/** @type {WorkerEvent} */ (event)));

// Several sites may share one host, and so its caches.
const folder = new URL("./", location.href).href;
const cacheName = `${folder} ${VERSION}`;

async function keepAll() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    FILES.map(async (file) => {
      const response = await fetch(file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file} is missing`);
      // Some hosts send `check.html` on to `check`, and a page can't be a reply that was sent on.
      await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
    }),
  );
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${folder} `) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Results change while the site doesn't, so the kept ones serve only offline. @param {Request} request */
async function latestResults(request) {
  const cache = await caches.open(`${folder}results`);
  const response = await fetch(request).catch(() => null);
  if (response?.ok) await cache.put(request.url, response.clone()).catch(() => {});
  return (response?.ok ? response : await cache.match(request.url)) ?? response ?? Response.error();
}

/** @param {Request} request */
async function replyTo(request) {
  const [cache, file] = [await caches.open(cacheName), request.url.slice(folder.length).split(/[?#]/)[0]];
  if (file.startsWith("results/")) return latestResults(request);
  const kept = (await cache.match(file || "index.html")) ?? (await cache.match(`${file}.html`));
  return kept ?? fetch(request);
}

on("install", (event) => event.waitUntil(keepAll()));
on("activate", (event) => event.waitUntil(forgetOlder()));
on("fetch", (event) => event.request.url.startsWith(folder) && event.respondWith(replyTo(event.request)));
