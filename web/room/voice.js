// The projector's voice.

/** @import { State } from "../common/types.js" */
import { lastCall } from "../common/bingo.js";
import { byId, last, setText } from "../common/dom.js";

const NO_VOICE = "This browser has no voice. Call the balls yourself, or try another browser.";
let isSpeaking = false;
/** What was last announced, so that nothing is said twice. */
let announced = "";

/** @param {string} text */
function speak(text) {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.rate = 0.9;
  utterance.onstart = () => setText("note", "");
  utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || setText("note", NO_VOICE);
  speechSynthesis.speak(utterance);
}

/** Says the ball, then its digits, so that fifteen isn't heard as fifty. @param {State} state */
export function announce(state) {
  const [words, ball] = [lastCall(state), state.current?.taken_back ? 0 : (last(state.calls) ?? 0)];
  setText("spoken", words);
  if (isSpeaking && words && words !== announced)
    speak(ball > 9 ? `${words}. ${[...String(ball)].join(", ")}.` : words);
  announced = words;
}

// Browsers allow speech only after a click on the page itself.
byId("voice").addEventListener("click", () => {
  if (!("speechSynthesis" in window)) return setText("note", NO_VOICE);
  isSpeaking = !isSpeaking;
  byId("voice").setAttribute("aria-pressed", String(isSpeaking));
  setText("voice", isSpeaking ? "Voice on" : "Voice off");
  setText("note", "");
  if (!isSpeaking) return;
  speak("Voice on");
  // The list of voices is filled in only once it has been asked for.
  speechSynthesis.getVoices();
  setTimeout(() => isSpeaking && speechSynthesis.getVoices().length === 0 && setText("note", NO_VOICE), 1500);
});
