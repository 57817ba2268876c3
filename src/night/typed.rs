//! A number as the host typed it.

use serde::Deserialize;
use serde_json::Value;

use crate::text::{excerpt, plain, whole_number};

/// Any JSON, so that a wrong one is refused in the night's own words.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Typed(Value);

impl Typed {
    pub(super) fn is_empty(&self) -> bool {
        self.0.as_str().is_some_and(|text| text.trim().is_empty())
    }

    /// As much of it as a message can quote.
    pub(super) fn text(&self) -> String {
        excerpt(&self.0.as_str().map_or_else(|| self.0.to_string(), String::from))
    }

    /// Text may group its thousands.
    pub(super) fn whole(&self) -> Option<u32> {
        let Some(text) = self.0.as_str().map(plain) else { return self.0.as_u64()?.try_into().ok() };
        let groups = Vec::from_iter(text.split([',', ' ']));
        groups[1..].iter().all(|group| group.len() == 3).then(|| whole_number(&groups.concat()))?
    }
}
