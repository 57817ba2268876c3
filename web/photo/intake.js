// Puts slips that have been read among the tickets. Those of another game wait for their turn.

/** @import { LotteryView, Slip } from "../common/replies.js" */
/** @import { inputBox } from "../home/input-box.js" */
import { h, setChildren } from "../common/dom.js";
import { t } from "../common/words.js";
import { button, row } from "../home/controls.js";

/**
 * @param {() => ReturnType<typeof inputBox>} input
 * @param {{ all: LotteryView[], chosen: () => LotteryView, choose: (game: LotteryView) => void }} games
 */
export function slipIntake(input, games) {
  const element = h("div", { class: "stack" });
  /** @type {Map<LotteryView, Slip[]>} */
  const waiting = new Map();

  /** @param {Slip} slip */
  function add({ text, photo }) {
    const files = input().files();
    const numbers = files.map((file) => (file.photo ? Number(file.name.match(/\d+/)?.[0] ?? 0) : 0));
    input().addFile({ name: t("photo-name", { number: Math.max(0, ...numbers) + 1 }), text, photo });
  }

  /** @param {LotteryView} game @param {Slip[]} slips more may join them while it is open */
  function askAbout(game, slips) {
    const close = () => [waiting.delete(game), question.remove()];
    function replace() {
      close();
      if (game.key !== games.chosen().key) {
        input().box.value = "";
        input().showFiles([]);
        games.choose(game);
      }
      slips.forEach(add);
    }
    /** @type {HTMLElement} */
    const question = h(
      "div",
      { class: "question", role: "alert" },
      h("p", {}, t("photo-of-other-game", { game: game.name })),
      row(button(t("photo-in-their-place"), replace), button(t("photo-not-now"), close)),
    );
    waiting.set(game, slips);
    element.append(question);
  }

  return {
    element,
    /** @param {Slip} slip */
    take(slip) {
      const game = games.all.find(({ key }) => key === slip.game);
      if (!game) throw new Error(t("photo-of-other-currency"));
      if (game.key === games.chosen().key || !input().given().length) {
        games.choose(game);
        add(slip);
      } else if (waiting.has(game)) waiting.get(game)?.push(slip);
      else askAbout(game, [slip]);
    },
    /** Gives up those that wait, once the tickets before them have been saved. */
    handOver() {
      const slips = [...waiting.values()].flat();
      waiting.clear();
      setChildren(element, []);
      return slips;
    },
  };
}
