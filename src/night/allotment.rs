//! The paper cards that one game plays.

use serde::{Deserialize, Serialize};

use super::Serials;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Allotment {
    /// In rising order. There are several where more cards were printed later.
    pub(crate) runs: Vec<Serials>,
    pub(crate) source: PaperSource,
}

/// Night files hold this form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PaperSource {
    /// Just the serials that were asked for, printed or not.
    #[default]
    Planned,
    /// All that has been printed for the game, however that grows.
    Printed,
    /// Nothing has been printed for the game, so every card of its deck plays.
    Borrowed,
}

impl Allotment {
    pub(crate) fn planned(runs: impl IntoIterator<Item = Serials>) -> Self {
        Self { runs: runs.into_iter().collect(), source: PaperSource::Planned }
    }

    pub(crate) fn first_run(&self) -> Option<Serials> {
        self.runs.first().copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(crate) fn is_borrowed(&self) -> bool {
        self.source == PaperSource::Borrowed
    }

    pub(crate) fn count(&self) -> u64 {
        Serials::total(&self.runs)
    }

    pub(crate) fn contains(&self, serial: u32) -> bool {
        self.runs.iter().any(|run| run.contains(serial))
    }

    pub(crate) fn overlaps(&self, other: Serials) -> bool {
        self.runs.iter().any(|run| run.overlaps(other))
    }

    /// The first `count` cards, or all if there are no more.
    pub(super) fn first(self, count: u32) -> Self {
        if self.count() <= count.into() {
            return self;
        }
        Self::planned(self.runs.into_iter().scan(count, |left, run| {
            let part = (*left > 0).then(|| run.first(*left))?;
            *left -= part.count() as u32;
            Some(part)
        }))
    }
}
