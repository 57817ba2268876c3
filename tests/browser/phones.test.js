// A phone keeps its cards and knows where it stands.

import assert from "node:assert/strict";
import test from "node:test";

import { NEEDS_PROGRAM, button, openHall, press, see, seeNo } from "./hall.js";

const daubs = (page) => page.locator('.square[aria-pressed="true"]');
const seeDaubs = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll('.square[aria-pressed="true"]').length === count, count);

test(
  "another night on the port, a second tab and a removal all leave the cards and daubs",
  NEEDS_PROGRAM,
  async (t) => {
    const hall = await openHall(t, []);
    const phone = await hall.device(hall.origin, 360, 720);
    const tab = await phone.context().newPage();
    await tab.goto(hall.origin);
    await see(tab, "Join the game");
    await phone.getByLabel("Your name").fill("Ann");
    await press(phone, "Get my cards");
    await see(tab, "Ann, card");
    await hall.api("games", {});
    await phone.locator("button.square").nth(0).click();
    await seeDaubs(tab, 1);
    await tab.locator("button.square").nth(1).click();
    await seeDaubs(phone, 2);

    const { port } = new URL(hall.origin);
    await hall.kill();
    await hall.start(["--file", "other.db", "--port", port]);
    await see(phone, "Join the game");
    await hall.kill();
    await hall.start();
    await seeDaubs(phone, 2);

    await hall.api("players/standing", { ids: [1], standing: "removed" });
    await see(phone, "has removed you");
    await hall.api("players/standing", { ids: [1], standing: "playing" });
    await seeDaubs(phone, 2);
    assert.equal((await hall.state()).host.players.length, 1);
  },
);

test("the host gives somebody their cards back on another browser", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.phone("Ann");
  const [host, other] = [await hall.host("phones"), await hall.device(hall.origin, 320, 568)];
  await other.getByLabel("Your name").fill(" ann");
  await press(other, "Get my cards");
  await see(other, "Somebody is already called Ann");
  await press(host, "Give cards back: Ann");
  await see(host, "within five minutes");
  const [code] = (await host.locator("#question-text").textContent()).match(/\d{3} \d{3}/);
  await other.getByText("I had cards before").click();
  await other.getByLabel("code").fill("12");
  await press(other, "Get them back");
  await see(other, "That code is wrong");
  await hall.inspect(other, "phone-return");
  await other.getByLabel("code").fill(code);
  await press(other, "Get them back");
  await see(other, "Ann, card 1000003");
});

test("a phone knows that it is late, was dismissed, or has won", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const ann = await hall.phone("Ann");
  await hall.api("games", { pattern: "line", prize: "A ham" });
  const [bo, host] = [await hall.phone("Bo"), await hall.host("phones")];
  await see(host, "next game");
  await see(bo, "for the next game");
  assert.equal(await bo.locator("button.square").count(), 0);
  await hall.inspect(bo, "phone-late");
  await hall.inspect(host, "host-players");

  await ann.getByText("My name and cards").click();
  await ann.getByLabel("My name").fill("Anne");
  await press(ann, "Take another card");
  await see(ann, "Anne, card 1000004, for the next game");
  for (let call = 0; call < 75; call++) await hall.api("calls", {});
  await press(ann, "BINGO!");
  await see(host, "BINGO from Anne");
  await hall.expect((state) => state.host.claims.length, 1);
  await hall.api("winners/dismiss", { serial: 1000003 });
  await see(ann, "The host didn't accept your claim");
  await hall.api("winners", { serials: [1, 1000003] });
  await hall.api("games/end", {});
  await ann.reload();
  await see(ann, "card 1000003 · A ham · shared by 2");
  await hall.inspect(ann, "phone-wins");
});

for (const [game, width, height] of [
  ["bingo75", 320, 568],
  ["bingo75", 640, 360],
  ["bingo90", 320, 568],
  ["bingo90", 640, 360],
]) {
  test(
    `${game} at ${width} by ${height} keeps its place, its stage and its prize in sight`,
    NEEDS_PROGRAM,
    async (t) => {
      const hall = await openHall(t, [game]);
      await hall.api("settings", { cards_per_player: 6 });
      const phone = await hall.phone("Ann", 6, width, height);
      await hall.api("games", { pattern: "line", prize: "A fruit hamper" });
      await phone.getByLabel("Daub for me").check();
      await phone.locator("button.square").first().click();
      await hall.inspect(phone, `phone-${game}-${width}`);
      await phone.evaluate(() => scrollTo(0, 400));
      for (let call = 0; call < 20; call++) await hall.api("calls", {});
      await see(phone, /^20 of/);
      assert.ok((await daubs(phone).count()) > 5);
      assert.equal(await phone.evaluate(() => scrollY), 400);
      for (const part of [
        phone.getByText("A fruit hamper"),
        phone.getByText("Game 1: Line"),
        button(phone, "BINGO!"),
      ]) {
        const box = await part.boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height);
      }
      await hall.inspect(phone, `phone-${game}-${width}-scrolled`);
    },
  );
}

test("a browser that can't read the scripts is told so", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const phone = await hall.device("about:blank", 320, 568);
  phone.context().removeAllListeners("weberror");
  await phone.route("**/ui/play/cards.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "a ?! b" }),
  );
  await phone.goto(hall.origin);
  await see(phone, "This browser is too old");
  await seeNo(phone, "Wi-Fi");
});
