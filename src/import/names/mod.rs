//! A raffle's entrants, each with a count of entries and any details.

mod details;

use rustc_hash::FxHashMap;

use super::book::Fit;
use super::cell::DATED;
use super::headings::Vocabulary;
use super::input::Input;
use super::people::{self, People};
use super::roles::Role;
use super::source::Source;
use super::table::{Form, Shape, Table, count_in};
use crate::message::Arg;
use crate::night::raffle::{Entry, Roster};
use crate::text::{excerpt, harmless, name_key, whole_number};
use crate::{Fault, Message, Money};

const MOST_ENTRIES_EACH: u32 = 100_000;
const LONGEST_NAME: usize = 80;
const MOST_NAMED: usize = 10;

const FORM: Form<'static> = Form {
    vocabulary: Vocabulary {
        used: &[Role::Name, Role::Surname, Role::Count, Role::Detail],
        known: &[Role::Paid, Role::Left, Role::Note, Role::Stamp, Role::Index, Role::Amount],
        lottery: None,
    },
    is_header: |roles| {
        roles.contains(&Role::Name) || roles.contains(&Role::Surname) || roles.contains(&Role::Count)
    },
    by_shape: &[(Shape::Text, &[Role::Name]), (Shape::Count, &[Role::Count])],
};

fn check(name: &str, count: u32) -> Result<(), Message> {
    match () {
        () if name == DATED => refuse!("list-date-cell"),
        () if name.chars().count() > LONGEST_NAME => {
            refuse!("item-too-long", text = excerpt(name), most = LONGEST_NAME)
        }
        () if harmless(name) != name => refuse!("item-hidden"),
        () if count > MOST_ENTRIES_EACH => {
            refuse!("names-too-many-entries", name, most = Arg::count(MOST_ENTRIES_EACH))
        }
        () => Ok(()),
    }
}

/// Asks about a column of tickets' numbers like `6-10`, and turns it into their counts.
fn count_ranges(table: &mut Table<'_>) {
    let ends = |cell: &str| {
        let (first, last) = cell.split_once(['-', '–', '~']).unwrap_or((cell, cell));
        whole_number(first.trim())
            .zip(whole_number(last.trim()))
            .filter(|(first, last)| first <= last && last - first < 1000)
    };
    let holds_ranges = |&column: &usize| {
        table.cells(column).all(|cell| ends(cell).is_some())
            && table.cells(column).any(|cell| whole_number(cell).is_none())
    };
    let Some(column) = (0..table.roles.len()).find(holds_ranges) else { return };
    if table.all(Role::Count).all(|own| own == column)
        && table.ask_role(column, &[Role::Count]) == Role::Count
    {
        table.roles[column] = Role::Count;
        for cell in table.rows.iter_mut().map(|row| &mut row.cells[column]) {
            *cell = ends(cell).map_or(0, |(first, last)| last - first + 1).to_string();
        }
        table.show();
    }
}

/// Each person once, in the file's order. One who comes again adds up, and a count of 0 is left out.
pub(crate) fn read(source: Source) -> Result<Roster, Fault> {
    let input = Input::open_as(source, true)?;
    let reading = input.reading();
    let mut sheet = people::sheet_of(input, FORM, |_| Fit::Yes, details::has_labels)?;
    let labels = details::take_labels(&mut sheet);
    let mut people = People::of(sheet, &reading, FORM, Role::Count)?;
    count_ranges(&mut people.table);
    let details = details::Details::of(&mut people.table, labels);
    let counts = people.table.first(Role::Count);
    if let Some(column) = counts {
        let count = |cell: &str| count_in(cell).or(cell.is_empty().then_some(1));
        let figure = |cell: &str| count(cell).map(|count| Money::from_cents(count.into()));
        people.compare_totals(column, figure, |sum| Arg::count(sum.cents()));
    }
    let table = people.into_table(|column| Some(column) == counts, |column| details.is_private(column));
    let (mut entries, mut places, mut repeated) = (Vec::<Entry>::new(), FxHashMap::default(), Vec::new());
    for row in &table.rows {
        let (at, name) = (table.at(row.line), table.cell(row, Role::Name));
        let count =
            match counts.map_or(Ok(""), |column| row.own_value(column)).map_err(|cause| at.fault(cause))? {
                "" if !table.has_header() || counts.is_none() => 1,
                "" => u32::from(at.keeps(message!("ask-no-count", name = excerpt(name)), true)),
                cell => count_in(cell)
                    .ok_or_else(|| at.fault(message!("names-no-count", name = excerpt(name))))?,
            };
        check(name, count).map_err(|cause| at.fault(cause))?;
        let place = *places.entry(name_key(name)).or_insert(entries.len());
        match entries.get_mut(place) {
            // A staff list has no counts, so a row that comes again is more likely a slip than a second
            // entry.
            Some(_)
                if counts.is_none()
                    && details.has_own_numbers()
                    && !at.keeps(message!("ask-person-again", name = excerpt(name)), false) => {}
            Some(entry) => {
                entry.count = entry.count.saturating_add(count);
                if repeated.len() < MOST_NAMED && !repeated.contains(&entry.name) {
                    repeated.push(entry.name.clone());
                }
            }
            None => entries.push(Entry { details: details.in_row(row), ..Entry::person(name.into(), count) }),
        }
    }
    if !repeated.is_empty() {
        table.reading.note(message!(
            "note-names-repeated",
            file = &*table.origin.file,
            names = Arg::list(repeated)
        ));
    }
    table.reading.confirm_unread();
    entries.retain(|entry| entry.count > 0);
    Ok(details.into_roster(entries))
}
