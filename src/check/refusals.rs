//! Why a check that has read all its tickets still gives no total.

use super::checker::Checker;
use super::clue::Clue;
use super::members::Members;
use super::observations::Spot;
use crate::Fault;
use crate::fault::Origin;
use crate::lottery::notation;
use crate::message::Arg;

impl Checker<'_> {
    pub(crate) fn has_bad_bets(&self) -> bool {
        self.seen.bad.count > 0
    }

    /// Refuses a total that bad bets or bad results would falsify, unless those are to be skipped.
    pub(crate) fn refuse_faults(
        &self,
        tickets: &Origin,
        members: &Members,
        skips_bad: bool,
    ) -> Result<(), Fault> {
        let (bad, faulty) = (&self.seen.bad, self.faulty_results());
        if bad.count > 0 && (!skips_bad || self.seen.bets == 0) {
            return Err(Fault::with_details(
                message!("bad-bets", count = Arg::count(bad.count)),
                bad.items(),
            ));
        }
        if faulty.count > 0 && !skips_bad {
            let cause = message!("bad-results", count = Arg::count(faulty.count));
            return Err(Fault::with_details(cause, faulty.items()));
        }
        if self.seen.bets == 0 {
            let example = notation::example(self.lottery.current_rules());
            return Err(tickets.whole_fault(message!("no-bets", example)));
        }
        if let Some(date) = self.seen.first_off_day.filter(|_| self.seen.off_day * 2 > self.seen.dated) {
            let game = Arg::name(self.lottery.name());
            return Err(tickets.whole_fault(message!("tickets-off-days", date, game)));
        }
        let all = &self.totals.all;
        if [all.cost, all.won, all.possible].iter().any(|sum| sum.is_beyond_counting()) {
            refuse!("sums-too-large");
        }
        let played = || self.named_listings().filter(|listing| listing.drawn().is_some());
        if let Some(joined) = members.joined.as_ref().filter(|joined| {
            played().any(|listing| listing.earliest_date(self.lottery).is_none_or(|date| date < joined.date))
        }) {
            return Err(joined.fault.clone());
        }
        self.refuse_doubted_newest()
    }

    /// Bets that name no draw play the newest, unless some words in the tickets speak against it.
    fn refuse_doubted_newest(&self) -> Result<(), Fault> {
        let Some(newest) = self.seen.took_newest else { return Ok(()) };
        let listings = &self.history.listings;
        let fits = |clue: Clue| {
            let fits_earlier = newest.checked_sub(1).and_then(|earlier| listings[earlier].fits(clue));
            let is_earlier_draw = matches!(clue, Clue::BoughtOn(_)) && fits_earlier == Some(true);
            let is_known_wrong = clue == Clue::Relative || listings[newest].fits(clue) == Some(false);
            !is_known_wrong && !is_earlier_draw
        };
        match self.seen.hints.iter().filter(|(clue, _)| !fits(**clue)).min_by_key(|(_, spot)| spot.1) {
            Some((clue, Spot(origin, line))) => {
                Err(origin.fault(*line, message!("clue-not-newest", clue, draw = listings[newest].name())))
            }
            None => Ok(()),
        }
    }
}
