//! A date that has a column each for its year, its month and its day.

use super::content::{MOST_COLUMNS, mostly_in, usual_width};
use crate::import::dates::month_named;
use crate::import::sheet::Row;
use crate::import::topic::DATE_PARTS;
use crate::text::{folded, is_among, whole_number};

/// The columns in the order in which their cells make a date: the year first if that says which is the month.
#[derive(Clone, Copy)]
pub(super) struct SplitDate(pub(super) [usize; 3]);

/// The year, the month and the day, if the headings name all three.
pub(super) fn by_headings(names: &[String], rows: &[Row]) -> Option<SplitDate> {
    let column = |words: &str, holds: &dyn Fn(&str) -> bool| {
        let is_headed = |name: &String| is_among(words, folded(name).trim_start_matches("draw"));
        (0..names.len()).find(|&column| is_headed(&names[column]) && mostly_in(rows, column, holds))
    };
    // A column called "day" may also hold the day of the week.
    let is_number = |cell: &str| whole_number(cell).is_some();
    let month = column(DATE_PARTS[1], &|cell| is_number(cell) || month_named(cell).is_some())?;
    Some(SplitDate([
        column(DATE_PARTS[0], &is_number)?,
        month,
        column(DATE_PARTS[2], &is_number).or_else(|| column("date", &is_number))?,
    ]))
}

/// The three columns on either side of a column of years that could be a date.
pub(super) fn by_content(rows: &[Row]) -> Vec<SplitDate> {
    let is_year = |cell: &str| whole_number(cell).is_some_and(|year| (1980..2100).contains(&year));
    let is_part = |column| {
        mostly_in(rows, column, |cell| {
            whole_number(cell).is_some_and(|number| (1..=31).contains(&number)) || month_named(cell).is_some()
        })
    };
    let years =
        (0..usual_width(rows).min(MOST_COLUMNS)).filter(|&column| mostly_in(rows, column, is_year)).take(2);
    let beside = years.flat_map(|year| {
        [year.checked_sub(2).map(|first| [first, first + 1, year]), Some([year, year + 1, year + 2])]
    });
    beside
        .flatten()
        .filter(|columns| columns.iter().filter(|&&column| is_part(column)).count() == 2)
        .map(SplitDate)
        .collect()
}

impl SplitDate {
    /// Puts the whole date in the first of its columns and empties the others, so that no column moves.
    pub(super) fn join(self, names: &mut [String], rows: &mut [Row]) {
        for (index, &column) in self.0.iter().enumerate() {
            names
                .get_mut(column)
                .into_iter()
                .for_each(|name| *name = if index == 0 { "date" } else { "" }.into());
        }
        for row in rows.iter_mut().filter(|row| self.0.iter().all(|&column| column < row.cells.len())) {
            let mut parts = self.0.map(|column| std::mem::take(&mut row.cells[column]));
            if self.0[0] > self.0[1] && parts[0].len() == 2 {
                parts[0].insert_str(0, "20");
            }
            row.cells[self.0[0]] = parts.join("/");
        }
    }
}
