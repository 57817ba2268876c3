// The home page, and its jobs beside checking and pools.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { NEEDS_PROGRAM, SITE, button, doubleClick, download, openHome, press, see } from "./hall.js";
import { job } from "./home.js";

const number = (page, name) => page.getByRole("button", { name, exact: true });

test("a locked page opens when the whole address is pasted into it", NEEDS_PROGRAM, async (t) => {
  const home = await openHome(t);
  const page = await home.device(home.addressOf("/cards"), 390, 844);
  await see(page, "the whole address");
  await page.goto(`${home.addressOf("/cards")}#${home.hostUrl.split("#")[1]}`);
  await see(page, "Or start from a list");
});

test("every page is sound in both languages, wide and narrow", async (t) => {
  const home = await openHome(t);
  for (const [language, width] of [
    ["en", 1200],
    ["zh", 1200],
    ["en", 360],
    ["zh", 360],
  ]) {
    const page = await job(home, "/", { language, width });
    for (const [path, ready] of [
      ["", ".tile"],
      ["check", "textarea"],
      ["cards", ".card"],
      ["night", "form"],
      ["pool", "form"],
      ["odds", ".chart img"],
      ["play", ".numbers"],
    ]) {
      await page.goto(home.addressOf(`/${path}`));
      await page.locator(ready).first().waitFor();
      await home.inspect(page, `home-${path}-${language}-${width}`);
    }
    await page.context().close();
  }
});

test("the switch changes the language and keeps what was typed", async (t) => {
  const page = await job(await openHome(t), "/check");
  await page.getByRole("textbox", { name: "Your tickets" }).fill("1 2 3 4 70+6");
  await see(page, "out of range");
  await press(page, "中文");
  await see(page, "超出范围");
});

test("the instant machine pays for each match, and refunds unused rounds", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/play");
  await page.getByLabel("Pay").selectOption("5");
  assert.ok(await button(page, "Draw the balls").isDisabled());
  for (const ball of ["1", "2", "3", "4", "5", "6"]) await number(page, ball).click();
  await see(page, "5 of 5 chosen");
  await doubleClick(button(page, "Draw the balls"));
  await see(page, "4 rounds left");
  const drawn = (await page.locator(".drum .dot").allInnerTexts()).map(Number);
  const hits = drawn.filter((ball) => ball <= 5).length;
  assert.equal(await page.locator(".yours .hit").count(), hits);
  assert.deepEqual(
    drawn,
    [...drawn].sort((a, b) => a - b),
  );
  await home.inspect(page, "play-instant");
  await page.reload();
  await see(page, "4 rounds left");
  await press(page, "Leave now");
  await see(page, `Total prize: $${10 * hits + 4}.00`);

  await press(page, "Double Color Ball");
  await press(page, "Quick pick");
  await see(page, "6 of 6 chosen");
  await press(page, "Draw the balls");
  await see(page, /No prize|prize: /);
  assert.equal(await page.locator(".drum .dot:not(.empty)").count(), 7);
  await home.inspect(page, "play-ssq");
});

test("two bingo cards are daubed until one has a line", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/play");
  await press(page, "Bingo");
  await page.getByLabel("Play with").selectOption("2");
  await page.locator(".card").nth(1).waitFor();
  await page.locator(".square").first().click();
  await see(page, "hasn't been called");
  while (await button(page, "Next ball").isEnabled()) await button(page, "Next ball").press("Enter");
  await see(page, "There is a line");
  for (const square of await page.locator(".square.in-shape").all()) await square.click();
  await see(page, /BINGO! Card \d wins with a (horizontal|vertical|diagonal) line/);
  await page.getByLabel("Daub for me").check();
  await home.inspect(page, "play-bingo");
  await press(page, "New game");
  await see(page, "Five in a line win");
  await press(page, "Call automatically");
  await see(page, "call 2");
  await press(page, "Pause");
});

test("a game of bingo outlasts a reload", async (t) => {
  const page = await job(await openHome(t), "/play");
  await page.getByRole("button", { name: "Bingo", exact: true }).click();
  await page.locator(".hand .square").first().waitFor();
  await page.getByLabel("Daub for me").check();
  for (let call = 0; call < 3; call++) await press(page, "Next ball");
  await see(page, "call 3");
  const before = await page.locator(".hand").innerHTML();
  await page.reload();
  await see(page, "call 3");
  assert.equal(await page.locator(".hand").innerHTML(), before);
});

test("on a phone, the ball and the whole card are on one screen", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/play", { width: 360, height: 640 });
  await press(page, "Bingo");
  await press(page, "Next ball");
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.locator(".card").boundingBox();
  await home.inspect(page, "play-bingo-phone");
  assert.ok(y + height <= 640, `the card ends at ${y + height}`);
});

/** Nothing of the home page is on the server that phones reach. */
async function isApartFromHome(hall, home) {
  assert.notEqual(hall, home.origin);
  assert.deepEqual(
    readdirSync(join(home.folder, "data/nights")).filter((name) => name.endsWith(".db")),
    ["50%2F50 Fair.db"],
  );
  for (const path of ["/check", "/do/games", "/ui/home/api.js"]) assert.equal((await fetch(hall + path)).status, 404);
}

test("printed cards go on to a night, which is listed by name after a kill", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  await page.getByLabel("Cards for each game").fill("lots");
  await see(page, "The number of cards must be");
  await page.getByLabel("Cards for each game").fill("12");
  await page.getByLabel("Games", { exact: true }).fill("3");
  await page.getByLabel("A title").fill("50/50 Fair");
  await see(page, "Game 3: cards 25-36");
  const deck = /deck (\S+)/.exec(
    await page
      .locator("main")
      .innerText()
      .then((text) => text.split("different cards")[1]),
  )[1];
  const pdf = readFileSync(await download(page, () => press(page, "Download the PDF")), "latin1");
  assert.ok(pdf.startsWith("%PDF"));
  await home.inspect(page, "cards-printed");
  await press(page, "Host a game");
  await press(page, "Start the night");
  await page.waitForURL(/\/host/);
  await see(page, "50/50 Fair");
  if (!SITE) await isApartFromHome(new URL(page.url()).origin, home);

  await home.kill();
  await home.start(["--port", new URL(home.origin).port]);
  await page.goto(home.addressOf("/night"));
  await home.inspect(page, "nights-listed");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.waitForURL(/\/host/);
  await page.locator("#tab-plan").click();
  await see(page, deck);
});

test("a chart's text keeps its size on a phone, and names no game by its id", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/odds");
  await page.setViewportSize({ width: 360, height: 740 });
  for (const game of ["powerball", "bingo90"]) {
    await page.locator("select").first().selectOption(game);
    await page.waitForFunction(() => !document.querySelector("[aria-busy]") && document.querySelector(".chart img"));
    await page.waitForFunction(() => document.querySelector(".chart img").naturalWidth === 340);
    assert.ok((await page.locator(".chart img").boundingBox()).width > 310);
    await page.locator(".chart").scrollIntoViewIfNeeded();
    await home.inspect(page, `odds-phone-${game}`);
    // By key, since two clicks in one place could come fast enough to pass for a double click.
    const file = await download(page, () => button(page, "Save the chart").press("Enter"));
    assert.doesNotMatch(readFileSync(file, "utf8"), /bingo90|floating/);
  }
});

test("odds come as a sentence and a chart", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/odds");
  await see(page, "about 1 time in 24.87");
  await page.getByLabel("Game").selectOption("bingo75");
  await page.getByLabel("Cards in play").fill("1");
  await see(page, /Nine games in ten end after 2\d to 5\d calls/);
  assert.ok(await page.locator(".chart img").evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
  await home.inspect(page, "odds-bingo");
});

test(
  "after a closed window the first page leads back to the night, and it can stop the program",
  NEEDS_PROGRAM,
  async (t) => {
    const home = await openHome(t);
    let page = await job(home, "/night");
    await page.getByRole("textbox").fill("Spring Fair");
    await page.keyboard.press("Enter");
    await page.waitForURL(/\/host/);
    await home.kill();
    await home.start();
    page = await job(home, "/");
    await button(page, "Carry on with “Spring Fair”").waitFor();
    await home.inspect(page, "home-carry-on");
    await press(page, "Carry on with");
    await page.waitForURL(/\/host/);
    await page.getByRole("link", { name: "Back to the home page" }).click();
    page.once("dialog", (dialog) => dialog.message().includes("Spring Fair") && dialog.accept());
    await press(page, "Stop drawhall");
    await see(page, "drawhall has stopped");
    assert.equal(await home.ended(), 0);
    await home.inspect(page, "home-stopped");
  },
);
