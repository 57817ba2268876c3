// Opens the job that the address names.

import { t } from "../common/words.js";
import { poolPage, poolTitle } from "../pool/page.js";
import { ticketsPage } from "../tickets/page.js";
import { cardsPage } from "./cards.js";
import { checkPage } from "./check.js";
import { nightPage } from "./night.js";
import { oddsPage } from "./odds.js";
import { playPage } from "./play.js";
import { openJob, shell } from "./shell.js";
import { startPage } from "./start.js";

/** @type {Record<string, Parameters<typeof shell>>} */
const JOBS = {
  "": [t("home-start-title"), startPage],
  check: [t("home-check-title"), checkPage],
  tickets: [t("tickets-title"), ticketsPage],
  pool: [poolTitle, poolPage],
  cards: [t("home-cards-title"), cardsPage],
  night: [t("home-night-title"), nightPage],
  odds: [t("home-odds-title"), oddsPage],
  play: [t("home-play-title"), playPage],
};

shell(...JOBS[openJob]);
