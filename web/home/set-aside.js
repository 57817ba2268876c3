// The user's own lists that another took the place of. Words replace only words, and pictures only pictures.

/** @import { ListOrder, NamedList } from "../common/replies.js" */
import { memory } from "../common/dom.js";
import { t } from "../common/words.js";

const MOST = 5;

/** @param {ListOrder} list @returns {"words" | "pictures"} */
export const kindOf = ({ pictures }) => (pictures.length > 0 ? "pictures" : "words");
/** @param {ListOrder} list */
const contentOf = ({ words, pictures }) => words.trim() + pictures.map(({ id, name }) => id + name).join("");

/** Each is named by its first items. @returns {(NamedList & { sample: string })[]} */
export const setAsideLists = () => memory.get("lists-set-aside") ?? [];

/** It can be opened again as it is, and so needn't be set aside until it is changed. @param {ListOrder} list */
export const markAsKept = (list) => memory.set(`kept-${kindOf(list)}`, contentOf(list));

/**
 * Says whether anything of the `draft` had to be set aside.
 * @param {ListOrder} coming
 * @param {ListOrder} draft
 * @param {NamedList["theme"]} theme
 */
export function makeWayFor(coming, draft, theme) {
  const kind = kindOf(coming);
  const list = kind === "words" ? { ...draft, pictures: [] } : { ...draft, words: "" };
  const isOwn = !["", contentOf(coming), memory.get(`kept-${kind}`)].includes(contentOf(list));
  const items = kind === "words" ? list.words.trim().split("\n") : list.pictures.map(({ name }) => name);
  const sample = `${items.slice(0, 4).join(t("hall-comma")).slice(0, 40)}…`;
  const others = setAsideLists().filter((own) => ![coming, list].map(contentOf).includes(contentOf(own.list)));
  const own = isOwn ? [{ name: "", list, theme, drawings: [], sample }] : [];
  memory.set("lists-set-aside", [...own, ...others].slice(0, MOST));
  memory.set(`kept-${kind}`, null);
  return isOwn;
}
