//! A finished raffle's receipt. Its fields are a format: rename none.

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::part::Reserved;
use super::seal::{Code, Seal};
use super::{Entry, Raffle};
use crate::Money;
use crate::night::Hex;

/// What a receipt has in place of a kind of bingo.
pub(crate) const GAME: &str = "raffle";
/// That of a raffle with seals, parts or changes. Any other's is the one before.
pub(crate) const FORMAT: u64 = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct RaffleReceipt {
    format: u64,
    game: String,
    pub(super) title: String,
    pub(super) fingerprint: Hex<16>,
    pub(super) room_number: Option<String>,
    /// In one entrant's own copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) entrant: Option<Entrant>,
    pub(super) draws: Vec<Draw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) changes: Vec<Change<Listed>>,
    pub(super) secret: Hex<32>,
    pub(super) entries: Vec<Listed>,
    /// As they were at the start.
    pub(super) prizes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) reserved: Vec<Reserved>,
    pub(super) once_each: bool,
    pub(super) half: Option<Money>,
}

/// Somebody who wants to know that they were in.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) code: Code,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Listed {
    Sealed { seal: Seal, count: u32 },
    Open(Entry),
}

impl Listed {
    /// A seal stands for its name.
    pub(super) fn into_entry(self) -> Entry {
        match self {
            Self::Sealed { seal, count } => Entry::person(seal.to_string(), count),
            Self::Open(entry) => entry,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Draw {
    /// From 1.
    pub(super) prize: usize,
    pub(super) ticket: String,
    pub(super) absent: bool,
    /// It opens the winner's seal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) code: Option<Code>,
}

impl RaffleReceipt {
    /// It reveals the secret, so it is for a raffle that has ended.
    pub(crate) fn of(raffle: &Raffle, title: &str) -> Self {
        let (terms, mut places) = (&raffle.terms, 0..);
        let draws = raffle.drawn().map(|drawn| Draw {
            prize: drawn.prize + 1,
            ticket: drawn.ticket(),
            absent: drawn.is_absent,
            code: terms.code_of(drawn.place),
        });
        let mut listed = |entry: &Entry| match places.next().and_then(|place| terms.seal_of(place, entry)) {
            Some(seal) => Listed::Sealed { seal, count: entry.count },
            None => Listed::Open(Entry { details: Vec::new(), ..entry.clone() }),
        };
        let entries = terms.entries.iter().map(&mut listed).collect();
        let changes = raffle.progress.changes.iter().map(|change| change.clone().map(|entry| listed(&entry)));
        Self {
            format: FORMAT - u64::from(terms.code_key.is_none() && !raffle.has_several_drums()),
            game: GAME.into(),
            title: title.into(),
            fingerprint: raffle.fingerprint,
            room_number: raffle.progress.room_number.clone(),
            entrant: None,
            draws: draws.collect(),
            changes: changes.collect(),
            secret: terms.secret,
            entries,
            prizes: terms.prizes.clone(),
            reserved: terms.reserved.clone(),
            once_each: terms.once_each,
            half: terms.half,
        }
    }

    /// Its audit then says whether that entrant was in.
    pub(crate) fn for_entrant(self, entrant: Option<Entrant>) -> Self {
        Self { entrant: entrant.or(self.entrant), ..self }
    }
}
