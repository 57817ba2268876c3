// The boxes for what only the user can say of a draw's prizes. Each answer belongs to its own draw.

/** @import { OpenPrize } from "../common/replies.js" */
/** @import { TypedPrizes } from "./types.js" */
import { h } from "../common/dom.js";
import { currencyName, t } from "../common/words.js";
import { labelled, textBox, tick } from "./controls.js";

/** @param {() => TypedPrizes} typed @param {() => string} currency @param {(delay?: number) => void} onChange */
export function openPrizes(typed, currency, onChange) {
  const element = h("div", { class: "stack" });
  /** @type {Map<string, HTMLElement>} */
  const boxes = new Map();

  /** @param {OpenPrize} prize */
  function boxFor({ key, draw, tier, name }) {
    const ofDraw = (/** @type {string} */ text) => (draw ? `${draw} · ${text}` : text);
    const { prizes, special } = typed();
    if (tier === null)
      return tick(ofDraw(t("home-check-special")), Boolean(special[key]), (isOn) => [
        (special[key] = isOn),
        onChange(),
      ]);
    const type = (/** @type {string} */ text) => [(prizes[key] = { ...prizes[key], [tier]: text }), onChange(400)];
    const box = textBox(prizes[key]?.[tier] ?? "", type, { inputmode: "decimal" });
    return labelled(ofDraw(t("home-check-amount", { name: name ?? "", currency: currencyName(currency()) })), box);
  }

  /** A box that stays is left as it is, since it may be being typed in. @param {OpenPrize[]} open */
  function show(open) {
    const wanted = new Map(open.map((prize) => [JSON.stringify([prize.key, prize.tier]), prize]));
    for (const [id, box] of boxes) if (!wanted.has(id) && boxes.delete(id)) box.remove();
    for (const [id, prize] of wanted) if (!boxes.has(id)) boxes.set(id, element.appendChild(boxFor(prize)));
  }

  return { element, show };
}
