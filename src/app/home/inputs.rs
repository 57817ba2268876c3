//! A dropped file as text, and a game's published results.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::StatusCode;
use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::Source;
use crate::app::given::Given;
use crate::app::problem::Problem;
use crate::app::questions::plainly;
use crate::app::request::Asked;
use crate::import::Input;
use crate::jobs::reading;
use crate::store::Published;

/// A dropped file as text that can be mended on the page, unless it is a workbook or can't be read.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FileText {
    text: Option<String>,
    fault: Option<String>,
}

pub(super) fn as_text(_: &Home, asked: Asked<Given>) -> Result<FileText, Problem> {
    let text = match asked.body.source().and_then(Input::open) {
        Ok(input @ Input::Text(_)) => input.into_text(|_| true).map(|(_, text)| Some(text)),
        other => other.map(|_| None),
    };
    let fault = text.as_ref().err().map(|fault| plainly(&fault.headline(), asked.language));
    Ok(FileText { text: text.ok().flatten(), fault })
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Fetched {
    name: String,
    base64: String,
    /// When they were fetched, unless that was just now.
    gathered: Option<String>,
}

/// Only the address in the game's rule file is ever fetched.
pub(super) fn fetch(home: &Home, asked: Asked<Wanted>) -> Result<Fetched, Problem> {
    let lottery = home.lottery(&asked.body.game)?;
    let address = lottery.results_address.as_ref().ok_or_else(|| message!("fetch-no-address"))?;
    let holds_draws = |bytes: &[u8]| reading::holds_draws(&lottery, Source::from_bytes("", bytes));
    let fetched = home.carrier.download(&asked.body.game, address, &holds_draws);
    let Published { site, bytes, gathered } =
        fetched.map_err(|cause| Problem::new(StatusCode::BAD_GATEWAY, cause))?;
    Ok(Fetched { name: site, base64: BASE64_STANDARD.encode(bytes), gathered })
}
