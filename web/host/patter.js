// How numbers are called: which columns are skipped, and the balls' nicknames.

/** @import { HostState } from "../common/types.js" */
import { byId, control, show } from "../common/dom.js";
import { setting } from "./actions.js";

const fields = [
  setting(control("skip-columns"), "skip_columns"),
  setting(control("nicknames"), "nicknames"),
  setting(control("own-nicknames"), "own_nicknames"),
];

/** @param {HostState} state @param {string | null} traditional the names that this kind of bingo has, if any */
export function renderPatter({ host }, traditional) {
  fields.forEach((each) => each.show());
  show("patter", !host.items);
  show("own-patter", host.settings.nicknames === "own");
  show("copy-traditional", traditional && !host.settings.own_nicknames);
  control("traditional").disabled = !traditional;
  byId("copy-traditional").onclick = () => {
    control("own-nicknames").value = [control("own-nicknames").value.trim(), traditional].filter(Boolean).join("\n");
    byId("own-nicknames").dispatchEvent(new Event("input"));
  };
}
