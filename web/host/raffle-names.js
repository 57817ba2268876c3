// The text of a raffle's list of names. A long one doesn't come with the state, and is asked for when it changes.

/** @import { RafflePlanView } from "../common/replies.js" */
import { ask } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { token } from "./session.js";

/** By a raffle's id. @type {Map<number, { mark: number, text: string | null }>} */
const known = new Map();

/** Null until it has come, and then `onArrival` is called. @param {RafflePlanView} plan @param {() => void} onArrival */
export function savedNames({ id, names, names_mark: mark }, onArrival) {
  if (names !== null) return names;
  if (known.get(id)?.mark !== mark) {
    const list = { mark, text: /** @type {string | null} */ (null) };
    known.set(id, list);
    ask(`/ui/raffles/${id}/list`, token, undefined, { patience: PATIENCE }).then(
      (text) => [(list.text = String(text)), onArrival()],
      () => known.delete(id),
    );
  }
  return known.get(id)?.text ?? null;
}
