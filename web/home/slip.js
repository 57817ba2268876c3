// A slip on which numbers are tapped.

/** @import { PoolView } from "../common/replies.js" */
import { h } from "../common/dom.js";
import { t } from "../common/words.js";

/**
 * The arrow keys move within a pool, so that Tab needn't go through every number.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} boxes
 */
function moveByKey(event, boxes) {
  const across = boxes.filter((box) => box.offsetTop === boxes[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  boxes[boxes.findIndex((box) => box === event.target) + step]?.focus();
}

/**
 * @param {PoolView[]} pools
 * @param {() => void} onChange
 * @param {boolean} takesMore a pool may have more than a line's numbers, as a compound bet does
 */
export function slip(pools, onChange, takesMore = false) {
  /** @type {number[][]} */
  let chosen = pools.map(() => []);
  const parts = pools.map((pool, index) => {
    const numbers = Array.from({ length: pool.highest - pool.lowest + 1 }, (_, place) => pool.lowest + place);
    const toggle = (/** @type {number} */ number) => {
      const own = chosen[index];
      if (own.includes(number)) chosen[index] = own.filter((each) => each !== number);
      else if (pool.pick === 1 && !takesMore) chosen[index] = [number];
      else if (takesMore || own.length < pool.pick) own.push(number);
      show();
    };
    const focus = (/** @type {Event} */ { target }) => boxes.forEach((box) => (box.tabIndex = box === target ? 0 : -1));
    /** @type {HTMLElement[]} */
    const boxes = numbers.map((number, place) =>
      h(
        "button",
        {
          type: "button",
          class: `repeats ${pool.colour}`,
          tabindex: place ? -1 : 0,
          focus,
          click: () => toggle(number),
        },
        String(number),
      ),
    );
    const count = h("span", { class: "hint", role: "status" });
    const keydown = (/** @type {Event} */ event) => moveByKey(/** @type {KeyboardEvent} */ (event), boxes);
    const element = h(
      "fieldset",
      {},
      h("legend", {}, pool.name, " ", count),
      h("div", { class: "numbers", keydown }, boxes),
    );
    return { element, numbers, boxes, count };
  });

  function show() {
    parts.forEach(({ numbers, boxes, count }, index) => {
      boxes.forEach((box, place) => box.setAttribute("aria-pressed", String(chosen[index].includes(numbers[place]))));
      count.textContent = t("home-slip-chosen", { chosen: chosen[index].length, pick: pools[index].pick });
    });
    onChange();
  }

  queueMicrotask(show);
  return {
    element: h(
      "div",
      { class: "slip" },
      parts.map((part) => part.element),
    ),
    numbers: () => chosen.map((own) => [...own].sort((a, b) => a - b)),
    isComplete: () => pools.every((pool, index) => chosen[index].length >= pool.pick),
    /** @param {number[][]} [numbers] */
    set(numbers) {
      chosen = numbers ?? pools.map(() => []);
      show();
    },
  };
}
