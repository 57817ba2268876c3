//! The payments that a book has, against which those of an imported sheet are matched.

use rustc_hash::FxHashMap;

use crate::pool::{Book, Fact, MemberId, Payment};
use crate::{Date, Money};

/// A member, a day, and whether the money went out.
type Day = (MemberId, Date, bool);

#[derive(Default)]
struct Amounts {
    /// Each with its entry, unless that has since been corrected.
    unmatched: Vec<(Money, Option<u32>)>,
    has_match: bool,
}

#[derive(Default)]
pub(super) struct Entered {
    days: FxHashMap<Day, Amounts>,
    /// How many of the sheet's payments the book has already.
    pub(super) repeated: usize,
}

fn day_of(fact: &Fact) -> Option<(Day, &Payment)> {
    let (Fact::Pay(own) | Fact::Payout(own)) = fact else { return None };
    Some(((own.member, own.date, matches!(fact, Fact::Payout(_))), own))
}

impl Entered {
    /// The sheet may still have what has since been `corrected` in the book.
    pub(super) fn of(book: &Book, corrected: &[&Fact]) -> Self {
        let (mut entered, standing) =
            (Self::default(), book.standing().map(|(entry, fact)| (Some(entry), fact)));
        for (entry, fact) in standing.chain(corrected.iter().map(|&fact| (None, fact))) {
            if let Some((day, own)) = day_of(fact) {
                entered.days.entry(day).or_default().unmatched.push((own.amount, entry));
            }
        }
        entered
    }

    /// Whether the book has this payment. Each of the book's answers for just one of the sheet's.
    pub(super) fn has(&mut self, fact: &Fact) -> bool {
        let found = day_of(fact).and_then(|(day, own)| {
            let amounts = self.days.get_mut(&day)?;
            amounts.unmatched.remove(amounts.unmatched.iter().position(|known| known.0 == own.amount)?);
            amounts.has_match = true;
            Some(())
        });
        self.repeated += usize::from(found.is_some());
        found.is_some()
    }

    /// Once the whole sheet is matched: an amount that only the book has on a new payment's day, and its
    /// entry if the payment seems to have taken its place in a sheet that was imported before.
    pub(super) fn rival_of(&mut self, fact: &Fact) -> Option<(Money, Option<u32>)> {
        let amounts = self.days.get_mut(&day_of(fact)?.0)?;
        let (amount, entry) = amounts.unmatched.first_mut()?;
        Some((*amount, entry.take().filter(|_| self.repeated > 0 && !amounts.has_match)))
    }
}
