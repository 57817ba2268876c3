// Slips can be mended.

import assert from "node:assert/strict";
import test from "node:test";

import { DECK, TOP_ROW, openHall, press, see, seeNo } from "./hall.js";

async function withCage(t) {
  const hall = await openHall(t, ["--deck", DECK]);
  await hall.api("settings", { cage: true });
  await hall.api("games", { stages: [{ pattern: "line", prize: "Ham" }, { pattern: "coverall" }] });
  return [hall, await hall.host("play")];
}

test("a winner and a prize can be corrected later, and the receipt says so", async (t) => {
  const [hall, host] = await withCage(t);
  for (const ball of TOP_ROW) await host.locator(`#spot-${ball}`).click();
  await host.keyboard.type("1\n");
  await press(host, "Accept this winner");
  await see(host, "Accepted:");
  await press(host, "Go on");
  await press(host, "Winners");
  await press(host, "Withdraw Card 1, game 1");
  await press(host, /^Withdraw$/);
  await hall.expect((state) => state.host.winners, []);
  await hall.api("games/end", {});

  await host.getByLabel("Missed winner, game 1, stage 1").fill("2");
  await host.keyboard.press("Enter");
  await see(host, "Card 2 hasn't won");
  await host.getByLabel("Missed winner, game 1, stage 1").fill("1");
  await press(host, "Add the winner, game 1, stage 1");
  await see(host, "on call 5");
  await host.getByLabel("Prize given, game 1, stage 1").fill("Jam");
  await hall.expect((state) => state.host.winners[0].prize, "Jam");
  await hall.inspect(host, "host-mended");
  const { corrections } = await hall.api("games/1/receipt");
  assert.deepEqual(
    corrections.map(({ change }) => change),
    ["withdrawn", "added", "prize"],
  );
});

test("a verdict doesn't outlast its ball or its game", async (t) => {
  const [hall, host] = await withCage(t);
  await host.keyboard.type("1\n");
  await see(host, "No bingo yet");
  await press(host, "Back to the plan");
  await press(host, "Ready to play");
  await press(host, "Start game 1");
  await see(host, /^0 of/);
  await seeNo(host, "No bingo yet");
  await host.keyboard.type("1\n");
  await see(host, "No bingo yet");
  for (const ball of TOP_ROW) await hall.api("calls", { ball });
  await see(host, /^5 of/);
  assert.equal(await host.locator(".verdict").count(), 0);
});

test("a drawing outlasts its refusal, and is there again when it is reopened", async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  await see(host, "Card 1 of deck");
  await host.locator("#pattern-0-0").click();
  await host.getByText("Draw your own").click();
  await press(host, "Row 3, column 3");
  await host.getByLabel("Its name").fill("St Mary's Noël");
  await press(host, "Use this pattern");
  await see(host, "That pattern won't do");
  await press(host, "Row 1, column 2");
  await press(host, "Use this pattern");
  await press(host, /^St Mary's Noël$/);
  assert.equal(await host.locator('#own-grid [aria-pressed="true"]').count(), 2);
  assert.equal(await host.getByLabel("Its name").inputValue(), "St Mary's Noël");
});

test("a short screen has the whole cage board and the whole claim", async (t) => {
  for (const [game, width, height, part] of [
    ["bingo90", 1024, 600, "#board"],
    ["bingo75", 1280, 720, "#lookup .card"],
  ]) {
    const hall = await openHall(t, [game]);
    await hall.api("settings", { cage: true });
    await hall.api("games", {});
    for (let ball = 1; ball <= 15; ball++) await hall.api("calls", { ball });
    const host = await hall.host("play", width, height);
    await host.keyboard.type("1\n");
    await see(host, "Card 1:");
    const box = await host.locator(part).boundingBox();
    await hall.inspect(host, `host-short-${game}`);
    assert.ok(box.y + box.height <= height, `${part} ends at ${box.y + box.height}`);
  }
});
