//! What a page hands over to be read: typed text or a file, with the user's decisions about it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::readings;
use crate::import::encoding;
use crate::import::reading::Decisions;
use crate::import::slip_photo::SlipPhoto;
use crate::text::excerpt;
use crate::{Fault, Message, Source};

/// Text, or a file's bytes in base64, with the answers to any questions about it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Given {
    pub(super) name: String,
    pub(super) text: Option<String>,
    base64: String,
    encoding: Option<String>,
    sheets: Vec<String>,
    decisions: Decisions,
    /// The browser's language, such as `en-GB`.
    locale: String,
    /// That in which the text was recognised.
    photo: Option<Box<SlipPhoto>>,
}

impl Given {
    pub(super) fn sources(all: &[Self]) -> Result<Vec<Source>, Fault> {
        all.iter().map(Self::source).collect()
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>, Message> {
        let decoded = BASE64_STANDARD.decode(&self.base64);
        decoded.map_err(|error| message!("hall-malformed", cause = error.to_string()))
    }

    pub(super) fn source(&self) -> Result<Source, Fault> {
        let bytes = match &self.text {
            // The mark rules out a guess at the encoding.
            Some(text) => ["\u{feff}", text].concat().into_bytes(),
            None => self.bytes()?,
        };
        let mut source = self
            .sheets
            .iter()
            .fold(Source::from_bytes(&excerpt(&self.name), bytes), |source, name| source.with_sheet(name));
        source.region = encoding::region(&self.locale);
        if let Some(photo) = &self.photo {
            source = photo.attached_to(source)?;
        }
        source.reading.state_mut().decisions = self.decisions.clone();
        source.reading.list_rows(readings::MOST_ROWS);
        match self.encoding.as_ref().filter(|_| self.text.is_none()) {
            Some(name) => source.with_encoding(name),
            None => Ok(source),
        }
    }
}
