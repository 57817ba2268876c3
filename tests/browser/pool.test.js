// A pool's book on the home page.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import test from "node:test";
import { englishIn } from "./chinese.js";
import { button, doubleClick, download, openHome, press, see, seeNo } from "./hall.js";
import { drop, job } from "./home.js";
import { balance, fill, ofMember, save, sheet, tab } from "./pool.js";

/** Double Color Ball's 39 draws from April to June 2026. Only the 20th and the 39th have our numbers. */
function quarter() {
  const days = Array.from({ length: 91 }, (_, day) => new Date(Date.UTC(2026, 3, 1 + day)));
  const drawn = days.filter((day) => [0, 2, 4].includes(day.getUTCDay()));
  const numbers = { 19: "01 02 03 04 05 20,07", 38: "01 02 03 04 05 06,08" };
  const missed = (at) => `21 22 23 24 25 ${26 + (at % 2)},16`;
  const rows = drawn.map((day, at) => `${2026036 + at},${day.toISOString().slice(0, 10)},${numbers[at] ?? missed(at)}`);
  return ["issue,date,red,blue", ...rows];
}

test("a quarter of a pool of twenty, with joins, leaves, arrears, wins and a restart", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByLabel("Its name").fill("Third floor <b>");
  await page.getByLabel("What it plays").selectOption("CNY");
  await home.inspect(page, "pool-list");
  await press(page, "Start the book");

  await press(page, "Import a list");
  const rows = Array.from({ length: 20 }, (_, at) => `Desk ${at + 1},${at < 19 ? 50 : ""}`);
  await drop(sheet(page).getByRole("textbox").first(), "april.csv", `Name,2026-04-01\n${rows.join("\n")}`);
  await fill(page, { "The list starts on": "2026-04-01" });
  await see(page, "Desk 1 paid ¥50.00");
  await home.inspect(page, "pool-import");
  await save(page);
  await see(page, "¥950.00");

  await tab(page, "Draws");
  await press(page, "Add tickets");
  await fill(page, { "Your tickets": "01 02 03 04 05 06+07\n10 11 12 13 14 15+01 x9", "Number of draws": "13" });
  await see(page, "doesn't say in full which draw");
  assert.doesNotMatch(await sheet(page).innerText(), /--[a-z]/);
  await fill(page, { "First draw's date": "2026-04-02" });
  await see(page, "13 draws, ¥260.00");
  await home.inspect(page, "pool-tickets");
  await save(page);
  await press(page, "Same numbers again");
  await save(page, { "Number of draws": "26" });

  // From May's first draw, Desk 21 has Desk 1's place.
  await tab(page, "Members");
  await ofMember(page, "Desk 1", "Leave the pool", { "In no draw from": "2026-05-01" });
  await press(page, "Add a member");
  await save(page, { Name: "Desk 21", "In the draws from": "2026-05-01" });
  await press(page, "Add a payment from Desk 21");
  await fill(page, { Amount: "30" });
  await doubleClick(sheet(page).getByRole("button", { name: "Save" }));
  await see(page, "Desk 21 paid ¥30.00");
  assert.equal(await balance(page, "Desk 21").innerText(), "¥4.00");
  assert.equal(await balance(page, "Desk 20").innerText(), "-¥39.00");
  await home.inspect(page, "pool-members");

  await tab(page, "Draws");
  await press(page, "Enter results");
  await drop(sheet(page).getByRole("textbox").first(), "may.csv", quarter().slice(0, 21).join("\n"));
  await see(page, "Third prize × 1: ¥3,000.00");
  await home.inspect(page, "pool-results");
  await save(page);
  await press(page, "Copy the message");
  await see(page, "Copied");
  const message = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(message, /^Third floor <b>\n.*2026055[^]*\n¥150.00 each: Desk 2, [^]*Kitty: ¥3,200.00/);
  const picture = await download(page, () => press(page, "Share as a picture"));
  assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");
  if (process.env.SCREENSHOTS) copyFileSync(picture, `${process.env.SCREENSHOTS}/pool-picture.png`);

  await home.kill();
  await home.start(["--port", new URL(home.origin).port]);
  await page.reload();
  await see(page, "¥3,200.00");
  await press(page, "Enter results");
  await fill(page, { "The results": quarter().join("\n") });
  await save(page);
  await see(page, "Second prize × 1: waiting for its amount");
  await home.inspect(page, "pool-draws");
  await press(page, "Enter the amount");
  await save(page, { "What they won": "10万" });
  await see(page, "Estimated tax: ¥20,000.00");
  await press(page, "Enter the tax");
  await fill(page, { "Tax withheld": "20000" });
  await sheet(page).getByRole("button", { name: "Save", exact: true }).click();
  await see(page, "This moves money that was already settled");
  await save(page, {}, "Yes, save it");
  await seeNo(page, "Waiting for you");

  // Desk 1 really left a day after the first win.
  await tab(page, "History");
  await page.getByLabel("Find an entry").fill("desk 1 no draw");
  await page.locator(".history li").nth(1).waitFor({ state: "detached" });
  await press(page, "Correct");
  await fill(page, { Date: "2026-05-18" });
  await sheet(page).getByRole("button", { name: "Save", exact: true }).click();
  await see(page, "This moves money that was already settled");
  assert.equal(await sheet(page).locator("tbody tr").count(), 21);
  await home.inspect(page, "pool-confirm");
  await save(page, {}, "Yes, save it");
  await see(page, "replaced by entry");
  await home.inspect(page, "pool-history");
  await press(page, "Undo");
  await save(page, {}, "Yes, save it");
  const csv = readFileSync(await download(page, () => button(page, "Members").last().click()), "utf8");
  assert.match(csv, /^Desk 1,0,2026-04-01,2026-05-01,50.00,13.00,0.00,0.00,37.00\r?$/m);
  assert.match(csv, /^Desk 20,1,2026-04-01,,0.00,39.00,4150.00,0.00,4111.00\r?$/m);

  await tab(page, "Members");
  await page.getByRole("button", { name: "Desk 21", exact: true }).click();
  await see(page, "Balance: ¥4,154.00");
  await home.inspect(page, "pool-member");
});

test("a change that the page hasn't seen stops the next, in Chinese at a phone's width", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool", { width: 360, height: 760, language: "zh" });
  await page.getByLabel("合买名称").fill("三楼");
  await press(page, "开始记账");
  await press(page, "添加成员");
  await save(page, { 姓名: "一号桌", 从哪天起参加: "2026-04-01" }, "保存");
  await press(page, "记一笔交款");
  await sheet(page).getByLabel("成员").selectOption("一号桌");
  await fill(page, { 金额: "２０元" });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "添加彩票");
  await save(other, { 你的彩票: "01 02 03 04 05 06+07", 或期号: "2026036" }, "保存");
  await sheet(page).getByRole("button", { name: "保存" }).click();
  await see(page, "账本在本页显示之后有了变动");
  await home.inspect(page, "pool-payment-zh");
  await save(page, {}, "保存");
  await balance(page, "一号桌")
    .filter({ hasText: /^¥18\.00$/ })
    .waitFor();
  await home.inspect(page, "pool-members-zh");

  await tab(page, "各期");
  await page.locator(".due button").click();
  await fill(page, { 开奖结果: "01 02 03 04 09 10+07" });
  await see(page, "四等奖");
  await home.inspect(page, "pool-results-zh");
  await save(page, {}, "保存");
  await see(page, "结余：¥218.00");
  await home.inspect(page, "pool-draws-zh");
  assert.deepEqual(await englishIn(page), []);
});

test("a book that is started after its first draw counts everybody in, and all pay at once", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  await page.getByLabel("Its name").fill("Late start");
  await page.getByLabel("What it plays").selectOption("CNY");
  await press(page, "Start the book");
  await press(page, "Import a list");
  await sheet(page).getByRole("textbox").first().fill("name,shares\nDesk 1,1\nDesk 2,3");
  await save(page);
  await press(page, "Enter a payment");
  await sheet(page).getByLabel("Member").selectOption("*");
  await save(page, { Amount: "10" });
  await balance(page, "Desk 2").filter({ hasText: "¥30.00" }).waitFor();

  await tab(page, "Draws");
  await press(page, "Add tickets");
  await fill(page, { "Your tickets": "01 02 03 04 05 06+07 x2", "First draw's date": "2025-04-03" });
  await see(page, "Count them in from 2025-04-03? They are Desk 1, Desk 2.");
  await home.inspect(page, "pool-founders");
  await sheet(page).getByRole("button", { name: "Save", exact: true }).click();
  await sheet(page).getByRole("button", { name: /^Yes/ }).click();
  await page.locator("dialog").first().waitFor({ state: "detached" });
  await tab(page, "Members");
  await balance(page, "Desk 2").filter({ hasText: "¥27.00" }).waitFor();
});
