//! What a check has met on its way, for the notes to tell.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::clue::Clue;
use super::coverage::Coverage;
use super::gaps::Gap;
use super::listing::Drawn;
use super::sample::Sample;
use super::ticket::Aside;
use crate::fault::Origin;
use crate::lottery::{Prize, Win};
use crate::message::Arg;
use crate::{Date, Fault, Message, Money};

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
    /// Each listing and tier with a win whose amount only the user can give, or has given.
    pub(super) open_amounts: BTreeSet<(usize, &'a str)>,
    /// The same for wins that turn on whether the draw was in a special period.
    pub(super) open_periods: BTreeSet<usize>,
    pub(super) bets: u64,
    pub(super) bad: Sample<Fault>,
    pub(super) remarks: Sample<Message>,
    pub(super) owners_from_above: Sample<Spot>,
    pub(super) other_costs: Sample<Spot>,
    pub(super) oversized: Sample<Spot>,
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

to_arg!(Spot: |spot| match spot.0.section() {
    Some(file) if spot.0.is_one_of_several => {
        Arg::Message(message!("line-of-file", line = spot.1, file = &*file))
    }
    Some(sheet) => Arg::Message(message!("row-of-sheet", line = spot.1, sheet = &*sheet)),
    None => Arg::Number(spot.1 as u64),
});

impl<'a> Observations<'a> {
    #[inline]
    pub(super) fn count_codes(&mut self, lines: u128, codes: usize) {
        self.lines_and_codes.0 += lines;
        self.lines_and_codes.1 += codes as u128;
    }

    #[inline]
    pub(super) fn meet_win(&mut self, listing: usize, drawn: &Drawn<'a>, win: &Win<'a>) {
        let (rules, tier) = (drawn.rules, win.tier());
        let is_unpriced = win.prize() == Prize::Unpriced && tier.fixed_prize().is_none();
        if is_unpriced || drawn.typed.iter().any(|typed| typed.prices(tier)) {
            self.open_amounts.insert((listing, tier.id()));
        }
        let is_possible = matches!(win.prize(), Prize::Possible(_)) || win.possible_rise() > Money::ZERO;
        if is_possible || (drawn.is_period_typed && (tier.is_special() || tier.raised.is_some())) {
            self.open_periods.insert(listing);
        }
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
            Aside::OwnerFromAbove => self.owners_from_above.add_with(spot),
            Aside::Hint(clue) => {
                self.hints.entry(*clue).or_insert_with(spot);
            }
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
