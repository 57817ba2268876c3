// A damaged book, and the earlier copies that can take its place.

import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { button, hint, panel, refusal } from "../home/controls.js";
import { read } from "./book.js";

export async function damagedView() {
  /** @type {{ copy: number, text: string }[]} */
  const copies = await read("/do/pool/copies");
  const note = refusal();
  const restore = (/** @type {number} */ copy) =>
    note.attempt(async () => [await read("/do/pool/restore", { copy }), location.reload()]);
  const rows = copies.map(({ copy, text }, index) =>
    h(
      "li",
      {},
      h("span", { class: "what" }, text),
      button(t("pool-restore"), () => restore(copy), index ? "" : "primary"),
    ),
  );
  const offer = rows.length
    ? [h("ul", { class: "rows wants" }, rows), hint(t("pool-restore-hint"))]
    : hint(t("pool-no-copies"));
  return [panel(t("pool-damaged"), h("p", {}, t("pool-damaged-why")), offer, note.element)];
}
