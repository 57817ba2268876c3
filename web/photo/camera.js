// Takes photos from the camera, a drop or the clipboard, and has them read one after another.

/** @import { Slip } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { ask, codeOf, messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { call, token } from "../home/api.js";
import { button, row } from "../home/controls.js";

export const MOST_PHOTOS = 50;
const LARGEST_FILE = 50 << 20;
/** A phone may take this long over a table full of slips. */
const READING_PATIENCE = 5 * 60000;
/** The models may take this long on a slow line. */
const FETCHING_PATIENCE = 40 * 60000;

/** @param {File} file */
export const isPicture = ({ type, name }) => type.startsWith("image/") || /\.(jpe?g|png|webp|hei[cf])$/i.test(name);

/**
 * @param {{ game: () => string, room: () => number, take: (slip: Slip) => void }} owner
 */
export function camera(owner) {
  const [status, refusals] = [
    h("div", { class: "stack", role: "status" }),
    h("div", { class: "stack", role: "alert" }),
  ];
  /** @type {File[]} */
  const waiting = [];
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    accept: "image/*",
    capture: "environment",
    multiple: true,
    hidden: true,
    change: () => [add([...(picker.files ?? [])]), (picker.value = "")],
  });
  const element = h("div", { class: "stack camera" }, status, refusals);
  const refuse = (/** @type {unknown} */ error) => refusals.append(h("p", { class: "refusal" }, messageOf(error)));

  /** @param {string} text */
  function showWork(text) {
    const bar = h("progress", { "aria-label": text });
    setChildren(status, [h("p", {}, text), bar]);
    return bar;
  }

  /** @param {string} question @returns {Promise<boolean>} */
  const agrees = (question) =>
    new Promise((resolve) => {
      const answers = [
        button(t("photo-fetch"), () => resolve(true), "primary"),
        button(t("photo-not-now"), () => resolve(false)),
      ];
      setChildren(status, [h("div", { class: "question" }, h("p", {}, question), row(answers))]);
    });

  async function fetchModels() {
    const bar = showWork(t("photo-fetching"));
    const follow = () =>
      call("/do/photo/progress").then(({ bytes, size }) => Object.assign(bar, { max: size, value: bytes }));
    const timer = setInterval(() => follow().catch(() => {}), 300);
    await ask("/do/photo/fetch", token, {}, { tries: 1, patience: FETCHING_PATIENCE }).finally(() =>
      clearInterval(timer),
    );
  }

  /** @param {File} file */
  async function read(file) {
    if (file.size > LARGEST_FILE) throw new Error(t("reading-file-too-large", { name: file.name }));
    showWork(t("photo-reading", { count: waiting.length }));
    const path = `/do/photo/read/${encodeURIComponent(owner.game())}?${new URLSearchParams({ name: file.name })}`;
    /** @type {Slip[]} */
    const slips = await ask(path, token, await new Response(file).arrayBuffer(), {
      tries: 1,
      patience: READING_PATIENCE,
    });
    if (slips.length > owner.room()) throw new Error(t("photo-too-many", { count: MOST_PHOTOS }));
    if (element.isConnected) slips.forEach(owner.take);
  }

  async function readAll() {
    while (waiting.length && element.isConnected) {
      try {
        await read(waiting[0]);
        waiting.shift();
      } catch (error) {
        if (codeOf(error) === "photo-ask-models") {
          const isAgreed = await agrees(messageOf(error));
          setChildren(refusals, []);
          if (isAgreed) await fetchModels().catch(refuse);
          else waiting.length = 0;
        } else {
          waiting.shift();
          refuse(error);
        }
      }
    }
    setChildren(status, []);
  }

  /** @param {File[]} files */
  function add(files) {
    const wasIdle = !waiting.length;
    if (wasIdle && files.length) setChildren(refusals, []);
    if (waiting.length + files.length > owner.room()) return refuse(t("photo-too-many", { count: MOST_PHOTOS }));
    waiting.push(...files);
    if (wasIdle) readAll();
  }

  /** @param {ClipboardEvent} event */
  function takePasted(event) {
    if (!element.isConnected) return document.removeEventListener("paste", takePasted);
    const [files, onTop] = [[...(event.clipboardData?.files ?? [])], [...document.querySelectorAll("dialog")].pop()];
    // A spreadsheet copies its cells as a picture too.
    const isText = ["text/plain", "text/html"].every((kind) => event.clipboardData?.getData(kind));
    if (isText || (onTop && !onTop.contains(element))) return;
    if (files.some(isPicture)) event.preventDefault();
    add(files.filter(isPicture));
  }
  document.addEventListener("paste", takePasted);
  addEventListener("beforeunload", (event) => waiting.length > 0 && element.isConnected && event.preventDefault());

  return {
    element,
    picker,
    add,
    button: button(t("photo-take"), () => picker.click(), "primary"),
    /** Nothing is saved without a photo that is on its way. */
    refuseIfBusy() {
      if (waiting.length) throw new Error(t("photo-still-reading"));
    },
  };
}
