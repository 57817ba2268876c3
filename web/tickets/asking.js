// A dialog whose button sends something that may raise questions, which are then put in its place.

/** @import { Child } from "../common/dom.js" */
import { h, setChildren } from "../common/dom.js";
import { whileBusy } from "../common/press.js";
import { t } from "../common/words.js";
import { button, refusal, row } from "../home/controls.js";
import { sheet } from "../pool/sheet.js";

/**
 * @param {string} title
 * @param {Child[]} fields
 * @param {(agreed: string[]) => Promise<{ questions: string[], views: Child[] }>} send gives neither once it is done
 */
export function askingSheet(title, fields, send) {
  const [save, note] = [h("button", { class: "primary" }, t("pool-save")), refusal()];
  const outcome = h("div", { class: "stack" });
  /** @param {string[]} agreed @returns {Promise<void>} */
  const attempt = (agreed) =>
    note.attempt(async () => {
      const { questions, views } = await send(agreed);
      if (!questions.length && !views.some(Boolean)) return box.close();
      const yes = button(t("pool-yes"), () => attempt([...agreed, ...questions]), "primary");
      const asked = questions.map((text) => h("p", {}, text));
      setChildren(outcome, [...views, asked.length > 0 && h("div", { class: "question" }, asked, row(yes))]);
      outcome.scrollIntoView({ block: "nearest" });
    });
  const again = () => whileBusy(save, () => attempt([]));
  const submit = (/** @type {Event} */ event) => [event.preventDefault(), again()];
  const input = (/** @type {Event} */ { target }) =>
    outcome.contains(/** @type {Node} */ (target)) || setChildren(outcome, []);
  const buttons = row(
    save,
    button(t("pool-cancel"), () => box.close()),
  );
  const box = sheet(title, h("form", { class: "stack", submit, input }, fields, outcome, note.element, buttons));
  return { again };
}
