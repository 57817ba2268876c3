//! The receipt of a hosted game or a raffle.

use super::input::Input;
use super::json;
use crate::Fault;
use crate::fault::Origin;
use crate::night::raffle::receipt::{self as of_raffle, RaffleReceipt};
use crate::night::receipt::{self as of_game, Receipt};

/// The largest receipt of a raffle names 100,000 winners, and as many prizes.
const ALLOWANCE: usize = 4;

pub(crate) enum AnyReceipt {
    Game(Receipt),
    Raffle(RaffleReceipt),
}

pub(crate) fn read(input: Input) -> Result<(Origin, AnyReceipt), Fault> {
    let (origin, document) = match input {
        Input::Text(mut lines) if lines.looks_like_json() => {
            lines.allowance = ALLOWANCE;
            json::parse(lines)?
        }
        other => return Err(other.into_text(|_| false)?.0.whole_fault(message!("receipt-not-json"))),
    };
    let is_raffle = document["game"] == of_raffle::GAME;
    let known = if is_raffle { of_raffle::FORMAT } else { of_game::FORMAT };
    if let Some(format) = document["format"].as_u64().filter(|format| !(1..=known).contains(format)) {
        return Err(origin.whole_fault(message!("receipt-other-format", known, format)));
    }
    let receipt = match is_raffle {
        true => serde_json::from_value(document).map(AnyReceipt::Raffle),
        false => serde_json::from_value(document).map(AnyReceipt::Game),
    };
    match receipt {
        Ok(receipt) => Ok((origin, receipt)),
        Err(error) => Err(origin.whole_fault(message!("receipt-incomplete", error = error.to_string()))),
    }
}
