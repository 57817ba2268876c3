// Words and pictures, from the list to the winner.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DECK, NEEDS_PROGRAM, button, download, openHall, openHome, press, see, seeNo, unfold } from "./hall.js";
import { drop, job, pictureOf } from "./home.js";

const SUMS = Array.from({ length: 12 }, (_, at) => `7 × ${at + 1} = ${7 * (at + 1)}`).join("\n");
const PHRASES = [
  ...["Photosynthesis", "Somebody forgets to unmute before answering a question", "<b>bold</b>", "#1 hit", "7"],
  ...[
    "中华人民共和国",
    "שלום עולם",
    "W".repeat(60),
    "ice cream",
    "cat",
    "dog",
    "Great Barrier Reef",
    "é",
    "x",
    "y",
    "z",
  ],
].join("\n");

/** The texts that run over their boxes. */
const clipped = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const overflows = ({ clientWidth, clientHeight, firstElementChild: text }) =>
      text.scrollWidth > clientWidth || text.offsetHeight > clientHeight;
    return [...document.querySelectorAll(".fitted")].filter(overflows).map((box) => box.textContent);
  });

/** Records what would be said. */
const listen = (page) =>
  page.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text, rate }) => window.said.push([text, Math.round(rate * 10)]);
  });

test("a teacher pastes a list, sees a card and its odds, prints it and hosts it", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards", { height: 1000 });
  await press(page, "Words");
  await page.getByRole("textbox", { name: "Your list" }).fill(`${PHRASES}\nCat`);
  await see(page, /line 17: "Cat" is repeated/);
  await page.getByRole("textbox", { name: "Your list" }).fill(PHRASES);
  await see(page, /With 30 cards, a line comes after \d+ to \d+ calls/);
  assert.equal(await page.locator(".card .square").count(), 16);
  await home.inspect(page, "list-words");
  await page.reload();
  await page.getByRole("textbox", { name: "Your list" }).fill(PHRASES.replace("中华人民共和国", "rain"));
  await page.locator(".card").getByText("rain").waitFor({ state: "attached" });
  assert.equal(readFileSync(await download(page, () => press(page, "Download")), "latin1").slice(0, 4), "%PDF");
  const deck = /[A-Z\d]{4}(-[A-Z\d]{4}){2}/.exec(await page.getByRole("main").innerText())[0];
  await page.getByRole("textbox", { name: "Your list" }).fill(PHRASES);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await press(page, "Host a game");
  assert.match(await asked, new RegExp(`no longer gives the cards that you downloaded, deck ${deck}`));
  await page.getByRole("textbox", { name: "Your list" }).fill(PHRASES.replace("中华人民共和国", "rain"));
  await see(page, deck);
  await page.reload();
  await see(page, deck);
  await press(page, "Host a game");
  await page.locator("form input").fill("Class 4");
  await page.locator("form button").click();
  await see(page, "Start game 1");
  await see(page, deck);
  await home.inspect(page, "list-ready");
  await page.locator("#tab-plan").click();
  await home.inspect(page, "list-plan");
  await press(page, "Edit the list");
  await page.locator("dialog[open] .card .square").nth(15).waitFor();
  assert.deepEqual(await clipped(page), []);
});

test("clues on the wall, answers on the phones, and pictures for the second game", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  await hall.api("settings", { phones: true });
  const host = await hall.host("plan");
  await press(host, "Use words or pictures");
  await drop(host.locator(".list-editor").first(), "sums.txt", SUMS);
  await press(host, "Use these");
  await host.getByRole("checkbox", { name: "Free centre" }).check();
  await see(host, "With 30 cards");
  await hall.inspect(host, "list-dialog");
  await press(host, "Use this list");
  await press(host, "Change it anyway");
  await see(host, "Edit the list");

  await unfold(host);
  await press(host, "Own list for game 2");
  for (let hue = 0; hue < 9; hue++)
    await drop(host.locator(".list-editor").first(), `colour ${hue}.png`, await pictureOf(host, hue * 40));
  await drop(host.locator(".list-editor").first(), "IMG_7.heic", "\0\0\0\0ftypheic");
  await see(host, "save it as JPEG");
  await host.getByLabel("Show their names").check();
  await host.locator("#list-preview .caption").nth(7).waitFor();
  await hall.inspect(host, "list-pictures");
  await press(host, "Use this list");
  await see(host, "Own list (9)");

  const [phone, wall] = [await hall.phone("Ann"), await hall.device(hall.roomUrl, 1280, 720)];
  await hall.api("games", {});
  const { ball } = await hall.api("calls", {});
  await see(wall, `7 × ${ball / 7}`);
  assert.equal(await wall.locator("#ball .answer").innerText(), "");
  await host.locator("#tab-play").click();
  await host.keyboard.press("a");
  await wall.locator("#ball .answer", { hasText: ball }).waitFor();
  for (let call = 0; call < 11; call++) await hall.api("calls", {});
  await hall.api("calls/reveal", {});
  await phone.locator("#cards button").first().click();
  await wall.locator("#board li").nth(11).waitFor();
  for (const [name, page] of Object.entries({ wall, phone, host })) await hall.inspect(page, `list-${name}`);
  await press(phone, "BINGO!");
  await press(host, /^Accept/);
  await see(wall, "Ann");
  await hall.inspect(wall, "list-winner");

  await hall.api("games", {});
  for (let call = 0; call < 5; call++) await hall.api("calls", {});
  await wall.waitForFunction(() => document.querySelector("#ball img")?.naturalWidth === 300);
  await phone.locator("#cards button:has(img)").first().click();
  for (const [name, page] of Object.entries({ wall, phone })) await hall.inspect(page, `list-${name}-pictures`);
  assert.deepEqual([...(await clipped(wall)), ...(await clipped(phone))], []);
});

test("pictures on their way are waited for, and a refusal among them is shown first", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  let gate;
  await host.route("**/list/file?name=slow*", async (route) => [await gate, await route.continue()]);
  const editor = host.locator(".list-editor").first();
  async function useBeforeRead(files) {
    let release;
    gate = new Promise((resolve) => (release = resolve));
    for (const [name, bytes] of files) await drop(editor, name, bytes);
    await press(host, "Use this list");
    release();
  }
  const pictures = (hues) => Promise.all(hues.map(async (hue) => [`slow ${hue}.png`, await pictureOf(host, hue)]));

  await unfold(host);
  await press(host, "Own list for game 2");
  const first = await pictures([0, 30, 60, 90, 120, 150, 180, 210, 240]);
  await useBeforeRead([...first, ["IMG_7.heic", "\0\0\0\0ftypheic"]]);
  await editor.locator(".thumbnails input").nth(8).waitFor();
  await see(host, "save it as JPEG");
  assert.deepEqual(
    await editor.locator(".thumbnails input").evaluateAll((boxes) => boxes.map((box) => `${box.value}.png`)),
    first.map(([name]) => name),
  );
  await see(host, "Press again to go on without it");
  await drop(editor, "later.png", await pictureOf(host, 330));
  await editor.locator(".thumbnails input").nth(9).waitFor();
  await see(host, "save it as JPEG");
  await useBeforeRead(await pictures([270, 300]));
  await see(host, "Own list (12)");
});

test("the caller gives nicknames at the chosen speed, twice, and again on request", async (t) => {
  const hall = await openHall(t, ["bingo90"]);
  const [host, wall] = [await hall.host("plan"), await hall.device(hall.roomUrl, 1280, 720)];
  await host.getByText("Nicknames and skipped columns").click();
  await host.getByLabel("Nicknames for the balls").selectOption("traditional");
  await hall.expect((state) => state.host.settings.nicknames, "traditional");
  await listen(wall);
  await press(wall, "Voice off");
  await press(wall, "Speech…");
  await wall.getByLabel("Speed").fill("0.6");
  await wall.getByLabel("Say each call twice").check();
  await hall.inspect(wall, "caller-speech");
  await press(wall, "Done");
  await hall.api("settings", { cage: true });
  await hall.api("games", { pattern: "early-five" });
  await listen(wall);
  await hall.api("calls", { ball: 22 });
  await see(wall, "Two little ducks");
  await host.locator("#tab-play").click();
  await press(host, "Say it again");
  await wall.waitForFunction(() => window.said.length === 4);
  assert.deepEqual(await wall.evaluate(() => window.said), Array(4).fill(["Two little ducks. 22.", 6]));
  await hall.inspect(wall, "caller-nickname");
  await hall.inspect(host, "caller-host");
  for (let ball = 90; ball > 22; ball--) await hall.api("calls", { ball });
  await button(wall, "In order").click();
  await wall.locator("#board li").nth(68).waitFor();
  assert.deepEqual((await wall.locator("#board li").allInnerTexts()).slice(0, 3), ["22", "90", "89"]);
  assert.deepEqual(await clipped(wall), []);
  await hall.inspect(wall, "caller-in-order");
});

test("skipped columns leave the board, and 80 balls have a board of their own", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  const wall = await hall.device(hall.roomUrl, 1280, 720);
  await hall.api("settings", { skip_columns: true });
  await hall.api("games", { pattern: "corners" });
  await see(wall, "0 of 30 called");
  await seeNo(wall, /^40$/);
  await hall.api("games/end", {});
  await hall.api("settings", { game: "bingo80" });
  await hall.api("games", {});
  await hall.api("calls", {});
  await see(wall, "1 of 80 called");
  await hall.inspect(wall, "caller-80");
});
