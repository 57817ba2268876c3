// Unpacks the archive that ARCHIVE names, as a user would, and runs the program in it.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const ARCHIVE = resolve(process.env.ARCHIVE);
export const { WINE, OLD_LIBRARIES } = process.env;
export const isWindows = ARCHIVE.endsWith(".zip");

const scratch = mkdtempSync(join(tmpdir(), "drawhall-"));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

function unpack() {
  const place = join(scratch, "My downloads 下载");
  mkdirSync(place);
  // Windows's own tar reads zip files, and Git's doesn't.
  const tar = process.platform === "win32" ? join(process.env.SystemRoot, "System32/tar.exe") : "tar";
  if (WINE) execFileSync("unzip", ["-q", ARCHIVE], { cwd: place });
  else execFileSync(tar, ["-xf", ARCHIVE], { cwd: place });
  return isWindows ? place : join(place, basename(ARCHIVE, ".tar.gz"));
}

export const UNPACKED = unpack();
export const PROGRAM = join(UNPACKED, isWindows ? "drawhall.exe" : "drawhall");

const oldLoader = OLD_LIBRARIES && [join(OLD_LIBRARIES, "ld-linux-x86-64.so.2"), "--library-path", OLD_LIBRARIES];
const [command, ...lead] = [...(WINE ? [WINE] : oldLoader || []), PROGRAM];

export const projectFile = (path) => resolve(import.meta.dirname, "../..", path);

/** An empty folder, whose name has spaces and Chinese in it. */
export const newFolder = () => mkdtempSync(join(scratch, "Spring fair 春节 "));

/** Arguments are split at spaces, except inside single quotes. */
const split = (line) => (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replaceAll("'", ""));

export function attempt(cwd, line, input = "") {
  const { status, stdout, stderr } = spawnSync(command, [...lead, ...split(line)], { cwd, input, timeout: 120_000 });
  return { status, out: String(stdout), error: String(stderr) };
}

/** The output of a run that must succeed. */
export function run(cwd, line, input) {
  const { status, out, error } = attempt(cwd, line, input);
  assert.equal(status, 0, `${line}: ${error}`);
  return out;
}

/** Any program, which is killed when the test ends. */
export function watch(test, program, args, options) {
  const child = spawn(program, args, options);
  const ended = once(child, "exit").then(([status]) => status);
  let shown = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (shown += text));
  const kill = () => (child.kill("SIGKILL"), ended);
  test.after(kill);
  return {
    ended,
    kill,
    isRunning: () => child.exitCode === null,
    type: (text) => child.stdin.write(text),
    /** Waits until the output, as `read` gives it, has the pattern. */
    async see(pattern, read = (text) => text) {
      for (let waited = 0; waited < 600 && !pattern.test(read(shown)); waited++) await sleep(100);
      assert.match(read(shown), pattern);
      return pattern.exec(read(shown));
    },
  };
}

export const start = (test, cwd, line) => watch(test, command, [...lead, ...split(line)], { cwd });

/** Starts a server, and gives a way to ask it as its owner. With a body, that is a POST. */
export async function serve(test, cwd, line) {
  const server = start(test, cwd, line);
  const [address, origin, token] = await server.see(/(http:\/\/127\.0\.0\.1:\d+)\S*token=(\w{32})/);
  return { ...server, address, ask: (route, body) => ask(origin, token, route, body) };
}

export async function ask(origin, token, route, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json", Connection: "close" };
  const reply = await fetch(origin + route, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  assert.ok(reply.ok, `${route}: ${await reply.clone().text()}`);
  return reply.json();
}
