//! What a check has to say about the amounts that were won.

use super::sample::Sample;
use super::{Checker, Doubt, Listing};
use crate::lottery::Tier;
use crate::message::Arg;
use crate::{Message, Money};

impl Checker<'_> {
    pub(super) fn notes_on_amounts(&self) -> Vec<Message> {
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
            Sample::from_iter(doubts.filter_map(|(listing, doubt)| self.note_on(listing, doubt))).items();
        let draws_with = |doubt: Doubt| -> Sample<String> {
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
            Doubt::NotAsShare { tier, amount, share } if self.was_paid(listing, tier) => {
                let (amount, share) = (self.money(*amount), self.money(*share));
                Some(message!("note-other-share", draw, place, tier = Arg::tier(tier), amount, share))
            }
            Doubt::NotAsTyped { tier, amount } if self.was_won(tier) => {
                let (tier, amount) = (Arg::tier(tier), self.money(*amount));
                Some(message!("note-prize-published", place, tier, amount))
            }
            Doubt::Promotion | Doubt::MaybePromoted | Doubt::NotAsShare { .. } | Doubt::NotAsTyped { .. } => {
                None
            }
        }
    }

    fn was_won(&self, tier: &str) -> bool {
        self.lottery.tier_ids.iter().zip(&self.totals.tiers).any(|(id, tally)| id == tier && tally.lines > 0)
    }

    fn was_paid(&self, listing: &Listing<'_>, key: &str) -> bool {
        self.seen
            .paid_extras
            .iter()
            .any(|&(index, paid)| paid == key && std::ptr::eq(&self.history.listings[index], listing))
    }

    /// The wins that have no amount, or that may not be wins.
    pub(super) fn notes_on_open_wins(&self) -> Vec<Message> {
        let (seen, all, may_rise, mut notes) =
            (&self.seen, &self.totals.all, &self.totals.may_rise, Vec::new());
        if all.unpriced_lines > 0 {
            notes.push(message!("note-unpriced", count = Arg::count(all.unpriced_lines)));
        }
        notes.extend(seen.floating_tier.map(|tier| message!("hint-floating", tier)));
        notes.extend(seen.multiplying_option.map(|option| message!("hint-add-on", option)));
        notes.extend(seen.lacks_line_multiplier.then(|| message!("hint-line-multiplier")));
        if all.possible_lines > may_rise.possible_lines {
            let (count, amount) = (
                Arg::count(all.possible_lines - may_rise.possible_lines),
                self.money(all.possible - may_rise.possible),
            );
            notes.push(message!("note-possible", count, amount));
        }
        if may_rise.possible_lines > 0 {
            notes.push(message!(
                "note-may-rise",
                count = Arg::count(may_rise.possible_lines),
                amount = self.money(may_rise.possible)
            ));
        }
        notes.extend(
            self.totals.items.iter().map(|(item, count)| {
                message!("note-item", item = Arg::name(item), count = Arg::count(*count))
            }),
        );
        notes.extend((all.minimum_lines > 0).then(|| message!("note-minimum")));
        notes
    }
}
