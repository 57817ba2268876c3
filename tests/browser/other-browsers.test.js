// A whole game in WebKit and in Firefox, with real clicks and keys.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";

import { ENGINES, click, see, until } from "./engines.js";
import { NEEDS_PROGRAM, PROGRAM } from "./hall.js";

async function startNight(atEnd) {
  const cwd = mkdtempSync(join(tmpdir(), "drawhall-"));
  atEnd(() => rmSync(cwd, { recursive: true }));
  const flags = ["host", "--lan", "--no-browser", "--port", "0"];
  const server = spawn(PROGRAM, flags, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  atEnd(() => server.kill("SIGKILL") && once(server, "exit"));
  await once(server, "spawn");
  const [line] = await once(createInterface(server.stdout), "line");
  const hostUrl = line.replace("Host: ", "");
  const { origin } = new URL(hostUrl);
  const headers = { Authorization: `Bearer ${hostUrl.split("token=")[1]}` };
  return { hostUrl, origin, get: async (route) => (await fetch(`${origin}/api/${route}`, { headers })).json() };
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`a whole game in ${engine}`, { ...NEEDS_PROGRAM, timeout: 600_000 }, async (t) => {
    const endings = [];
    const atEnd = (ending) => endings.unshift(ending);
    t.after(async () => {
      for (const ending of endings) await Promise.resolve(ending()).catch((error) => t.diagnostic(error.message));
    });
    const { hostUrl, origin, get } = await startNight(atEnd);
    const open = await launch(atEnd);
    const host = await open(hostUrl, 1280, 800);
    const room = await open(`${origin}/room`, 1280, 760);
    const phone = await open(origin, 360, 720);
    const seeCount = (count, pages) => Promise.all(pages.map((page) => see(page, RegExp(`^${count}\\b`), "#count")));
    async function save(moment) {
      const folder = process.env.SCREENSHOTS;
      for (const [name, page] of Object.entries(folder ? { host, room, phone } : {}))
        writeFileSync(join(folder, `${engine}-${name}-${moment}.png`), await page.screenshot());
    }
    atEnd(() => save("last"));

    await click(host, "#title");
    await host.run(() => document.activeElement.select());
    await host.type("Spring Fair Bingo\t");
    await see(room, /Spring Fair Bingo/);
    await click(phone, "#name");
    await phone.type("Ann");
    await click(phone, "#join-button");
    const player = await until("the phone to join", async () => (await get("state")).host.players[0]);
    assert.equal(player.name, "Ann");
    await save("before");

    await click(host, "#tab-play");
    await click(host, "#start");
    await seeCount(0, [host, room, phone]);
    for (let count = 1; !(await get(`cards/${player.serials[0]}`)).win; count++) {
      await host.type(" ");
      await seeCount(count, [host, room, phone]);
    }
    await save("playing");

    await click(phone, "#bingo");
    await click(host, "Accept this winner");
    await see(phone, /You've won/);
    await see(room, /BINGO!/);
    await save("won");

    await click(host, "End this game…");
    await click(host, "End the game");
    await until("the game to end", async () => !(await get("state")).current.open);
    assert.equal((await get("state")).current.winners[0].name, "Ann");
  });
}
