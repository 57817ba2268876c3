// Where a list of words or pictures is made: typed, pasted, chosen or dropped.

/** @import { CardsPreview, ListOrder } from "./replies.js" */
import { cardView } from "./bingo.js";
import { h, setChildren } from "./dom.js";
import { intake } from "./intake.js";
import { pictureView, squareFace } from "./items.js";
import { ask, messageOf } from "./request.js";
import { PATIENCE } from "./saving.js";
import { t } from "./words.js";

const LARGEST_FILE = 50 << 20;
const MOST_PICTURES = 250;

/** @typedef {"numbers" | "words" | "pictures"} Mode */

/** @returns {ListOrder} */
export const emptyList = () => ({ words: "", pictures: [], size: null, free_centre: false, captions: false });

/** @param {Pick<CardsPreview, "layout" | "rows">} preview */
export function plainCard({ layout, rows }) {
  return cardView(layout, rows, (ball) => h("span", { class: "square" }, squareFace(layout, ball)));
}

/** A file with no ending may be one too. @param {File} file */
const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /^[^.]*$|\.(png|jpe?g|jfif|webp|hei[cf]|avif|gif)$/i.test(name);

/** @param {string} route @param {string | null} token @param {File} file */
export async function upload(route, token, file) {
  if (file.size > LARGEST_FILE) throw new Error(t("list-file-too-large", { name: file.name }));
  // A folder can be dropped, but not read.
  const body = await new Response(file).arrayBuffer().catch(() => null);
  if (!body) throw new Error(t("list-file-unreadable", { name: file.name }));
  return ask(`${route}?name=${encodeURIComponent(file.name)}`, token, body, { tries: 1, patience: PATIENCE });
}

/**
 * @param {ListOrder} first
 * @param {{ modes: Mode[], mode: Mode, route: string, wordsRoute: string, token: string | null }} place `route` takes files
 * @param {() => void} onChange
 */
export function listEditor(first, { modes, mode, route, wordsRoute, token }, onChange) {
  const list = { ...first, pictures: first.pictures.map((picture) => ({ ...picture })) };
  const set = (/** @type {Partial<ListOrder>} */ changes) => [Object.assign(list, changes), show(), onChange()];
  /** @type {File[]} */
  const arrived = [];
  let reading = Promise.resolve(true);
  /** Why each file was left out, by its name without the ending. @type {Map<string, string>} */
  const refused = new Map();
  const names = { numbers: t("list-numbers"), words: t("list-words"), pictures: t("list-pictures") };
  const switches = modes.map((each) => h("button", { type: "button", click: () => setMode(each) }, names[each]));
  const [status, faults] = [h("span", { class: "hint", role: "status" }), h("p", { class: "refusal", role: "alert" })];
  const box = h("textarea", { rows: 9, dir: "auto", "aria-label": t("list-label"), placeholder: t("list-example") });
  const words = intake({ route: wordsRoute, token }, box);
  const thumbnails = h("div", { class: "thumbnails", role: "group", "aria-label": names.pictures, tabindex: 0 });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  const choose = h("button", { type: "button", click: () => picker.click() });
  const sizes = ["", "3", "4", "5"].map((side) =>
    h("option", { value: side }, side ? `${side} × ${side}` : t("list-largest")),
  );
  const size = h("select", {}, sizes);
  const tick = (/** @type {"free_centre" | "captions"} */ key, /** @type {string} */ text) => {
    const box = h("input", { type: "checkbox", checked: list[key] });
    box.addEventListener("change", () => set({ [key]: box.checked }));
    return h("label", { class: "tick" }, box, text);
  };
  const [free, captions] = [tick("free_centre", t("list-free-centre")), tick("captions", t("list-captions"))];
  const about = h("p", { class: "hint" }, t("list-hint"));
  const options = h("div", { class: "row" }, h("label", {}, h("span", {}, t("list-size")), size), free, captions);
  const body = h(
    "div",
    { class: "list-editor" },
    box,
    thumbnails,
    about,
    h("div", { class: "row" }, choose, status),
    faults,
    words.element,
    options,
  );
  const element = h("div", { class: "list-editor" }, h("div", { class: "switch" }, switches), body, picker);

  function show() {
    switches.forEach((each, index) => each.setAttribute("aria-pressed", String(modes[index] === mode)));
    body.hidden = mode === "numbers";
    box.hidden = about.hidden = words.element.hidden = mode !== "words";
    thumbnails.hidden = captions.hidden = mode !== "pictures";
    free.hidden = list.size === 4;
    choose.textContent = mode === "words" ? t("list-choose-file") : t("list-choose-pictures");
    picker.accept = mode === "words" ? "" : "image/png,image/jpeg,image/webp";
  }

  function setMode(/** @type {Mode} */ chosen) {
    [mode, faults.textContent, status.textContent] = [chosen, "", ""];
    refused.clear();
    set({});
  }

  function showPictures() {
    const view = (/** @type {ListOrder["pictures"][number]} */ picture, /** @type {number} */ index) => {
      const name = h("input", {
        value: picture.name,
        maxlength: 120,
        "aria-label": t("list-name-of", { number: index + 1 }),
      });
      name.addEventListener("input", () => [(picture.name = name.value), onChange()]);
      const click = () => [set({ pictures: list.pictures.filter((other) => other !== picture) }), showPictures()];
      const remove = h(
        "button",
        { type: "button", "aria-label": t("list-remove", { name: picture.name }), click },
        "×",
      );
      return h("div", {}, pictureView(picture.id, ""), name, remove);
    };
    setChildren(
      thumbnails,
      list.pictures.length ? list.pictures.map(view) : [h("p", { class: "hint" }, t("list-drop"))],
    );
  }

  async function takeOne(/** @type {File} */ file) {
    if (list.pictures.length >= MOST_PICTURES && file.type.startsWith("image/")) throw new Error(t("list-full"));
    const isWords =
      !(isPicture(file) && file.name.includes(".")) &&
      (mode === "words" || /\.(txt|[ct]sv|xlsx?|ods)$/i.test(file.name));
    const { id, name } = isWords ? { id: null, name: "" } : await upload(route, token, file);
    mode = id ? "pictures" : "words";
    if (!id) await words.take(file);
    if (id && !list.pictures.some((picture) => picture.id === id)) list.pictures.push({ id, name });
    showPictures();
    set({ words: box.value });
  }

  /** Files that come while others are being read join them, so that no message or picture is lost. */
  function take(/** @type {File[]} */ chosen) {
    const isIdle = arrived.length === 0;
    arrived.push(...chosen.filter(({ name }) => !name.startsWith(".")));
    if (isIdle) reading = takeArrived();
  }

  /** One bad file costs none of the others. */
  async function takeArrived() {
    /** @type {string[]} */
    const notes = [];
    let isWhole = true;
    if (mode !== "pictures") refused.clear();
    for (const [index, file] of arrived.entries()) {
      const hasPictures = arrived.some(({ type }) => type.startsWith("image/"));
      const stem = file.name.replace(/\.\w+$/, "");
      status.textContent = t("list-reading", { number: index + 1, count: arrived.length });
      // A phone's folder has videos among its photos.
      if (hasPictures && !isPicture(file)) notes.push(t("list-no-picture", { name: file.name }));
      else
        await takeOne(file).then(
          () => refused.delete(stem),
          (error) => [refused.set(stem, messageOf(error)), (isWhole = false)],
        );
    }
    arrived.length = 0;
    [status.textContent, faults.textContent] = [
      notes.slice(0, 3).join(" "),
      [...new Set(refused.values())].slice(-8).join("\n"),
    ];
    return isWhole;
  }

  /** Puts another list in its place. @param {ListOrder} other @param {Mode} [chosen] */
  function load(other, chosen = other.pictures.length > 0 ? "pictures" : "words") {
    Object.assign(list, other);
    [box.value, size.value] = [list.words, String(list.size ?? "")];
    [
      [free, list.free_centre],
      [captions, list.captions],
    ].forEach(([label, checked]) => Object.assign(/** @type {HTMLElement} */ (label).children[0], { checked }));
    showPictures();
    setMode(chosen);
  }

  [box.value, size.value] = [list.words, String(list.size ?? "")];
  box.addEventListener("input", () => set({ words: box.value }));
  size.addEventListener("change", () => set({ size: Number(size.value) || null }));
  picker.addEventListener("change", () => [take([...(picker.files ?? [])]), (picker.value = "")]);
  element.addEventListener("dragover", (event) => [event.preventDefault(), element.classList.add("over")]);
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("over");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  show();
  showPictures();
  if (list.words) words.readSoon();
  return {
    element,
    load,
    mode: () => mode,
    /** All that was entered, in either mode. */
    draft: () => list,
    /** Waits for the files on their way. False if one of them is refused, which the user has yet to see. */
    isWhole: async () => arrived.length === 0 || reading,
    isEmpty: () => (mode === "words" ? !list.words.trim() : mode === "pictures" && list.pictures.length === 0),
    /** @returns {ListOrder | null} */
    order() {
      const other = mode === "words" ? { pictures: [] } : { words: "" };
      return mode === "numbers" ? null : { ...list, ...other, free_centre: list.free_centre && list.size !== 4 };
    },
  };
}
