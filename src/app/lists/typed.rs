//! A list in a page's box, and a file as lines for that box.

use http::StatusCode;
use serde::Serialize;

use crate::app::given::Given;
use crate::app::problem::Problem;
use crate::app::questions::{Question, question};
use crate::app::readings::{self, ReadingView};
use crate::{Fault, Language, Source};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app) struct ListLines {
    /// None if it couldn't be read.
    lines: Option<String>,
    fault: Option<Question>,
    reading: ReadingView,
}

pub(in crate::app) fn as_lines(
    given: &Given,
    read: fn(Source) -> Result<String, Fault>,
    language: Language,
) -> Result<ListLines, Problem> {
    let source = given.source().map_err(refused)?;
    let reading = source.reading.clone();
    let lines = read(source);
    let fault = lines.as_ref().err().map(|fault| question(fault, language));
    Ok(ListLines { lines: lines.ok(), fault, reading: readings::shown(&reading, language) })
}

/// What is in a page's box counts only if it raises no question.
pub(in crate::app) fn settled<T>(
    source: Source,
    read: impl FnOnce(Source) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let reading = source.reading.clone();
    let read = read(source)?;
    let open = reading.state().questions.iter().find(|own| own.chosen.is_none()).map(|own| own.doubt.clone());
    open.map_or(Ok(read), Err)
}

pub(super) fn refused(fault: Fault) -> Problem {
    Problem::new(StatusCode::BAD_REQUEST, message!("list-refused", cause = fault.headline()))
}
