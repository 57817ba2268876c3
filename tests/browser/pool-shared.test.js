// What a pool's members are shown.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { PROGRAM, download, openHome, press, see, seeNo } from "./hall.js";
import { job } from "./home.js";
import { sheet } from "./pool.js";

const MARKUP = "<img src=x onerror=alert(1)>";

async function office(t, language) {
  const home = await openHome(t);
  const pool = (file, ...words) =>
    execFileSync(PROGRAM, ["pool", ...words, "--file", join(home.folder, file)], { encoding: "utf8", stdio: "pipe" });
  for (const command of [
    ["new", "--name", "Office & co", "--currency", "USD"],
    ...["Ann", MARKUP].map((name) => ["join", name, "--date", "2026-07-01"]),
    ["pay", "Ann", "20", "--date", "2026-07-01"],
    ["pay", MARKUP, "77.77", "--date", "2026-07-01"],
    ["tickets", "powerball", "--bet", "8 10 14 45 60+5 DP", "--date", "2026-07-11", "--draws", "4"],
    ["results", "powerball", "--draw", "8 10 14 1 2+5 DP 45 60 3 4 6+7", "--date", "2026-07-11"],
  ])
    pool("office.db", ...command, "--yes");
  const page = await job(home, "/pool", { width: 360, height: 740, language });
  await page.locator("input[type=file]").setInputFiles(join(home.folder, "office.db"));
  await page.locator(".figures").waitFor();
  return { home, page, pool };
}

/** As a member sees it, with nothing but the file. */
async function opened(home, file) {
  copyFileSync(file, join(home.folder, "shared.html"));
  return home.device(pathToFileURL(join(home.folder, "shared.html")).href, 360, 900);
}

test("a draw and its bets are balls, with the hits of each drawing", async (t) => {
  const { home, page } = await office(t);
  const drawn = page.locator(".rows li.won");
  assert.deepEqual(
    (await drawn.locator(".dot").allTextContents()).map(Number),
    [1, 2, 8, 10, 14, 5, 3, 4, 6, 45, 60, 7],
  );
  await drawn.getByRole("button").click();
  await sheet(page).locator(".dot.hit").first().waitFor();
  const hits = await sheet(page).locator(".dot.hit").allTextContents();
  assert.deepEqual(
    hits.map((text) => parseInt(text)),
    [8, 10, 14, 5, 45, 60],
  );
  await home.inspect(page, "pool-draw-balls");
});

test("the group's file has the tickets, results and kitty, and a member's own has only their money", async (t) => {
  const { home, page } = await office(t);
  const group = await opened(home, await download(page, () => press(page, "Share all tickets and results")));
  for (const text of ["Kitty: $185.77", "are in 2026-07-15, 2026-07-18.", "won $100.00", `Ann, ${MARKUP}`])
    await see(group, text);
  assert.deepEqual((await group.locator(".hit").allTextContents()).map(Number), [8, 10, 14, 5, 45, 60]);
  assert.equal(await group.locator("img, script, link").count(), 0);
  await seeNo(group, /77\.77|\$20\.00/);
  await home.inspect(group, "pool-shared");

  await page.locator(".tabs").getByRole("button", { name: "Members" }).click();
  await page.getByRole("button", { name: "Ann", exact: true }).click();
  const file = await download(page, () => press(page, "Share their statement"));
  assert.doesNotMatch(readFileSync(file, "utf8"), /77\.77|121\.77/);
  const own = await opened(home, file);
  await own.getByText("Every payment and draw").click();
  for (const text of ["Balance: $64.00", "+$20.00", "+$48.50"]) await see(own, text);
  await home.inspect(own, "pool-shared-own");
});

test("a phone's share sheet gets the file", async (t) => {
  const { page } = await office(t);
  await page.evaluate(() => {
    window.matchMedia = () => ({ matches: true });
    const share = async ({ files: [{ type, name }] }) => void (document.title = `${type} ${name}`);
    Object.assign(navigator, { canShare: () => true, share });
  });
  await press(page, "Share all tickets and results");
  await page.waitForFunction(() => /^text\/html Office & co [\d-]+\.html$/.test(document.title));
});

for (const [language, history, members, payments, heading] of [
  ["en", "History", "Members", "Payments", "Name,Shares,Joined,Left,Paid,Spent,Won,Paid out,Balance"],
  ["zh", "流水", "成员", "收支", "姓名,份数,加入日期,退出日期,已交,购彩,中奖,已支取,余额"],
]) {
  test(`saved tables have headings in ${language}, and are imported again`, async (t) => {
    const { home, page, pool } = await office(t, language);
    await page.locator(".tabs").getByRole("button", { name: history }).click();
    for (const table of [members, payments]) {
      const file = await download(page, () => page.getByRole("button", { name: table, exact: true }).last().click());
      if (table === members) assert.equal(readFileSync(file, "utf8").split("\n")[0], `\ufeff${heading}`);
      copyFileSync(file, join(home.folder, "table.csv"));
      pool(`${table}.db`, "new", "--currency", "USD");
      pool(`${table}.db`, "import", join(home.folder, "table.csv"), "--yes");
      const statement = JSON.parse(pool(`${table}.db`, "statement", "--format", "json"));
      assert.deepEqual(statement.members.map(({ paid }) => paid).sort(), ["20.00", "77.77"]);
    }
  });
}
