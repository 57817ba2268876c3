// The shapes of what the server sends. Only the type checker reads this file.

/**
 * @typedef {(number | null)[][]} Rows
 * @typedef {[number, number]} Serials
 * @typedef {{ label: string, grid: string[] }} Shape
 * @typedef {{ name: string, shapes: Shape[], description?: string }} Pattern
 * @typedef {{ pattern: string, prize: string }} StageOutline
 * @typedef {{ serial: number, name: string | null, call: number, late: boolean, accepted: boolean }} OtherWinner
 */

/**
 * @typedef {object} Layout
 * @property {number} balls
 * @property {number} rows
 * @property {{ letter: string | null, first: number, last: number }[]} columns
 * @property {number | null} free_square
 * @property {number} numbers_in_row
 * @property {number} cards_in_deal
 * @property {number} board_width
 */

/**
 * @typedef {object} Deck
 * @property {Layout} layout
 * @property {Rows} rows
 * @property {Pattern[]} patterns
 * @property {{ name: string, label: string }[]} kinds
 * @property {string} kinds_note
 */

/**
 * @typedef {object} Verdict
 * @property {number} serial
 * @property {string | null} name
 * @property {Rows} rows
 * @property {boolean} win
 * @property {number} call
 * @property {number} ball
 * @property {boolean} late
 * @property {string} shape
 * @property {number[]} squares
 * @property {number[]} missing
 * @property {boolean} [in_game]
 * @property {boolean} [accepted]
 * @property {boolean} [dismissed]
 */

/** @typedef {Verdict & { others: OtherWinner[], other_count: number }} Lookup */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {boolean} open
 * @property {boolean} cage
 * @property {string | null} fingerprint
 * @property {string | null} room_number
 * @property {number} stage
 * @property {StageOutline[]} stages
 * @property {Pattern} pattern
 * @property {string} prize
 * @property {boolean} checking
 * @property {number} winner_count
 * @property {Verdict[]} winners
 */

/**
 * @typedef {object} State
 * @property {string} night
 * @property {string} title
 * @property {string} game
 * @property {Layout} layout
 * @property {number[]} calls
 * @property {boolean} calling
 * @property {Game | null} current
 * @property {{ number: number, stages: StageOutline[], pattern: Pattern } | null} next
 * @property {string | null} join_url
 * @property {boolean} joining
 * @property {number} cards_per_player
 */

/**
 * @typedef {object} You
 * @property {string} name
 * @property {Standing} standing
 * @property {boolean} in_game
 * @property {boolean} claiming
 * @property {boolean} won
 * @property {{ serial: number, rows: Rows }[]} cards
 */

/**
 * @typedef {"waiting" | "playing" | "removed"} Standing
 * @typedef {{ id: number, name: string, serials: Serials, standing: Standing }} Player
 * @typedef {{ pattern: Pattern, prize: string }} Stage
 * @typedef {{ stages: Stage[], paper: Serials | null }} Plan
 * @typedef {{ game: number, pattern: string, prize: string, serial: number, name: string | null, call: number }} Winner
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {number} pace
 * @property {boolean} cage
 * @property {boolean} phones
 * @property {boolean} joining
 * @property {boolean} approval
 * @property {number} cards_per_player
 */

/**
 * @typedef {object} Host
 * @property {string} deck
 * @property {Settings} settings
 * @property {Plan[]} programme
 * @property {string[]} addresses
 * @property {string | null} trouble
 * @property {{ serial: number, name: string | null }[]} claims
 * @property {{ number: number, paper: Serials | null, calls: number, ended: boolean }[]} games
 * @property {Winner[]} winners
 * @property {Player[]} players
 */

/**
 * @typedef {State & { host: Host }} HostState
 * @typedef {State & { you?: You }} PlayerState
 */

export {};
