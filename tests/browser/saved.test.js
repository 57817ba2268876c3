// What is shown is what is saved.

import assert from "node:assert/strict";
import test from "node:test";

import { DECK, NEEDS_PROGRAM, openHall, press, see, seeNo, unfold } from "./hall.js";

test("boxes save as they are typed in, and every tab shows it", async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  const other = await host.context().newPage();
  await other.goto(hall.hostUrl);
  await other.getByLabel("Prize, game 1, stage 1").focus();

  await unfold(host);
  await host.getByLabel("First paper card, game 2").click({ clickCount: 3 });
  await host.keyboard.type("151");
  await host.keyboard.press("Tab");
  await host.keyboard.type("240");
  await host.keyboard.press("Tab");
  await hall.expect((state) => state.host.programme[1].paper, [151, 240]);
  assert.deepEqual([await host.inputValue("#serial-1-0"), await host.inputValue("#serial-1-1")], ["151", "240"]);

  await host.getByLabel("Prize, game 1, stage 1").click();
  await host.keyboard.type("A ", { delay: 500 });
  await host.keyboard.type("ham");
  await host.reload();
  for (const page of [host, other])
    await page.waitForFunction(() => document.querySelector("#prize-0-0")?.value === "A ham");
});

test("a refusal stays beside its box, in plain words, until the box changes", async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  await host.getByLabel("Cards for each game").fill("-5");
  await see(host, "The number of cards must be a whole number");
  await unfold(host);
  await host.getByLabel("printed deck").fill("F7QM-3XWG");
  await press(host, "Use it");
  await see(host, "That code won't do");
  await press(host, "Add a game");
  await hall.expect((state) => state.host.programme.at(-1).paper, [361, 480]);
  await see(host, "That code won't do");
  await see(host, "The number of cards must be a whole number");
  await hall.inspect(host, "host-refusals");
  // The same code is tried again when the button is pressed again.
  await host.evaluate(() => (document.querySelector("#deck-form .refusal").textContent = ""));
  await press(host, "Use it");
  await see(host, "That code won't do");
  await host.getByLabel("printed deck").fill(DECK);
  await seeNo(host, "That code won't do");

  await host.getByLabel("Cards for each game").fill("5");
  await host.getByLabel("Title of the night").fill("Fair \u{10fffd}");
  await press(host, "Download the cards");
  await see(host, "Take out its emoji");
});

test("what is typed while the program is down is saved when it returns", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  await see(host, "Card 1 of deck");
  await hall.kill();
  await host.getByLabel("Title of the night").fill("Spring Fair");
  await see(host, "so that may not have been done");
  await hall.start();
  await hall.expect((state) => state.title, "Spring Fair");
  await seeNo(host, "so that may not have been done");
});

test("another kind of bingo is asked about, and speaks its own words", async (t) => {
  const hall = await openHall(t, ["bingo"]);
  const host = await hall.host("plan");
  await see(host, "Card 1 of deck");
  const kind = host.getByRole("combobox", { name: "Kind of bingo" });
  const labels = ["75 balls, free centre", "90 balls", "75 balls, no free space", "30 balls", "80 balls"];
  assert.deepEqual(await kind.locator("option").allTextContents(), labels);
  await kind.selectOption("bingo90");
  await see(host, "another kind of bingo");
  await press(host, "Cancel");
  await host.waitForFunction(() => document.querySelector("#variant").value === "bingo");
  await unfold(host);
  await host.getByLabel("printed deck").fill("t7qm3xw6");
  await host.keyboard.press("Enter");
  await press(host, "Change it anyway");
  await see(host, "Card 1 of deck T7QM-3XW6");
  await see(host, "Full house");
  assert.equal(await kind.inputValue(), "bingo90");
});

for (const game of ["bingo75", "bingo90"]) {
  test(`the wall shows every winner of ${game}, until the next ball`, async (t) => {
    const hall = await openHall(t, [game]);
    await hall.api("games", { pattern: "line", prize: "A ham" });
    for (let call = 0; call < (game === "bingo75" ? 74 : 89); call++) await hall.api("calls", {});
    const room = await hall.device(hall.roomUrl, 1024, 768);
    for (const count of [1, 2, 4, 5, 9, 40, 120]) {
      const serials = Array.from({ length: count }, (_, index) => index + 1);
      await hall.api("winners", { serials: serials.slice((await hall.state()).current.winner_count) });
      await see(room, new RegExp(`^Card ${count}$`));
      for (const size of [
        [1280, 720],
        [1024, 768],
      ]) {
        await room.setViewportSize({ width: size[0], height: size[1] });
        assert.ok(
          await room.evaluate(
            () => document.querySelector("#winners").scrollHeight <= document.querySelector("main").clientHeight + 1,
          ),
          `${count} at ${size}`,
        );
      }
      const sizes = await room
        .locator("#winners .square:not(.free)")
        .evaluateAll((squares) => squares.map((square) => parseFloat(getComputedStyle(square).fontSize)));
      assert.ok(sizes.every((size) => size >= (game === "bingo90" ? 24 : 18)));
      await hall.inspect(room, `room-${game}-${count}-winners`);
    }
    await see(room, "Shared: A ham");
    await hall.api("calls", {});
    await room.reload();
    await see(room, /of \d\d called/);
    await seeNo(room, "BINGO!");
  });
}

test("a tap that never leaves a box overtakes neither its edit nor its refusal", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("raffles", { tickets: "1-100", prizes: "1" });
  const host = await hall.host("raffle");
  const tap = (name) => host.getByRole("button", { name, includeHidden: true }).dispatchEvent("click");
  await host.getByLabel(/unsold/i).fill("51-1OO");
  await tap("Start this raffle");
  await see(host, "Nothing was done");
  assert.equal((await hall.state()).raffle, null);
  await host.getByLabel(/unsold/i).fill("51-100");
  await tap("Start this raffle");
  await hall.expect((state) => state.raffle?.tickets, 50);
  await hall.api("raffles/end", {});

  await host.locator("#tab-plan").click();
  await host.getByLabel("Cards for each game").fill("3o");
  await press(host, "Ready to play");
  await press(host, "Start game 1");
  await see(host, "whole number");
  await host.getByLabel("Cards for each game").fill("30");
  await tap("Start game 1");
  await hall.expect((state) => state.host.games[0]?.paper, [1, 30]);
});
