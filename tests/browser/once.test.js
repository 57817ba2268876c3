// Each action happens once, on the state that was seen.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DECK, NEEDS_PROGRAM, TOP_ROW, button, doubleClick, hold, openHall, press, see, seeNo } from "./hall.js";

const calls = (state) => state.calls;

test("nothing that is pressed while the program is down happens when it returns", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const host = await hall.host("play");
  await button(host, "Call the next ball").focus();
  await hold(host, "Enter");
  await hall.expect((state) => state.calls.length, 1);

  await hall.kill();
  for (let presses = 0; presses < 5; presses++) await host.keyboard.press("Space");
  await see(host, "so that may not have been done");
  await hall.start();
  await seeNo(host, "can't be reached");
  await seeNo(host, "so that may not have been done");
  await sleep(1000);
  assert.equal(calls(await hall.state()).length, 1);
});

test("a cage ball that wasn't saved stays on screen until it is", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { cage: true });
  await hall.api("games", {});
  const host = await hall.host("play");
  await hall.kill();
  await host.locator("#spot-12").click();
  await see(host, /B.12 was not saved/);
  await hall.start();
  await seeNo(host, "If its window has closed");
  await host.locator("#spot-30").click();
  await see(host, /^1 of/);
  await see(host, /B.12 was not saved/);
  await hall.inspect(host, "host-lost-ball");
  await host.locator("#spot-12").click();
  await seeNo(host, "was not saved");
});

test("a double click does one thing", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  const stages = ["line", "horizontal", "coverall"].map((pattern) => ({ pattern }));
  await hall.api("programme", { games: [{ stages, paper: [1, 9] }, {}, {}, {}] });
  await hall.api("settings", { cage: true });
  const host = await hall.host("plan");
  await doubleClick(button(host, "Remove, game 2"));
  await hall.expect((state) => state.host.programme.length, 3);
  await press(host, "Undo");
  await hall.expect((state) => state.host.programme.length, 4);

  await host.locator("#tab-play").click();
  await doubleClick(button(host, "Start game 1"));
  await hall.expect((state) => [state.current.number, state.calls], [1, []]);
  for (const ball of [...TOP_ROW, 1, 2]) await hall.api("calls", { ball });
  await see(host, /^7 of/);
  await doubleClick(button(host, "Undo the last ball"));
  await hall.expect(calls, [...TOP_ROW, 1]);
  await hall.api("winners", { serials: [1] });
  await see(host, "Accepted:");
  await doubleClick(button(host, "Go on"));
  await hall.expect((state) => state.current.stage, 2);
  assert.equal(await host.locator("dialog[open]").count(), 0);
});

test("a double click approves one player", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { approval: true });
  for (const name of ["Ann", "Bo"]) await hall.api("players", { name });
  const host = await hall.host("phones");
  await doubleClick(button(host, "Approve: Ann"));
  await hall.expect((state) => state.host.players.map((player) => player.standing), ["playing", "waiting"]);
});

test("a BINGO shows that it is being sent, and then arrives or says to shout", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const phone = await hall.phone("Ann");
  await hall.api("games", {});
  for (let call = 0; call < 75; call++) await hall.api("calls", {});
  await phone.context().setOffline(true);
  await press(phone, "BINGO!");
  await see(phone, "Sending");
  await see(phone, "Shout BINGO now");
  await hall.inspect(phone, "phone-shout");
  await press(phone, "BINGO!");
  await see(phone, "Sending");
  await phone.context().setOffline(false);
  await hall.expect((state) => state.host.claims.length, 1);
  await see(phone, "The host is checking your card");
});

test("ten tabs leave the host's page working", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  const [host, tabs] = [await hall.host("play"), []];
  for (const url of [hall.hostUrl, hall.roomUrl].flatMap((url) => Array(5).fill(url))) {
    tabs.push(await host.context().newPage());
    await tabs.at(-1).goto(url);
    await see(tabs.at(-1), /^0 of/);
  }
  await tabs.splice(4, 1)[0].close();
  await tabs.at(-1).keyboard.press("Space");
  for (const page of [host, ...tabs]) await see(page, /^1 of/);
  await press(host, "Call the next ball");
  for (const page of [host, ...tabs]) await see(page, /^2 of/);
  assert.equal(calls(await hall.state()).length, 2);
});
