//! The days on which a game is drawn, and what those say about the date of an issue.

use serde::{Deserialize, Serialize};

use super::{Issue, Lottery};
use crate::Date;

/// Pool files hold this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Schedule {
    /// From 0 for Monday. Empty if the rules don't say.
    pub(crate) days: Vec<u8>,
    /// Issues start again from 001 each year.
    pub(crate) is_yearly: bool,
    /// The first and last day of each holiday that is known to have no draws.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) closed: Vec<(Date, Date)>,
}

impl Schedule {
    /// The one that a draw is under, with the holidays from its year on.
    pub(crate) fn of(lottery: &Lottery, issue: Option<Issue>, date: Option<Date>) -> Self {
        let rules = lottery.rules_at(issue, date).unwrap_or(lottery.current_rules());
        let is_yearly = lottery.numbering.is_yearly();
        let year = date.map(|date| date.year().into()).or(issue.filter(|_| is_yearly).map(Issue::year));
        let closed = lottery.closed.iter().filter(|(_, last)| Some(last.year().into()) >= year);
        Self { days: rules.draw_days.clone(), is_yearly, closed: closed.copied().collect() }
    }

    pub(crate) fn is_closed(&self, date: Date) -> bool {
        self.closed.iter().any(|&(first, last)| (first..=last).contains(&date))
    }

    /// The day that many draws later, or earlier if negative.
    pub(crate) fn step(&self, mut from: Date, mut draws: i64) -> Date {
        while draws != 0 {
            let to = self.step_without_holidays(from, draws);
            let passed = |day: &Date| *day != from && (from.min(to)..=from.max(to)).contains(day);
            let holidays = self.closed.iter().filter(|span| span.0 <= from.max(to) && span.1 >= from.min(to));
            let missed = holidays.flat_map(|&(first, last)| first.through(last)).filter(passed);
            let missed = missed.filter(|day| self.days.contains(&day.weekday())).count();
            (from, draws) = (to, draws.signum() * missed as i64);
        }
        from
    }

    pub(crate) fn step_without_holidays(&self, from: Date, draws: i64) -> Date {
        let a_week = (0..7).filter(|day| self.days.contains(day)).count() as i64;
        let Some(weeks) = (draws - draws.signum()).checked_div(a_week) else { return from };
        let start = i32::try_from(weeks * 7).ok().and_then(|days| from.plus_days(days));
        let days = std::iter::successors(start, |day| day.plus_days(draws.signum() as i32)).skip(1);
        let Some(left) = ((draws - weeks * a_week).unsigned_abs() as usize).checked_sub(1) else {
            return from;
        };
        days.filter(|day| self.days.contains(&day.weekday())).nth(left).unwrap_or(from)
    }

    /// The date itself, or the nearest day of the issue's own year.
    pub(crate) fn within_year(&self, issue: Issue, date: Date) -> Date {
        let [first, last] = [(1, 1), (12, 31)].map(|(month, day)| Date::new(issue.year() as u16, month, day));
        first.zip(last).filter(|_| self.is_yearly).map_or(date, |(first, last)| date.clamp(first, last))
    }
}

/// When an issue was drawn, or will be, as far as the dates of other issues say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// It is in the next year if the issue's own seems to end before it.
    pub(crate) likeliest: Date,
    pub(crate) earliest: Date,
    pub(crate) latest: Date,
}

/// What holidays that the rules don't list may add in a year. China's two take about half of this.
const MOST_DAYS_CLOSED: i32 = 28;

impl Lottery {
    /// Counts from the `known` draws, from those on which the rules changed, and from the year's start.
    pub(crate) fn estimate(&self, issue: Issue, known: &[(Issue, Date)]) -> Option<Estimate> {
        let schedule = Schedule::of(self, Some(issue), None);
        let eve = |(first, date): (Issue, Date)| {
            Some((Issue::new(first.number().checked_sub(1)?), date.plus_days(-1)?))
        };
        let new_year = Date::new(issue.year() as u16, 1, 1).filter(|_| schedule.is_yearly);
        let starts = self.versions.iter().filter_map(|rules| rules.from_issue.zip(rules.from_date));
        let starts = starts.chain(new_year.map(|date| (self.numbering.in_year(issue.year(), 1), date)));
        // A version's date needn't be a draw day, so a later issue is counted from the day before it.
        let starts = starts.filter_map(|start| if start.0 <= issue { eve(start) } else { Some(start) });
        let anchors = starts
            .chain(known.iter().copied())
            .filter(|(other, _)| {
                !schedule.days.is_empty() && (new_year.is_none() || other.year() == issue.year())
            })
            .map(|(other, date)| (i64::from(issue.number()) - i64::from(other.number()), date));
        let anchors = Vec::from_iter(anchors);

        let &(draws, from) = anchors.iter().min_by_key(|(draws, _)| draws.abs())?;
        let likeliest = schedule.step(from, draws);
        let slack = MOST_DAYS_CLOSED * (1 + i32::from(from.year().abs_diff(likeliest.year())));
        let (mut earliest, mut latest) = (likeliest.plus_days(-slack)?, likeliest.plus_days(slack)?);
        // A holiday can only move a draw further from another.
        for (draws, from) in anchors {
            let bound = schedule.step_without_holidays(from, draws);
            (earliest, latest) =
                if draws > 0 { (earliest.max(bound), latest) } else { (earliest, latest.min(bound)) };
        }
        Some(Estimate { likeliest, earliest: earliest.min(likeliest), latest: latest.max(likeliest) })
    }

    /// Whether the rules list the holidays of that year.
    pub(crate) fn knows_holidays_of(&self, year: u32) -> bool {
        self.closed.iter().any(|(first, _)| u32::from(first.year()) == year)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn stepping_by_weeks_equals_stepping_by_days() {
        let holidays = vec![(day("2026-02-14"), day("2026-02-23")), (day("2026-03-05"), day("2026-03-20"))];
        for days in [vec![5], vec![1, 3, 6], vec![1, 2, 4, 5], Vec::from_iter(0..7)] {
            for closed in [Vec::new(), holidays.clone()] {
                let schedule = Schedule { days: days.clone(), is_yearly: true, closed };
                let starts = day("2026-03-01").through(day("2026-03-07"));
                for (start, way) in starts.flat_map(|start| [(start, 1), (start, -1)]) {
                    let every_day = std::iter::successors(Some(start), |day| day.plus_days(way)).skip(1);
                    let drawn =
                        every_day.filter(|&day| days.contains(&day.weekday()) && !schedule.is_closed(day));
                    assert_eq!(schedule.step(start, 0), start);
                    for (count, day) in (1..40).zip(drawn) {
                        assert_eq!(schedule.step(start, count * i64::from(way)), day);
                    }
                }
            }
        }
    }

    #[test]
    fn published_dates_are_the_likeliest() {
        for (game, issue, date) in [
            ("ssq", 2020010, "2020-03-12"),
            ("ssq", 2023114, "2023-10-05"),
            ("ssq", 2025150, "2025-12-28"),
            ("ssq", 2026042, "2026-04-16"),
            ("ssq", 2026095, "2026-08-18"),
            ("superlotto", 23114, "2023-10-07"),
            ("superlotto", 24079, "2024-07-10"),
            ("superlotto", 26089, "2026-08-08"),
        ] {
            let estimate = Lottery::built_in(game).unwrap().estimate(Issue::new(issue), &[]).unwrap();
            assert_eq!(estimate.likeliest, day(date), "{issue}");
        }
    }

    #[test]
    fn only_known_dates_on_both_sides_leave_no_doubt() {
        let (ssq, issue) = (Lottery::built_in("ssq").unwrap(), Issue::new(2026042));
        let bounds = |known| ssq.estimate(issue, known).map(|own| (own.earliest, own.latest));
        assert_eq!(bounds(&[]), Some((day("2026-04-07"), day("2026-04-16"))));
        let known = [(Issue::new(2026040), day("2026-04-12"))];
        assert_eq!(bounds(&known), Some((day("2026-04-16"), day("2026-04-16"))));
    }
}
