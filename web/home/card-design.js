// How printed cards look: the gallery of themes, the user's own touches, and the page that they give.

/** @import { Design, PrintPreview } from "../common/replies.js" */
import { h, memory, setChildren } from "../common/dom.js";
import { pictureView } from "../common/items.js";
import { upload } from "../common/list.js";
import { t } from "../common/words.js";
import { call, token } from "./api.js";
import { button, labelled, refusal, row, textBox, tick } from "./controls.js";

/** @type {Design} */
const PLAIN = { theme: "plain", colour: null, logo: null, letters: "", free_text: "", calling_cards: false };

/** An image runs nothing that is in it. @param {HTMLImageElement} image @param {string} svg */
export function showDrawing(image, svg) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return image;
}

/** @param {() => void} onChange */
export function designForm(onChange) {
  /** @type {Design} */
  const design = { ...PLAIN, ...memory.get("card-design") };
  let [shownDeck, hasFreeSquare] = ["", true];
  const gallery = h("div", { class: "themes", role: "group", "aria-label": t("design-look") });
  /** @type {HTMLInputElement} */
  const colour = h("input", { type: "color", input: () => set({ colour: colour.value }) });
  const themeColour = button(t("design-theme-colour"), () => set({ colour: null }), "quiet");
  const [picker, logo, note] = [
    h("input", { type: "file", accept: "image/png,image/jpeg,image/webp", hidden: true }),
    h("span", { class: "logo-held" }),
    refusal(),
  ];
  const noLogo = button(t("design-no-logo"), () => set({ logo: null }), "quiet");
  const letters = textBox("", (text) => set({ letters: text }), { maxlength: 40, placeholder: "BINGO" });
  const freeText = textBox("", (text) => set({ free_text: text }), { maxlength: 40 });
  const free = labelled(t("design-free-text"), freeText);
  const calling = tick(t("design-calling-cards"), false, (isOn) => set({ calling_cards: isOn }));

  function show() {
    for (const choice of gallery.querySelectorAll("button"))
      choice.setAttribute("aria-pressed", String(choice.value === design.theme));
    [colour.value, themeColour.hidden, noLogo.hidden, free.hidden] = [
      design.colour ?? "#1f5fe0",
      !design.colour,
      !design.logo,
      !hasFreeSquare,
    ];
    setChildren(logo, [design.logo && pictureView(design.logo, "")]);
    if (letters.value !== design.letters) letters.value = design.letters;
    if (freeText.value !== design.free_text) freeText.value = design.free_text;
    Object.assign(calling.querySelector("input") ?? {}, { checked: design.calling_cards });
  }

  /** @param {Partial<Design>} changes */
  function set(changes) {
    memory.set("card-design", Object.assign(design, changes));
    show();
    onChange();
  }

  picker.addEventListener("change", () =>
    note.attempt(async () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      const { id } = file ? await upload("/api/list/file", token, file) : { id: design.logo };
      if (file && !id) throw new Error(t("list-no-picture", { name: file.name }));
      set({ logo: id });
    }),
  );
  note.attempt(async () => {
    const choice = (/** @type {import("../common/replies.js").ThemeSample} */ { theme, name, picture }) =>
      h(
        "button",
        { type: "button", value: theme, click: () => set({ theme }) },
        showDrawing(h("img", { alt: "" }), picture),
        name,
      );
    setChildren(gallery, (await call("/do/themes")).map(choice));
    show();
  });
  const own = h(
    "div",
    { class: "stack" },
    row(labelled(t("design-colour"), colour), themeColour),
    row(
      logo,
      button(t("design-logo"), () => picker.click()),
      noLogo,
      picker,
    ),
    row(labelled(t("design-letters"), letters), free),
    calling,
  );
  const isTouched = Boolean(design.colour || design.logo || design.letters || design.free_text || design.calling_cards);
  show();
  return {
    elements: [gallery, note.element, h("details", { open: isTouched }, h("summary", {}, t("design-own")), own)],
    /** Gives the one before. @param {Design["theme"] | null} theme */
    suggestTheme(theme) {
      const earlier = design.theme;
      set({ theme: theme ?? earlier });
      return earlier;
    },
    chosen: () => design,
    /** A deck that is on record comes back as it was printed. @param {PrintPreview} reply */
    follow({ deck, design: printed, layout, rows }) {
      const isNewlyKnown = printed && deck !== shownDeck;
      [shownDeck, hasFreeSquare] = [deck, layout.rows === layout.columns.length && rows.flat().includes(null)];
      if (isNewlyKnown) Object.assign(design, printed);
      show();
    },
  };
}
