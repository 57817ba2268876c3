// A fundraiser's evening: books, sales, a claim by book, the raffle and the closing sheet.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { englishIn } from "./chinese.js";
import { NEEDS_PROGRAM, PROGRAM, button, doubleClick, download, openHall, press, see, seeNo, unfold } from "./hall.js";

import { drawn, rechecked } from "./raffle.js";

test("books are sold, a book wins, a raffle is drawn through a kill, and the sheet adds up", async (t) => {
  const hall = await openHall(t, ["bingo90"]);
  const [host, wall] = [await hall.host("plan"), await hall.device(hall.roomUrl, 1280, 720)];
  await unfold(host);
  await host.getByLabel("Make them up in books").check();
  await host.getByRole("textbox", { name: "Books" }).fill("50");
  await hall.expect((state) => state.host.paper.book_count, 50);
  await host.getByLabel("Prize, game 1, stage 1").fill("£20");
  await press(host, "Add a raffle");
  await host.getByLabel("When").selectOption("1");
  await host.getByLabel("The tickets").fill("blue 1-250, blue 200-300");
  await see(host, "overlap");
  await host.getByLabel("The tickets").fill("blue 1-250, pink 101-220");
  await host.getByLabel("Unsold ones").fill("pink 201-220");
  await host.getByLabel("The prizes").fill("Hamper <b>\nWine");
  await host.getByLabel("Ticket price").fill("£1");
  await host.getByLabel("50-50").check();
  await see(host, /350 .* 3 prizes · Half the pot: £175.00/);
  await hall.inspect(host, "raffle-plan");

  await host.locator("#tab-sales").click();
  await host.getByLabel("Their numbers").fill("1-40");
  await host.getByLabel("Price of each", { exact: true }).fill("5");
  await doubleClick(button(host, "Record the sale"));
  await see(host, "40 of 50 books are sold");
  await host.locator("#tab-plan").click();
  await hall.inspect(host, "books-plan");
  await host.getByRole("textbox", { name: "Books" }).fill("30");
  await see(host, "Book 40 is on record as sold, and would have no page in game 1");
  await host.getByRole("textbox", { name: "Books" }).fill("50");
  await seeNo(host, "Book 40 is on record");

  await hall.api("games", {});
  await see(wall, "Game 1, the red page");
  for (let call = 0; call < 90; call++) await hall.api("calls", {});
  await hall.inspect(wall, "books-wall");
  await host.locator("#tab-play").click();
  await host.keyboard.type("41\n", { delay: 50 });
  await see(host, "Book 41 wasn't on record as sold");
  await host.keyboard.type("17\n", { delay: 50 });
  await see(host, /Book 17 \(card \d+\)/);
  await hall.inspect(host, "books-claim");
  await press(host, /^Accept/);
  await see(wall, "Book 17");
  await hall.api("games/end", {});
  await see(wall, "Next: 50-50 draw");

  await press(host, "Go to: 50-50 draw");
  await press(host, "Start this raffle");
  await see(wall, "350 tickets are in the drum");
  await host.locator("#mix summary").click();
  await host.locator("#mix-number").fill("55");
  await doubleClick(button(host, "Draw for: Half the pot"));
  await see(wall, "Who will it be?");
  await press(host, "Stop!");
  await see(wall, "And the winner is");
  await seeNo(wall, "And the winner is");
  assert.equal((await hall.state()).raffle.room_number, "55");
  const [first, ...others] = (await hall.state()).raffle.draws;
  assert.deepEqual([await wall.locator(".winner").innerText(), others], [first.ticket, []]);
  await press(host, "Not here?");
  await drawn(host, "Draw again");
  await see(wall, "(not here)");
  await hall.kill();
  await hall.start(["--port", new URL(hall.origin).port]);
  await Promise.all([host.reload(), wall.reload()]);
  for (const prize of ["Hamper <b>", "Wine"]) {
    await drawn(host, `Draw for: ${prize}`);
    await see(host, `${prize} goes to`);
  }
  await wall.locator(".earlier strong").nth(1).waitFor();
  await hall.inspect(wall, "raffle-wall");
  await hall.inspect(host, "raffle-host");
  await press(host, "Finish the raffle");
  await press(host, "Finish it");
  const receipt = await download(host, () => press(host, "receipt"));
  assert.ok(rechecked(receipt).includes((await hall.state()).raffle.fingerprint));
  await hall.inspect(wall, "raffle-over");

  await host.locator("#tab-winners").click();
  await see(host, "50-50 draw: its receipt");
  await hall.inspect(host, "winners-with-raffle");
  await host.locator("#tab-sales").click();
  await host.getByLabel(/prize 3: Wine/).fill("7.50");
  await host.getByLabel("The hall, paper").fill("40");
  await see(host, "£307.50");
  await hall.inspect(host, "closing");
  await host.emulateMedia({ media: "print" });
  await seeNo(host, "Record the sale");
  await hall.inspect(host, "closing-printed");
});

test("a raffle of names is the whole event, in Chinese at a phone's width", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  const host = await hall.device(hall.hostUrl, 360, 760, "zh-CN");
  const wall = await hall.device(hall.roomUrl, 1280, 720, "zh-CN");
  await host.getByLabel("抽奖范围").selectOption("names");
  await host.getByLabel("每行一个名字").fill("一号桌，30\n二号桌\n三号桌 2张");
  await host.getByLabel("每人最多中一次").check();
  await host.getByLabel("奖品：").fill("3");
  await hall.inspect(host, "raffle-plan-zh");
  await press(host, "开始这次抽奖");
  await see(wall, "3 人参加抽奖");
  // A press counts for nothing until the one before it is answered, which may be after its result shows.
  const pressSpace = () =>
    host
      .locator("#draw:not([aria-busy])")
      .waitFor()
      .then(() => host.keyboard.press("Space"));
  for (const prize of [1, 2, 3]) {
    await pressSpace();
    await see(host, "停！");
    await pressSpace();
    await see(host, `第 ${prize} 个奖：`);
  }
  await hall.inspect(wall, "raffle-wall-zh");
  await hall.api("raffles/end", {});
  const receipt = await download(host, () => press(host, "凭证"));
  assert.match(rechecked(receipt), /follow from fingerprint/);
  await host.locator("#tab-sales").click();
  await see(host, "筹得");
  await hall.inspect(host, "closing-zh");
  assert.deepEqual(await englishIn(host), []);
});

test("a phone is told that it has won the door prize", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const phone = await hall.phone("Ann");
  await hall.api("raffles", { among: "phones", prizes: "Chocolates" });
  await hall.api("raffles/start", {});
  await see(phone, "Door prize");
  await hall.api("raffles/draw", {});
  await see(phone, "That's you!");
  await hall.inspect(phone, "raffle-phone");
});

test("a phone's receipt names the winner alone, and proves that its own player was in", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const phones = { Ann: await hall.phone("Ann"), Cyril: await hall.phone("Cyril") };
  await hall.api("raffles", { among: "phones", prizes: "Chocolates" });
  for (const step of ["start", "draw", "end"]) await hall.api(`raffles/${step}`, {});
  const [{ name: winner }] = (await hall.state()).raffle.draws;
  const loser = winner === "Ann" ? "Cyril" : "Ann";
  const receiptOf = (name) => download(phones[name], () => phones[name].getByRole("link", { name: "receipt" }).click());
  assert.ok(!readFileSync(await receiptOf(winner), "utf8").includes(loser));
  assert.ok(execFileSync(PROGRAM, ["verify", await receiptOf(loser)], { encoding: "utf8" }).includes(loser));

  const host = await hall.host("winners");
  const codes = readFileSync(await download(host, () => press(host, "Entrants' codes")), "utf8");
  assert.ok(codes.includes("Ann") && codes.includes("Cyril"));
  await hall.inspect(host, "raffle-codes");
});

for (const hasLocalVoice of [true, false]) {
  test(`a winner's name is ${hasLocalVoice ? "spoken by a voice on the computer" : "kept from an online voice"}`, async (t) => {
    const hall = await openHall(t, []);
    await hall.api("raffles", { among: "names", names: "Ann", prizes: "Chocolates" });
    await hall.api("raffles/start", {});
    const room = await hall.device(hall.roomUrl, 1280, 720);
    await room.addInitScript((hasLocalVoice) => {
      const online = { name: "Online", lang: "en-US", default: true, localService: false };
      const voices = [online, { name: "Own", lang: "en-GB", localService: true }].slice(0, hasLocalVoice ? 2 : 1);
      window.said = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      const speak = ({ text, voice }) => window.said.push([voice?.name, text]);
      Object.assign(speechSynthesis, { speak, getVoices: () => voices });
    }, hasLocalVoice);
    await room.reload();
    await press(room, "Voice off");
    await hall.api("raffles/draw", {});
    await room.locator("#spoken", { hasText: "Ann" }).waitFor({ state: "attached" });
    const named = (await room.evaluate(() => window.said)).filter(([, text]) => text.includes("Ann"));
    assert.deepEqual(
      named.map(([voice]) => voice),
      hasLocalVoice ? ["Own"] : [],
    );
    if (!hasLocalVoice) await see(room, "Names aren't spoken");
  });
}
