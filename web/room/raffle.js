// A raffle on the wall, where the stage takes the whole screen.

/** @import { PublicView } from "../common/replies.js" */
import { onPage, openGame } from "../common/bingo.js";
import { show } from "../common/dom.js";
import { latestDraws, resultText, revealed } from "../common/raffle.js";
import { toggle } from "../common/toggle.js";
import { t } from "../common/words.js";
import { announceWall } from "../show/presence.js";
import { stage } from "../show/stage.js";

/** The buttons would be a part of the show, so they go while the pointer rests. */
function hideIdleButtons() {
  let timer = 0;
  function stir() {
    document.body.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.add("idle"), 4000);
  }
  for (const name of ["pointermove", "pointerdown", "focusin"]) addEventListener(name, stir);
  stir();
}

/** @param {PublicView} state */
function whatFollows({ next, next_raffle: due, current, raffle }) {
  if (due) return current || raffle ? t("room-next-raffle", { title: due.title }) : due.title;
  return next ? onPage(t("room-next", { game: next.number }), next.page) : "";
}

/** @param {() => PublicView | undefined} shown @param {() => void} redraw */
export function raffleWall(shown, redraw) {
  const [own, isHeard] = [stage(null, redraw), toggle("sound", "room", redraw, true)];
  announceWall(() => shown()?.night);
  hideIdleButtons();
  document.addEventListener("visibilitychange", redraw);

  /** Says whether the stage is on show, and what is to be said aloud. @param {PublicView} state */
  return (state) => {
    const { raffle, next_raffle: due } = state;
    // Phones must be able to join before a door prize.
    const isInviting = state.join_url && state.joining && !raffle?.draws.length;
    const isOn = !openGame(state) && Boolean(raffle?.open || ((due || raffle?.draws.length) && !isInviting));
    document.body.classList.toggle("staged", isOn);
    document.body.dataset.look = state.show.look;
    ["stage", "sound"].forEach((id) => show(id, isOn));
    const note = raffle?.open ? "" : whatFollows(state);
    if (isOn)
      own.render(state, raffle, {
        isHeard: isHeard() && !document.hidden,
        note: raffle || state.current || state.next ? note : state.title,
      });
    else own.hide();
    show("wake-sound", own.isHeldBack());
    const latest = raffle?.open && raffle.scene === "latest" ? latestDraws(raffle, revealed(raffle, redraw).draws) : [];
    return { isOn, spoken: raffle && latest.length > 0 ? resultText(raffle, latest) : "" };
  };
}
