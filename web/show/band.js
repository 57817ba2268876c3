// What is heard during a raffle: the host's music, or else a drum roll, and a fanfare.

import { runningAudio, wakeAudio } from "../common/audio.js";
import { send } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { bells, drumRoll, fanfare, swell } from "./sounds.js";

/** @typedef {{ isOn: boolean, isCalm: boolean, music: string | null, isTumbling: boolean }} Score */

const [LOUD, QUIET, UNDER_FANFARE] = [0.9, 0.45, 0.1];

/** @param {() => void} onWaking is called when sound becomes possible */
export function band(onWaking) {
  const player = Object.assign(new Audio(), { loop: true });
  /** @type {Score} */
  let score = { isOn: false, isCalm: false, music: null, isTumbling: false };
  let [loaded, isDucked] = [/** @type {string | null} */ (null), false];
  /** @type {(() => void) | undefined} */
  let stopRoll;
  const out = () => (score.isOn ? runningAudio()?.destination : undefined);

  /** @param {string | null} id */
  async function load(id) {
    loaded = id;
    URL.revokeObjectURL(player.src);
    player.removeAttribute("src");
    player.load();
    const file = id && (await send(`/api/show/files/${id}`, null, undefined, { patience: PATIENCE }).catch(() => null));
    if (!file || loaded !== id) return;
    player.src = URL.createObjectURL(file.content);
    perform();
  }

  function perform() {
    const sounding = out();
    if (sounding && score.music !== loaded) load(score.music);
    player.volume = isDucked ? UNDER_FANFARE : score.isTumbling ? LOUD : QUIET;
    // If the browser can't play it, there is the drum.
    if (sounding && player.src) player.play().catch(() => {});
    else player.pause();
    if (sounding && score.isTumbling && !score.isCalm && (!score.music || player.error))
      stopRoll = stopRoll ?? drumRoll(sounding);
    else stopRoll = void stopRoll?.();
  }

  const wake = () => score.isOn && !runningAudio() && wakeAudio().then(() => [perform(), onWaking()]);
  for (const name of ["click", "keydown"]) addEventListener(name, wake);

  return {
    /** @param {Score} given */
    follow(given) {
      const wasOn = score.isOn;
      score = given;
      if (!wasOn) wake();
      perform();
    },
    isHeldBack: () => score.isOn && !runningAudio(),
    /** @param {number} seconds until the reveal */
    leadIn(seconds) {
      const sounding = out();
      if (sounding && !score.isCalm && seconds > 0.1) swell(sounding, seconds);
    },
    celebrate() {
      const sounding = out();
      if (!sounding) return;
      (score.isCalm ? bells : fanfare)(sounding);
      isDucked = true;
      perform();
      setTimeout(() => [(isDucked = false), perform()], 3000);
    },
  };
}
