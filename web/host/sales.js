// The Sales tab: which books were sold.

/** @import { SaleView } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { openGame } from "../common/bingo.js";
import { byId, control, fill, h, onSubmit, setText, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { act, attempt } from "./actions.js";
import { renderClosing } from "./closing.js";
import { adoptCurrency } from "./money.js";
import { notify } from "./notices.js";

/** @param {SaleView} sale */
function saleView({ id, books, count, price }) {
  const undo = () => act("/api/sales", { books, price: price ?? "" });
  const remove = async () =>
    (await act("/api/sales/remove", { id })) &&
    notify("undo", t("sales-removed", { books }), { offer: [t("host-undo"), undo] });
  const button = h(
    "button",
    { class: "quiet", "aria-label": t("sales-remove", { books }), click: press(remove) },
    t("host-remove"),
  );
  return h("li", {}, h("span", { class: "grow" }, h("strong", {}, books), ` · ${t("sales-count", { count })}`), button);
}

/** @param {HostState} state */
function statusText(state) {
  const { sales, paper } = state.host;
  if (!paper.book_count) return t("sales-no-books");
  const values = { sold: sales.books_in_play, count: paper.book_count };
  const standing = sales.sold.length > 0 ? t("sales-some", values) : t("sales-none", values);
  return openGame(state) ? `${standing} ${t("sales-next-game")}` : standing;
}

/** @param {HostState} state */
export function renderSales(state) {
  const { sales, paper } = state.host;
  setText("sales-status", statusText(state));
  show("selling", state.host.has_bingo);
  show("sale-form", paper.book_count);
  fill("sale-list", sales.sold, () => sales.sold.map(saleView));
  renderClosing(state);
}

byId("sale-form").addEventListener("input", () => setText("sale-refusal", ""));
onSubmit("sale-form", async () => {
  const [books, price] = [control("sale-books").value, control("sale-price").value];
  try {
    await attempt("/api/sales", { books, price });
    if (control("sale-books").value === books) control("sale-books").value = "";
    await adoptCurrency(price);
  } catch (error) {
    setText("sale-refusal", messageOf(error));
  }
});
