//! The rules of lotteries and bingo.
//!
//! Nothing here touches a terminal, a file, the clock or the network, and all randomness
//! is passed in as a [`Chance`]. Amounts are exact [`Money`], never floats.
//!
//! - [`lottery`]: rule files, bets, draws and prizes.
//! - [`bingo`]: cards, decks, patterns and verdicts.
//!
//! The `drawhall` program comes with the default feature `cli`; turn default features off
//! to get the rules alone.

// Some crate-private helpers serve only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod balls;
pub mod bingo;
mod binomial;
mod chance;
#[cfg(feature = "cli")]
mod cli;
mod date;
mod fraction;
pub mod lottery;
mod money;
#[cfg(feature = "cli")]
mod night;
#[cfg(feature = "cli")]
mod simulate;
mod text;

pub use chance::Chance;
pub use date::Date;
pub use fraction::Fraction;
pub use money::{Money, MoneyError};

/// The way in for `main.rs` and the fuzzer. It is no interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::{exercise, main};
}
