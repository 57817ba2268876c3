// Whole jobs on the site in WebKit and in Firefox.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { ENGINES, click, see, until } from "./engines.js";
import { SITE } from "./hall.js";
import { hostSite } from "./site-host.js";

/** Gives a control an id, by which it is then clicked. */
async function clickNth(page, selector, index) {
  const mark = (selector, index) => {
    const control = document.querySelectorAll(selector)[index];
    return control && (control.id ||= `control-${Math.random().toString(36).slice(2)}`);
  };
  await click(page, `#${await until(selector, () => page.run(mark, selector, index))}`);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`a ticket, a night and a pool in ${engine}`, { timeout: 300_000 }, async (t) => {
    const [site, endings] = [await hostSite(SITE), []];
    t.after(async () => {
      for (const ending of endings) await Promise.resolve(ending()).catch((error) => t.diagnostic(error.message));
      site.stop();
    });
    const open = await launch((ending) => endings.unshift(ending));
    const page = await open(`${site.address}check.html`, 1000, 800);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      endings.unshift(async () => writeFileSync(join(SCREENSHOTS, `site-${engine}.png`), await page.screenshot()));
    /** A script can fail while one page gives way to the next. */
    const arrive = (address) =>
      until(address, () => page.run((part) => location.href.includes(part), address).catch(() => false));
    const go = (file) =>
      page.run((file) => void setTimeout(() => location.assign(file)), file).then(() => arrive(file));

    await clickNth(page, "textarea", 0);
    await page.type("8 10 14 45 1+2");
    await clickNth(page, "textarea", 1);
    await page.type("8 10 14 45 59+5");
    await see(page, /Winnings: \$100\.00/);

    await go("night.html");
    await click(page, "Start the night");
    await arrive("host.html");
    await click(page, "#tab-play");
    await click(page, "#start");
    for (const count of [0, 1, 2]) {
      await see(page, RegExp(`^${count} of`), "#count");
      await page.type(" ");
    }
    await see(page, /^3 of/, "#count");
    await go(`room.html${await page.run(() => location.search)}`);
    await see(page, /^3 of/, "#count");

    await go("pool.html");
    await clickNth(page, "form input", 0);
    await page.type("Office");
    await click(page, "Start the book");
    await arrive("name=Office");
    await click(page, "Add a member");
    await clickNth(page, "dialog input", 0);
    await page.type("Ann");
    await clickNth(page, "dialog button.primary", 0);
    await see(page, /Ann/, ".members");
  });
}
