// Each job, done with the downloaded program on any system.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";

import { ARCHIVE, PROGRAM, UNPACKED, newFolder, projectFile, run, serve } from "./download.js";

const fixture = (path) => projectFile(`tests/fixtures/${path}`);
const json = (folder, line) => JSON.parse(run(folder, `${line} --format json`));

test("the archive has its checksum, one program, a read-me and the licences", () => {
  const sum = createHash("sha256").update(readFileSync(ARCHIVE)).digest("hex");
  assert.equal(readFileSync(`${ARCHIVE}.sha256`, "utf8"), `${sum}  ${basename(ARCHIVE)}\n`);
  assert.deepEqual(readdirSync(UNPACKED).sort(), ["LICENCES.txt", "README.txt", basename(PROGRAM)]);
  const version = run(UNPACKED, "--version").trim();
  assert.ok(basename(ARCHIVE).startsWith(version.replace(" ", "-")), version);
  const readMe = readFileSync(join(UNPACKED, "README.txt"), "utf8");
  assert.ok(readMe.includes(version) && readMe.includes("Double-click") && !readMe.includes("["));
  const licences = readFileSync(join(UNPACKED, "LICENCES.txt"), "utf8");
  for (const part of ["Apache License", "Bitstream", "rusqlite v", "ring v"]) assert.ok(licences.includes(part), part);
});

test("the console games play, and Instant Lottery byte for byte", () => {
  const folder = newFolder();
  for (const name of ["instant-1", "instant-2"]) {
    const file = (kind) => fixture(`transcripts/${name}.${kind}`);
    copyFileSync(file("draws"), join(folder, "draws"));
    const [typed, expected] = [readFileSync(file("stdin"), "utf8"), readFileSync(file("stdout"), "utf8")];
    assert.equal(run(folder, "play instant --replay draws", typed), expected);
    assert.equal(run(folder, "play instant --replay draws", typed.replaceAll("\n", "\r\n")), expected);
  }
  writeFileSync(join(folder, "draws"), "1 2 3 4 5 6+7\r\n");
  assert.match(run(folder, "play ssq --replay draws --lang zh", "2\r\n1 2 3 4 5 9\r\n7\r\n"), /三等奖.*3,000/);
  copyFileSync(projectFile("examples/bingo.in"), join(folder, "bingo.in"));
  writeFileSync(join(folder, "balls"), "66 75 67 74 70");
  assert.match(run(folder, "play bingo bingo.in --replay balls"), /YOU WIN WITH A VERTICAL BINGO AFTER 5 PICKS!/);
});

test("tickets in GBK and in a workbook are checked, into a report with a Chinese name", () => {
  const folder = newFolder();
  const zhangSan = Buffer.from("d5c5c8fd", "hex");
  writeFileSync(join(folder, "我的 彩票.txt"), Buffer.concat([zhangSan, Buffer.from(": 1 2 3 4 5 9+7\r\n")]));
  const check = "check ssq '我的 彩票.txt' --draw '1 2 3 4 5 6+7'";
  assert.equal(json(folder, check).won, "3000.00");
  run(folder, `${check} -o '报告 一.csv'`);
  run(folder, `${check} -o '报告 一.csv' --force`);
  assert.match(readFileSync(join(folder, "报告 一.csv"), "utf8"), /张三.*3000\.00/);
  assert.equal(readdirSync(folder).length, 2);
  copyFileSync(fixture("cases/two-sheets.xlsx"), join(folder, "合买.xlsx"));
  assert.equal(json(folder, "check ssq 合买.xlsx --draw '1 2 3 4 5 9+7'").won, "6000.00");
});

test("a deck has the cards that it has everywhere, and prints", () => {
  const folder = newFolder();
  assert.deepEqual(json(folder, "cards --deck F7QM-3XWF --count 1").cards[0].rows[0], [9, 28, 36, 56, 69]);
  run(folder, "cards --deck F7QM-3XWF --count 40 --title 'Spring fair' -o '卡片 一.pdf'");
  const pdf = readFileSync(join(folder, "卡片 一.pdf"), "latin1");
  assert.match(pdf, /^%PDF-[^]*%%EOF\s*$/);
  assert.match(pdf, /\/Count 10\b/);
});

test("the best vector instructions give the portable code's results", () => {
  const simulate = (more) => json(newFolder(), `simulate bingo75 --cards 200 --games 2000 --seed 1 ${more}`);
  assert.deepEqual(simulate("").won_by, simulate("--instructions portable").won_by);
});

test("a pool's book adds up", () => {
  const folder = newFolder();
  const pool = (line) => run(folder, `pool ${line} --file '合买 账本.db'`);
  writeFileSync(join(folder, "tickets.txt"), "1 2 3 4 5 9+7\n");
  writeFileSync(join(folder, "results.csv"), "issue,date,numbers\n2026036,2026-04-02,1 2 3 4 5 6+7\n");
  pool("new --currency CNY");
  for (const name of ["一号桌", "Desk 2"]) {
    pool(`join '${name}' --date 2026-04-01 --yes`);
    pool(`pay '${name}' 20 --date 2026-04-01 --yes`);
  }
  pool("tickets ssq tickets.txt --issue 2026036 --yes");
  pool("results ssq results.csv --yes");
  const { members, kitty } = JSON.parse(pool("statement --format json"));
  const balances = Object.fromEntries(members.map(({ name, balance }) => [name, balance]));
  assert.deepEqual([balances, kitty], [{ 一号桌: "1519.00", "Desk 2": "1519.00" }, "3038.00"]);
});

test("a raffle draws among names, and a night's sheet adds up", async (t) => {
  const folder = newFolder();
  writeFileSync(join(folder, "names.txt"), "Raffle entries\r\nDesk 1, 3\r\n二号桌 2张\r\n");
  assert.equal(json(folder, "raffle --names names.txt").tickets, 5);
  const night = await serve(t, folder, "host --port 0 --no-browser");
  await night.ask("/api/raffles", { tickets: "blue 1-250", prizes: "1. £25 cash" });
  for (const step of ["start", "draw", "end"]) await night.ask(`/api/raffles/${step}`, {});
  assert.equal((await night.ask("/api/closing")).raised, "-25.00");
});

test("a night that is killed five times loses no ball, and its receipt holds", async (t) => {
  const folder = newFolder();
  const host = () => serve(t, folder, "host --file '春节 联欢.db' --port 0 --no-browser");
  let [night, calls] = [await host(), []];
  await night.ask("/api/games", {});
  for (let kills = 0; kills < 5; kills++) {
    for (let call = 0; call < 4; call++) calls.push((await night.ask("/api/calls", {})).ball);
    // One more is on its way, and may or may not be made.
    const last = night.ask("/api/calls", {}).catch(() => null);
    await night.kill();
    const answered = await last;
    if (answered) calls.push(answered.ball);
    night = await host();
    const kept = (await night.ask("/api/state")).calls;
    assert.deepEqual(kept.slice(0, calls.length), calls);
    assert.ok(kept.length <= calls.length + 1);
    calls = kept;
  }
  await night.ask("/api/games/end", {});
  writeFileSync(join(folder, "receipt.json"), JSON.stringify(await night.ask("/api/games/1/receipt")));
  assert.equal(json(folder, "verify receipt.json").valid, true);
});

test("a second start finds the first, a killed one leaves no trace, and the page can stop it", async (t) => {
  const folder = newFolder();
  const open = () => serve(t, folder, "open --folder '我的 数据' --port 0 --no-browser");
  const [first, second] = [await open(), await open()];
  assert.deepEqual([second.address, await second.ended], [first.address, 0]);
  await first.ask("/do/nights/new", { name: "春节: 7/30?" });
  await first.kill();
  const third = await open();
  assert.deepEqual(await third.ask("/do/nights", {}), [{ is_running: false, is_recent: true, name: "春节: 7/30?" }]);
  await third.ask("/do/stop", {});
  assert.equal(await third.ended, 0);
});
