//! The draws in a range that the results lack.

use std::fmt;

use super::history::History;
use super::wanted::{Span, Wanted};
use crate::Date;
use crate::lottery::Issue;
use crate::message::Arg;

/// One missing draw, or several in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Issues(Span<Issue>),
    /// The rest of a year's issues, however many it had.
    IssuesFrom(Issue),
    Dates(Span<Date>),
}

impl Gap {
    /// Its first draw and its last, so far as that is known.
    pub(super) fn ends(self) -> [(Option<Issue>, Option<Date>); 2] {
        match self {
            Self::Issues((first, last)) => [first, last].map(|issue| (Some(issue), None)),
            Self::IssuesFrom(first) => [(Some(first), None); 2],
            Self::Dates((first, last)) => [first, last].map(|date| (None, Some(date))),
        }
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn span<T: fmt::Display + PartialEq>(
            f: &mut fmt::Formatter<'_>,
            (first, last): &Span<T>,
        ) -> fmt::Result {
            if first == last { write!(f, "{first}") } else { write!(f, "{first}..{last}") }
        }
        match self {
            Self::Issues(issues) => span(f, issues),
            Self::IssuesFrom(first) => write!(f, "{first}.."),
            Self::Dates(dates) => span(f, dates),
        }
    }
}

to_arg!(Gap: |gap| Arg::Text(gap.to_string()));

/// With no range named, the gaps are those between the oldest listing and the newest.
pub(super) fn find(history: &History<'_>, wanted: Wanted) -> Vec<Gap> {
    let listings = &history.listings;
    let (oldest, newest) = (&listings[0], &listings[listings.len() - 1]);
    let Some((first_listed, last_listed)) = oldest.issue.zip(newest.issue) else {
        return wanted
            .dates
            .or(oldest.date.zip(newest.date))
            .map_or_else(Vec::new, |dates| missing_dates(history, dates));
    };
    let mut issues = wanted.issues.unwrap_or((first_listed, last_listed));
    let Some((from, to)) = wanted.dates else { return missing_issues(history, issues) };

    // Issues know about holiday breaks and the schedule doesn't, so dates serve only beyond the listings.
    let by_date = &history.by_date;
    let before = by_date[..by_date.partition_point(|&(date, _)| date <= from)].last();
    let after = by_date.get(by_date.partition_point(|&(date, _)| date < to));
    let [before, after] = [before, after].map(|dated| dated.map(|&(_, index)| &listings[index]));
    issues.0 = issues.0.max(before.and_then(|listing| listing.issue).unwrap_or(issues.0));
    issues.1 = issues.1.min(after.and_then(|listing| listing.issue).unwrap_or(issues.1));
    let mut gaps = if from == to { Vec::new() } else { missing_issues(history, issues) };
    if wanted.issues.is_none() {
        let is_beyond = |gap: &Gap| {
            let Gap::Dates((first, last)) = *gap else { return false };
            from == to || Some(last) < oldest.date || Some(first) > newest.date
        };
        gaps.extend(missing_dates(history, (from, to)).into_iter().filter(is_beyond));
    }
    gaps
}

fn missing_issues(history: &History<'_>, (first, last): Span<Issue>) -> Vec<Gap> {
    let lottery = history.lottery;
    let mut next = first.max(lottery.versions[0].from_issue.unwrap_or(first)).number();
    let in_range = history.listings[history.with_issues((first, last))].iter();
    let listed = in_range.filter_map(|listing| Some((listing.issue?.number(), listing.date)));
    let (mut gaps, mut previous_date) = (Vec::new(), None::<Date>);
    for (number, date) in listed.chain([(last.number() + 1, None)]) {
        let new_year = (next / 1000 + 1) * 1000 + 1;
        if lottery.numbering.is_yearly() && number >= new_year {
            // Only its date can show that a year's last listing wasn't its last draw.
            let year_went_on = previous_date
                .and_then(|date| date.plus_days(7))
                .is_some_and(|later| Some(later.year()) == previous_date.map(Date::year));
            if year_went_on || next == first.number() {
                gaps.push(Gap::IssuesFrom(Issue::new(next)));
            }
            next = new_year;
        }
        if next < number {
            let starts_year = lottery.numbering.is_yearly() && number % 1000 == 1;
            gaps.push(if starts_year {
                Gap::IssuesFrom(Issue::new(next))
            } else {
                Gap::Issues((Issue::new(next), Issue::new(number - 1)))
            });
        }
        (next, previous_date) = (next.max(number + 1), date);
    }
    gaps
}

fn missing_dates(history: &History<'_>, (first, last): Span<Date>) -> Vec<Gap> {
    let lottery = history.lottery;
    let listed: Vec<Date> = history.with_dates((first, last)).iter().map(|&(date, _)| date).collect();
    let from = first.max(lottery.versions[0].from_date.unwrap_or(first));
    let scheduled: Vec<Date> = from.through(last).filter(|&date| lottery.is_draw_day(date)).collect();
    if scheduled.is_empty() && listed.is_empty() && from <= last {
        return vec![Gap::Dates((from, last))];
    }
    let is_missing = |date: &Date| listed.binary_search(date).is_err();
    let runs = scheduled.chunk_by(|a, b| is_missing(a) == is_missing(b));
    runs.filter(|run| is_missing(&run[0])).map(|run| Gap::Dates((run[0], run[run.len() - 1]))).collect()
}

/// How many draws a bet names, as far as the numbering, the listings or the schedule say.
pub(super) fn count_named(history: &History<'_>, named: Wanted) -> u32 {
    match (named.issues, named.dates) {
        (Some((first, last)), _)
            if history.lottery.numbering.is_yearly() && first.number() / 1000 != last.number() / 1000 =>
        {
            let old_year_end = Issue::new(last.number() / 1000 * 1000);
            history.with_issues((first, old_year_end)).len() as u32 + last.number() % 1000
        }
        (Some((first, last)), _) => last.number() - first.number() + 1,
        (None, Some((first, last))) => {
            first.through(last).filter(|&date| history.lottery.is_draw_day(date)).count() as u32
        }
        (None, None) => 1,
    }
}
