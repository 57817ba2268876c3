//! Why some text or numbers are not a bet.

use crate::Message;
use crate::message::Arg;

/// Why text or numbers don't make a line, a bet or a draw. Each message proposes the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say what they hold")]
pub enum BetError {
    /// A number is no ball of its pool.
    #[non_exhaustive]
    OutOfRange { pool: String, number: u32, lowest: u8, highest: u8 },

    /// A number stands twice in one pool.
    #[non_exhaustive]
    Repeated { pool: String, number: u32 },

    /// A pool has too few numbers, or too many for a single line.
    #[non_exhaustive]
    WrongCount { pool: String, found: usize, needed: u8 },

    /// There are too many bankers, or too few other numbers.
    #[non_exhaustive]
    Bankers { pool: String, most: u8, pick: u8 },

    /// The numbers could be two different bets.
    #[non_exhaustive]
    TwoReadings { first: String, second: String },

    /// Nothing shows which numbers belong to which pool.
    #[non_exhaustive]
    Grouping { found: usize, example: String },

    /// A word or a mark means nothing in a bet.
    #[non_exhaustive]
    Unreadable { text: String, example: String },

    /// The stake multiplier is outside what the game sells.
    #[non_exhaustive]
    Stake { found: u32, most: u32 },

    /// The game has no such prize multiplier.
    #[non_exhaustive]
    Multiplier { found: u32, allowed: String },

    /// A multiplier could be the stake's or the prize's.
    #[non_exhaustive]
    UnclearMultiplier { found: u32 },

    /// The draw's multiplier is written on a bet.
    #[non_exhaustive]
    DrawMultiplier { found: u32, add_on: String },

    /// The same kind of multiplier is given twice.
    TwoMultipliers,

    /// There are bankers or multipliers where only numbers belong.
    #[non_exhaustive]
    NotPlain { example: String },

    /// The rules have no such option, or no multiplier on its lines.
    NoSuchOption,
    /// A draw lacks its first drawing, or gives one twice.
    #[non_exhaustive]
    Drawings { example: String, later: String },

    /// The last two numbers could be a date or a time.
    #[non_exhaustive]
    DateOrBalls { text: String },
}

impl From<BetError> for Message {
    fn from(error: BetError) -> Self {
        use BetError::*;
        match error {
            OutOfRange { pool, number, lowest, highest } => {
                message!("bet-range", pool = Arg::Name(pool), number, lowest, highest)
            }
            Repeated { pool, number } => message!("bet-repeat", pool = Arg::Name(pool), number),
            WrongCount { pool, found, needed } => {
                message!("bet-count", pool = Arg::Name(pool), found, needed)
            }
            Bankers { pool, most, pick } => message!("bet-bankers", pool = Arg::Name(pool), most, pick),
            TwoReadings { first, second } => message!("bet-two-readings", first, second),
            DateOrBalls { text } => message!("bet-date-or-balls", text),
            Grouping { found, example } => message!("bet-grouping", found, example),
            Unreadable { text, example } => message!("bet-unreadable", text, example),
            Stake { found, most } => message!("bet-stake", found, most),
            Multiplier { found, allowed } => message!("bet-multiplier", found, allowed),
            UnclearMultiplier { found } => message!("bet-unclear-multiplier", found),
            DrawMultiplier { found, add_on } => message!("bet-draw-multiplier", found, option = add_on),
            TwoMultipliers => message!("bet-two-multipliers"),
            NotPlain { example } => message!("bet-not-plain", example),
            NoSuchOption => message!("bet-no-such-option"),
            Drawings { example, later } => message!("bet-drawings", example, later),
        }
    }
}

to_arg!(BetError: |error| Arg::Message(error.clone().into()));
