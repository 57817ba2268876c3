//! The draws in order, each once, and which of them a bet plays.

use std::cell::Cell;

use super::Choice;
use super::gaps::{self, Gap};
use crate::Money;
use crate::cli::import::results::{Doubt, Drawn, Listing, State};
use crate::cli::import::wanted::{Span, Wanted};
use crate::cli::language::Words;
use crate::lottery::{Lottery, Rules};

pub(crate) struct History<'a> {
    pub(super) lottery: &'a Lottery,
    /// Oldest first.
    pub(crate) listings: Vec<Listing<'a>>,
    /// The draws that the tickets name, once an unnamed draw is taken to be theirs.
    pub(super) adopted: Option<Wanted>,
}

/// What a bet's draws came to.
#[derive(Default)]
pub(crate) struct Selection {
    /// The listings that it names, whether or not they have a result.
    pub(crate) listings: Vec<usize>,
    pub(crate) gaps: Vec<Gap>,
    /// The version of the rules under which to read it; none if its draws are all too old.
    pub(super) version: Option<usize>,
    /// Versions with other pools or multipliers that it also plays under.
    pub(super) other_versions: Vec<usize>,
    /// How many draws it was bought for, as far as that is known.
    draws_bought: u32,
    pub(super) took_newest: bool,
    /// Some of its draws are older than the rules, though the results don't list them.
    pub(crate) predates_rules: bool,
    pub(super) is_recorded: Cell<bool>,
}

impl Selection {
    /// A cost for one draw, and for all the draws bought. A ticket may state either.
    pub(super) fn costs(&self, for_one_draw: Money) -> [Money; 2] {
        [for_one_draw, for_one_draw.times(self.draws_bought.into())]
    }

    /// Whether the flags leave it no draw at all.
    pub(crate) fn is_filtered_out(&self) -> bool {
        self.listings.is_empty() && self.gaps.is_empty() && !self.predates_rules
    }
}

impl<'a> History<'a> {
    pub(crate) fn new(lottery: &'a Lottery, mut listings: Vec<Listing<'a>>) -> Self {
        let by_issue = listings.iter().all(|listing| listing.issue.is_some());
        let key = |listing: &Listing<'_>| if by_issue { (listing.issue, None) } else { (None, listing.date) };
        listings.sort_by_key(key);
        listings.dedup_by(|later, earlier| {
            let is_same_draw = key(later) == key(earlier);
            if is_same_draw {
                merge(earlier, later);
            }
            is_same_draw
        });
        Self { lottery, listings, adopted: None }
    }

    /// Applies `--prize` to every draw, and `--special` to those for which nothing else says.
    pub(crate) fn set_prizes(&mut self, amounts: &[(String, Money)], special: bool) {
        for listing in &mut self.listings {
            if let State::Drawn(drawn) = &mut listing.state {
                amounts.iter().for_each(|(tier, amount)| drawn.payouts.set_amount(tier, *amount));
                if special && drawn.payouts.special_period().or(drawn.rules.special_period).is_none() {
                    drawn.payouts.set_special_period(true);
                }
            }
        }
    }

    /// The draws of a selection that have a result.
    pub(crate) fn drawn(&self, selection: &Selection) -> impl Iterator<Item = &Drawn<'a>> {
        selection.listings.iter().filter_map(|&index| self.listings[index].drawn())
    }

    pub(super) fn has_issues(&self) -> bool {
        self.listings.iter().any(|listing| listing.issue.is_some())
    }

    pub(super) fn has_dates(&self) -> bool {
        self.listings.iter().any(|listing| listing.date.is_some())
    }

    /// Why these draws can't be looked up here, if they can't.
    pub(crate) fn lacks(&self, wanted: Wanted, words: &Words) -> Option<String> {
        if wanted.issues.is_some() && !self.has_issues() {
            Some(say!(words, "results-lack-issues"))
        } else {
            (wanted.dates.is_some() && !self.has_dates()).then(|| say!(words, "results-lack-dates"))
        }
    }

    pub(super) fn select(
        &mut self,
        named: Wanted,
        choice: Choice,
        is_first_bet: bool,
        words: &Words,
    ) -> Result<Selection, String> {
        let own = if choice.all { Wanted::default() } else { self.usable(named, is_first_bet, words)? };
        let took_newest = own.is_none() && choice.filter.is_none() && !choice.all;
        let mut selection =
            Selection { took_newest: took_newest && self.listings.len() > 1, ..Selection::default() };
        let mut last_named = (None, None);
        if took_newest {
            let newest = self.listings.iter().rposition(|listing| !matches!(listing.state, State::Empty));
            selection.listings = vec![newest.unwrap_or(self.listings.len() - 1)];
        } else if let Some(wanted) = intersection(own, choice.filter) {
            let is_wanted = |&index: &usize| {
                holds(wanted.issues, self.listings[index].issue)
                    && holds(wanted.dates, self.listings[index].date)
            };
            selection.listings = (0..self.listings.len()).filter(is_wanted).collect();
            selection.gaps = gaps::find(self, wanted);
            let first_named = (wanted.issues.map(|span| span.0), wanted.dates.map(|span| span.0));
            selection.predates_rules = selection.listings.is_empty()
                && self.lottery.rules_at(first_named.0, first_named.1).is_none();
            last_named = (wanted.issues.map(|span| span.1), wanted.dates.map(|span| span.1));
        }
        let is_all_too_old = !selection.listings.is_empty()
            && selection.listings.iter().all(|&index| matches!(self.listings[index].state, State::TooOld));
        let own_last =
            (own.issues.map(|span| span.1).or(last_named.0), own.dates.map(|span| span.1).or(last_named.1));
        let rules = self
            .drawn(&selection)
            .last()
            .map(|drawn| drawn.rules)
            .or(self.lottery.rules_at(own_last.0, own_last.1));
        // Only a bet made for old draws may have old numbers; any other is still checked for faults.
        let rules = if own.is_none() {
            rules.or(Some(self.lottery.current_rules()))
        } else {
            rules.filter(|_| !is_all_too_old)
        };
        let version_of =
            |rules: &Rules| self.lottery.versions.iter().position(|version| std::ptr::eq(version, rules));
        selection.version = rules.and_then(version_of);
        let differing = self
            .drawn(&selection)
            .map(|drawn| drawn.rules)
            .filter(|other| rules.is_some_and(|rules| !rules.takes_same_bets(other)));
        selection.other_versions = differing.filter_map(version_of).collect();
        selection.other_versions.dedup();
        selection.draws_bought = gaps::count_named(self, named).max(1);
        Ok(selection)
    }

    /// The part of what a bet names that these results can look up. Issues come before dates.
    fn usable(&mut self, named: Wanted, is_first_bet: bool, words: &Words) -> Result<Wanted, String> {
        if !named.is_none() && !self.has_issues() && !self.has_dates() {
            return if is_first_bet && named.is_one_draw() {
                self.adopt(named, words)
            } else {
                Err(say!(words, "draw-unnamed"))
            };
        }
        let is_adopted = |adopted: Wanted| {
            if named.issues.is_some() { named.issues == adopted.issues } else { named.dates == adopted.dates }
        };
        if !named.is_none() && self.adopted.is_some_and(|adopted| !is_adopted(adopted)) {
            return Err(say!(words, "draw-unnamed"));
        }
        let usable = if named.dates.is_none() || (named.issues.is_some() && self.has_issues()) {
            Wanted { dates: None, ..named }
        } else {
            Wanted { issues: None, ..named }
        };
        self.lacks(usable, words).map_or(Ok(usable), Err)
    }

    /// Takes a draw typed without its issue or date to be the one that the tickets name.
    fn adopt(&mut self, named: Wanted, words: &Words) -> Result<Wanted, String> {
        let listing = &mut self.listings[0];
        (listing.issue, listing.date) = (named.issues.map(|span| span.0), named.dates.map(|span| span.0));
        match (self.lottery.rules_at(listing.issue, listing.date), &mut listing.state) {
            (Some(rules), State::Drawn(drawn)) if rules.takes_same_bets(drawn.rules) => {
                drawn.rules = rules;
                if let Some(applies) = rules.special_period {
                    drawn.payouts.set_special_period(applies);
                }
            }
            (None, state) => *state = State::TooOld,
            _ => return Err(say!(words, "draw-unnamed")),
        }
        self.adopted = Some(named);
        Ok(named)
    }
}

fn holds<T: Ord>(span: Option<Span<T>>, value: Option<T>) -> bool {
    span.is_none_or(|(first, last)| value.is_some_and(|value| first <= value && value <= last))
}

fn intersection(a: Wanted, b: Wanted) -> Option<Wanted> {
    fn of_spans<T: Ord + Copy>(a: Option<Span<T>>, b: Option<Span<T>>) -> Option<Option<Span<T>>> {
        let Some((a, b)) = a.zip(b) else { return Some(a.or(b)) };
        let (first, last) = (a.0.max(b.0), a.1.min(b.1));
        (first <= last).then_some(Some((first, last)))
    }
    Some(Wanted { issues: of_spans(a.issues, b.issues)?, dates: of_spans(a.dates, b.dates)? })
}

/// Folds a second row for the same draw into the first. What they disagree on is not used.
fn merge<'a>(kept: &mut Listing<'a>, other: &Listing<'a>) {
    fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    let dates_agree = agree(kept.date, other.date);
    kept.date = kept.date.or(other.date);
    match (&mut kept.state, &other.state) {
        (State::Empty, _) => *kept = Listing { date: kept.date, ..other.clone() },
        (State::TooOld | State::Disputed(_), _)
        | (_, State::Empty)
        | (State::Faulty(_), State::Faulty(_)) => {}
        (State::Drawn(first), State::Drawn(second))
            if dates_agree
                && (first.draw.line().sets(), first.draw.bonus())
                    == (second.draw.line().sets(), second.draw.bonus())
                && agree(first.draw.multiplier(), second.draw.multiplier())
                && agree(first.payouts.special_period(), second.payouts.special_period()) =>
        {
            if first.draw.multiplier().is_none() {
                first.draw = second.draw.clone();
            }
            merge_payouts(first, second, other.line);
        }
        (state, _) => *state = State::Disputed(other.line),
    }
}

fn merge_payouts(first: &mut Drawn<'_>, second: &Drawn<'_>, other_line: usize) {
    let earlier = std::mem::take(&mut first.payouts);
    if let Some(applies) = earlier.special_period().or(second.payouts.special_period()) {
        first.payouts.set_special_period(applies);
    }
    for id in first.rules.tiers().iter().map(|tier| tier.id()) {
        let is_disputed =
            first.doubts.iter().any(|doubt| matches!(doubt, Doubt::Disputed { tier, .. } if tier == id));
        match (earlier.amount(id), second.payouts.amount(id)) {
            (Some(a), Some(b)) if a != b => {
                first.doubts.push(Doubt::Disputed { tier: id.to_owned(), other_line })
            }
            (Some(amount), _) | (_, Some(amount)) if !is_disputed => first.payouts.set_amount(id, amount),
            _ => {}
        }
    }
    let new: Vec<Doubt> =
        second.doubts.iter().filter(|doubt| !first.doubts.contains(doubt)).cloned().collect();
    first.doubts.extend(new);
}
