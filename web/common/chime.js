// A chime for each ball, and a flourish for a win.

/** @import { PublicView } from "./replies.js" */
import { runningAudio, wakeAudio } from "./audio.js";
import { openGame } from "./bingo.js";
import { toggle } from "./toggle.js";

/** In hertz. */
const [CALL, WIN] = [
  [880, 1319],
  [523, 659, 784, 1047],
];

/** @param {number[]} notes */
function play(notes) {
  const audio = runningAudio();
  if (!audio) return;
  for (const [index, note] of notes.entries()) {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + 0.12 * index];
    tone.frequency.value = note;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** @param {string} screen @returns {(state: PublicView) => void} to be told every state */
export function chime(screen) {
  const isOn = toggle("chime", screen, () => isOn() && wakeAudio().then(() => play(CALL)));
  if (isOn()) wakeAudio();
  for (const name of ["click", "keydown"]) addEventListener(name, () => isOn() && wakeAudio());
  /** @type {{ id?: number, calls: number, winners: number } | undefined} */
  let before;
  return (state) => {
    const game = openGame(state);
    const now = { id: game?.id, calls: state.calls.length, winners: game?.winner_count ?? 0 };
    if (isOn() && game && before?.id === now.id && before) {
      if (now.winners > before.winners) play(WIN);
      else if (now.calls > before.calls) play(CALL);
    }
    before = now;
  };
}
