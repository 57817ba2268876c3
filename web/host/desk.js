// What every part of the host's page needs: the token, the state, and ways to act and to ask.

/** @import { HostState } from "../common/types.js" */
import { ask, messageOf, send } from "../common/api.js";
import { byId, control, h, setText, source } from "../common/dom.js";

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  // Out of the address bar, where a projector could show it to the room.
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}

export const token = sessionStorage.getItem("token");

/** The latest state, and a way to draw the page again; `main.js` sets both. */
export const desk = { state: /** @type {HostState} */ ({}), redraw() {} };

/** Shows a failure, and gives null in place of the result. @template T @param {Promise<T>} work */
export async function reporting(work) {
  try {
    const result = await work;
    setText("problem", "");
    return result;
  } catch (error) {
    setText("problem", messageOf(error));
    return null;
  }
}

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/** Sends an action once those before it are done, so that they arrive in order. @param {string} route @param {unknown} body */
export function act(route, body = {}) {
  const action = lastAction.then(() => reporting(ask(`/api/${route}`, token, body)));
  lastAction = action;
  return action;
}

/** @param {string} path @param {string} name */
export async function download(path, name) {
  await lastAction;
  const file = await reporting(send(path, token));
  if (!file) return;
  const link = h("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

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
    if (!isSaved) desk.redraw();
  });
  return () => unanswered > 0 || setValue(id, desk.state.host.settings[name]);
}
