// Links to cards: the site that they open on, a list to send, and QR codes to show or print.

/** @import { CardLink, CardLinks } from "./replies.js" */
import { ownSite } from "./carrier.js";
import { h, memory, setChildren } from "./dom.js";
import { press } from "./press.js";
import { save } from "./saving.js";
import { t } from "./words.js";

/** The white squares that a camera needs round a code. */
const MARGIN = 4;

/** @param {string} tag @param {Record<string, string>} attributes */
function drawn(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

/** @param {CardLink} card */
function qrView({ qr_code: code, label }) {
  if (!code) return h("p", { class: "hint" }, t("links-too-long"));
  const [side, name] = [code.width + 2 * MARGIN, t("links-code-of", { label })];
  const view = drawn("svg", { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, role: "img", "aria-label": name });
  view.append(drawn("path", { d: code.path }));
  return view;
}

/** @param {string} label @param {string} text @param {string} [name] for those who can't see what it is beside */
export function copyButton(label, text, name = label) {
  async function copy() {
    const copying = Promise.resolve().then(() => navigator.clipboard.writeText(text));
    button.textContent = await copying.then(
      () => t("links-copied"),
      () => t("links-not-copied"),
    );
  }
  /** @type {HTMLButtonElement} */
  const button = h("button", { type: "button", "aria-label": name, click: press(copy) }, label);
  return button;
}

/** The squares of a long link must be large enough to scan. @param {CardLink[]} links @param {boolean} isOnPaper */
function slipsView(links, isOnPaper) {
  const slip = (/** @type {CardLink} */ card) =>
    h(
      "li",
      {},
      qrView(card),
      h("a", { href: card.link, target: "_blank", rel: "noreferrer" }, card.label),
      isOnPaper
        ? h("small", {}, t("links-scan"))
        : copyButton(t("links-copy"), card.link, t("links-copy-of", { label: card.label })),
    );
  const view = h("ul", { class: "slips" }, links.map(slip));
  view.style.setProperty("--squares", String(Math.max(45, ...links.map((card) => card.qr_code?.width ?? 0))));
  return view;
}

/** @param {CardLink[]} links */
function printCodes(links) {
  document.getElementById("slips-on-paper")?.remove();
  const paper = document.body.appendChild(h("div", { id: "slips-on-paper" }, slipsView(links, true)));
  document.body.classList.add("printing-slips");
  // Some phones go on while their own dialog is open, so the slips stay until the page is used again.
  const tidy = () => [paper.remove(), document.body.classList.remove("printing-slips")];
  ["pointerdown", "keydown"].forEach((name) => addEventListener(name, tidy, { once: true }));
  print();
}

/** @param {CardLink[]} links */
function listView(links) {
  const text = links.map(({ label, link }) => `${label}: ${link}\n`).join("");
  const action = (/** @type {string} */ label, /** @type {() => void} */ work) =>
    h("button", { type: "button", click: press(work) }, label);
  return [
    h("p", { class: "hint" }, t("links-how")),
    h("textarea", { rows: 4, readonly: true, wrap: "off", "aria-label": t("links-list") }, text),
    h(
      "div",
      { class: "row" },
      copyButton(t("links-copy-all"), text),
      action(t("links-save"), () =>
        save(new Blob([text], { type: "text/plain" }), t("links-file", { deck: links[0].deck })),
      ),
      action(t("links-print"), () => printCodes(links)),
    ),
    slipsView(links, false),
  ];
}

/** @param {string} usual the address that was last used, if the application knows one */
export function linkHandout(usual) {
  const address = usual || ownSite || (memory.get("site") ?? "");
  const box = h("input", {
    value: address,
    inputmode: "url",
    maxlength: 300,
    autocomplete: "off",
    spellcheck: "false",
  });
  const label = h("label", {}, h("span", {}, t("links-site")), box);
  const [about, list] = [h("p", { class: "hint" }, t("links-site-hint")), h("div", { class: "stack links" })];
  const setting = h("details", { class: "site", open: !address }, h("summary", {}, t("links-where")), label, about);
  return {
    setting,
    site: () => box.value,
    list,
    /** @param {(site: string) => Promise<CardLinks>} make */
    async show(make) {
      const { site, links } = await make(box.value).catch((error) => {
        setting.open = setting.open || /^link-(bad|no)-site$/.test(error.code);
        throw error;
      });
      memory.set("site", (box.value = site));
      setChildren(list, listView(links));
    },
    clear: () => setChildren(list, []),
  };
}
