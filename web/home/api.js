// Asks the program behind the home page.

import { memory } from "../common/dom.js";
import { ask } from "../common/request.js";
import { PATIENCE, saveFrom } from "../common/saving.js";

const passed = new URLSearchParams(location.hash.slice(1));
const given = passed.get("token");
// A language that stayed in the address would undo the switch at each reload.
if (given ? memory.set("home-token", given) : passed.has("language"))
  history.replaceState(null, "", location.pathname + location.search);
// Pasting the Home address into this very page changes only its hash.
addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());

export const token = given ?? memory.get("home-token");

/** @template {string} Path @param {Path} path @param {unknown} body */
export function call(path, body = {}, tries = 1) {
  return ask(path, token, body, { tries, patience: PATIENCE });
}

export function games() {
  return call("/do/games");
}

/** @param {string} path @param {unknown} body @param {string} [name] */
export function download(path, body, name) {
  return saveFrom(path, token, body, name);
}
