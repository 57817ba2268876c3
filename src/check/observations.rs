//! What a check has met on its way, for the notes to tell.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::clue::Clue;
use super::coverage::Coverage;
use super::few::Few;
use super::gaps::Gap;
use super::ticket::Aside;
use crate::fault::Origin;
use crate::lottery::{Prize, Rules, Win};
use crate::message::Arg;
use crate::{Date, Fault, Message};

/// Enough to hold every gap of any real history; the bound keeps memory flat.
const MOST_GAPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Observations<'a> {
    /// The name of each drawing or raffle that was played and has no result, and its listing.
    pub(super) lacking: BTreeSet<(&'a str, usize)>,
    /// Each winning raffle code that has been paid, after its listing.
    pub(super) paid_codes: BTreeSet<(usize, String)>,
    /// Each option's part of a prize that was paid, after its listing.
    pub(super) paid_extras: BTreeSet<(usize, &'a str)>,
    /// The lines of one draw, and the raffle codes that came with them.
    pub(super) lines_and_codes: (u128, u128),
    /// What unpriced wins are waiting for: a floating tier's amount, an option's multiplier, or a line's own.
    pub(super) floating_tier: Option<&'a str>,
    pub(super) multiplying_option: Option<&'a str>,
    pub(super) lacks_line_multiplier: bool,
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

impl<'a> Observations<'a> {
    #[inline]
    pub(super) fn count_codes(&mut self, lines: u128, codes: usize) {
        self.lines_and_codes.0 += lines;
        self.lines_and_codes.1 += codes as u128;
    }

    #[inline]
    pub(super) fn meet_win(&mut self, rules: &'a Rules, win: &Win<'a>) {
        match (win.prize(), rules.multiplying_option()) {
            (Prize::Unpriced, _) if !win.tier().is_multiplied => {
                let first = self
                    .floating_tier
                    .filter(|known| (known.len(), *known) < (win.tier().id().len(), win.tier().id()));
                self.floating_tier = first.or(Some(win.tier().id()));
            }
            (Prize::Unpriced, Some(option)) => self.multiplying_option = Some(option.name()),
            (Prize::Unpriced, None) => self.lacks_line_multiplier |= !rules.line_multipliers.is_empty(),
            _ => {}
        }
    }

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
