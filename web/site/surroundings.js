// What the application asks of the browser, beside storage: the clock, and the site's own larger files.

export const millisecondsNow = () => Date.now();

export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** Those of the job in hand, with null for one that couldn't be had. @type {Map<string, Uint8Array | null>} */
const fetched = new Map();
/** @type {Set<string>} */
const missed = new Set();

/** The application can't wait for a file, so a job that misses one is run again. @param {string} path */
export function siteFile(path) {
  if (!fetched.has(path)) missed.add(path);
  return fetched.get(path) ?? undefined;
}

/** It is large, so it is kept only once a page has needed it, and then for good. */
const FONT = "fonts/chinese.ttf";

/** @param {string} path */
async function replyFor(path) {
  const address = new URL(`../../${path}`, location.href).href;
  const cache = path === FONT && "caches" in self ? await caches.open(address).catch(() => null) : null;
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address, { cache: "no-cache" }));
  if (!kept && response.ok) await cache?.put(address, response.clone()).catch(() => {});
  return response;
}

/** Says whether the job had missed any. */
export async function fetchMissed() {
  const paths = [...missed];
  missed.clear();
  const fetchOne = async (/** @type {string} */ path) => {
    const response = await replyFor(path).catch(() => null);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
    fetched.set(path, bytes ? new Uint8Array(bytes) : null);
  };
  await Promise.all(paths.map(fetchOne));
  return paths.length > 0;
}

export function forgetFetched() {
  for (const [path, bytes] of fetched) if (path !== FONT || !bytes) fetched.delete(path);
}

export const hasFetchFailed = () => [...fetched.values()].includes(null);
