// The host's session with the server: the token, the latest state, and actions sent in order.

/** @import { HostState } from "../common/types.js" */
import { ask, messageOf, send } from "../common/api.js";
import { h, setText } from "../common/dom.js";

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  // Out of the address bar, where a projector could show it to the room.
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}

export const token = sessionStorage.getItem("token");

/** The latest state, and a way to draw the page again; `main.js` sets both. */
export const session = { state: /** @type {HostState} */ ({}), redraw() {} };

/** Shows a failure, and gives null in place of the result. @template T @param {Promise<T>} work */
export async function reporting(work) {
  try {
    const result = await work;
    setText("problem", "");
    return result;
  } catch (error) {
    setText("problem", messageOf(error));
    return null;
  }
}

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/** Does some work once all before it is done, and holds back all after it. @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const action = lastAction.then(() => reporting(work()));
  lastAction = action;
  return action;
}

/** Sends an action in its turn, so that actions arrive in order. @param {string} route @param {unknown} body */
export function act(route, body = {}) {
  return inTurn(() => ask(`/api/${route}`, token, body));
}

/** @param {string} path @param {string} name */
export async function download(path, name) {
  await lastAction;
  const file = await reporting(send(path, token));
  if (!file) return;
  const link = h("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
