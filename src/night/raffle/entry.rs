//! What is in a raffle's drum.

use serde::{Deserialize, Serialize};

/// A run of numbered tickets, or somebody's entries. Receipts and night files hold this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// A colour, or a person.
    pub(crate) name: String,
    pub(crate) count: u32,
    /// The first ticket's number, with any zeros that it is printed with. A person has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) first: Option<String>,
    /// The player whose phone it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<u32>,
    /// One for each heading of the list. No receipt has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) details: Vec<String>,
}

impl Entry {
    pub(crate) fn person(name: String, count: u32) -> Self {
        Self { name, count, first: None, player: None, details: Vec::new() }
    }

    pub(crate) fn is_person(&self) -> bool {
        self.first.is_none()
    }

    /// The first ticket's number and the last one's.
    pub(crate) fn numbers(&self) -> Option<(u32, u32)> {
        let first: u32 = self.first.as_ref()?.parse().ok()?;
        Some((first, first.saturating_add(self.count.saturating_sub(1))))
    }

    /// Numbers are padded with zeros to so many `digits`.
    pub(crate) fn tickets(name: &str, first: u32, last: u32, digits: usize) -> Self {
        Self { first: Some(format!("{first:0digits$}")), ..Self::person(name.into(), last - first + 1) }
    }

    pub(crate) fn number(&self, offset: u32) -> Option<String> {
        let first = self.first.as_ref()?;
        Some(format!("{:01$}", first.parse::<u64>().ok()?.saturating_add(offset.into()), first.len()))
    }

    /// `blue 17-40`.
    pub(crate) fn run(&self) -> String {
        let last = self.number(self.count.saturating_sub(1)).filter(|_| self.count > 1);
        self.ticket(0) + &last.map(|last| format!("-{last}")).unwrap_or_default()
    }

    /// `blue 17`, or `Ann`.
    pub(crate) fn ticket(&self, offset: u32) -> String {
        format!("{} {}", self.name, self.number(offset).unwrap_or_default()).trim().to_owned()
    }
}

pub(crate) fn ticket_count<'e>(entries: impl IntoIterator<Item = &'e Entry>) -> u64 {
    entries.into_iter().map(|entry| u64::from(entry.count)).sum()
}
