//! Everything that a check left out, assumed or doubts.

use super::checker::Checker;
use super::listing::{Listing, State};
use super::sample::Sample;
use crate::message::Arg;
use crate::{Fault, Message, Money};

impl<'a> Checker<'a> {
    pub(super) fn named_listings(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.seen.listings.iter().map(|&index| &self.history.listings[index])
    }

    /// The rows of results that some bet needs, and that hold no valid draw.
    pub(super) fn faulty_results(&self) -> Sample<Fault> {
        let fault = |listing: &Listing<'_>| match &listing.state {
            State::Faulty(cause) => Some(listing.origin.fault(listing.line, cause.clone())),
            _ => None,
        };
        self.named_listings().filter_map(fault).collect()
    }

    pub(super) fn notes(&self) -> Vec<Message> {
        [
            self.notes_on_choice(),
            self.notes_on_results(),
            self.notes_on_amounts(),
            self.notes_on_open_wins(),
            self.notes_on_tickets(),
            self.notices(),
        ]
        .concat()
    }

    pub(super) fn money(&self, amount: Money) -> Arg {
        Arg::money(amount, self.lottery.currency())
    }

    fn notes_on_choice(&self) -> Vec<Message> {
        let (seen, listings) = (&self.seen, &self.history.listings);
        let some = |count: u64| (count > 0).then(|| Arg::count(count));
        let start = self.lottery.first_known_draw().unwrap_or_default();
        let too_old = self.named_listings().filter(|listing| matches!(listing.state, State::TooOld));
        let notes = [
            seen.took_newest
                .filter(|_| listings.len() > 1)
                .map(|index| message!("note-newest", draw = listings[index].name())),
            self.history.adopted.map(|_| message!("note-adopted", draw = listings[0].name())),
            some(seen.filtered_out).map(|count| message!("note-filtered", count)),
            some(too_old.count() as u64).map(|count| message!("note-too-old", count, start)),
            some(seen.predating).map(|count| message!("note-bets-too-old", count, start)),
        ];
        let settled = self.history.settled.iter().map(|&(clue, index)| match listings[index].name() {
            draw if draw.is_empty() || listings[index].fits(clue).is_none() => {
                message!("note-clue-adopted", clue)
            }
            draw => message!("note-clue", clue, draw),
        });
        notes.into_iter().flatten().chain(Sample::from_iter(settled).items()).collect()
    }

    /// A draw without a name is taken for today's, and is told of a dated notice only if it was won.
    fn notices(&self) -> Vec<Message> {
        let has_won = self.totals.tiers.iter().any(|tier| tier.lines > 0);
        let played = || self.named_listings().filter(|listing| listing.drawn().is_some());
        let applying = self.lottery.notices.iter().filter(|notice| {
            played().any(|Listing { issue, date, .. }| {
                let is_named = issue.is_some() || date.is_some();
                notice.holds_for(self.lottery, *issue, *date)
                    && (is_named || has_won || notice.has_begun_always())
            })
        });
        applying.map(|notice| notice.message()).collect()
    }

    fn notes_on_results(&self) -> Vec<Message> {
        let (seen, listings, mut notes) = (&self.seen, &self.history.listings, Vec::new());

        let empty = self.named_listings().filter(|listing| matches!(listing.state, State::Empty));
        notes.extend(
            Sample::from_iter(empty.map(Listing::name))
                .note(|count, list| message!("note-empty", count, list)),
        );
        notes.extend(Sample::from_iter(&seen.gaps).note(|_, list| message!("note-missing", list)));

        let lacking = Vec::from_iter(&seen.lacking);
        for of_one in lacking.chunk_by(|a, b| a.0 == b.0) {
            let draws = Sample::from_iter(of_one.iter().rev().map(|(_, index)| listings[*index].name()));
            let drawing = Arg::name(of_one[0].0);
            notes.extend(match draws.first[0].is_empty() {
                true => Some(message!("note-typed-drawing-missing", drawing)),
                false => draws.note(|_, list| message!("note-drawing-missing", drawing, list)),
            });
        }
        // A dispute anywhere casts doubt on the file, so it is reported even if no bet plays that draw.
        let dispute = |listing: &Listing<'_>| {
            let State::Disputed(other) = listing.state else { return None };
            let place = listing.origin.place(listing.line);
            Some(message!("note-disputed", draw = listing.name(), place, other))
        };
        notes.extend(Sample::from_iter(listings.iter().filter_map(dispute)).items());
        notes.extend(self.faulty_results().items().iter().map(Fault::headline));
        notes
    }

    fn notes_on_tickets(&self) -> Vec<Message> {
        let (seen, mut notes) = (&self.seen, Vec::new());
        if let Some(limit) = self.lottery.current_rules().ticket_limit.map(|limit| self.money(limit)) {
            notes.extend(seen.oversized.note(|_, list| message!("note-oversized", limit, list)));
        }
        let uncoded = seen.lines_and_codes.0.saturating_sub(seen.lines_and_codes.1);
        if let Some(raffle) = self.lottery.raffle().filter(|_| uncoded > 0) {
            notes.push(message!(
                "note-no-codes",
                count = Arg::count(uncoded),
                raffle = raffle.name,
                example = raffle.example()
            ));
        }
        notes.extend(seen.other_costs.note(|count, list| message!("note-other-cost", count, list)));
        notes.extend(
            seen.owners_from_above.note(|count, list| message!("note-owner-from-above", count, list)),
        );
        notes.extend(seen.remarks.items());
        if seen.bad.count > 0 {
            notes.push(message!("note-skipped", count = Arg::count(seen.bad.count)));
            notes.extend(seen.bad.items().iter().map(Fault::headline));
        }
        notes
    }
}
