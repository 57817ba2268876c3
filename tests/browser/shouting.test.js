// The balls stop when somebody shouts.

import assert from "node:assert/strict";
import test from "node:test";

import { DECK, NEEDS_PROGRAM, TOP_ROW, button, centreOf, hold, judged, openHall, press, see, seeNo } from "./hall.js";

const calling = (state) => state.calling;
const count = (state) => state.calls.length;

test("a still pointer pauses what it started, and digits after the pace are a card's", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  await hall.api("games", {});
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  const place = await centreOf(button(host, "Call automatically"));
  await host.mouse.click(place[0] + 70, place[1]);
  await see(host, /^Pause$/);
  await host.mouse.click(place[0] + 70, place[1], { clickCount: 1 });
  await see(room, "Paused");
  await hall.expect(calling, false);

  await host.mouse.click(...place);
  await press(host, "Slower");
  await hall.expect((state) => [state.host.settings.pace, state.calling], [9, true]);
  await host.keyboard.type("7");
  await see(room, "Checking a claim");
  await host.keyboard.press("Enter");
  await see(host, "Card 7:");
  await hall.expect((state) => [state.host.settings.pace, state.calling], [9, false]);
  await hall.inspect(room, "room-checking");
});

test("the space bar calls one ball wherever the focus is, on the projector too", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const host = await hall.host("play");
  const spaceCalls = async (page, call) => {
    await hold(page, "Space");
    await see(host, new RegExp(`^${call} of`));
    assert.deepEqual([count(await hall.state()), calling(await hall.state())], [call, false]);
  };
  await press(host, "Call automatically");
  await press(host, "Pause");
  await see(host, "Paused.");
  await spaceCalls(host, 1);
  await host.getByLabel("Card number").fill("7");
  await press(host, /^Check$/);
  await see(host, "No bingo yet");
  await spaceCalls(host, 2);
  await seeNo(host, "No bingo yet");

  const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
  await see(room, /^2 of/);
  await press(room, "Full screen");
  await room.waitForFunction(() => document.fullscreenElement);
  await spaceCalls(room, 3);
  assert.ok(await room.evaluate(() => Boolean(document.fullscreenElement)));
});

test("a space counts as soon as the last ball is on screen, though its answer is slow", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const host = await hall.host("play");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await host.route(/\/api\/calls\?/, async (route) => {
    const [response] = await Promise.all([route.fetch(), released]);
    await route.fulfill({ response });
  });
  await host.keyboard.press("Space");
  await see(host, /^1 of/);
  await host.keyboard.press("Space");
  await host.keyboard.press("Space");
  release();
  await see(host, /^2 of/);
  assert.equal(count(await hall.state()), 2);
});

test("a true paper claim holds the calling", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  let { calls } = await hall.api("games", {});
  while (!judged(DECK, "1", calls)[0].win) ({ calls } = await hall.api("calls", {}));
  const host = await hall.host("play");
  await host.keyboard.type("1\n");
  await see(host, "Bingo!");
  for (const stray of [1, 2]) {
    await host.keyboard.press("Space");
    await (stray === 1 ? see : seeNo)(host, "Another ball would make it late");
  }
  await press(host, "Call automatically");
  await see(host, "A claim is waiting; accept");
  await hall.expect((state) => [state.calls, state.calling], [calls, false]);
});

test("the voice says that a ball is taken back, and the wall says when it has no voice", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { cage: true });
  await hall.api("games", {});
  const room = await hall.device(hall.roomUrl, 1280, 720);
  await room.addInitScript(() => {
    Object.assign(window, { said: [], locks: [] });
    Object.assign(speechSynthesis, { speak: ({ text }) => window.said.push(text), getVoices: () => [] });
    navigator.wakeLock.request = async (kind) => window.locks.push(kind);
  });
  await room.reload();
  await press(room, "Voice off");
  for (const [index, ball] of TOP_ROW.slice(0, 2).entries()) {
    await hall.api("calls", { ball });
    await see(room, new RegExp(`^${index + 1} of`));
  }
  await hall.api("calls/undo", {});
  await see(room, "is taken back");
  await see(room, "This browser has no voice");
  const [said, locks] = await room.evaluate(() => [window.said, window.locks]);
  assert.deepEqual(said.slice(1), ["B\u00a09", "I\u00a028. 2, 8.", "I\u00a028 is taken back."]);
  assert.equal(locks[0], "screen");
  await hall.inspect(room, "room-taken-back");
});

test("half a number never joins the next claim, and a shout is heard wherever the focus was left", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const host = await hall.host("play");
  await host.keyboard.type("109 ");
  await press(host, "Cancel");
  await host.keyboard.type("4\n");
  await see(host, "Card 1094:");
  await host.keyboard.type("9");
  await hall.expect((state) => state.host.check.serial, null);
  await host.keyboard.press("Backspace");
  await host.keyboard.press("Space");
  await see(host, "A card is being checked");
  await press(host, "Cancel");
  await host.keyboard.type("9");
  await press(host, "Call automatically");
  await see(host, /^Pause$/);
  await host.keyboard.type("4\n");
  await see(host, "Card 4:");

  await press(host, "Call automatically");
  const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
  await see(room, /^0 of/);
  await room.keyboard.type("17\n");
  await see(host, "Card 17:");
  await hall.expect(calling, false);
  await press(host, "Call automatically");
  await see(host, /^Pause$/);
  await press(host, "End this game");
  await hall.expect(calling, false);
});
