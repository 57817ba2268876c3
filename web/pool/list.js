// Starts a pool, or opens one.

/** @import { LotteryView } from "../common/replies.js" */
import { addressOf } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { whileBusy } from "../common/press.js";
import { currencyName, t } from "../common/words.js";
import { call } from "../home/api.js";
import { usualLottery } from "../home/check.js";
import { hint, labelled, panel, refusal, row, select, textBox } from "../home/controls.js";
import { fileOpener } from "../home/file-opener.js";
import { noteFile } from "./file.js";

/** @param {string} name */
const address = (name) => `${addressOf("pool")}?${new URLSearchParams({ name })}`;

/** Goes straight to the book, unless it isn't just as the file has it. */
function opener() {
  const outcome = h("div", { role: "status" });
  const open = async (/** @type {object} */ file) => {
    setChildren(outcome, []);
    const { name, kinship, entries } = await call("/do/pools/add", file);
    noteFile(name, entries);
    if (kinship !== "older" && kinship !== "apart") return location.assign(address(name));
    const text = kinship === "older" ? t("pool-file-older", { name }) : t("pool-file-apart", { name });
    const link = h("a", { href: address(name), class: "button" }, t("pool-open"));
    setChildren(outcome, [h("div", { class: "question" }, h("p", {}, text), row(link))]);
  };
  return [fileOpener(t("pool-open-file"), open), outcome];
}

/** @param {LotteryView[]} lotteries */
export async function poolList(lotteries) {
  /** @type {string[]} */
  const names = await call("/do/pools");
  const [note, start] = [refusal(), h("button", { class: "primary large" }, t("pool-start"))];
  const name = textBox("", () => (note.element.textContent = ""), {
    maxlength: 60,
    required: "",
    placeholder: t("pool-example"),
  });
  const gamesOf = (/** @type {string} */ key) => lotteries.filter((own) => own.currency === key).map((own) => own.name);
  const currencies = [...new Set(lotteries.map(({ currency }) => currency))];
  const currency = select(
    currencies.map((key) => ({ key, name: `${gamesOf(key).join(" / ")} (${currencyName(key)})` })),
    usualLottery(lotteries).currency,
    () => {},
  );
  const begin = async () =>
    location.assign(address((await call("/do/pools/new", { name: name.value, currency: currency.value })).name));
  const submit = (/** @type {Event} */ event) => [event.preventDefault(), whileBusy(start, () => note.attempt(begin))];
  const form = h(
    "form",
    { class: "stack", submit },
    labelled(t("pool-own-name"), name),
    labelled(t("pool-its-games"), currency),
    row(start),
    note.element,
    hint(t("pool-promise")),
  );
  const link = (/** @type {string} */ name) =>
    h("li", {}, h("strong", { class: "what" }, name), h("a", { href: address(name), class: "button" }, t("pool-open")));
  const list = names.length ? h("ul", { class: "rows" }, names.map(link)) : hint(t("pool-none"));
  const panels = [panel(t("pool-new"), form), panel(t("pool-yours"), list, opener())];
  // The Back button brings this page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return [h("div", { class: "pair" }, names.length ? panels.reverse() : panels)];
}
