// The open pool's book: the last that was seen of it, and the one way to change it.

/** @import { BookView, Decided, LotteryView, Told } from "../common/replies.js" */
/** @import { DayAnswer } from "./types.js" */
import { Refused, UNREACHABLE, codeOf, freshKey, send } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { t } from "../common/words.js";
import { call, download, token } from "../home/api.js";

export const poolName = new URLSearchParams(location.search).get("name");

export const pool = {
  book: /** @type {BookView} */ ({}),
  /** Those of its currency. */
  lotteries: /** @type {LotteryView[]} */ ([]),
  /** @type {(told?: Told | null) => void} */
  onChange: () => {},
};

/** @template {string} Path @param {Path} path @param {object} more */
export function read(path, more = {}) {
  return call(path, { pool: poolName, ...more });
}

/** @param {object} what a table or a member @param {string} name what the page calls that */
export function saveCsv(what, name) {
  return download("/do/pool/export", { pool: poolName, ...what }, `${poolName} - ${name} ${pool.book.today}.csv`);
}

/** @param {string} [member] */
export async function sharedPage(member) {
  return (await send("/do/pool/shared", token, { pool: poolName, member }, { tries: 1, patience: PATIENCE })).content;
}

/** @param {Told | null} [told] the change that was just made, which is shown even if the book can't be read again */
export async function refresh(told) {
  try {
    pool.book = await read("/do/pool");
  } catch (error) {
    if (!told) throw error;
  }
  pool.onChange(told);
}

/** @param {object} what @returns {Promise<Decided>} */
export function preview(what) {
  return read("/do/pool/change", { ...what, step: "preview", seen: pool.book.entries });
}

/** A change whose answer never came. If it is sent again, it goes as it went, and so can't be made twice.
 * @type {{ text: string, seen: number, key: string } | null} */
let unanswered = null;

/** Gives the function that sends each step of one change. @param {object} what */
export function proposal(what) {
  const text = JSON.stringify(what);
  const sent = unanswered?.text === text ? unanswered : { text, seen: pool.book.entries, key: freshKey() };
  /** @param {"save" | "confirm"} step @param {DayAnswer[]} days @returns {Promise<Decided>} */
  return async (step, days) => {
    unanswered = null;
    try {
      return await call("/do/pool/change", { pool: poolName, ...what, step, days, seen: sent.seen, key: sent.key }, 3);
    } catch (error) {
      if (codeOf(error) === "pool-moved-on") await refresh();
      if (codeOf(error) === "pool-damaged") throw new Refused(t("pool-damaged-now"), "pool-damaged");
      if (codeOf(error) !== UNREACHABLE) throw error;
      unanswered = sent;
      throw new Refused(t("pool-unanswered"), UNREACHABLE);
    }
  };
}
