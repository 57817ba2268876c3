//! What a job may answer with: a value, JSON that is written already, or a file.

use std::marker::PhantomData;

use http::header::CONTENT_TYPE;
use http::{HeaderName, HeaderValue};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::Language;
use crate::report::sheet;

pub(super) type Reply = http::Response<Vec<u8>>;

/// In tests, a type that the pages' types are generated from.
#[cfg(test)]
pub(super) trait Typed: ts_rs::TS + 'static {}
#[cfg(test)]
impl<T: ts_rs::TS + 'static> Typed for T {}
#[cfg(not(test))]
pub(super) trait Typed {}
#[cfg(not(test))]
impl<T> Typed for T {}

pub(super) trait Answer {
    /// What its JSON is a value of.
    type Shape: Typed;

    fn into_reply(self) -> Reply;
}

impl<T: Serialize + Typed> Answer for T {
    type Shape = T;

    fn into_reply(self) -> Reply {
        Written::of(&self).into_reply()
    }
}

/// The JSON of a `T`, which may have been stored or put together from parts.
pub(super) struct Written<T> {
    pub(super) json: String,
    /// The night's revision, once an action has been taken.
    pub(super) revision: Option<u64>,
    shape: PhantomData<T>,
}

impl<T: Serialize> Written<T> {
    pub(super) fn of(value: &T) -> Self {
        Self::from_json(to_json(value))
    }

    pub(super) fn from_json(json: String) -> Self {
        Self { json, revision: None, shape: PhantomData }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply's maps have text for keys")
}

pub(super) fn to_raw_json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a reply's maps have text for keys")
}

impl<T: Typed> Answer for Written<T> {
    type Shape = T;

    fn into_reply(self) -> Reply {
        let file = File::shown("application/json", self.json.into_bytes());
        self.revision.into_iter().fold(file, |file, revision| file.with("drawhall-revision", revision)).0
    }
}

pub(super) struct File(pub(super) Reply);

impl File {
    pub(super) fn shown(kind: &'static str, bytes: Vec<u8>) -> Self {
        let mut reply = Reply::new(bytes);
        reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
        Self(reply)
    }

    pub(super) fn to_save(kind: &'static str, name: &str, bytes: Vec<u8>) -> Self {
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let escaped = String::from_iter(name.bytes().map(|byte| format!("%{byte:02X}")));
        let named = if name.is_ascii() { format!("=\"{name}\"") } else { format!("*=UTF-8''{escaped}") };
        Self::shown(kind, bytes).with("content-disposition", format!("attachment; filename{named}"))
    }

    /// With a `language`, its headings and ids are words. Without, they are the keys that scripts know.
    pub(super) fn csv(name: &str, bytes: Vec<u8>, language: Option<Language>) -> Self {
        let bytes = language.and_then(|language| sheet::in_words(&bytes, language).ok()).unwrap_or(bytes);
        Self::to_save("text/csv; charset=utf-8", name, bytes)
    }

    pub(super) fn database(name: &str, bytes: Vec<u8>) -> Self {
        Self::to_save("application/octet-stream", name, bytes)
    }

    pub(super) fn with(mut self, header: &'static str, value: impl TryInto<HeaderValue>) -> Self {
        self.0.headers_mut().extend(value.try_into().ok().map(|own| (HeaderName::from_static(header), own)));
        self
    }
}

impl Answer for File {
    type Shape = ();

    fn into_reply(self) -> Reply {
        self.0
    }
}
