//! What checking a receipt finds.

use serde::Serialize;

use super::Hex;
use crate::Message;
use crate::bingo::Deck;
use crate::text::excerpt;

/// What checking the receipt of a hosted game or a raffle found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// The night's title, as the receipt gives it.
    pub title: String,
    /// The game's number in its night; 0 for a raffle.
    pub number: u32,
    /// The deck that it was played with; a raffle has none.
    pub deck: Option<Deck>,
    /// The receipt's fingerprint; a game from a cage has none.
    pub fingerprint: Option<String>,
    /// What is wrong with the receipt.
    pub failed: Vec<Message>,
    /// What it proves.
    pub proven: Vec<Message>,
    /// What it says and can't show.
    pub recorded: Vec<Message>,
}

impl Audit {
    pub(super) fn new(title: &str, fingerprint: Option<Hex<16>>) -> Self {
        Self {
            title: title.into(),
            number: 0,
            deck: None,
            fingerprint: fingerprint.map(|hex| hex.to_string()),
            failed: Vec::new(),
            proven: Vec::new(),
            recorded: Vec::new(),
        }
    }

    /// Whether nothing is wrong with the receipt.
    pub fn holds(&self) -> bool {
        self.failed.is_empty()
    }

    pub(super) fn compare_noted(&mut self, noted: Option<Hex<16>>, ours: Hex<16>) {
        match noted {
            Some(noted) => self.check(
                noted == ours,
                message!("audit-noted-holds"),
                message!("audit-noted-differs", noted),
            ),
            None => self.recorded.push(message!("audit-not-noted")),
        }
    }

    pub(super) fn record_room_number(&mut self, number: Option<&str>) {
        self.recorded.push(match number {
            Some(number) => message!("audit-room-number", number = excerpt(number)),
            None => message!("audit-no-room-number"),
        });
    }

    pub(super) fn check(&mut self, holds: bool, proven: Message, failed: Message) {
        if holds { self.proven.push(proven) } else { self.failed.push(failed) }
    }
}
