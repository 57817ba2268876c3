// Opens the job that the address names. Those that Check and the first page don't need are fetched only then.

import { t } from "../common/words.js";
import { checkPage } from "./check.js";
import { openJob, shell } from "./shell.js";
import { startPage } from "./start.js";

/** @type {Record<string, () => Promise<Parameters<typeof shell>>>} */
const JOBS = {
  "": async () => [t("home-start-title"), startPage],
  check: async () => [t("home-check-title"), checkPage],
  tickets: async () => [t("tickets-title"), (await import("../tickets/page.js")).ticketsPage],
  pool: () => import("../pool/page.js").then(({ poolTitle, poolPage }) => [poolTitle, poolPage]),
  cards: async () => [t("home-cards-title"), (await import("./cards.js")).cardsPage],
  night: async () => [t("home-night-title"), (await import("./night.js")).nightPage],
  odds: async () => [t("home-odds-title"), (await import("./odds.js")).oddsPage],
  play: async () => [t("home-play-title"), (await import("./play.js")).playPage],
};

JOBS[openJob]().then((job) => shell(...job));
