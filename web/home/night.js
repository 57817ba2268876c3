// Starts a bingo night, or reopens one.

/** @import { ListedNight } from "../common/replies.js" */
import { addressOf, askToKeepData, isProgram } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { whileBusy } from "../common/press.js";
import { language, t } from "../common/words.js";
import { call, games } from "./api.js";
import { button, hint, labelled, panel, refusal, row, select, textBox } from "./controls.js";
import { fileOpener, goneNotice } from "./file-opener.js";

/** Goes to the host's page, which may be at another address and so must be told the language. @param {"/do/nights/new" | "/do/nights/open"} route @param {object} night */
export async function enter(route, night, tab = "") {
  askToKeepData(() => {});
  const { address } = await call(route, night);
  location.assign(`${address}&language=${language}&home=${location.port}${tab && `&tab=${tab}`}`);
}

/** Today's date, so that nobody has to think of a name. @param {ListedNight[]} nights */
function freeName(nights) {
  const today = new Date().toLocaleDateString(language === "zh" ? "zh-CN" : "en-GB", { day: "numeric", month: "long" });
  const names = Array.from({ length: nights.length + 1 }, (_, at) => (at ? `${today} (${at + 1})` : today));
  return names.find((name) => nights.every((night) => night.name !== name)) ?? "";
}

export async function nightPage() {
  const [{ kinds }, nights] = await Promise.all([games(), call("/do/nights")]);
  const [list, opening, starting, printed] = [h("div"), refusal(), refusal(), memory.get("printed")];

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

  const name = textBox(printed?.title || freeName(nights), () => (starting.element.textContent = ""), {
    maxlength: 60,
    required: "",
    placeholder: t("home-night-example"),
  });
  name.addEventListener("focus", () => name.select());
  const label = printed?.is_unprinted ? t("home-night-chosen") : t("home-night-printed", { deck: printed?.deck ?? "" });
  const own = printed ? [{ key: "printed", name: label }] : [];
  const kind = select(
    [...own, ...kinds.map(({ key, about }) => ({ key, name: about })), { key: "raffle", name: t("home-night-raffle") }],
    printed ? "printed" : "bingo75",
    () => {},
  );
  const start = h("button", { class: "primary large" }, t("home-night-start"));
  const begin = async () => {
    const isPrinted = kind.value === "printed" && !printed.is_unprinted;
    const what =
      kind.value === "printed"
        ? { cards: printed, is_unprinted: !isPrinted }
        : kind.value === "raffle"
          ? { is_raffle: true }
          : { kind: kind.value };
    // With the cards in hand, there is nothing that has to be planned.
    await enter("/do/nights/new", { name: name.value, ...what }, isPrinted ? "play" : "");
    if (kind.value === "printed") memory.set("printed", null);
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
  return [
    goneNotice(new URLSearchParams(location.search).get("gone")),
    h(
      "div",
      { class: "pair" },
      panel(t("home-night-new"), form),
      panel(t("home-night-yours"), list, opening.element, opener),
    ),
  ];
}
