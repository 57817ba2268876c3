//! The computer's clock.

use crate::Date;

/// The date where the computer is.
pub(crate) fn today() -> Date {
    Date::of(jiff::ZonedDateTime::now().date())
}
