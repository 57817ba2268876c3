// Follows the night's state, by a stream that mends itself and that a browser's tabs share.

import { authorised, pause } from "./request.js";
import { language } from "./words.js";

/** The server sends a heartbeat every ten seconds. */
const SILENCE_LIMIT = 25000;

/**
 * A state, or why there is none.
 * @template State
 * @typedef {{ state: State } | { trouble: "offline" | "unknown-key" }} News
 */

/**
 * It uses `fetch`, because an `EventSource` can't send a key or show the heartbeat.
 * @template State
 * @param {string} path
 * @param {string | null} key
 * @param {(news: News<State>) => void} tell
 * @param {AbortSignal} stop
 * @returns {Promise<"offline" | "unknown-key">}
 */
async function listenOnce(path, key, tell, stop) {
  const abort = new AbortController();
  const giveUp = () => abort.abort();
  let watchdog = setTimeout(giveUp, 5000);
  stop.addEventListener("abort", giveUp);
  try {
    const response = await fetch(path, { headers: authorised(key), signal: abort.signal });
    if (!response.ok || !response.body) return response.status === 401 ? "unknown-key" : "offline";
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done && !stop.aborted; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, SILENCE_LIMIT);
      const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      const latest = events.filter((event) => event.startsWith("data: ")).pop();
      // Apart from this loop, so that a fault in drawing the page isn't blamed on the Wi-Fi.
      if (latest) queueMicrotask(() => tell({ state: JSON.parse(latest.slice("data: ".length)) }));
    }
    return "offline";
  } catch {
    return "offline";
  } finally {
    clearTimeout(watchdog);
    stop.removeEventListener("abort", giveUp);
  }
}

/** @template State @param {Parameters<typeof listenOnce<State>>} asked */
async function listen(...asked) {
  const [, , tell, stop] = asked;
  while (!stop.aborted) {
    const trouble = await listenOnce(...asked);
    if (stop.aborted) return;
    tell({ trouble });
    // At different moments, so that a whole hall doesn't come back at once.
    await pause(400 + Math.random() * 800);
  }
}

/**
 * Tells `hear` every state until the function that this gives is called.
 *
 * A browser allows one site only six connections. So the tab that was last looked at holds the stream, and
 * passes it on to the others. Where tabs can't agree on that, a hidden one lets go of its own.
 * @template State
 * @param {string} path
 * @param {string | null} key
 * @param {(news: News<State>) => void} hear
 */
export function follow(path, key, hear) {
  // A state has sentences in it, so only tabs of one language can share it.
  const name = `drawhall ${path} ${key} ${language}`;
  const channel = navigator.locks && "BroadcastChannel" in window ? new BroadcastChannel(name) : null;
  let turn = new AbortController();
  /** What this tab last heard by its own stream. @type {News<State> | null} */
  let own = null;

  /** @param {News<State>} news */
  function show(news) {
    document.body.classList.toggle("offline", "trouble" in news && news.trouble === "offline");
    hear(news);
  }

  /** @param {boolean} isInFront */
  function connect(isInFront) {
    turn.abort();
    const { signal } = (turn = new AbortController());
    own = null;
    const tell = (/** @type {News<State>} */ news) => {
      if (signal.aborted) return;
      channel?.postMessage((own = news));
      show(news);
    };
    const lead = () => listen(path, key, tell, signal);
    if (!channel) return void (isInFront && lead());
    const held = navigator.locks.request(name, isInFront ? { steal: true } : { signal }, lead);
    held.catch(() => signal.aborted || connect(false));
    if (!isInFront) channel.postMessage("again");
  }

  channel?.addEventListener("message", ({ data }) => {
    if (data === "again") return own && channel.postMessage(own);
    if (!own) show(data);
  });
  // iOS drops a sleeping page's stream without telling it.
  const renew = () => (channel && document.hidden) || connect(!document.hidden);
  const renewIfKept = (/** @type {PageTransitionEvent} */ event) => event.persisted && renew();
  document.addEventListener("visibilitychange", renew);
  addEventListener("online", renew);
  addEventListener("pageshow", renewIfKept);
  connect(!document.hidden);

  return () => {
    turn.abort();
    channel?.close();
    document.removeEventListener("visibilitychange", renew);
    removeEventListener("online", renew);
    removeEventListener("pageshow", renewIfKept);
  };
}
