//! A game's results as they are kept beside the site, whose pages can't fetch them from the operator.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// A game's results, as their site sent them.
pub(crate) struct Published {
    pub(crate) site: String,
    pub(crate) bytes: Vec<u8>,
    /// When they were fetched, like `2026-02-08T04:17:00Z`, unless that was just now.
    pub(crate) gathered: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    site: String,
    gathered: Option<String>,
    base64: String,
}

impl Published {
    pub(crate) fn file_name(game: &str) -> String {
        format!("{game}.json")
    }

    pub(crate) fn from_json(json: &[u8]) -> Option<Self> {
        let Record { format, site, gathered, base64 } = serde_json::from_slice(json).ok()?;
        let bytes = BASE64_STANDARD.decode(base64).ok().filter(|_| format == FORMAT)?;
        Some(Self { site, bytes, gathered })
    }

    pub(crate) fn into_json(self) -> Vec<u8> {
        let Self { site, bytes, gathered } = self;
        let record = Record { format: FORMAT, site, gathered, base64: BASE64_STANDARD.encode(bytes) };
        serde_json::to_vec(&record).expect("it is plain data")
    }
}
