// What the home page holds and sends. Only the type checker reads this file.

/** @import { Question, SlipPhoto } from "../common/replies.js" */
/** @import { Decisions } from "../common/types.js" */

/**
 * @typedef {{ name: string, text?: string, base64?: string, encoding?: string, sheets?: string[], fetchedFor?: string, gathered?: string | null, locale?: string, decisions?: Decisions, photo?: SlipPhoto }} Given
 * @typedef {Given & { text: string, photo: SlipPhoto }} Photo its text is what was read in it
 * @typedef {Pick<Question, "text" | "choices"> & Partial<Question>} Complaint a question, a note or a bad line
 * @typedef {{ line: number, sheet: string | null }} Place
 * @typedef {{ prizes: Record<string, Record<string, string>>, special: Record<string, boolean> }} TypedPrizes
 */

export {};
