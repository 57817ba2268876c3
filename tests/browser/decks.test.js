// What was printed is remembered, and cards can be handed out by link.

import assert from "node:assert/strict";
import test from "node:test";

import { SITE, button, download, openHall, openHome, press, see, seeNo } from "./hall.js";
import { job } from "./home.js";

const WORDS = Array.from({ length: 30 }, (_, index) => `word ${index + 1}`).join("\n");
const NEEDS_SITE = { skip: !SITE };

async function withWords(home, count, games = 1) {
  const page = await job(home, "/cards");
  await press(page, "Words");
  await page.locator("textarea").first().fill(WORDS);
  await page.getByLabel("Cards for each game").fill(String(count));
  await page.getByLabel("Games", { exact: true }).fill(String(games));
  await see(page, new RegExp(`^${count * games} (different )?cards`));
  return page;
}

const print = (page) => download(page, () => press(page, "Download the PDF"));

test("next week's five cards go on from the last, and the night plays all thirty", async (t) => {
  const home = await openHome(t);
  const page = await withWords(home, 25);
  await print(page);
  await see(page, "Printed so far: Cards 1 to 25");
  await print(page);
  await page.evaluate(() => localStorage.removeItem("drawhall:list-draft"));
  await page.reload();
  await page.getByRole("link", { name: /^Print more/ }).click();
  await page.getByLabel("How many more").fill("5");
  await see(page, "Cards 26-30");
  await home.inspect(page, "cards-more");
  await print(page);
  await see(page, "Printed so far: Cards 1 to 30");
  const [second] = await Promise.all([page.waitForEvent("download"), press(page, "Download the PDF")]);
  assert.match(second.suggestedFilename(), /26/);
  await see(page, /^5 (different )?cards/);
  await press(page, "Print the same again");
  await see(page, /^30 (different )?cards/);
  await press(page, /^Remove: deck/);
  await press(page, "Undo");
  await home.inspect(page, "cards-decks");
  await page.getByRole("link", { name: /^Host a game/ }).click();
  await press(page, "Start the night");
  await see(page, "Paper cards 1 to 30 of deck");
});

test("a list's question can still be answered after a reload", async (t) => {
  const page = await withWords(await openHome(t), 5);
  await page
    .locator("textarea")
    .first()
    .fill(`${WORDS}\n${WORDS.split("\n")[0]}`);
  await button(page, /^Yes/).waitFor();
  await page.reload();
  await press(page, /^Yes/);
  await press(page, /^Use these/);
  await see(page, /^5 (different )?cards/);
});

test("two games' cards outlast a reload, and an added game plays what is printed", async (t) => {
  const home = await openHome(t);
  const page = await withWords(home, 35, 2);
  await print(page);
  await page.reload();
  await see(page, "Game 2: cards 36-70");
  await press(page, "Host a game");
  await see(page, "Start the night");
  assert.equal(await page.locator("button.primary:visible").first().textContent(), "Start the night");
  await press(page, "Start the night");
  await see(page, "Paper cards 1 to 35 of deck");
  await press(page, /^Plan$/);
  await press(page, "Add a game");
  await see(page, "every printed card plays");
  await page.getByLabel("How many more").fill("5");
  await download(page, () => press(page, "Print more"));
  await see(page, "Cards 36 to 70, 76 to 80");
  await home.inspect(page, "host-plan-more");
});

test("the host hands out links, once the site's address is known", async (t) => {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  await press(host, "Hand out links");
  await button(host, "Make the links").waitFor();
  await host.keyboard.type("3\n");
  if (!SITE) {
    await see(host, "type that site's address first");
    await host.getByLabel("address of a drawhall site").fill("bingo.example");
    await press(host, "Make the links");
  }
  await host.getByRole("img", { name: "QR code: Card 3" }).waitFor();
  await hall.inspect(host, "host-links");
  const list = await host.getByLabel("All the links").inputValue();
  assert.ok(list.startsWith(`Card 1: ${SITE ? hall.addressOf("/") : "https://bingo.example/"}card.html#v=1&`), list);
  await host.reload();
  await press(host, "Hand out links");
  await press(host, "Show the links so far");
  assert.equal(await host.getByLabel("All the links").inputValue(), list);
  await hall.expect((state) => state.host.programme.map(({ paper }) => `${paper}`), ["1,3", "1,3", "1,3"]);
});

test("a link opens its card on another device, where the daubs outlast a reload", NEEDS_SITE, async (t) => {
  const home = await openHome(t);
  const page = await withWords(home, 4);
  await press(page, "Hand out links");
  const link = await page.getByRole("link", { name: "Card 1", exact: true }).getAttribute("href");
  await home.inspect(page, "cards-links");
  const phone = await home.device(link, 360, 640);
  const squares = phone.locator("#card button");
  await squares.nth(24).waitFor();
  assert.deepEqual(await squares.allTextContents(), await page.locator(".paper .square").allTextContents());
  for (const place of [0, 7]) await squares.nth(place).click();
  await phone.reload();
  const daubed = phone.locator("[aria-pressed=true]");
  await daubed.nth(1).waitFor();
  await home.inspect(phone, "card-by-link");
  await press(phone, "Wipe the card");
  assert.equal(await daubed.count(), 0);
  await press(phone, "Bring my marks back");
  assert.equal(await daubed.count(), 2);
  await phone.goto(link.slice(0, -20));
  await see(phone, "cut short");
  await seeNo(phone, "Wipe the card");
  assert.equal(await button(phone, "word").count(), 0);
});
