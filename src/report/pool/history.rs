//! Every entry that was ever made, the corrected ones too.

use std::io::{self, Write};

use serde::Serialize;

use super::Telling;
use crate::Date;
use crate::pool::{Entry, Fact};
use crate::report::sheet::{maybe, number, text, write_csv};
use crate::report::table::table;
use crate::report::{Format, write_json};

#[derive(Serialize)]
pub(crate) struct EntryJson {
    pub(crate) number: u32,
    written: Date,
    kind: &'static str,
    pub(crate) text: String,
    replaces: Option<u32>,
    replaced_by: Option<u32>,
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
    }
}

pub(crate) fn entry(telling: Telling<'_, '_>, number: u32) -> EntryJson {
    let book = telling.now.book;
    let Entry { written, replaces, fact, .. } = &book.entries()[number as usize - 1];
    let replaced = replaces.and_then(|earlier| book.entry(earlier)?.fact.as_ref());
    let words = fact.as_ref().or(replaced).map(|fact| telling.say(&telling.fact(fact))).unwrap_or_default();
    let text = match (replaces, fact) {
        (None, _) => words,
        (Some(number), Some(_)) => say!(telling.language, "pool-entry-corrects", number, entry = words),
        (Some(number), None) => say!(telling.language, "pool-entry-voids", number, entry = words),
    };
    let (kind, replaced_by) = (kind(fact.as_ref()), book.successor(number));
    EntryJson { number, written: *written, kind, text, replaces: *replaces, replaced_by }
}

pub(crate) fn write(out: &mut dyn Write, telling: Telling<'_, '_>, format: Format) -> io::Result<()> {
    let entries = (1..=telling.now.book.len()).map(|number| entry(telling, number));
    match format {
        Format::Json => write_json(out, &serde_json::json!({ "entries": Vec::from_iter(entries) })),
        Format::Csv => write_csv(
            out,
            &["number", "written", "kind", "text", "replaces", "replaced_by"],
            entries.map(|own| {
                let (replaces, replaced_by) = (maybe(own.replaces), maybe(own.replaced_by));
                [
                    number(own.number),
                    number(own.written),
                    text(own.kind),
                    text(own.text),
                    replaces,
                    replaced_by,
                ]
            }),
        ),
        Format::Text => {
            let rows = entries.map(|own| {
                let entry = match own.replaced_by {
                    Some(number) => say!(telling.language, "pool-entry-replaced", entry = own.text, number),
                    None => own.text,
                };
                vec![own.number.to_string(), own.written.to_string(), entry]
            });
            writeln!(out, "{}", table("><<", &telling.headings(&message!("pool-history-headings")), rows))
        }
    }
}
