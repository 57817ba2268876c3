//! A run of cards' serials, and how runs are shared out among games.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::bingo::Variant;

/// The first serial and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Serials(pub(crate) u32, pub(crate) u32);

impl Serials {
    /// `count` cards from `first` on, for one game after another. Each later game starts a fresh strip.
    pub(crate) fn allot(variant: Variant, first: u32, count: u32) -> impl Iterator<Item = Self> {
        let first = Self(first, first.saturating_add(count.saturating_sub(1)));
        std::iter::successors(Some(first), move |earlier| Some(earlier.following(variant, count)))
    }

    /// The next game's `count` cards.
    pub(crate) fn following(self, variant: Variant, count: u32) -> Self {
        let end_of_deal =
            self.1.checked_next_multiple_of(variant.layout().cards_in_deal()).unwrap_or(u32::MAX);
        Self(end_of_deal.saturating_add(1), end_of_deal.saturating_add(count))
    }

    pub(crate) fn count(self) -> u64 {
        u64::from(self.1.saturating_sub(self.0)) + 1
    }

    pub(crate) fn total(runs: &[Self]) -> u64 {
        runs.iter().map(|run| run.count()).sum()
    }

    /// In rising order, with those that overlap or touch made one.
    pub(crate) fn joined(runs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut runs = Vec::from_iter(runs);
        runs.sort_by_key(|run| run.0);
        runs.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1.saturating_add(1);
            earlier.1 = if touches { later.1.max(earlier.1) } else { earlier.1 };
            touches
        });
        runs
    }

    /// What lies before `other` and after it.
    pub(super) fn without(self, other: Self) -> impl Iterator<Item = Self> {
        let before = Self(self.0, self.1.min(other.0.saturating_sub(1)));
        let after = Self(self.0.max(other.1.saturating_add(1)), self.1);
        [before, after].into_iter().filter(|part| part.0 <= part.1)
    }

    pub(super) fn all_without(runs: Vec<Self>, others: &[Self]) -> Vec<Self> {
        others.iter().fold(runs, |runs, &other| runs.into_iter().flat_map(|run| run.without(other)).collect())
    }

    /// The first `count` of them, or all if there are fewer.
    pub(super) fn first(self, count: u32) -> Self {
        Self(self.0, self.1.min(self.0.saturating_add(count.saturating_sub(1))))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 <= other.1 && other.0 <= self.1
    }

    pub(crate) fn range(self) -> RangeInclusive<u32> {
        self.0..=self.1
    }

    pub(crate) fn contains(self, serial: u32) -> bool {
        self.range().contains(&serial)
    }
}
