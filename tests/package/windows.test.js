// What only Windows does. The tests that need a console's window get one from Wine.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

import { PROGRAM, UNPACKED, WINE, ask, attempt, isWindows, newFolder, run, serve, watch } from "./download.js";

const [onWindows, underWine] = [{ skip: !isWindows }, { skip: !WINE }];

/** Runs a command with a console window of its own, as Explorer does. */
function inWindow(t, command) {
  const line = `stty cols 200 rows 50; exec "$WINE" ${command}`;
  const window = watch(t, "script", ["--quiet", "--return", "--command", line, "/dev/null"], { cwd: UNPACKED });
  // The console moves its cursor in place of writing spaces.
  const read = (text) => stripVTControlCharacters(text).replace(/\s/g, "");
  return { ...window, see: (pattern) => window.see(new RegExp(pattern.source.replaceAll(" ", "")), read) };
}

function dataFolder() {
  const folder = join(process.env.WINEPREFIX, "drive_c/users", userInfo().username, "AppData/Roaming/drawhall");
  rmSync(folder, { recursive: true, force: true });
  return folder;
}

test("the program has an icon, a version and a manifest", onWindows, () => {
  const [program, version] = [readFileSync(PROGRAM), run(UNPACKED, "--version").trim().split(" ")[1]];
  assert.ok(program.includes(Buffer.from(`ProductVersion\0${version}`, "utf16le")));
  assert.ok(program.includes("asInvoker"));
  assert.ok(program.includes(readFileSync("packaging/windows/drawhall.ico").subarray(-500)));
});

test("a report that another program has open is named, and kept", onWindows, async (t) => {
  const folder = newFolder();
  // A night stands in for Excel: neither lets its file be replaced.
  const holder = await serve(t, folder, "host --file report.csv --port 0 --no-browser");
  const { status, error } = attempt(folder, "pick ssq -o report.csv --force");
  assert.equal(status, 2);
  assert.match(error, /report\.csv: it is open in another program, such as Excel/);
  await holder.kill();
  assert.match(readFileSync(join(folder, "report.csv"), "utf8"), /^SQLite/);
  assert.deepEqual(
    readdirSync(folder).filter((name) => !name.startsWith("report.csv")),
    [],
  );
  run(folder, "pick ssq -o report.csv --force");
});

test("only its user may read a night, its journal or a pool", onWindows, async (t) => {
  const folder = newFolder();
  await serve(t, folder, "host --port 0 --no-browser");
  run(folder, "pool new --currency GBP --file pool.db");
  run(folder, "pick ssq -o picks.txt");
  // Wine shows an access list as a mode. Windows marks what comes from the folder with (I).
  const isPrivate = (file) =>
    WINE
      ? (statSync(join(folder, file)).mode & 0o007) === 0
      : !String(spawnSync("icacls", [file], { cwd: folder }).stdout).includes("(I)");
  assert.deepEqual(["night.db", "night.db-journal", "pool.db", "picks.txt"].map(isPrivate), [true, true, true, false]);
});

test("a double click opens the home page and says how to stop, and a second finds it", underWine, async (t) => {
  dataFolder();
  const first = inWindow(t, "drawhall.exe");
  const [, origin, token] = await first.see(/(http:[/.:\d]+)\/#token=(\w{32}).*To stop, close it or press Ctrl-C/);
  assert.match((await ask(origin, token, "/do/games", {})).folder, /^C:.*AppData.Roaming.drawhall$/);
  const second = inWindow(t, "drawhall.exe");
  await second.see(new RegExp(`${origin}.*already running`));
  assert.equal(await second.ended, 0);
  first.type("\x03");
  await first.see(/Everything is saved/);
});

test("an error after a double click stays on screen", underWine, async (t) => {
  const folder = dataFolder();
  writeFileSync(folder, "in the way");
  t.after(() => rmSync(folder));
  const window = inWindow(t, "drawhall.exe");
  await window.see(/Roaming.drawhall.*Press Enter to close this window/);
  await sleep(1000);
  assert.ok(window.isRunning());
  window.type("\r");
  assert.equal(await window.ended, 2);
});

test("at a prompt it shows the menu, and Chinese on any code page", underWine, async (t) => {
  for (const page of [437, 936]) {
    const window = inWindow(t, `cmd /c 'chcp ${page} & drawhall.exe --lang zh'`);
    await window.see(/双色球.*0-7/);
    window.type("0\r");
    assert.equal(await window.ended, 0);
  }
  const window = inWindow(t, "cmd /c drawhall.exe");
  await window.see(/Enter choice/);
  window.type("0\r");
  assert.equal(await window.ended, 0);
});

test("answers that are piped in the Chinese code page are understood", onWindows, () => {
  const fullWidthOne = Buffer.from("a3b10d0a", "hex");
  assert.match(run(newFolder(), "--seed 1", fullWidthOne), /Instant Lottery[^]*Instant Lottery/);
});
