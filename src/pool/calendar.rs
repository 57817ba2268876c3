//! Which draws a run comes to, by the results in the book and, beyond those, by the draw days.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::entry::{DrawName, Fact};
use super::results::{Outcome, Place};
use super::tickets::{End, MOST_DRAWS, Run};
use crate::lottery::{Issue, Lottery};
use crate::{Date, Message};

/// When a game is drawn, as its rules said when the tickets were entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schedule {
    /// From 0 for Monday. Empty if the rules don't say.
    pub(crate) days: Vec<u8>,
    /// Issues start again from 001 each year.
    pub(crate) is_yearly: bool,
}

impl Schedule {
    pub(crate) fn of(lottery: &Lottery, issue: Option<Issue>, date: Option<Date>) -> Self {
        let rules = lottery.rules_at(issue, date).unwrap_or(lottery.current_rules());
        Self { days: rules.draw_days.clone(), is_yearly: lottery.numbering.is_yearly() }
    }

    /// The day that many draws later, or earlier if negative.
    pub(crate) fn step(&self, from: Date, draws: i64) -> Date {
        let a_week = (0..7).filter(|day| self.days.contains(day)).count() as i64;
        let Some(weeks) = (draws - draws.signum()).checked_div(a_week) else { return from };
        let start = i32::try_from(weeks * 7).ok().and_then(|days| from.plus_days(days));
        let days = std::iter::successors(start, |day| day.plus_days(draws.signum() as i32)).skip(1);
        let Some(left) = ((draws - weeks * a_week).unsigned_abs() as usize).checked_sub(1) else {
            return from;
        };
        days.filter(|day| self.days.contains(&day.weekday())).nth(left).unwrap_or(from)
    }

    /// An issue's likely date, counted from the nearest draw of its year whose date is known.
    fn estimate(&self, issue: Issue, known: impl Iterator<Item = (Issue, Date)>) -> Option<Date> {
        let of_year = known.filter(|(other, _)| !self.is_yearly || other.year() == issue.year());
        let (other, date) = of_year.min_by_key(|(other, _)| other.number().abs_diff(issue.number()))?;
        let date = self.step(date, i64::from(issue.number()) - i64::from(other.number()));
        let year = issue.year() as u16;
        if self.is_yearly {
            Some(date.clamp(Date::new(year, 1, 1)?, Date::new(year, 12, 31)?))
        } else {
            Some(date)
        }
    }

    /// The same from the rules alone: the draws on which they changed, and the year's start.
    pub(crate) fn estimate_by_rules(&self, lottery: &Lottery, issue: Issue) -> Option<Date> {
        let changes = lottery.versions.iter().filter_map(|rules| rules.from_issue.zip(rules.from_date));
        let eve = self.is_yearly.then(|| Date::new(issue.year() as u16 - 1, 12, 31)).flatten();
        self.estimate(issue, changes.chain(eve.map(|eve| (Issue::new(issue.number() / 1000 * 1000), eve))))
    }
}

/// A draw, with its result if the book has that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<'b> {
    pub(crate) name: DrawName,
    pub(crate) result: Option<(Place, &'b Outcome)>,
}

/// One game's results.
#[derive(Default)]
pub(crate) struct Calendar<'b> {
    by_issue: BTreeMap<Issue, Slot<'b>>,
    /// Without those whose dates are estimates.
    by_date: BTreeMap<Date, Slot<'b>>,
}

impl<'b> Calendar<'b> {
    pub(crate) fn of(book: &'b Book, game: &str) -> Self {
        let mut calendar = Self::default();
        for (number, fact) in book.standing() {
            let Fact::Results(results) = fact else { continue };
            for (index, outcome) in results.draws.iter().enumerate().filter(|_| results.game == game) {
                calendar.add(Slot { name: outcome.draw, result: Some(((number, index), outcome)) });
            }
        }
        calendar
    }

    fn add(&mut self, slot: Slot<'b>) {
        let earlier = slot.name.issue.and_then(|issue| self.by_issue.insert(issue, slot));
        if let Some(DrawName { date, issue, .. }) = earlier.map(|earlier| earlier.name)
            && self.by_date.get(&date).is_some_and(|dated| dated.name.issue == issue)
        {
            self.by_date.remove(&date);
        }
        if !slot.name.is_estimated {
            self.by_date.insert(slot.name.date, slot);
        }
    }

    /// A draw with what the results know of it, or else with the best estimate of its date.
    pub(crate) fn find(&self, name: DrawName, schedule: &Schedule) -> Slot<'b> {
        let slot = self.look_up(name);
        let Some(issue) = name.issue.filter(|_| slot.result.is_none() && name.is_estimated) else {
            return slot;
        };
        let dated = |(issue, slot): (&Issue, &Slot<'_>)| {
            (!slot.name.is_estimated).then_some((*issue, slot.name.date))
        };
        let before = self.by_issue.range(..issue).rev().find_map(dated);
        let known = before.into_iter().chain(self.by_issue.range(issue..).find_map(dated));
        Slot { name: DrawName { date: schedule.estimate(issue, known).unwrap_or(name.date), ..name }, ..slot }
    }

    fn look_up(&self, name: DrawName) -> Slot<'b> {
        let by_date = || self.by_date.get(&name.date).filter(|slot| slot.name.is_same(name));
        match name.issue.and_then(|issue| self.by_issue.get(&issue)).or_else(by_date) {
            Some(&slot) if slot.name.is_estimated && !name.is_estimated => Slot { name, ..slot },
            Some(&slot) => {
                Slot { name: DrawName { issue: slot.name.issue.or(name.issue), ..slot.name }, ..slot }
            }
            None => Slot { name, result: None },
        }
    }

    /// The draw that follows a break, if the issues on either side show that this day was in one.
    fn after_break(&self, slot: Slot<'b>) -> Slot<'b> {
        let follows = || {
            let (_, before) = self.by_date.range(..slot.name.date).next_back()?;
            let (_, after) = self.by_date.range(slot.name.date..).next()?;
            (before.name.issue?.number() + 1 == after.name.issue?.number()).then_some(*after)
        };
        if slot.name.issue.is_some() || slot.result.is_some() { slot } else { follows().unwrap_or(slot) }
    }

    fn next(&self, DrawName { issue, date, .. }: DrawName, run: &Run) -> Slot<'b> {
        let date = run.schedule.step(date, 1);
        let issue = issue.map(|issue| {
            let next = Issue::new(issue.number().saturating_add(1));
            let new_year = Issue::new((issue.number() / 1000 + 1).saturating_mul(1000).saturating_add(1));
            let goes_on = self.by_issue.range(next..new_year).next().is_some()
                || matches!(run.end, End::Issue(last) if last < new_year);
            if run.schedule.is_yearly && u32::from(date.year()) > issue.year() && !goes_on {
                new_year
            } else {
                next
            }
        });
        self.after_break(self.look_up(DrawName { issue, date, is_estimated: issue.is_some() }))
    }

    pub(crate) fn draws(&self, run: &Run) -> Result<Vec<Slot<'b>>, Message> {
        let first = self.after_break(self.find(run.first, &run.schedule));
        let all = std::iter::successors(Some(first), |slot| Some(self.next(slot.name, run)));
        let is_within = |(slot, index): &(Slot<'_>, u32)| match run.end {
            End::Count(count) => *index < count,
            End::Issue(last) => slot.name.issue <= Some(last),
            End::Date(last) => slot.name.date <= last,
        };
        let within =
            all.skip(run.skip.min(100 * MOST_DRAWS) as usize).zip(0..=MOST_DRAWS).take_while(is_within);
        let slots = Vec::from_iter(within.map(|(slot, _)| slot));
        if slots.len() > MOST_DRAWS as usize {
            refuse!("pool-too-many-draws", most = MOST_DRAWS);
        }
        Ok(slots)
    }
}
