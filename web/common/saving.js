// Hands the browser a file to save.

import { h } from "./dom.js";
import { send } from "./request.js";

/** A big file or a slow site takes this long at most. */
export const PATIENCE = 120000;

/** @param {Blob} content @param {string} name */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Saves the file that a route gives.
 * @param {string} path
 * @param {string | null} key
 * @param {unknown} [body]
 * @param {string} [ownName] takes the place of the route's
 */
export async function saveFrom(path, key, body, ownName) {
  const { headers, content } = await send(path, key, body, { tries: 1, patience: PATIENCE });
  const name = ownName ?? decodeURIComponent(headers.get("content-disposition")?.split(/"|''/)[1] ?? "drawhall");
  save(content, name);
  return { name, headers, lacksChinese: headers.get("drawhall-remark") === "pdf-labels-in-english" };
}
