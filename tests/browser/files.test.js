// Pools and nights go from one place to another as files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { PROGRAM, download, openHall, openHome, press, see } from "./hall.js";
import { job } from "./home.js";
import { save, tab } from "./pool.js";

async function bring(home, page, path, file) {
  await page.goto(home.addressOf(path));
  await page.locator("input[type=file]").setInputFiles(file);
}

test("a book goes to and from the command line, and no file of it loses an entry", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool", { width: 360, height: 740 });
  const [first, later, apart] = ["first", "later", "apart"].map((name) => join(home.folder, `${name}.db`));
  const pool = (file, ...words) => execFileSync(PROGRAM, ["pool", ...words, "--file", file], { stdio: "pipe" });
  await page.getByLabel("Its name").fill("Office");
  await press(page, "Start the book");
  await press(page, "Add a member");
  await save(page, { Name: "Ann" });
  const saved = await download(page, () => page.getByRole("button", { name: "Save the file" }).last().click());
  for (const file of [first, later, apart]) copyFileSync(saved, file);
  assert.match(`${pool(first, "statement")}`, /Ann/);
  pool(later, "join", "Bo");
  pool(apart, "join", "Cy");

  await bring(home, page, "/pool", later);
  await tab(page, "Members");
  await see(page, /^Bo$/);
  await bring(home, page, "/pool", first);
  await see(page, 'an earlier copy of "Office"');
  await bring(home, page, "/pool", apart);
  await see(page, 'is now "Office (2)"');
  await home.inspect(page, "pool-file-apart");
  await bring(home, page, "/pool", apart);
  await see(page, /^Office \(2\)$/);
  await tab(page, "Members");
  await see(page, /^Cy$/);
  await page.goto(home.addressOf("/pool"));
  await page.locator(".rows a").first().waitFor();
  assert.deepEqual((await page.locator(".rows .what").allTextContents()).sort(), ["Office", "Office (2)"]);
});

test("a file that is no sound book or night is refused by name, and nothing is kept", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  const file = join(home.folder, "brought.db");
  const [book, night] = ["pool-v2.db", "night-v3.db"].map((name) => readFileSync(`tests/fixtures/${name}`));
  for (const [path, bytes, cause] of [
    ["/pool", "Name,Paid\nAnn,5", "is not a drawhall pool's book"],
    ["/pool", "", "is not a drawhall pool's book"],
    ["/pool", night, "is not a drawhall pool's book"],
    ["/pool", book.subarray(0, book.length / 2), "is damaged"],
    ["/night", book, "is not a drawhall night"],
    ["/night", "", "is not a drawhall night"],
    ["/night", night.subarray(0, 5000), "is damaged"],
  ]) {
    writeFileSync(file, bytes);
    await bring(home, page, path, file);
    await see(page, `brought.db ${cause}`);
    await page.reload();
    await page.locator("input[type=file]").waitFor({ state: "attached" });
    assert.equal(await page.locator(".rows li").count(), 0);
  }
});

test("the files of every release open", async (t) => {
  const home = await openHome(t);
  const page = await job(home, "/pool");
  for (const format of [1, 2]) {
    await bring(home, page, "/pool", `tests/fixtures/pool-v${format}.db`);
    await page.locator(".figures, .question").filter({ visible: true }).first().waitFor();
  }
  for (const format of [1, 2, 3]) {
    await bring(home, page, "/night", `tests/fixtures/night-v${format}.db`);
    await page.locator("#tabs").waitFor();
  }
});

test("a night that is saved in the middle of a game goes on in the program", async (t) => {
  const hall = await openHall(t, []);
  await hall.api("games", {});
  for (let call = 0; call < 5; call++) await hall.api("calls", {});
  const host = await hall.host("winners");
  const program = hall.anotherProgram("copy.db");
  copyFileSync(await download(host, () => press(host, "Save the night as a file")), join(hall.folder, "copy.db"));
  await program.start();
  t.after(program.kill);
  await Promise.all([hall.api("calls", {}), program.api("calls", {})]);
  const { calls } = await program.api("state");
  assert.deepEqual([calls.length, calls], [6, (await hall.state()).calls]);
});
