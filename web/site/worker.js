// Runs the application for one page: a job at a time, each stored before anybody hears of it.

/** @import { Answered, Asked } from "./messages.js" */
import load, { Application } from "./drawhall.js";
import * as storage from "./storage.js";
import { fetchMissed, forgetFetched } from "./surroundings.js";

/** The worker of a night's page has that night's name. */
const night = self.name || undefined;
const started = load().then(() => new Application(crypto.getRandomValues(new Uint8Array(32)), night));
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel("drawhall data") : null;

/**
 * A job that missed a file, or that another tab overtook, has left no trace, and is run again.
 * @template T
 * @param {Application} application
 * @param {() => T} job
 */
async function stored(application, job) {
  for (let isRefused = false; ; application.forget()) {
    if (await storage.catchUp(isRefused)) application.forget();
    const result = job();
    if ((await fetchMissed()) || storage.hasMissed()) continue;
    const outcome = await storage.commit().catch(() => "refused");
    if (outcome === "stored") otherTabs?.postMessage(null);
    if (outcome === "stored" || outcome === "unchanged") return result;
    isRefused = outcome === "refused";
  }
}

/** @type {Promise<unknown>} */
let queue = started;
/** @type {number | undefined} */
let toldRevision;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** Only the host's page can stop the calling, so the projector's alone keeps none up. */
let isHost = false;

/** @param {Application} application */
function setTimer(application) {
  const wait = isHost ? application.new_wait() : undefined;
  if (wait === undefined) return;
  clearTimeout(timer);
  // By the time that its turn comes, another job may have set the timer again.
  const call = () => inTurn(() => timer === own && application.call_awaited_ball());
  const own = wait === Infinity ? undefined : setTimeout(call, wait);
  timer = own;
}

/** @template T @param {(application: Application) => T} job @param {(result: T) => void} [tell] */
function inTurn(job, tell) {
  const run = async () => {
    const application = await started;
    const { result, revision } = await stored(application, () => ({
      result: job(application),
      revision: application.revision(),
    }));
    forgetFetched();
    tell?.(result);
    if (revision !== toldRevision) postMessage("changed");
    toldRevision = revision;
    setTimer(application);
  };
  queue = queue.then(run).catch(() => postMessage("failed"));
}

/** @param {Application} application @param {Asked} asked @returns {Answered} */
function answer(application, { id, head, body }) {
  isHost = isHost || head.has_key;
  const reply = application.answer(JSON.stringify(head), new Uint8Array(body));
  const answered = { id, status: reply.status, headers: JSON.parse(reply.headers), body: reply.body.buffer };
  reply.free();
  return answered;
}

addEventListener("message", (/** @type {MessageEvent<Asked>} */ { data }) =>
  inTurn(
    (application) => answer(application, data),
    (answered) => postMessage(answered, { transfer: [answered.body] }),
  ),
);
if (night) otherTabs?.addEventListener("message", () => inTurn(() => {}));
