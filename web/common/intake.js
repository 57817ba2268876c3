// A list on its way into a box: it is shown as it was read, and goes in when the user says so.

/** @import { Choice, ListLines } from "./replies.js" */
/** @import { Decisions } from "./types.js" */
import { h, setChildren } from "./dom.js";
import { isSettled, readingView, recall } from "./reading.js";
import { ask, messageOf } from "./request.js";
import { PATIENCE } from "./saving.js";
import { t } from "./words.js";

/** @typedef {{ name: string, text?: string, base64?: string }} Listed */

const LARGEST_FILE = 32 << 20;

/** @param {File} file @returns {Promise<Listed>} */
export function contentOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(t("reading-file-too-large", { name: file.name }));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(t("reading-file-unreadable", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {{ route: string, token: string | null }} place the route reads a list, and gives it as lines
 * @param {HTMLTextAreaElement} box where the lines go
 */
export function intake({ route, token }, box) {
  const element = h("div", { class: "stack" });
  /** The lines that each file gave, so that choosing it again replaces them. @type {Map<string, string[]>} */
  const given = new Map();
  let turn = 0;

  /** @param {object} input @returns {Promise<ListLines>} */
  function read(input) {
    return ask(route, token, { ...input, locale: navigator.language }, { tries: 1, patience: PATIENCE });
  }

  /** @param {string} name @param {string} lines */
  function put(name, lines) {
    const fresh = lines.split("\n").filter(Boolean);
    const replaced = new Set([...(given.get(name) ?? []), ...fresh]);
    // After a reload nothing is known of earlier files, but their lines are still in the box.
    const others = box.value.split("\n").filter((line) => line.trim() && !replaced.has(line));
    given.set(name, fresh);
    box.value = [...others, ...fresh, ""].join("\n");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Without `isFile`, it is the box's own text, and is shown only while it raises a question.
   * @param {Listed & { decisions: Decisions }} input @param {boolean} isFile */
  async function show(input, isFile) {
    const [own, again] = [++turn, () => show(input, isFile).catch(complain)];
    const { lines, fault, reading } = await read(input);
    if (own !== turn) return;
    if (recall(reading, input.decisions)) return void (await again());
    if (!isFile && !reading.questions.length) return setChildren(element, []);
    const use = async (/** @type {boolean} */ replaces) => {
      if (replaces) box.value = "";
      // Lines can't go under the headings of a table that was pasted, so that becomes lines too.
      if (box.value.includes("\t"))
        box.value = (await read({ name: "", text: box.value }).catch(() => null))?.lines ?? box.value;
      put(isFile ? input.name : "", lines ?? "");
      setChildren(element, []);
    };
    const choice = (/** @type {Choice} */ { label, key, value }) =>
      h("button", { type: "button", click: () => [Object.assign(input, { [key]: value }), again()] }, label);
    const [fresh, old] = [lines ?? "", box.value].map((text) => text.split("\n").filter((line) => line.trim()));
    const [count, disabled] = [fresh.length, !fresh.length || !isSettled(reading)];
    /** @param {string} label @param {boolean} replaces @param {boolean} isLikelier */
    const go = (label, replaces, isLikelier) =>
      h("button", { type: "button", class: isLikelier ? "primary" : "", disabled, click: () => use(replaces) }, label);
    // A file under a new name may be the same list, grown, or a second one.
    const inFile = new Set(fresh);
    const isGrown = old.filter((line) => inFile.has(line)).length * 2 >= old.length;
    const ways =
      isFile && old.length > 0 && !given.has(input.name)
        ? [go(t("reading-replace", { count }), true, isGrown), go(t("reading-add"), false, !isGrown)]
        : [go(t("reading-use", { count }), !isFile, true)];
    const cancel = h("button", { type: "button", click: () => setChildren(element, []) }, t("reading-cancel"));
    setChildren(element, [
      readingView(reading, input.decisions, again, { name: isFile ? input.name : "", isOpen: isFile }),
      ...reading.notes.map((note) => h("p", { class: "hint" }, note)),
      fault &&
        h(
          "div",
          { class: "question", role: "alert" },
          h("p", {}, fault.text),
          h("div", { class: "row" }, fault.choices.map(choice)),
        ),
      h("div", { class: "row", "data-unfinished": true, tabindex: -1 }, ways, isFile && cancel),
    ]);
  }

  /** @param {unknown} error */
  const complain = (error) => setChildren(element, [h("p", { class: "refusal", role: "alert" }, messageOf(error))]);

  let timer = 0;
  function readSoon() {
    clearTimeout(timer);
    const typed = () => show({ name: t("reading-typed"), text: box.value, decisions: {} }, false).catch(() => {});
    timer = setTimeout(typed, 700);
  }
  box.addEventListener("input", readSoon);

  return {
    element,
    /** For text that was put in the box, and not typed. */
    readSoon,
    /** @param {File} file */
    async take(file) {
      clearTimeout(timer);
      await contentOf(file)
        .then((content) => show({ ...content, decisions: {} }, true))
        .catch(complain);
    },
  };
}
