// What a pool's page sends. Only the type checker reads this file.

/** @typedef {{ game: string, issue: string, date: string }} DayAnswer */

export {};
