// Which voice calls, how fast, and how often. They are the browser's own, since voices differ by browser.

import { byId, control, fill, h, memory } from "./dom.js";
import { language, t } from "./words.js";

const KEY = `voice:${language}`;

/** @type {{ name: string, rate: number, twice: boolean }} */
export const settings = { name: "", rate: 0.9, twice: false, ...memory.get(KEY) };

export const voices = () => ("speechSynthesis" in window ? speechSynthesis.getVoices() : []);

/** The one that was chosen, or else one on this computer: it works offline, and sends nothing out. */
export function voiceToUse() {
  const ofLanguage = voices().filter(({ lang }) => (language === "zh" ? /^(zh|cmn)/i : /^en/i).test(lang));
  const local = ofLanguage.filter(({ localService }) => localService);
  // Mandarin, where the computer has other kinds of Chinese too.
  const usual = local.find((voice) => voice.default) ?? local.find(({ lang }) => /CN|Hans/i.test(lang)) ?? local[0];
  return voices().find(({ name }) => name === settings.name) ?? usual;
}

/** The page's language comes first, and the rest are there for a list in another. */
function listVoices() {
  const isForeign = (/** @type {SpeechSynthesisVoice} */ { lang }) => Number(!lang.startsWith(language));
  const all = [...voices()].sort((a, b) => isForeign(a) - isForeign(b));
  const label = (/** @type {SpeechSynthesisVoice} */ { name, lang, localService }) =>
    localService ? `${name} (${lang})` : t("room-online-voice", { name, lang });
  const options = [["", t("room-usual-voice")], ...all.map((voice) => [voice.name, label(voice)])];
  fill("which-voice", options, () => options.map(([value, label]) => h("option", { value }, label)));
  control("which-voice").value = all.some(({ name }) => name === settings.name) ? settings.name : "";
}

function dialogView() {
  const speed = h("input", { id: "speed", type: "range", min: 0.5, max: 1.5, step: 0.1 });
  return h(
    "dialog",
    { id: "voice-dialog", "aria-label": t("room-voice-settings") },
    h("label", {}, t("room-which-voice"), h("select", { id: "which-voice" })),
    h("label", {}, t("room-speed"), speed),
    h("label", { class: "tick" }, h("input", { id: "twice", type: "checkbox" }), h("span", {}, t("room-twice"))),
    h("button", { id: "voice-close" }, t("room-voice-done")),
  );
}

/** @param {() => void} sample lets the host hear a change */
export function setUpVoiceSettings(sample) {
  const dialog = document.body.appendChild(dialogView());
  [control("speed").value, control("twice").checked] = [String(settings.rate), settings.twice];
  byId("voice-settings").addEventListener("click", () => [listVoices(), dialog.showModal()]);
  byId("voice-close").addEventListener("click", () => dialog.close());
  window.speechSynthesis?.addEventListener?.("voiceschanged", listVoices);
  dialog.addEventListener("change", () => {
    const [name, rate, twice] = [
      control("which-voice").value,
      Number(control("speed").value),
      control("twice").checked,
    ];
    memory.set(KEY, Object.assign(settings, { name, rate, twice }));
    sample();
  });
}
