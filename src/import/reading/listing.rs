//! An input's rows and columns with their roles, for a page to show.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::Message;
use crate::fault::Origin;
use crate::text::excerpt;

const MOST_CELLS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum RowRole {
    Data,
    Heading,
    Total,
    Unread,
    /// By the user's tick.
    LeftOut,
    /// By the answer to a question, so that a tick can bring it back.
    Dropped,
    /// It holds nothing that could count here, such as a repeat or a draw's numbers.
    Unused,
}

#[derive(Clone, Debug)]
pub(crate) struct ListedRow {
    /// Its text and which repeat of that it is, so that it is still known when other rows change.
    pub(crate) key: String,
    pub(crate) cells: Vec<String>,
    pub(crate) role: RowRole,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// By sheet and line.
    pub(crate) rows: BTreeMap<(Option<Arc<str>>, usize), ListedRow>,
    pub(crate) row_count: usize,
    /// Each column's heading as written, and the name of its role.
    pub(crate) columns: Vec<(String, String)>,
    /// The name and the label of each role that a column can be given.
    pub(crate) roles: Vec<(String, Message)>,
    pub(super) most_rows: usize,
    repeats: FxHashMap<String, u32>,
}

fn shortened(cells: &[impl AsRef<str>]) -> Vec<String> {
    cells.iter().take(MOST_CELLS).map(|cell| excerpt(cell.as_ref())).collect()
}

impl Listing {
    /// `None` once there is no more room.
    pub(super) fn add(
        &mut self,
        origin: &Origin,
        line: usize,
        cells: &[impl AsRef<str>],
    ) -> Option<&mut ListedRow> {
        self.row_count += 1;
        if self.rows.len() == self.most_rows {
            return None;
        }
        let text = Vec::from_iter(cells.iter().map(AsRef::as_ref)).join(" ");
        let text = String::from_iter(text.chars().take(200));
        let repeat = self.repeats.entry(text.clone()).and_modify(|count| *count += 1).or_default();
        let row = ListedRow { key: format!("{repeat} {text}"), cells: shortened(cells), role: RowRole::Data };
        Some(self.rows.entry((origin.sheet.clone(), line)).or_insert(row))
    }

    pub(super) fn row(&mut self, origin: &Origin, line: usize) -> Option<&mut ListedRow> {
        self.rows.get_mut(&(origin.sheet.clone(), line))
    }

    pub(super) fn set_cells(&mut self, origin: &Origin, line: usize, cells: &[String]) {
        if let Some(row) = self.row(origin, line) {
            row.cells = shortened(cells);
        }
    }
}
