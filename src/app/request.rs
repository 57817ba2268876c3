//! A request as a carrier hands it over, and as a job receives it.

use std::net::IpAddr;
use std::time::Duration;

use bytes::Bytes;
use http::StatusCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::problem::Problem;
use crate::Language;
use crate::store::Retry;

/// The most bytes of a body that may stand outside its texts. Each such byte can become a value of
/// hundreds, where a text takes only its own length.
const LARGEST_STRUCTURE: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sender {
    Anyone,
    Player(u32),
    /// Whoever has the token of the hall, or of the home page.
    Host,
}

pub(crate) struct Request {
    pub(crate) sender: Sender,
    pub(crate) peer: IpAddr,
    pub(crate) language: Language,
    /// The time since some fixed moment.
    pub(crate) now: Duration,
    /// What stood in the path's `{place}`, if it has one.
    pub(crate) place: String,
    pub(crate) query: String,
    /// The same for each try of one request, and no other sender's.
    pub(crate) retry_key: Option<String>,
    pub(crate) body: Bytes,
}

/// The language that a page asks for by its code. Scripts ask for none, and get English.
pub(crate) fn page_language(code: &[u8]) -> Language {
    if code == b"zh" { Language::Chinese } else { Language::English }
}

/// A request with its body read, or for a GET, its query.
pub(super) struct Asked<T> {
    pub(super) body: T,
    pub(super) sender: Sender,
    pub(super) peer: IpAddr,
    pub(super) language: Language,
    pub(super) now: Duration,
    pub(super) place: String,
    pub(super) terms: Terms,
}

/// What a sender asks of an action, beside the action itself.
#[derive(Default)]
pub(super) struct Terms {
    pub(super) retry: Option<Retry>,
    /// The stage or the call that the sender saw.
    pub(super) seen: Option<String>,
    /// It is to be refused if it would void paper or lose the plan, so that the host can be asked.
    pub(super) is_careful: bool,
}

/// The body of a job that needs none.
#[derive(Deserialize)]
pub(super) struct Nothing {}

/// The query for one of the API's tables.
#[derive(Deserialize)]
pub(super) struct TableFor {
    /// A page gives it, to have words for headings.
    person: Option<String>,
}

impl Asked<TableFor> {
    pub(super) fn reader(&self) -> Option<Language> {
        self.body.person.as_ref().map(|_| self.language)
    }
}

/// A file that is sent as it is, with what the query says about it.
pub(super) struct Upload<T = Named> {
    pub(super) about: T,
    pub(super) bytes: Bytes,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub(super) name: String,
}

impl Request {
    pub(super) fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_urlencoded::from_str(&self.query).map_err(|error| Problem::malformed(&error.to_string()))
    }

    /// An empty body stands for `{}`.
    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        if bytes_outside_texts(&self.body) > LARGEST_STRUCTURE {
            let cause = message!("hall-too-large", limit = LARGEST_STRUCTURE);
            return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, cause));
        }
        Ok(serde_json::from_slice(if self.body.is_empty() { b"{}" } else { &self.body })?)
    }

    pub(super) fn with<T>(self, body: T, terms: Terms) -> Asked<T> {
        let Self { sender, peer, language, now, place, .. } = self;
        Asked { body, sender, peer, language, now, place, terms }
    }
}

fn bytes_outside_texts(json: &[u8]) -> usize {
    let (mut count, mut is_in_text, mut is_escaped) = (0, false, false);
    for &byte in json {
        count += usize::from(!is_in_text);
        is_in_text ^= byte == b'"' && !is_escaped;
        is_escaped = is_in_text && byte == b'\\' && !is_escaped;
    }
    count
}
