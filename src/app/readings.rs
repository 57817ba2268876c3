//! A reading, as the pages' one component shows it.

use serde::Serialize;

use crate::import::reading::{Question, Reading, RowRole};
use crate::text::capitalised;
use crate::{Language, Source, Unread};

/// A page lists so many rows of an input.
pub(super) const MOST_ROWS: usize = 500;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReadingView {
    columns: Vec<ReadColumn>,
    /// Those that a column may be given.
    roles: Vec<Named>,
    rows: Vec<ReadRow>,
    row_count: usize,
    questions: Vec<ReadingQuestion>,
    unread: Vec<Unread>,
    notes: Vec<String>,
}

/// One of the things that a menu offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Named {
    pub(super) key: String,
    pub(super) name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadColumn {
    heading: String,
    role: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadRow {
    line: usize,
    key: String,
    cells: Vec<String>,
    role: RowRole,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadingQuestion {
    key: String,
    line: usize,
    text: String,
    /// The proposed one first.
    choices: Vec<String>,
    chosen: Option<usize>,
}

/// Takes hold of each input's reading, before the input is read.
pub(super) fn of_all(sources: &[Source]) -> Vec<Reading> {
    sources.iter().map(|source| source.reading.clone()).collect()
}

pub(super) fn all_shown(readings: &[Reading], language: Language) -> Vec<ReadingView> {
    readings.iter().map(|own| shown(own, language)).collect()
}

pub(super) fn shown(reading: &Reading, language: Language) -> ReadingView {
    let (state, say) = (reading.state(), |message: &_| capitalised(&language.say(message)));
    let rows = state.listing.rows.iter().map(|(&(_, line), row)| ReadRow {
        line,
        key: row.key.clone(),
        cells: row.cells.clone(),
        role: row.role,
    });
    let question = |own: &Question| ReadingQuestion {
        key: own.key.clone(),
        line: own.doubt.line().unwrap_or(1),
        text: say(own.doubt.cause()),
        choices: own.choices.iter().map(say).collect(),
        chosen: own.chosen,
    };
    let roles = state.listing.roles.iter().map(|(key, label)| Named { key: key.clone(), name: say(label) });
    let columns = state.listing.columns.iter().cloned().map(|(heading, role)| ReadColumn { heading, role });
    ReadingView {
        columns: columns.collect(),
        roles: roles.collect(),
        rows: rows.collect(),
        row_count: state.listing.row_count,
        questions: state.questions.iter().map(question).collect(),
        unread: state.unread.clone(),
        notes: reading.remarks().iter().map(|note| language.say(note)).collect(),
    }
}
