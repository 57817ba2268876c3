//! A finished game's receipt. Its fields are a format: add one only with a default, and rename none.

use serde::{Deserialize, Serialize};

use super::{Correction, Drawing, Game, Hex, NamedWinner, Serials, Winner};
use crate::bingo::{Deck, Item};

/// Format 2 adds lists, skipped columns, more kinds of card and the marks for tickets, and format 3 winners
/// by name. A game gets the oldest format that holds it, so that earlier releases can check it.
pub(crate) const FORMAT: u64 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Receipt {
    format: u64,
    pub(super) game: String,
    pub(super) title: String,
    pub(super) number: u32,
    pub(super) deck: Deck,
    pub(super) serials: Vec<Serials>,
    pub(super) stages: Vec<ReceiptStage>,
    pub(super) fingerprint: Option<Hex<16>>,
    pub(super) secret: Option<Hex<32>>,
    pub(super) room_number: Option<String>,
    pub(super) calls: Vec<u32>,
    /// It was ended before its last stage was won.
    pub(super) abandoned: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) corrections: Vec<Correction>,
    /// In the order of their balls, so that call 1 is the first of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) list: Option<Vec<Item>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) skipped_columns: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ReceiptStage {
    pub(super) pattern: Drawing,
    prize: String,
    pub(super) winners: Vec<Winner>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) named_winners: Vec<NamedWinner>,
}

impl Receipt {
    /// `None` until the game has ended, since a receipt reveals the secret.
    pub(crate) fn of(game: &Game, title: &str) -> Option<Self> {
        let stages = game.plan.stages.iter().enumerate().map(|(index, stage)| ReceiptStage {
            pattern: Drawing::of(&stage.pattern),
            prize: stage.prize.clone(),
            winners: game.rounds.get(index).map(|round| round.winners.clone()).unwrap_or_default(),
            named_winners: game.rounds.get(index).map(|round| round.named.clone()).unwrap_or_default(),
        });
        let has_names = game.rounds.iter().any(|round| !round.named.is_empty())
            || game.corrections.iter().any(Correction::has_name);
        let is_format_1 = !game.pack.variant().layout().never_repeats
            && game.skipped.is_empty()
            && game.plan.stages.iter().all(|stage| !stage.pattern.depends_on_ticket());
        game.has_ended.then(|| Self {
            format: if has_names { FORMAT } else { 2 - u64::from(is_format_1) },
            game: game.pack.variant().name().into(),
            title: title.into(),
            number: game.number,
            deck: game.pack.deck(),
            serials: game.serials(),
            stages: stages.collect(),
            fingerprint: game.fingerprint,
            secret: game.secret,
            room_number: game.room_number.clone(),
            calls: game.calls.balls().iter().copied().map(u32::from).collect(),
            abandoned: !game.is_won(),
            corrections: game.corrections.clone(),
            list: game.pack.list().map(|list| list.by_ball().map(|(_, item)| item.clone()).collect()),
            skipped_columns: game.skipped.clone(),
        })
    }
}
