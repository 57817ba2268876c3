//! The heading of each column, which may be merged across several or stand in two rows.

use crate::import::headings::Vocabulary;
use crate::import::roles::Role;
use crate::import::sheet::{MOST_COLUMNS, Row};
use crate::text::whole_number;

/// The column at which the heading over this one starts, since a merged cell is saved in its first alone.
fn start_of(top: &Row, column: usize) -> usize {
    (0..=column).rfind(|&start| !top.cell(start).is_empty()).unwrap_or(column)
}

/// Whether the row below parts the merged headings of a lottery's table.
pub(super) fn are_subheadings(vocabulary: Vocabulary<'_>, top: &Row, below: &Row) -> bool {
    let is_gap = |column: usize| column < below.width() && top.cell(column).is_empty();
    let is_subheading = |(column, cell): (usize, &String)| {
        let counts_up = whole_number(cell) == Some((column - start_of(top, column) + 1) as u32);
        let is_label = counts_up || !cell.starts_with(|c: char| c.is_ascii_digit());
        cell.is_empty() || cell == top.cell(column) || ((is_gap(column) || is_gap(column + 1)) && is_label)
    };
    vocabulary.lottery.is_some()
        && (0..below.width()).any(|column| is_gap(column) && start_of(top, column) < column)
        && below.cells.iter().enumerate().all(is_subheading)
}

/// The headings that the first of these rows give, and how many rows those are.
pub(super) fn of(vocabulary: Vocabulary<'_>, rows: &[Row]) -> (Vec<String>, usize) {
    let (top, below) = (&rows[0], rows.get(1).filter(|row| are_subheadings(vocabulary, &rows[0], row)));
    let under = |column: usize| below.map_or("", |row| row.cell(column));
    let is_pool = |heading: &&str| matches!(vocabulary.role(heading), Role::Pool { .. });
    let heading = |column: usize| {
        let (start, own) = (start_of(top, column), under(column));
        let (head, nearest) = (top.cell(start), (start..=column).map(under).rfind(|sub| !sub.is_empty()));
        match nearest.filter(is_pool) {
            Some(pool) => pool.to_owned(),
            None if own == head || (own.is_empty() && vocabulary.role(head).is_balls()) => head.to_owned(),
            None if own.is_empty() => top.cell(column).to_owned(),
            // A unit in brackets stays last.
            None if let Some((head, unit)) = head.split_once('(') => format!("{head} {own}({unit}"),
            None => format!("{head} {own}"),
        }
    };
    // The last heading may be merged too.
    let is_open_ended = vocabulary.role(top.cell(start_of(top, top.cells.len()))).is_balls();
    let width = if is_open_ended { top.cells.len() } else { top.width() }
        .max(below.map_or(0, Row::width))
        .min(MOST_COLUMNS);
    ((0..width).map(heading).collect(), 1 + usize::from(below.is_some()))
}
