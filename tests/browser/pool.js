// What the tests of a pool's page share.

import { press } from "./hall.js";

export const sheet = (page) => page.locator("dialog").last();
export const tab = (page, name) => page.locator(".tabs").getByRole("button", { name, exact: true }).click();
export const balance = (page, name) =>
  page.locator(".members tr", { has: page.getByRole("button", { name, exact: true }) }).locator("strong");

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values))
    await sheet(page).getByLabel(label).and(page.locator("input, textarea")).fill(value);
}

export async function save(page, values = {}, name = "Save") {
  await fill(page, values);
  await sheet(page).getByRole("button", { name, exact: true }).click();
  await page.locator("dialog").first().waitFor({ state: "detached" });
}

export async function ofMember(page, name, action, values) {
  await page.getByRole("button", { name, exact: true }).click();
  await sheet(page).getByRole("button", { name: action }).click();
  await save(page, values);
}

/** From the list of pools. */
export async function startPool(page, member, from) {
  await page.getByLabel("Its name").fill("Office");
  await press(page, "Start the book");
  await press(page, "Add a member");
  await save(page, { Name: member, "In the draws from": from });
}
