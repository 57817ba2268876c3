//! The numbers that a player reads out from a ticket that isn't ours.

use serde::Serialize;

use crate::night::{Game, Night};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReadNumber {
    ball: u8,
    called: bool,
}

pub(super) fn read_out(night: &Night, game: &Game) -> Vec<ReadNumber> {
    let balls = night.floor.check.iter().flat_map(|check| &check.read_out);
    balls.map(|&ball| ReadNumber { ball, called: game.calls.call_of(ball).is_some() }).collect()
}

/// The shout that the host is looking into.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CheckView {
    serial: Option<u32>,
    /// What the numbers that were read out come to.
    verdict: Option<ReadOutVerdict>,
    fewest_numbers: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ReadOutVerdict {
    Uncalled,
    TooFew,
    /// All are called, but the last ball isn't among them.
    Late,
    Won,
}

impl CheckView {
    pub(super) fn of(night: &Night) -> Option<Self> {
        let (check, game) = night.floor.check.as_ref().zip(night.open_game())?;
        let calls = Option::<Vec<u8>>::from_iter(check.read_out.iter().map(|&ball| game.calls.call_of(ball)));
        let fewest_numbers = game.fewest_numbers();
        let is_on_time = |&call: &u8| usize::from(call.max(game.round().from_call)) >= game.balls_out();
        let verdict = match calls {
            None => ReadOutVerdict::Uncalled,
            Some(calls) if calls.len() < fewest_numbers => ReadOutVerdict::TooFew,
            Some(calls) if calls.iter().any(is_on_time) => ReadOutVerdict::Won,
            Some(_) => ReadOutVerdict::Late,
        };
        let verdict = Some(verdict).filter(|_| !check.read_out.is_empty());
        Some(Self { serial: check.serial, verdict, fewest_numbers })
    }
}
