// The shapes of what the server sends. Only the type checker reads this file.

/**
 * @typedef {number | string} Ball a number, or the text of a word or a picture
 * @typedef {{ text: string, clue?: string, picture?: string }} Item
 * @typedef {(Ball | null)[][]} Rows
 * @typedef {[number, number]} Serials
 * @typedef {{ label: string, grid: string[] }} Shape
 * @typedef {{ name: string, title: string, shapes: Shape[], description?: string }} Pattern
 * @typedef {{ title: string, prize: string }} StageOutline
 * @typedef {Holder & { call: number, late: boolean, accepted: boolean }} OtherWinner
 * @typedef {{ serial: number, name: string | null, book?: number | null }} Holder
 * @typedef {{ colour: string, tint: string }} BookPage
 */

/**
 * @typedef {object} Draw
 * @property {number} prize from 1
 * @property {string} name
 * @property {string | null} number
 * @property {string | null} tint
 * @property {number | null} player
 * @property {boolean} absent
 */

/**
 * @typedef {object} Raffle
 * @property {number} id
 * @property {string} title
 * @property {boolean} open
 * @property {number} tickets
 * @property {string} fingerprint
 * @property {string | null} room_number
 * @property {string[]} prizes
 * @property {number} prizes_drawn
 * @property {Draw[]} draws
 */

/**
 * @typedef {"title" | "among" | "tickets" | "without" | "names" | "prizes"} RaffleText
 * @typedef {"price" | "pot" | "contents" | "half" | "trouble"} RaffleNote
 * @typedef {"once_each" | "fifty_fifty" | "is_sold"} RaffleFlag
 * @typedef {{ id: number, name: string, after_game: number, prize_count: number, drawing: Raffle | null }} RaffleCore
 * @typedef {RaffleCore & Record<RaffleText, string> & Record<RaffleNote, string | null> & Record<RaffleFlag, boolean>} RafflePlan
 * @typedef {{ id: number, books: string, count: number, price: string | null }} Sale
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
 * @property {Item[]} [items]
 * @property {boolean} [captions]
 */

/**
 * @typedef {object} ListOrder
 * @property {string} words
 * @property {{ id: string, name: string }[]} pictures
 * @property {number | null} size
 * @property {boolean} free_centre
 * @property {boolean} captions
 */

/**
 * @typedef {object} Deck
 * @property {string} deck
 * @property {string | null} outlook
 * @property {string[]} [notes]
 * @property {ListOrder | null} list
 * @property {string | null} nicknames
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
 * @property {Ball} ball
 * @property {boolean} late
 * @property {string} shape
 * @property {number[]} squares
 * @property {Ball[]} missing
 * @property {boolean} any_will_do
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
 * @property {Holder[]} all_winners
 * @property {BookPage | null} page
 * @property {boolean} just_won
 * @property {boolean} paused
 * @property {Ball | null} taken_back
 * @property {boolean} has_layout
 * @property {number} balls
 * @property {number[]} skipped_columns
 * @property {string | null} nickname
 * @property {boolean} revealed
 * @property {number} repeats
 */

/**
 * @typedef {object} State
 * @property {string} night
 * @property {string} title
 * @property {string} game
 * @property {Layout} layout
 * @property {Ball[]} calls
 * @property {boolean} calling
 * @property {{ stage: string, call: string }} seen
 * @property {Game | null} current
 * @property {{ number: number, stages: StageOutline[], pattern: Pattern, page: BookPage | null } | null} next
 * @property {Raffle | null} raffle
 * @property {{ id: number, title: string } | null} next_raffle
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
 * @typedef {{ deck: string, game: string, items: number }} OwnList
 * @typedef {{ id: number, stages: Stage[], paper: Serials | null, own: OwnList | null, paper_cards: number }} Plan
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
 * @property {boolean} skip_columns
 * @property {number} book_size
 * @property {string} nicknames
 * @property {string} own_nicknames
 * @property {number} cards_per_player
 */

/**
 * @typedef {object} Host
 * @property {string} game
 * @property {string} deck_in_play
 * @property {number | null} items
 * @property {string} deck
 * @property {Settings} settings
 * @property {Plan[]} programme
 * @property {string[]} addresses
 * @property {string | null} trouble
 * @property {string | null} network_trouble
 * @property {string | null} rescue
 * @property {{ printed: { words: string }[], awaits_count: boolean, warnings: string[], book_count: number, usual_book_size: number }} paper
 * @property {RafflePlan[]} raffles
 * @property {{ sold: Sale[], books_in_play: number, currency: string }} sales
 * @property {number} next_number
 * @property {number} set_aside
 * @property {PlayedStage[]} stages
 * @property {{ serial: number, name: string | null }[]} claims
 * @property {{ number: number, paper: Serials | null, paper_cards: number, calls: number, ended: boolean }[]} games
 * @property {Winner[]} winners
 * @property {Player[]} players
 */

/**
 * @typedef {State & { host: Host, revision: number }} HostState
 * @typedef {State & { you?: You }} PlayerState
 */

export {};
