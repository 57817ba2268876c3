// What only the site does. `npm run test:site` runs these, with the pages' tests that need no program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { ENGINES, click, see as seeIn, until } from "./engines.js";
import { SITE, download, openHome, press, see } from "./hall.js";
import { drop, job, pictureOf } from "./home.js";
import { hostSite } from "./site-host.js";

async function checkABet(page) {
  await page.locator("select").first().selectOption("ssq");
  await page.getByRole("textbox", { name: "Your tickets" }).fill("Ann: 1 2 3 4 5 6+7");
  await page.getByRole("textbox", { name: "The results" }).fill("1 2 3 4 5 9+7");
  await see(page, "Winnings: ¥3,000.00");
}

const pdfOf = async (page) => readFileSync(await download(page, () => press(page, "Download the PDF")), "latin1");
const isKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test("after one visit every job works offline, and nothing but its own files was ever asked for", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/", { width: 360, height: 740 });
  const addresses = [];
  page.context().on("request", (request) => addresses.push(request.url()));
  await see(page, "nothing that you enter leaves it");
  await home.inspect(page, "site-start");
  await isKept(page);
  await home.kill();
  await page.getByRole("link", { name: "Check" }).first().click();
  await checkABet(page);
  await page.getByRole("link", { name: "Cards" }).first().click();
  assert.ok((await pdfOf(page)).startsWith("%PDF"));
  assert.deepEqual(
    addresses.filter((address) => !address.replace(/^blob:/, "").startsWith(home.origin)),
    [],
  );
  assert.deepEqual(
    home.site.asked.filter(({ method, bytes, file }) => method !== "GET" || !bytes || file.endsWith(".ttf")),
    [],
  );
});

test("it can be installed, and a new version waits until the old one's tabs have closed", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/check");
  await checkABet(page);
  await isKept(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.reload();
  home.site.change = (file, bytes) =>
    ["offline.js", "ui/common/dictionary.js"].includes(file)
      ? Buffer.from(`${bytes}`.replace(/VERSION = "/, "$&next").replace('"Your tickets"', '"Your new tickets"'))
      : bytes;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the update", () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await page.reload();
  await see(page, "Winnings: ¥3,000.00");
  await page.getByRole("textbox", { name: "Your tickets" }).waitFor();
  await until("the new version", async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(home.addressOf("/check"));
    await page.locator("textarea").first().waitFor();
    return page.getByRole("textbox", { name: "Your new tickets" }).isVisible();
  });
});

test("a Chinese PDF fetches its font, and pictures go from the device to the cards", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  await page.getByLabel("A title").fill("春节宾果");
  assert.match(await pdfOf(page), /DroidSansFallback/);
  await page.getByText("Pictures", { exact: true }).click();
  for (let hue = 0; hue < 360; hue += 40) {
    await drop(page.locator(".list-editor").first(), `${hue}.png`, await pictureOf(page, hue));
  }
  await page.waitForFunction(
    () => [...document.querySelectorAll(".paper img")].filter((image) => image.naturalWidth > 0).length >= 8,
  );
  assert.match(await pdfOf(page), /DCTDecode/);
  assert.equal(home.site.asked.filter(({ file }) => file.endsWith(".ttf")).length, 1);
});

test("whatever needs the program says so", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/check", { width: 360, height: 740 });
  await press(page, "Get the latest results");
  await see(page, "Only the drawhall program can fetch");
  for (const path of ["/pool", "/night"]) {
    await page.goto(home.addressOf(path));
    await see(page, "need the drawhall program");
  }
});

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`tickets are checked in ${engine}`, { timeout: 300_000 }, async (t) => {
    const [site, endings] = [await hostSite(SITE), []];
    t.after(async () => {
      for (const ending of endings) await Promise.resolve(ending()).catch((error) => t.diagnostic(error.message));
      site.stop();
    });
    const open = await launch((ending) => endings.unshift(ending));
    const page = await open(`${site.address}check.html`, 1000, 800);
    await seeIn(page, /Your tickets/);
    await page.run(() => {
      const [tickets, results] = document.querySelectorAll("textarea");
      [tickets.id, results.id] = ["tickets", "results"];
    });
    await click(page, "#tickets");
    await page.type("8 10 14 45 1+2");
    await click(page, "#results");
    await page.type("8 10 14 45 59+5");
    await seeIn(page, /Winnings: \$100\.00/);
  });
}
