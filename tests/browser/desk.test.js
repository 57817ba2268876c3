// At the caller's desk, every message follows from the state, and digits are always a claim.

import assert from "node:assert/strict";
import test from "node:test";

import { DECK, NEEDS_PROGRAM, TOP_ROW, button, doubleClick, judged, openHall, press, see, seeNo } from "./hall.js";

const SECOND_ROW = [15, 24, 39, 53, 73];

/** A game in which card 1 has just won. */
async function atAWin(t) {
  const hall = await openHall(t, ["--deck", DECK]);
  let { calls } = await hall.api("games", {});
  while (!judged(DECK, "1", calls)[0].win) ({ calls } = await hall.api("calls", {}));
  return [hall, await hall.host("play")];
}

async function withCage(t) {
  const hall = await openHall(t, ["--deck", DECK]);
  await hall.api("settings", { cage: true });
  return hall;
}

async function restart(hall) {
  await hall.start(["--port", new URL(hall.origin).port]);
}

test("the pace is stepped, a double click only starts the calling, and digits leave a dialog", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const host = await hall.host("play");
  await button(host, "Slower").click({ clickCount: 3 });
  await doubleClick(button(host, "Call automatically"));
  await hall.expect((state) => [state.pace, state.calling], [12, true]);
  await press(host, "Faster");
  await host.keyboard.type("7\n");
  await see(host, "Card 7:");
  await press(host, "End this game");
  await see(host, "End game 1?");
  await host.keyboard.type("42\n");
  await see(host, "Card 42:");
  await hall.expect((state) => [state.pace, state.calling, state.current.open], [10, false, true]);
});

test("a reload frees the wall, and keeps the verdict", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  for (const typed of ["7", "7\n"]) {
    await host.keyboard.type(typed);
    await hall.expect((state) => state.host.check?.serial, typed === "7" ? null : 7);
    await see(room, "Checking a claim");
    await host.reload();
    await seeNo(room, "Checking a claim");
  }
  await see(host, "Card 7:");
});

test("a second line on the last ball is on time", async (t) => {
  const hall = await withCage(t);
  await hall.api("games", {});
  for (const ball of [...TOP_ROW, ...SECOND_ROW]) await hall.api("calls", { ball });
  const host = await hall.host("play");
  await host.keyboard.type("1\n");
  await see(host, /Bingo! Card 1: row 2, on call 10/);
});

test("a claim's warning goes with it, and the balls don't go on after a win unasked", async (t) => {
  const [hall, host] = await atAWin(t);
  await host.keyboard.type("1\n");
  await see(host, "Bingo!");
  await press(host, "Call automatically");
  await see(host, "A claim is waiting; accept");
  await press(host, "Accept this winner");
  await seeNo(host, "A claim is waiting; accept");
  await press(host, "Call automatically");
  await see(host, "This stage has been won");
  await press(host, "Cancel");
  assert.equal((await hall.state()).calling, false);
});

test("a claim that comes while the game is being ended is named, and can be accepted afterwards", async (t) => {
  const [hall, host] = await atAWin(t);
  await press(host, "End this game");
  const other = await hall.host("play");
  await other.keyboard.type("1\n");
  await see(other, "Bingo!");
  await press(host, "End the game");
  await see(host, "A claim is still waiting: card 1.");
  await host.keyboard.press("Tab");
  await host.keyboard.press("Enter");
  await press(host, /^Winners/);
  await see(host, "before the claim of Card 1 was decided");
  await press(host, "Accept this winner");
  await seeNo(host, "was decided");
  await hall.expect((state) => state.host.winners.length, 1);
});

test("a missed winner is added only when asked, and their waiting claim goes", async (t) => {
  const [hall, host] = await atAWin(t);
  await host.keyboard.type("1\n");
  await see(host, "Bingo!");
  await press(host, /^Winners/);
  await host.getByLabel("Missed winner").fill("1");
  await press(host, /^Play/);
  await press(host, /^Winners/);
  assert.deepEqual((await hall.state()).host.winners, []);
  await press(host, "Add the winner");
  await hall.expect((state) => [state.host.winners.length, state.host.claims], [1, []]);
});

test("after an outage the calling is paused, and no digits are left over", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  await hall.api("calls/auto", { running: true });
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  await hall.kill();
  await see(host, "can't be reached");
  await host.keyboard.type("7\n");
  await see(host, "Card 7 wasn't checked");
  await host.keyboard.type("9");
  await restart(hall);
  await Promise.all([see(host, "Paused"), see(room, "Paused")]);
  await host.keyboard.type("12\n");
  await see(host, "Card 12:");
});

test("a phone says what is so now", NEEDS_PROGRAM, async (t) => {
  const hall = await withCage(t);
  const phone = await hall.phone("Ann");
  await hall.api("games", {});
  await phone.getByLabel("Daub for me").check();
  const ball = Number(await phone.locator("#cards button").first().textContent());
  await hall.api("calls", { ball });
  await phone.locator("#cards [aria-pressed=true]").waitFor();

  await hall.kill();
  await press(phone, "BINGO!");
  await see(phone, "Shout BINGO now");
  await restart(hall);
  await see(phone, "Not yet");
  await hall.api("winners", { names: ["Table 4"] });
  await see(phone, /Won by Table 4\. Not yet/);

  const address = phone.url();
  await phone.goto("about:blank");
  await hall.api("winners/dismiss", { name: "Table 4" });
  await hall.api("calls/undo", {});
  await hall.api("calls", { ball: 76 - ball });
  await phone.goto(address);
  await see(phone, /^1 of/);
  assert.equal(await phone.locator("#cards button").first().getAttribute("aria-pressed"), "false");
});
