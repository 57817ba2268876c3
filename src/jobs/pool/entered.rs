//! The payments that a book has, against which those of an imported sheet are matched.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::import::roster::Person;
use crate::pool::{Book, Fact, MemberId, Payment};
use crate::{Date, Money};

/// A member, a day, and whether the money went out.
type Day = (MemberId, Date, bool);

/// A date that was corrected in the sheet may have been up to this many days before the sheet's first.
const LONGEST_SLIP: i32 = 6;

/// Of the members, and of the payments of each, in looking for an earlier start.
const MOST_COMPARED: usize = 200;

struct Known {
    amount: Money,
    /// The entry that stands for it now.
    entry: u32,
    /// That entry is as it was, and nothing in the sheet has taken its place.
    is_replaceable: bool,
    is_void: bool,
}

#[derive(Default)]
struct Amounts {
    unmatched: Vec<Known>,
    has_match: bool,
}

#[derive(Default)]
pub(super) struct Entered {
    days: FxHashMap<Day, Amounts>,
    /// How many of the sheet's payments the book has already.
    pub(super) repeated: usize,
    /// How many of those it has voided.
    pub(super) void: usize,
    /// The entries that one of the sheet's payments repeats or rivals.
    accounted_for: FxHashSet<u32>,
    first_day: Option<Date>,
    has_payouts: bool,
}

fn day_of(fact: &Fact) -> Option<(Day, &Payment)> {
    let (Fact::Pay(own) | Fact::Payout(own)) = fact else { return None };
    Some(((own.member, own.date, matches!(fact, Fact::Payout(_))), own))
}

impl Entered {
    /// The sheet may still have what has since been `corrected` in the book.
    pub(super) fn of(book: &Book, corrected: &[(u32, &Fact)]) -> Self {
        let mut entered = Self::default();
        for (number, fact) in book.standing().chain(corrected.iter().copied()) {
            if let Some((day, own)) = day_of(fact) {
                let entry = book.latest(number);
                let is_void = book.entry(entry).is_some_and(|latest| latest.fact.is_none());
                let known = Known { amount: own.amount, entry, is_replaceable: entry == number, is_void };
                entered.days.entry(day).or_default().unmatched.push(known);
            }
        }
        entered
    }

    /// Whether the book has this payment. Each of the book's answers for just one of the sheet's.
    pub(super) fn has(&mut self, fact: &Fact) -> bool {
        let found = day_of(fact).and_then(|(day, own)| {
            self.first_day = Some(self.first_day.map_or(own.date, |first| first.min(own.date)));
            self.has_payouts |= matches!(fact, Fact::Payout(_));
            let amounts = self.days.get_mut(&day)?;
            let place = amounts.unmatched.iter().position(|known| known.amount == own.amount)?;
            let known = amounts.unmatched.remove(place);
            self.accounted_for.insert(known.entry);
            self.void += usize::from(known.is_void);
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
        let known = amounts.unmatched.first_mut()?;
        let replaces = std::mem::take(&mut known.is_replaceable) && self.repeated > 0 && !amounts.has_match;
        self.accounted_for.insert(known.entry);
        Some((known.amount, replaces.then_some(known.entry)))
    }

    /// Last of all, for a sheet that was imported before: the book's payments since it starts that it
    /// lacks, with their entries. It may have lost them, or have them under another date or name.
    pub(super) fn lacking<'b>(&self, book: &'b Book) -> Vec<(u32, &'b Payment)> {
        let start = self.first_day.filter(|_| self.repeated > 0).and_then(|day| day.plus_days(-LONGEST_SLIP));
        let Some(start) = start else { return Vec::new() };
        let lacks = |(entry, fact)| {
            let ((.., is_payout), own) = day_of(fact)?;
            let is_covered = own.date >= start && (self.has_payouts || !is_payout);
            (is_covered && !self.accounted_for.contains(&entry)).then_some((entry, own))
        };
        book.standing().filter_map(lacks).collect()
    }
}

/// All that a member has paid in, or has been paid out.
pub(super) fn sum_of(book: &Book, member: MemberId, is_payout: bool) -> Money {
    let payments = book.standing().filter_map(|(_, fact)| day_of(fact));
    payments
        .filter(|&((own, _, is_out), _)| own == member && is_out == is_payout)
        .map(|(_, own)| own.amount)
        .sum()
}

/// The start with which a sheet seems to have been imported before, if that is another than the given one:
/// the one that makes the most of its payments those of the book, and at least half of either's.
pub(super) fn earlier_start(
    book: &Book,
    (people, given): (&[Person], Date),
    member_of: impl Fn(&str) -> Option<MemberId>,
    corrected: &[(u32, &Fact)],
) -> Option<Date> {
    let mut known = FxHashMap::<(MemberId, Money), Vec<Date>>::default();
    for (_, own) in book.standing().chain(corrected.iter().copied()).filter_map(|(_, fact)| day_of(fact)) {
        known.entry((own.member, own.amount)).or_default().push(own.date);
    }
    let (mut votes, mut count) = (FxHashMap::<i32, usize>::default(), 0);
    for (member, person) in
        people.iter().filter_map(|person| Some((member_of(&person.name)?, person))).take(MOST_COMPARED)
    {
        for payment in person.payments.iter().take(MOST_COMPARED) {
            let days = known.get(&(member, payment.amount)).into_iter().flatten().take(MOST_COMPARED);
            days.for_each(|&day| *votes.entry(payment.date.days_until(day)).or_default() += 1);
            count += 1;
        }
    }
    let (&shift, &most) = votes.iter().max_by_key(|&(&shift, &votes)| (votes, shift == 0, -shift))?;
    let is_weekly = people.iter().any(|person| person.payments.len() > 1);
    let in_book: usize = known.values().map(Vec::len).sum();
    // A list of one amount each may well be next week's.
    (shift != 0 && is_weekly && most * 2 >= count.min(in_book)).then(|| given.plus_days(shift))?
}
