// The data folder, in IndexedDB. The application can't wait, so a job sees only the files that are at hand, and its
// changes are held back. `worker.js` then either commits them all, or fetches what was missed and runs the job again.

/**
 * Each commit has a stamp of its own, which the files that it wrote share.
 * @typedef {{ stamp: string, length: number, changed: number }} About
 * @typedef {{ stamp: string, files: Map<string, About> }} Listing
 */

/** The listing is kept among the files, under a key that is no path. */
const LISTING = "";
/** @type {Listing} */
const EMPTY = { stamp: "", files: new Map() };

let listing = EMPTY;
/** @type {Map<string, { stamp: string, bytes: Uint8Array }>} */
const atHand = new Map();
/** With null for a file that was removed. @type {Map<string, Uint8Array | null>} */
const changes = new Map();
/** @type {Set<string>} */
const missed = new Set();
let [isReachable, isRefusing] = [true, false];

/** @param {string} path */
export function lengthOf(path) {
  return (changes.has(path) ? changes.get(path) : listing.files.get(path))?.length;
}

/** @param {string} path */
export function millisecondsSinceChange(path) {
  return changes.has(path) ? 0 : Date.now() - (listing.files.get(path)?.changed ?? 0);
}

/** @param {string} folder */
export function filesIn(folder) {
  const isInside = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/")) === folder;
  const paths = [...new Set([...listing.files.keys(), ...changes.keys()])];
  return paths.filter((path) => isInside(path) && lengthOf(path) !== undefined);
}

/** @param {string} path @param {number} most */
export function read(path, most) {
  const bytes = changes.has(path) ? changes.get(path) : atHand.get(path)?.bytes;
  if (bytes === undefined && listing.files.has(path) && isReachable) missed.add(path);
  return bytes?.subarray(0, most);
}

/** @param {string} path @param {Uint8Array} bytes are the application's own memory, and so are copied */
export function write(path, bytes) {
  return !isRefusing && Boolean(changes.set(path, bytes.slice()));
}

/** @param {string} path */
export function remove(path) {
  return !isRefusing && Boolean(changes.set(path, null));
}

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("drawhall data", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Settles once the work is on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, listing: Listing) => void} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await (opened = opened ?? open())).transaction("files", mode, { durability: "strict" });
    const files = transaction.objectStore("files");
    const request = files.get(LISTING);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      request.onsuccess = () => {
        try {
          work(files, request.result ?? EMPTY);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    });
  } catch (error) {
    // A browser may close the connection, as Safari does to a page that sleeps.
    opened?.then((database) => database.close()).catch(() => {});
    opened = null;
    throw error;
  }
}

/**
 * Makes ready for a job: fetches what the last one missed, and says whether another tab has changed anything.
 * @param {boolean} refuses makes every write fail, so that the job can say so in its own way
 */
export async function catchUp(refuses) {
  const before = listing;
  const look = () =>
    transact("readonly", (files, now) => {
      listing = now;
      atHand.forEach(({ stamp }, path) => stamp !== now.files.get(path)?.stamp && atHand.delete(path));
      for (const [path, { stamp }] of [...now.files].filter(([path]) => missed.has(path))) {
        const request = files.get(path);
        request.onsuccess = () => atHand.set(path, { stamp, bytes: request.result ?? new Uint8Array() });
      }
    });
  isReachable = true;
  await look()
    .catch(look)
    .catch(() => (isReachable = false));
  isRefusing = refuses || !isReachable;
  changes.clear();
  missed.clear();
  return listing.stamp !== before.stamp;
}

export const hasMissed = () => missed.size > 0;

/** Stores a job's changes, all or none. They are "overtaken" if another tab has stored any since `catchUp`. */
export async function commit() {
  if (changes.size === 0) return "unchanged";
  const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
  const next = { stamp, files: new Map(listing.files) };
  let isOvertaken = false;
  await transact("readwrite", (files, now) => {
    isOvertaken = now.stamp !== listing.stamp;
    if (isOvertaken) return;
    changes.forEach((bytes, path) => {
      files.delete(path);
      next.files.delete(path);
      if (!bytes) return;
      files.put(bytes, path);
      next.files.set(path, { stamp, length: bytes.length, changed: Date.now() });
    });
    files.put(next, LISTING);
  });
  if (isOvertaken) return "overtaken";
  listing = next;
  changes.forEach((bytes, path) => (bytes ? atHand.set(path, { stamp, bytes }) : atHand.delete(path)));
  return "stored";
}
