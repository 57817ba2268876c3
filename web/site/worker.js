// Runs the application for one page, and hands it the date, randomness and a font.

/** @import { Answered, Asked } from "./messages.js" */
import load, { Application } from "./drawhall.js";

const started = load().then(() => new Application(crypto.getRandomValues(new Uint8Array(32))));

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** Nothing, if it can't be had now. */
async function fetchFont() {
  const response = await fetch("chinese.ttf").catch(() => null);
  return response?.ok ? response.arrayBuffer().catch(() => null) : null;
}

/** @param {Asked} asked @returns {Promise<Answered>} */
async function answer({ id, method, path, language, body }) {
  const application = await started;
  const run = () => application.answer(method, path, language, today(), new Uint8Array(body));
  let reply = run();
  const font = reply.has_missed_font && (await fetchFont());
  if (font) {
    application.set_font(new Uint8Array(font));
    reply.free();
    reply = run();
  }
  const answered = { id, status: reply.status, headers: JSON.parse(reply.headers), body: reply.body.buffer };
  reply.free();
  return answered;
}

addEventListener("message", (/** @type {MessageEvent<Asked>} */ { data }) =>
  answer(data).then(
    (answered) => postMessage(answered, { transfer: [answered.body] }),
    () => postMessage(null),
  ),
);
