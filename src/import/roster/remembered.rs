//! What a sheet of weeks lacks is proposed from the last one that was imported.

use super::person::RosterOptions;
use super::weeks;
use crate::import::dates::Dates;
use crate::import::roles::Role;
use crate::import::table::{Table, tick_in};

/// It asks first, since the sheet may as well be the next season's.
pub(super) fn filled_in(table: &Table<'_>, dates: &mut Dates<'_>, given: &RosterOptions) -> RosterOptions {
    let (at, mut options) = (table.at(table.line), given.clone());
    let needs_start =
        weeks::dates(table, dates, given.date).is_err_and(|cause| cause.code() == "pool-import-needs-year");
    if let Some(start) = given.last_sheet.start.filter(|_| needs_start) {
        at.confirm(message!("ask-same-start", start));
        options.date = Some(start);
    }
    let mut cells = table.all(Role::Week).flat_map(|column| table.cells(column));
    let needs_tick = given.amount.is_none() && cells.any(|cell| tick_in(cell) == Some(true));
    if let Some(amount) = given.last_sheet.tick.filter(|_| needs_tick) {
        at.confirm(message!("ask-same-tick", amount = amount.to_string()));
        options.amount = Some(amount);
    }
    options
}
