// Checking a ticket that isn't ours: its numbers are read out, and its winner goes by name.

/** @import { CheckView, GameView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { ballName, listed, openGame } from "../common/bingo.js";
import { byId, control, fill, h, last, onSubmit, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { act, attempt, handledEarlier, inThisStage } from "./actions.js";
import { confirmed } from "./dialogs.js";
import { notify, withdrawNotice } from "./notices.js";
import { session } from "./session.js";

const numberBox = control("serial");
const nameBox = control("winner-name");

/** How many numbers are on their way, which the state doesn't show yet. */
let unsent = 0;
/** The host has opened a ticket that has no number yet. */
let isBegun = false;
/** A ticket was open when the page was last drawn. */
let wasOpen = false;

/** Words and pictures have no numbers to read out. */
export const takesTickets = () => !session.state.layout.items;

const hasOurPaper = () => Boolean(last(session.state.host.games)?.paper);

/** Whether a ticket's numbers are being taken down just now. */
export function isTicketOpen() {
  const { host, current } = session.state;
  const isAwaited = host.check?.serial === null && (isBegun || !hasOurPaper());
  return takesTickets() && (unsent > 0 || Boolean(current?.read_out.length) || isAwaited);
}

/** Whether digits are a ticket's numbers. No choice outlasts its ticket, so the next claim starts the same way. */
export const isReadingOut = () => isTicketOpen() || (takesTickets() && !hasOurPaper());

/** A refusal stays until the ticket is done with, so that the next number doesn't hide it. @param {string | number} number @param {boolean} isRead */
async function read(number, isRead) {
  [unsent, isBegun] = [unsent + 1, true];
  await attempt("/ui/check/number", { number, is_read: isRead }, inThisStage()).catch((error) =>
    notify("number", t("shop-not-taken", { number, why: messageOf(error) }), { isBad: true }),
  );
  unsent--;
}

/** Takes all that is in the box as numbers that were read out. A letter before one, as in B12, is passed over. */
export async function readOut() {
  const words = numberBox.value.normalize("NFKC").split(/[\s,.;+、]+/);
  const numbers = words.map((word) => word.replace(/^[a-z]?-?(?=\d|$)/i, "")).filter(Boolean);
  numberBox.value = "";
  await Promise.all(numbers.map((number) => read(number, true)));
}

/** Backspace in an empty box. Says whether there was a number to take away. */
export function takeBackNumber() {
  const number = numberBox.value ? undefined : last(session.state.current?.read_out ?? []);
  if (number) read(number.ball, false);
  return Boolean(number);
}

/** For a name that was begun in the numbers' box. */
export function turnToName() {
  [nameBox.value, numberBox.value] = [numberBox.value, ""];
  nameBox.focus();
  nameBox.dispatchEvent(new Event("input"));
}

/** Nothing of one ticket is left for the next. */
function forgetTicket() {
  isBegun = false;
  [nameBox.value, byId("name-refusal").textContent] = ["", ""];
  sessionStorage.removeItem("winner-name");
  withdrawNotice("number");
}

/** @param {HostState} state @param {GameView} game @param {CheckView} check @returns {[string, string, string]} */
function verdictOf({ layout, calls }, { read_out: numbers, pattern }, { verdict, fewest_numbers: fewest }) {
  const uncalled = listed(numbers.filter(({ called }) => !called).map(({ ball }) => ball));
  if (verdict === "uncalled") return ["lost", t("host-no-bingo"), t("shop-uncalled", { balls: uncalled })];
  if (verdict === "won")
    return ["won", t("shop-all-called", { count: numbers.length }), t("shop-see-shape", { pattern: pattern.title })];
  const ball = ballName(layout, last(calls) ?? 0);
  if (verdict === "late") return ["late", t("shop-all-called", { count: numbers.length }), t("shop-late", { ball })];
  return ["open", t("shop-so-far", { count: numbers.length }), t("shop-needs", { pattern: pattern.title, fewest })];
}

/** @param {HostState} state */
function padView({ layout }) {
  const isRead = (/** @type {number} */ ball) => session.state.current?.read_out.some((own) => own.ball === ball);
  const balls = Array.from({ length: layout.balls }, (_, index) => index + 1);
  return balls.map((ball) => h("button", { click: () => read(ball, !isRead(ball)) }, String(ball)));
}

/** @param {HostState} state @param {GameView} game */
export function renderShop(state, game) {
  const [{ check, paper }, isOpen] = [state.host, isTicketOpen() && state.host.check !== null];
  show("shop", takesTickets());
  show("ours-later", !hasOurPaper() && paper.printed.length > 0);
  show("shouted", !isOpen && !check?.serial);
  show("shop-hint", !isOpen && !check?.serial);
  setText("shouted", hasOurPaper() ? t("shop-theirs") : t("shop-shouted"));
  setText("shop-hint", hasOurPaper() ? t("shop-mixed-hint") : t("shop-hint"));
  show("reading", isOpen);
  if (wasOpen && !isOpen) forgetTicket();
  wasOpen = isOpen;
  if (!isOpen || !check) return;
  // The buttons stay as they are, so that a quick tap never lands on one that is being replaced.
  fill("pad", state.layout.balls, () => padView(state));
  for (const button of byId("pad").querySelectorAll("button")) {
    const own = game.read_out.find(({ ball }) => ball === Number(button.textContent));
    button.className = own ? `spot ${own.called ? "right" : "wrong"}` : "spot";
    button.setAttribute("aria-pressed", String(Boolean(own)));
  }
  const [kind, headline, detail] = verdictOf(state, game, check);
  byId("read-verdict").className = `verdict ${kind}`;
  fill("read-verdict", [headline, detail], () => [h("strong", {}, headline), ` ${detail}`]);
}

async function accept() {
  await readOut();
  await handledEarlier();
  const [game, terms] = [openGame(session.state), inThisStage()];
  const names = game?.all_winners.map((winner) => winner.name) ?? [];
  const unnamed = Array.from({ length: names.length + 1 }, (_, index) => t("shop-unnamed", { number: index + 1 }));
  const name = nameBox.value.trim().replace(/\s+/g, " ") || unnamed.find((own) => !names.includes(own));
  if (names.includes(name ?? "")) return setText("name-refusal", t("shop-name-twice", { name: name ?? "" }));
  const { verdict } = session.state.host.check ?? {};
  const doubt = verdict === "uncalled" ? t("shop-doubt-uncalled") : verdict === "too_few" && t("shop-doubt-few");
  if (doubt && !(await confirmed(doubt, t("shop-accept-anyway")))) return;
  await attempt("/api/winners", { names: [name] }, terms).catch((error) => setText("name-refusal", messageOf(error)));
}

onSubmit("name-form", accept);
nameBox.value = sessionStorage.getItem("winner-name") ?? "";
nameBox.addEventListener("input", () => [
  setText("name-refusal", ""),
  sessionStorage.setItem("winner-name", nameBox.value),
]);
// The last number needs no space after it.
numberBox.addEventListener("blur", () => document.hasFocus() && isTicketOpen() && readOut());
byId("shouted").addEventListener(
  "click",
  press(async () => {
    isBegun = true;
    isBegun = await act("/ui/check");
    byId("reading").scrollIntoView({ block: "nearest" });
  }),
);
byId("no-bingo").addEventListener(
  "click",
  press(() => ((numberBox.value = ""), act("/ui/check/close"))),
);
