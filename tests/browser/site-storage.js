// What the site stores, and what it does when it can't.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { askInPage } from "./carriers.js";
import { BROWSER_FLAGS, PROGRAM, browserPath, download, openHall, openHome, press, see, seeNo } from "./hall.js";
import { job } from "./home.js";
import { save, tab } from "./pool.js";

async function startBook(page) {
  await page.getByLabel("Its name").fill("Office");
  await press(page, "Start the book");
  await press(page, "Add a member");
  await save(page, { Name: "Ann" });
}

test("what was shown is still there after the browser is killed, with the calling stopped", async (t) => {
  const home = await openHome(t);
  const profile = join(home.folder, "profile");
  const launch = () =>
    chromium.launchPersistentContext(profile, { executablePath: browserPath(), args: BROWSER_FLAGS });
  let browser = await launch();
  const [pool, host] = [await browser.newPage(), await browser.newPage()];
  await host.goto(home.addressOf("/night"));
  await press(host, "Start the night");
  await host.locator("#tab-play").click();
  await press(host, "Start game 1");
  await askInPage(host, "settings", { pace: 1 });
  await askInPage(host, "calls/auto", { running: true });
  await pool.goto(home.addressOf("/pool"));
  await see(host, /^[3-9] of/);
  await startBook(pool);
  const { calls } = await askInPage(host, "state");
  const session = await browser.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await sleep(6500);

  browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(home.addressOf("/"));
    await press(page, /^Carry on/);
    await see(page, "Call automatically");
    const after = await askInPage(page, "state");
    assert.deepEqual([after.calls.slice(0, calls.length), after.calling], [calls, false]);
    await page.goto(home.addressOf("/pool"));
    await page.locator(".rows a").click();
    await tab(page, "Members");
    await see(page, /^Ann$/);
  } finally {
    await browser.close();
  }
});

test("tabs that all write to a book at once give it one line of entries", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  await startBook(page);
  const tabs = await Promise.all([1, 2, 3].map(() => page.context().newPage()));
  for (const each of tabs) await each.goto(page.url());
  /** Gives the names that it was told were saved. */
  const joinMany = async (own) => {
    const [{ call }, saved] = [await import(new URL("ui/home/api.js", location.href)), []];
    for (let tried = 0; saved.length < 5; tried++) {
      const [name, seen] = [`Desk ${own}${tried + 100}`, (await call("/do/pool", { pool: "Office" })).entries];
      const change = { pool: "Office", seen, step: "confirm", entry: { action: "join", name } };
      const unlessOvertaken = (error) => error.code === "pool-moved-on" || Promise.reject(error);
      const verdict = await call("/do/pool/change", change).catch(unlessOvertaken);
      if (verdict.fault) throw new Error(verdict.fault.text);
      if (verdict.is_saved) saved.push(name);
    }
    return saved;
  };
  const saved = (await Promise.all(tabs.map((each, at) => each.evaluate(joinMany, at + 1)))).flat();
  const file = await download(page, () => page.getByRole("button", { name: "Save the file" }).first().click());
  const statement = execFileSync(PROGRAM, ["pool", "statement", "--file", file], { encoding: "utf8" });
  assert.deepEqual([...new Set(statement.match(/Desk \d+/g))].sort(), saved.sort());
});

test("with two of the host's tabs keeping time, balls come at the pace", async (t) => {
  const hall = await openHall(t, []);
  const [host, room] = [await hall.host("play"), await hall.device(hall.roomUrl, 1280, 720)];
  await hall.api("settings", { pace: 1 });
  await hall.api("games", {});
  const started = Date.now();
  await press(host, "Call automatically");
  await see(room, /^[4-9] of/);
  await host.getByLabel("Card number").fill("1");
  await see(room, "Checking");
  const { calls } = await hall.state();
  assert.ok(calls.length <= 1 + (Date.now() - started) / 1000);
  await sleep(1500);
  assert.deepEqual((await hall.state()).calls, calls);
});

test("the projector alone calls no balls, since it couldn't stop for a claim", async (t) => {
  const home = await openHome(t);
  const host = await job(home, "/night", { width: 360, height: 740 });
  await press(host, "Start the night");
  await host.locator("#tab-play").click();
  await press(host, "Start game 1");
  await askInPage(host, "settings", { pace: 1 });
  const [room] = await Promise.all([host.waitForEvent("popup"), press(host, "Open the projector")]);
  await press(host, "Call automatically");
  await see(room, /^[2-9] of/);
  await host.close();
  await sleep(500);
  const count = await room.locator("#count").textContent();
  await sleep(2500);
  assert.equal(await room.locator("#count").textContent(), count);
});

test("a bookmark of a pool or a night that has gone leads to opening its file", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/");
  for (const address of ["/pool?name=Old", "/host?night=Old"]) {
    await page.goto(home.addressOf(address));
    await see(page, "“Old” is no longer here");
    await see(page, /^Open a \w+'s file$/);
  }
});

test("unless the browser promises to keep a book, an entry is unsaved until it is in a file", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool", { width: 360, height: 740 });
  await startBook(page);
  await see(page, "Unsaved: 1 entry isn't in your file yet");
  await home.inspect(page, "site-pool-unsaved");
  const warnings = [];
  page.on("dialog", (dialog) => [warnings.push(dialog.type()), dialog.accept()]);
  await page.reload();
  await see(page, "Unsaved: 1 entry");
  await download(page, () => page.getByRole("button", { name: "Save the file" }).first().click());
  await see(page, "Nothing is unsaved");
  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await page.reload();
  await tab(page, "Members");
  await press(page, "Add a member");
  await save(page, { Name: "Bo" });
  await seeNo(page, /unsaved/i);
  assert.deepEqual(warnings, ["beforeunload"]);
});

test("a ball that storage refuses is never shown, and the calling goes on when there is room", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  await hall.api("calls", {});
  const host = await hall.host("play");
  const [worker] = host.workers();
  await worker.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await press(host, "Call the next ball");
  await see(host, "This browser wouldn't store that");
  await see(host, /^1 of/);
  await hall.inspect(host, "site-storage-full");
  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.put));
  await press(host, "Call the next ball");
  await see(host, /^2 of/);
  await seeNo(host, "wouldn't store");
  assert.equal((await hall.state()).calls.length, 2);
});
