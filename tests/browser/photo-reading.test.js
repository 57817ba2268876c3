// The program reads slips that are drawn here, and photographed badly.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { MISHAPS, photograph, photographTogether } from "../photos/camera.js";
import { MODELS, NEEDS_MODELS, standInHub } from "../photos/hub.js";
import { judge } from "../photos/judge.js";
import { LAYOUTS, dice } from "../photos/layouts.js";
import { PROGRAM, SITE, openHome } from "./hall.js";

const NEEDS_BOTH = { skip: Boolean(SITE) || NEEDS_MODELS.skip };

test("each built-in lottery's slip is read whole, whatever befell it", NEEDS_BOTH, async (t) => {
  const home = await openHome(t, ["--models", MODELS]);
  const [page, roll, mishaps] = [await home.newPage(), dice(7), Object.entries(MISHAPS)];
  for (const [index, [name, layout]] of Object.entries(LAYOUTS).entries()) {
    const [slip, [what, mishap]] = [layout(roll), mishaps[(index + 1) % mishaps.length]];
    const { isRight, questions, read } = await judge(
      home.hostUrl,
      name,
      await photograph(page, slip, roll, mishap),
      slip,
    );
    assert.deepEqual(
      { isRight, questions },
      { isRight: true, questions: [] },
      `${name}, ${what}: ${read} ${questions}`,
    );
  }
});

test("a slip is found again when its columns pass for rows, or its top is missed", NEEDS_BOTH, async (t) => {
  const home = await openHome(t, ["--models", MODELS]);
  const [page, roll] = [await home.newPage(), dice(11)];
  for (const layout of [LAYOUTS.crowded, LAYOUTS.crowded, LAYOUTS.euroMillions, LAYOUTS.euroMillions]) {
    const slip = layout(roll);
    const photo = await photograph(page, slip, roll, MISHAPS.small);
    const { isRight, questions, read } = await judge(home.hostUrl, "slip.jpg", photo, slip);
    // Print this small may leave a digit in doubt, but no part of the slip.
    const lacks = questions.filter((own) => !own.includes("hard to read"));
    assert.deepEqual({ isRight, lacks }, { isRight: true, lacks: [] }, `${layout.name}: ${read}`);
  }
});

test("every slip on the table is read, and the last draw's numbers are none", NEEDS_BOTH, async (t) => {
  const home = await openHome(t, ["--models", MODELS]);
  const [page, roll] = [await home.newPage(), dice(5)];
  for (const [layout, count, columns, overlap] of [
    [LAYOUTS.ssq, 2, 1, 190],
    [LAYOUTS.powerball, 2, 2],
    [LAYOUTS.ssq, 2, 1],
    [LAYOUTS.thunderball, 4, 2],
  ]) {
    const laid = Array.from({ length: count }, () => layout(roll));
    const [photo, bets] = [
      await photographTogether(page, laid, roll, columns, overlap),
      laid.flatMap((own) => own.bets),
    ];
    const { isRight, questions, slips } = await judge(home.hostUrl, "table.jpg", photo, { ...laid[0], bets });
    assert.deepEqual([isRight, questions, slips.length], [true, [], count], laid[0].game);
  }
  const ticket = ["!POWERBALL", "4471-902216835-730418", "!A. 08 10 14 45 60|PB: 05", "DRAW SAT FEB07 26|$2.00"];
  const news = ["Play responsibly", "Sign the back", "Keep this slip", "WINNING NUMBERS", "!27 29 30 37 58|PB: 15"];
  const slip = { game: "powerball", draw: "2026-02-07", bets: ["08 10 14 45 60+05"] };
  const photo = await photograph(page, { rows: [...ticket, "", "", "", "", ...news] }, roll);
  const { isRight, questions, slips } = await judge(home.hostUrl, "news.jpg", photo, slip);
  assert.deepEqual([isRight, questions, slips.length], [true, [], 1]);
});

test("an 8 whose left stroke wasn't printed is no 3 without a question", NEEDS_BOTH, async (t) => {
  const home = await openHome(t, ["--models", MODELS]);
  const [page, roll] = [await home.newPage(), dice(3)];
  const worn = '<span style="display: inline-block; clip-path: inset(0 0 0 33%)">8</span>';
  const rows = ["!POWERBALL", `!A. 09 10 2${worn} 45 60|PB: 06`, "DRAW SAT FEB07 26|$2.00"];
  const slip = { game: "powerball", draw: "2026-02-07", bets: ["09 10 28 45 60+06"], rows };
  for (const mishap of [MISHAPS.none, MISHAPS.turned, MISHAPS.tilted]) {
    const { isRight, slips } = await judge(home.hostUrl, "a.jpg", await photograph(page, slip, roll, mishap), slip);
    const offered = slips[0].photo.unsure_rows.flatMap(({ rivals }) => rivals);
    assert.ok(isRight || offered.some((row) => row.includes("28")), slips[0].text);
  }
});

test("the commands take a photo, and fetch the models once they may", NEEDS_BOTH, async (t) => {
  const [hub, home] = [await standInHub(t), await openHome(t)];
  const env = { ...process.env, HOME: home.folder, XDG_DATA_HOME: join(home.folder, "own"), LANG: "C" };
  const run = (line, ...more) =>
    new Promise((resolve) => {
      const done = (error, out, told) => resolve({ code: error?.code ?? 0, said: out + told });
      execFile(PROGRAM, [...line.split(" "), ...more], { cwd: home.folder, env }, done);
    });
  async function expect(running, code, ...wanted) {
    const { said, ...ended } = await running;
    assert.equal(ended.code, code, said);
    wanted.forEach((words) => assert.ok(said.includes(words), said));
    assert.ok(!said.includes("902216835"), said);
  }
  const rows = ["!POWERBALL", "4471-902216835-730418", "!A. 08 10 14 45 60|PB: 05", "DRAW SAT FEB07 26|$2.00"];
  const page = await home.newPage();
  writeFileSync(join(home.folder, "slip.jpg"), await photograph(page, { rows }, dice(1)));
  writeFileSync(join(home.folder, "half.jpg"), await photograph(page, { rows: rows.slice(0, 3) }, dice(1)));
  const other = { rows: rows.map((row) => row.replace("45 60", "46 60")) };
  writeFileSync(join(home.folder, "two.jpg"), await photographTogether(page, [{ rows }, other], dice(1), 2));
  const mega = {
    rows: ["!MEGA MILLIONS", "5120-771203944-118264", "!A. 05 12 33 45 60|MB 07 3X", "DRAW FRI FEB06 26|$5.00"],
  };
  writeFileSync(join(home.folder, "mixed.jpg"), await photographTogether(page, [mega, { rows }], dice(1), 2));
  const check = (line) => run(`check ${line} --draw`, "8 10 14 45 59+5", "--date", "2026-02-07");

  await expect(check("powerball slip.jpg"), 2, "31 MB", "--yes");
  assert.deepEqual(hub.asked, []);
  hub.change = (bytes) => bytes.fill(0, 5000, 5001);
  await expect(check("powerball slip.jpg --yes"), 2, "isn't the model that drawhall knows");
  assert.deepEqual(readdirSync(join(home.folder, "own/drawhall/models")), []);
  hub.change = (bytes) => bytes;
  await expect(check("powerball slip.jpg --yes"), 0, "$50,000.00");
  await expect(check("powerball two.jpg"), 0, "$50,100.00");
  await expect(check("powerball half.jpg"), 2, "shows no total");
  await expect(check("powerball two.jpg two.jpg"), 2, "two.jpg (1) has this line", "two.jpg (2) has this line");
  await expect(check("powerball mixed.jpg"), 0, "$50,000.00", "mixed.jpg (2) is a slip of Mega Millions");
  await expect(check("powerball slip.jpg slip.jpg"), 2, "a second photo of that slip");
  await expect(run("pool new --currency USD"), 0);
  await expect(run("pool join Desk --date 2026-01-01"), 0);
  await expect(run("pool tickets megamillions slip.jpg"), 2, "is a slip of Powerball");
  await expect(run("pool tickets powerball slip.jpg"), 0, "2026-02-07");
  await expect(run("pool tickets powerball slip.jpg"), 2, "bought twice");
  assert.equal(hub.asked.length, 3);
});
