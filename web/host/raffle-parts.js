// The dialog that asks who can win a prize.

/** @import { Heading } from "../common/replies.js" */
import { byId, h, setChildren, setText } from "../common/dom.js";
import { t } from "../common/words.js";
import { dialog } from "./dialogs.js";

/** Headings, each with a value. @typedef {[string, string][]} Labels */

/** @param {Heading[]} headings */
export const hasGroups = (headings) => headings.some(({ groups }) => groups.length > 1);

/** Gives none for everybody, and null if the host thinks better of it. @param {string} prize @param {Heading[]} headings @param {Labels} chosen @returns {Promise<Labels | null>} */
export function chosenPart(prize, headings, chosen) {
  const same = (/** @type {string} */ a, /** @type {string} */ b) => a.toLowerCase() === b.toLowerCase();
  const isChosen = (/** @type {string} */ name, /** @type {string} */ value) =>
    chosen.some(
      ([heading, text]) => same(heading, name) && [text, ...text.split(/ *[,，、] */)].some((own) => same(own, value)),
    );
  const tick = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("label", { class: "tick" }, h("input", { type: "checkbox", name, value, checked: isChosen(name, value) }), value);
  const group = (/** @type {Heading} */ { name, groups }) =>
    groups.length > 1 &&
    h(
      "fieldset",
      { class: "row" },
      h("legend", {}, name),
      groups.map((value) => tick(name, value)),
    );
  setText("part-title", t("raffle-part-title", { prize }));
  setChildren(byId("part-groups"), headings.map(group));
  const box = Object.assign(dialog("part-dialog"), { returnValue: "" });
  box.showModal();
  /** @returns {Labels} */
  const ticked = () =>
    [...box.querySelectorAll("input")].filter(({ checked }) => checked).map(({ name, value }) => [name, value]);
  return new Promise((resolve) =>
    box.addEventListener("close", () => resolve(box.returnValue ? ticked() : null), { once: true }),
  );
}

byId("part-use").addEventListener("click", () => dialog("part-dialog").close("yes"));
byId("part-cancel").addEventListener("click", () => dialog("part-dialog").close(""));
