//! Which draws a run comes to: by what the book says took place, and beyond that by the draw days.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use super::book::Book;
use super::draw_name::DrawName;
use super::entry::Fact;
use super::results::{Outcome, Place};
use super::tickets::{End, MOST_DRAWS, Run};
use crate::check::Span;
use crate::lottery::{Issue, Schedule};
use crate::{Date, Message};

/// Far more draw days than any holiday has.
const LONGEST_BREAK: usize = 2000;

/// A draw, with its result if the book has that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<'b> {
    pub(crate) name: DrawName,
    pub(crate) result: Option<(Place, &'b Outcome)>,
}

/// All that a book says of one game's draws.
#[derive(Default)]
pub(crate) struct Calendar<'b> {
    pub(crate) by_issue: BTreeMap<Issue, Slot<'b>>,
    /// Without those whose dates are estimates.
    pub(crate) by_date: BTreeMap<Date, Slot<'b>>,
    /// Every issue whose date is known.
    pub(super) dates: BTreeMap<Issue, Date>,
    /// The issue of each day that was entered by itself.
    issues: BTreeMap<Date, Issue>,
    year_ends: BTreeSet<Issue>,
    closed: Vec<Span<Date>>,
}

impl<'b> Calendar<'b> {
    pub(crate) fn of(book: &'b Book, game: &str) -> Self {
        let (mut calendar, mut results) = (Self::default(), Vec::new());
        for (number, fact) in book.standing() {
            match fact {
                Fact::Results(own) if own.game == game => {
                    results.extend(own.draws.iter().enumerate().map(|(index, draw)| ((number, index), draw)));
                }
                Fact::DrawDay(own) if own.game == game => drop(calendar.dates.insert(own.issue, own.date)),
                Fact::YearEnd { game: own, last } if own == game => drop(calendar.year_ends.insert(*last)),
                Fact::NoDraws { game: own, dates } if own == game => calendar.closed.push(*dates),
                _ => {}
            }
        }
        // A result that has both an issue and a date outweighs a day that was entered for either.
        calendar.issues = calendar.dates.iter().map(|(&issue, &date)| (date, issue)).collect();
        for (_, Outcome { draw, .. }) in results.iter().filter(|(_, own)| !own.draw.is_estimated) {
            let Some(issue) = draw.issue else { continue };
            calendar.dates.remove(&issue).and_then(|date| calendar.issues.remove(&date));
            calendar.issues.remove(&draw.date).and_then(|other| calendar.dates.remove(&other));
        }
        for (place, outcome) in results {
            calendar.add(Slot { name: calendar.completed(outcome.draw), result: Some((place, outcome)) });
        }
        let dated = calendar.by_issue.iter().filter(|(_, slot)| !slot.name.is_estimated);
        calendar.dates.extend(dated.map(|(&issue, slot)| (issue, slot.name.date)));
        calendar
    }

    /// With the issue or the date that was entered for it.
    fn completed(&self, name: DrawName) -> DrawName {
        let Some(issue) = name.issue else {
            return DrawName { issue: self.issues.get(&name.date).copied(), ..name };
        };
        let entered = self.dates.get(&issue).filter(|date| self.issues.get(date) == Some(&issue));
        entered.map_or(name, |&date| DrawName { date, is_estimated: false, ..name })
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

    /// The nearest issue on each side of this one whose date is known.
    pub(crate) fn dated_around(&self, issue: Issue) -> Vec<(Issue, Date)> {
        let (before, after) =
            (self.dates.range(..issue).next_back(), self.dates.range((Excluded(issue), Unbounded)).next());
        before.into_iter().chain(after).map(|(&issue, &date)| (issue, date)).collect()
    }

    /// A draw with what the book knows of it, or else with a date counted from the nearest known one.
    fn find(&self, name: DrawName, schedule: &Schedule) -> Slot<'b> {
        let slot = self.look_up(name);
        let Some(issue) = name.issue.filter(|_| slot.result.is_none() && slot.name.is_estimated) else {
            return slot;
        };
        let known = self.dated_around(issue).into_iter();
        let of_year = known.filter(|(other, _)| !schedule.is_yearly || other.year() == issue.year());
        let date =
            of_year.min_by_key(|(other, _)| other.number().abs_diff(issue.number())).map(|(other, date)| {
                schedule.within_year(
                    issue,
                    schedule.step(date, i64::from(issue.number()) - i64::from(other.number())),
                )
            });
        Slot { name: DrawName { date: date.unwrap_or(name.date), ..name }, ..slot }
    }

    /// A draw with what the book knows of it.
    pub(crate) fn look_up(&self, name: DrawName) -> Slot<'b> {
        let name = self.completed(name);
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

    fn is_closed(&self, date: Date) -> bool {
        self.closed.iter().any(|&(first, last)| (first..=last).contains(&date))
    }

    /// Whether its year is said to have ended before it, and no result says otherwise.
    fn is_past_year_end(&self, issue: Issue) -> bool {
        self.year_ends.range(..issue).next_back().is_some_and(|last| last.year() == issue.year())
            && self.by_issue.range(issue..first_of_next_year(issue)).next().is_none()
    }

    /// A result shows that a day had a draw, whatever else says that it hadn't.
    fn next_day(&self, from: Date, schedule: &Schedule) -> Date {
        let days = std::iter::successors(Some(from), |&day| Some(schedule.step_without_holidays(day, 1)));
        let is_drawn = |day: &Date| {
            self.by_date.contains_key(day) || !(schedule.is_closed(*day) || self.is_closed(*day))
        };
        days.skip(1).take(LONGEST_BREAK).find(is_drawn).unwrap_or(from)
    }

    fn next(&self, DrawName { issue, date: last_date, .. }: DrawName, run: &Run) -> Slot<'b> {
        let date = self.next_day(last_date, &run.schedule);
        let Some(issue) = issue else {
            return self.after_break(self.look_up(DrawName { issue, date, is_estimated: false }));
        };
        let (next, new_year) = (Issue::new(issue.number().saturating_add(1)), first_of_next_year(issue));
        let goes_on = self.by_issue.range(next..new_year).next().is_some()
            || matches!(run.end, End::Issue(last) if last < new_year);
        let (issue, date) = if self.is_past_year_end(next) {
            let eve = Date::new(issue.year() as u16, 12, 31).unwrap_or(last_date);
            (new_year, date.max(self.next_day(eve, &run.schedule)))
        } else if run.schedule.is_yearly && u32::from(date.year()) > issue.year() && !goes_on {
            (new_year, date)
        } else {
            (next, date)
        };
        self.look_up(DrawName { issue: Some(issue), date, is_estimated: true })
    }

    /// The draw that the run names first, or the one after that if it never took place.
    fn first(&self, run: &Run) -> Slot<'b> {
        let slot = self.after_break(self.find(run.first, &run.schedule));
        let never_was =
            slot.name.issue.map_or(self.is_closed(slot.name.date), |own| self.is_past_year_end(own));
        if never_was && slot.result.is_none() { self.next(slot.name, run) } else { slot }
    }

    pub(crate) fn draws(&self, run: &Run) -> Result<Vec<Slot<'b>>, Message> {
        let all = std::iter::successors(Some(self.first(run)), |slot| Some(self.next(slot.name, run)));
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

fn first_of_next_year(issue: Issue) -> Issue {
    Issue::new((issue.number() / 1000 + 1).saturating_mul(1000).saturating_add(1))
}
