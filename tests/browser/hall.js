// Starts the program and a browser for the tests.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { hostSite } from "./site-host.js";

export const PROGRAM = process.env.DRAWHALL ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/drawhall");

/** With a folder here, the home page is the site's and not the program's. */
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

export function browserPath() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

/** A night that is killed when the test ends. */
export const openHall = (test, flags) => serve(test, ["host", ...flags]);

/** The home page, with a data folder of its own. Its address is in `hostUrl` too. */
export const openHome = (test) => serve(test, ["open", "--folder", "data"]);

async function serve(test, command) {
  const folder = mkdtempSync(join(tmpdir(), "drawhall-"));
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: browserPath(), args });
  const faults = [];
  let server;

  const hall = {
    folder,
    addressOf: (path) => (SITE ? hall.hostUrl + path.slice(1).replace(/.+/, "$&.html") : hall.origin + path),
    async start(more = ["--port", "0"]) {
      if (SITE) {
        hall.site = await hostSite(SITE);
        return Object.assign(hall, { hostUrl: hall.site.address, origin: new URL(hall.site.address).origin });
      }
      server = spawn(PROGRAM, [...command, ...more], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
      const [line] = await once(createInterface(server.stdout), "line");
      hall.hostUrl = line.replace(/^\w+: /, "");
      hall.origin = new URL(hall.hostUrl).origin;
    },
    async kill() {
      if (SITE) hall.site.stop();
      else if (server.kill("SIGKILL")) await once(server, "exit");
    },
    ended: async () => server.exitCode ?? (await once(server, "exit"))[0],
    /** Asks the API as the host; with a body, that is a POST. */
    async api(route, body) {
      const headers = { Authorization: `Bearer ${hall.hostUrl.split("token=")[1]}` };
      const post = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`${hall.origin}/api/${route}`, { headers, ...post });
      assert.ok(response.ok, `${route}: ${await response.clone().text()}`);
      return response.json();
    },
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
    /** A page with storage of its own, as on another device. */
    async device(url, width, height, locale = "en-US") {
      const context = await browser.newContext({ viewport: { width, height }, reducedMotion: "reduce", locale });
      context.setDefaultTimeout(20_000);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    /** Checks a screen for accessibility and overflow, and saves it if SCREENSHOTS names a folder. */
    async inspect(page, name) {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        `${name} scrolls sideways`,
      );
    },
  };
  test.after(async () => {
    await browser.close();
    await hall.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await hall.start();
  return hall;
}
