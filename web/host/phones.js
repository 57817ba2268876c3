// The Phones tab: letting phones in, and who has joined.

/** @import { HostState, Player, Standing } from "../common/types.js" */
import { counted, fill, h, setText, source } from "../common/dom.js";
import { confirmed, setting } from "./controls.js";
import { act } from "./session.js";

const settings = [
  setting("phones-on", "phones"),
  setting("joining", "joining"),
  setting("approval", "approval"),
  setting("cards-per-player", "cards_per_player"),
];

/** @param {Player[]} players @param {Standing} standing */
function setStanding(players, standing) {
  return act("players/standing", { ids: players.map((player) => player.id), standing });
}

/** @param {HostState} state */
function addressView({ join_url: url, host }) {
  if (!host.settings.phones)
    return h("p", { class: "hint" }, "Until then, nothing outside this laptop can reach the night.");
  if (!url)
    return h("p", {}, "This laptop isn't on a network yet. Join the hall's Wi-Fi, and its address will appear here.");
  const options = host.addresses.map((address) => h("option", { selected: url.includes(`//${address}:`) }, address));
  const change = (/** @type {Event} */ event) => act("settings", { address: source(event).value });
  return [
    h("img", { src: `/ui/qr.svg?${encodeURIComponent(url)}`, alt: "QR code to join" }),
    h("p", {}, "Players scan this, or open ", h("strong", {}, url), " The projector shows it between games."),
    options.length > 1 &&
      h("label", {}, "This laptop's address", h("select", { id: "chosen-address", change }, options)),
  ];
}

/** @param {Player} player */
function playerRow(player) {
  const { id, name, serials, standing } = player;
  const remove = async () =>
    (await confirmed(`Remove ${name}? Their cards can no longer win.`, "Remove")) && setStanding([player], "removed");
  const letIn = standing === "waiting" ? "Approve" : "Let back in";
  return h(
    "tr",
    {},
    h("td", {}, name),
    h("td", {}, serials[0] === serials[1] ? String(serials[0]) : serials.join("–")),
    h("td", {}, standing),
    h(
      "td",
      {},
      standing !== "playing" &&
        h(
          "button",
          {
            id: `approve-${id}`,
            class: "quiet",
            "aria-label": `${letIn}: ${name}`,
            click: () => setStanding([player], "playing"),
          },
          letIn,
        ),
      standing !== "removed" &&
        h("button", { id: `remove-${id}`, class: "quiet", "aria-label": `Remove ${name}`, click: remove }, "Remove"),
    ),
  );
}

/** @param {HostState} state */
export function renderPhones(state) {
  const { players, addresses } = state.host;
  const waiting = players.filter((player) => player.standing === "waiting");
  settings.forEach((showSetting) => showSetting());
  fill("address", [state.host.settings.phones, state.join_url, addresses], () => addressView(state));
  setText("player-count", counted(players.filter((player) => player.standing === "playing").length, "player"));
  fill("players", players, () => {
    if (players.length === 0) return h("p", { class: "hint" }, "Nobody has joined on a phone yet.");
    const header = h(
      "tr",
      {},
      ["Name", "Cards", "Standing", "Actions"].map((text) => h("th", { scope: "col" }, text)),
    );
    const rows = [...waiting, ...players.filter((player) => player.standing !== "waiting")].map(playerRow);
    return [
      waiting.length > 1 &&
        h(
          "button",
          { class: "primary", click: () => setStanding(waiting, "playing") },
          `Approve all ${waiting.length}`,
        ),
      h("table", {}, h("thead", {}, header), h("tbody", {}, rows)),
    ];
  });
}
