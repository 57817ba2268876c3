// The boxes into which tickets and results are pasted, dropped or tapped.

/** @import { Given, Lottery } from "./types.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "./api.js";
import { button, refusal, row } from "./controls.js";
import { tapDraw, tapTicket } from "./tapping.js";

const LARGEST_FILE = 32 << 20;
/** A box with more than this is slow to type in, so a larger file stays a file. */
const LARGEST_TEXT = 1 << 20;

/** @param {File} file @returns {Promise<Given>} */
export function read(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(t("home-file-too-large", { name: file.name }));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(t("home-file-unreadable", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

/**
 * A box of text that also takes files.
 * @param {{ label: string, name: string, placeholder: string }} words `name` is what messages call the text
 * @param {(delay?: number) => void} onChange
 * @param {(file: Given, size: number) => unknown} take
 */
export function inputBox({ label, name, placeholder }, onChange, take) {
  /** @type {Given[]} */
  let files = [];
  const [chips, note] = [h("div", { class: "row chips" }), refusal()];
  const box = h("textarea", {
    rows: 6,
    spellcheck: "false",
    wrap: "off",
    "aria-label": label,
    placeholder,
    input: () => onChange(250),
  });
  const takeAll = (/** @type {File[]} */ chosen) =>
    note.attempt(async () => {
      for (const file of chosen) await take(await read(file), file.size);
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
  function setFiles(kept) {
    files = kept;
    const remove = (/** @type {Given} */ file) => () => setFiles(files.filter((other) => other !== file));
    const chip = (/** @type {Given} */ file) =>
      h(
        "span",
        { class: "chip" },
        file.name,
        h(
          "button",
          { type: "button", "aria-label": t("home-remove-file", { name: file.name }), click: remove(file) },
          "×",
        ),
      );
    setChildren(chips, files.map(chip));
    onChange();
  }

  /** @param {string} text */
  function append(text, continues = false) {
    const before = box.value.trimEnd();
    box.value = `${before}${before && (continues ? " " : "\n")}${text.trimEnd()}\n`;
    onChange();
  }

  const typed = () => (box.value.trim() ? [{ name, text: box.value }] : []);
  return { element, box, buttons, note, append, setFiles, files: () => files, typed };
}

/** One file or one text. A file of text goes into the box, to be mended there. @param {(delay?: number) => void} onChange */
export function ticketsInput(onChange) {
  const words = { label: t("home-tickets-label"), name: t("home-tickets-name"), placeholder: "" };
  const slot = h("div");
  const input = inputBox(
    words,
    (delay) => [(input.box.hidden = slot.hidden = input.files().length > 0), onChange(delay)],
    async (file, size) => {
      const { text } = size < LARGEST_TEXT ? await call("text", file) : { text: null };
      // What is in the box stays there, behind a file that can't join it.
      if (text === null || input.box.value.trim()) return input.setFiles([file]);
      input.append(text);
      input.setFiles([]);
    },
  );
  input.element.append(slot);
  return {
    ...input,
    /** @returns {Given | undefined} */
    given: () => [...input.files(), ...input.typed()][0],
    /** @param {Lottery} game */
    setGame(game) {
      input.box.placeholder = t("home-tickets-placeholder", { example: game.example });
      setChildren(slot, [tapTicket(game, input.append)]);
    },
    /** Replaces a line, unless it has been changed meanwhile. @param {number} line @param {string} was @param {string} text */
    mend(line, was, text) {
      const lines = input.box.value.split("\n");
      if (lines[line - 1] === was) lines[line - 1] = text;
      input.box.value = lines.join("\n");
      onChange();
    },
  };
}

/** Any number of files, and a text. @param {(delay?: number) => void} onChange */
export function resultsInput(onChange) {
  const words = { label: t("home-results-label"), name: t("home-results-name"), placeholder: "" };
  const add = (/** @type {Given} */ file) =>
    input.setFiles([...input.files().filter(({ name }) => name !== file.name), file]);
  const input = inputBox(words, onChange, add);
  const [slot, fetching, byHand] = [h("div"), h("span"), h("p", { class: "hint", hidden: true })];
  /** @type {Given | null} */
  let fetched = null;
  input.buttons.prepend(fetching);
  input.element.append(byHand, slot);

  /** @param {Lottery} game @param {string} address */
  const getLatest = (game, address) =>
    input.note.attempt(async () => {
      setChildren(byHand, [
        h("a", { href: address, target: "_blank", rel: "noreferrer" }, t("home-fetch-link")),
        " ",
        t("home-fetch-by-hand"),
      ]);
      byHand.hidden = true;
      const asked = fetching.firstChild;
      const file = await call("fetch", { game: game.key }).catch((error) => {
        byHand.hidden = !asked?.isConnected;
        throw error;
      });
      // The game may have been changed meanwhile.
      if (asked?.isConnected) add((fetched = file));
    });

  return {
    ...input,
    given: () => [...input.files(), ...input.typed()],
    /** @param {Lottery} game */
    setGame(game) {
      const { address } = game;
      input.box.placeholder = t("home-results-placeholder");
      [byHand.hidden, input.note.element.textContent] = [true, ""];
      setChildren(fetching, [address && button(t("home-fetch-latest"), () => getLatest(game, address), "primary")]);
      setChildren(slot, [tapDraw(game, input.append)]);
      input.setFiles(input.files().filter((file) => file !== fetched));
    },
  };
}
