//! Everything that a check left out, assumed or doubts, for the report to say.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::Checker;
use super::gaps::Gap;
use super::history::Selection;
use crate::cli::import::results::{Doubt, Listing, State};
use crate::cli::import::tickets::Aside;
use crate::cli::language::Words;
use crate::cli::report::figures::{self, grouped};
use crate::cli::report::games::first_known_draw;

const SHOWN: usize = 20;
/// Enough to hold every gap of any real history; the bound keeps memory flat.
const MOST_GAPS: usize = 100_000;

/// The first few of something, and a count of all.
pub(crate) struct Few<T> {
    pub(crate) first: Vec<T>,
    pub(crate) count: u64,
}

impl<T> Default for Few<T> {
    fn default() -> Self {
        Self { first: Vec::new(), count: 0 }
    }
}

impl<T> FromIterator<T> for Few<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.add(item));
        few
    }
}

impl<T> Few<T> {
    pub(super) fn add(&mut self, item: T) {
        self.add_with(|| item);
    }

    pub(super) fn add_with(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        if self.first.len() < SHOWN {
            self.first.push(item());
        }
    }
}

impl<T: Display> Few<T> {
    /// The first few, and a last item that counts the rest.
    pub(crate) fn items(&self, words: &Words) -> Vec<String> {
        let rest = self.count - self.first.len() as u64;
        self.first
            .iter()
            .map(T::to_string)
            .chain((rest > 0).then(|| say!(words, "and-more", count = grouped(rest))))
            .collect()
    }

    /// The message `id`, with the count and the list, unless there is nothing to list.
    fn note(&self, id: &str, words: &Words) -> Option<String> {
        (self.count > 0).then(|| {
            words.message(id, &[("count", grouped(self.count)), ("list", self.items(words).join(", "))])
        })
    }
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) bets: u64,
    pub(crate) bad: Few<String>,
    pub(crate) remarks: Few<String>,
    passed_lines: Few<usize>,
    owners_from_above: Few<usize>,
    pub(super) other_costs: Few<usize>,
    pub(super) oversized: Few<usize>,
    /// Every listing that some bet names.
    pub(crate) listings: BTreeSet<usize>,
    pub(crate) gaps: BTreeSet<Gap>,
    filtered_out: u64,
    predating: u64,
    took_newest: Option<usize>,
}

impl Findings {
    pub(super) fn record(&mut self, line: usize, aside: Aside) {
        match aside {
            Aside::Passed => self.passed_lines.add(line),
            Aside::OwnerFromAbove => self.owners_from_above.add(line),
            Aside::Note(note) => self.remarks.add(note),
        }
    }

    pub(super) fn count_bets(&mut self, selection: &Selection, count: u64) {
        self.bets += count;
        self.filtered_out += if selection.is_filtered_out() { count } else { 0 };
        self.predating += if selection.predates_rules { count } else { 0 };
        if !selection.is_recorded.replace(true) {
            self.listings.extend(&selection.listings);
            self.gaps.extend(selection.gaps.iter().take(MOST_GAPS.saturating_sub(self.gaps.len())));
            self.took_newest =
                self.took_newest.or(selection.listings.first().copied().filter(|_| selection.took_newest));
        }
    }
}

impl<'a> Checker<'a> {
    pub(crate) fn named_listings(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.findings.listings.iter().map(|&index| &self.history.listings[index])
    }

    /// The rows of results that some bet needs, and that hold no valid draw.
    pub(crate) fn faulty_results(&self) -> Few<String> {
        let fault = |listing: &Listing<'_>| match &listing.state {
            State::Faulty(cause) => {
                Some(format!("{}: {cause}", self.words.place(&listing.origin, listing.line)))
            }
            _ => None,
        };
        self.named_listings().filter_map(fault).collect()
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = self.notes_on_draws();
        notes.extend(self.notes_on_prizes());
        let (words, findings) = (self.words, &self.findings);
        if let Some(limit) =
            self.lottery.current_rules().ticket_limit.filter(|_| findings.oversized.count > 0)
        {
            let (limit, list) =
                (figures::money(limit, self.lottery.currency()), findings.oversized.items(words).join(", "));
            notes.push(say!(words, "note-oversized", limit = limit, list = list));
        }
        notes.extend(findings.other_costs.note("note-other-cost", words));
        notes.extend(findings.passed_lines.note("note-passed", words));
        notes.extend(findings.owners_from_above.note("note-owner-from-above", words));
        notes.extend(findings.remarks.items(words));
        if findings.bad.count > 0 {
            notes.push(say!(words, "note-skipped", count = grouped(findings.bad.count)));
            notes.extend(findings.bad.items(words));
        }
        notes
    }

    fn notes_on_draws(&self) -> Vec<String> {
        let (words, findings, history) = (self.words, &self.findings, &self.history);
        let mut notes = Vec::new();
        notes.extend(
            findings
                .took_newest
                .map(|index| say!(words, "note-newest", draw = history.listings[index].name())),
        );
        notes.extend(history.adopted.map(|_| say!(words, "note-adopted", draw = history.listings[0].name())));
        if findings.filtered_out > 0 {
            notes.push(say!(words, "note-filtered", count = grouped(findings.filtered_out)));
        }
        let start = first_known_draw(self.lottery).unwrap_or_default();
        match self.named_listings().filter(|listing| matches!(listing.state, State::TooOld)).count() as u64 {
            0 => {}
            count => notes.push(say!(words, "note-too-old", count = grouped(count), start = start)),
        }
        if findings.predating > 0 {
            notes.push(say!(words, "note-bets-too-old", count = grouped(findings.predating), start = start));
        }
        let newer = findings.took_newest.map_or(&[][..], |index| &history.listings[index + 1..]);
        let empty =
            self.named_listings().chain(newer).filter(|listing| matches!(listing.state, State::Empty));
        notes.extend(empty.map(Listing::name).collect::<Few<_>>().note("note-empty", words));
        notes.extend(findings.gaps.iter().collect::<Few<_>>().note("note-missing", words));

        // A dispute anywhere casts doubt on the file, so it is reported even if no bet plays that draw.
        let dispute = |listing: &Listing<'_>| match listing.state {
            State::Disputed(other) => Some(say!(
                words,
                "note-disputed",
                draw = listing.name(),
                place = words.place(&listing.origin, listing.line),
                other = other
            )),
            _ => None,
        };
        notes.extend(history.listings.iter().filter_map(dispute).collect::<Few<_>>().items(words));
        notes.extend(self.faulty_results().items(words));
        notes
    }

    fn notes_on_prizes(&self) -> Vec<String> {
        let (words, all) = (self.words, &self.totals.all);
        let money = |amount| figures::money(amount, self.lottery.currency());
        let doubts = || {
            self.named_listings().flat_map(|listing| {
                listing
                    .drawn()
                    .into_iter()
                    .flat_map(move |drawn| drawn.doubts.iter().map(move |doubt| (listing, doubt)))
            })
        };
        let about_amount = |(listing, doubt): (&Listing<'_>, &Doubt)| {
            let (draw, place) = (listing.name(), words.place(&listing.origin, listing.line));
            match doubt {
                Doubt::AboveCeiling { tier, amount, ceiling } => Some(say!(
                    words,
                    "note-suspect",
                    draw = draw,
                    place = place,
                    tier = words.tier(tier),
                    amount = money(*amount),
                    ceiling = money(*ceiling)
                )),
                Doubt::Unreadable { tier, text } => Some(say!(
                    words,
                    "note-unreadable",
                    draw = draw,
                    place = place,
                    tier = words.tier(tier),
                    text = text
                )),
                Doubt::Disputed { tier, other_line } => Some(say!(
                    words,
                    "note-amount-disputed",
                    draw = draw,
                    place = place,
                    tier = words.tier(tier),
                    other = other_line
                )),
                Doubt::Promotion | Doubt::MaybePromoted => None,
            }
        };
        let mut notes = doubts().filter_map(about_amount).collect::<Few<_>>().items(words);
        let floating_was_won = self.lottery.current_rules().tiers().iter().any(|tier| {
            tier.fixed_prize().is_none() && self.totals.tiers[tier.slot].won > crate::Money::ZERO
        });
        let maybe_promoted = floating_was_won.then_some((Doubt::MaybePromoted, "note-maybe-promotion"));
        for (kind, id) in [(Doubt::Promotion, "note-promotion")].into_iter().chain(maybe_promoted) {
            let draws = self
                .named_listings()
                .filter(|listing| listing.drawn().is_some_and(|drawn| drawn.doubts.contains(&kind)));
            notes.extend(draws.map(Listing::name).collect::<Few<_>>().note(id, words));
        }
        if all.unpriced_lines > 0 {
            notes.push(say!(words, "note-unpriced", count = grouped(all.unpriced_lines)));
        }
        let rules = self.lottery.current_rules();
        let is_unpriced = |tier: &&crate::lottery::Tier| self.totals.tiers[tier.slot].unpriced_lines > 0;
        if let Some(tier) = rules.tiers().iter().filter(is_unpriced).find(|tier| tier.fixed_prize().is_none())
        {
            notes.push(say!(words, "hint-floating", tier = tier.id()));
        }
        if rules.tiers().iter().filter(is_unpriced).any(|tier| tier.fixed_prize().is_some()) {
            notes.push(rules.add_on.as_ref().map_or_else(
                || say!(words, "hint-line-multiplier"),
                |add_on| say!(words, "hint-add-on", option = add_on.name),
            ));
        }
        if all.possible_lines > 0 {
            notes.push(say!(
                words,
                "note-possible",
                count = grouped(all.possible_lines),
                amount = money(all.possible)
            ));
        }
        notes
    }
}
