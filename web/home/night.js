// Starts a bingo night, or reopens one.

/** @import { ListedNight } from "../common/replies.js" */
import { addressOf, isProgram } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { whileBusy } from "../common/press.js";
import { t } from "../common/words.js";
import { call, games } from "./api.js";
import { button, hint, labelled, panel, refusal, row, select, textBox } from "./controls.js";
import { deckName } from "./decks.js";
import { enter, todaysName } from "./entering.js";
import { fileOpener, goneNotice } from "./file-opener.js";
import { quickStart } from "./quick-start.js";

/** The decks that are offered, beside one that was chosen on Cards. */
const DECKS_OFFERED = 20;

/** @param {ListedNight[]} nights @param {string} wanted */
function freeName(nights, wanted) {
  const names = Array.from({ length: nights.length + 1 }, (_, at) => (at ? `${wanted} (${at + 1})` : wanted));
  return names.find((name) => nights.every((night) => night.name !== name)) ?? "";
}

export async function nightPage() {
  const [{ kinds }, nights, { decks }] = await Promise.all([games(), call("/do/nights"), call("/do/decks")]);
  const [list, opening, starting, query] = [h("div"), refusal(), refusal(), new URLSearchParams(location.search)];
  const chosen = query.has("chosen") ? memory.get("chosen-cards") : null;
  // Cards that have just been printed are likely to be tonight's.
  const isUnused = (/** @type {(typeof decks)[0]} */ deck, /** @type {number} */ index) => !index && !deck.is_hosted;
  const usualDeck = chosen ? undefined : (decks.find(({ deck }) => deck === query.get("deck")) ?? decks.find(isUnused));

  /** @param {ListedNight[]} nights */
  function show(nights) {
    const view = (/** @type {ListedNight} */ { name, is_running }) => {
      const open = button(t("home-night-open"), () => opening.attempt(() => enter("/do/nights/open", { name })));
      const stop = () =>
        confirm(t("home-night-stop-question", { name })) &&
        opening.attempt(async () => show(await call("/do/nights/stop", { name })));
      const what = h(
        "span",
        { class: "what" },
        h("strong", {}, name),
        is_running && h("span", { class: "tag hit" }, t("home-night-running")),
      );
      return h("li", {}, what, is_running && button(t("home-night-stop"), stop, "quiet"), open);
    };
    setChildren(list, [nights.length ? h("ul", { class: "rows" }, nights.map(view)) : hint(t("home-night-none"))]);
  }

  const name = textBox(chosen?.title || usualDeck?.title || "", () => (starting.element.textContent = ""), {
    maxlength: 60,
    required: "",
    placeholder: t("home-night-example"),
  });
  name.value = freeName(nights, name.value.slice(0, 54) || todaysName());
  name.addEventListener("focus", () => name.select());
  const offered = decks.filter((deck, index) => index < DECKS_OFFERED || deck === usualDeck);
  const kind = select(
    [
      ...(chosen ? [{ key: "chosen", name: t("home-night-chosen") }] : []),
      ...offered.map((deck) => ({ key: deck.deck, name: t("home-night-printed", { deck: deckName(deck) }) })),
      ...kinds.map(({ key, about }) => ({ key, name: about })),
      { key: "raffle", name: t("home-night-raffle") },
    ],
    chosen ? "chosen" : (usualDeck?.deck ?? "bingo75"),
    () => {},
  );
  const start = h("button", { class: "primary large" }, t("home-night-start"));
  const begin = () => {
    const isPrinted = offered.some(({ deck }) => deck === kind.value);
    const special = { chosen: { cards: chosen, is_printed_elsewhere: chosen?.isTyped }, raffle: { raffle: "tickets" } };
    const what = Reflect.get(special, kind.value) ?? { [isPrinted ? "deck" : "kind"]: kind.value };
    // With the cards in hand, there is nothing that has to be planned.
    return enter("/do/nights/new", { name: name.value, ...what }, isPrinted ? "play" : "");
  };
  const submit = (/** @type {Event} */ event) => [
    event.preventDefault(),
    whileBusy(start, () => starting.attempt(begin)),
  ];
  const form = h(
    "form",
    { class: "stack", submit },
    labelled(t("home-night-name"), name),
    labelled(t("home-kind-of-bingo"), kind),
    row(start),
    starting.element,
    hint(isProgram ? t("home-night-next") : t("home-night-next-on-site")),
    h("a", { href: addressOf("cards") }, t("home-night-own-list")),
  );
  const opener = fileOpener(t("home-night-open-file"), async (file) =>
    enter("/do/nights/open", { name: await call("/do/nights/add", file) }),
  );
  show(nights);
  // The Back button brings this page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const planned = h(
    "div",
    { class: "pair" },
    panel(t("home-night-new"), form),
    panel(t("home-night-yours"), list, opening.element, opener),
  );
  const bringsCards = chosen || query.has("deck");
  return [goneNotice(query.get("gone")), ...(bringsCards ? [planned, quickStart()] : [quickStart(), planned])];
}
