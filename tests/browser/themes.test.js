// How printed cards look, the preview that shows it, and lists by name.

import assert from "node:assert/strict";
import test from "node:test";

import { SITE, button, download, openHome, press, see } from "./hall.js";
import { job, pictureOf } from "./home.js";

const WORDS =
  "cat bat owl witch ghost spider pumpkin skeleton broom cauldron moon candy mummy vampire web Frankenstein's";

/** Waits until the preview is painted with a colour. */
const isPaintedWith = (page, colour) =>
  page.waitForFunction((colour) => {
    const [image, pen] = [document.querySelector(".sheet"), new OffscreenCanvas(300, 420).getContext("2d")];
    if (!image?.complete || !image.naturalWidth) return false;
    pen.drawImage(image, 0, 0, 300, 420);
    const { data } = pen.getImageData(0, 0, 300, 420);
    return data.some((_, at) => at % 4 === 0 && colour.every((part, index) => data[at + index] === part));
  }, colour);

test("a theme, a colour and a logo show in the preview, and come back with their deck", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  await press(page, "Words");
  await page.locator("textarea").first().fill(WORDS.replaceAll(" ", "\n"));
  await page.getByLabel("A title on every").fill("Halloween Bingo");
  await press(page, /^Halloween$/);
  await isPaintedWith(page, [0x2b, 0x17, 0x47]);
  await home.inspect(page, "cards-themes");

  await page.getByText("Your own colour, logo").click();
  await page.getByLabel("A letter over each column").fill("GHOST");
  await see(page, "must have 4 letters");
  await page.getByLabel("A letter over each column").fill("BOO!");
  await page.getByLabel("Colour", { exact: true }).fill("#006600");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a logo")]);
  await chooser.setFiles({ name: "logo.png", mimeType: "image/png", buffer: await pictureOf(page, 200) });
  await button(page, "No logo").waitFor();
  await isPaintedWith(page, [0, 0x66, 0]);
  await home.inspect(page, "cards-own-design");
  await download(page, () => press(page, "Download the PDF"));
  await see(page, "Printed so far");

  await page.evaluate(() => localStorage.removeItem("drawhall:card-design"));
  await page.reload();
  await isPaintedWith(page, [0, 0x66, 0]);
  assert.equal(await page.getByLabel("A letter over each column").inputValue(), "BOO!");
});

test("on a screen, a card's words share one size and none is broken", async (t) => {
  const page = await job(await openHome(t), "/cards");
  await press(page, "Words");
  await page.locator("textarea").first().fill(WORDS.replaceAll(" ", "\n"));
  await page.locator(".paper .fitted").nth(15).waitFor({ state: "attached" });
  await page.locator(".paper").evaluate((card) => Object.assign(card, { className: "paper", style: "width: 300px" }));
  await page.waitForFunction(() => parseFloat(document.querySelector(".paper .fitted > *").style.fontSize) > 5);
  const words = await page
    .locator(".paper .fitted > *")
    .evaluateAll((all) => all.map((own) => [own.textContent, parseFloat(own.style.fontSize), own.offsetHeight]));
  assert.equal(new Set(words.filter(([text]) => text.length < 10).map(([, size]) => size)).size, 1);
  assert.ok(words.every(([, size, height]) => height < 2 * size));
});

test("a teacher's own list, title and count outlast ready-made lists and a reload", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  const [menu, words] = [page.getByLabel("Or start from a list"), page.getByRole("textbox", { name: "Your list" })];
  const own = "oak ash elm yew fir box lime pine beech".replaceAll(" ", "\n");
  await press(page, "Words");
  await words.fill(own);
  await menu.selectOption("Opposites");
  await see(page, "Your own list is in the menu");
  await menu.selectOption("Animals in pictures");
  await see(page, "Pictures from Twemoji");
  await page.locator(".thumbnails img").nth(27).waitFor();
  await page.getByLabel("Cards for each game").fill("12");
  await page.getByLabel("A title on every").fill("Class 2");
  await see(page, "12 different cards");
  await home.inspect(page, "cards-picture-starter");
  await page.reload();
  await see(page, "12 different cards");
  assert.equal(await page.getByLabel("A title on every").inputValue(), "Class 2");
  await press(page, "Words");
  assert.match(await words.inputValue(), / = /);
  await menu.selectOption("oak, ash, elm, yew…");
  await see(page, "The list has been changed");
  await words.waitFor();
  assert.equal(await words.inputValue(), own);

  await words.fill(`${own}\nLlanfairpwllgwyngyllgogerychwyrndrobwll`);
  await see(page, "prints at only");
});

test("of two lists that are chosen in haste, the second stays", async (t) => {
  const page = await job(await openHome(t), "/cards");
  const menu = page.getByLabel("Or start from a list");
  await menu.getByRole("option", { name: "Opposites" }).waitFor({ state: "attached" });
  await menu.evaluate((menu) => {
    for (menu.value of ["Opposites", "Animals in pictures"]) menu.dispatchEvent(new Event("change"));
  });
  await see(page, "Pictures from Twemoji");
  assert.equal(await page.getByLabel("A title on every").inputValue(), "Animals in pictures");
});

test("a starter list is changed, saved by name, and there again next week", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  const [menu, box] = [page.getByLabel("Or start from a list"), page.locator("textarea").first()];
  await menu.selectOption("Halloween");
  await isPaintedWith(page, [0x2b, 0x17, 0x47]);
  assert.equal(await page.getByLabel("A title on every").inputValue(), "Halloween");
  await home.inspect(page, "cards-starter");
  const own = `${await box.inputValue()}Miss Pumpkin\n`;
  await box.fill(own);
  await menu.selectOption("Animals");
  await press(page, "Undo");
  assert.equal(await box.inputValue(), own);
  await page.getByText("Save or share this list").click();
  await page.getByLabel("The list's name").fill("Class 3/B");
  await press(page, "Save the list");
  await see(page, "“Class 3/B” is saved");
  await press(page, "Remove the saved list");
  await press(page, "Undo");
  await menu.getByRole("option", { name: "Class 3/B" }).waitFor({ state: "attached" });

  await page.evaluate(() => localStorage.removeItem("drawhall:list-draft"));
  await page.reload();
  await menu.selectOption("Class 3/B");
  await page.waitForFunction((own) => document.querySelector("textarea").value === own, own);
});

test("a list comes whole through its link, and a link that was cut is refused", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/cards");
  const [words, box] = [`7 × 8 = 56\n<b>&#猫\n${WORDS.replaceAll(" ", "\n")}`, page.locator("textarea").first()];
  await press(page, "Words");
  await box.fill(words);
  await page.getByText("Save or share this list").click();
  if (!SITE) await page.getByLabel("address of a drawhall site").first().fill("bingo.example");
  await press(page, "Make a link");
  const { hash } = new URL(await page.getByLabel("The link to this list").inputValue());
  await box.fill("");
  await page.goto(page.url() + hash.slice(0, -30));
  await see(page, "has been cut short");
  await page.goto(page.url().split("#")[0] + hash);
  await page.reload();
  await page.waitForFunction((words) => document.querySelector("textarea")?.value === words, words);
});
