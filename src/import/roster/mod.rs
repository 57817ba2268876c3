//! A pool organiser's spreadsheet: a list of names, dated payments, or a column for each week.

mod payments;
mod person;
mod remembered;
mod respelled;
mod weeks;

use rustc_hash::FxHashMap;

use super::book::Fit;
use super::dates::Dates;
use super::headings::Vocabulary;
use super::input::Input;
use super::people;
use super::roles::Role;
use super::sheet::{Row, Sheet};
use super::table::{Form, Shape, Table, count_in};
use super::wanted::date_complaint;
use crate::lottery::DateOrder;
use crate::message::Arg;
use crate::pool::{MOST_SHARES, SheetTerms, checked_name};
use crate::text::{excerpt, has_digit, name_key};
use crate::{Fault, Message, Source};
use payments::Cells;
pub(crate) use person::{Person, Roster, RosterOptions};

const FORM: Form<'static> = Form {
    vocabulary: Vocabulary {
        used: &[
            Role::Name,
            Role::Surname,
            Role::Shares,
            Role::Joined,
            Role::Left,
            Role::Date,
            Role::Amount,
            Role::Payout,
            Role::Week,
            Role::Total,
            Role::Note,
            Role::Detail,
        ],
        known: &[Role::Outcome, Role::Stamp, Role::Index, Role::Day, Role::Paid],
        lottery: None,
    },
    // Over a column for each week, the names often have no heading.
    is_header: |roles| {
        roles.contains(&Role::Name)
            || roles.iter().filter(|role| **role == Role::Week).count() * 2 >= roles.len().max(3)
    },
    by_shape: &[
        (Shape::Text, &[Role::Name]),
        (Shape::Date, &[Role::Date]),
        (Shape::Amount, &[Role::Amount]),
        (Shape::Count, &[Role::Amount, Role::Shares]),
    ],
};

pub(crate) fn read(source: Source, currency: &str, options: &RosterOptions) -> Result<Roster, Fault> {
    let fit = |sheet: &Sheet| if FORM.header_row(&sheet.rows).is_some() { Fit::Yes } else { Fit::Loosely };
    let mut people = people::read(Input::open(source)?, FORM, Role::Amount, fit)?;
    find_dates(&mut people.table);
    carry_dates_down(&mut people.table, options);
    let mut dates = Dates::new(None, options.date_order);
    let (table, dated) =
        (&people.table, [Role::Date, Role::Joined, Role::Left].map(|role| people.table.first(role)));
    let days = || {
        let in_cells = dated
            .iter()
            .flatten()
            .flat_map(|&column| table.rows.iter().map(move |row| (row.line, row.cell(column))));
        table.all(Role::Week).map(|column| (table.line, table.heading(column))).chain(in_cells)
    };
    dates.learn(days().map(|(_, text)| text));
    let custom = if currency == "USD" { DateOrder::MonthFirst } else { DateOrder::DayFirst };
    days().for_each(|(line, text)| dates.ask_order(text, custom, table.at(line)));
    let options = &remembered::filled_in(table, &mut dates, options);
    let weeks =
        weeks::dates(table, &mut dates, options.date).map_err(|cause| table.at(table.line).fault(cause))?;
    let cells = Cells::new(table, &weeks.days, currency, options)?;
    cells.compare_totals(&people);
    // Without a date of its own, a payment may only have been promised, as its note would say.
    let is_used = |(column, role): (usize, &Role)| match role {
        Role::Week => true,
        Role::Note if dated[0].is_none() => false,
        _ => FORM.vocabulary.used.contains(role) && table.first(role.clone()) == Some(column),
    };
    let used = Vec::from_iter(table.roles.iter().enumerate().map(is_used));
    let mut table = people.into_table(|column| used[column], |_| false);
    respelled::settle(&mut table, &options.members);
    if table.rows.is_empty() {
        return Err(table.origin.whole_fault(message!("pool-import-empty")));
    }
    let (mut all, mut places) = (Vec::<Person>::new(), FxHashMap::default());
    for row in &table.rows {
        let fault = |cause| table.at(row.line).fault(cause);
        let person = person(&table, row, &cells, &mut dates).map_err(fault)?;
        let place = *places.entry(name_key(&person.name)).or_insert(all.len());
        match all.get_mut(place) {
            None => all.push(person),
            Some(known) if dated[0].is_some() => known.add(person).map_err(fault)?,
            // In a list with a row for each member, these are two people who need telling apart.
            Some(_) => return Err(fault(message!("pool-import-twice", name = person.name))),
        }
    }
    table.reading.confirm_unread();
    Ok(Roster {
        people: all,
        start: options.date,
        is_dated_by_start: weeks.are_counted || (weeks.days.is_empty() && dated[0].is_none()),
        terms: Some(SheetTerms { start: options.date, tick: options.amount })
            .filter(|&terms| !weeks.days.is_empty() && terms != SheetTerms::default()),
        notes: table.reading.notes(),
        questions: table.reading.open_questions(),
    })
}

/// Beside amounts, any column of dates is theirs. Without amounts, it may say when each member joined.
fn find_dates(table: &mut Table<'_>) {
    let has_amounts = table.has(Role::Amount) || table.has(Role::Payout);
    match (table.first(Role::Date), table.first(Role::Stamp).or(table.first(Role::Day))) {
        (None, Some(column)) if has_amounts => table.roles[column] = Role::Date,
        (Some(column), _) if !has_amounts => table.roles[column] = table.ask_role(column, &[Role::Joined]),
        _ => {}
    }
    table.show();
}

/// A ledger may give each day once, beside its first payment.
fn carry_dates_down(table: &mut Table<'_>, options: &RosterOptions) {
    let Some(column) = table.first(Role::Date).filter(|_| options.date.is_none()) else { return };
    let (amounts, mut above) = (table.first(Role::Amount), String::new());
    table.retain_rows(|row, at| {
        if !row.cell(column).is_empty() {
            above = row.cell(column).into();
        } else if !above.is_empty() && amounts.is_some_and(|own| has_digit(row.cell(own))) {
            at.once_for("").confirm(message!("ask-date-above", text = excerpt(&above)));
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column].clone_from(&above);
        }
        true
    });
}

fn person(table: &Table<'_>, row: &Row, cells: &Cells<'_>, dates: &mut Dates<'_>) -> Result<Person, Message> {
    let mut date = |role: Role| match table.cell(row, role).trim_matches('-') {
        "" => Ok(None),
        cell => dates.read_cell(cell).map(Some).map_err(|fault| date_complaint(fault, cell)),
    };
    let (day, joined, left) = (date(Role::Date)?, date(Role::Joined)?, date(Role::Left)?);
    let shares = match table.cell(row, Role::Shares) {
        "" => None,
        // The table of members gives none to somebody who has left.
        "0" if left.is_some() => None,
        cell => {
            let fault = || message!("pool-bad-shares", text = excerpt(cell), most = Arg::count(MOST_SHARES));
            Some(count_in(cell).filter(|own| (1..=MOST_SHARES).contains(own)).ok_or_else(fault)?)
        }
    };
    Ok(Person {
        name: checked_name(table.cell(row, Role::Name))?,
        shares,
        joined,
        left,
        payments: cells.payments(table, row, day, joined)?,
    })
}
