// The dialog in which the night, or one game, is given words or pictures.

/** @import { CardsPreview, PlanView } from "../common/replies.js" */
import { byId, control, h, setChildren, setText, show } from "../common/dom.js";
import { follower } from "../common/follower.js";
import { emptyList, listEditor, plainCard } from "../common/list.js";
import { press } from "../common/press.js";
import { ask, messageOf } from "../common/request.js";
import { t } from "../common/words.js";
import { attempt } from "./actions.js";
import { dialog } from "./dialogs.js";
import { session, token } from "./session.js";

/** What was typed and not used, by game, so that a slip of the Escape key loses nothing. @type {Map<number | undefined, ReturnType<typeof listEditor>>} */
const drafts = new Map();
/** @type {{ id?: number, cards: number, editor: ReturnType<typeof listEditor> }} */
let open;

const request = () => ({ id: open.id, list: open.editor.order(), deck: control("list-deck").value });

const preview = follower(
  byId("list-preview"),
  async () => (open.editor.isEmpty() ? null : ask("/ui/list/preview", token, { ...request(), cards: open.cards })),
  (/** @type {CardsPreview | null} */ deck, error) => {
    const advice = h("p", { class: error ? "refusal" : "hint", role: "status" }, error || t("list-preview-waits"));
    setChildren(
      byId("list-preview"),
      deck
        ? [
            h("p", { class: "outlook" }, deck.outlook),
            plainCard(deck),
            ...(deck.notes ?? []).map((note) => h("p", { class: "hint" }, note)),
          ]
        : [advice],
    );
  },
);

function changed() {
  setText("list-refusal", "");
  preview(200);
}

/** Without a plan, it is the night's list. @param {number} cards @param {PlanView} [plan] */
export async function editList(cards, plan) {
  const { programme, next_number: first } = session.state.host;
  const id = plan?.id;
  const { list } = await ask(`/ui/deck?${plan ? `id=${id}` : ""}`, token);
  const mode = list?.pictures.length ? "pictures" : "words";
  const editor =
    drafts.get(id) ??
    listEditor(
      list ?? emptyList(),
      { modes: ["words", "pictures"], mode, route: "/api/list/file", wordsRoute: "/ui/list/words", token },
      changed,
    );
  drafts.set(id, editor);
  open = { id, cards, editor };
  const game = first + programme.findIndex((each) => each.id === id);
  setText("list-title", plan ? t("host-list-of", { game }) : t("host-list"));
  setChildren(byId("list-editor"), [editor.element]);
  control("list-deck").value = "";
  show("list-drop", plan?.own);
  dialog("list-dialog").showModal();
  changed();
}

/** The dialog stays open until its list is saved. @param {unknown} body */
const save = (body) =>
  attempt("/api/list", body).then(
    () => [open.id ? drafts.delete(open.id) : drafts.clear(), dialog("list-dialog").close()],
    (error) => setText("list-refusal", messageOf(error)),
  );

async function saveWhenRead() {
  const wanted = open;
  const isWhole = await wanted.editor.isWhole();
  if (open !== wanted || !dialog("list-dialog").open) return;
  if (isWhole) await save(request());
  else setText("list-refusal", t("list-left-out"));
}

byId("list-use").addEventListener("click", press(saveWhenRead));
byId("list-drop").addEventListener(
  "click",
  press(() => save({ id: open.id })),
);
byId("list-deck").addEventListener("input", changed);
byId("list-close").addEventListener("click", () => dialog("list-dialog").close());
// A file that misses its box mustn't take the page's place.
for (const name of ["dragover", "drop"])
  dialog("list-dialog").addEventListener(name, (event) => event.preventDefault());
