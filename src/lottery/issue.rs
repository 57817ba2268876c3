//! The numbers by which draws are known.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message::Arg;
use crate::text::whole_number;

/// A draw's number, such as 2026017.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Issue(pub(crate) u32);

impl Issue {
    /// The issue with this number, written in full.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The number, in full.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// Its year, in a game that numbers its draws by the year.
    pub(crate) fn year(self) -> u32 {
        self.0 / 1000 + if self.0 < 100_000 { 2000 } else { 0 }
    }
}

impl fmt::Display for Issue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

to_arg!(Issue: |issue| Arg::Number(issue.0.into()));

/// How a game numbers its draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Numbering {
    /// 1, 2, 3 and so on.
    #[default]
    Serial,
    /// The year, then three digits that restart at 001.
    Yearly,
    /// The same with two digits for the year.
    ShortYearly,
    /// Draws are known by date alone.
    None,
}

impl Numbering {
    pub(crate) fn is_yearly(self) -> bool {
        matches!(self, Self::Yearly | Self::ShortYearly)
    }

    pub(crate) fn in_year(self, year: u32, number: u32) -> Issue {
        Issue(if self == Self::ShortYearly { year % 100 } else { year } * 1000 + number)
    }

    pub(crate) fn parse(self, text: &str) -> Option<Issue> {
        let number = whole_number(text)?;
        match self {
            Self::Serial => Some(Issue(number)),
            Self::None => None,
            Self::Yearly | Self::ShortYearly => {
                let full = match text.len() {
                    4 | 5 => 2_000_000 + number,
                    7 => number,
                    _ => return None,
                };
                let is_issue = (1900..2200).contains(&(full / 1000)) && (1..=366).contains(&(full % 1000));
                let is_short = self == Self::ShortYearly;
                (is_issue && (!is_short || full / 100_000 == 20))
                    .then(|| self.in_year(full / 1000, full % 1000))
            }
        }
    }
}
