// Talks to the laptop: requests that are safe to retry, and a stream that mends itself.

/** The server sends a heartbeat every ten seconds. */
const SILENCE_LIMIT = 25_000;
const TRIES = 6;

/** A refusal from the server, with a sentence to show. */
export class Refused extends Error {}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Plain HTTP has no `crypto.randomUUID`. */
function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
}

/** @param {string | null} key @returns {Record<string, string>} */
function authorised(key) {
  return key ? { Authorization: `Bearer ${key}` } : {};
}

/**
 * GETs a path, or POSTs a body to it. Every try has the same Idempotency-Key, so a retry does nothing twice.
 * @param {string} path
 * @param {string | null} key
 * @param {unknown} [body]
 */
export async function send(path, key, body) {
  const headers = { ...authorised(key), "Content-Type": "application/json", "Idempotency-Key": freshKey() };
  const request = body === undefined ? { headers } : { headers, method: "POST", body: JSON.stringify(body) };
  for (let tried = 0; tried < TRIES; tried++) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), body === undefined ? 60_000 : 5000);
    try {
      const response = await fetch(path, { ...request, signal: abort.signal });
      if (response.ok) return await response.blob();
      throw new Refused((await response.json()).error);
    } catch (error) {
      if (error instanceof Refused) throw error;
      await pause(700);
    } finally {
      clearTimeout(timer);
    }
  }
  throw new Refused("drawhall can't be reached. Is it still running on the laptop?");
}

/** Like `send`, for a reply in JSON. @param {string} path @param {string | null} key @param {unknown} [body] */
export async function ask(path, key, body) {
  return JSON.parse(await (await send(path, key, body)).text());
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Follows the night's state for as long as the page is open. It uses `fetch`, because an
 * `EventSource` can't send a key or show the heartbeat. Returns a function that reconnects.
 * @template State
 * @param {() => string | null} key
 * @param {(state: State) => void} onState
 * @param {() => void} onUnknownKey
 */
export function follow(key, onState, onUnknownKey = () => {}) {
  let abort = new AbortController();
  const reconnect = () => abort.abort();

  function giveUp() {
    document.body.classList.add("offline");
    reconnect();
  }

  async function listen() {
    let watchdog = setTimeout(giveUp, 5000);
    try {
      const response = await fetch("/api/events", { headers: authorised(key()), signal: abort.signal });
      if (response.status === 401) return onUnknownKey();
      if (!response.ok || !response.body) return;
      const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
      let unread = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE_LIMIT);
        const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
        unread = events.pop() ?? "";
        const latest = events.filter((event) => event.startsWith("data: ")).pop();
        if (latest) onState(JSON.parse(latest.slice("data: ".length)));
        document.body.classList.remove("offline");
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  async function keepListening() {
    for (;;) {
      abort = new AbortController();
      await listen().catch((error) => abort.signal.aborted || console.debug(error));
      if (abort.signal.aborted) continue;
      document.body.classList.add("offline");
      // At different moments, so that a whole hall doesn't come back at once.
      await pause(500 + Math.random() * 1000);
    }
  }

  // iOS drops a sleeping page's stream without telling it.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  addEventListener("pageshow", (event) => event.persisted && reconnect());
  addEventListener("online", reconnect);
  keepListening();
  return reconnect;
}
