// Tickets and draws that are tapped in on a slip, and become lines of text.

/** @import { LotteryView, PoolView } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { button, labelled, row, select, tick } from "./controls.js";
import { slip } from "./slip.js";

/** @param {number[]} multipliers @param {(text: string) => void} onChange */
function multiplierBox(multipliers, onChange) {
  return select(
    [{ key: "", name: "–" }, ...multipliers.map((each) => ({ key: String(each), name: `${each}x` }))],
    "",
    onChange,
  );
}

/** @param {string} label */
function dateBox(label) {
  const box = h("input", { type: "date", min: "1990-01-01", max: "2199-12-31" });
  return { box, element: labelled(label, box) };
}

/**
 * @param {string} summary
 * @param {PoolView[]} pools
 * @param {HTMLElement[]} extras
 * @param {(numbers: string) => void} add
 * @param {boolean} takesMore
 */
function tapper(summary, pools, extras, add, takesMore) {
  const numbers = slip(pools, () => (done.disabled = !numbers.isComplete()), takesMore);
  const written = () =>
    numbers
      .numbers()
      .map((pool) => pool.map((ball) => String(ball).padStart(2, "0")).join(" "))
      .join(" + ");
  const done = button(t("home-tap-add"), () => [add(written()), numbers.set()], "primary");
  const content = h("div", { class: "stack" }, numbers.element, extras.length > 0 && row(extras), row(done));
  return h("details", {}, h("summary", {}, summary), content);
}

/** @param {LotteryView} game @param {(line: string) => void} addLine */
export function tapTicket(game, addLine) {
  /** @type {Record<string, string>} */
  const terms = {};
  const options = game.options.map(({ name, mark }) => tick(name, false, (isOn) => (terms[mark] = isOn ? mark : "")));
  const printed = multiplierBox(game.multipliers, (times) => (terms.multiplier = times && `${times}x`));
  const extras = game.multipliers.length ? [...options, labelled(t("home-tap-multiplier"), printed)] : options;
  const date = dateBox(t("home-tap-ticket-date"));
  const add = (/** @type {string} */ numbers) =>
    addLine([numbers, ...Object.values(terms), date.box.value].filter(Boolean).join(" "));
  return tapper(t("home-tap-ticket"), game.pools, [...extras, date.element], add, game.sells_compound_bets);
}

/** @param {LotteryView} game @param {(text: string, continues: boolean) => void} addText */
export function tapDraw(game, addText) {
  let [drawing, times] = ["", ""];
  const bonus = game.pools
    .filter((pool) => pool.bonus)
    .map((pool) => ({ ...pool, name: t("home-tap-bonus"), pick: 1, colour: "gold" }));
  const drawn = game.options.filter(({ multipliers }) => multipliers.length);
  const extras = drawn.map(({ name, multipliers }) =>
    labelled(
      name,
      multiplierBox(multipliers, (chosen) => (times = chosen)),
    ),
  );
  const drawings = game.drawings.map(({ name, mark }, index) => ({ key: index ? mark : "", name }));
  if (drawings.length)
    extras.push(
      labelled(
        t("home-tap-drawing"),
        select(drawings, "", (chosen) => (drawing = chosen)),
      ),
    );
  const date = dateBox(t("home-tap-draw-date"));
  /** @param {string} numbers */
  function add(numbers) {
    if (drawing) return addText(`${drawing} ${numbers}`, true);
    addText([date.box.value, numbers, times && `x${times}`].filter(Boolean).join(" "), false);
    // The next draw has its own.
    date.box.value = "";
  }
  return tapper(t("home-tap-draw"), [...game.pools, ...bonus], [date.element, ...extras], add, false);
}
