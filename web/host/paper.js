// The Plan tab's right side: how many cards there are, what is printed, and printing more.

/** @import { HostState } from "../common/types.js" */
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { field } from "../common/field.js";
import { press } from "../common/press.js";
import { ask } from "../common/request.js";
import { t } from "../common/words.js";
import { NUMBER_DELAY, act, attempt, download, isAllSaved, savedBy, setting } from "./actions.js";
import "./links.js";
import { sizeOf } from "./serials.js";
import { isGameUnderWay, session, token } from "./session.js";

const isShopOnly = () => session.state.host.programme.every((plan) => !plan.paper);

const count = savedBy(
  [control("paper-count")],
  () => {
    const { programme, settings } = session.state.host;
    const sizes = new Set(programme.filter((plan) => plan.paper_source !== "borrowed").map(sizeOf));
    return [sizes.size === 1 ? Math.ceil([...sizes][0] / (settings.book_size || 1)) : ""];
  },
  "/ui/paper/count",
  ([count], isFinal) => ({ count, is_final: isFinal, in_books: true }),
  NUMBER_DELAY,
);
const shopOnly = field([control("shop-only")], {
  saved: () => [isShopOnly()],
  save: ([isOn]) =>
    isOn === "true" ? attempt("/ui/paper/count", { count: 0, is_final: false }) : attempt("/ui/paper/restore", {}),
});
const counters = setting(control("counters"), "counters");
const books = savedBy(
  [control("books"), control("per-page")],
  () => {
    const [{ settings, paper }, chosen] = [session.state.host, control("per-page").value];
    const isUsual = !chosen && settings.book_size === paper.usual_book_size;
    return [settings.book_size > 0, settings.book_size && !isUsual ? settings.book_size : chosen];
  },
  "/api/settings",
  ([isOn, size]) => ({ book_size: isOn === "true" ? size || session.state.host.paper.usual_book_size : 0 }),
);
// Half a code is a wrong one, so this box waits until it is left.
const code = field([control("deck")], {
  saved: () => [""],
  save: async ([deck]) => deck.trim() && attempt("/ui/paper/deck", { deck }),
  delay: Infinity,
});

/** @param {HostState["host"]} host */
function countHint({ paper, settings }) {
  if (paper.awaits_count) return t("host-count-awaited");
  if (settings.book_size) return t("host-books-hint");
  if (paper.printed.length > 0) return t("host-count-sold");
  return settings.counters ? "" : t("host-count-hint");
}

/** @param {HostState} state */
export function renderPaper({ host }) {
  const { paper, programme, settings } = host;
  const isPrinted = paper.printed.length > 0;
  [count, shopOnly, counters, books].forEach((each) => each.show());
  show("planned-paper", programme.length > 0);
  show("own-paper", !isShopOnly() || document.activeElement === control("paper-count"));
  show("own-card", !isShopOnly() || isPrinted);
  setText("count-label", settings.book_size ? t("host-book-count") : t("host-paper-count"));
  setText("count-hint", countHint(host));
  ["printed", "forget-paper"].forEach((id) => show(id, isPrinted));
  show("too-late", isGameUnderWay());
  show("more-form", isPrinted || programme.length === 0);
  const more = settings.book_size ? t("host-more-books") : t("host-more-count");
  setText("more-label", isPrinted ? more : t("host-first-count"));
  setText("print-more", isPrinted ? t("cards-print-more") : t("host-print-some"));
  fill("printed-list", paper.printed, () => paper.printed.map(({ words }) => h("li", {}, words)));
  fill("paper-warnings", paper.warnings, () => paper.warnings.map((words) => h("p", { class: "warning" }, words)));
}

/** Has the night take in what Cards has printed. It does so anyway before a first ball, so a failure is no matter. */
export function lookForNewPaper() {
  if (isGameUnderWay() && session.tab === "play") return;
  ask("/ui/paper/look-again", token, {}).catch(() => null);
}

/** @param {Record<string, string>} more */
async function downloadCards(more = {}) {
  if (!(await isAllSaved(byId("plan")))) return false;
  const perPage = control("per-page").value;
  const theme = control("theme").value;
  const query = {
    paper: control("paper-size").value,
    ...(perPage && { per_page: perPage }),
    ...(theme && { theme }),
    ...more,
  };
  return download(`/api/cards.pdf?${new URLSearchParams(query)}`);
}

byId("theme")
  .closest("details")
  ?.addEventListener("toggle", async () => {
    const themes = await ask("/ui/themes", token).catch(() => []);
    if (byId("theme").children.length === 1)
      byId("theme").append(...themes.map(([value, name]) => h("option", { value }, name)));
  });
onSubmit("deck-form", code.saveAgain);
onSubmit("more-form", async () => {
  if (await downloadCards({ more: control("more-count").value })) control("more-count").value = "";
  // Digits that are typed next are a claim.
  control("more-count").blur();
});
byId("download-cards").addEventListener("click", press(downloadCards));
byId("forget-paper").addEventListener(
  "click",
  press(() => act("/ui/paper/forget")),
);
if (/-(US|CA|MX)$/.test(navigator.language)) control("paper-size").value = "letter";
