// The site as an app: offline, updated, and with what is kept beside it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { until } from "./engines.js";
import { download, openHall, openHome, press, see } from "./hall.js";
import { drop, job, pictureOf } from "./home.js";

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
  await page.getByLabel("A title").fill("三年级");
  await press(page, "Download the PDF");
  await see(page, "connect to the internet once");
  assert.deepEqual(
    addresses.filter((address) => !address.replace(/^blob:/, "").startsWith(home.origin)),
    [],
  );
  assert.deepEqual(
    home.site.asked.filter(({ method, bytes, file }) => method !== "GET" || !bytes || file.endsWith("chinese.ttf")),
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
  await page.reload();
  assert.match(await pdfOf(page), /DCTDecode/);
  assert.equal(home.site.asked.filter(({ file }) => file.endsWith("chinese.ttf")).length, 1);
});

test("results are beside the site with their age, and are still there offline", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/check", { width: 360, height: 740 });
  await page.locator("select").first().selectOption("ssq");
  await page.getByRole("textbox", { name: "Your tickets" }).fill("1 2 3 4 5 6+7 2026036");
  await isKept(page);
  await page.reload();
  await press(page, "Get the latest results");
  await see(page, "This site has no results of this game");
  await page.getByRole("link", { name: /Open the results/ }).waitFor();

  const base64 = btoa("issue,date,red,blue\n2026036,2026-04-02,01 02 03 04 05 09,07");
  const gathered = new Date(Date.now() - 5.5 * 3600_000).toISOString();
  home.site.results = home.folder;
  writeFileSync(join(home.folder, "ssq.json"), JSON.stringify({ format: 1, site: "stand-in", gathered, base64 }));
  await press(page, "Get the latest results");
  await see(page, "stand-in, gathered 5 hours ago");
  await home.inspect(page, "site-results");
  await press(page, /Remove stand-in/);
  await home.kill();
  await press(page, "Get the latest results");
  await see(page, "Winnings: ¥3,000.00");
});

test("a night says that phones need the program, and goes on through an update and offline", async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("phones", 360, 740);
  await see(host, "only with the drawhall program");
  await hall.inspect(host, "site-phones");
  await hall.api("games", {});
  await isKept(host);
  hall.site.change = (file, bytes) =>
    Buffer.from(file === "offline.js" ? `${bytes}`.replace(/VERSION = "/, "$&next") : "another version");
  await host.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the update", () => host.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await hall.kill();
  await host.reload();
  await host.locator("#tab-play").waitFor();
  const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
  await host.locator("#tab-play").click();
  await press(host, "Call the next ball");
  await see(room, /^1 of/);
});
