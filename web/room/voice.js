// The projector's voice.

/** @import { State } from "../common/types.js" */
import { lastCall } from "../common/bingo.js";
import { byId, last, setText } from "../common/dom.js";
import { language, t } from "../common/words.js";

const NO_VOICE = t("room-no-voice");
let isSpeaking = false;
/** What was last announced, so that nothing is said twice. */
let announced = "";

/** @param {string} text */
function speak(text) {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language === "zh" ? "zh-CN" : "en";
  utterance.rate = 0.9;
  utterance.onstart = () => setText("note", "");
  utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || setText("note", NO_VOICE);
  speechSynthesis.speak(utterance);
}

/** Any voice can manage a ball in English, but only a Chinese one reads Chinese. */
function hasVoice() {
  return speechSynthesis.getVoices().some((voice) => language === "en" || /^(zh|cmn)/i.test(voice.lang));
}

/** Says the ball, then its digits, so that fifteen isn't heard as fifty. @param {State} state */
export function announce(state) {
  const [words, ball] = [lastCall(state), state.current?.taken_back ? 0 : (last(state.calls) ?? 0)];
  setText("spoken", words);
  if (isSpeaking && words && words !== announced)
    speak(ball > 9 ? t("room-spelt", { ball: words, tens: Math.floor(ball / 10), units: ball % 10 }) : words);
  announced = words;
}

// Browsers allow speech only after a click on the page itself.
byId("voice").addEventListener("click", () => {
  if (!("speechSynthesis" in window)) return setText("note", NO_VOICE);
  isSpeaking = !isSpeaking;
  byId("voice").setAttribute("aria-pressed", String(isSpeaking));
  setText("voice", isSpeaking ? t("room-voice-on") : t("room-voice-off"));
  setText("note", "");
  if (!isSpeaking) return;
  speak(t("room-voice-on"));
  // The list of voices is filled in only once it has been asked for.
  speechSynthesis.getVoices();
  setTimeout(() => isSpeaking && !hasVoice() && setText("note", NO_VOICE), 1500);
});
