//! What a check has met on its way, for the notes to tell.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::clue::Clue;
use super::coverage::Coverage;
use super::few::Few;
use super::gaps::Gap;
use super::ticket::Aside;
use crate::fault::Origin;
use crate::message::Arg;
use crate::{Date, Fault, Message};

/// Enough to hold every gap of any real history; the bound keeps memory flat.
const MOST_GAPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Observations {
    pub(super) bets: u64,
    pub(super) bad: Few<Fault>,
    pub(super) remarks: Few<Message>,
    pub(super) passed_lines: Few<Spot>,
    pub(super) owners_from_above: Few<Spot>,
    pub(super) other_costs: Few<Spot>,
    pub(super) oversized: Few<Spot>,
    /// Every listing that some bet names.
    pub(super) listings: BTreeSet<usize>,
    pub(super) gaps: BTreeSet<Gap>,
    pub(super) filtered_out: u64,
    pub(super) predating: u64,
    pub(super) took_newest: Option<usize>,
    /// Each different hint, and where it first stood.
    pub(super) hints: FxHashMap<Clue, Spot>,
    /// How many bets are named by one date, how many of those by a day without a draw, and the
    /// first such day.
    pub(super) dated: u64,
    pub(super) off_day: u64,
    pub(super) first_off_day: Option<Date>,
}

/// A line of the tickets. Notes give it with its sheet.
#[derive(Clone, Debug)]
pub(super) struct Spot(pub(super) Origin, pub(super) usize);

to_arg!(Spot: |spot| match spot.0.sheet.as_deref() {
    Some(sheet) => Arg::Message(message!("row-of-sheet", line = spot.1, sheet)),
    None => Arg::Number(spot.1 as u64),
});

impl Observations {
    pub(super) fn record(&mut self, origin: &Origin, line: usize, aside: &Aside) {
        let spot = || Spot(origin.clone(), line);
        match aside {
            Aside::Passed => self.passed_lines.add_with(spot),
            Aside::OwnerFromAbove => self.owners_from_above.add_with(spot),
            Aside::Hint(clue) => {
                self.hints.entry(*clue).or_insert_with(spot);
            }
            Aside::Note(note) => self.remarks.add_with(|| note.clone()),
        }
    }

    #[inline]
    pub(super) fn count_bets(&mut self, coverage: &Coverage, count: u64) {
        self.bets += count;
        if let Some((day, is_draw_day)) = coverage.named_day {
            self.dated += count;
            self.off_day += if is_draw_day { 0 } else { count };
            self.first_off_day = self.first_off_day.or((!is_draw_day).then_some(day));
        }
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
