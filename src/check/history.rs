//! The draws in order, each once.

use super::clue::Clue;
use super::listing::{Listing, State};
use super::merge::merge;
use super::wanted::{Span, Wanted, holds};
use crate::lottery::{Issue, Lottery};
use crate::message::Arg;
use crate::{Date, Fault, Message};

pub(crate) struct History<'a> {
    pub(super) lottery: &'a Lottery,
    /// Oldest first, and never empty. Either all have an issue, or they are in the order of their dates.
    pub(crate) listings: Vec<Listing<'a>>,
    /// Each dated listing's date and index, in order.
    pub(super) by_date: Vec<(Date, usize)>,
    /// The draws that the tickets name, once an unnamed draw is taken to be theirs.
    pub(super) adopted: Option<Wanted>,
    /// Each draw that was named in part, and the listing that it came to.
    pub(super) settled: Vec<(Clue, usize)>,
}

impl<'a> History<'a> {
    pub(crate) fn new(lottery: &'a Lottery, mut listings: Vec<Listing<'a>>) -> Result<Self, Fault> {
        let by_issue = listings.iter().all(|listing| listing.issue.is_some());
        if let Some(undated) =
            listings.iter().find(|listing| listing.date.is_none()).filter(|_| !by_issue && listings.len() > 1)
        {
            let cause = if listings.iter().all(|listing| listing.issue.is_some() || listing.date.is_some()) {
                message!("results-mixed-names")
            } else {
                message!("results-several-unnamed")
            };
            let unnamed = listings.iter().find(|listing| listing.name().is_empty()).unwrap_or(undated);
            return Err(unnamed.origin.fault(unnamed.line, cause));
        }
        let key = |listing: &Listing<'_>| if by_issue { (listing.issue, None) } else { (None, listing.date) };
        let is_later = |listing: &Listing<'_>| matches!(listing.state, State::Later(..));
        if let Listing { state: State::Later(index, drawn), origin, line, .. } = &listings[0]
            && listings.iter().all(is_later)
        {
            let [first, later] = [0, *index].map(|own| Arg::name(&drawn.rules.drawings[own].name));
            return Err(origin.fault(*line, message!("results-later-alone", first, later)));
        }
        listings.sort_by_key(|listing| (key(listing), is_later(listing)));
        listings.dedup_by(|later, earlier| {
            let is_same_draw = key(later) == key(earlier);
            if is_same_draw {
                merge(earlier, later);
            }
            is_same_draw
        });
        // A later drawing is no result without the first.
        listings
            .iter_mut()
            .filter(|listing| is_later(listing))
            .for_each(|listing| listing.state = State::Empty);
        carry_pools(&mut listings);
        if !by_issue {
            // Issues that only some draws have would leave the others out of any range.
            let is_partial = listings.len() > 1;
            listings.iter_mut().filter(|_| is_partial).for_each(|listing| listing.issue = None);
        }
        let mut history = Self { lottery, listings, by_date: Vec::new(), adopted: None, settled: Vec::new() };
        history.index_dates();
        Ok(history)
    }

    pub(super) fn index_dates(&mut self) {
        let dated = self.listings.iter().zip(0..).filter_map(|(listing, index)| Some((listing.date?, index)));
        self.by_date = dated.collect();
        self.by_date.sort_unstable();
    }

    pub(super) fn has_issues(&self) -> bool {
        self.listings[0].issue.is_some()
    }

    pub(super) fn has_dates(&self) -> bool {
        !self.by_date.is_empty()
    }

    /// The indexes of the listings with these issues.
    pub(super) fn with_issues(&self, (first, last): Span<Issue>) -> std::ops::Range<usize> {
        let start = self.listings.partition_point(|listing| listing.issue < Some(first));
        start..start.max(self.listings.partition_point(|listing| listing.issue <= Some(last)))
    }

    pub(super) fn with_dates(&self, (first, last): Span<Date>) -> &[(Date, usize)] {
        let from = &self.by_date[self.by_date.partition_point(|&(date, _)| date < first)..];
        &from[..from.partition_point(|&(date, _)| date <= last)]
    }

    /// The indexes of the listings that are wanted, in order, found without going through the rest.
    pub(super) fn find(&self, wanted: Wanted) -> Vec<usize> {
        let is_in = |&index: &usize| holds(wanted.dates, self.listings[index].date);
        let mut found: Vec<usize> = match (wanted.issues, wanted.dates) {
            (Some(issues), _) => self.with_issues(issues).filter(is_in).collect(),
            (None, Some(dates)) => self.with_dates(dates).iter().map(|&(_, index)| index).collect(),
            (None, None) => (0..self.listings.len()).collect(),
        };
        found.sort_unstable();
        found
    }

    /// Why these draws can't be looked up here, if they can't.
    pub(crate) fn lacks(&self, wanted: Wanted) -> Option<Message> {
        if wanted.issues.is_some() && !self.has_issues() {
            Some(message!("results-lack-issues"))
        } else {
            (wanted.dates.is_some() && !self.has_dates()).then(|| message!("results-lack-dates"))
        }
    }
}

/// A draw's closing pool is the pool before the next issue.
fn carry_pools(listings: &mut [Listing<'_>]) {
    for index in 1..listings.len() {
        let (earlier, issue) = (&listings[index - 1], listings[index].issue);
        let is_next =
            earlier.issue.zip(issue).is_some_and(|(earlier, own)| earlier.number() + 1 == own.number());
        let pool = earlier.drawn().and_then(|drawn| drawn.closing_pool).filter(|_| is_next);
        if let (Some(pool), State::Drawn(drawn)) = (pool, &mut listings[index].state) {
            drawn.meet_opening_pool(pool);
        }
    }
}
