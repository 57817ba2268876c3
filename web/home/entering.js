// The way from the home page into a night.

import { askToKeepData } from "../common/carrier.js";
import { language } from "../common/words.js";
import { call } from "./api.js";

/** Goes to the host's page, which may be at another address and so must be told the language. @param {"/do/nights/new" | "/do/nights/open"} route @param {object} night */
export async function enter(route, night, tab = "") {
  askToKeepData(() => {});
  const { address } = await call(route, night);
  location.assign(`${address}&language=${language}&home=${location.port}${tab && `&tab=${tab}`}`);
}

/** So that nobody has to think of a name. */
export function todaysName() {
  return new Date().toLocaleDateString(language === "zh" ? "zh-CN" : "en-GB", { day: "numeric", month: "long" });
}
