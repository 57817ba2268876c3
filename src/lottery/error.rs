//! Why some text or numbers are not a bet.

/// Why text or numbers don't make a line, a bet or a draw. Each message proposes the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BetError {
    #[error("{pool} {number} is out of range; it must be {lowest}-{highest}")]
    #[non_exhaustive]
    OutOfRange { pool: String, number: u32, lowest: u8, highest: u8 },

    #[error("{pool} {number} is repeated; the numbers must all differ")]
    #[non_exhaustive]
    Repeated { pool: String, number: u32 },

    #[error("wrong count for {pool}: found {found}, and a line takes {needed}")]
    #[non_exhaustive]
    WrongCount { pool: String, found: usize, needed: u8 },

    #[error("a banker bet takes 1 to {most} {pool} bankers, and more than {pick} numbers in all")]
    #[non_exhaustive]
    Bankers { pool: String, most: u8, pick: u8 },

    #[error("this can be read in two ways; write either {first} or {second}")]
    #[non_exhaustive]
    TwoReadings { first: String, second: String },

    #[error("can't tell how these {found} numbers are grouped; write them like {example}")]
    #[non_exhaustive]
    Grouping { found: usize, example: String },

    #[error("can't read \"{text}\"; write the numbers like {example}")]
    #[non_exhaustive]
    Unreadable { text: String, example: String },

    #[error("the stake multiplier is {found}; it must be 1-{most}")]
    #[non_exhaustive]
    Stake { found: u32, most: u32 },

    #[error("the prize multiplier is {found}; it must be one of {allowed}")]
    #[non_exhaustive]
    Multiplier { found: u32, allowed: String },

    #[error(
        "the multiplier {found} could be the prize's or the stake's; write {found}x for the prize \
         multiplier printed with the line, or \"stake {found}\" for {found} times the line"
    )]
    #[non_exhaustive]
    UnclearMultiplier { found: u32 },

    #[error(
        "{found}x looks like the {add_on} multiplier, which belongs to the draw; leave it out, \
         or write x{found} for {found} times the line"
    )]
    #[non_exhaustive]
    DrawMultiplier { found: u32, add_on: String },

    #[error("there are two multipliers; give one")]
    TwoMultipliers,

    #[error("bankers and multipliers don't belong here; write just the numbers, like {example}")]
    #[non_exhaustive]
    NotPlain { example: String },
}
