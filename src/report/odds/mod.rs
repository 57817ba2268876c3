//! The reports of `odds` and `simulate`.

pub(crate) mod bingo;
pub(crate) mod chart;
mod figures;
pub(crate) mod lottery;
pub(crate) mod outlook;
pub(crate) mod played;
mod wager;

pub(crate) use wager::{odds_remarks, prize_text};
