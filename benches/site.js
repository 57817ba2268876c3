// Times the site in Chromium: `SITE=FOLDER npm run bench:site`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { browserPath, download, press, see } from "../tests/browser/hall.js";
import { drop } from "../tests/browser/home.js";
import { hostSite } from "../tests/browser/site-host.js";

const [BYTES_A_SECOND, ROUND_TRIP, RUNS] = [20e6 / 8, 40, 5];

const site = await hostSite(process.env.SITE);
site.isZipping = true;
// The host slows its own replies, since the browser's throttle leaves out what a worker fetches.
let lineFreeAt = 0;
site.delay = (bytes) => {
  lineFreeAt = Math.max(lineFreeAt, performance.now() + ROUND_TRIP) + (1000 * bytes) / BYTES_A_SECOND;
  return sleep(lineFreeAt - performance.now());
};

async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Every line has five reds and the blue of the draw, and so wins ¥3,000. */
const BETS = Array.from({ length: 10_000 }, (_, at) => `Desk ${at % 199}: 1 2 3 4 5 ${10 + (at % 24)}+7`).join("\n");

/** All that the pages fetch on the way to an answer and then to a first ball, each file once. */
async function megabytesFetched(browser) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  site.asked.length = 0;
  await page.goto(`${site.address}check.html`);
  await page.getByRole("textbox", { name: "Your tickets" }).fill("8 10 14 45 1+2");
  await page.getByRole("textbox", { name: "The results" }).fill("8 10 14 45 59+5");
  await see(page, "Winnings: $100.00");
  await page.goto(`${site.address}night.html`);
  await press(page, "Start the night");
  await page.locator("#tab-play").click();
  await press(page, "Start game 1");
  await press(page, "Call the next ball");
  await see(page, /^1 of/);
  await page.context().close();
  const sizes = new Map(site.asked.map(({ file, bytes }) => [file, bytes]));
  return [...sizes.values()].reduce((sum, bytes) => sum + bytes) / 1e6;
}

async function run(browser) {
  const megabytes = await megabytesFetched(browser);
  const page = await (await browser.newContext()).newPage();
  const visit = () => page.goto(`${site.address}check.html`).then(() => page.locator("textarea").first().waitFor());
  const first = await seconds(visit);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await page.goto("about:blank");
  const second = await seconds(visit);

  await page.locator("select").first().selectOption("ssq");
  await page.getByRole("textbox", { name: "The results" }).fill("1 2 3 4 5 9+7");
  await page.evaluate(() => addEventListener("drop", () => (window.droppedAt = performance.now()), true));
  await drop(page.getByRole("textbox", { name: "Your tickets" }), "bets.txt", BETS);
  const isAnswered = () => document.body.textContent.includes("¥30,000,000.00") && performance.now() - window.droppedAt;
  const checking = (await (await page.waitForFunction(isAnswered)).jsonValue()) / 1000;

  await page.goto(`${site.address}cards.html`);
  await page.getByLabel("Cards for each game").fill("1000");
  await see(page, "1,000 different cards");
  let pdf;
  const printing = await seconds(async () => (pdf = await download(page, () => press(page, "Download the PDF"))));
  assert.ok(readFileSync(pdf, "latin1").startsWith("%PDF"));
  await page.context().close();
  return [megabytes, first, second, checking, printing];
}

const [browser, runs] = [await chromium.launch({ executablePath: browserPath() }), []];
while (runs.length < RUNS) runs.push(await run(browser));
[
  ["fetched before an answer and a ball, gzipped, MB", 3.5],
  ["usable at 20 Mbit/s, seconds", 3],
  ["usable on a second visit, seconds", 1],
  ["10,000 bets checked, seconds", 1],
  ["1,000 cards to PDF, seconds", 3],
].forEach(([what, target], at) => {
  const median = runs.map((figures) => figures[at]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(`${what}: ${median.toFixed(2)} (at most ${target})${median <= target ? "" : "  MISSED"}`);
});
await browser.close();
site.stop();
