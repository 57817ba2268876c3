// The page's one way to make a sound.

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a press on the page itself, so call this at each. */
export function wakeAudio() {
  audio = audio ?? new (Reflect.get(window, "AudioContext") ?? Reflect.get(window, "webkitAudioContext"))();
  return /** @type {AudioContext} */ (audio).resume();
}

/** Nothing while sound isn't allowed, since sounds that were held back would all come at once. */
export function runningAudio() {
  return audio?.state === "running" ? audio : undefined;
}
