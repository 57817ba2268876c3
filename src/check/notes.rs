//! Everything that a check left out, assumed or doubts.

use super::checker::Checker;
use super::few::Few;
use super::listing::{Doubt, Listing, State};
use crate::lottery::Tier;
use crate::message::Arg;
use crate::{Fault, Message, Money};

impl<'a> Checker<'a> {
    pub(super) fn named_listings(&self) -> impl Iterator<Item = &Listing<'a>> {
        self.seen.listings.iter().map(|&index| &self.history.listings[index])
    }

    /// The rows of results that some bet needs, and that hold no valid draw.
    pub(super) fn faulty_results(&self) -> Few<Fault> {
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
        ]
        .concat()
    }

    fn money(&self, amount: Money) -> Arg {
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
        notes.into_iter().flatten().chain(Few::from_iter(settled).items()).collect()
    }

    fn notes_on_results(&self) -> Vec<Message> {
        let (seen, listings, mut notes) = (&self.seen, &self.history.listings, Vec::new());

        let empty = self.named_listings().filter(|listing| matches!(listing.state, State::Empty));
        notes.extend(
            Few::from_iter(empty.map(Listing::name)).note(|count, list| message!("note-empty", count, list)),
        );
        notes.extend(Few::from_iter(&seen.gaps).note(|_, list| message!("note-missing", list)));

        // A dispute anywhere casts doubt on the file, so it is reported even if no bet plays that draw.
        let dispute = |listing: &Listing<'_>| {
            let State::Disputed(other) = listing.state else { return None };
            let place = listing.origin.place(listing.line);
            Some(message!("note-disputed", draw = listing.name(), place, other))
        };
        notes.extend(Few::from_iter(listings.iter().filter_map(dispute)).items());
        notes.extend(self.faulty_results().items().iter().map(Fault::headline));
        notes
    }

    fn notes_on_amounts(&self) -> Vec<Message> {
        let doubts = self
            .named_listings()
            .flat_map(|listing| listing.doubts().iter().map(move |doubt| (listing, doubt)));
        // One draw shows that a file's prizes aren't the fixed ones: first for each tier that was
        // won, or else for any.
        let (differing, doubts): (Vec<_>, Vec<_>) =
            doubts.partition(|(_, doubt)| matches!(doubt, Doubt::NotAsFixed { .. }));
        let won = self.lottery.tier_ids.iter().zip(&self.totals.tiers).filter(|(_, tally)| tally.lines > 0);
        let example = |id: &String| {
            differing.iter().rfind(|(_, doubt)| matches!(doubt, Doubt::NotAsFixed { tier, .. } if tier == id))
        };
        let mut examples: Vec<_> = won.filter_map(|(id, _)| example(id)).collect();
        examples.extend(differing.last().filter(|_| examples.is_empty()));
        let doubts = examples.into_iter().copied().chain(doubts);
        let mut notes =
            Few::from_iter(doubts.filter_map(|(listing, doubt)| self.note_on(listing, doubt))).items();
        let draws_with = |doubt: Doubt| -> Few<String> {
            self.named_listings()
                .filter(|listing| listing.doubts().contains(&doubt))
                .map(Listing::name)
                .collect()
        };
        notes
            .extend(draws_with(Doubt::Promotion).note(|count, list| message!("note-promotion", count, list)));
        let was_won =
            |tier: &Tier| tier.fixed_prize().is_none() && self.totals.tiers[tier.slot].won > Money::ZERO;
        if self.lottery.current_rules().tiers().iter().any(was_won) {
            let draws = draws_with(Doubt::MaybePromoted);
            notes.extend(draws.note(|count, list| message!("note-maybe-promotion", count, list)));
        }
        notes
    }

    fn note_on(&self, listing: &Listing<'_>, doubt: &Doubt) -> Option<Message> {
        let (draw, place) = (listing.name(), listing.origin.place(listing.line));
        match doubt {
            Doubt::AboveCeiling { tier, amount, ceiling } => {
                let (amount, ceiling) = (self.money(*amount), self.money(*ceiling));
                Some(message!("note-suspect", draw, place, tier = Arg::tier(tier), amount, ceiling))
            }
            Doubt::Unreadable { tier, text } => {
                Some(message!("note-unreadable", draw, place, tier = Arg::tier(tier), text))
            }
            Doubt::Disputed { tier, other_line: other } => {
                Some(message!("note-amount-disputed", draw, place, tier = Arg::tier(tier), other))
            }
            Doubt::OutOfOrder { tier, amount } => Some(message!(
                "note-out-of-order",
                draw,
                place,
                tier = Arg::tier(tier),
                amount = self.money(*amount)
            )),
            Doubt::Rounded { tier, text } => {
                Some(message!("note-rounded", draw, place, tier = Arg::tier(tier), text))
            }
            Doubt::NotAsFixed { tier, amount, fixed } => {
                let (amount, fixed) = (self.money(*amount), self.money(*fixed));
                Some(message!("note-other-fixed", draw, place, tier = Arg::tier(tier), amount, fixed))
            }
            Doubt::Promotion | Doubt::MaybePromoted => None,
        }
    }

    /// The wins that have no amount, or that may not be wins.
    fn notes_on_open_wins(&self) -> Vec<Message> {
        let (rules, all, mut notes) = (self.lottery.current_rules(), &self.totals.all, Vec::new());
        if all.unpriced_lines > 0 {
            notes.push(message!("note-unpriced", count = Arg::count(all.unpriced_lines)));
        }
        let unpriced = || rules.tiers().iter().filter(|tier| self.totals.tiers[tier.slot].unpriced_lines > 0);
        if let Some(tier) = unpriced().find(|tier| tier.fixed_prize().is_none()) {
            notes.push(message!("hint-floating", tier = tier.id()));
        }
        if unpriced().any(|tier| tier.fixed_prize().is_some()) {
            notes.push(match &rules.add_on {
                Some(add_on) => message!("hint-add-on", option = add_on.name),
                None => message!("hint-line-multiplier"),
            });
        }
        if all.possible_lines > 0 {
            let (count, amount) = (Arg::count(all.possible_lines), self.money(all.possible));
            notes.push(message!("note-possible", count, amount));
        }
        notes
    }

    fn notes_on_tickets(&self) -> Vec<Message> {
        let (seen, mut notes) = (&self.seen, Vec::new());
        if let Some(limit) = self.lottery.current_rules().ticket_limit.map(|limit| self.money(limit)) {
            notes.extend(seen.oversized.note(|_, list| message!("note-oversized", limit, list)));
        }
        notes.extend(seen.other_costs.note(|count, list| message!("note-other-cost", count, list)));
        notes.extend(seen.passed_lines.note(|count, list| message!("note-passed", count, list)));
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
