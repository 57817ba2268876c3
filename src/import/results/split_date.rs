//! A date that has a column each for its year, its month and its day.

use crate::import::roles::Role;
use crate::import::scan::month_of;
use crate::import::table::Table;
use crate::text::whole_number;

fn is_part(cell: &str) -> bool {
    whole_number(cell).is_some_and(|number| (1..=31).contains(&number)) || month_of(cell).is_some()
}

/// The year, the month and the day, if the headings name all three. "Day" may also be over the weekday.
fn by_headings(table: &Table<'_>) -> Option<[usize; 3]> {
    let part = |role: Role| table.all(role).find(|&column| table.mostly_in(column, is_part));
    match Vec::from_iter(
        table.all(Role::Date).filter(|&column| !table.mostly_in(column, crate::import::dates::is_date)),
    )[..]
    {
        // The user may give a date three columns.
        [first, second, third] => Some([first, second, third]),
        _ => Some([table.first(Role::Year)?, part(Role::Month)?, part(Role::Day).or(part(Role::Date))?]),
    }
}

/// A column of years, with the two before it if those could be a date, or else with the two after it.
fn by_content(table: &Table<'_>) -> Option<[usize; 3]> {
    let is_year = |cell: &str| whole_number(cell).is_some_and(|year| (1980..2100).contains(&year));
    let is_open = |column: &usize| {
        matches!(table.roles.get(*column), Some(Role::Other | Role::Year | Role::Month | Role::Day))
    };
    let are_parts = |first: &usize| {
        (*first..first + 2).all(|column| is_open(&column) && table.mostly_in(column, is_part))
    };
    let year = (0..table.roles.len()).filter(is_open).find(|&column| table.mostly_in(column, is_year))?;
    let before = year.checked_sub(2).filter(are_parts).map(|first| [first, first + 1, year]);
    before.or(are_parts(&(year + 1)).then_some([year, year + 1, year + 2]))
}

/// Puts the whole date in the first of its columns and empties the others, so that no column moves.
pub(super) fn join(table: &mut Table<'_>) {
    let is_named = table.has(Role::Date) || table.has(Role::Issue);
    let columns = by_headings(table).or_else(|| by_content(table).filter(|_| !is_named));
    for role in table.roles.iter_mut().filter(|role| matches!(role, Role::Year | Role::Month | Role::Day)) {
        *role = Role::Other;
    }
    let Some(columns) = columns else { return };
    for (column, role) in columns.into_iter().zip([Role::Date, Role::Skip, Role::Skip]) {
        table.roles[column] = role;
    }
    for row in table.rows.iter_mut().filter(|row| columns.iter().all(|&column| column < row.cells.len())) {
        let mut parts = columns.map(|column| std::mem::take(&mut row.cells[column]));
        if columns[0] > columns[1] && parts[0].len() == 2 {
            parts[0].insert_str(0, "20");
        }
        row.cells[columns[0]] = parts.join("/");
    }
}
