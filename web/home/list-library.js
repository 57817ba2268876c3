// Lists by name: the ready-made ones, the user's own, and one that comes by link.

/** @import { NamedList } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { copyButton, linkHandout } from "../common/links.js";
import { whileBusy } from "../common/press.js";
import { codeOf } from "../common/request.js";
import { t } from "../common/words.js";
import { call } from "./api.js";
import { button, hint, labelled, refusal, row, textBox } from "./controls.js";
import { picturesOf } from "./drawings.js";
import { kindOf, makeWayFor, markAsKept, setAsideLists } from "./set-aside.js";

/**
 * @param {ReturnType<typeof import("../common/list.js").listEditor>} editor
 * @param {string} site the one that links are usually made for
 * @param {() => NamedList["theme"]} theme the one that is chosen
 * @param {(opened: NamedList) => () => void} onOpen gives the way to undo what it did
 */
export function listLibrary(editor, site, theme, onOpen) {
  const credit = hint(t("library-credit"));
  const [menu, said, note] = [h("select"), h("div", { class: "stack", role: "status" }), refusal()];
  const [name, { setting, site: typedSite }] = [textBox("", () => showRemoval(), { maxlength: 60 }), linkHandout(site)];
  /** @type {string[]} */
  let saved = [];
  const current = () => ({ name: name.value, list: editor.order() ?? undefined, theme: theme() });
  /** @type {() => unknown} */
  const showRemoval = () => (removal.hidden = !saved.includes(name.value));

  /** @param {string} text @param {() => unknown} [undo] */
  function tell(text, undo) {
    const undoing =
      undo && button(t("host-undo"), () => note.attempt(async () => [await undo(), setChildren(said, [])]));
    setChildren(said, [row(h("p", {}, text), undoing)]);
  }

  async function refresh() {
    const library = await call("/do/lists");
    const group = (/** @type {string} */ label, /** @type {string[]} */ names) =>
      names.length > 0 &&
      h(
        "optgroup",
        { label },
        names.map((own) => h("option", { "data-starter": names === library.starters }, own)),
      );
    saved = library.saved;
    setChildren(menu, [
      h("option", {}, t("library-none")),
      setAsideLists().length > 0 &&
        h(
          "optgroup",
          { label: t("library-unsaved") },
          setAsideLists().map(({ sample }, place) => h("option", { "data-aside": String(place) }, sample)),
        ),
      group(t("library-saved"), saved),
      group(t("library-starters"), library.starters),
    ]);
    showRemoval();
  }

  /** @param {NamedList} opened */
  async function take(opened) {
    const drawn = await picturesOf(opened.drawings);
    const list = drawn.length > 0 ? { ...opened.list, pictures: drawn } : opened.list;
    const [mode, earlierName, earlier, kind] = [editor.mode(), name.value, { ...editor.draft() }, kindOf(list)];
    const [wasEmpty, isSetAside] = [mode === "numbers" || editor.isEmpty(), makeWayFor(list, earlier, theme())];
    if (!("sample" in opened)) markAsKept(list);
    const undo = onOpen(opened);
    editor.load(kind === "words" ? { ...list, pictures: earlier.pictures } : { ...list, words: earlier.words }, kind);
    [name.value, credit.hidden] = [opened.name, drawn.length === 0];
    setChildren(said, []);
    if (isSetAside || !wasEmpty)
      tell(isSetAside ? t("library-set-aside") : t("library-opened"), () => [
        undo(),
        editor.load(earlier, mode),
        (name.value = earlierName),
        (credit.hidden = true),
      ]);
    await refresh();
  }

  let opening = Promise.resolve();

  /** A list that is chosen while another opens takes its turn. */
  function openChosen() {
    if (menu.selectedIndex === 0) return;
    const [{ text, dataset }] = menu.selectedOptions;
    const aside = dataset.aside && setAsideLists()[Number(dataset.aside)];
    const open = async () =>
      take(aside || (await call("/do/lists/open", { name: text, is_starter: "starter" in dataset })));
    opening = opening.then(() => note.attempt(() => whileBusy(menu, open)));
  }

  async function save() {
    const kept = await call("/do/lists/save", current()).catch((error) => {
      if (codeOf(error) !== "shelf-name-taken") throw error;
      return confirm(t("library-replace", { name: name.value }))
        ? call("/do/lists/save", { ...current(), may_replace: true })
        : "";
    });
    if (kept) markAsKept({ ...editor.draft(), ...editor.order() });
    if (kept) tell(t("library-saved-as", { name: (name.value = kept) }));
    await refresh();
  }

  async function remove() {
    const chosen = { name: name.value };
    await call("/do/lists/remove", chosen).then(refresh);
    tell(t("library-removed", chosen), () => call("/do/lists/bring-back", chosen).then(refresh));
  }

  async function share() {
    const link = await call("/do/lists/link", { ...current(), site: typedSite() });
    setChildren(said, [
      row(
        h("input", { value: link, readonly: true, "aria-label": t("library-link") }),
        copyButton(t("links-copy"), link),
      ),
    ]);
  }

  /** The link leaves the address, so that a reload doesn't undo what was changed since. */
  async function openLink() {
    const fragment = location.hash.slice(1);
    if (!fragment.startsWith("list=")) return;
    await take(await call("/do/lists/linked", { fragment }));
    history.replaceState(null, "", location.pathname + location.search);
  }

  const removal = button(t("library-remove"), () => note.attempt(remove), "quiet");
  const actions = row(
    labelled(t("library-name"), name),
    button(t("library-save"), () => note.attempt(save)),
    removal,
  );
  const sharing = h("div", { class: "stack" }, setting, row(button(t("library-share"), () => note.attempt(share))));
  const keeping = h("details", {}, h("summary", {}, t("library-keep")), h("div", { class: "stack" }, actions, sharing));
  menu.addEventListener("change", openChosen);
  credit.hidden = true;
  addEventListener("hashchange", () => note.attempt(openLink));
  note.attempt(() => refresh().then(openLink));
  return {
    element: h("div", { class: "stack" }, labelled(t("library-choose"), menu), credit, keeping, said, note.element),
    /** Only a list can be saved, and only words fit in a link. */
    show: () => ([keeping.hidden, sharing.hidden] = [editor.mode() === "numbers", editor.mode() !== "words"]),
  };
}
