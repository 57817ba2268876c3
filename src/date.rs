//! Days of the calendar.

use std::fmt;
use std::str::FromStr;

use crate::Message;

/// A day of the Gregorian calendar. It prints and parses as `2026-02-08`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(jiff::civil::Date);

impl Date {
    /// The date, if the calendar has it.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let (year, month, day) = (year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
        jiff::civil::Date::new(year, month, day).ok().map(Self)
    }

    #[cfg(feature = "app")]
    pub(crate) fn of(date: jiff::civil::Date) -> Self {
        Self(date)
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.0.year().unsigned_abs()
    }

    /// The month, from 1.
    pub fn month(self) -> u8 {
        self.0.month().unsigned_abs()
    }

    /// The day of the month.
    pub fn day(self) -> u8 {
        self.0.day().unsigned_abs()
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().to_monday_zero_offset().unsigned_abs()
    }

    /// The date that many days later, or earlier if negative, within the years 0 to 9999.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        let span = jiff::Span::new().try_days(days).ok()?;
        self.0.checked_add(span).ok().filter(|date| date.year() >= 0).map(Self)
    }

    /// Negative if the other is earlier.
    pub(crate) fn days_until(self, other: Self) -> i32 {
        (other.0 - self.0).get_days()
    }

    /// Every day from this one to the `last`, both included.
    pub(crate) fn through(self, last: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |date| date.plus_days(1)).take_while(move |&date| date <= last)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

/// Text that is not a date such as `2026-02-08`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DateError;

impl From<DateError> for Message {
    fn from(_: DateError) -> Self {
        message!("not-a-date")
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let small = |digits: &str| u8::try_from(crate::text::whole_number(digits)?).ok();
            let year = crate::text::whole_number(year).filter(|_| year.len() == 4)?;
            Self::new(year as u16, small(month)?, small(day)?)
        };
        read().ok_or(DateError)
    }
}

serde_as_text!(Date);
