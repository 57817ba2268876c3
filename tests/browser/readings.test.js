// How a list was read, as each page shows it.

import assert from "node:assert/strict";
import test from "node:test";

import { openHall, openHome, press, see } from "./hall.js";
import { drop, job } from "./home.js";

const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

test("on Check, a question is one tap, a row can be left out and a column given its role", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/check", { width: 390, height: 1700 });
  await page.locator("select").first().selectOption("ssq");
  await page.getByRole("textbox", { name: "The results" }).fill("1 2 3 4 5 9+7");
  const sheet = "name,numbers,status,k\nAnn,1 2 3 4 5 6+7,,2\nBo,1 2 3 4 5 6+7,called off,1\nCy,1 2 3 4 5 6+7,,1";
  await drop(page.getByRole("textbox", { name: "Your tickets" }), "pool.csv", sheet);
  await see(page, "Answer the questions above");
  await press(page, "Those without a remark");
  await page.getByText("Rows and columns as they were read").first().click();
  await page.getByLabel("What column k is").selectOption("stake");
  await see(page, "Winnings: ¥9,000.00");
  await page.getByLabel("Line 4 counts").click();
  await see(page, "Winnings: ¥6,000.00");
  await see(page, "2 rows were left out");
  // The row that the answer left out comes back with a tick.
  await page.getByLabel("Line 3 counts").click();
  await see(page, "Winnings: ¥9,000.00");
  await home.inspect(page, "reading-check");
  await page.reload();
  await see(page, "Winnings: ¥9,000.00");
  await page.getByLabel("Line 3 counts").click();
  await see(page, "Winnings: ¥6,000.00");
});

test("a raffle's file is shown before it counts, and choosing it again doesn't double it", async (t) => {
  const hall = await openHall(t, ["--raffle"]);
  const host = await hall.host("raffle");
  await host.locator("[id^=among-] select").selectOption("names");
  const [picker, box] = [host.locator("[id^=file-of] input[type=file]"), host.locator("textarea[id^=names-]")];
  await picker.setInputFiles(file("form.csv", "Name,RSVP,Tickets\nAnn,Yes,2\nBo,No,1\nCy,Yes,1"));
  await press(host, "Those that say yes");
  await hall.inspect(host, "reading-raffle");
  await press(host, "Use these 2");
  assert.equal(await box.inputValue(), "Ann, 2\nCy, 1\n");
  await see(host, "Ann ×2");
  // The answer is remembered for these headings.
  await picker.setInputFiles(file("form.csv", "Name,RSVP,Tickets\nAnn,Yes,3\nBo,No,1\nCy,Yes,1\nDi,Yes,1"));
  await press(host, "Use these 3");
  assert.equal(await box.inputValue(), "Ann, 3\nCy, 1\nDi, 1\n");
  await see(host, "Ann ×3");
  await picker.setInputFiles(file("form (1).csv", "Name,RSVP,Tickets\nAnn,Yes,4\nCy,Yes,1\nDi,Yes,1"));
  await press(host, "Use these 3 instead");
  assert.equal(await box.inputValue(), "Ann, 4\nCy, 1\nDi, 1\n");
});
