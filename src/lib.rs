//! Lotteries and bingo: their rules, and the jobs that people do with them.
//!
//! | To | Start from |
//! |---|---|
//! | Check a file of tickets against a file of results | [`TicketCheck`] |
//! | Check a hosted game's receipt | [`verify_receipt`] |
//! | Check that somebody was in a raffle | [`verify_entrant`] |
//! | Play many games, fast | [`simulate::Simulation`] |
//! | Work with rule files, bets, draws, prizes and odds | [`lottery`] |
//! | Work with cards, decks, patterns and verdicts | [`bingo`] |
//!
//! Nothing here touches a terminal, a file, the clock or the network. Input is passed in as a
//! [`Source`], and randomness as a [`Chance`] or a seed. Amounts are exact [`Money`], never floats.
//! Errors and notes are typed; they print in English, and a [`Language`] gives them in Chinese too.
//!
//! The `drawhall` program comes with the default feature `cli`. Turn default features off to get
//! the library alone, without a command line, a server or a database.

// Some crate-private helpers serve only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]
#![cfg_attr(all(any(feature = "app", feature = "photo"), not(feature = "cli")), allow(unused_imports))]

// Those with macros come first.
#[macro_use]
mod message;
#[macro_use]
mod text_form;
#[macro_use]
mod wording;

#[cfg(feature = "app")]
mod app;
mod balls;
pub mod bingo;
mod binomial;
mod chance;
pub mod check;
#[cfg(feature = "cli")]
mod cli;
mod date;
mod fault;
mod fraction;
mod import;
mod jobs;
pub mod lottery;
mod money;
mod night;
#[cfg(feature = "app")]
mod pdf;
#[cfg(feature = "photo")]
mod photo;
#[cfg(feature = "web-photo")]
mod photo_worker;
#[cfg(feature = "app")]
mod pool;
#[cfg(feature = "app")]
mod report;
#[cfg(feature = "cli")]
mod server;
pub mod simulate;
#[cfg(feature = "app")]
mod store;
mod text;
mod unread;
#[cfg(feature = "web")]
mod worker;

pub use chance::Chance;
pub use date::{Date, DateError};
pub use fault::Fault;
pub use fraction::Fraction;
pub use import::Source;
pub use jobs::{TicketCheck, verify_entrant, verify_receipt};
pub use message::Message;
pub use money::{Money, MoneyError};
pub use night::Audit;
pub use unread::Unread;
pub use wording::Language;

/// The way in for `main.rs` and the fuzzer. It is no interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::{exercise, main};
}
