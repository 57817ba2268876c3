//! Which draws a bet plays.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::clue::Clue;
use super::gaps::{self, Gap};
use super::history::History;
use super::listing::{Drawn, State};
use super::sample::Sample;
use super::wanted::{Wanted, intersection};
use crate::lottery::Options;
use crate::{Date, Message, Money};

/// How the options choose the draws.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    pub(crate) filter: Wanted,
    pub(crate) all: bool,
    /// Those two are only for the bets that name no draw of their own.
    pub(crate) spares_named_bets: bool,
}

/// What a bet's draws came to.
#[derive(Clone, Default)]
pub(crate) struct Coverage {
    /// The listings that it names, whether or not they have a result.
    pub(crate) listings: Vec<usize>,
    pub(crate) gaps: Vec<Gap>,
    /// The version of the rules under which to read it; none if its draws are all too old.
    pub(super) version: Option<usize>,
    /// The other versions that it plays under, newest first.
    pub(super) other_versions: Vec<usize>,
    /// They all have the same pools and multipliers.
    pub(super) is_uniform: bool,
    /// The options that they all have.
    pub(super) options: Options,
    /// It has lost the draws whose rules don't allow its bet.
    pub(super) is_of_one_era: bool,
    /// What it comes to without some versions' draws, by a bit for each of those.
    pub(super) narrowed: RefCell<Vec<(u128, Rc<Coverage>)>>,
    /// How many draws it was bought for, as far as that is known.
    pub(super) draws_bought: u32,
    /// A bet that is read under the newest rules needn't be read again for it.
    pub(super) takes_newest_bets: bool,
    /// The one date that it was named by, and whether that is a draw day.
    pub(super) named_day: Option<(Date, bool)>,
    pub(super) took_newest: bool,
    /// Some of its draws are older than the rules, though the results don't list them.
    pub(crate) predates_rules: bool,
    pub(super) is_recorded: Cell<bool>,
}

impl Coverage {
    /// A cost for one draw, and for all the draws bought. A ticket may state either.
    pub(super) fn costs(&self, for_one_draw: Money) -> [Money; 2] {
        [for_one_draw, for_one_draw.times(self.draws_bought.into())]
    }

    /// Whether the options leave it no draw at all.
    pub(crate) fn is_filtered_out(&self) -> bool {
        self.listings.is_empty() && self.gaps.is_empty() && !self.predates_rules
    }
}

impl<'a> History<'a> {
    pub(super) fn select(
        &mut self,
        named: Wanted,
        choice: Choice,
        is_first_bet: bool,
    ) -> Result<Coverage, Message> {
        let named = match named.clue {
            _ if named.issues.is_some() || named.dates.is_some() => Wanted { clue: None, ..named },
            Some(clue) if choice.spares_named_bets => {
                self.settle(clue, Wanted::default()).or_else(|_| self.settle(clue, choice.filter))?
            }
            Some(clue) if !choice.all => self.settle(clue, choice.filter)?,
            _ => Wanted::default(),
        };
        let choice = if choice.spares_named_bets && !named.is_none() { Choice::default() } else { choice };
        let own = if choice.all { Wanted::default() } else { self.usable(named, is_first_bet)? };
        let took_newest = own.is_none() && choice.filter.is_none() && !choice.all;
        let mut coverage = Coverage {
            took_newest: took_newest && !self.listings[0].name().is_empty(),
            ..Coverage::default()
        };
        let mut last_named = (None, None);
        if took_newest {
            coverage.listings = vec![self.listings.len() - 1];
        } else if let Some(wanted) = intersection(own, choice.filter) {
            coverage.listings = self.find(wanted);
            coverage.gaps = gaps::find(self, wanted);
            let first_named = (wanted.issues.map(|span| span.0), wanted.dates.map(|span| span.0));
            coverage.predates_rules =
                coverage.listings.is_empty() && self.lottery.rules_at(first_named.0, first_named.1).is_none();
            last_named = (wanted.issues.map(|span| span.1), wanted.dates.map(|span| span.1));
        }
        let is_all_too_old = !coverage.listings.is_empty()
            && coverage.listings.iter().all(|&index| matches!(self.listings[index].state, State::TooOld));
        let own_last =
            (own.issues.map(|span| span.1).or(last_named.0), own.dates.map(|span| span.1).or(last_named.1));
        let rules = self
            .drawn(&coverage)
            .last()
            .map(|drawn| drawn.rules)
            .or(self.lottery.rules_at(own_last.0, own_last.1));
        // Only a bet made for old draws may have old numbers; any other is still checked for faults.
        let rules = if own.is_none() {
            rules.or(Some(self.lottery.current_rules()))
        } else {
            rules.filter(|_| !is_all_too_old)
        };
        coverage.version = rules.map(|rules| rules.version);
        let played = BTreeSet::from_iter(
            self.drawn(&coverage).map(|drawn| drawn.rules.version).chain(coverage.version),
        );
        let all = || played.iter().map(|&version| &self.lottery.versions[version]);
        coverage.other_versions =
            played.iter().rev().copied().filter(|&version| Some(version) != coverage.version).collect();
        coverage.is_uniform = rules.is_some_and(|rules| all().all(|other| rules.takes_same_bets(other)));
        coverage.options = all().fold(Options::ALL, |shared, rules| shared.shared_with(rules.offered));
        coverage.takes_newest_bets = coverage.is_uniform
            && rules.is_some_and(|rules| rules.takes_same_bets(self.lottery.current_rules()));
        let day = named.dates.filter(|(first, last)| first == last && named.issues.is_none());
        coverage.named_day = day.map(|(day, _)| (day, self.lottery.may_draw_on(day)));
        coverage.draws_bought = gaps::count_named(self, named).max(1);
        Ok(coverage)
    }

    /// The one draw, among those that the options choose, that fits a date or an issue without a year.
    fn settle(&mut self, clue: Clue, filter: Wanted) -> Result<Wanted, Message> {
        let chosen = self.find(filter);
        let fitting: Vec<usize> =
            chosen.iter().copied().filter(|&index| self.listings[index].fits(clue) == Some(true)).collect();
        let is_taken = |index| self.settled.iter().any(|&(other, taken)| taken == index && other != clue);
        let index = match (&fitting[..], &chosen[..]) {
            (&[only], _) => only,
            // The user has given one draw, and nothing speaks against its being this one.
            ([], &[only]) if self.listings[only].fits(clue).is_none() && !is_taken(only) => only,
            ([], _) => refuse!("clue-fits-none", clue),
            _ => {
                let names = Sample::from_iter(fitting.iter().rev().map(|&index| self.listings[index].name()));
                let cause = names.note(|count, list| message!("clue-fits-several", clue, count, list));
                return Err(cause.expect("several fit"));
            }
        };
        if !self.settled.contains(&(clue, index)) {
            self.settled.push((clue, index));
        }
        let listing = &self.listings[index];
        Ok(Wanted {
            issues: listing.issue.map(|issue| (issue, issue)),
            dates: listing.date.map(|date| (date, date)),
            clue: None,
        })
    }

    /// The part of what a bet names that these results can look up. Issues come before dates.
    fn usable(&mut self, named: Wanted, is_first_bet: bool) -> Result<Wanted, Message> {
        if !named.is_none() && !self.has_issues() && !self.has_dates() {
            return if is_first_bet && named.is_one_draw() {
                self.adopt(named)
            } else {
                Err(message!("draw-unnamed"))
            };
        }
        let is_adopted = |adopted: Wanted| {
            if named.issues.is_some() { named.issues == adopted.issues } else { named.dates == adopted.dates }
        };
        if !named.is_none() && self.adopted.is_some_and(|adopted| !is_adopted(adopted)) {
            return Err(message!("draw-unnamed"));
        }
        let usable = if named.dates.is_none() || (named.issues.is_some() && self.has_issues()) {
            Wanted { dates: None, ..named }
        } else {
            Wanted { issues: None, ..named }
        };
        self.lacks(usable).map_or(Ok(usable), Err)
    }

    /// Takes a draw typed without its issue or date to be the one that the tickets name.
    fn adopt(&mut self, named: Wanted) -> Result<Wanted, Message> {
        let listing = &mut self.listings[0];
        let date = named.dates.map(|span| span.0);
        let fits = |clue: Clue| match (clue, named.issues) {
            (Clue::IssueInYear(number), Some((issue, _))) => issue.number() % 1000 == number,
            _ => date.is_none_or(|date| clue.fits_date(date)),
        };
        if let Some(clue) = listing.clue.filter(|&clue| !fits(clue)) {
            refuse!("draw-is-another", clue);
        }
        (listing.issue, listing.date) = (named.issues.map(|span| span.0), named.dates.map(|span| span.0));
        match (self.lottery.rules_at(listing.issue, listing.date), &mut listing.state) {
            (Some(rules), State::Drawn(drawn)) if let Some(draw) = drawn.draw.under(rules) => {
                (drawn.rules, drawn.draw) = (rules, draw);
                if let Some(applies) = rules.special_period {
                    drawn.payouts.set_special_period(applies);
                }
            }
            (None, state) => *state = State::TooOld,
            _ => return Err(message!("draw-unnamed")),
        }
        self.adopted = Some(named);
        self.index_dates();
        Ok(named)
    }

    /// The draws of a coverage that have a result.
    pub(crate) fn drawn(&self, coverage: &Coverage) -> impl Iterator<Item = &Drawn<'a>> {
        coverage.listings.iter().filter_map(|&index| self.listings[index].drawn())
    }
}
