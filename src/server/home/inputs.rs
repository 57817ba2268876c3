//! What a page hands over to be read: typed text, a dropped file, or a game's published results.

use axum::Json;
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::questions::plainly;
use super::state::Asked;
use crate::import::Input;
use crate::server::problem::Problem;
use crate::store::download;
use crate::text::excerpt;
use crate::{Fault, Source};

/// Text, or a file's bytes in base64, with the answers to any questions about it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Given {
    pub(super) name: String,
    pub(super) text: Option<String>,
    base64: String,
    encoding: Option<String>,
    sheets: Vec<String>,
}

impl Given {
    pub(super) fn source(&self) -> Result<Source, Fault> {
        let bytes = match &self.text {
            // The mark rules out a guess at the encoding.
            Some(text) => ["\u{feff}", text].concat().into_bytes(),
            None => BASE64_STANDARD
                .decode(&self.base64)
                .map_err(|error| message!("hall-malformed", cause = error.to_string()))?,
        };
        let source = self
            .sheets
            .iter()
            .fold(Source::from_bytes(&excerpt(&self.name), bytes), |source, name| source.with_sheet(name));
        match self.encoding.as_ref().filter(|_| self.text.is_none()) {
            Some(name) => source.with_encoding(name),
            None => Ok(source),
        }
    }
}

/// A dropped file as text that can be mended on the page, unless it is a workbook or can't be read.
pub(super) async fn as_text(asked: Asked<Given>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|_, file, language| {
            let text = match file.source().and_then(Input::open) {
                Ok(input @ Input::Text(_)) => input.into_text(|_| true).map(|(_, text)| Some(text)),
                other => other.map(|_| None),
            };
            let fault = text.as_ref().err().map(|fault| plainly(&fault.headline(), language));
            Ok(Json(json!({ "text": text.ok().flatten(), "fault": fault })))
        })
        .await
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: String,
}

/// Only the address in the game's rule file is ever fetched.
pub(super) async fn fetch(asked: Asked<Wanted>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, Wanted { game }, _| {
            let address = home.lottery(&game)?.results_address.ok_or_else(|| message!("fetch-no-address"))?;
            let bytes =
                download::results(&address).map_err(|cause| Problem::new(StatusCode::BAD_GATEWAY, cause))?;
            Ok(Json(json!({ "name": download::site_of(&address), "base64": BASE64_STANDARD.encode(bytes) })))
        })
        .await
}
