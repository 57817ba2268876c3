//! A pool organiser's spreadsheet: a list of names, dated payments, or a column for each week.

mod columns;
mod people;
mod rows;
mod words;

use rustc_hash::FxHashMap;

use super::book::Fit;
use super::dates::Dates;
use super::delimiter::Delimiter;
use super::input::Input;
use super::sheet::Sheet;
use super::table::{HEADER_DEPTH, find_header};
use crate::lottery::Lottery;
use crate::text::name_key;
use crate::text::{excerpt, has_digit};
use crate::{Fault, Message, Money, Source};
use columns::{Column, is_header};
pub(crate) use people::{Person, Roster, RosterOptions};
use rows::Reader;

pub(crate) fn read(source: Source, currency: &str, options: &RosterOptions) -> Result<Roster, Fault> {
    let (notes, mut questions) = (source.notes.clone(), Vec::new());
    let book = Input::open(source)?.into_book(delimiter)?;
    let (sheet, others) =
        book.choose_one(|sheet| if header_of(sheet).is_some() { Fit::Yes } else { Fit::Loosely })?;
    questions
        .extend(others.iter().map(|other| message!("pool-ask-other-sheet", name = excerpt(other.name()))));
    let origin = &sheet.origin;
    for (line, comment) in &sheet.comments {
        let checked = words::check_remark(comment, currency);
        checked.map_err(|cause| origin.fault(*line, message!("in-comment", cause)))?;
    }
    let rows = Vec::from_iter(sheet.rows.iter().filter(|row| !row.is_blank()));
    let header = rows.iter().take(HEADER_DEPTH).position(|row| is_header(&row.cells));
    let is_titled = rows.first().is_some_and(|row| row.width() == 1 && words::is_title(row.cell(0)));
    let (titles, rows) = rows.split_at(header.unwrap_or(is_titled.into()));
    for row in titles {
        words::check_title(row, currency).map_err(|cause| origin.fault(row.line, cause))?;
    }
    let (header, rows) = rows.split_at(header.is_some().into());
    let Some(first) = rows.first() else { return Err(origin.whole_fault(message!("pool-import-empty"))) };

    // A payment's date is no draw's, so this is a game that has no draw days and no custom to go by.
    let no_game = Lottery::built_in("instant").expect("it is built in");
    let mut dates = Dates::new(&no_game, options.date_order);
    let columns = match header.first() {
        Some(header) => columns::headed(header, rows, &mut dates, currency, options),
        None => columns::unheaded(rows),
    };
    let columns = columns.map_err(|cause| origin.fault(header.first().unwrap_or(first).line, cause))?;
    let is_dates = |index: &usize| matches!(columns[*index], Column::Date | Column::Joined | Column::Left);
    dates.learn((0..columns.len()).filter(is_dates).flat_map(|at| rows.iter().map(move |row| row.cell(at))));

    let sums = vec![Money::ZERO; columns.len()];
    let mut reader = Reader { columns: &columns, dates, currency, options, sums };
    let (mut people, mut places) = (Vec::<Person>::new(), FxHashMap::default());
    for row in rows.iter().filter(|row| header.first().is_none_or(|header| header.cells != row.cells)) {
        let fault = |cause| origin.fault(row.line, cause);
        let Some(person) = reader.read(row).map_err(fault)? else { continue };
        notes.meet_name(origin, &person.name);
        let place = *places.entry(name_key(&person.name)).or_insert(people.len());
        match people.get_mut(place) {
            None => people.push(person),
            Some(known) if columns.contains(&Column::Date) => known.add(person).map_err(fault)?,
            // In a list with a row for each member, these are two people who need telling apart.
            Some(_) => return Err(fault(message!("pool-import-twice", name = person.name))),
        }
    }
    if let Some(person) =
        people.iter().find(|person| header.is_empty() && columns.len() == 1 && has_digit(&person.name))
    {
        questions.push(message!("pool-ask-digits", name = person.name));
    }
    Ok(Roster { people, start: options.date, notes: notes.take(), questions })
}

impl Person {
    fn add(&mut self, row: Self) -> Result<(), Message> {
        fn agree<T: PartialEq + Copy>(own: &mut Option<T>, other: Option<T>) -> bool {
            *own = own.or(other);
            other.is_none() || *own == other
        }
        if !(agree(&mut self.shares, row.shares)
            && agree(&mut self.joined, row.joined)
            && agree(&mut self.left, row.left))
        {
            refuse!("pool-import-twice", name = row.name);
        }
        self.payments.extend(row.payments);
        Ok(())
    }
}

fn header_of(sheet: &Sheet) -> Option<usize> {
    sheet.rows.iter().take(HEADER_DEPTH).position(|row| is_header(&row.cells))
}

/// Spaces part cells only under a header that they part, since they also stand inside names.
fn delimiter(lines: &[String]) -> Option<Delimiter> {
    let score = |_, _, cells: &[String]| (cells.len() > 1 && is_header(cells)).then_some(cells.len());
    let is_titled = |index: usize| lines[index].split_whitespace().any(|word| !columns::is_heading(word));
    let headed =
        find_header(lines, score).filter(|&(index, own)| own != Delimiter::SPACES || !is_titled(index));
    let used = || lines.iter().map(|line| Delimiter::of(line)).find(|own| *own != Delimiter::SPACES);
    headed.map(|(_, own)| own).or_else(used).or(Some(Delimiter::ALL[0]))
}
