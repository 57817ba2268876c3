// The open pool's book: the last that was seen of it, and the one way to change it.

/** @import { Book, Told, Verdict } from "./types.js" */
/** @import { Lottery } from "../home/types.js" */
import { codeOf } from "../common/request.js";
import { call, download } from "../home/api.js";

export const poolName = new URLSearchParams(location.search).get("name");

export const pool = {
  book: /** @type {Book} */ ({}),
  /** Those of its currency. */
  lotteries: /** @type {Lottery[]} */ ([]),
  /** @type {(told?: Told) => void} */
  onChange: () => {},
};

/** @param {string} route @param {object} more */
export function read(route, more = {}) {
  return call(`pool${route}`, { pool: poolName, ...more });
}

/** @param {object} what a table or a member */
export function saveCsv(what) {
  return download("pool/export", { pool: poolName, ...what });
}

/** @param {Told} [told] the change that was just made */
export async function refresh(told) {
  pool.book = await read("");
  pool.onChange(told);
}

/** @param {object} what @param {"preview" | "save" | "confirm"} step @returns {Promise<Verdict>} */
export async function propose(what, step, seen = pool.book.entries) {
  try {
    return await read("/change", { ...what, step, seen });
  } catch (error) {
    if (codeOf(error) === "pool-moved-on") await refresh();
    throw error;
  }
}
