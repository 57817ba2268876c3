// The Phones tab: letting phones in, and who has joined.

/** @import { PlayerView, Standing } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { openGame } from "../common/bingo.js";
import { isProgram } from "../common/carrier.js";
import { byId, control, fill, h, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { t } from "../common/words.js";
import { act, reporting, savedBy, setting, steppedSetting } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { session, token } from "./session.js";

const fields = [
  setting(control("phones-on"), "phones"),
  setting(control("joining"), "joining"),
  setting(control("approval"), "approval"),
  steppedSetting(byId("cards-per-player"), "cards_per_player", {
    steps: [1, 2, 3, 4, 5, 6],
    labels: [t("host-fewer-cards"), t("host-more-cards")],
    worded: (most) => t("host-up-to", { most }),
  }),
  savedBy(
    [control("chosen-address")],
    () => [session.state.join_url?.split(/[/:]+/)[1] ?? ""],
    "/api/settings",
    ([address]) => ({ address }),
  ),
];
/** Those who were waiting when the list was drawn. @type {PlayerView[]} */
let waiting = [];

/** @param {PlayerView[]} players @param {Standing} standing */
function setStanding(players, standing) {
  return act("/api/players/standing", { ids: players.map((player) => player.id), standing });
}

/** @param {PlayerView} player */
async function giveCardsBack({ id, name }) {
  const { code } = await ask("/ui/passes", token, { id });
  const digits = `${code.slice(0, 3)} ${code.slice(3)}`;
  await confirmed(t("host-pass", { name, digits }), "");
}

/** @param {HostState} state */
function addressView({ join_url: url, host }) {
  const trouble = host.network_trouble && h("p", { class: "warning" }, host.network_trouble);
  if (!host.settings.phones) return h("p", { class: "hint" }, t("host-phones-off"));
  if (!url) return trouble || h("p", {}, t("host-no-network"));
  return [
    h("img", { src: `/ui/qr.svg?${encodeURIComponent(url)}`, alt: t("hall-qr-code") }),
    h("p", {}, `${t("host-scan")} `, h("strong", {}, url), ` ${t("host-scan-projector")}`),
    trouble,
  ];
}

/** @param {PlayerView} player */
function playerRow(player) {
  const { id, name, serials, standing } = player;
  const remove = async () =>
    (await confirmed(t("host-remove-question", { name }), t("host-remove-player"))) && setStanding([player], "removed");
  /**
   * A button that doesn't apply keeps its room, so that no other takes its place.
   * @param {string} kind @param {string} text @param {boolean} applies @param {() => unknown} work
   */
  const button = (kind, text, applies, work) =>
    h(
      "button",
      {
        id: `${kind}-${id}`,
        class: applies ? "quiet" : "quiet absent",
        "aria-label": t("host-action-on", { action: text, name }),
        click: press(work),
      },
      text,
    );
  const standings = { waiting: t("host-is-waiting"), playing: t("host-is-playing"), removed: t("host-is-removed") };
  const isLate = standing === "playing" && openGame(session.state) && !player.in_game;
  return h(
    "tr",
    {},
    h("td", {}, name),
    h("td", {}, serials[0] === serials[1] ? String(serials[0]) : serials.join("–")),
    h("td", {}, isLate ? t("host-is-late") : standings[standing]),
    h(
      "td",
      {},
      button("admit", standing === "removed" ? t("host-let-back-in") : t("host-approve"), standing !== "playing", () =>
        setStanding([player], "playing"),
      ),
      button("remove", t("host-remove-player"), standing !== "removed", remove),
      button("give-back", t("host-give-back"), standing === "playing", () => reporting("pass", giveCardsBack(player))),
    ),
  );
}

/** @param {HostState} state */
export function renderPhones(state) {
  const { players, addresses, settings, network_trouble: trouble } = state.host;
  waiting = players.filter((player) => player.standing === "waiting");
  fill("address", [settings.phones, state.join_url, trouble], () => addressView(state));
  fill("chosen-address", addresses, () => addresses.map((address) => h("option", {}, address)));
  show("address-choice", addresses.length > 1);
  show("cards-each", state.host.has_bingo);
  fields.forEach((each) => each.show());
  const playing = players.filter((player) => player.standing === "playing");
  setText("player-count", t("host-player-count", { count: playing.length }));
  setText("approve-all", t("host-approve-all", { count: waiting.length }));
  byId("approve-all").classList.toggle("absent", waiting.length < 2);
  fill("players", [players, Boolean(openGame(state))], () => {
    if (players.length === 0) return h("p", { class: "hint" }, t("host-nobody-joined"));
    const headings = [t("host-name"), t("host-cards"), t("host-standing"), t("host-actions")].map((text) =>
      h("th", { scope: "col" }, text),
    );
    // Always in the order of joining, so that no row moves.
    return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, players.map(playerRow)));
  });
}

for (const part of byId("phones").children) part.toggleAttribute("hidden", (part.id === "no-phones") === isProgram);
byId("approve-all").addEventListener(
  "click",
  press(() => setStanding(waiting, "playing")),
);
