// Starts the program or the site, and a browser for the tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { programCarrier, siteCarrier } from "./carriers.js";

export const PROGRAM = process.env.DRAWHALL ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/drawhall");

/** With a folder here, the tests run on the site and not on the program. */
export const SITE = process.env.SITE;
export const NEEDS_PROGRAM = { skip: Boolean(SITE) };

export const DECK = "F7QM-3XWF";
/** The top row of that deck's card 1. */
export const TOP_ROW = [9, 28, 36, 56, 69];

export const button = (page, name) => page.getByRole("button", { name });
export const press = (page, name) => button(page, name).click();
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const seeNo = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor({ state: "hidden" });

/** Opens whatever a page has folded away. */
export async function unfold(page) {
  await page.locator("summary").filter({ visible: true }).first().waitFor();
  for (const summary of await page.locator("details > summary").filter({ visible: true }).all())
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.press("Enter");
}

/** Where a pointer would rest on something. */
export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A double click at a hand's speed, whose second half lands on whatever is there by then. */
export async function doubleClick(locator) {
  const { mouse } = locator.page();
  await mouse.move(...(await centreOf(locator)));
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await sleep(200);
  }
}

/** Holds a key down for a while, so that it repeats. */
export async function hold(page, key) {
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down(key).then(() => sleep(40));
  await page.keyboard.up(key);
}

export async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return file.path();
}

/** Some cards as the `claim` command judges them, winners first. */
export function judged(deck, cards, calls) {
  const flags = ["--deck", deck, "--card", cards, "--calls", calls.join(" "), "--format", "json"];
  return JSON.parse(spawnSync(PROGRAM, ["claim", ...flags]).stdout).cards;
}

export const BROWSER_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

export function browserPath() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chromium-headless-shell"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

/** A night that is killed when the test ends. */
export const openHall = (test, flags) => serve(test, ["host", ...flags]);

/** The home page, with a data folder of its own. Its address is in `hostUrl` too. */
export const openHome = (test, flags = []) => serve(test, ["open", "--folder", "data", ...flags]);

async function serve(test, command) {
  const folder = mkdtempSync(join(tmpdir(), "drawhall-"));
  const browser = await chromium.launch({ executablePath: browserPath(), args: BROWSER_FLAGS });
  const faults = [];
  const newDevice = async (locale = "en-US") => {
    const context = await browser.newContext({ reducedMotion: "reduce", locale });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    return context;
  };
  const program = programCarrier(PROGRAM, command, folder, newDevice);
  const hall = SITE ? siteCarrier(SITE, command[0] === "host" && program, newDevice) : program;

  Object.assign(hall, {
    folder,
    anotherProgram: (file) => programCarrier(PROGRAM, ["host", "--file", file], folder),
    state: () => hall.api("state"),
    /** Waits until a part of the state is as expected. */
    async expect(part, expected) {
      for (let tried = 0; tried < 200 && !isDeepStrictEqual(part(await hall.state()), expected); tried++)
        await sleep(50);
      assert.deepEqual(part(await hall.state()), expected);
    },
    /** The host's page, on a tab. */
    async host(tab, width = 1280, height = 760) {
      const page = await hall.device(hall.hostUrl, width, height);
      await page.locator(`#tab-${tab}`).click();
      return page;
    },
    async phone(name, cards = 1, width = 360, height = 720) {
      const phone = await hall.device(hall.origin, width, height);
      await phone.getByLabel("Your name").fill(name);
      await phone.locator("#card-count").selectOption(String(cards));
      await press(phone, "Get my cards");
      await see(phone, new RegExp(`${name}, card|Hello, ${name}`));
      return phone;
    },
    async device(url, width, height, locale) {
      const page = await hall.newPage(locale);
      await page.setViewportSize({ width, height });
      await page.goto(url);
      return page;
    },
    /** Checks a screen for accessibility and overflow, and saves it if SCREENSHOTS names a folder. */
    async inspect(page, name) {
      // What is still catching up is dimmed, and not yet meant to be read.
      await page.locator("[aria-busy]:not(button):visible").first().waitFor({ state: "detached" });
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      // More may start catching up while axe runs, and is judged in the colours that it will settle in.
      await page.evaluate(() => {
        const settled = new CSSStyleSheet();
        settled.replaceSync("[aria-busy] { opacity: 1 !important }");
        document.adoptedStyleSheets = [settled];
      });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.doesNotMatch(
        await page.locator("body").innerText(),
        /\b(bingo\d\d|words\d|floating|\w+-uk|uk-lotto)\b/,
        name,
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        `${name} scrolls sideways`,
      );
    },
  });
  test.after(async () => {
    await browser.close();
    await hall.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await hall.start();
  return hall;
}
