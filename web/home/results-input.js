// Where results are fetched, pasted, dropped or tapped.

/** @import { LotteryView } from "../common/replies.js" */
import { isProgram } from "../common/carrier.js";
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { call } from "./api.js";
import { button } from "./controls.js";
import { inputBox } from "./input-box.js";
import { tapDraw } from "./tapping.js";

/** Any number of files, and a text. @param {(delay?: number) => void} onChange */
export function resultsInput(onChange) {
  const words = { label: t("home-results-label"), name: t("home-results-name"), placeholder: "" };
  /** @type {ReturnType<typeof inputBox>} */
  const input = inputBox(words, onChange, (file) => input.addFile(file));
  const [slot, fetching, byHand] = [h("div"), h("span"), h("p", { class: "hint", hidden: true })];
  input.buttons.prepend(fetching);
  input.element.append(byHand, slot);

  /** @param {LotteryView} game @param {string} address */
  const getLatest = (game, address) =>
    input.note.attempt(async () => {
      setChildren(byHand, [
        h("a", { href: address, target: "_blank", rel: "noreferrer" }, t("home-fetch-link")),
        " ",
        t("home-fetch-by-hand"),
      ]);
      byHand.hidden = true;
      const asked = fetching.firstChild;
      const file = await call("/do/fetch", { game: game.key }).catch((error) => {
        byHand.hidden = !asked?.isConnected;
        throw error;
      });
      // The game may have been changed meanwhile.
      if (asked?.isConnected) input.addFile({ ...file, fetchedFor: game.key });
    });

  return {
    ...input,
    /** The site has its own copy, so fetching that tells nobody anything. @param {LotteryView} game */
    async fetchOwnCopy(game) {
      const asked = fetching.firstChild;
      const isWanted = () => asked?.isConnected && !input.box.value.trim() && !input.files().length;
      const file = !isProgram && isWanted() && (await call("/do/fetch", { game: game.key }).catch(() => null));
      if (file && isWanted()) input.addFile({ ...file, fetchedFor: game.key });
    },
    /** @param {string} columns */
    decideColumns: (columns) =>
      input.given().forEach((own) => Object.assign((own.decisions = own.decisions ?? {}), { columns })),
    /** @param {LotteryView} game */
    setGame(game) {
      const { address } = game;
      const drawings = game.drawings.length > 1 ? game.drawings.map(({ name }) => `${name}: …`) : [];
      input.box.placeholder = [t("home-results-placeholder"), ...drawings].join("\n");
      [byHand.hidden, input.note.element.textContent] = [true, ""];
      setChildren(fetching, [address && button(t("home-fetch-latest"), () => getLatest(game, address), "primary")]);
      setChildren(slot, [tapDraw(game, input.append)]);
      input.setFiles(input.files().filter(({ fetchedFor = game.key }) => fetchedFor === game.key));
    },
  };
}
