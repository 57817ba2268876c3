// Asks the program behind the home page.

/** @import { Games } from "./types.js" */
import { memory } from "../common/dom.js";
import { ask } from "../common/request.js";
import { PATIENCE, saveFrom } from "../common/saving.js";

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given && memory.set("home-token", given)) history.replaceState(null, "", location.pathname);

export const token = given ?? memory.get("home-token");

/** @param {string} route @param {unknown} body */
export function call(route, body = {}) {
  return ask(`/do/${route}`, token, body, { tries: 1, patience: PATIENCE });
}

/** @returns {Promise<Games>} */
export function games() {
  return call("games");
}

/** @param {string} route @param {unknown} body */
export function download(route, body) {
  return saveFrom(`/do/${route}`, token, body);
}
