//! The draws in order, each once.

use super::listing::{Listing, State};
use super::merge::merge;
use super::wanted::Wanted;
use crate::lottery::Lottery;
use crate::{Message, Money};

pub(crate) struct History<'a> {
    pub(super) lottery: &'a Lottery,
    /// Oldest first.
    pub(crate) listings: Vec<Listing<'a>>,
    /// The draws that the tickets name, once an unnamed draw is taken to be theirs.
    pub(super) adopted: Option<Wanted>,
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

    pub(super) fn has_issues(&self) -> bool {
        self.listings.iter().any(|listing| listing.issue.is_some())
    }

    pub(super) fn has_dates(&self) -> bool {
        self.listings.iter().any(|listing| listing.date.is_some())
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
