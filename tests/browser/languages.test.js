// A night whose screens are in different languages at the same time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { englishIn, inspectChinese, joinInChinese } from "./chinese.js";
import { DECK, NEEDS_PROGRAM, TOP_ROW, download, judged, openHall, press, see, unfold } from "./hall.js";

test("a Chinese host, room and phone play a game beside an English phone", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  const inspect = (page, name) => inspectChinese(hall, page, name);
  const host = await hall.device(hall.hostUrl, 1280, 760, "zh-CN");
  const room = await hall.device(hall.roomUrl, 1280, 720, "zh-CN");

  await see(room, "宾果之夜");
  await host.getByLabel("活动名称").fill("社区春节联欢");
  await host.getByLabel("第 1 局第 1 阶段的奖品").fill("一箱苹果");
  await unfold(host);
  await press(host, "给第 1 局加一个阶段");
  await see(host, "满堂彩");
  const pdf = await download(host, () => press(host, "下载卡片"));
  assert.equal(readFileSync(pdf, "latin1").slice(0, 4), "%PDF");
  await see(host, /第 1 局的卡片 1 至/);
  await see(host, /个号，约 \d+ 分钟/);
  await inspect(host, "host-plan");
  await host.locator("#variant").selectOption("bingo90");
  await see(host, "这是另一种宾果");
  await inspect(host, "host-question");
  await press(host, "取消");
  await host.locator("#pattern-1-0").click();
  await inspect(host, "host-picker");
  await press(host, "小菱形");

  await host.locator("#tab-phones").click();
  await host.getByLabel("允许同一 Wi-Fi").check();
  await host.getByLabel("都要经我批准").check();
  await hall.expect((state) => state.host.settings.approval, true);
  const [li, english] = [await joinInChinese(hall, "李阿姨"), await hall.phone("小王")];
  await see(li, "等主持人批准");
  await see(host, "2 人待批准");
  await inspect(host, "host-phones");
  await press(host, "批准全部");
  await see(li, "已加入");
  await inspect(li, "phone-waiting");
  await inspect(room, "room-between");

  await host.locator("#tab-play").click();
  await host.getByLabel("实物摇奖机").check();
  await inspect(host, "host-between");
  await press(host, "开始第 1 局");
  await see(li, "第 1 局，阶段 1/2：一条线");
  await see(english, "Game 1, stage 1 of 2: Line");
  await li.getByLabel("自动帮我划号").check();
  await press(li, "宾果！");
  await see(li, "还没中，还差");
  await press(english, "BINGO!");
  await see(english, "Not yet");

  const [{ rows }] = judged(DECK, "1000003", [1]);
  for (const ball of rows[0]) await host.locator(`#spot-${ball}`).click();
  await see(room, "已叫 5/75 个");
  await inspect(room, "room-playing");
  for (const [serial, verdict] of [
    ["130", "这张卡是为第 2 局印的"],
    ["1", /还没中 1 号卡：.*还差/],
    ["零", "请输入卡片左下角的卡号"],
  ]) {
    await host.locator("#serial").fill(serial);
    await host.keyboard.press("Enter");
    await see(host, verdict);
    await inspect(host, "host-no-win");
  }
  await host.locator("#serial").fill("");
  await press(li, "宾果！");
  await press(host, "查看报奖：李阿姨");
  await see(host, "李阿姨（1000003 号卡）：第 1 行");
  await see(english, "Somebody has called bingo");
  await inspect(host, "host-claim");
  await press(host, "确认中奖");
  await see(li, "恭喜中奖");
  await see(li, "第 1 局，一条线：");
  await see(english, "Won by 李阿姨.");
  await inspect(li, "phone-won");
  await inspect(room, "room-winner");
  await hall.inspect(english, "en-phone-beside");
  assert.ok((await englishIn(english)).length > 10);

  await press(host, "进入下一阶段：满堂彩");
  await see(english, "stage 2 of 2: Coverall");
  await press(host, "结束本局…");
  await see(host, "还没有人中奖。要结束第 1 局吗？");
  await host.locator("#question-yes").click();
  await see(room, "小菱形");
  await see(english, "Small diamond");
  await inspect(li, "phone-between");
  await host.locator("#tab-winners").click();
  await inspect(host, "host-winners");
  await host.setViewportSize({ width: 360, height: 720 });
  await host.locator("#tab-play").click();
  await press(host, "开始第 2 局");
  await host.locator("#spot-7").click();
  for (const tab of ["plan", "play", "phones", "winners"]) {
    await host.locator(`#tab-${tab}`).click();
    await inspect(host, `narrow-${tab}`);
  }
  await room.setViewportSize({ width: 360, height: 720 });
  await inspect(room, "narrow-room");

  const { host: own, ...shared } = await hall.state();
  assert.deepEqual([own.winners[0].title, shared.current.pattern.title], ["Line", "Small diamond"]);
});

test("the switch keeps a phone's cards and daubs, and the host's place", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, ["--deck", DECK, "--lan"]);
  const [host, phone] = [await hall.host("play"), await hall.phone("小王", 2)];
  await press(host, "Start game 1");
  const square = phone.locator("button.square").nth(30);
  await square.click();
  // A second tab shares the first one's stream only while they share a language.
  const other = await phone.context().newPage();
  await other.goto(hall.origin);
  await see(other, "Game 1: Line");

  await press(phone, "中文");
  await see(phone, "第 1 局：一条线");
  await press(host, "中文");
  await press(host, "叫下一个号");
  await see(phone, "已叫 1/75 个");
  await see(other, "1 of 75 called");
  await see(other, "Game 1: Line");
  await inspectChinese(hall, host, "host-calling");
  await inspectChinese(hall, phone, "phone-playing");
  assert.equal(await square.getAttribute("aria-pressed"), "true");
  await press(phone, "English");
  await see(phone, "小王, card 1000004");
  assert.equal(await square.getAttribute("aria-pressed"), "true");
});

test("the room speaks Chinese, and says so if it has no Chinese voice", async (t) => {
  const hall = await openHall(t, ["--deck", DECK]);
  await hall.api("settings", { cage: true });
  await hall.api("games", {});
  const room = await hall.device(hall.roomUrl, 1280, 720, "zh-CN");
  await room.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ lang, text }) => window.said.push([lang, text]);
    speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
  });
  await press(room, "语音已关");
  await hall.api("calls", { ball: TOP_ROW[1] });
  await see(room, "没有中文语音");
  assert.deepEqual(await room.evaluate(() => window.said), [
    ["zh-CN", "语音已开"],
    ["zh-CN", "I\u00a028。2，8。"],
  ]);
  await inspectChinese(hall, room, "room-no-voice");
});

test("a Chinese browser that is too old is told so in Chinese", NEEDS_PROGRAM, async (t) => {
  const hall = await openHall(t, []);
  const phone = await hall.device(hall.origin, 360, 720, "zh-CN");
  await phone.addInitScript(() => delete window.ReadableStream);
  await phone.reload();
  await see(phone, "这个浏览器太旧");
});
