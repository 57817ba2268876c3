// Starts the program and a browser for the tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROGRAM = process.env.DRAWHALL ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/drawhall");

function browserPath() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

/** A night that is killed when the test ends. */
export async function openHall(test, flags) {
  const folder = mkdtempSync(join(tmpdir(), "drawhall-"));
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: browserPath(), args });
  const faults = [];
  let server;

  const hall = {
    folder,
    async start() {
      server = spawn(PROGRAM, ["host", ...flags, "--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
      const [line] = await once(createInterface(server.stdout), "line");
      hall.hostUrl = line.replace("Host: ", "");
      hall.origin = new URL(hall.hostUrl).origin;
    },
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    /** A page with storage of its own, as on another device. */
    async device(url, width, height) {
      const context = await browser.newContext({ viewport: { width, height }, reducedMotion: "reduce" });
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
