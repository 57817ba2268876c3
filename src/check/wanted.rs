//! The draws that a bet or a flag names.

use super::clue::Clue;
use crate::Date;
use crate::lottery::Issue;

/// From the first to the last, both included.
pub(crate) type Span<T> = (T, T);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wanted {
    pub(crate) issues: Option<Span<Issue>>,
    pub(crate) dates: Option<Span<Date>>,
    /// One draw that is named in part, if none is named in full.
    pub(crate) clue: Option<Clue>,
}

impl Wanted {
    pub(crate) fn of_issues(issues: Span<Issue>) -> Self {
        Self { issues: Some(issues), ..Self::default() }
    }

    pub(crate) fn of_dates(dates: Span<Date>) -> Self {
        Self { dates: Some(dates), ..Self::default() }
    }

    /// These draws, with whatever else `other` says about them.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            issues: self.issues.or(other.issues),
            dates: self.dates.or(other.dates),
            clue: self.clue.or(other.clue),
        }
    }

    #[inline]
    pub(crate) fn is_none(&self) -> bool {
        self.issues.is_none() && self.dates.is_none() && self.clue.is_none()
    }

    pub(crate) fn is_one_draw(&self) -> bool {
        !self.is_none()
            && self.issues.is_none_or(|(first, last)| first == last)
            && self.dates.is_none_or(|(first, last)| first == last)
    }
}

pub(super) fn holds<T: Ord>(span: Option<Span<T>>, value: Option<T>) -> bool {
    span.is_none_or(|(first, last)| value.is_some_and(|value| first <= value && value <= last))
}

pub(super) fn intersection(a: Wanted, b: Wanted) -> Option<Wanted> {
    fn of_spans<T: Ord + Copy>(a: Option<Span<T>>, b: Option<Span<T>>) -> Option<Option<Span<T>>> {
        let Some((a, b)) = a.zip(b) else { return Some(a.or(b)) };
        let (first, last) = (a.0.max(b.0), a.1.min(b.1));
        (first <= last).then_some(Some((first, last)))
    }
    Some(Wanted { issues: of_spans(a.issues, b.issues)?, dates: of_spans(a.dates, b.dates)?, clue: None })
}
