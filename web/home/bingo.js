// A game of bingo with one card or two, ball by ball or automatically.

/** @import { BingoDeal, DealtCard } from "../common/replies.js" */
import { ballName, ballView, cardView } from "../common/bingo.js";
import { h, memory, setChildren } from "../common/dom.js";
import { language, t } from "../common/words.js";
import { call } from "./api.js";
import { button, hint, labelled, panel, refusal, row, select, tick } from "./controls.js";

const PACE = 1500;

/** A game in progress, which outlasts a reload. @typedef {{ dealt: BingoDeal, soFar: number, daubed: boolean[][] }} Kept */

export function bingoGame() {
  /** @type {BingoDeal | null} */
  let game = null;
  let [called, daubsItself] = [0, Boolean(memory.get("bingo-daubs-itself"))];
  /** Each card's squares. @type {HTMLElement[][]} */
  let squares = [];
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  const [ball, cards, soFar, note] = [h("div", { class: "call" }), h("div", { class: "hand" }), hint(""), refusal()];
  const status = h("div", { class: "banner", role: "status" });
  const count = select(
    [
      { key: "1", name: t("home-bingo-one-card") },
      { key: "2", name: t("home-bingo-two-cards") },
    ],
    "1",
    deal,
  );
  const next = button(t("home-bingo-next"), callOne, "primary large repeats");
  const automatic = button("", () => setAutomatic(!timer), "steady");
  const isDaubed = (/** @type {HTMLElement} */ square) => square.getAttribute("aria-pressed") === "true";
  const isCalled = (/** @type {HTMLElement} */ square) =>
    game?.calls.slice(0, called).includes(Number(square.textContent));

  /** @param {boolean} isOn */
  function setAutomatic(isOn) {
    clearInterval(timer);
    // It waits while another game is on the page.
    timer = isOn ? setInterval(() => cards.isConnected && callOne(), PACE) : undefined;
    automatic.textContent = isOn ? t("home-bingo-pause") : t("home-bingo-automatic");
    if (isOn) callOne();
  }

  function callOne() {
    if (game && called < game.calls.length) called++;
    show();
  }

  /** @param {HTMLElement} square */
  function daub(square) {
    if (!isCalled(square))
      return void (status.textContent = t("home-bingo-not-called", { ball: square.textContent ?? "" }));
    square.setAttribute("aria-pressed", String(!isDaubed(square)));
    show();
  }

  function show() {
    if (!game) return;
    const { layout, calls } = game;
    const isOver = called === calls.length;
    if (daubsItself)
      squares
        .flat()
        .filter(isCalled)
        .forEach((square) => square.setAttribute("aria-pressed", "true"));
    if (isOver) setAutomatic(false);
    next.disabled = automatic.disabled = isOver;
    setChildren(ball, [ballView(layout, calls[called - 1])]);
    soFar.textContent = called ? t("home-bingo-so-far", { balls: calls.slice(0, called).reverse().join(", ") }) : "";
    const wins = game.cards.flatMap(({ wins: lines }, card) => {
      const squaresOf = (/** @type {DealtCard["wins"][0]} */ line) => line.squares.map((place) => squares[card][place]);
      const complete = isOver ? lines : [];
      complete.flatMap(squaresOf).forEach((square) => square.classList.add("in-shape"));
      const win = complete.find((line) => squaresOf(line).every(isDaubed));
      if (!win) return [];
      const values = { kind: win.kind, count: called, card: card + 1 };
      return [squares.length > 1 ? t("home-bingo-card-wins", values) : t("home-bingo-you-win", values)];
    });
    const daubed = squares.map((card) => card.map(isDaubed));
    memory.set(
      `bingo-game-${language}`,
      called > 0 && wins.length === 0 ? { dealt: game, soFar: called, daubed } : null,
    );
    const going = called
      ? t("home-bingo-called", { ball: ballName(layout, calls[called - 1]), count: called })
      : t("home-bingo-ready");
    status.className = wins.length ? "banner won" : "banner";
    setChildren(
      status,
      wins.length ? wins.map((win) => h("strong", {}, win)) : [isOver ? t("home-bingo-daub-line") : going],
    );
  }

  /** @param {Kept} kept */
  function begin({ dealt, soFar, daubed }) {
    setAutomatic(false);
    [game, called, squares, count.value] = [dealt, soFar, dealt.cards.map(() => []), String(dealt.cards.length)];
    const view = (/** @type {DealtCard} */ { rows }, /** @type {number} */ card) =>
      cardView(dealt.layout, rows, (number, place) => {
        const isOn = daubed[card]?.[place] ?? false;
        /** @type {HTMLElement} */
        const square = h(
          "button",
          { class: "square", "aria-pressed": isOn, click: () => daub(square) },
          String(number),
        );
        return (squares[card][place] = square);
      });
    setChildren(cards, dealt.cards.map(view));
    show();
  }

  function deal() {
    const asked = { cards: Number(count.value) };
    return note.attempt(async () => begin({ dealt: await call("/do/bingo", asked), soFar: 0, daubed: [] }));
  }

  /** @type {Kept | null} */
  const kept = memory.get(`bingo-game-${language}`);
  if (kept) begin(kept);
  else deal();
  const daubing = tick(t("home-bingo-daub-for-me"), daubsItself, (isOn) => [
    memory.set("bingo-daubs-itself", (daubsItself = isOn)),
    show(),
  ]);
  const caller = panel(
    "",
    h("div", { class: "calling" }, ball, h("div", { class: "stack" }, next, automatic)),
    status,
    note.element,
  );
  return h(
    "div",
    { class: "pair bingo" },
    caller,
    panel("", cards, daubing, soFar, row(labelled(t("home-bingo-cards"), count), button(t("home-bingo-again"), deal))),
  );
}
