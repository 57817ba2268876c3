//! Which of a game's draws. Pool files hold this type, so a name here must never change.

use serde::{Deserialize, Serialize};

use crate::Date;
use crate::lottery::Issue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrawName {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Date,
    /// The date was worked out from the issue and the draw days, and may be out by a holiday.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_estimated: bool,
}

impl DrawName {
    pub(crate) fn is_same(self, other: Self) -> bool {
        match self.issue.zip(other.issue) {
            Some((own, other)) => own == other,
            None => self.date == other.date && !self.is_estimated && !other.is_estimated,
        }
    }

    /// Its issue, or else its date.
    pub(crate) fn label(self) -> String {
        self.issue.map_or_else(|| self.date.to_string(), |issue| issue.to_string())
    }
}
