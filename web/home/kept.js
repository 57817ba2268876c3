// What a page was given outlasts a reload or a change of language, files too.

/** @import { Given } from "./types.js" */
import { freshKey } from "../common/request.js";

const DAYS_KEPT = 7;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Files are too large for the tab's own storage. Where this fails, a file is asked for again.
 * @template T @param {(files: IDBObjectStore) => IDBRequest<T>} work @returns {Promise<T | undefined>} */
async function withFiles(work) {
  try {
    if (!opened) {
      const request = indexedDB.open("drawhall");
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      opened = outcome(request);
    }
    return await outcome(work((await opened).transaction("files", "readwrite").objectStore("files")));
  } catch {
    return undefined;
  }
}

/** @template State @param {string} page */
export function keeper(page) {
  /** Each file's key, and the content that is stored under it. @type {Map<Given, { key: string, content?: string }>} */
  const stored = new Map();

  /** @param {Given} file */
  function reference(file) {
    const { text, base64, photo, ...rest } = file;
    const known = stored.get(file);
    if (known && known.content === (text ?? base64)) return { ...rest, key: known.key };
    // Keys sort by age, so that old files can be cleared as a range.
    const key = `${Date.now()} ${freshKey()}`;
    stored.set(file, { key, content: text ?? base64 });
    withFiles((files) => files.put({ text, base64, photo }, key));
    if (known) withFiles((files) => files.delete(known.key));
    return { ...rest, key };
  }

  /** @param {Given & { key: string }} reference @returns {Promise<Given>} */
  async function restored({ key, ...rest }) {
    const content = await withFiles((files) => files.get(key));
    const file = { ...rest, ...content };
    stored.set(file, { key, content: file.text ?? file.base64 });
    return file;
  }

  return {
    /** @param {State} state @param {Given[][]} lists */
    save(state, lists) {
      for (const [file, { key }] of stored) {
        if (!lists.flat().includes(file) && stored.delete(file)) withFiles((files) => files.delete(key));
      }
      try {
        // If this is too large to keep, what was kept before mustn't come back in its place.
        sessionStorage.removeItem(page);
        sessionStorage.setItem(page, JSON.stringify({ state, lists: lists.map((list) => list.map(reference)) }));
      } catch {
        // The page then starts empty.
      }
    },
    /** @returns {Promise<{ state: State, lists: Given[][] } | null>} */
    async load() {
      withFiles((files) => files.delete(IDBKeyRange.upperBound(String(Date.now() - DAYS_KEPT * 86400000))));
      try {
        const { state, lists } = JSON.parse(sessionStorage.getItem(page) ?? "");
        const all = lists.map((/** @type {(Given & { key: string })[]} */ list) => Promise.all(list.map(restored)));
        return { state, lists: await Promise.all(all) };
      } catch {
        return null;
      }
    },
  };
}
