// Prints bingo cards or hands them out by link, with a look at the first page.

/** @import { PrintPreview } from "../common/replies.js" */
import { addressOf, askToKeepData } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { follower } from "../common/follower.js";
import { linkHandout } from "../common/links.js";
import { plainCard } from "../common/list.js";
import { t } from "../common/words.js";
import { call, download, games } from "./api.js";
import { designForm, showDrawing } from "./card-design.js";
import { cardForm } from "./card-form.js";
import { button, hint, panel, refusal, row } from "./controls.js";
import { addressFor, deckShelf } from "./decks.js";
import { listLibrary } from "./list-library.js";

export async function cardsPage() {
  const [{ kinds }, decks] = await Promise.all([games(), call("/do/decks")]);
  const [shelf, links] = [deckShelf(decks), linkHandout(decks.site)];
  const [preview, done, note] = [h("div", { class: "stack" }), h("div", { class: "stack", role: "status" }), refusal()];
  const form = cardForm(kinds, () => update(200));
  const { order, editor } = form;
  const [looks, page, pageNote] = [
    designForm(() => update(100)),
    h("img", { class: "sheet", alt: t("design-first-page") }),
    refusal(),
  ];
  const library = listLibrary(
    editor,
    decks.site,
    () => looks.chosen().theme,
    ({ name, theme }) => {
      justPrinted = "";
      const earlier = { title: form.suggestTitle(name), theme: looks.suggestTheme(theme) };
      return () => [form.suggestTitle(earlier.title), looks.suggestTheme(earlier.theme)];
    },
  );
  const dressed = () => ({ ...order, design: looks.chosen() });
  const updatePage = follower(
    page,
    () => call("/do/deck/page", dressed()),
    (first, error) => {
      [pageNote.element.textContent, page.hidden] = [first?.advice.join("\n") ?? error, !first];
      if (first) showDrawing(page, first.picture);
    },
  );
  const update = follower(preview, async () => (editor.isEmpty() && order.list ? null : call("/do/deck", order)), show);
  const host = button(t("home-cards-host-list"), () => note.attempt(hostGame), "large");
  const byLink = button(t("links-open"), () => note.attempt(handOut), "large");
  const linkPanel = panel(t("links-title"), links.setting, links.list);
  /** The deck that was printed on this visit. */
  let justPrinted = "";

  /** Settles which deck is meant, once every file of the list is in. @returns {Promise<PrintPreview>} */
  async function settled() {
    if (order.list && !(await editor.isWhole())) throw new Error(t("list-left-out"));
    const reply = await call("/do/deck", order);
    form.follow(reply);
    return reply;
  }

  async function hostGame() {
    const { deck, on_record: isPrinted } = await settled();
    if (isPrinted) return location.assign(addressFor("night", deck));
    if (justPrinted && !form.isTyped() && !confirm(t("home-cards-changed", { deck: justPrinted }))) return;
    memory.set("chosen-cards", { ...order, isTyped: form.isTyped() });
    location.assign(`${addressOf("night")}?chosen`);
  }

  /** @param {PrintPreview | null} reply @param {string} error */
  function show(reply, error) {
    note.element.textContent = order.list ? "" : error;
    library.element.hidden = editor.element.hidden;
    library.show();
    byLink.hidden = Boolean(reply?.layout.items?.[0].picture);
    host.hidden = !order.list && !reply?.on_record && !form.isTyped();
    if (reply?.deck !== justPrinted || !order.is_reprint) setChildren(done, []);
    const advice = h("p", { class: error ? "refusal" : "hint", role: "status" }, error || t("list-preview-waits"));
    if (!reply) return void (order.list && setChildren(preview, [advice]));
    form.follow(reply);
    looks.follow(reply);
    updatePage();
    const ranges =
      reply.ranges.length > 4 ? [...reply.ranges.slice(0, 2), "…", ...reply.ranges.slice(-1)] : reply.ranges;
    setChildren(preview, [
      reply.outlook && h("p", { class: "outlook" }, reply.outlook),
      pageNote.element,
      page,
      // For those who can't see the page.
      h("figure", { class: "paper unseen" }, h("figcaption", {}, order.title), plainCard(reply)),
      h("p", {}, t("home-cards-summary", { count: reply.count, deck: reply.deck })),
      ...[...ranges, ...(reply.notes ?? [])].map(hint),
    ]);
  }

  /** @param {PrintPreview} printed */
  async function notePrinted(printed) {
    justPrinted = order.deck;
    form.markPrinted(printed.first_card);
    askToKeepData(() => {});
    await Promise.all([shelf.refresh(), settled().then((reply) => show(reply, ""))]);
  }

  async function print() {
    const wanted = await settled();
    const { name, lacksChinese } = await download("/do/cards.pdf", dressed());
    await notePrinted(wanted);
    setChildren(done, [
      h("p", { class: "good-news" }, t("home-cards-saved", { name })),
      lacksChinese && hint(t("labels-in-english")),
      hint(t("home-cards-keep-code", { deck: order.deck })),
    ]);
  }

  async function handOut() {
    const wanted = await settled();
    linkPanel.hidden = false;
    links.clear();
    await linkNote.attempt(async () => {
      await links.show((site) => call("/do/links", { ...order, site }));
      await notePrinted(wanted);
    });
    linkPanel.scrollIntoView({ block: "nearest" });
  }

  const linkNote = refusal();
  const retry = button(t("links-make"), () => note.attempt(handOut));
  links.setting.append(row(retry));
  links.setting.after(linkNote.element);
  [linkPanel.hidden, host.hidden] = [true, true];
  const actions = row(
    button(t("home-cards-download"), () => note.attempt(print), "primary large"),
    host,
    byLink,
  );
  form.begin();
  return [
    shelf.link,
    h(
      "div",
      { class: "pair" },
      panel("", editor.element, library.element, form.elements, actions, note.element, done),
      panel(t("design-first-page"), looks.elements, preview),
    ),
    linkPanel,
    shelf.element,
  ];
}
