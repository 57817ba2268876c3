// The shapes of what the server sends of a pool. Only the type checker reads this file.

/** @import { Question } from "../home/types.js" */

/**
 * @typedef {{ title: string, paragraphs: string[][], text: string }} Message
 * @typedef {{ game: string, issue: string | null, date: string | null }} Which
 * @typedef {{ tier: string, is_waiting: boolean, amount: string, text: string }} Prize
 * @typedef {{ name: string, shares: number, left: string | null, sums: string[], owes: string | null, holds: string | null }} Member
 * @typedef {{ number: number, written: string, kind: string, text: string, replaces: number | null, replaced_by: number | null, parts: Record<string, string> | null }} Entry
 * @typedef {{ entries: number[] | null, lines: string[], outcomes: string[], notes: string[], questions: string[], effects: string[][] }} Told
 * @typedef {{ told?: Told, is_saved?: boolean, fault?: Question, days?: string[] | null }} Verdict
 */

/**
 * @template T
 * @typedef {{ items: T[], count: number }} Page
 */

/**
 * @typedef {object} Draw
 * @property {Which} which
 * @property {string} heading
 * @property {string} date
 * @property {boolean} is_date_estimated
 * @property {string} when
 * @property {number} bets
 * @property {number} members
 * @property {string | null} numbers
 * @property {string} cost
 * @property {string | null} won
 * @property {string | null} tax
 * @property {string | null} tax_estimate
 * @property {string | null} tax_text
 * @property {Prize[]} prizes
 */

/**
 * @typedef {object} Book
 * @property {string} currency
 * @property {number} entries
 * @property {string} today
 * @property {string} kitty
 * @property {string} owed
 * @property {number} owing
 * @property {string[]} total
 * @property {Member[]} members
 * @property {string[]} games the last played first
 * @property {Draw[]} due
 * @property {Draw[]} unsettled
 * @property {Page<Draw>} settled
 * @property {Message | null} after
 * @property {Message | null} before
 */

export {};
