//! What each member put into a pool.

use rustc_hash::FxHashMap;

use super::book::Fit;
use super::dates::Dates;
use super::headings::Vocabulary;
use super::input::Input;
use super::people;
use super::roles::{Role, is_role};
use super::sheet::{Row, Sheet};
use super::table::{Form, Shape, Table, count_in};
use super::{amount, currency, tickets};
use crate::check::{Joined, Members};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::excerpt;
use crate::{Fault, Money};

const MOST_MEMBERS: usize = 10_000;

const FORM: Form<'static> = Form {
    vocabulary: Vocabulary {
        used: &[Role::Name, Role::Surname, Role::Amount, Role::Shares, Role::Joined, Role::Detail],
        known: &[Role::Paid, Role::Left, Role::Date, Role::Note, Role::Stamp, Role::Index, Role::Outcome],
        lottery: None,
    },
    is_header: |roles| roles.contains(&Role::Name) && roles.len() > 1,
    by_shape: &[
        (Shape::Text, &[Role::Name]),
        (Shape::Amount, &[Role::Amount]),
        (Shape::Count, &[Role::Amount]),
    ],
};

fn figure(cell: &str) -> Option<Money> {
    amount::read(cell).or_else(|| count_in(cell).map(|count| Money::from_cents(i128::from(count) * 100)))
}

/// Each member's name and contribution, in the file's order. A member who is listed twice adds up.
pub(crate) fn read<'a>(input: Input, lottery: &'a Lottery, dates: Dates<'a>) -> Result<Members, Fault> {
    let people = people::read(input, FORM, Role::Amount, |sheet| fit(sheet, lottery))?;
    let (amounts, origin) = (columns_of_amounts(&people.table), people.table.origin.clone());
    let &column = amounts.first().ok_or_else(|| origin.whole_fault(message!("shares-none")))?;
    let dated = Vec::from_iter(people.table.all(Role::Joined).chain(people.table.all(Role::Date)));
    people.compare_totals(column, figure, |sum| Arg::Text(sum.to_string()));
    let table = people.into_table(|own| amounts.contains(&own) || dated.contains(&own), |_| false);
    let (mut shares, mut places, mut code) = (Vec::<(String, Money)>::new(), FxHashMap::default(), None);
    for row in &table.rows {
        let (name, fault) = (table.cell(row, Role::Name), |cause| origin.fault(row.line, cause));
        let written = row.own_value(column).map_err(fault)?;
        let unreadable = || fault(message!("shares-unreadable", text = excerpt(&row.text(" "))));
        let contribution = figure(written).ok_or_else(unreadable)?;
        if let Some(found) = currency::code_in(written).filter(|found| *code.get_or_insert(*found) != *found)
        {
            return Err(fault(message!("shares-two-currencies", found, earlier = code.unwrap_or_default())));
        }
        let place = *places.entry(name).or_insert(shares.len());
        if place == MOST_MEMBERS {
            return Err(fault(message!("shares-too-many", most = Arg::count(MOST_MEMBERS))));
        }
        shares.extend((place == shares.len()).then(|| (name.into(), Money::ZERO)));
        shares[place].1 += contribution;
    }
    match shares.iter().map(|(_, contribution)| *contribution).sum() {
        Money::ZERO => return Err(origin.whole_fault(message!("shares-none"))),
        total if total.to_string().parse::<Money>().is_err() => {
            return Err(origin.whole_fault(message!("shares-too-large")));
        }
        _ => table.reading.confirm_unread(),
    }
    if let Some(found) = code.filter(|found| currency::is_foreign(found, lottery.currency())) {
        table.reading.note(message!("note-shares-currency", file = &*origin.file, found));
    }
    Ok(Members { shares, joined: latest_to_join(&table, &dated, dates) })
}

/// The one that splits the winnings comes first. Which that is, is asked if they split them differently.
fn columns_of_amounts(table: &Table<'_>) -> Vec<usize> {
    let figures =
        |column: usize| Vec::from_iter(table.cells(column).map(|cell| figure(cell).unwrap_or_default()));
    let mut all = Vec::from_iter(table.all(Role::Amount).chain(table.all(Role::Shares)));
    if all.len() > 1 {
        let is_ticks = |column: usize| {
            is_role(table.heading(column), &Role::Paid)
                && figures(column).iter().all(|own| [0, 100].contains(&own.cents()))
        };
        all.retain(|&column| !is_ticks(column) && figures(column).iter().any(|&own| own > Money::ZERO));
    }
    let split = |column: usize| Money::from_cents(1 << 40).split(&figures(column));
    if all.iter().any(|&other| split(other) != split(all[0])) {
        let labels = all.iter().map(|&column| message!("quoted", text = excerpt(table.heading(column))));
        let chosen = table.at(table.line).choose(message!("ask-which-amount"), labels.zip(0..));
        all.swap(0, chosen);
    }
    all
}

/// Dates that differ may be those on which the members joined.
fn latest_to_join(table: &Table<'_>, columns: &[usize], mut dates: Dates<'_>) -> Option<Joined> {
    let differs = |&&column: &&usize| table.cells(column).any(|cell| cell != table.rows[0].cell(column));
    let cells = |&column: &usize| table.rows.iter().map(move |row| (row.line, row.cell(column)));
    let cells =
        Vec::from_iter(columns.iter().filter(differs).flat_map(cells).filter(|own| !own.1.is_empty()));
    dates.learn(cells.iter().map(|own| own.1));
    let read = |&(line, cell): &(usize, &str)| {
        let doubt = |_: &_| table.at(line).confirm(message!("ask-words-unused", text = excerpt(cell)));
        Some((dates.read_cell(cell).inspect_err(doubt).ok()?, line))
    };
    let (date, line) = cells.iter().filter_map(read).max()?;
    Some(Joined { date, fault: table.at(line).fault(message!("shares-joined-later", date)) })
}

/// A sheet of bets has names and a stake too.
fn fit(sheet: &Sheet, lottery: &Lottery) -> Fit {
    let has_amounts = |roles: Vec<Role>| roles.contains(&Role::Amount) || roles.contains(&Role::Shares);
    let is_member = |row: &Row| row.filled().count() == 2 && row.filled().last().and_then(figure).is_some();
    match FORM.header_row(&sheet.rows) {
        _ if tickets::are_in(sheet, lottery) => Fit::No,
        Some(index) if has_amounts(FORM.roles(&sheet.rows[index].cells)) => Fit::Yes,
        header if sheet.rows.iter().skip(header.map_or(0, |index| index + 1)).all(is_member) => Fit::Loosely,
        _ => Fit::No,
    }
}
