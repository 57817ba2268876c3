// Times the frames of a raffle's show on the wall: `DRAWHALL=target/release/drawhall npm run bench:show`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { openHall } from "../tests/browser/hall.js";

const [NAMES, WIDTH, HEIGHT] = [5000, 1920, 1080];
const SYLLABLES = "an bel cor da el fin gra hol is jo ka lor".split(" ");
const word = (seed, length) => Array.from({ length }, (_, at) => SYLLABLES[Math.floor(seed / 12 ** at) % 12]).join("");
const line = (_, at) =>
  `${word(at, 2)} ${word(Math.floor(at / 144), 3)}, 1 | Staff no: ${1000 + at} | Team: ${word(at, 1)}`;

/** The time from each frame to the next, while some work is done. */
async function frameTimes(page, work) {
  await page.evaluate(() => {
    const stamps = (window.stamps = []);
    const note = (now) => window.stamps === stamps && stamps.push(now) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await work();
  const stamps = await page.evaluate(() => window.stamps);
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
}

function figures(times) {
  const [sorted, total] = [[...times].sort((a, b) => a - b), times.reduce((sum, time) => sum + time)];
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  return `${((1000 * times.length) / total).toFixed(1)} a second, 99% within ${at(0.99)} ms, slowest ${at(1)} ms`;
}

const endings = [];
const hall = await openHall({ after: (ending) => endings.push(ending) }, ["--raffle"]);
const names = Array.from({ length: NAMES }, line).join("\n");
await hall.api("raffles", { id: (await hall.state()).next_raffle.id, among: "names", names, prizes: "Mug x200" });
await hall.api("raffles/start", {});
assert.equal((await hall.state()).raffle.people, NAMES);
const wall = await hall.device(hall.roomUrl, WIDTH, HEIGHT);
await wall.emulateMedia({ reducedMotion: "no-preference" });
await wall.locator("#stage").click();
for (const look of ["gala", "festival", "neon", "fair"]) {
  await hall.api("show", { look });
  await hall.api("raffles/scene", { scene: "prize" });
  await sleep(2000);
  const tumble = await frameTimes(wall, () =>
    hall.api("raffles/scene", { scene: { tumble: { count: 20 } } }).then(() => sleep(8000)),
  );
  const reveal = await frameTimes(wall, () => hall.api("raffles/draw", { count: 20 }).then(() => sleep(6000)));
  assert.equal(await wall.locator(".winner").count(), 20);
  console.log(`${look}: tumble ${figures(tumble)}; stop and reveal ${figures(reveal)}`);
}
for (const ending of endings) await ending();
