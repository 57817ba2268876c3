// Changes to the text that was read in a photo. The reader then takes it afresh, as it would any text.

/** @import { GoodLine, ReadingView } from "../common/replies.js" */
/** @import { Photo } from "../home/types.js" */

/** @param {Photo} given */
export const rowsOf = ({ text }) => text.split("\n");

/** @param {Photo} given @param {number} line @param {string} text */
export function setRow(given, line, text) {
  given.text = Object.assign(rowsOf(given), { [line - 1]: text }).join("\n");
}

/** @param {Photo} given @param {number} first @param {number} last */
export function clearRows(given, first, last = first) {
  for (let line = first; line <= last; line++) setRow(given, line, "");
}

/** It has no strip. @param {Photo} given @param {number} after @param {string} text */
export function addRow(given, after, text) {
  const rows = rowsOf(given);
  rows.splice(after, 0, text);
  given.photo.strips.splice(after, 0, [0, 0, 0, 0]);
  given.text = rows.join("\n");
}

/** Each number from a bet's first row on, with its place. A figure that counts the lines is none.
 * @param {Photo} given @param {GoodLine} bet */
function numbersFrom(given, { line: first }) {
  return rowsOf(given)
    .slice(first - 1)
    .flatMap((row, below) => {
      const start = row.match(/^\D{0,2}\d[.)、]/)?.[0].length ?? 0;
      const found = [...row.matchAll(/\d\d?/g)].filter(({ index }) => index >= start);
      return found.map(({ 0: digits, index }) => ({ line: first + below, index, digits }));
    });
}

/** @param {GoodLine["pools"]} pools */
const ballCount = (pools) => (pools ?? []).reduce((sum, { balls }) => sum + balls.length, 0);

/** A long bet goes on over several rows. @param {Photo} given @param {GoodLine} bet */
export const lastLineOf = (given, bet) => numbersFrom(given, bet)[ballCount(bet.pools) - 1]?.line ?? bet.line;

/** @param {Photo} given @param {GoodLine} bet @param {{ pool: number, number: number }} ball @param {number} wanted */
export function changeBall(given, bet, { pool, number }, wanted) {
  const ofPool = numbersFrom(given, bet).slice(ballCount(bet.pools?.slice(0, pool) ?? []));
  const old = ofPool.find(({ digits }) => Number(digits) === number);
  if (!old) return;
  const row = rowsOf(given)[old.line - 1];
  setRow(
    given,
    old.line,
    row.slice(0, old.index) + String(wanted).padStart(2, "0") + row.slice(old.index + old.digits.length),
  );
}

/** Writes in each other reading that the user has chosen, so that the text is what they see.
 * @param {Photo} given @param {ReadingView} reading */
export function takeChosenRivals(given, { questions }) {
  for (const { key, line } of questions.filter(({ key }) => key.startsWith("ask-photo-digit "))) {
    const unsure = given.photo.unsure_rows.find(({ text }) => text === rowsOf(given)[line - 1]);
    const rival = unsure?.rivals[(given.decisions?.chosen?.[key] ?? 0) - 1];
    if (rival) setRow(given, line, rival);
  }
}
