// A worker ends with its page. So that what was typed just before a reload is saved all the same, a night's small
// requests are noted until they are answered, and the next page sends them again. Their keys make that safe.

/** @import { Head } from "./messages.js" */
import { askWorker, night } from "./messenger.js";

const KEY = `drawhall:unfinished:${night}`;
/** After longer than a reload takes, the host no longer expects it. */
const LIFETIME = 10000;

/** @typedef {{ head: Head, text: string, sent: number }} Noted */

/** @type {Set<Noted>} */
const unanswered = new Set();

function keep() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...unanswered]));
  } catch {
    // A reload may then lose the last thing typed, which the page will show.
  }
}

/** @param {Head} head @param {string} text */
export async function askOutlastingPage(head, text) {
  const noted = { head, text, sent: Date.now() };
  unanswered.add(noted);
  keep();
  const answered = await askWorker(head, new TextEncoder().encode(text).buffer);
  unanswered.delete(noted);
  keep();
  return answered;
}

/** @returns {Noted[]} */
function leftByLastPage() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

for (const { head, text, sent } of leftByLastPage()) if (Date.now() - sent < LIFETIME) askOutlastingPage(head, text);
