// The host's page: its four tabs, and the alerts above them.

/** @import { HostState } from "../common/types.js" */
import { follow } from "../common/api.js";
import { holderName } from "../common/bingo.js";
import { byId, counted, fill, h, setText, show } from "../common/dom.js";
import { renderCaller } from "./caller.js";
import { check, renderChecker } from "./checker.js";
import { renderPhones } from "./phones.js";
import { renderPlan } from "./plan.js";
import { session, token } from "./session.js";
import { renderWinners } from "./winners.js";

const TABS = ["plan", "play", "phones", "winners"];
let tab = "";

/** @param {string} name */
function openTab(name) {
  tab = name;
  for (const each of TABS) {
    show(each, each === tab);
    byId(`tab-${each}`).setAttribute("aria-current", String(each === tab));
  }
  render(session.state);
}

/** @param {HostState} state */
function renderAlerts({ host }) {
  const waiting = host.players.filter((player) => player.standing === "waiting").length;
  setText("tab-phones", waiting ? `Phones (${waiting} waiting)` : "Phones");
  const claimAlert = (/** @type {{ serial: number, name: string | null }} */ claim) => {
    const click = () => {
      openTab("play");
      check(claim.serial);
    };
    return h(
      "div",
      { class: "alert row" },
      h("span", { class: "grow" }, `BINGO from ${holderName(claim)}. Calling is paused.`),
      h("button", { click }, "See the card"),
    );
  };
  fill("alerts", [host.trouble, host.claims], () => [
    host.trouble && h("p", { class: "alert" }, host.trouble),
    ...host.claims.slice(0, 3).map(claimAlert),
    host.claims.length > 3 && h("p", { class: "alert" }, `And ${counted(host.claims.length - 3, "more claim")}.`),
  ]);
}

/** @param {HostState} state */
function render(state) {
  session.state = state;
  if (!tab) return openTab(state.current ? "play" : "plan");
  show("tabs", true);
  setText("heading", state.title || "drawhall");
  renderAlerts(state);
  if (tab === "plan") renderPlan(state);
  if (tab === "phones") renderPhones(state);
  if (tab === "winners") renderWinners(state);
  renderCaller(state);
  renderChecker(state);
}

session.redraw = () => render(session.state);
for (const name of TABS) byId(`tab-${name}`).addEventListener("click", () => openTab(name));
byId("to-play").addEventListener("click", () => {
  openTab("play");
  byId("start").focus();
});
byId("open-room").addEventListener("click", () => open("/room", "drawhall-room", "popup,width=1280,height=720"));
// Pasting the Host address into this very page changes only its hash.
addEventListener("hashchange", () => location.reload());

if (token)
  follow(
    () => token,
    render,
    () => show("locked", true),
  );
else show("locked", true);
