// A prize or a latecomer, added in mid-raffle.

/** @import { RafflePlanView, RaffleView } from "../common/replies.js" */
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { attempt, inThisStage } from "./actions.js";
import { chosenPart, hasGroups } from "./raffle-parts.js";
import { detailTicks } from "./raffle-winners.js";
import { session } from "./session.js";
import { filePicker } from "./show-files.js";

const openPlan = () => /** @type {RafflePlanView} */ (session.state.host.raffles.find(({ drawing }) => drawing?.open));
/** Who can win the prize that is being typed. @type {import("./raffle-parts.js").Labels} */
let only = [];

function renderPart() {
  const part = only.map(([, value]) => value).join(t("hall-comma"));
  setText("new-part", part ? t("show-only", { part }) : t("raffle-for-all"));
}

/** A menu for each detail that parts the list, since a slip would keep somebody from a prize, and a box for the others that are shown. @param {RafflePlanView} plan */
function detailBoxes({ headings }) {
  return headings.map(({ name, is_shown: isShown, identifies, groups }) => {
    const isChosen = groups.length > 1 && !identifies && isShown;
    const choices = ["", ...groups].map((value) => h("option", { value }, value));
    const box = isChosen ? h("select", { name }, choices) : h("input", { name, autocomplete: "off" });
    return (isShown || groups.length > 1) && h("label", {}, name, box);
  });
}

/** @param {RaffleView} raffle */
export function renderAdditions({ id, changes, tiers, prizes_drawn: drawn }) {
  const plan = openPlan();
  const isTyped = ["names", "tickets"].includes(plan.among);
  show("late", !plan.fifty_fifty && (isTyped || plan.newcomers > 0));
  show("late-box", isTyped);
  setText(
    "late-summary",
    plan.among === "names" || plan.among === "phones" ? t("raffle-add-latecomer") : t("raffle-add-tickets"),
  );
  setText("late-label", plan.among === "names" ? t("raffle-late-name") : t("raffle-tickets"));
  setText("late-add", isTyped ? t("raffle-add") : t("raffle-add-newcomers", { count: plan.newcomers }));
  fill("late-details", [id, plan.headings], () => detailBoxes(plan));
  show("new-part", hasGroups(plan.headings));
  renderPart();
  fill("drum-changes", changes, () => changes.map((change) => h("li", {}, change)));
  setText(
    "late-so-far",
    plan.latecomers.length > 0 ? t("raffle-latecomers", { names: plan.latecomers.join(t("hall-comma")) }) : "",
  );
  fill("drum-details", [id, plan.headings], () => detailTicks(plan));
  fill("drum-prizes", [tiers, drawn], () =>
    tiers.map(({ first, last, title, name, picture, only }) => {
      const gone = t("raffle-gone", { drawn: Math.max(0, Math.min(last, drawn) - first + 1), count: last - first + 1 });
      const about = h("span", { class: "hint" }, ` ${gone}`, only && ` · ${t("show-only", { part: only })}`);
      return h(
        "li",
        { class: "row" },
        h("span", { class: "grow" }, title, about),
        filePicker({ prize: [id, name] }, picture, title),
      );
    }),
  );
}

/** The form keeps what was typed until it is taken. @param {string} id @param {string} path @param {() => unknown} body @param {() => void} [done] */
function onAdding(id, path, body, done) {
  const [form, refusal] = [/** @type {HTMLFormElement} */ (byId(id)), `${id}-refusal`];
  form.addEventListener("input", () => setText(refusal, ""));
  onSubmit(id, () =>
    attempt(path, body(), inThisStage()).then(
      () => [setText(refusal, ""), form.reset(), done?.()],
      (error) => setText(refusal, messageOf(error)),
    ),
  );
}

onAdding(
  "prize-form",
  "/api/raffles/add-prize",
  () => ({ prize: control("new-prize").value, only, last: control("new-last").checked }),
  // The space bar is wanted for drawing it.
  () => [(only = []), renderPart(), control("new-prize").blur()],
);
onAdding(
  "late-form",
  "/api/raffles/add-latecomer",
  () => {
    const [{ among }, typed] = [openPlan(), control("late-name").value];
    const details = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (byId("late-form"))));
    return among === "names" ? { name: typed, details } : { tickets: typed };
  },
  () => /** @type {HTMLElement | null} */ (byId("late-form").querySelector(":focus"))?.blur(),
);
byId("new-part").addEventListener("click", async () => {
  only = (await chosenPart(control("new-prize").value, openPlan().headings, only)) ?? only;
  renderPart();
});
