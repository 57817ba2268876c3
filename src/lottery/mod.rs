//! Lotteries: their rules, the bets that people place, the draws, and what a bet wins.
//!
//! ```
//! use drawhall::lottery::{Bet, Draw, Lottery, Payouts, Prize};
//!
//! let ssq = Lottery::built_in("ssq").unwrap();
//! let rules = ssq.current_rules();
//! let bet = Bet::parse(rules, "01 02 03 04 05 33+07")?;
//! let draw = Draw::parse(rules, "01 02 03 04 05 06+07")?;
//!
//! let wins = rules.wins(&bet, &draw, &Payouts::default());
//! assert_eq!(wins[0].tier().id(), "3");
//! assert_eq!(wins[0].prize(), Prize::Known("3000".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bet;
mod bet_form;
mod draw;
mod drawing;
mod error;
mod game;
mod given_prizes;
mod instant;
mod issue;
mod line;
pub(crate) mod notation;
mod notice;
mod odds;
mod option;
pub(crate) mod overlap;
mod payment;
mod pool;
mod prize;
mod raffle;
mod rule_file;
mod rules;
mod schedule;
pub(crate) mod ssq_prizes;
mod tier;
mod wager;

pub use bet::Bet;
pub use bet_form::BetForm;
pub use draw::Draw;
pub use error::BetError;
pub use game::{DateOrder, Lottery};
pub(crate) use given_prizes::GivenPrizes;
pub use instant::{InstantError, InstantGame, Round};
pub use issue::Issue;
pub(crate) use issue::Numbering;
pub use line::Line;
pub use odds::{Odds, TierOdds};
pub use option::LineOption;
pub(crate) use option::Options;
pub(crate) use payment::{Payment, Share};
pub use pool::Pool;
pub(crate) use prize::Terms;
pub use prize::{Payouts, Prize, Win};
pub(crate) use raffle::Raffle;
pub use rule_file::RuleError;
pub use rules::Rules;
#[cfg(feature = "app")]
pub(crate) use rules::WEEKDAYS;
pub(crate) use schedule::Schedule;
pub use tier::Tier;
pub(crate) use wager::Wager;
