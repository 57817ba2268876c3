// Requests to the laptop, which are safe to retry and soon end in a yes or a no.

/** @import { Reply } from "./types.js" */
import { carry } from "./carrier.js";
import { language, t } from "./words.js";

/** The code of a refusal that isn't the server's own, since the server wasn't reached. */
export const UNREACHABLE = "unreachable";

/** A refusal, with a sentence to show and a code to test. */
export class Refused extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export function unreachable() {
  return new Refused(t("unreachable"), UNREACHABLE);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof Refused ? error.code : "";
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
}

/** Who is asking, and in what language. @param {string | null} key @returns {Record<string, string>} */
export function authorised(key) {
  return { "Drawhall-Language": language, ...(key ? { Authorization: `Bearer ${key}` } : {}) };
}

/**
 * GETs a path, or POSTs bytes or JSON to it. Every try has the same Idempotency-Key, so none does anything twice.
 * @param {string} path
 * @param {string | null} key
 * @param {unknown} [body]
 * @param {{ tries?: number, patience?: number, retryKey?: string }} options `patience` is for all the tries
 */
export async function send(path, key, body, { tries = 3, patience = 4000, retryKey = freshKey() } = {}) {
  const headers = { ...authorised(key), "Content-Type": "application/json", "Idempotency-Key": retryKey };
  const sent = body instanceof ArrayBuffer ? body : JSON.stringify(body);
  // A small one outlives its page, so that what was typed just before a reload is saved.
  const post = sent ? { method: "POST", body: sent, keepalive: typeof sent === "string" && sent.length < 2000 } : {};
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    for (let tried = 0; tried < tries && !abort.signal.aborted; tried++) {
      if (tried > 0) await pause(300);
      const response = await carry(path, { ...post, headers, signal: abort.signal }).catch(() => null);
      const content = await response?.blob().catch(() => null);
      if (!response || !content) continue;
      if (response.ok) return { headers: response.headers, content };
      /** @type {import("./replies.js").Refused} */
      const { error, code } = await new Response(content).json();
      throw new Refused(error, code);
    }
    // A request that was never answered may still be carried out.
    throw abort.signal.aborted ? new Refused(t("unanswered"), UNREACHABLE) : unreachable();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Like `send`, for a reply in JSON.
 * @template {string} Path
 * @param {Path} path
 * @param {string | null} key
 * @param {unknown} [body]
 * @param {Parameters<typeof send>[3]} [options]
 * @returns {Promise<Reply<Path>>}
 */
export async function ask(path, key, body, options) {
  return new Response((await send(path, key, body, options)).content).json();
}
