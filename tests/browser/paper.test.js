// Printed paper is a fact.

import assert from "node:assert/strict";
import test from "node:test";

import { DECK, button, centreOf, download, openHall, press, see, unfold } from "./hall.js";

const papers = (state) => state.host.programme.map(({ paper }) => paper.join("-"));

async function type(page, label, text) {
  await page.getByLabel(label).click({ clickCount: 3 });
  await page.keyboard.type(text, { delay: 60 });
}

async function withPrinted(t, count) {
  const hall = await openHall(t, []);
  const host = await hall.host("plan");
  await type(host, "Cards for each game", String(count));
  await download(host, () => press(host, "Download the cards"));
  await see(host, `Cards ${count + 1} to ${2 * count} for game 2`);
  return [hall, host];
}

test("a card plays in the game that is printed on it", async (t) => {
  const [hall, host] = await withPrinted(t, 200);
  await press(host, "Remove, game 2");
  await see(host, "for game 3: not in the plan");
  await hall.inspect(host, "host-removed");
  await press(host, "Add a game");
  await hall.expect(papers, ["1-200", "201-400", "401-600"]);
  await press(host, "Ready to play");
  await press(host, "Start game 1");
  await see(host, /^0 of/);
  await host.keyboard.type("317\n");
  await see(host, "it was printed for game 2");
});

test("the count sold changes no serial, and an edit that would asks first", async (t) => {
  const [hall, host] = await withPrinted(t, 60);
  await type(host, "Cards for each game", "36");
  await hall.expect(papers, ["1-36", "61-96", "121-156"]);
  await type(host, "Cards for each game", "70");
  await see(host, "Press Enter to decide");
  await host.keyboard.press("Enter");
  await press(host, "Cancel");
  await host.waitForFunction(() => document.querySelector("#paper-count").value === "36");

  const { deck } = (await hall.state()).host;
  await unfold(host);
  await host.getByLabel("printed deck").fill(DECK);
  await host.mouse.click(...(await centreOf(button(host, "Use it"))));
  await see(host, `This voids printed paper of deck ${deck}: cards 1 to 60 for game 1`);
  await hall.inspect(host, "host-voids");
  await press(host, "Cancel");
  await hall.expect((state) => [state.host.deck, papers(state)], [deck, ["1-36", "61-96", "121-156"]]);

  await type(host, "Last paper card, game 1", "65\n");
  await press(host, "Change it anyway");
  await see(host, "Cards 1 to 96 overlap between games");
  await see(host, "for game 2: void");
});

test("a practice and a fresh start use up no game", async (t) => {
  const [hall, host] = await withPrinted(t, 10);
  await press(host, "Ready to play");
  await press(host, "Try a practice game");
  await see(host, "only a practice");
  await host.keyboard.press("Space");
  await see(host, /^1 of/);
  await press(host, "End the practice");
  await press(host, "Start game 1");
  await press(host, "End this game");
  await press(host, "End the game");
  await press(host, "Start the night afresh");
  await press(host, /^Start afresh/);
  await see(host, "Start game 1");
  await hall.inspect(host, "host-between");
  assert.deepEqual(papers(await hall.state()), ["1-10", "11-20", "21-30"]);
  await press(host, "Bring back the earlier games");
  await see(host, "Start game 2");
});

test("a slow hand's first digits don't outlast Cancel, and a declared count outlasts a reload", async (t) => {
  const [hall, host] = await withPrinted(t, 40);
  await type(host, "Cards for each game", "3");
  await hall.expect(papers, ["1-3", "41-43", "81-83"]);
  await host.keyboard.type("00\n");
  await press(host, "Cancel");
  await hall.expect(papers, ["1-40", "41-80", "81-120"]);

  await unfold(host);
  await press(host, "That isn't the paper I have");
  await press(host, "Change it anyway");
  await type(host, "Cards for each game", "200");
  await hall.expect(papers, ["1-200", "201-400", "401-600"]);
  await host.reload();
  await see(host, "Cards 201 to 400 for game 2");
});

test("a reload at a warning keeps none of a half-typed count", async (t) => {
  const [hall, host] = await withPrinted(t, 40);
  for (const rest of ["0", "0\n"]) {
    await type(host, "Cards for each game", "15");
    await hall.expect(papers, ["1-15", "41-55", "81-95"]);
    await host.keyboard.type(rest);
    await see(host, "This voids printed paper");
    await host.reload();
    await hall.expect(papers, ["1-40", "41-80", "81-120"]);
  }
});
