// One press does one thing: no second half of a double click, no repeating key, and none while it is busy.

/** How soon after a click another in the same place can't have been aimed at something new. */
const REFLEX = 350;

/**
 * Shows a button as busy until its work is done, and meanwhile refuses more.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
export async function whileBusy(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** A click listener that does that. @param {() => unknown} work */
export function press(work) {
  return (/** @type {Event} */ event) => whileBusy(/** @type {HTMLElement} */ (event.currentTarget), work);
}

/** Settles when the mouse's button comes up, while it is down. @type {Promise<unknown> | undefined} */
let release;

/** Settles once no click is half made. */
export const handsOff = async () => release;

/** A menu or a drag can swallow the release, so none is waited for long. */
function awaitRelease() {
  release = new Promise((resolve) => {
    addEventListener("mouseup", () => setTimeout(resolve), { capture: true, once: true });
    setTimeout(resolve, 1000);
  });
}

/** Guards every control of the page. A button of the class `repeats` may be pressed again and again. */
export function guardRepeats() {
  let last = { control: /** @type {Element | null} */ (null), time: -Infinity, x: 0, y: 0 };
  const controlAt = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest("button, label, input, select, summary, a") : null;

  /** @param {MouseEvent} event */
  function isUnaimed(event) {
    const control = controlAt(event);
    if (!control || event.detail === 0) return false;
    if (control === last.control) return event.detail > 1 && control.matches("button:not(.repeats)");
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 8;
    // A label passes its click on to its box.
    return isNear && !last.control?.contains(control) && (event.detail > 1 || event.timeStamp - last.time < REFLEX);
  }

  addEventListener("mousedown", awaitRelease, true);
  addEventListener("mousedown", (event) => isUnaimed(event) && event.preventDefault(), true);
  addEventListener(
    "click",
    (event) => {
      if (isUnaimed(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.detail > 0) {
        last = { control: controlAt(event), time: event.timeStamp, x: event.clientX, y: event.clientY };
      }
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      const presses = event.key === "Enter" || (event.key === " " && controlAt(event)?.matches("button"));
      if (!event.repeat || !presses) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
