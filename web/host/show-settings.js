// The look and the sound of a night's raffles.

/** @import { Look } from "../common/replies.js" */
/** @import { HostState } from "../common/types.js" */
import { byId, control, fill, h, show } from "../common/dom.js";
import { press } from "../common/press.js";
import { t } from "../common/words.js";
import { act, savedBy } from "./actions.js";
import { session } from "./session.js";
import { filePicker } from "./show-files.js";

/** @type {[Look, string][]} */
const LOOKS = [
  ["gala", t("show-gala")],
  ["festival", t("show-festival")],
  ["neon", t("show-neon")],
  ["fair", t("show-fair")],
];
/** @type {["logo" | "background" | "music", string][]} */
const FILES = [
  ["logo", t("show-logo")],
  ["background", t("show-background")],
  ["music", t("show-music")],
];

const ticks = /** @type {const} */ (["calm", "names_everywhere"]).map((name) =>
  savedBy(
    [control(`show-${name}`)],
    () => [session.state.show[name]],
    "/api/show",
    ([text]) => ({ [name]: text === "true" }),
  ),
);
const title = savedBy(
  [control("show-name")],
  () => [session.state.host.settings.title],
  "/api/settings",
  ([text]) => ({ title: text }),
);

/** @param {HostState} state */
export function renderShowSettings({ show: own, host }) {
  show("show-settings", host.raffles.length > 0);
  fill("show-looks", own.look, () =>
    LOOKS.map(([look, name]) => {
      const click = press(() => act("/api/show", { look }));
      return h(
        "button",
        { id: `look-${look}`, class: `look ${look}`, "aria-pressed": look === own.look, click },
        h("span", {}, name),
      );
    }),
  );
  fill(
    "show-files",
    FILES.map(([slot]) => own[slot]),
    () =>
      FILES.map(([slot, name]) =>
        h("li", { class: "row" }, h("span", { class: "grow" }, name), filePicker(slot, own[slot], name)),
      ),
  );
  byId("show-elsewhere").hidden = !host.settings.phones;
  [...ticks, title].forEach((each) => each.show());
}
