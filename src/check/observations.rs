//! What a check has met on its way, for the notes to tell.

use std::collections::BTreeSet;

use super::coverage::Coverage;
use super::few::Few;
use super::gaps::Gap;
use super::ticket::Aside;
use crate::{Fault, Message};

/// Enough to hold every gap of any real history; the bound keeps memory flat.
const MOST_GAPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Observations {
    pub(super) bets: u64,
    pub(super) bad: Few<Fault>,
    pub(super) remarks: Few<Message>,
    pub(super) passed_lines: Few<usize>,
    pub(super) owners_from_above: Few<usize>,
    pub(super) other_costs: Few<usize>,
    pub(super) oversized: Few<usize>,
    /// Every listing that some bet names.
    pub(super) listings: BTreeSet<usize>,
    pub(super) gaps: BTreeSet<Gap>,
    pub(super) filtered_out: u64,
    pub(super) predating: u64,
    pub(super) took_newest: Option<usize>,
}

impl Observations {
    pub(super) fn record(&mut self, line: usize, aside: &Aside) {
        match aside {
            Aside::Passed => self.passed_lines.add(line),
            Aside::OwnerFromAbove => self.owners_from_above.add(line),
            Aside::Note(note) => self.remarks.add_with(|| note.clone()),
        }
    }

    pub(super) fn count_bets(&mut self, coverage: &Coverage, count: u64) {
        self.bets += count;
        self.filtered_out += if coverage.is_filtered_out() { count } else { 0 };
        self.predating += if coverage.predates_rules { count } else { 0 };
        if !coverage.is_recorded.replace(true) {
            self.listings.extend(&coverage.listings);
            self.gaps.extend(coverage.gaps.iter().take(MOST_GAPS.saturating_sub(self.gaps.len())));
            self.took_newest =
                self.took_newest.or(coverage.listings.first().copied().filter(|_| coverage.took_newest));
        }
    }
}
