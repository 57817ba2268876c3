// What the tests of the home page share.

import { mkdirSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";

/** A job's page, in a browser of its own. */
export async function job(home, path, { width = 1200, height = 900, language = "en" } = {}) {
  return home.device(`${home.addressOf(path)}#${home.hostUrl.split("#")[1] ?? ""}&language=${language}`, width, height);
}

/** Drags a file from the desktop onto something. */
export async function drop(locator, name, bytes) {
  const dataTransfer = await locator.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await locator.dispatchEvent("drop", { dataTransfer });
}

/** Adds the game "Club Lotto", whose results come from a stand-in that sends whatever `reply` says. */
export async function standIn(test, home, reply) {
  const site = createServer((request, response) => {
    reply.asked.push(request.headers["user-agent"]);
    response.writeHead(reply.status).end(reply.body);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  test.after(() => site.close());
  const address = `http://127.0.0.1:${site.address().port}/results.csv`;
  const rules = `format = 2
name = "Club Lotto"
currency = "GBP"
results = "${address}"
[[version]]
price = 1
pools = [{ name = "number", highest = 20, pick = 4 }]
tiers = [{ match = "4", prize = 100 }, { match = "3", prize = 5 }]`;
  mkdirSync(join(home.folder, "data/games"), { recursive: true });
  writeFileSync(join(home.folder, "data/games/club.toml"), rules);
  return address;
}

export async function pictureOf(page, hue) {
  const bytes = await page.evaluate(async (hue) => {
    const pen = new OffscreenCanvas(300, 200).getContext("2d");
    pen.fillStyle = `hsl(${hue} 70% 50%)`;
    pen.ellipse(150, 100, 140, 90, 0, 0, 7);
    pen.fill();
    return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
  }, hue);
  return Buffer.from(bytes);
}
