// Controls that several tabs use: the dialog that asks, and boxes that show what is saved.

/** @import { HostState } from "../common/types.js" */
import { byId, control, setText, source } from "../common/dom.js";
import { act, session } from "./session.js";

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** Asks before something that can't be undone. @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, yes) {
  setText("question-text", question);
  setText("question-yes", yes);
  const box = dialog("question");
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true }),
  );
}

byId("question-yes").addEventListener("click", () => dialog("question").close("yes"));
byId("question-no").addEventListener("click", () => dialog("question").close());

/** Shows a value in a control, unless it is being typed in. @param {string} id @param {string | number | boolean} value */
export function setValue(id, value) {
  if (typeof value === "boolean") control(id).checked = value;
  else if (document.activeElement !== byId(id)) control(id).value = String(value);
}

/** Ties a control to a setting, and returns the function that shows the setting in it. @param {string} id @param {keyof HostState["host"]["settings"]} name */
export function setting(id, name) {
  let unanswered = 0;
  byId(id).addEventListener("change", async (event) => {
    const { type, checked, value } = source(event);
    unanswered++;
    const isSaved = await act("settings", {
      [name]: type === "checkbox" ? checked : type === "number" ? Number(value) : value,
    });
    unanswered--;
    if (!isSaved) session.redraw();
  });
  return () => unanswered > 0 || setValue(id, session.state.host.settings[name]);
}
