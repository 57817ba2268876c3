//! Every entry that was ever made, the corrected ones too.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::{Telling, words};
use crate::message::Arg;
use crate::pool::{Book, Entry, Fact, Statement};
use crate::report::sheet::{maybe, number, text, write_csv};
use crate::report::table::table;
use crate::report::{Format, write_json};
use crate::{Date, Language, Message, Money};

const MOST_NAMED: usize = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EntryJson {
    pub(crate) number: u32,
    written: Date,
    kind: &'static str,
    pub(crate) text: String,
    replaces: Option<u32>,
    pub(crate) replaced_by: Option<u32>,
    /// Which of its results were corrected, which it corrects, and what money it moved.
    pub(crate) remarks: Vec<String>,
}

fn kind(fact: Option<&Fact>) -> &'static str {
    match fact {
        None => "void",
        Some(Fact::Join { .. }) => "join",
        Some(Fact::Leave { .. }) => "leave",
        Some(Fact::SitOut(_)) => "sit-out",
        Some(Fact::Pay(_)) => "pay",
        Some(Fact::Payout(_)) => "payout",
        Some(Fact::Tickets(_)) => "tickets",
        Some(Fact::Results(_)) => "results",
        Some(Fact::Prize { .. }) => "prize",
        Some(Fact::Tax { .. }) => "tax",
        Some(Fact::DrawDay(_)) => "date",
        Some(Fact::YearEnd { .. } | Fact::NoDraws { .. }) => "no-draw",
    }
}

/// What an entry says, without the remarks on it.
pub(crate) fn sentence(telling: Telling<'_, '_>, number: u32) -> String {
    let book = telling.now.book;
    let Entry { replaces, fact, .. } = &book.entries()[number as usize - 1];
    let replaced = replaces.and_then(|earlier| book.entry(earlier)?.fact.as_ref());
    let words = fact.as_ref().or(replaced).map(|fact| telling.say(&telling.fact(fact))).unwrap_or_default();
    match (replaces, fact) {
        (None, _) => words,
        (Some(number), Some(_)) => say!(telling.language, "pool-entry-corrects", number, entry = words),
        (Some(number), None) => say!(telling.language, "pool-entry-voids", number, entry = words),
    }
}

pub(crate) fn entry(telling: Telling<'_, '_>, number: u32) -> EntryJson {
    let (book, text) = (telling.now.book, sentence(telling, number));
    let Entry { written, replaces, fact, .. } = &book.entries()[number as usize - 1];
    let wrong = telling.now.superseded();
    let (ours, corrected) =
        (wrong.iter().filter(|own| own.entry == number), wrong.iter().filter(|own| own.by == number));
    let is_all_wrong = matches!(fact, Some(Fact::Results(own)) if own.draws.len() == ours.clone().count());
    let replaced_by =
        book.successor(number).or(ours.clone().filter(|_| is_all_wrong).map(|own| own.by).max());
    let replaces = replaces.or(corrected.clone().next_back().map(|own| own.entry));
    let ours = ours.filter(|_| !is_all_wrong).take(MOST_NAMED).map(|own| {
        let (draw, numbers) = (own.result.draw.label(), words::numbers(&own.result, telling.language));
        say!(telling.language, "pool-result-corrected", draw, numbers, number = own.by)
    });
    let corrected = corrected.take(MOST_NAMED).map(|own| {
        let (draw, numbers) = (own.result.draw.label(), words::numbers(&own.result, telling.language));
        say!(telling.language, "pool-result-corrects", draw, numbers, number = own.entry)
    });
    let mut typed = telling.now.draws.iter().flat_map(|draw| &draw.prizes).filter_map(|row| row.typed);
    let is_idle = matches!(fact, Some(Fact::Prize { .. }))
        && replaced_by.is_none()
        && typed.all(|own| own.entry != number);
    let idle = is_idle.then(|| say!(telling.language, "pool-prize-idle"));
    let remarks = ours.chain(corrected).chain(moved(telling, number)).chain(idle).collect();
    EntryJson { number, written: *written, kind: kind(fact.as_ref()), text, replaces, replaced_by, remarks }
}

/// Those whose balances moved alike are named together.
fn moved(telling: Telling<'_, '_>, number: u32) -> Option<String> {
    let mut groups = BTreeMap::<Money, Vec<String>>::new();
    for &(member, amount) in &telling.now.book.entry(number)?.moved {
        groups.entry(amount).or_default().push(telling.member_name(member));
    }
    let parts = Vec::from_iter(groups.into_iter().map(|(amount, names)| {
        let amount = telling.difference(amount);
        say!(telling.language, "pool-message-share", amount, count = names.len(), list = Arg::list(&names))
    }));
    (!parts.is_empty()).then(|| say!(telling.language, "pool-entry-moved", parts = parts.join("; ")))
}

/// How far an earlier copy of a book goes.
pub(crate) fn of_copy(book: &Book, saved: Date, language: Language) -> Result<String, Message> {
    let now = &Statement::of(book)?;
    let (count, kitty) = (Arg::count(book.len()), book.money(now.kitty()));
    Ok(say!(
        language,
        "pool-copy",
        saved,
        count,
        kitty,
        last = last_entry(Telling { now, language, today: saved })
    ))
}

pub(crate) fn last_entry(telling: Telling<'_, '_>) -> String {
    let last = telling.now.book.len();
    if last > 0 { sentence(telling, last) } else { String::new() }
}

pub(crate) fn write(out: &mut dyn Write, telling: Telling<'_, '_>, format: Format) -> io::Result<()> {
    let entries = (1..=telling.now.book.len()).map(|number| entry(telling, number));
    match format {
        Format::Json => write_json(out, &serde_json::json!({ "entries": Vec::from_iter(entries) })),
        Format::Csv => write_csv(
            out,
            &["number", "written", "kind", "text", "replaces", "replaced_by", "remarks"],
            entries.map(|own| {
                let (replaces, replaced_by) = (maybe(own.replaces), maybe(own.replaced_by));
                [
                    number(own.number),
                    number(own.written),
                    text(own.kind),
                    text(own.text),
                    replaces,
                    replaced_by,
                    text(own.remarks.join(" ")),
                ]
            }),
        ),
        Format::Text => {
            let rows = entries.flat_map(|own| {
                let entry = match own.replaced_by {
                    Some(number) => say!(telling.language, "pool-entry-replaced", entry = own.text, number),
                    None => own.text,
                };
                let remarks =
                    own.remarks.into_iter().map(|remark| vec![String::new(), String::new(), remark]);
                std::iter::once(vec![own.number.to_string(), own.written.to_string(), entry]).chain(remarks)
            });
            writeln!(out, "{}", table("><<", &telling.headings(&message!("pool-history-headings")), rows))
        }
    }
}
