// The host's page: its tabs, and the notices beside them.

/** @import { HostState } from "../common/types.js" */
import { holderName } from "../common/bingo.js";
import { addressOf } from "../common/carrier.js";
import { byId, setText, show } from "../common/dom.js";
import { saveStrandedFields } from "../common/field.js";
import { guardRepeats } from "../common/press.js";
import { follow } from "../common/stream.js";
import { t, wordPage } from "../common/words.js";
import { renderCaller } from "./caller.js";
import { forgetDigits, renderChecker, takeUpCheck } from "./checker.js";
import { renderInterval } from "./interval.js";
import "./keys.js";
import { notifyWhile, withdrawOutdatedNotices } from "./notices.js";
import { lookForNewPaper } from "./paper.js";
import { renderPhones } from "./phones.js";
import { renderPlan } from "./plan.js";
import { renderDrum } from "./raffle-draw.js";
import { renderRaffles } from "./raffle-plan.js";
import { renderSales } from "./sales.js";
import { home, session, setState, token } from "./session.js";
import { renderWinners } from "./winners.js";

const TABS = ["plan", "play", "raffle", "sales", "phones", "winners"];

/** @param {string} name */
function openTab(name) {
  if (name !== session.tab) withdrawOutdatedNotices("");
  session.tab = name;
  sessionStorage.setItem("tab", name);
  for (const each of TABS) {
    show(each, each === name);
    byId(`tab-${each}`).setAttribute("aria-current", String(each === name));
  }
  render(session.state);
}

/** @param {HostState} state */
function renderNotices({ host }) {
  const waiting = host.players.filter((player) => player.standing === "waiting").length;
  setText("waiting-count", waiting ? t("host-waiting-count", { count: waiting }) : "");
  const claim = session.tab === "play" ? undefined : host.claims[0];
  notifyWhile("claim", claim ? t("host-claim-from", { holder: holderName(claim) }) : "", {
    offer: [t("host-see-card"), () => openTab("play")],
  });
  notifyWhile("trouble", host.trouble ?? "", { isBad: true });
  notifyWhile("rescue", host.rescue ?? "", { isBad: true });
  notifyWhile("moved", host.moved ?? "", { isBad: true });
}

/** @param {HostState} state */
function firstTab({ current, raffle, host }) {
  if (raffle?.open || !host.has_bingo) return "raffle";
  return current ? "play" : "plan";
}

/** @param {HostState} state */
function render(state) {
  const isOffered = (/** @type {string} */ tab) => state.host.has_bingo || !["plan", "play"].includes(tab);
  const earlier = sessionStorage.getItem("tab");
  if (!session.tab) return openTab(earlier && isOffered(earlier) ? earlier : firstTab(state));
  show("tabs", true);
  TABS.forEach((tab) => show(`tab-${tab}`, isOffered(tab) || tab === session.tab));
  setText("heading", state.title || "drawhall");
  renderNotices(state);
  if (session.tab === "plan") renderPlan(state);
  if (session.tab === "raffle") renderRaffles(state);
  if (session.tab === "sales") renderSales(state);
  if (session.tab === "phones") renderPhones(state);
  if (session.tab === "winners") renderWinners(state);
  renderDrum();
  renderInterval(state);
  renderCaller(state);
  renderChecker(state);
}

/** @param {import("../common/stream.js").News<HostState>} news */
function hear(news) {
  const [isFirst, wasOffline] = [!session.tab, session.isOffline];
  session.isOffline = "trouble" in news;
  show("locked", "trouble" in news && news.trouble === "unknown-key");
  if ("trouble" in news) return;
  setState(news.state);
  render(news.state);
  if (wasOffline) forgetDigits();
  if (isFirst) takeUpCheck();
  withdrawOutdatedNotices(news.state.seen.call);
  saveStrandedFields();
}

wordPage();
guardRepeats();
session.openTab = openTab;
show("home", home);
byId("home").setAttribute("href", home ?? "");
byId("home").title = t("host-home");
for (const name of TABS) byId(`tab-${name}`).addEventListener("click", () => openTab(name));
byId("to-play").addEventListener("click", () => openTab("play"));
byId("open-room").addEventListener("click", () =>
  open(addressOf("room") + location.search, "drawhall-room", "popup,width=1280,height=720"),
);
// Cards may have been printed in another tab.
setInterval(() => document.hidden || !session.tab || session.isOffline || lookForNewPaper(), 3000);
// Pasting the Host address into this very page changes only its hash.
addEventListener("hashchange", () => location.reload());

if (token) follow("/ui/events", token, hear);
else show("locked", true);
