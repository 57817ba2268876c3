// The shapes of what the home page's server sends. Only the type checker reads this file.

/**
 * @typedef {{ name: string, colour: string, pick: number, lowest: number, highest: number, bonus: boolean }} Pool
 * @typedef {{ key: string, name: string }} Named
 * @typedef {Named & { about: string, patterns: Named[] }} Kind
 * @typedef {{ lotteries: Lottery[], kinds: Kind[], faults: string[], folder: string, version: string }} Games
 * @typedef {{ colour: string, balls: (number | [number, string[]])[] }[]} Balls
 * @typedef {{ name: string, drawings: { name: string | null, pools: Balls, terms: string | null }[] }} Drawn
 * @typedef {{ name: string, text?: string, base64?: string, encoding?: string, sheets?: string[] }} Given
 * @typedef {{ label: string, key: string, value: any }} Choice
 * @typedef {{ text: string, code?: string, file?: string | null, details?: string[], choices: Choice[] }} Question
 * @typedef {{ line: number, sheet: string | null }} Place
 * @typedef {Place & { owner?: string, pools?: Balls, terms?: string, draws?: string, passed?: string }} GoodLine
 * @typedef {Place & Question & { typed: string | null }} BadLine
 * @typedef {{ good: GoodLine[], bad: BadLine[], bets: number, bad_count: number, cost: string }} Lines
 * @typedef {{ count: number, newest: Drawn | null, draws: { key: string, date: string | null }[] }} Results
 */

/**
 * @typedef {object} Lottery
 * @property {string} key
 * @property {string} name
 * @property {string} currency
 * @property {string} price
 * @property {string} example
 * @property {string | null} address
 * @property {Pool[]} pools
 * @property {{ name: string, mark: string, multipliers: number[] }[]} options
 * @property {{ name: string, mark: string }[]} drawings
 * @property {number[]} multipliers
 */

/**
 * @typedef {object} Verdict
 * @property {string | null} owner
 * @property {string | null} draw
 * @property {Balls | null} pools
 * @property {string | null} terms
 * @property {[string, boolean][]} codes
 * @property {string} result
 * @property {boolean} is_win
 * @property {string | null} won
 */

/**
 * @typedef {object} Answer
 * @property {string} won
 * @property {string} cost
 * @property {number} lines
 * @property {boolean} has_won
 * @property {boolean} is_checked
 * @property {boolean} is_open
 * @property {string | null} possible
 * @property {{ tier: string, name: string }[]} unpriced
 * @property {number} draw_count
 * @property {Drawn[]} draws
 * @property {{ name: string | null, cost: string, won: string }[]} owners
 * @property {(Place & Verdict)[]} rows
 * @property {number} row_count
 * @property {Question[]} notes
 */

/**
 * @typedef {object} Checked
 * @property {Lines | null} [tickets]
 * @property {Results | null} [results]
 * @property {Answer} [answer]
 * @property {Question} [fault]
 * @property {Question} [tickets_fault]
 * @property {Question} [results_fault]
 */

export {};
