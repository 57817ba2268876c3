// A game's true odds, as a sentence, a chart and a table.

/** @import { OddsView } from "../common/replies.js" */
import { h, setChildren } from "../common/dom.js";
import { save } from "../common/saving.js";
import { t } from "../common/words.js";
import { call, games } from "./api.js";
import { usualLottery } from "./check.js";
import { follower } from "../common/follower.js";
import { button, hint, labelled, panel, row, select, table, textBox, tick } from "./controls.js";

export async function oddsPage() {
  const { lotteries, kinds } = await games();
  const request = { game: "", options: /** @type {string[]} */ ([]), pattern: "line", cards: "50" };
  const [details, figures] = [h("div", { class: "row" }), h("div", { class: "stack" })];
  const narrow = matchMedia("(max-width: 40rem)");
  const update = follower(figures, () => call("/do/odds", { ...request, is_narrow: narrow.matches }), show);
  narrow.addEventListener("change", () => update());
  const set = (/** @type {object} */ changes, delay = 0) => [Object.assign(request, changes), update(delay)];
  let address = "";

  /** @param {OddsView | null} odds @param {string} error */
  function show(odds, error) {
    if (!odds) return setChildren(figures, [h("p", { class: "refusal", role: "alert" }, error)]);
    const chart = new Blob([odds.chart], { type: "image/svg+xml" });
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(chart);
    setChildren(figures, [
      h("div", { class: "banner", role: "status" }, h("strong", {}, odds.headline)),
      h("div", { class: "chart" }, h("img", { src: address, alt: t("home-odds-chart") })),
      odds.rows.length > 0 && table(odds.head, odds.rows),
      ...odds.notes.map(hint),
      row(
        button(t("home-odds-save"), () =>
          save(chart, t("home-odds-file", { game: [menu.selectedOptions[0].text, ...request.options].join(" ") })),
        ),
      ),
    ]);
  }

  /** @param {string} game */
  function setGame(game) {
    const [lottery, kind] = [lotteries.find(({ key }) => key === game), kinds.find(({ key }) => key === game)];
    const option = (/** @type {{ name: string, mark: string }} */ { name, mark }) =>
      tick(name, false, (isOn) =>
        set({ options: request.options.filter((other) => other !== mark).concat(isOn ? mark : []) }),
      );
    const ofBingo = kind && [
      labelled(
        t("home-odds-pattern"),
        select(kind.patterns, "line", (pattern) => set({ pattern })),
      ),
      labelled(
        t("home-odds-cards"),
        textBox(request.cards, (cards) => set({ cards }, 300), { inputmode: "numeric" }),
      ),
    ];
    setChildren(details, ofBingo ?? lottery?.options.map(option) ?? []);
    set({ game, options: [], pattern: "line" });
  }

  setGame(usualLottery(lotteries).key);
  const menu = select([...lotteries, ...kinds], request.game, setGame);
  return [row(labelled(t("home-game"), menu), details), panel("", figures), hint(t("home-odds-no-prediction"))];
}
