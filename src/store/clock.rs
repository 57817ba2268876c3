//! The computer's clock.

use crate::Date;

/// The date where the computer is.
pub(crate) fn today() -> Date {
    Date::of(jiff::ZonedDateTime::now().date())
}

/// The present second, like `2026-02-08T04:17:00Z`.
pub(crate) fn moment() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}
