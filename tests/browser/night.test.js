// Whole games in a real browser, with the host, the room and two phones.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

import { NEEDS_PROGRAM, PROGRAM, download, judged, openHall, press, see, unfold } from "./hall.js";

const callsOf = async (hall) => (await hall.state()).calls;

async function callUntilWon(hall, host, deck, cards) {
  for (;;) {
    const calls = await callsOf(hall);
    const winner = judged(deck, cards, calls).find((card) => card.win);
    if (winner) return winner;
    await host.keyboard.press("Space");
    await see(host, new RegExp(`^${calls.length + 1} of`));
  }
}

async function joinAs(hall, name, cards) {
  const phone = await hall.device(hall.origin, 360, 720);
  await phone.getByLabel("Your name").fill(name);
  await phone.locator("#card-count").selectOption(String(cards));
  await hall.inspect(phone, "phone-join");
  await press(phone, "Get my cards");
  await see(phone, `${name}, card`);
  return phone;
}

for (const [game, deck] of [
  ["bingo75", "F7QM-3XWF"],
  ["bingo90", "T7QM-3XW6"],
]) {
  test(`a whole game of ${game}`, NEEDS_PROGRAM, async (t) => {
    const hall = await openHall(t, [game]);
    const inspect = (page, name) => hall.inspect(page, `${game}-${name}`);
    const host = await hall.device(hall.hostUrl, 1280, 760);

    await host.getByLabel("Title of the night").fill("Spring Fair Bingo");
    await host.getByLabel("Prize, game 1, stage 1").fill("A fruit hamper");
    await unfold(host);
    await host.getByLabel("printed deck").fill(deck.toLowerCase());
    await press(host, "Use it");
    await see(host, `Card 1 of deck ${deck}`);
    await see(host, /Won after \d+–\d+ calls/);
    assert.ok(!host.url().includes("token"));
    const pdf = await download(host, () => press(host, "Download the cards"));
    assert.equal(readFileSync(pdf, "latin1").slice(0, 4), "%PDF");
    await inspect(host, "host-plan");

    const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
    await see(room, "A fruit hamper");
    assert.equal(await room.getByAltText("QR code").count(), 0);
    await press(host, "Phones");
    await host.getByLabel("Let phones on this Wi-Fi play").check();
    await see(host, /Players scan this|isn't on a network/);
    const [ann, bo] = [await joinAs(hall, "Ann <i>&", 1), await joinAs(hall, "Bo", 2)];
    await see(host, "Ann <i>&");
    await inspect(host, "host-phones");
    await inspect(room, "room-between");

    await host.getByRole("button", { name: "Play", exact: true }).click();
    await press(host, "Start game 1");
    await see(room, "fingerprint");
    const fingerprint = (await room.locator("#fingerprint").textContent()).split("fingerprint ")[1];
    await host.locator("#room-details").getByText("Mix in a number").click();
    await host.locator("#room-form").getByLabel("roll dice").fill("352");
    await press(host, "Mix it in");
    await see(room, "number 352");
    await host.getByRole("button", { name: "Call the next ball" }).dblclick();
    await see(ann, /^1 of/);

    await press(bo, "BINGO!");
    await see(bo, "Not yet");
    await ann.getByLabel("Daub for me").check();
    const square = bo.locator("button.square").first();
    await square.click();
    await bo.reload();
    assert.equal(await square.getAttribute("aria-pressed"), "true");

    const paper = await callUntilWon(hall, host, deck, "1..120");
    await inspect(room, "room-playing");
    await host.keyboard.type("121");
    await host.keyboard.press("Enter");
    await see(host, "Not in this game");
    await host.getByLabel("Card number").fill(String(paper.serial));
    await host.keyboard.press("Enter");
    await see(host, `Card ${paper.serial}: ${paper.shape}, on call ${paper.call}`);
    await inspect(host, "host-claim");

    const before = await callsOf(hall);
    await hall.kill();
    await see(ann, "Reconnecting");
    await hall.start();
    for (const page of [host, room, ann, bo]) await page.locator(".connection").waitFor({ state: "hidden" });
    assert.deepEqual(await callsOf(hall), before);
    assert.equal(await square.getAttribute("aria-pressed"), "true");
    await see(room, "Checking a claim");
    await press(host, "Accept this winner");
    await see(room, `Card ${paper.serial}`);
    await inspect(room, "room-winner");

    await host.keyboard.press("Space");
    await press(host, "Call anyway");
    await see(host, new RegExp(`^${before.length + 1} of`));
    const own = await callUntilWon(hall, host, deck, "1000003");
    const daubed = await ann.locator('button.square[aria-pressed="true"]').allTextContents();
    assert.ok(daubed.length >= 4 && daubed.every((number) => own.rows.flat().includes(Number(number))));
    await inspect(ann, "phone-playing");
    await hall.api("settings", { pace: 120 });
    await press(host, "Call automatically");
    await see(host, /^Pause$/);
    await press(ann, "BINGO!");
    await see(host, "BINGO from Ann <i>&");
    await see(host, "Call automatically");
    await see(room, "Checking");
    await see(host, "Ann <i>& (card 1000003): ");
    await press(host, "Accept this winner");
    await see(ann, "You've won");
    await see(room, "2 winners");
    await inspect(room, "room-winners");

    await press(host, "End this game");
    await press(host, "Cancel");
    await press(host, "End this game");
    await press(host, "End the game");
    await see(room, "Next: game 2");
    await press(host, "Winners");
    await inspect(host, "host-winners");
    assert.match(
      readFileSync(await download(host, () => press(host, "Export as CSV")), "utf8"),
      /A fruit hamper.*1000003,Ann <i>&/,
    );

    const receipt = await download(bo, () => bo.getByText("Game 1's receipt").click());
    assert.match(
      execFileSync(PROGRAM, ["verify", receipt, "--fingerprint", fingerprint], { encoding: "utf8" }),
      /The receipt holds/,
    );
    const python = readFileSync("docs/fairness.md", "utf8").split("```python\n")[1].split("```")[0];
    assert.ok(
      execFileSync("python3", ["-c", python, receipt], { encoding: "utf8" }).includes(fingerprint.replaceAll(" ", "")),
    );
  });
}

test("a pattern of one's own, a second stage and a real cage, on a narrow screen", async (t) => {
  const hall = await openHall(t, ["--deck", "F7QM-3XWF"]);
  const host = await hall.device(hall.hostUrl, 360, 720);
  await see(host, "Card 1 of deck");
  await host.getByLabel("Cards for each game").fill("200");
  await host.keyboard.press("Tab");
  await host.waitForFunction(() => document.querySelector("#serial-2-1").value === "600");
  await unfold(host);
  await host.locator("#serial-2-0").fill("1,001");
  await host.keyboard.press("Tab");
  await host.keyboard.type("1100", { delay: 100 });
  await host.keyboard.press("Tab");
  await see(host, "cards 401 to 600 for game 3.");
  await press(host, "Change it anyway");
  await host.waitForFunction(() => document.querySelector("#serial-2-0").value === "1001");
  assert.deepEqual([await host.inputValue("#serial-2-0"), await host.inputValue("#serial-2-1")], ["1001", "1100"]);
  await press(host, "Add a stage, game 1");
  await host.locator("#pattern-0-1").waitFor();
  await host.locator("#pattern-0-0").click();
  await host.getByText("Draw your own").click();
  await press(host, "Row 1, column 1");
  await hall.inspect(host, "narrow-picker");
  await press(host, "Use this pattern");
  await see(host, "Own pattern");
  await hall.inspect(host, "narrow-plan");

  await press(host, "Ready to play");
  await host.getByLabel("real cage").check();
  await press(host, "Start game 1");
  await press(host, "Back to the plan");
  // It scrolls to where the pointer is, and a click there so soon would be taken for a double one.
  await host.getByRole("button", { name: "Ready to play" }).press("Enter");
  await press(host, "Start game 1");
  await host.locator("#spot-10").click();
  await see(host, /^1 of/);
  await press(host, "Undo");
  await see(host, /^0 of/);
  await host.locator("#spot-9").click();
  await hall.inspect(host, "narrow-calling");
  await press(host, "Check a claim");
  await host.keyboard.type("1\n");
  await press(host, "Accept this winner");
  await see(host, "Accepted:");
  await hall.inspect(host, "narrow-cage");
  await press(host, "Go on to Coverall");
  await see(host, "stage 2 of 2");
  assert.deepEqual(await callsOf(hall), [9]);
});
