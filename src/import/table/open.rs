//! Makes a table of some rows, with the roles that their header and the user give.

use super::columns::Table;
use super::header::{self, Form};
use super::typed_list::is_no_entry;
use super::{balls, given, headings};
use crate::Fault;
use crate::fault::Origin;
use crate::import::reading::{Reading, RowRole};
use crate::import::roles::Role;
use crate::import::rows::HEADER_DEPTH;
use crate::import::sheet::{Row, Sheet};

impl<'f> Table<'f> {
    /// Finds any header, and quotes the titles above it. The columns that it leaves open are still `Other`.
    pub(in crate::import) fn new(form: Form<'f>, sheet: Sheet, reading: &Reading) -> Result<Self, Fault> {
        let Sheet { origin, rows, .. } = sheet;
        let is_agreed = |&index: &usize| {
            let has_heading = form.roles(&rows[index].cells).iter().any(|role| *role != Role::Other);
            has_heading || is_no_entry(reading.at(&origin, rows[index].line), &rows[index], true)
        };
        let header = form.header_row(&rows).or_else(|| header::by_shape(&rows).filter(is_agreed));
        let table = Self::with_header(form, origin, rows, header, reading)?;
        table.titles.iter().for_each(|row| table.at(row.line).pass_title(&row.text(" ")));
        Ok(table)
    }

    pub(in crate::import) fn with_header(
        form: Form<'f>,
        origin: Origin,
        mut rows: Vec<Row>,
        header: Option<usize>,
        reading: &Reading,
    ) -> Result<Self, Fault> {
        let line = rows.get(header.unwrap_or(0)).map_or(1, |row| row.line.max(1));
        let titles = Vec::from_iter(rows.drain(..header.unwrap_or(0)));
        let (headings, depth) = header.map(|_| headings::of(form.vocabulary, &rows)).unwrap_or_default();
        let top = [&[Row::new(0, headings.clone())], &rows[..rows.len().min(HEADER_DEPTH)]].concat();
        // Files that were joined have their header again.
        rows.retain(|row| {
            let is_header = top[1..=depth].iter().any(|own| own.filled().eq(row.filled()));
            is_header.then(|| reading.at(&origin, row.line).mark(RowRole::Heading)).is_none()
        });
        let given = given::read(&reading.state().decisions.columns, form.vocabulary, &top);
        let given = given.map_err(|cause| origin.whole_fault(cause))?;
        let mut roles = form.roles(&headings);
        balls::keep_first_sets(form.vocabulary, &headings, &mut roles);
        let claims = Vec::from_iter(given.iter().filter_map(|(_, role)| role.claim()));
        for role in roles.iter_mut().filter(|role| role.claim().is_some_and(|own| claims.contains(&own))) {
            *role = Role::Skip;
        }
        for (column, role) in given {
            roles.resize(roles.len().max(column + 1), Role::Other);
            roles[column] = role;
        }
        Ok(Self { form, origin, reading: reading.clone(), titles, headings, roles, line, rows })
    }
}
