// The voice that calls, on the projector or on the host's own screen.

/** @import { PublicView } from "./replies.js" */
import { lastCall } from "./bingo.js";
import { byId, last, setText } from "./dom.js";
import { itemOf } from "./items.js";
import { language, t } from "./words.js";
import { setUpVoiceSettings, settings, voiceToUse } from "./voice-settings.js";

const NO_VOICE = t("room-no-voice");
let isSpeaking = false;
/** What was last announced, so that nothing is said twice. */
let announced = "";

/** @param {string} text */
function speak(text, times = 1) {
  speechSynthesis.cancel();
  for (let said = 0; said < times; said++) utter(text);
}

/** @param {string} text */
function utter(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = voiceToUse();
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? (language === "zh" ? "zh-CN" : "en");
  utterance.rate = settings.rate;
  utterance.onstart = () => setText("note", "");
  utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || setText("note", NO_VOICE);
  speechSynthesis.speak(utterance);
}

/** Any voice can manage a ball in English, but only a Chinese one reads Chinese. */
function hasVoice() {
  return speechSynthesis.getVoices().some((voice) => language === "en" || /^(zh|cmn)/i.test(voice.lang));
}

/** A number comes with its digits, so that fifteen isn't heard as fifty. @param {PublicView} state @param {string} words */
function speechFor({ layout, calls, current }, words) {
  const ball = last(calls);
  if (!ball || current?.taken_back) return words;
  if (typeof ball === "string") {
    const { text, picture } = itemOf(layout, ball);
    // Without captions, a picture's name may well be IMG_0412.
    return picture && !layout.captions ? "" : current?.revealed ? text : words;
  }
  if (current?.nickname) return t("room-nicknamed", { nickname: current.nickname, ball: words });
  return ball > 9 ? t("room-spelt", { ball: words, tens: Math.floor(ball / 10), units: ball % 10 }) : words;
}

/** @param {PublicView} state @param {string} drawn a raffle's latest winner, which takes the place of a call */
export function announce(state, drawn) {
  const hasName = Boolean(drawn) && Boolean(state.raffle?.has_codes || state.raffle?.has_open_names);
  const words = drawn || lastCall(state);
  const [mark, speech] = [`${words} ${state.current?.repeats}`, drawn || (words && speechFor(state, words))];
  setText("spoken", words);
  // Left to itself, the browser may use an online voice, and so send a winner's name out.
  const isWithheld = hasName && !voiceToUse();
  if (isSpeaking && isWithheld && mark !== announced) setText("note", t("room-name-unspoken"));
  else if (isSpeaking && speech && mark !== announced)
    speak(speech, settings.twice && !state.current?.taken_back ? 2 : 1);
  announced = mark;
}

setUpVoiceSettings(() => "speechSynthesis" in window && speak(t("room-sample")));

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
