// An office party's raffle: its list, its tiers, its show, and what is changed on the way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { inspectChinese } from "./chinese.js";
import { button, download, openHall, openHome, press, see, seeNo, unfold } from "./hall.js";
import { pictureOf } from "./home.js";
import { drawn, rechecked } from "./raffle.js";

const TEAMS = ["Sales", "Finance", "Support"];
const nameOf = (at) =>
  `${["Ann", "Bo", "Cy", "Di", "Ed"][at % 5]} ${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}son`;
const staff = (count) =>
  [
    "Staff no,Name,Department,Mobile",
    ...Array.from({ length: count }, (_, at) => `E${1000 + at},${nameOf(at)},${TEAMS[at % 3]},07700 9${10000 + at}`),
  ].join("\n");

async function choose(page, name, file, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({ name: file, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}

/** A second of a tone, as a WAV file. */
function tune() {
  const head = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0",
    "latin1",
  );
  head.writeUInt32LE(8036, 4);
  return Buffer.concat([head, Buffer.from(Array.from({ length: 8000 }, (_, at) => 128 + 60 * Math.sin(at / 3)))]);
}

const canvasOf = (page) => page.locator("#stage canvas").evaluate((canvas) => canvas.toDataURL());
const winners = (page) => page.locator(".winner .name").allInnerTexts();

test("the first winner is four actions from the home page, on one screen", async (t) => {
  const home = await openHome(t);
  const host = await home.device(home.hostUrl, 1280, 760);
  await press(host, "Among names");
  await host.getByLabel("One name on each line").fill("Ann\nBob\nCy");
  await press(host, "Start and draw");
  await press(host, "Stop!");
  await see(host, "Congratulations!");
  assert.match(String(await winners(host)), /^(Ann|Bob|Cy)$/);
  await home.inspect(host, "show-first-winner");

  const [absent] = await winners(host);
  await press(host, "Full screen");
  await host.locator("#absentees summary").click();
  await home.inspect(host, "show-full-screen");
  await host.locator("#absentee-list button").click();
  await host.locator("#question-yes").click();
  await press(host, "Stop!");
  await host.locator("#stage").getByText(`${absent} (not here)`).waitFor();
  assert.ok(await host.evaluate(() => document.fullscreenElement.id === "live"));
});

test("a staff list, three tiers, a latecomer and an extra prize end in a receipt that holds", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  const [host, wall] = [await hall.host("raffle"), await hall.device(hall.roomUrl, 1280, 720)];
  await host.getByLabel("Draw among").selectOption("names");
  await choose(host, "Choose a file", "staff.csv", staff(300));
  await press(host, "Use these");
  await host.getByLabel("Nobody wins twice").check();
  await host.getByLabel("The prizes").fill("A day off\nHeadphones x5\nMug (63)");
  await press(host, "Make it 63 of “Mug”");
  await seeNo(host, "Make it");
  await see(host, "63 of “Mug”");
  await choose(host, "Picture… Mug", "mug.png", await pictureOf(host, 200));
  await button(host, "Remove Mug").waitFor();
  await press(host, "Reverse the order");
  await hall.expect(({ host }) => host.raffles[0].prize_lines[0].name, "Mug");
  await button(host, "For everybody").nth(1).click();
  await host.getByRole("dialog").getByLabel("Finance").check();
  await hall.inspect(host, "show-part");
  await press(host, "Done");
  await see(host, "Only for Finance (100)");
  await hall.inspect(host, "show-plan");

  await press(host, "Start this raffle");
  await see(wall, "300 people are in the draw");
  await wall.waitForFunction(() => document.querySelector(".hero .picture").naturalWidth === 300);
  await hall.inspect(wall, "show-prize");
  await button(host, "More at a time").click({ clickCount: 2 });
  await press(host, "Draw 3 for: Mug");
  await see(wall, "Drawing 3 winners");
  await hall.inspect(wall, "show-calm-tumble");
  assert.deepEqual((await hall.state()).raffle.draws, []);
  await host.reload();
  await press(host, "Stop!");
  await see(wall, /^E1\d+ · (Sales|Finance|Support)$/);
  await drawn(host, "Draw all 60");
  await see(wall, /Page 1 of/);
  await hall.inspect(wall, "show-sixty");
  await hall.inspect(host, "show-host");
  await see(wall, /Page 2 of/);
  await button(host, "Not here?").nth(1).click();
  await drawn(host, "Draw again");
  await hall.expect(
    ({ raffle }) => raffle.draws.filter((draw) => draw.prize === 5).map((draw) => draw.absent),
    [true, false],
  );

  await unfold(host);
  await host.getByLabel("Name", { exact: true }).fill(nameOf(7));
  await host.keyboard.press("Enter");
  await see(host, "is in this raffle already");
  await host.getByLabel("Name", { exact: true }).fill("Flo Late");
  await host.locator("#late-form").getByLabel("Department").selectOption("Finance");
  await host.locator("#late-add").click();
  await see(host, "a latecomer joined");
  await host.getByLabel("The prize, with any count").fill("Bonus x2");
  await host.keyboard.press("Enter");
  await see(wall, "after 2 changes");
  await hall.inspect(host, "show-host-changes");
  for (const label of ["Draw all 2", "Draw all 5", "Draw for: A day off"]) await drawn(host, label);
  const { draws } = (await hall.state()).raffle;
  // The latecomer may win, and has a department but no staff number.
  assert.deepEqual(new Set(draws.slice(-6, -1).map(({ details }) => details.at(-1)[1])), new Set(["Finance"]));
  await press(host, "Show all winners");
  await see(wall, "The winners");
  await hall.inspect(wall, "show-board");
  await press(host, "Finish the raffle");
  await press(host, "Finish it");
  assert.match(rechecked(await download(host, () => press(host, "receipt"))), /follow from fingerprint/);
  const table = readFileSync(await download(host, () => press(host, "Export its winners")), "utf8");
  assert.ok(table.includes("Winner,Staff no,Department\n") && !table.includes("07700"), table);
  await hall.inspect(host, "show-ended");
});

test("the show moves and sounds, with the host's own logo, background and music", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  await hall.closeWall?.();
  const host = await hall.device(hall.hostUrl, 1280, 760, "zh-CN");
  await host.locator("[id^=tickets-of]").locator("input").fill("1-500");
  await press(host, "红金");
  await unfold(host);
  await choose(host, "选择…… 音乐", "notes.txt", "no music");
  await see(host, "不是浏览器能播放的音乐");
  await choose(host, "选择…… 音乐", "tune.wav", tune());
  await button(host, "更换…… 音乐").waitFor();
  for (const slot of ["标志", "背景"]) {
    await choose(host, `选择…… ${slot}`, "own.png", await pictureOf(host, 40));
    await button(host, `更换…… ${slot}`).waitFor();
  }
  await inspectChinese(hall, host, "show-settings-zh");
  await host.emulateMedia({ reducedMotion: "no-preference" });
  await host.addInitScript(() => {
    const [play, start] = [HTMLMediaElement.prototype.play, OscillatorNode.prototype.start];
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => (window.hasMusic = true));
    };
    OscillatorNode.prototype.start = function (when) {
      window.hasFanfare = true;
      start.call(this, when);
    };
  });
  await host.reload();
  await press(host, "开始并抽取");
  await host.waitForFunction(() => window.hasMusic && !window.hasFanfare);
  await host.waitForFunction(
    () => [...document.querySelectorAll("#stage .own, #stage .logo")].filter((own) => own.naturalWidth).length === 2,
  );
  assert.notEqual(await canvasOf(host), await canvasOf(host));
  await press(host, "停！");
  await host.waitForFunction(() => window.hasFanfare);
  await host.emulateMedia({ reducedMotion: "reduce" });
  await inspectChinese(hall, host, "show-own-zh");
});

test("a long list is saved, comes back after a reload, and can be drawn from", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  const host = await hall.host("raffle");
  await host.getByLabel("Draw among").selectOption("names");
  await choose(host, "Choose a file", "staff.csv", staff(20_000));
  await press(host, "Use these");
  await see(host, "names: 20,000");
  await host.reload();
  await host.waitForFunction(() => document.querySelector("textarea[id^=names]")?.value.split("\n").length > 20_000);
  await drawn(host, "Start and draw");
  await see(host, "Congratulations!");
});
