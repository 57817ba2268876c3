// Choosing a picture or the music for a raffle's show.

import { h } from "../common/dom.js";
import { press, whileBusy } from "../common/press.js";
import { messageOf, send } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { t } from "../common/words.js";
import { mediaView } from "../show/scenes.js";
import { act } from "./actions.js";
import { token } from "./session.js";

/** @typedef {"logo" | "background" | "music" | { prize: [number, string] }} Slot */

const LARGEST_FILE = 50 << 20;

/** @param {Slot} slot @param {File} file */
async function upload(slot, file) {
  if (file.size > LARGEST_FILE) throw new Error(t("show-file-too-large", { name: file.name }));
  const use =
    typeof slot === "string"
      ? [["for", slot]]
      : [
          ["for", "prize"],
          ["raffle", String(slot.prize[0])],
          ["prize", slot.prize[1]],
        ];
  const path = `/api/show/file?${new URLSearchParams([["name", file.name], ...use])}`;
  await send(path, token, await file.arrayBuffer(), { tries: 1, patience: PATIENCE });
}

/** What is in a slot, with the buttons that fill it and empty it. @param {Slot} slot @param {string | null} id @param {string} what */
export function filePicker(slot, id, what) {
  const picker = h("input", {
    type: "file",
    accept: slot === "music" ? "audio/*" : "image/png, image/jpeg, image/webp",
    hidden: true,
  });
  const refusal = h("span", { class: "refusal", role: "alert" });
  const label = id ? t("show-change") : typeof slot === "string" ? t("show-choose") : t("show-add-picture");
  const choose = h("button", { type: "button", "aria-label": `${label} ${what}`, click: () => picker.click() }, label);
  picker.addEventListener("change", () =>
    whileBusy(choose, async () => {
      const [file] = picker.files ?? [];
      refusal.textContent = file ? await upload(slot, file).then(() => "", messageOf) : "";
      picker.value = "";
    }),
  );
  const remove = press(() => act("/api/show/remove", { slot }));
  const clear = h("button", { type: "button", "aria-label": `${t("host-remove")} ${what}`, click: remove }, "×");
  const held = slot === "music" ? id && h("span", { "aria-hidden": true }, "♫") : mediaView(id, "thumb");
  return [h("span", { class: "slot" }, held, choose, picker, id && clear), refusal];
}
