// The two things that can carry the pages, behind one interface, so that one test runs on both.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { hostSite } from "./site-host.js";

export function programCarrier(program, command, folder, newDevice) {
  let server;
  const carrier = {
    nightFile: join(folder, "night.db"),
    addressOf: (path) => carrier.origin + path,
    async start(more = ["--port", "0"]) {
      server = spawn(program, [...command, ...more], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
      const [line] = await once(createInterface(server.stdout), "line");
      carrier.hostUrl = line.replace(/^\w+: /, "");
      carrier.origin = new URL(carrier.hostUrl).origin;
      carrier.roomUrl = `${carrier.origin}/room`;
    },
    kill: async () => server.kill("SIGKILL") && (await once(server, "exit")),
    ended: async () => server.exitCode ?? (await once(server, "exit"))[0],
    /** Asks the API as the host; with a body, that is a POST. */
    async api(route, body) {
      const headers = { Authorization: `Bearer ${carrier.hostUrl.split("token=")[1]}` };
      const post = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`${carrier.origin}/api/${route}`, { headers, ...post });
      assert.ok(response.ok, `${route}: ${await response.clone().text()}`);
      return response.json();
    },
    /** It has storage of its own, as on another device. */
    newPage: async (locale) => (await newDevice(locale)).newPage(),
  };
  return carrier;
}

/** Asks a night's API from inside one of its pages. */
export function askInPage(page, route, body) {
  const ask = async ([route, body]) =>
    (await import(new URL("ui/common/request.js", location.href))).ask(`/api/${route}`, "host", body, {
      patience: 20_000,
    });
  return page.evaluate(ask, [route, body]);
}

/** With a `program` that hosts a night, the site opens that night's file. All its pages are tabs of one browser. */
export function siteCarrier(files, program, newDevice) {
  let device, ownTab;
  async function openNight() {
    await program.start();
    await program.kill();
    ownTab = await carrier.newPage();
    await ownTab.goto(carrier.addressOf("/night"));
    await ownTab.locator("input[type=file]").setInputFiles(program.nightFile);
    await ownTab.locator("#tabs").waitFor();
    [carrier.hostUrl, carrier.roomUrl] = [ownTab.url(), ownTab.url().replace("host.html", "room.html")];
    await ownTab.goto(carrier.roomUrl);
    // Each page of a test has its own language.
    await ownTab.evaluate(() => localStorage.clear());
  }
  const carrier = {
    addressOf: (path) => carrier.site.address + path.slice(1).replace(/^\w+/, "$&.html"),
    async start() {
      carrier.site = await hostSite(files, carrier.origin ? new URL(carrier.origin).port : 0);
      if (device) return;
      device = await newDevice();
      Object.assign(carrier, { hostUrl: carrier.site.address, origin: new URL(carrier.site.address).origin });
      if (program) await openNight();
    },
    kill: async () => carrier.site.stop(),
    api: (route, body) => askInPage(ownTab, route, body),
    /** The tab that serves `api` is a wall, beside which the host's page is silent. */
    closeWall: () => ownTab.close(),
    async newPage(locale = "en-US") {
      const page = await (program ? device : await newDevice(locale)).newPage();
      await page.addInitScript((locale) => Object.defineProperty(navigator, "languages", { value: [locale] }), locale);
      return page;
    },
  };
  return carrier;
}
