// Joining, getting one's cards back, and changing one's name or taking more cards.

import { byId, control, fill, h, memory, onSubmit, setText, show } from "../common/dom.js";
import { field } from "../common/field.js";
import { press } from "../common/press.js";
import { UNREACHABLE, ask, codeOf, freshKey, messageOf, pause } from "../common/request.js";
import { t } from "../common/words.js";
import { seat, shareKey, sitDown } from "./seat.js";

/** The last try at joining, which is remembered so that another after a lost answer joins only once. */
let tried = memory.get("joining") ?? { request: "", retryKey: "" };

/** @param {string} id where a refusal goes @param {() => Promise<unknown>} work */
async function reporting(id, work) {
  setText(id, "");
  const explain = (/** @type {unknown} */ error) =>
    codeOf(error) === UNREACHABLE ? t("phone-unreachable") : messageOf(error);
  await work().catch((error) => setText(id, explain(error)));
}

const name = field([control("my-name")], {
  saved: () => [seat.state.you?.name ?? ""],
  // The pause lets the new state arrive, so that the box doesn't show the old name meanwhile.
  save: ([name]) => ask("/ui/seat", seat.key, { name }).then(() => pause(500)),
  delay: 1000,
});

export function renderJoining() {
  const { you, joining, cards_per_player: most } = seat.state;
  show("join", !you && joining);
  show("return", !you);
  fill("card-count", most, () => Array.from({ length: most }, (_, index) => h("option", {}, String(index + 1))));
  show("me", you && you.standing !== "removed");
  show("another-card", you?.standing === "playing" && you.cards.length < most);
  name.show();
}

byId("join").addEventListener("input", () => setText("join-refusal", ""));
onSubmit("join", () =>
  reporting("join-refusal", async () => {
    if (seat.key || shareKey()) return;
    const request = { name: control("name").value, cards: Number(control("card-count").value) };
    const text = JSON.stringify([seat.state.night, request]);
    if (tried.request !== text) memory.set("joining", (tried = { request: text, retryKey: freshKey() }));
    sitDown((await ask("/api/players?careful=yes", null, request, { retryKey: tried.retryKey })).key);
  }),
);
onSubmit("return-form", () =>
  reporting("return-refusal", async () =>
    sitDown((await ask("/ui/passes/use", null, { code: control("pass").value })).key),
  ),
);
const takeAnother = () => ask("/ui/seat", seat.key, { cards: (seat.state.you?.cards.length ?? 0) + 1 });
byId("another-card").addEventListener(
  "click",
  press(() => reporting("me-refusal", takeAnother)),
);
