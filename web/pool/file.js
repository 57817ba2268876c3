// The book as a file. Where the browser won't promise to keep its storage, an entry is unsaved until it is in one.

import { askToKeepData } from "../common/carrier.js";
import { h, memory, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { download } from "../home/api.js";
import { button, hint, row } from "../home/controls.js";
import { pool, poolName } from "./book.js";
import { orComplain } from "./sheet.js";

let isPromised = true;
export const fileStatus = h("div", { class: "file-status stack", role: "status" });

/** @param {string | null} name @returns {number} */
const entriesInFile = (name) => memory.get(`entries-in-file:${name}`) ?? 0;

/** @param {string | null} name @param {number} entries */
export function noteFile(name, entries) {
  memory.set(`entries-in-file:${name}`, Math.max(entries, entriesInFile(name)));
}

const unsavedCount = () => (isPromised ? 0 : Math.max(0, pool.book.entries - entriesInFile(poolName)));

export function saveButton(classes = "") {
  const save = async () => {
    const { headers } = await download("/do/pool/file", { pool: poolName }, `${poolName}.db`);
    noteFile(poolName, Number(headers.get("drawhall-entries")));
    showFileStatus();
  };
  return button(t("pool-save-file"), () => orComplain(save), classes);
}

export function showFileStatus() {
  const count = unsavedCount();
  const status = count ? h("strong", {}, t("pool-unsaved", { count })) : h("span", {}, t("pool-all-in-file"));
  fileStatus.hidden = isPromised;
  fileStatus.classList.toggle("question", count > 0);
  setChildren(fileStatus, [row(status, saveButton(count ? "primary" : "")), hint(t("pool-file-why"))]);
}

/** Settles once it is known whether the book is safe without a file. */
export function watchFile() {
  addEventListener("beforeunload", (event) => unsavedCount() && event.preventDefault());
  return new Promise((resolve) =>
    askToKeepData((promise) => {
      isPromised = promise;
      resolve(showFileStatus());
    }),
  );
}
