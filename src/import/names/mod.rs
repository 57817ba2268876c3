//! A raffle's entrants: a name on each line, with an optional count of entries.

mod columns;
mod unheaded;

use rustc_hash::FxHashMap;

use super::cell::DATED;
use super::headings::is_total_label;
use super::screen::{Mention, Screen};
use super::sheet::{Row, Sheet};
use super::source::Source;
use super::verbatim;
use crate::message::Arg;
use crate::night::raffle::Entry;
use crate::text::{check_letters, excerpt, is_among, name_key, plain};
use crate::{Fault, Message};
use columns::{Columns, is_header};
use unheaded::beside_number;

const MOST_ENTRIES_EACH: u32 = 100_000;
const LONGEST_NAME: usize = 80;

fn check(name: &str, count: u32) -> Result<(), Message> {
    check_letters(name)?;
    let has_remark =
        name.contains(['(', '（', '[', '?', ',', '，']) || name.contains(" - ") || name.contains("paid");
    if has_remark {
        Screen::FOR_BINGO.read(&plain(name)).refuse_any(|mention| mention == Mention::Unsettled)?;
    }
    match () {
        () if name == DATED
            || name.ends_with([':', '：'])
            || name.matches([',', '，', '、', ';']).count() > 1 =>
        {
            refuse!("names-unreadable", text = excerpt(name))
        }
        () if name.chars().count() > LONGEST_NAME => {
            refuse!("item-too-long", text = excerpt(name), most = LONGEST_NAME)
        }
        () if crate::text::harmless(name) != name => refuse!("item-hidden"),
        () if count > MOST_ENTRIES_EACH => {
            refuse!("names-too-many-entries", name, most = Arg::count(MOST_ENTRIES_EACH))
        }
        () => Ok(()),
    }
}

/// Each person once, in the file's order. A name that comes again adds up, and a count of 0 is left out.
pub(crate) fn read(source: Source) -> Result<Vec<Entry>, Fault> {
    let notes = source.notes.clone();
    let (Sheet { origin, mut rows, .. }, is_table) = verbatim::read(source, usize::MAX, |_| true)?;
    rows.retain(|row| {
        !row.is_blank() && (!row.is_marked_as_comment() || row.text(" ").ends_with(char::is_numeric))
    });
    let is_title = |row: &Row| row.filled().count() == 1;
    let header = rows
        .iter()
        .take(5)
        .position(is_header)
        .filter(|&at| at == 0 || rows[..at].iter().all(is_title) && !is_title(&rows[at]));
    let title = rows
        .first()
        .filter(|row| header.is_none() && unheaded::is_title(row))
        .map(|row| excerpt(&row.text(" ")));
    title.iter().for_each(|text| notes.add(message!("note-names-title", file = &*origin.file, text)));
    let body = &rows[header.map_or(usize::from(title.is_some()), |at| at + 1)..];
    let columns = header
        .filter(|&at| !is_title(&rows[at]))
        .map(|at| Columns::of(&rows[at], body).map_err(|cause| origin.fault(rows[at].line, cause)));
    let columns = columns.transpose()?;
    let read = |row: &Row| match &columns {
        Some(columns) => columns.read(row).map(|(name, count)| (name, Some(count))),
        None => unheaded::read(row, is_table),
    };
    let listed = body.iter().map(|row| read(row).map_err(|cause| origin.fault(row.line, cause)));
    let listed: Vec<(String, Option<u32>)> = listed.collect::<Result<_, _>>()?;
    if columns.is_none() && unheaded::are_ticket_numbers(&listed) {
        return Err(origin.fault(body[1].line, message!("names-ticket-numbers")));
    }
    // Desk 1, Desk 2 and Desk 3 are names.
    let mut series = FxHashMap::<&str, u32>::default();
    listed
        .iter()
        .filter_map(|(name, _)| beside_number(name))
        .for_each(|stem| *series.entry(stem).or_default() += 1);
    let is_series = |stem: &str| {
        series[stem] >= 3 || is_among("desk table room seat class team flat", &stem.to_lowercase())
    };
    let (mut people, mut places, mut repeated) = (Vec::<Entry>::new(), FxHashMap::default(), Vec::new());
    for (row, (name, count)) in body.iter().zip(&listed) {
        let fault = |cause| origin.fault(row.line, cause);
        if count.is_none() && beside_number(name).is_some_and(|stem| !is_series(stem)) {
            return Err(fault(message!("names-or-count", text = excerpt(name))));
        }
        if count.is_some() && is_total_label(name) {
            let total = crate::night::raffle::ticket_count(&people);
            (count.map(u64::from) == Some(total))
                .then_some(())
                .ok_or_else(|| fault(message!("names-wrong-total", total)))?;
            continue;
        }
        check(name, count.unwrap_or(1)).map_err(fault)?;
        let place = *places.entry(name_key(name)).or_insert(people.len());
        match people.get_mut(place) {
            Some(person) => {
                person.count = person.count.saturating_add(count.unwrap_or(1));
                repeated.extend(
                    (repeated.len() < 10 && !repeated.contains(&person.name)).then(|| person.name.clone()),
                );
            }
            None => people.push(Entry::person(name.clone(), count.unwrap_or(1))),
        }
    }
    if !repeated.is_empty() {
        notes.add(message!("note-names-repeated", file = &*origin.file, names = Arg::list(repeated)));
    }
    people.retain(|person| person.count > 0);
    Ok(people)
}
