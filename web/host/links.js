// The dialog in which the night's cards are handed out by link.

import { byId, control, onSubmit, setChildren, setText, show } from "../common/dom.js";
import { linkHandout } from "../common/links.js";
import { press } from "../common/press.js";
import { ask, messageOf } from "../common/request.js";
import { PATIENCE } from "../common/saving.js";
import { t } from "../common/words.js";
import { isAllSaved, reporting } from "./actions.js";
import { dialog } from "./dialogs.js";
import { isGameUnderWay, session, token } from "./session.js";

/** @type {ReturnType<typeof linkHandout>} */
let handout;

/** @param {boolean} hasCards */
function showWhatIsAsked(hasCards) {
  setText("links-label", hasCards ? t("links-more-players") : t("links-players"));
  show("links-so-far", hasCards);
}

/** Without a count, they are of the cards that there are. @param {string} [more] */
async function showLinks(more) {
  setText("links-refusal", "");
  try {
    await handout.show((site) => ask("/api/links", token, { site, more }, { tries: 1, patience: PATIENCE }));
    control("links-count").value = "";
    showWhatIsAsked(true);
  } catch (error) {
    setText("links-refusal", messageOf(error));
  }
}

async function open() {
  if (!(await isAllSaved(byId("plan")))) return;
  handout = linkHandout(await ask("/ui/site", token));
  setChildren(byId("links"), [handout.setting, handout.list]);
  setText("links-refusal", "");
  showWhatIsAsked(session.state.host.paper.printed.length > 0);
  show("links-too-late", isGameUnderWay());
  dialog("links-dialog").showModal();
  control("links-count").focus();
}

byId("open-links").addEventListener(
  "click",
  press(() => reporting("links", open())),
);
onSubmit("links-form", () => showLinks(control("links-count").value));
byId("links-so-far").addEventListener("click", press(showLinks));
byId("links-close").addEventListener("click", () => dialog("links-dialog").close());
