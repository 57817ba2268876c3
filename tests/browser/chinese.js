// Looks at screens that should be wholly in Chinese.

import assert from "node:assert/strict";

/** What Chinese leaves in Latin letters too. */
const NAMES = /drawhall( verify)?|Wi-Fi|Windows|PDF|CSV|VPN|https?|“Host:”|English|iOS|Chrome/g;
/** A deck's code and a fingerprint. */
const CODES = /\b\w{4}-\w{4}\b|(?: [0-9a-f]{4}){4,}/g;

/** The English words of a page, hidden or not, with those that only a screen reader or a pointer meets. */
export async function englishIn(page) {
  const texts = await page.evaluate(() => {
    const elements = [...document.querySelectorAll("title, body :not(.too-old-note)")];
    const own = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const said = (element) => ["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name));
    return elements.flatMap((element) => [
      ...own(element),
      ...said(element),
      element.matches("#own-name") && element.value,
    ]);
  });
  return texts.filter((text) => text && /[a-z]{2}/i.test(text.replace(NAMES, "").replace(CODES, "")));
}

/** The usual inspection, and not a word of English. */
export async function inspectChinese(hall, page, name) {
  await hall.inspect(page, `zh-${name}`);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  assert.deepEqual(await englishIn(page), [], name);
}

export async function joinInChinese(hall, name, width = 360) {
  const phone = await hall.device(hall.origin, width, 720, "zh-CN");
  await phone.getByLabel("你的名字").fill(name);
  await inspectChinese(hall, phone, "phone-join");
  await phone.getByRole("button", { name: "领卡", exact: true }).click();
  return phone;
}
