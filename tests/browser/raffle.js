// What the tests of raffles share.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { press } from "./hall.js";

const python = readFileSync("docs/fairness.md", "utf8").split("```python\n")[1].split("```")[0];

/** What the manual's own check says of a receipt. */
export const rechecked = (receipt) => execFileSync("python3", ["-c", python, receipt], { encoding: "utf8" });

/** Starts a tumble with that button, and stops it. */
export async function drawn(host, button) {
  await press(host, button);
  await press(host, "Stop!");
}
