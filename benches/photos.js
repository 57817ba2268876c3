// How well and how fast photos are read: `MODELS=FOLDER npm run bench:photos [PHOTOS]`, and with `SITE=FOLDER`
// in Chromium too. PHOTOS is a folder with an `answers.json`, like `{ "a.jpg": { game, draw, bets } }`.
// Without it, each made-up slip is drawn with each mishap. It reads /proc, and so needs Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { chromium } from "playwright-core";

import { browserPath, press, see } from "../tests/browser/hall.js";
import { hostSite } from "../tests/browser/site-host.js";
import { MISHAPS, photograph } from "../tests/photos/camera.js";
import { judge } from "../tests/photos/judge.js";
import { LAYOUTS, dice } from "../tests/photos/layouts.js";

const { MODELS, SITE, SEED = "2026", CARGO_TARGET_DIR = "target" } = process.env;
const launch = () => chromium.launch({ executablePath: browserPath() });

async function drawnPhotos() {
  const [browser, roll, photos] = [await launch(), dice(Number(SEED)), []];
  const page = await browser.newPage();
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    for (const [what, mishap] of Object.entries(MISHAPS)) {
      const answer = layout(roll);
      photos.push({ name: `${name}-${what}.jpg`, answer, bytes: await photograph(page, answer, roll, mishap) });
    }
  }
  await browser.close();
  return photos;
}

function photosIn(folder) {
  const answers = Object.entries(JSON.parse(readFileSync(join(folder, "answers.json"))));
  return answers.map(([name, answer]) => ({ name, answer, bytes: readFileSync(join(folder, name)) }));
}

function spread(values, unit) {
  const sorted = values.toSorted((one, other) => one - other).map((own) => own.toFixed(2));
  return `${sorted[sorted.length >> 1]} ${unit}, and at most ${sorted.at(-1)}`;
}

const processorSeconds = (id) =>
  readFileSync(`/proc/${id}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0);

async function inProgram(photos) {
  const folder = mkdtempSync(join(tmpdir(), "drawhall-"));
  const flags = ["open", "--port", "0", "--folder", folder, "--models", MODELS];
  const program = spawn(resolve(CARGO_TARGET_DIR, "release/drawhall"), flags, { stdio: ["ignore", "pipe", "ignore"] });
  const address = String((await once(program.stdout, "data"))[0])
    .trim()
    .replace("Home: ", "");
  const all = [];
  for (const { name, answer, bytes } of photos) {
    const before = processorSeconds(program.pid);
    const judged = await judge(address, name, bytes, answer);
    const seconds = processorSeconds(program.pid) - before;
    all.push({ ...judged, seconds, lines: answer.bets.length });
    console.log(name, `${seconds.toFixed(2)} s`, judged.isRight ? "right" : "MISREAD", ...judged.questions);
  }
  program.kill();
  rmSync(folder, { recursive: true });
  const sum = (value) => all.reduce((total, own) => total + value(own), 0);
  console.log(`Lines right: ${sum((own) => own.linesRight)} of ${sum((own) => own.lines)}; target 99%`);
  console.log(`Slips with a question: ${sum((own) => own.questions.length > 0)} of ${all.length}; target a fifth`);
  const wrong = sum((own) => !own.isRight && !own.questions.length);
  console.log(`Slips wrong without one: ${wrong}; target none`);
  console.log(
    `Processor time: ${spread(
      all.map((own) => own.seconds),
      "s",
    )}`,
  );
  process.exitCode = wrong ? 1 : 0;
}

/** Each photo is the first of a new page, so it waits for the reader to start. */
async function onSite(photos) {
  const [site, browser, times, peaks] = [await hostSite(SITE), await launch(), [], []];
  const [context, session] = [await browser.newContext(), await browser.newBrowserCDPSession()];
  for (const [index, { name, bytes: buffer }] of [photos[0], ...photos].entries()) {
    const page = await context.newPage();
    await page.goto(`${site.address}check.html`);
    const camera = page.locator("input[capture]");
    await camera.waitFor({ state: "attached" });
    const started = performance.now();
    await camera.setInputFiles({ name, mimeType: "image/jpeg", buffer });
    if (!index) await press(page, "Fetch it");
    await see(page, /Mend the draw|no lottery numbers/);
    if (index) times.push((performance.now() - started) / 1000);
    const renderers = (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(
      ({ type }) => type === "renderer",
    );
    const peakOf = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1000;
    peaks.push(Math.max(...renderers.map(peakOf)));
    await page.close();
  }
  console.log(`In the browser: ${spread(times, "s")}; target 5 s`);
  console.log(`The tab's peak memory: ${spread(peaks, "MB")}; target 500 MB`);
  await browser.close();
  site.stop();
}

const photos = process.argv[2] ? photosIn(process.argv[2]) : await drawnPhotos();
if (MODELS) await inProgram(photos);
if (SITE) await onSite(photos);
