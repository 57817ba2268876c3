// Checking tickets on the home page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { NEEDS_PROGRAM, button, download, openHome, press, see, seeNo } from "./hall.js";
import { drop, job, standIn } from "./home.js";

const sample = (name) => readFileSync(`tests/fixtures/cases/${name}`);
const tickets = (page) => page.getByRole("textbox", { name: /Your tickets|你的彩票/ });
const results = (page) => page.getByRole("textbox", { name: /The results|开奖结果/ });

async function checker(home, game, options) {
  const page = await job(home, "/check", options);
  await page.locator("select").first().selectOption(game);
  return page;
}

test("bad lines are mended where they are marked, and winners come first", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "powerball");
  await home.inspect(page, "check-empty");
  await tickets(page).fill(
    "Ann: 1 2 3 4 6 PB 7\nBo: 8 10 14 45 70 PB 5 PP\nsee me after\n<b>Cy</b>: 5 7 17 26 1 PB 5 DP\n1 2 3 4 5 6 7",
  );
  await see(page, "2 lines need mending");
  await see(page, "Line 3 was not read: “see me after”");
  await drop(results(page), "powerball.csv", sample("powerball.csv"));
  await see(page, "5 draws were read");
  await see(page, "White 70 is out of range");
  await home.inspect(page, "check-bad");
  await page.getByLabel("Line 2, to mend").fill("Bo: 8 10 14 45 60 PB 5 PP");
  await page.keyboard.press("Enter");
  await see(page, "1 line needs mending");
  await press(page, "01 02 03 04 05 06+07");
  await press(page, "All 6 lines were bought");
  await press(page, "They are for 2026-07-11, the last of these results");
  await see(page, "Winnings: $150,004.00");
  assert.match(await tickets(page).inputValue(), /see me after\n.*\n01 02 03 04 05 06\+07$/);
  const rows = page.locator(".verdicts > li");
  assert.match(await rows.first().innerText(), /Bo[^]*\$100,000.00[^]*Third prize/);
  assert.equal(await rows.first().locator(".dot.hit").count(), 5);
  assert.match(await rows.nth(1).innerText(), /<b>Cy<\/b>[^]*Double Play: Third prize/);
  assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]/);
  await page.locator("#answer").scrollIntoViewIfNeeded();
  await home.inspect(page, "check-answer");

  await page.getByLabel("Which draws").selectOption("2026-07-08");
  await see(page, "No prize this time");
  const report = readFileSync(await download(page, () => press(page, "Save the report")), "utf8");
  assert.match(report, /^Bet,2,Bo,,2026-07-08/m);
});

test("a reader's questions are choices, in Chinese and at a phone's width", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "ssq", { width: 360, height: 1500, language: "zh" });
  await drop(results(page), "ssq.json", sample("ssq.json"));
  await drop(tickets(page), "合买.csv", sample("gbk-names.csv"));
  await see(page, "已读取");
  await tickets(page).fill("张三：06 09 14 16 25 32+16\n李四：01 02#03 04 05 06 09+16 x2");
  await press(page, "这些结果的最后一期");
  await page.getByLabel("一等奖的单注奖金").fill("500万");
  await see(page, "中奖金额：¥5,000,050.00");
  await home.inspect(page, "check-phone-zh");

  await page.locator("#answer select").selectOption("");
  await results(page).fill("");
  await press(page, "移除 ssq.json");
  await results(page).fill("2/8/2026 06 09 14 16 25 33+16");
  await press(page, "月在前");
  await see(page, "2026-02-08");
  await see(page, "中奖金额：¥3,050.00");
});

test("tickets and a draw can be tapped in, by keyboard too", async (t) => {
  const page = await checker(await openHome(t), "thunderball");
  for (const [summary, last] of [
    ["Tap in a ticket", "5"],
    ["Tap in the winning numbers", "6"],
  ]) {
    const slip = page.locator("details", { hasText: summary });
    await slip.getByText(summary).click();
    await page.keyboard.press("Tab");
    for (let count = 0; count < 4; count++) for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
    await slip.getByRole("button", { name: last, exact: true }).first().click();
    assert.ok(await slip.getByRole("button", { name: "Add these numbers" }).isDisabled());
    await slip.getByRole("button", { name: "14", exact: true }).last().click();
    await slip.getByRole("button", { name: "Add these numbers" }).click();
  }
  await see(page, "Winnings: £250.00");
});

test("results are fetched only when asked for, and a refusal offers the link", NEEDS_PROGRAM, async (t) => {
  const home = await openHome(t);
  const reply = { status: 403, body: "", asked: [] };
  const address = await standIn(t, home, reply);
  const page = await checker(home, "club.toml");
  await tickets(page).fill("1 2 3 9");
  await see(page, "1 bet was read");
  assert.deepEqual(reply.asked, []);
  await press(page, "Get the latest results");
  await see(page, "refused the request (403)");
  assert.equal(await page.getByRole("link", { name: "Open the results" }).getAttribute("href"), address);
  await home.inspect(page, "check-refused");
  Object.assign(reply, { status: 200, body: "<html>Please log in</html>" });
  await press(page, "Get the latest results");
  await see(page, "sent a web page");
  reply.body = "date,numbers\n2026-05-01,1 2 3 4";
  await press(page, "Get the latest results");
  await see(page, "Winnings: £5.00");
  assert.match(reply.asked[0], /^drawhall\//);
});

test("ten thousand bets are all checked, and only the first are built", async (t) => {
  const page = await checker(await openHome(t), "ssq");
  const lines = Array.from(
    { length: 10000 },
    (_, index) => `Desk ${index % 40}: 01 02 03 04 05 07+${1 + (index % 15)}`,
  );
  await drop(tickets(page), "many.txt", `${lines.join("\n")}\nAnn: 06 09 14 16 25 33+16`);
  await drop(results(page), "ssq.json", sample("ssq.json"));
  await press(page, "the last of these results");
  await see(page, "Winnings: ¥3,000.00");
  await see(page, "10,001 bets were read");
  assert.match(await page.locator(".verdicts > li").first().innerText(), /^10001\s+Ann/);
  assert.equal(await page.locator(".verdicts > li").count(), 50);
  await button(page, "Show more").last().click();
  assert.equal(await page.locator(".verdicts > li").count(), 550);
});

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const TWO_DRAWS = "issue,date,red,blue\n2026042,2026-04-16,1 2 3 4 5 6,8\n2026043,2026-04-19,1 2 3 4 5 6,9\n";

test("results that have fallen behind ask which draw is meant, and one draw doesn't", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "powerball", { height: 1100 });
  await tickets(page).fill("1 2 3 4 5 PB 6");
  await drop(results(page), "powerball.csv", sample("powerball.csv"));
  await see(page, "there has been a draw since (2026-07-13)");
  await seeNo(page, "No prize");
  await home.inspect(page, "check-behind");
  await press(page, "They are for 2026-07-13");
  await see(page, /no result yet/i);
  await seeNo(page, "No prize");

  await page.getByLabel("Which draws").selectOption("");
  await press(page, "Remove powerball.csv");
  await results(page).fill("2026-07-11 1 2 3 40 50 PB 7");
  await see(page, "Winnings: $7.00");
});

test("what is typed and every file are all checked, and a reload changes nothing", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "ssq", { height: 1300 });
  await drop(results(page), "draws.csv", TWO_DRAWS);
  await tickets(page).fill("Ann: 1 2 3 4 20 21+1");
  await drop(tickets(page), "dated.txt", "Bo: 1 2 3 4 5 20+1 2026-04-16");
  const three = [1, 2, 3].map((blue) => file(`slip ${blue}.txt`, `Cy: 11 12 13 14 15 2${blue}+8`));
  await page.locator("input[type=file]").first().setInputFiles(three);
  await see(page, "5 bets were read");
  await press(page, "the last of these results");
  await see(page, "Winnings: ¥210.00");

  // Ann wins twice, and Cy three times in the first draw. Bo's ticket is still for its own draw.
  await page.getByLabel("Which draws").selectOption("all");
  await see(page, "Winnings: ¥235.00");
  await home.inspect(page, "check-files");
  await page.reload();
  await see(page, "Winnings: ¥235.00");
  await drop(tickets(page), "dated (1).txt", "Bo: 1 2 3 4 5 20+1 2026-04-16");
  await see(page, "has the same tickets as you have given already");
  await press(page, "Remove dated.txt");
  await see(page, "Winnings: ¥35.00");

  await drop(tickets(page), "slip 1.txt", "Di: 21 22 23 24 25 26+16");
  await press(page, "Check both");
  await see(page, "5 bets were read");
  await drop(tickets(page), "slip 1.txt", "Di: 21 22 23 24 25 27+16");
  await press(page, "In its place");
  await see(page, "Winnings: ¥30.00");
});

test("a draw that was chosen lapses when newer results come", async (t) => {
  const page = await checker(await openHome(t), "ssq", { height: 1300 });
  await drop(results(page), "draws.csv", TWO_DRAWS);
  await tickets(page).fill("Ann: 1 2 3 4 20 21+1");
  await press(page, "the last of these results");
  await see(page, "Winnings: ¥");
  await results(page).fill("2026-04-21 11 12 13 14 15 16+2");
  await see(page, "They are for 2026-04-21, the last of these results");
});

test("a typed prize belongs to its draw", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "ssq", { height: 1300 });
  await tickets(page).fill("1 2 3 4 5 6+7");
  await drop(results(page), "draws.csv", TWO_DRAWS);
  await page.getByLabel("Which draws").selectOption("2026042");
  await page.getByLabel(/2026042 · .*Second prize/).fill("100000");
  await see(page, "Winnings: ¥100,000.00");
  await page.getByLabel("Which draws").selectOption("2026043");
  await seeNo(page, "¥100,000.00");
  await page.getByLabel(/2026043 · .*Second prize/).fill("7000");
  await page.getByLabel("Which draws").selectOption("all");
  await see(page, "Winnings: ¥107,000.00");
  await home.inspect(page, "check-two-prizes");
});

test("several draws are tapped in, each with its date", async (t) => {
  const home = await openHome(t);
  const page = await checker(home, "thunderball", { width: 360, height: 1800 });
  async function tap(summary, numbers, date) {
    const slip = page.locator("details", { hasText: summary });
    if ((await slip.getAttribute("open")) === null) await slip.getByText(summary).click();
    for (const name of numbers)
      await slip
        .getByRole("button", { name: String(name), exact: true })
        .first()
        .click();
    await slip.getByRole("button", { name: "14", exact: true }).last().click();
    await slip.locator("input[type=date]").fill(date);
    await slip.getByRole("button", { name: "Add these numbers" }).click();
  }
  await tap("Tap in a ticket", [1, 2, 3, 4, 5], "2026-07-07");
  await tap("Tap in the winning numbers", [1, 2, 3, 4, 6], "2026-07-07");
  await tap("Tap in the winning numbers", [1, 2, 3, 4, 5], "2026-07-08");
  await see(page, "2 draws were read");
  await see(page, "Winnings: £250.00");
  await home.inspect(page, "check-tapped");
});
