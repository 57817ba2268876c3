// A photo of a slip, on Check, in My tickets and in a pool.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { MISHAPS, photograph, photographTogether } from "../photos/camera.js";
import { NEEDS_MODELS, standInHub } from "../photos/hub.js";
import { dice } from "../photos/layouts.js";
import { englishIn } from "./chinese.js";
import { SITE, button, doubleClick, download, openHome, press, see, seeNo } from "./hall.js";
import { drop, job, pictureOf } from "./home.js";
import { save, tab, startPool } from "./pool.js";

const SERIAL = "4471-902216835-730418";
const ROWS = [
  "!MEGA MILLIONS",
  SERIAL,
  "!A. 05 12 33 45 60|MB 07 3X",
  "!B. 02 19 27 51 68|MB 21 2X",
  "DRAW FRI FEB 06 2026|$10.00",
];

async function start(t, path, options) {
  const hub = await standInHub(t);
  const home = await openHome(t);
  const studio = await home.newPage();
  const photoOf = (rows, mishap) => photograph(studio, { rows }, dice(1), mishap);
  return { hub, home, photoOf, page: await job(home, path, { width: 380, height: 800, ...options }) };
}

async function take(page, ...photos) {
  const [camera] = await Promise.all([page.waitForEvent("filechooser"), press(page, /Take a photo|拍照识别/)]);
  await camera.setFiles(photos.map((buffer) => ({ name: "image.jpg", mimeType: "image/jpeg", buffer })));
}

const ballsOf = (page) =>
  page.locator(".strips .dots").evaluateAll((all) => all.map((own) => own.textContent.replace(/\s+/g, " ").trim()));

test("a photo gives its game, its lines and its prize, and a ball is mended with a tap", NEEDS_MODELS, async (t) => {
  const { hub, home, page, photoOf } = await start(t, "/check");
  const fetched = () => (SITE ? home.site.asked.filter(({ file }) => file.endsWith(".onnx")) : hub.asked).length;
  const photo = await photoOf(ROWS, MISHAPS.turned);
  await take(page, photo);
  await see(page, "must fetch its reader once: 31 MB");
  await home.inspect(page, "photo-consent");
  await press(page, "Not now");
  await seeNo(page, "31 MB");
  assert.equal(fetched(), 0);

  await take(page, photo);
  await press(page, "Fetch it");
  await see(page, "Compare each line");
  assert.deepEqual(await ballsOf(page), ["5 12 33 45 60 7 3x", "2 19 27 51 68 21 2x"]);
  assert.equal(await page.locator("select").first().inputValue(), "megamillions");
  await page.getByRole("textbox", { name: "The results" }).fill("2026-02-06 5 12 33 46 61+7");
  await see(page, "Winnings: $600.00");
  await press(page, "Change 45");
  await page.locator(".strips .numbers").scrollIntoViewIfNeeded();
  await home.inspect(page, "photo-mending");
  await page.locator(".strips .numbers").getByRole("button", { name: "46" }).click();
  await see(page, "Winnings: $30,000.00");

  await page.reload();
  await see(page, "Winnings: $30,000.00");
  await drop(page.locator(".drop").first(), "slip.jpg", await photoOf(ROWS.with(2, "!A. 01 02 03 04 09|MB 07 3X")));
  await see(page, "Photo 2");
  assert.equal(fetched(), 2);

  const powerball = (last) => photoOf(["!POWERBALL", `!A. 08 10 14 45 ${last}|PB: 05`, "DRAW SAT FEB07 26|$2.00"]);
  await take(page, await powerball(60), await powerball(61));
  await see(page, "Clear them, and use the new slip");
  await page.locator(".camera progress").waitFor({ state: "detached" });
  await press(page, "Clear them, and use the new slip");
  await see(page, "2 bets were read, at $4.00");
});

test("half a slip, a second photo of one, and a photo of none are each asked about", NEEDS_MODELS, async (t) => {
  const { home, page, photoOf } = await start(t, "/check");
  await page.getByRole("textbox", { name: "The results" }).fill("2026-02-06 5 12 33 46 61+7");
  await take(page, await photoOf(ROWS.toSpliced(3, 1)), await pictureOf(page, 20));
  await press(page, "Fetch it");
  await see(page, "The slip says $10.00, but the line that was read costs $5.00");
  await see(page, "numbers were found in image.jpg");
  await seeNo(page, "Winnings");
  await press(page, "The slip says something else");
  await page.locator(".photo").scrollIntoViewIfNeeded();
  await home.inspect(page, "photo-question");
  await page.getByLabel("Add a line that was missed").fill("02 19 27 51 68 + 21 2x");
  await page.keyboard.press("Enter");
  await see(page, "Winnings: $600.00");

  const bytes = [...(await photoOf(ROWS, MISHAPS.creased))];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await see(page, "Photo 1 has 2 of these lines too");
  await press(page, "count each line once");
  await see(page, "Winnings: $600.00");
});

test("each slip on a table is kept as a ticket, and a second photo of one is not", NEEDS_MODELS, async (t) => {
  const { home, page, photoOf } = await start(t, "/check");
  const other = ROWS.with(2, "!A. 01 02 03 04 09|MB 07 3X").with(3, "!B. 11 22 33 44 55|MB 01 4X");
  const table = await photographTogether(await home.newPage(), [{ rows: ROWS }, { rows: other }], dice(1), 2);
  const powerball = await photoOf(["!POWERBALL", "!A. 08 10 14 45 60|PB: 05", "DRAW SAT FEB07 26|$2.00"]);
  await take(page, table, await photoOf(ROWS, MISHAPS.creased), powerball);
  await press(page, "Fetch it");
  await see(page, "Photo 1 has 2 of these lines too");
  await press(page, "count each line once");
  await see(page, "4 bets were read");
  await see(page, "That is a slip of Powerball");
  await page.locator(".camera progress").waitFor({ state: "detached" });
  await press(page, "Keep in My tickets");
  await see(page, "Those are in My tickets");
  await see(page, "1 bet was read, at $2.00");
  await button(page, "Keep in My tickets").press("Enter");
  await page.getByRole("button", { name: "Move into a pool" }).first().waitFor();
  const firstBets = await page.locator(".panel .rows li:first-child").allInnerTexts();
  assert.deepEqual(
    firstBets.map((text) => text.match(/\d+/g).slice(0, 2).join(" ")),
    ["8 10", "5 12", "1 2"],
  );
  await home.inspect(page, "photo-tickets-apart");
});

/** The most changes between dark and light along any row of the picture's lowest part, where its barcode is. */
const barsIn = (image) =>
  image.evaluate(async (image) => {
    await image.decode();
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const changes = (y) => {
      const shades = pen.getImageData(0, y, width, 1).data.filter((_, index) => index % 4 === 1);
      return shades.filter((shade, x) => x > 2 && Math.abs(shade - shades[x - 3]) > 30).length;
    };
    return Math.max(...Array.from({ length: Math.floor(height / 12) }, (_, up) => changes(height - 1 - up)));
  });

test("a ticket takes its photo into a pool, whose members get it without its barcode", NEEDS_MODELS, async (t) => {
  const { home, page, photoOf } = await start(t, "/pool");
  await startPool(page, "Desk 1", "2026-01-01");
  const poolAddress = page.url();

  await page.goto(home.addressOf("/check"));
  await take(page, await photoOf(ROWS));
  await press(page, "Fetch it");
  await doubleClick(button(page, "Keep in My tickets"));
  await page.waitForURL(/tickets/);
  assert.ok((await barsIn(page.locator(".gallery img"))) > 40);
  await home.inspect(page, "photo-ticket");
  await press(page, "Move into a pool");
  await page.getByRole("link", { name: "Office" }).click();
  await see(page, "$10.00");
  await save(page);

  await page.goto(poolAddress);
  await tab(page, "Draws");
  await see(page, "Barcodes and serials are hidden");
  assert.equal(await barsIn(page.locator(".gallery img")), 0);
  await page.locator(".gallery").scrollIntoViewIfNeeded();
  await home.inspect(page, "photo-message");
  const html = readFileSync(await download(page, () => press(page, "Share all tickets and results")), "utf8");
  const member = await home.newPage();
  await member.setContent(html);
  assert.equal(await barsIn(member.locator("img")), 0);

  await press(page, "Add tickets");
  await take(page, Buffer.from(html.match(/base64,([^"]+)/)[1], "base64"));
  await see(page, "Compare each line");
  await page.reload();
  await see(page, "Compare each line");
  const rows = await page.locator(".strips input").evaluateAll((boxes) => boxes.map(({ value }) => value));
  assert.deepEqual(
    rows.filter((row) => /\d{3}-|\d{5}/.test(row)),
    [],
  );
  await see(page, "Were they really bought twice?");
  await home.inspect(page, "photo-pool");
});

test("a pool takes a week's slips of two games, one game after the other", NEEDS_MODELS, async (t) => {
  const { page, photoOf } = await start(t, "/pool");
  await startPool(page, "Desk 1", "2026-01-01");
  await press(page, "Draws");
  await press(page, "Add tickets");
  const powerball = await photoOf(["!POWERBALL", "!A. 08 10 14 45 60|PB: 05", "DRAW SAT FEB07 26|$2.00"]);
  await take(page, await photoOf(ROWS), powerball);
  await press(page, "Fetch it");
  await see(page, "That is a slip of Powerball");
  await page.locator(".camera progress").waitFor({ state: "detached" });
  await press(page, /^Save$/);
  await see(page, "1 bet was read, at $2.00");
  // A click so soon in the same place would be the second half of a double click.
  await button(page, /^Save$/).press("Enter");
  await see(page, "-$12.00");
});

test("a Chinese slip's page has no English", NEEDS_MODELS, async (t) => {
  const { home, page, photoOf } = await start(t, "/check", { language: "zh" });
  await take(page, await photoOf(["!双色球", "!A.01 03 13 20 24 33+08 x2", "开奖期:2026017 26-02-08|合计6元"]));
  await press(page, /^下载$/);
  await see(page, "彩票上的金额是");
  const gameNames = await page.locator("option").allTextContents();
  assert.deepEqual(
    (await englishIn(page)).filter((text) => !gameNames.includes(text)),
    [],
  );
  await page.locator(".photo").scrollIntoViewIfNeeded();
  await home.inspect(page, "photo-chinese");
});
