//! What the host changes in mid-raffle. Each change gives a new fingerprint, which covers all before it.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::part::{Part, with_commas};
use super::terms::{Terms, fingerprint_of};
use crate::night::Hex;

pub(crate) const MOST_CHANGES: usize = 1000;

/// Night files hold this form, and receipts hold it with its entries under seal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change<E = Entry> {
    pub(crate) after_draws: usize,
    #[serde(flatten)]
    pub(crate) step: Step<E>,
    pub(crate) fingerprint: Hex<16>,
}

/// `at` is a prize's number, from 1. Those from there on move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step<E = Entry> {
    AddPrize {
        at: usize,
        count: usize,
        name: String,
        part: Option<Part>,
    },
    /// They also join these parts, which count from 1 in the order in which they were made.
    AddEntries {
        entries: Vec<E>,
        parts: Vec<usize>,
    },
    PassOver {
        at: usize,
        count: usize,
    },
    /// Its winner is absent, and it goes to nobody.
    Forfeit {
        at: usize,
    },
}

impl<E> Change<E> {
    pub(crate) fn entries(&self) -> &[E] {
        match &self.step {
            Step::AddEntries { entries, .. } => entries,
            Step::AddPrize { .. } | Step::PassOver { .. } | Step::Forfeit { .. } => &[],
        }
    }

    pub(super) fn map<F>(self, convert: impl FnMut(E) -> F) -> Change<F> {
        let step = match self.step {
            Step::AddEntries { entries, parts } => {
                Step::AddEntries { entries: entries.into_iter().map(convert).collect(), parts }
            }
            Step::AddPrize { at, count, name, part } => Step::AddPrize { at, count, name, part },
            Step::PassOver { at, count } => Step::PassOver { at, count },
            Step::Forfeit { at } => Step::Forfeit { at },
        };
        Change { after_draws: self.after_draws, step, fingerprint: self.fingerprint }
    }
}

impl Step {
    /// `place` is where the next entry goes in the drum.
    pub(super) fn fingerprint(&self, before: Hex<16>, draws: usize, terms: &Terms, place: usize) -> Hex<16> {
        let mut texts = vec![before.to_string(), draws.to_string()];
        match self {
            Self::AddPrize { at, count, name, part } => {
                texts.extend(["add_prize".into(), at.to_string(), count.to_string(), name.clone()]);
                texts.extend(part.iter().flat_map(Part::texts));
            }
            Self::AddEntries { entries, parts } => {
                texts.extend(["add_entries".into(), with_commas(parts)]);
                texts.extend((place..).zip(entries).flat_map(|(place, entry)| terms.texts_of(place, entry)));
            }
            Self::Forfeit { at } => texts.extend(["forfeit".into(), at.to_string()]),
            Self::PassOver { at, count } => {
                texts.extend(["pass_over".into(), at.to_string(), count.to_string()])
            }
        }
        fingerprint_of("raffle change", texts.into_iter())
    }
}
