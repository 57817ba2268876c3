// Tickets wait for their draws.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { englishIn } from "./chinese.js";
import { NEEDS_PROGRAM, SITE, button, doubleClick, openHome, press, see, seeNo } from "./hall.js";
import { job, standIn } from "./home.js";
import { fill, save, sheet, startPool } from "./pool.js";

async function type(home, page, game, bets) {
  await page.goto(home.addressOf("/check"));
  await page.locator("select").first().selectOption(game);
  await page.locator("textarea").first().fill(bets);
  await press(page, /Keep in My tickets|我的彩票/);
}

async function keep(home, page, game, bets, draws = {}) {
  await type(home, page, game, bets);
  await fill(page, draws);
  await doubleClick(button(sheet(page), "Save"));
  await page.waitForURL(/tickets/);
}

async function enter(page, results) {
  await press(page, "Enter results");
  await fill(page, { "The results": results });
  await button(sheet(page), "Save").click();
}

test("a ticket waits through a restart, and the first page says what is new", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/", { width: 360, height: 740 });
  await keep(home, page, "ssq", "1 2 3 4 5 6+7", { "Or its issue": "2026036", "Number of draws": "3" });
  await see(page, "3 draws need their results");
  await keep(home, page, "ssq", "21 22 23 24 25 26+1 2026036");
  await enter(page, "2026036 2026-04-02 1 2 3 4 5 9+7");
  await see(page, "Won ¥3,000.00 · 2 draws need their results");
  await see(page, /^No prize$/);
  assert.equal(await page.getByRole("button", { name: "Remove" }).count(), 2);
  await home.inspect(page, "tickets");

  await home.kill();
  await home.start(["--port", new URL(home.origin).port]);
  await page.goto(home.addressOf("/"));
  await see(page, "Won ¥3,000.00");
  await seeNo(page, /^New$/);
  await page.getByRole("link", { name: "See all (2)" }).click();
  await enter(page, "2026036 2026-04-02 1 2 3 4 8 9+7");
  await see(page, "Should 01 02 03 04 08 09+07 replace that?");
  await see(page, "A ticket that won ¥3,000.00 would then have won ¥200.00");
  await see(page, "Won ¥3,000.00 ·");
  await button(sheet(page), /^Yes/).click();
  await see(page, "Won ¥200.00");
  await enter(page, "2026099 2026-08-27 1 2 3 4 5 6+7");
  await see(page, "nothing new for your tickets");
});

test("a button that is being pressed outlasts an answer that arrives meanwhile", async (t) => {
  const page = await job(await openHome(t), "/check");
  await page.locator("textarea").first().fill("1 2 3 4 5+6");
  await button(page, "Keep in My tickets").hover();
  await page.locator("textarea").first().fill("1 2 3 4 5+7");
  await page.mouse.down();
  await sleep(600);
  await page.mouse.up();
  await button(sheet(page), "Save").waitFor();
});

test("a ticket without its draw, with names, or for a second time is asked about", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/");
  for (const question of ["names beside these bets won't be kept", "Were two tickets bought?"]) {
    await type(home, page, "powerball", "Ann: 8 10 14 45 60+5");
    await button(sheet(page), "Save").click();
    await see(page, "doesn't say in full which draw");
    await button(sheet(page), /^\d{4}-/)
      .last()
      .click();
    await see(page, question);
    await home.inspect(page, "tickets-keep");
    await button(sheet(page), /^Yes/).click();
    await see(page, "1 draw still to come");
  }
  const waitFor = (count) => page.waitForFunction((n) => document.querySelectorAll(".dots").length === n, count);
  for (const [name, left] of [
    ["Remove", 1],
    ["Remove", 0],
    ["Undo", 1],
    ["Undo", 2],
  ]) {
    await button(page, name).first().press("Enter");
    await waitFor(left);
  }
  await seeNo(page, /^Removed/);
});

test("a ticket leaves the list only once its pool has it, with its results", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  await startPool(page, "Ann", "2026-07-01");
  await keep(home, page, "powerball", "8 10 14 45 60+5 PP", {
    "First draw's date": "2026-07-11",
    "Number of draws": "4",
  });
  await page.goto(home.addressOf("/tickets"));
  await press(page, "Enter results");
  await page.getByRole("textbox", { name: "The results" }).fill("8 10 14 1 2+5");
  await press(page, "Save");
  await press(page, "Powerball 2026-07-11");
  await see(page, "What was the draw's Power Play multiplier?");
  await home.inspect(page, "tickets-multiplier");
  await press(page, "3x");
  await see(page, "Won $300.00");
  for (const [choice, isUndone] of [["Cancel"], ["Save", true], ["Save"]]) {
    await page.goto(home.addressOf("/tickets"));
    await press(page, "Move into a pool");
    await page.getByRole("link", { name: "Office" }).click();
    await see(page, "4 draws, $12.00");
    await save(page, {}, choice);
    if (!isUndone) continue;
    await press(page, "Undo");
    await press(page, "Yes, save it");
    await see(page, "back in My tickets");
  }
  await see(page, "$288.00");
  await page.setViewportSize({ width: 390, height: 800 });
  await press(page, "Close");
  await page.locator(".won").scrollIntoViewIfNeeded();
  await home.inspect(page, "pool-moved-ticket");
  await page.goto(home.addressOf("/tickets"));
  await see(page, "None yet");
});

test("the program fetches results for its tickets only when asked", NEEDS_PROGRAM, async (t) => {
  const home = await openHome(t);
  const reply = { asked: [], status: 200, body: "date,n1,n2,n3,n4\n2026-03-14,1,2,3,9\n" };
  await standIn(t, home, reply);
  const page = await job(home, "/");
  await keep(home, page, "club.toml", "1 2 3 4 2026-03-14");
  await page.goto(home.addressOf("/"));
  await see(page, "1 draw needs its result");
  assert.deepEqual(reply.asked, []);
  await press(page, "Get the latest results");
  await see(page, "Won £5.00");
  await see(page, /^New$/);
});

test("a mistyped result is questioned once the site has the published one", { skip: !SITE }, async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/");
  const daysSinceASaturday = 8 + new Date().getUTCDay();
  const day = new Date(Date.now() - daysSinceASaturday * 86_400_000).toISOString().slice(0, 10);
  await keep(home, page, "powerball", `8 10 14 45 60+5 ${day}`);
  await enter(page, `${day} 8 10 14 1 2+6`);
  await see(page, "Won $7.00");
  const base64 = btoa(`date,numbers\n${day},8 10 14 1 2+5`);
  home.site.results = home.folder;
  writeFileSync(join(home.folder, "powerball.json"), JSON.stringify({ format: 1, site: "stand-in", base64 }));
  await page.goto(home.addressOf("/"));
  await see(page, "A ticket that won $7.00 would then have won $100.00");
  await home.inspect(page, "tickets-differ");
  await press(page, /^Yes/);
  await see(page, /^Won \$100.00/);
});

test("the site gives its tickets the results that it has gathered, in Chinese", { skip: !SITE }, async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/", { width: 360, height: 740 });
  await keep(home, page, "ssq", "1 2 3 4 5 6+7 2026036");
  await see(page, "1 draw needs its result");
  const base64 = btoa("issue,date,red,blue\n2026036,2026-04-02,01 02 03 04 05 09,07");
  await page.goto("about:blank");
  home.site.results = home.folder;
  writeFileSync(join(home.folder, "ssq.json"), JSON.stringify({ format: 1, site: "stand-in", gathered: null, base64 }));
  await page.goto(`${home.addressOf("/")}#language=zh`);
  await see(page, "中奖 ¥3,000.00");
  await see(page, /^新$/);
  await home.inspect(page, "tickets-news-zh");
  await page.getByRole("link", { name: "查看全部" }).click();
  await see(page, "三等奖");
  assert.deepEqual(await englishIn(page), []);
});
