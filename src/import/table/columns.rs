//! A table's rows, and the role of each of its columns.

use super::header::Form;
use crate::fault::Origin;
use crate::import::reading::{At, Reading};
use crate::import::roles::Role;
use crate::import::sheet::{MOST_COLUMNS, Row};
use crate::text::excerpt;

/// So many rows show what a column holds.
const SAMPLE: usize = 200;

pub(in crate::import) struct Table<'f> {
    pub(in crate::import) form: Form<'f>,
    pub(in crate::import) origin: Origin,
    pub(in crate::import) reading: Reading,
    /// The rows above the header.
    pub(in crate::import) titles: Vec<Row>,
    /// As they are written. There are none without a header.
    pub(in crate::import) headings: Vec<String>,
    pub(in crate::import) roles: Vec<Role>,
    /// The header's line, or else the first row's.
    pub(in crate::import) line: usize,
    pub(in crate::import) rows: Vec<Row>,
}

impl Table<'_> {
    #[inline]
    pub(in crate::import) fn at(&self, line: usize) -> At<'_> {
        self.reading.at(&self.origin, line)
    }

    pub(in crate::import) fn has_header(&self) -> bool {
        !self.headings.is_empty()
    }

    pub(in crate::import) fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// Its heading in quotes, or else its number.
    pub(in crate::import) fn title(&self, column: usize) -> String {
        match self.heading(column) {
            "" => (column + 1).to_string(),
            heading => format!("\"{}\"", excerpt(heading)),
        }
    }

    pub(in crate::import) fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub(in crate::import) fn first(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    pub(in crate::import) fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// A row's cell in the first column with this role.
    pub(in crate::import) fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.first(role).map_or("", |column| row.cell(column))
    }

    pub(in crate::import) fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// Some rows from all over the table.
    pub(in crate::import) fn sample(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().step_by(self.rows.len().div_ceil(SAMPLE).max(1))
    }

    /// Whether something holds for at least half of the rows for which it has an answer.
    pub(in crate::import) fn mostly(&self, holds: impl FnMut(&Row) -> Option<bool>) -> bool {
        let answers = Vec::from_iter(self.sample().filter_map(holds));
        !answers.is_empty() && answers.iter().filter(|&&answer| answer).count() * 2 >= answers.len()
    }

    pub(in crate::import) fn mostly_in(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.mostly(|row| Some(row.cell(column)).filter(|cell| !cell.is_empty()).map(&holds))
    }

    /// Gives a role to each column that any row reaches.
    pub(in crate::import) fn widen(&mut self) {
        let width = self.rows.iter().map(Row::width).max().unwrap_or(0).min(MOST_COLUMNS);
        self.roles.resize(width.max(self.roles.len()), Role::Other);
    }

    pub(in crate::import) fn retain_rows(&mut self, mut keeps: impl FnMut(&mut Row, At<'_>) -> bool) {
        let Self { origin, reading, rows, .. } = self;
        rows.retain_mut(|row| keeps(row, reading.at(origin, row.line)));
    }

    /// Quotes the rows that start with `#` and a space, and drops those and the drawn rules.
    pub(in crate::import) fn drop_comments(&mut self) {
        self.retain_rows(|row, at| {
            !row.is_blank() && row.is_marked_as_comment().then(|| at.pass_title(&row.text(" "))).is_none()
        });
    }

    /// Puts the columns in the reading, for the user to see and to change.
    pub(in crate::import) fn show(&self) {
        let (vocabulary, listing) = (self.form.vocabulary, &mut self.reading.state_mut().listing);
        let shown = |(column, role)| (excerpt(self.heading(column)), vocabulary.name_of(role));
        listing.columns = self.roles.iter().enumerate().map(shown).collect();
        listing.roles = vocabulary.menu();
    }
}
