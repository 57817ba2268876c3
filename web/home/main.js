// Opens the job that the address names.

import { t } from "../common/words.js";
import { poolPage, poolTitle } from "../pool/page.js";
import { ticketsPage } from "../tickets/page.js";
import { checkPage } from "./check.js";
import { nightPage } from "./night.js";
import { openJob, shell } from "./shell.js";
import { startPage } from "./start.js";

/** Those that no other page needs are fetched only when they are opened. @type {Record<string, Parameters<typeof shell>>} */
const JOBS = {
  "": [t("home-start-title"), startPage],
  check: [t("home-check-title"), checkPage],
  tickets: [t("tickets-title"), ticketsPage],
  pool: [poolTitle, poolPage],
  cards: [t("home-cards-title"), async () => (await import("./cards.js")).cardsPage()],
  night: [t("home-night-title"), nightPage],
  odds: [t("home-odds-title"), async () => (await import("./odds.js")).oddsPage()],
  play: [t("home-play-title"), async () => (await import("./play.js")).playPage()],
};

shell(...JOBS[openJob]);
