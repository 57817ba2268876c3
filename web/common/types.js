// The shapes of what the server sends. Only the type checker reads this file.

/**
 * @typedef {(number | null)[][]} Rows
 * @typedef {[number, number]} Serials
 * @typedef {{ label: string, grid: string[] }} Shape
 * @typedef {{ name: string, title: string, shapes: Shape[], description?: string }} Pattern
 * @typedef {{ title: string, prize: string }} StageOutline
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
 * @property {string} [why_not]
 * @property {boolean} [accepted]
 * @property {boolean} [dismissed]
 */

/** @typedef {Verdict & { others: OtherWinner[], other_count: number }} Lookup */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} id
 * @property {boolean} practice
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
 * @property {{ serial: number, name: string | null }[]} all_winners
 * @property {boolean} just_won
 * @property {boolean} paused
 * @property {number | null} taken_back
 */

/**
 * @typedef {object} State
 * @property {string} night
 * @property {string} title
 * @property {string} game
 * @property {Layout} layout
 * @property {number[]} calls
 * @property {boolean} calling
 * @property {{ stage: string, call: string }} seen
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
 * @property {boolean} dismissed
 * @property {Winner[]} wins
 * @property {{ serial: number, rows: Rows, in_game: boolean }[]} cards
 */

/**
 * @typedef {"waiting" | "playing" | "removed"} Standing
 * @typedef {{ id: number, name: string, serials: Serials, standing: Standing, in_game: boolean }} Player
 * @typedef {{ pattern: Pattern, prize: string }} Stage
 * @typedef {{ id: number, stages: Stage[], paper: Serials | null }} Plan
 * @typedef {{ game: number, stage: number, title: string, prize: string }} PlayedStage
 * @typedef {PlayedStage & { serial: number, name: string | null, call: number, shared_by: number }} Winner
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
 * @property {string | null} network_trouble
 * @property {string | null} rescue
 * @property {{ printed: { words: string }[], awaits_count: boolean, warnings: string[] }} paper
 * @property {number} next_number
 * @property {number} set_aside
 * @property {PlayedStage[]} stages
 * @property {{ serial: number, name: string | null }[]} claims
 * @property {{ number: number, paper: Serials | null, calls: number, ended: boolean }[]} games
 * @property {Winner[]} winners
 * @property {Player[]} players
 */

/**
 * @typedef {State & { host: Host, revision: number }} HostState
 * @typedef {State & { you?: You }} PlayerState
 */

export {};
