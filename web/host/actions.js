// The one way to act: an action names the state that the host saw, happens at most once and in its
// turn, and ends in a yes or a no.

import { DECLINED, field, sendEdits, unsavedEditIn } from "../common/field.js";
import { Refused, UNREACHABLE, codeOf, messageOf, send, unreachable } from "../common/request.js";
import { saveFrom } from "../common/saving.js";
import { stepper } from "../common/stepper.js";
import { t } from "../common/words.js";
import { confirmed } from "./dialogs.js";
import { notify, withdrawNotice } from "./notices.js";
import { caughtUp, session, token } from "./session.js";

/**
 * @typedef {object} Terms
 * @property {string} [seen] one of the state's `seen`, which must still be so
 * @property {boolean} [mayAsk] false while the host is still typing, when a question would be in the way
 * @property {string} [anyway] the answer that goes on, if the host is asked
 * @property {() => unknown} [instead] gives any body to send in its place, before the host is warned
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Nothing is kept for later while the laptop is away. @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(() => (session.isOffline ? Promise.reject(unreachable()) : work()));
  queue = done.catch(() => null);
  return done;
}

/** Settles once every action so far has been answered. */
export const handledEarlier = () => queue;

/**
 * Settles once the page shows what the action did, and fails with its refusal. If it would void printed
 * paper or drop a claim, the host is asked first.
 * @param {string} path
 * @param {unknown} body
 * @param {Terms} terms
 */
export function attempt(path, body, { seen, mayAsk = true, anyway = t("host-change-anyway"), instead } = {}) {
  // A raffle may have a long list to read and to store.
  const patience = path.startsWith("/api/raffles") ? 20000 : undefined;
  const post = (/** @type {string} */ care, sent = body) =>
    send(`${path}?${care}${seen ? `&seen=${seen}` : ""}`, token, sent, { patience });
  /** @param {unknown} error */
  async function withConsent(error) {
    if (codeOf(error) !== "hall-would-lose") throw error;
    // The warning may never be answered, and then the first digits of a number mustn't be left standing.
    if (instead?.()) await post("careful=yes", instead()).catch(() => null);
    if (!mayAsk) throw new Refused(t("host-enter-decides", { question: messageOf(error) }), "");
    if (!(await confirmed(messageOf(error), anyway))) throw new Refused("", DECLINED);
    return post("");
  }
  return inTurn(async () => {
    const { headers } = await post("careful=yes").catch(withConsent);
    // An offer to undo is for the last change alone.
    withdrawNotice("undo");
    await caughtUp(Number(headers.get("drawhall-revision")));
  });
}

/**
 * Says whether some work was done. A refusal stays on screen until the same `subject` succeeds.
 * @param {string} subject
 * @param {Promise<unknown>} work
 */
export async function reporting(subject, work) {
  try {
    await work;
    withdrawNotice(subject);
    return true;
  } catch (error) {
    const code = codeOf(error);
    if (code === UNREACHABLE) subject = "offline";
    const during = code.startsWith("night-") ? session.state.seen.call : undefined;
    if (code !== DECLINED) notify(subject, messageOf(error), { isBad: true, endsOnline: code === UNREACHABLE, during });
    return false;
  }
}

/** @param {string} path @param {unknown} body @param {Terms} [terms] */
export function act(path, body = {}, terms) {
  sendEdits();
  return reporting(path, attempt(path, body, terms));
}

/**
 * For an action that builds on what is typed in a part of a tab. Says whether all that is saved, and if not, shows
 * the host what isn't.
 * @param {HTMLElement} part
 */
export async function isAllSaved(part) {
  const box = await unsavedEditIn(part);
  withdrawNotice("unsaved");
  if (!box) return true;
  session.openTab(box.closest("main > *")?.id ?? session.tab);
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  notify("unsaved", t("host-mend-first"), { isBad: true });
  box.addEventListener("input", () => withdrawNotice("unsaved"), { once: true });
  return false;
}

/** For an action that depends on the last ball, the claims and the winners. */
export const atThisCall = () => ({ seen: session.state.seen.call });
/** For one that needs only the same stage of the same game. */
export const inThisStage = () => ({ seen: session.state.seen.stage });

/**
 * Boxes whose value an action saves.
 * @param {HTMLInputElement[]} boxes
 * @param {() => (string | number | boolean)[]} saved
 * @param {string} path
 * @param {(texts: string[], isFinal: boolean) => unknown} bodyOf
 * @param {number} [delay]
 */
export function savedBy(boxes, saved, path, bodyOf, delay) {
  /** @type {import("../common/field.js").Binding["save"]} */
  const save = (texts, isFinal, original) => {
    const instead = () => original && String(original) !== String(saved()) && bodyOf(original, false);
    return attempt(path, bodyOf(texts, isFinal), { mayAsk: isFinal, instead });
  };
  return field(boxes, { saved, save, delay });
}

/** A number is given longer, since its first digit is a number too. */
export const NUMBER_DELAY = 600;

/** @param {HTMLInputElement} box @param {keyof typeof session.state.host.settings} name */
export function setting(box, name) {
  const body = (/** @type {string[]} */ [text]) => ({ [name]: box.type === "checkbox" ? text === "true" : text });
  return savedBy([box], () => [session.state.host.settings[name] ?? ""], "/api/settings", body);
}

/**
 * @param {HTMLElement} holder
 * @param {"pace" | "cards_per_player"} name
 * @param {Omit<import("../common/stepper.js").Binding, "saved" | "save">} manner
 */
export function steppedSetting(holder, name, manner) {
  const save = (/** @type {number} */ value) => act("/api/settings", { [name]: value });
  return stepper(holder, { ...manner, saved: () => session.state.host.settings[name], save });
}

/** @param {string} path @param {string} [name] */
export function download(path, name) {
  const save = async () => {
    if ((await saveFrom(path, token, undefined, name)).lacksChinese) notify("labels", t("labels-in-english"));
  };
  return reporting(path.split("?")[0], inTurn(save));
}
