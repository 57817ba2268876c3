// A night with no plan, on tickets from a shop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { DECK, TOP_ROW, button, download, openHall, openHome, press, see, seeNo } from "./hall.js";
import { job } from "./home.js";

/** Calls so many balls, and gives all that are out. */
async function call(page, count) {
  const before = await page.locator("#board .called").count();
  for (let called = before + 1; called <= before + count; called++) {
    await page.keyboard.press("Space");
    await see(page, new RegExp(`^${called} of`));
  }
  return (await page.locator("#history li").allTextContents()).map((name) => Number(name.replace(/\D/g, "")));
}

test("one press opens a game, whose winner reads their numbers out and goes by name", async (t) => {
  const home = await openHome(t);
  const host = await job(home, "/", { width: 1280, height: 760 });
  await home.inspect(host, "home-just-call");
  await press(host, "90 balls");
  await see(host, "0 of 90 called");
  await home.inspect(host, "just-call");
  const balls = await call(host, 6);
  const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
  await see(room, /^6 of/);
  const uncalled = [1, 2, 3, 4, 5, 6, 7].find((ball) => !balls.includes(ball));

  await host.keyboard.type(`${balls[1]} ${balls[2]}  ${uncalled}\n91 `);
  await room.getByRole("img", { name: `${uncalled}: not called` }).waitFor();
  await see(host, 'no ball "91"');
  await room.keyboard.type(`${balls[3]} `);
  await room.getByRole("img", { name: `${balls[3]}: called` }).waitFor();
  await home.inspect(room, "room-read-out");
  await host.reload();
  await see(host, `Not called: ${uncalled}.`);
  await home.inspect(host, "host-read-out");
  for (const ball of [uncalled, balls[4], balls[0]])
    await host.locator("#pad").getByText(String(ball), { exact: true }).click();
  await see(host, "may be late");
  await host.keyboard.type(`${balls[5]}\n\n`);
  await see(host, "All 6 have been called");
  await press(host, "Go on to Two lines");
  await see(host, "A claim is still waiting");
  await press(host, "Cancel");
  await host.locator("#serial").focus();
  await host.keyboard.type("\n");
  await host.keyboard.type("Table 4\n");
  await see(room, "Table 4");
  await see(host, /^6 of/);
  await home.inspect(room, "room-named-winner");

  await press(host, "End this game");
  await press(host, "End the game");
  await see(room, "Next: game 2");
  await press(host, /^Winners/);
  await see(host, /^Table 4$/);
  const receipt = JSON.parse(readFileSync(await download(host, () => press(host, "Game 1's receipt"))));
  assert.deepEqual([receipt.serials, receipt.stages[0].named_winners], [[], [{ name: "Table 4", call: 6 }]]);
  await press(host, /^Play/);
  await press(host, "Start game 2");
  await see(host, "Game 2, stage 1 of 3");
});

test("a phone alone is enough: another pattern, a big number, and a ticket that is tapped in", async (t) => {
  const home = await openHome(t);
  const host = await job(home, "/", { width: 360, height: 740 });
  await press(host, "75 balls");
  await press(host, "Change the pattern");
  await host
    .getByRole("dialog")
    .getByRole("button", { name: /^(Four )?corners/i })
    .click();
  await host
    .locator("#goal")
    .getByText(/corners/i)
    .waitFor();
  const balls = await call(host, 4);
  await home.inspect(host, "just-call-phone");
  await press(host, "Big number");
  await host.evaluate(() => scrollTo(0, 0));
  await home.inspect(host, "just-call-big");
  await press(host, "Check a claim");
  for (const ball of balls.slice(1)) await host.locator("#pad").getByText(String(ball), { exact: true }).click();
  await see(host, "3 read out");
  await home.inspect(host, "just-call-pad");
  await press(host, "Accept this ticket");
  await see(host, "Too few numbers");
  await press(host, "Accept anyway");
  await see(host, /Accepted: Winner 1/);
});

test("a last number counts without a space, and nothing is left over for the next ticket", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { cage: true });
  await hall.api("programme", { games: [{}, { paper: [1, 9] }] });
  await hall.api("games", {});
  for (const ball of [1, 2, 3, 4, 5]) await hall.api("calls", { ball });
  const host = await hall.host("play");
  await host.keyboard.type("2 3 4 5 7");
  await host.getByLabel("name or table").fill("Ivy");
  await host.keyboard.press("Enter");
  await see(host, "Not all of those numbers");
  await host.keyboard.type("99 4");
  await see(host, "“99” was left out");
  await press(host, "No bingo");
  await seeNo(host, "was left out");
  await host.keyboard.type("5 1 2 3 ");
  await see(host, "All 4 have been called");
  await host.keyboard.type("Bert");
  await host.reload();
  await press(host, "Accept this ticket");
  await see(host, "Accepted: Bert");

  await hall.api("games", {});
  await see(host, "Paper cards 1 to 9");
  await host.keyboard.type("3 30 ");
  await see(host, "Not called: 3, 30.");
  await press(host, "No bingo");
  await host.getByLabel("Card number").waitFor();
  await host.keyboard.type("3\n");
  await see(host, "Card 3:");
});

test("shop tickets and our own cards share a prize", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  await hall.api("settings", { cage: true });
  await hall.api("games", {});
  for (const ball of TOP_ROW) await hall.api("calls", { ball });
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  await host.keyboard.type("1\n");
  await press(host, "Accept this winner");
  await see(room, "Card 1");
  await host.keyboard.type(`${TOP_ROW.join(" ")} 44 `);
  await see(host, "Not called: 44");
  await host.keyboard.press("Backspace");
  await see(host, "All 5 have been called");
  await host.keyboard.type("\nMo\n");
  await see(room, "BINGO! 2 winners");
  await press(host, "Check a shop ticket");
  await host.getByLabel("name or table").fill("Mo");
  await press(host, "Accept this ticket");
  await see(host, "Mo has won this stage already");
  await press(host, "No bingo");
  await seeNo(room, "Checking a claim");
  await hall.expect((state) => state.current.all_winners.map(({ serial, name }) => serial ?? name), [1, "Mo"]);
});

test("the wall counts down through a reload, chimes, and remembers its look", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { pace: 60 });
  await hall.api("games", {});
  await hall.api("calls", {});
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  await press(host, "Call automatically");
  await see(room, /Next in 5[0-7] s/);
  await hall.inspect(room, "room-countdown");
  for (const name of ["Big number", "Light"]) await press(room, name);
  await room.reload();
  await room.getByText(/Next in/).waitFor();
  assert.ok(parseInt((await room.getByRole("timer").textContent()).replace(/\D/g, "")) <= 57);
  assert.ok((await room.locator("#ball b").boundingBox()).height > 300);
  await hall.inspect(room, "room-giant-light");
  await press(room, "Big number");
  await hall.inspect(room, "room-light");

  await room.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      return start.apply(this, when);
    };
  });
  await press(room, "Chime");
  await room.waitForFunction(() => window.notes === 2);
  await press(host, "Pause");
  await seeNo(room, /Next in/);
  await press(host, "Call the next ball");
  await room.waitForFunction(() => window.notes === 4);
});

test("a raffle alone has no bingo tabs, until games are added", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  const host = await hall.host("raffle");
  assert.deepEqual(await Promise.all([/^Plan$/, /^Play$/].map((name) => button(host, name).count())), [0, 0]);
  await press(host, "Add bingo games");
  await see(host, "Game 1");
  await button(host, /^Play$/).waitFor();
});
