// Where tickets are photographed, pasted, dropped or tapped.

/** @import { BadLine, LotteryView, ReadLines } from "../common/replies.js" */
/** @import { Given, Photo } from "./types.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { MOST_PHOTOS, camera, isPicture } from "../photo/camera.js";
import { slipIntake } from "../photo/intake.js";
import { slipView } from "../photo/slip.js";
import { call } from "./api.js";
import { button, row } from "./controls.js";
import { inputBox } from "./input-box.js";
import { tapTicket } from "./tapping.js";

/** A box with more than this is slow to type in, so a larger file stays a file. */
const LARGEST_TEXT = 1 << 20;

/**
 * A text and any number of files, all of which count. A first file of text goes into the box, to be mended there.
 * @param {(delay?: number) => void} onChange
 * @param {{ all: LotteryView[], choose: (game: LotteryView) => void }} games a first photo chooses its own
 */
export function ticketsInput(onChange, games) {
  let game = games.all[0];
  const words = { label: t("home-tickets-label"), name: t("home-tickets-name"), placeholder: "" };
  const slot = h("div");
  /** The file that went into the box, so that choosing it again doesn't count it twice. */
  const boxed = { name: /** @type {string | null} */ (null), text: "" };
  const slips = slipIntake(() => input, { ...games, chosen: () => game });
  const photos = camera({
    game: () => game.key,
    room: () => MOST_PHOTOS - input.files().filter(({ photo }) => photo).length,
    take: slips.take,
  });
  /** @param {File[]} chosen */
  function takePictures(chosen) {
    photos.add(chosen.filter(isPicture));
    return chosen.filter((file) => !isPicture(file));
  }
  /** @type {ReturnType<typeof inputBox>} */
  const input = inputBox(words, onChange, takeFile, takePictures);

  /** @param {Given} chosen @param {number} size @param {boolean} isAlone */
  async function takeFile(chosen, size, isAlone) {
    /** @type {{ text: string | null }} */
    const { text } = size < LARGEST_TEXT ? await call("/do/text", chosen) : { text: null };
    const [name, inBox] = [chosen.name, input.box.value.trim()];
    if (!inBox) boxed.name = null;
    const file = text === null ? chosen : { name, text };
    const content = (/** @type {Given} */ own) => own.text?.trim() ?? own.base64;
    if (input.files().some((other) => content(other) === content(file)) || (inBox && inBox === content(file))) {
      return void (input.note.element.textContent = t("home-file-twice", { name }));
    }
    const isTaken = (/** @type {string} */ own) => own === boxed.name || input.files().some((f) => f.name === own);
    if (isTaken(name) && !(await replaces(name))) {
      let copy = 2;
      while (isTaken(`${name} (${copy})`)) copy++;
      return input.addFile({ ...file, name: `${name} (${copy})` });
    }
    if (name === boxed.name && inBox !== boxed.text) throw new Error(t("home-file-in-box", { name }));
    if (name === boxed.name) input.box.value = "";
    if (text === null || input.box.value.trim() || input.files().length || !isAlone) return input.addFile(file);
    Object.assign(boxed, { name, text: text.trim() });
    input.append(text);
  }
  const asking = h("div", { class: "stack" });
  input.buttons.prepend(photos.button);
  input.element.append(photos.picker, photos.element, slips.element, asking, slot);

  /** A file of the same name may be a mended one, or someone else's. @param {string} name @returns {Promise<boolean>} */
  const replaces = (name) =>
    new Promise((resolve) => {
      const answer = (/** @type {boolean} */ isInItsPlace) => () => {
        setChildren(asking, []);
        resolve(isInItsPlace);
      };
      setChildren(asking, [
        h("p", { role: "alert" }, t("home-file-same-name", { name })),
        row(button(t("home-file-replace"), answer(true), "primary"), button(t("home-file-both"), answer(false))),
      ]);
    });

  /** @param {number | null} place among all that is given */
  function photoAt(place) {
    const given = place === null ? undefined : input.given()[place];
    return given?.photo && /** @type {Photo} */ (given);
  }

  return {
    ...input,
    boxed,
    photoAt,
    refuseIfBusy: photos.refuseIfBusy,
    slips,
    /** @param {ReadLines} lines */
    slipViews: ({ good, readings }) =>
      readings.map((reading, place) => {
        const [photo, tickets] = [photoAt(place), good.filter((line) => line.input === place)];
        return photo && slipView(photo, { tickets, reading }, game, onChange);
      }),
    /** @param {LotteryView} chosen */
    setGame(chosen) {
      game = chosen;
      input.box.placeholder = t("home-tickets-placeholder", { example: game.example });
      setChildren(slot, [tapTicket(game, input.append)]);
    },
    /** Replaces a line, unless it has been changed meanwhile. @param {BadLine} bad @param {string} text */
    mend({ input: place, line, typed }, text) {
      const given = input.given()[place ?? 0];
      const lines = given?.text?.split(/\r?\n/) ?? [];
      if (lines[line - 1] !== typed) return onChange();
      lines[line - 1] = text;
      if (input.files().includes(given)) given.text = lines.join("\n");
      else input.box.value = lines.join("\n");
      onChange();
    },
  };
}
