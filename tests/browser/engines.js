// WebKit and Firefox behind one small interface. Each engine gives a function that opens a page as on
// a device of its own, with run(function, ...args), click(x, y), type(text) and screenshot().

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

/** Asks until the answer is truthy, and gives it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function hangUpServer() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** The browsers' proxy for everything but 127.0.0.1, so that no request leaves the machine. */
const DEAD_END = (await hangUpServer()).address().port;

/** The driver holds one session, so each page has a driver and a display of its own. */
async function webkitPage(atEnd, url, width, height, tries = 1) {
  const spare = await hangUpServer();
  const { port } = spare.address();
  await once(spare.close(), "close");
  // The driver stops when its input closes, and xvfb-run then tidies up.
  // Without the display can be restarting just as the browser opens it.
  const script = `WebKitWebDriver --host=127.0.0.1 --port=${port} & read -r _; kill $!`;
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "sh", "-c", script], {
    env: { ...process.env, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" },
    stdio: ["pipe", "ignore", "ignore"],
  });
  const stopped = once(driver, "exit");
  atEnd(() => driver.stdin.end() && stopped);

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, { method = body ? "POST" : "GET", patience = 30_000 } = {}) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(patience) };
    const response = await fetch(base + path, request).catch((cause) => {
      throw new Error(`WebKit didn't answer ${path}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const act = (source, actions) => send("/actions", { actions: [{ id: source, type: source, actions }] });

  await until("WebKitWebDriver", () => send("/status").catch(() => false));
  const httpProxy = `127.0.0.1:${DEAD_END}`;
  const proxy = { proxyType: "manual", httpProxy, sslProxy: httpProxy, noProxy: ["127.0.0.1"] };
  try {
    const session = await send("/session", { capabilities: { alwaysMatch: { proxy } } }, { patience: tries * 8_000 });
    base += `/session/${session.sessionId}`;
  } catch (error) {
    // About one time in ten, WebKitGTK 2.50's browser quits as it starts, and the driver never answers.
    if (error.cause?.name !== "TimeoutError" || tries === 5) throw error;
    console.warn("WebKit didn't start; trying again.");
    return webkitPage(atEnd, url, width, height, tries + 1);
  }
  atEnd(() => send("", undefined, { method: "DELETE" }));
  await send("/window/rect", { width, height });
  await send("/url", { url });
  return {
    run: (code, ...args) => send("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text.replaceAll("\t", "\uE004")].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async screenshot() {
      // A large reply can stick between the browser and the driver until another follows it.
      const nudge = setInterval(() => send("/title").catch(() => {}), 500);
      return Buffer.from(await send("/screenshot").finally(() => clearInterval(nudge)), "base64");
    },
  };
}

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": DEAD_END,
  "network.proxy.socks5_remote_dns": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
};

async function firefox(atEnd) {
  const paths = process.env.PATH.split(delimiter).flatMap((at) => [join(at, "firefox-esr"), join(at, "firefox")]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? paths.find(existsSync) ?? "firefox-esr",
    extraPrefsFirefox: QUIET_FIREFOX,
    timeout: 120_000,
  });
  atEnd(() => browser.close());
  return async (url, width, height) => {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width, height });
    await page.goto(url);
    // In a window without the focus, the space bar presses no button.
    const focus = async () => {
      await page.bringToFront();
      await until("the focus", () => page.evaluate(() => document.hasFocus()));
    };
    return {
      run: (code, ...args) => page.evaluate(code, ...args),
      click: (x, y) => focus().then(() => page.mouse.click(x, y)),
      type: (text) => focus().then(() => page.keyboard.type(text.replaceAll("\t", "\uE004"))),
      screenshot: () => page.screenshot(),
    };
  };
}

/** Each takes `atEnd`, to which it hands what must be done when the test ends. */
export const ENGINES = { webkit: (atEnd) => webkitPage.bind(null, atEnd), firefox };

/** In the page: the middle of an enabled control that nothing covers, by "#id" or by a button's words. */
function pointOf(name) {
  const controls = name.startsWith("#")
    ? [...document.querySelectorAll(name)]
    : [...document.querySelectorAll("button")].filter((button) => button.textContent.includes(name));
  for (const control of controls.filter((each) => !each.disabled)) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (control.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

/** In the page: an element's words, if it is shown. */
function shownText(selector) {
  const element = document.querySelector(selector);
  return element?.getClientRects().length ? element.innerText : "";
}

export const click = async (page, name) =>
  page.click(...(await until(`${name} to click`, () => page.run(pointOf, name))));
export const see = (page, words, selector = "body") =>
  until(`${words} in ${selector}`, async () => words.test(await page.run(shownText, selector)));
