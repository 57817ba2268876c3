// The pages' own types; `replies.d.ts` has those of what they are sent. Only the type checker reads this file.

/** @import { HallReplies, HomeReplies, HostView, PublicView, SeatView } from "./replies.js" */

/**
 * @typedef {HomeReplies & HallReplies} Replies
 * @typedef {PublicView & { host: HostView, revision: number }} HostState
 * @typedef {PublicView & { you?: SeatView }} PlayerState
 */

/**
 * What a path answers with, whatever its query.
 * @template {string} Path
 * @typedef {Path extends keyof Replies ? Replies[Path] : Path extends `${infer Bare}?${string}` ? Reply<Bare> : any} Reply
 */

/**
 * What the user has said about one input, and how far its rows are on show.
 * @typedef {object} Decisions
 * @property {string} [columns] like `name=2,entries=3`
 * @property {string[]} [left_out]
 * @property {string[]} [ticked_back]
 * @property {Record<string, number>} [chosen]
 * @property {boolean} [isOpen]
 * @property {boolean} [showsAll]
 * @property {[number, number]} [scrolled]
 */

export {};
