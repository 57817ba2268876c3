// A box into which text is pasted, and files are dropped.

/** @import { ReadingView } from "../common/replies.js" */
/** @import { Decisions } from "../common/types.js" */
/** @import { Given } from "./types.js" */
import { h, setChildren } from "../common/dom.js";
import { contentOf } from "../common/intake.js";
import { readingView, recall } from "../common/reading.js";
import { language, t } from "../common/words.js";
import { button, refusal, row } from "./controls.js";

/** Like "3 hours ago". @param {string} moment */
function ago(moment) {
  const hours = Math.max(0, Math.floor((Date.now() - Date.parse(moment)) / 3600000));
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return hours < 48 ? words.format(-hours, "hour") : words.format(-Math.floor(hours / 24), "day");
}

/**
 * A box of text that also takes files.
 * @param {{ label: string, name: string, placeholder: string }} words `name` is what messages call the text
 * @param {(delay?: number) => void} onChange
 * @param {(file: Given, size: number, isAlone: boolean) => unknown} take
 * @param {(chosen: File[]) => File[]} divert takes any files that aren't to be read as text, and gives the rest
 */
export function inputBox({ label, name, placeholder }, onChange, take, divert = (chosen) => chosen) {
  /** @type {Given[]} */
  let files = [];
  /** Those about the typed text. @type {Decisions} */
  const decisions = {};
  const [chips, note] = [h("div", { class: "row chips" }), refusal()];
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    rows: 6,
    spellcheck: "false",
    wrap: "off",
    "aria-label": label,
    placeholder,
    input: () => [box.value.trim() || forget(), onChange(250)],
  });
  const forget = () => Object.keys(decisions).forEach((key) => Reflect.deleteProperty(decisions, key));
  const takeAll = (/** @type {File[]} */ chosen) =>
    note.attempt(async () => {
      for (const file of divert(chosen))
        await take({ ...(await contentOf(file)), locale: navigator.language }, file.size, chosen.length === 1);
    });
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    change: () => takeAll([...(picker.files ?? [])]).then(() => (picker.value = "")),
  });
  const buttons = row(button(t("home-choose-file"), () => picker.click()));
  const element = h("div", { class: "stack drop" }, box, chips, buttons, picker, note.element);
  element.addEventListener("dragover", () => element.classList.add("over"));
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", ({ dataTransfer }) => {
    element.classList.remove("over");
    if (dataTransfer?.files.length) takeAll([...dataTransfer.files]);
    else if (dataTransfer) append(dataTransfer.getData("text"));
  });

  /** @param {Given[]} kept */
  function showFiles(kept) {
    files = kept;
    const remove = (/** @type {Given} */ file) => () => setFiles(files.filter((other) => other !== file));
    const chip = (/** @type {Given} */ file) =>
      h(
        "span",
        { class: "chip" },
        file.gathered ? t("home-gathered", { name: file.name, when: ago(file.gathered) }) : file.name,
        h(
          "button",
          { type: "button", "aria-label": t("home-remove-file", { name: file.name }), click: remove(file) },
          "×",
        ),
      );
    setChildren(chips, files.map(chip));
  }

  /** @param {Given[]} kept */
  function setFiles(kept) {
    showFiles(kept);
    onChange();
  }

  /** It takes the place of one of the same name. @param {Given} file */
  function addFile(file) {
    setFiles([...files.filter(({ name }) => name !== file.name), file]);
  }

  /** What is typed, and then each file. @returns {Given[]} */
  function given() {
    const lost = files.find(({ text, base64 }) => (text ?? base64) === undefined);
    if (lost) throw new Error(t("home-file-lost", { name: lost.name }));
    return box.value.trim() ? [{ name, text: box.value, decisions }, ...files] : files;
  }

  /** How each of those was read. @param {ReadingView[]} readings @param {boolean} [isOpen] */
  function readingViews(readings = [], isOpen = false) {
    /** @type {Given[]} */
    const inputs = box.value.trim() ? [{ name, decisions }, ...files] : files;
    return inputs.slice(0, readings.length).map((input, index) => {
      if (input.photo) return null;
      const own = (input.decisions = input.decisions ?? {});
      if (recall(readings[index], own)) onChange();
      return readingView(readings[index], own, () => onChange(), { name: inputs.length > 1 ? input.name : "", isOpen });
    });
  }

  /** @param {string} text */
  function append(text, continues = false) {
    const before = box.value.trimEnd();
    note.element.textContent = "";
    box.value = `${before}${before && (continues ? " " : "\n")}${text.trimEnd()}\n`;
    onChange();
  }

  return {
    element,
    box,
    buttons,
    note,
    append,
    showFiles,
    setFiles,
    addFile,
    files: () => files,
    given,
    decisions,
    readingViews,
  };
}
