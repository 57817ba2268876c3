// Asks the program behind the home page.

/** @import { Games } from "./types.js" */
import { h, memory } from "../common/dom.js";
import { ask, send } from "../common/request.js";

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given && memory.set("home-token", given)) history.replaceState(null, "", location.pathname);

export const token = given ?? memory.get("home-token");

/** A big file or a slow site takes this long at most. */
const PATIENCE = 120000;

/** @param {string} route @param {unknown} body */
export function call(route, body = {}) {
  return ask(`/do/${route}`, token, body, { tries: 1, patience: PATIENCE });
}

/** @returns {Promise<Games>} */
export function games() {
  return call("games");
}

/** Hands the browser a file to save. @param {Blob} content @param {string} name */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Saves the file that a route gives, and says what it is called. @param {string} route @param {unknown} body */
export async function download(route, body) {
  const { headers, content } = await send(`/do/${route}`, token, body, { tries: 1, patience: PATIENCE });
  const name = /filename="(.*)"/.exec(headers.get("content-disposition") ?? "")?.[1] ?? "drawhall";
  save(content, name);
  return name;
}
