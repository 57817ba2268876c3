// The boxes into which tickets and results are pasted, dropped or tapped.

/** @import { BadLine, LotteryView, ReadingView } from "../common/replies.js" */
/** @import { Decisions } from "../common/types.js" */
/** @import { Given } from "./types.js" */
import { h, setChildren } from "../common/dom.js";
import { contentOf } from "../common/intake.js";
import { readingView, recall } from "../common/reading.js";
import { language, t } from "../common/words.js";
import { call } from "./api.js";
import { button, refusal, row } from "./controls.js";
import { tapDraw, tapTicket } from "./tapping.js";

/** A box with more than this is slow to type in, so a larger file stays a file. */
const LARGEST_TEXT = 1 << 20;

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
 */
export function inputBox({ label, name, placeholder }, onChange, take) {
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
      for (const file of chosen)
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
    const inputs = box.value.trim() ? [{ name, decisions }, ...files] : files;
    return inputs.slice(0, readings.length).map((input, index) => {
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

/**
 * A text and any number of files, all of which count. A first file of text goes into the box, to be mended there.
 * @param {(delay?: number) => void} onChange
 */
export function ticketsInput(onChange) {
  const words = { label: t("home-tickets-label"), name: t("home-tickets-name"), placeholder: "" };
  const slot = h("div");
  /** The file that went into the box, so that choosing it again doesn't count it twice. */
  const boxed = { name: /** @type {string | null} */ (null), text: "" };
  /** @type {ReturnType<typeof inputBox>} */
  const input = inputBox(words, onChange, async (chosen, size, isAlone) => {
    /** @type {{ text: string | null }} */
    const { text } = size < LARGEST_TEXT ? await call("/do/text", chosen) : { text: null };
    const [name, inBox] = [chosen.name, input.box.value.trim()];
    if (!inBox) boxed.name = null;
    const file = text === null ? chosen : { name, text };
    const content = (/** @type {Given} */ own) => own.text?.trim() ?? own.base64;
    if (input.files().some((other) => content(other) === content(file)) || (inBox && inBox === content(file))) {
      return void (input.note.element.textContent = t("home-file-twice", { name }));
    }
    const isTaken = (/** @type {string} */ own) => own === boxed.name || input.files().some((f) => f.name === own);
    if (isTaken(name) && !(await replaces(name))) {
      let copy = 2;
      while (isTaken(`${name} (${copy})`)) copy++;
      return input.addFile({ ...file, name: `${name} (${copy})` });
    }
    if (name === boxed.name && inBox !== boxed.text) throw new Error(t("home-file-in-box", { name }));
    if (name === boxed.name) input.box.value = "";
    if (text === null || input.box.value.trim() || input.files().length || !isAlone) return input.addFile(file);
    Object.assign(boxed, { name, text: text.trim() });
    input.append(text);
  });
  const asking = h("div", { class: "stack" });
  input.element.append(asking, slot);

  /** A file of the same name may be a mended one, or someone else's. @param {string} name @returns {Promise<boolean>} */
  const replaces = (name) =>
    new Promise((resolve) => {
      const answer = (/** @type {boolean} */ isInItsPlace) => () => {
        setChildren(asking, []);
        resolve(isInItsPlace);
      };
      setChildren(asking, [
        h("p", { role: "alert" }, t("home-file-same-name", { name })),
        row(button(t("home-file-replace"), answer(true), "primary"), button(t("home-file-both"), answer(false))),
      ]);
    });
  return {
    ...input,
    boxed,
    /** @param {LotteryView} game */
    setGame(game) {
      input.box.placeholder = t("home-tickets-placeholder", { example: game.example });
      setChildren(slot, [tapTicket(game, input.append)]);
    },
    /** Replaces a line, unless it has been changed meanwhile. @param {BadLine} bad @param {string} text */
    mend({ input: place, line, typed }, text) {
      const given = input.given()[place ?? 0];
      const lines = given?.text?.split(/\r?\n/) ?? [];
      if (lines[line - 1] !== typed) return onChange();
      lines[line - 1] = text;
      if (input.files().includes(given)) given.text = lines.join("\n");
      else input.box.value = lines.join("\n");
      onChange();
    },
  };
}

/** Any number of files, and a text. @param {(delay?: number) => void} onChange */
export function resultsInput(onChange) {
  const words = { label: t("home-results-label"), name: t("home-results-name"), placeholder: "" };
  /** @type {ReturnType<typeof inputBox>} */
  const input = inputBox(words, onChange, (file) => input.addFile(file));
  const [slot, fetching, byHand] = [h("div"), h("span"), h("p", { class: "hint", hidden: true })];
  input.buttons.prepend(fetching);
  input.element.append(byHand, slot);

  /** @param {LotteryView} game @param {string} address */
  const getLatest = (game, address) =>
    input.note.attempt(async () => {
      setChildren(byHand, [
        h("a", { href: address, target: "_blank", rel: "noreferrer" }, t("home-fetch-link")),
        " ",
        t("home-fetch-by-hand"),
      ]);
      byHand.hidden = true;
      const asked = fetching.firstChild;
      const file = await call("/do/fetch", { game: game.key }).catch((error) => {
        byHand.hidden = !asked?.isConnected;
        throw error;
      });
      // The game may have been changed meanwhile.
      if (asked?.isConnected) input.addFile({ ...file, fetchedFor: game.key });
    });

  return {
    ...input,
    /** @param {string} columns */
    decideColumns: (columns) =>
      input.given().forEach((own) => Object.assign((own.decisions = own.decisions ?? {}), { columns })),
    /** @param {LotteryView} game */
    setGame(game) {
      const { address } = game;
      input.box.placeholder = t("home-results-placeholder");
      [byHand.hidden, input.note.element.textContent] = [true, ""];
      setChildren(fetching, [address && button(t("home-fetch-latest"), () => getLatest(game, address), "primary")]);
      setChildren(slot, [tapDraw(game, input.append)]);
      input.setFiles(input.files().filter(({ fetchedFor = game.key }) => fetchedFor === game.key));
    },
  };
}
