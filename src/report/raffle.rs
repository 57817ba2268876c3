//! A raffle's winners.

use std::io::{self, Write};

use serde_json::json;

use super::closing::raffle_name;
use super::sheet::{self, write_csv};
use super::table::table;
use super::{Format, Style, write_json_item, write_json_with_list};
use crate::message::Arg;
use crate::night::raffle::{Entry, Heading, Person, Prize, Raffle, ticket_count};
use crate::night::{Among, Night, RafflePlan};
use crate::text::excerpt;
use crate::wording::figures;
use crate::{Language, Message};

/// What was read, so that a misreading is seen before anything is drawn.
pub(crate) fn contents(entries: &[Entry]) -> Message {
    let count = Arg::count(ticket_count(entries));
    let shown = |entry: &Entry| match entry.number(entry.count.saturating_sub(1)) {
        _ if entry.count == 1 => excerpt(&entry.ticket(0)),
        Some(last) => format!("{}-{last}", entry.ticket(0)),
        None => format!("{} ×{}", excerpt(&entry.name), entry.count),
    };
    let some = entries.iter().take(8).map(shown).chain((entries.len() > 8).then(|| "…".to_owned()));
    match entries.first().is_some_and(|entry| entry.is_person()) {
        true => {
            message!("raffle-of-names", count, people = Arg::count(entries.len()), list = Arg::list(some))
        }
        false => message!("raffle-of-tickets", count, list = Arg::list(some)),
    }
}

pub(crate) fn prize_text(
    night: &Night,
    Prize { name, half, .. }: Prize<'_>,
    place: usize,
    language: Language,
) -> String {
    match half {
        Some(half) => say!(language, "raffle-half", amount = figures::money(half, &night.sales.currency)),
        None if name.is_empty() => say!(language, "raffle-prize-number", number = place + 1),
        None => name.to_owned(),
    }
}

/// The winners of some raffles, in the order of their prizes. With a `reader`, the headings are words.
pub(crate) fn write_winners(
    out: &mut dyn Write,
    night: &Night,
    plans: &[&RafflePlan],
    reader: Option<Language>,
    has_all_details: bool,
) -> io::Result<()> {
    let language = reader.unwrap_or_default();
    let begun = || plans.iter().filter_map(|plan| Some((plan, plan.raffle.as_ref()?)));
    let worded = |key: &str| reader.map_or_else(|| key.into(), |own| say!(own, "table-heading", key));
    let mut details = Vec::<&str>::new();
    for heading in begun().flat_map(|(plan, _)| plan.headings_in_use()) {
        details.extend(
            Some(&*heading.name)
                .filter(|own| (heading.is_shown || has_all_details) && !details.contains(own)),
        );
    }
    let details = &details;
    let rows = begun().flat_map(|(plan, raffle)| {
        let (name, prizes) = (language.say(&raffle_name(night, plan)), raffle.lineup().prizes);
        raffle.winners().into_iter().map(move |drawn| {
            let prize = prize_text(night, prizes[drawn.prize], drawn.prize, language);
            let person = plan.person(drawn.entry);
            let winner = match drawn.entry.number(drawn.offset).filter(|_| plan.among == Among::Books) {
                Some(book) => format!("{} {book}", say!(language, "raffle-book")),
                None if drawn.entry.is_person() => person.name_beside_details().into(),
                None => drawn.ticket(),
            };
            let own =
                [sheet::text(&name), sheet::number(drawn.prize + 1), sheet::text(prize), sheet::text(winner)];
            own.into_iter().chain(
                details.iter().map(move |heading| sheet::text(person.detail(heading, has_all_details))),
            )
        })
    });
    let header = ["raffle", "number", "prize", "winner"].map(worded).into_iter();
    out.write_all(sheet::BYTE_ORDER_MARK)?;
    write_csv(out, &Vec::from_iter(header.chain(details.iter().map(|&own| own.into()))), rows)
}

/// For the host, who gives each entrant their own line.
pub(crate) fn write_codes(out: &mut dyn Write, raffle: &Raffle) -> io::Result<()> {
    let rows = raffle.codes().into_iter().map(|(entry, code)| {
        // In groups it is easier to copy, and no spreadsheet takes it for a number.
        let groups = code.0.chunks(2).map(|pair| format!("{:02x}{:02x}", pair[0], pair[1]));
        [sheet::text(&entry.name), sheet::number(entry.count), sheet::text(Vec::from_iter(groups).join("-"))]
    });
    out.write_all(sheet::BYTE_ORDER_MARK)?;
    write_csv(out, &["name", "entries", "code"], rows)
}

/// The command's answer, with those of the list's details that are shown.
pub(crate) fn write(
    out: &mut dyn Write,
    Style { format, language, unread, .. }: Style,
    (raffle, headings): (&Raffle, &[Heading]),
    contents: &Message,
) -> io::Result<()> {
    let prizes = raffle.lineup().prizes;
    let shown = Vec::from_iter(headings.iter().filter(|own| own.is_shown).map(|own| &*own.name));
    let winners = raffle.drawn().map(|drawn| {
        let person = Person { entry: drawn.entry, headings };
        let details = Vec::from_iter(shown.iter().map(|heading| person.detail(heading, false)));
        (drawn.prize + 1, drawn.ticket(), prizes[drawn.prize].name, details)
    });
    match format {
        Format::Text => {
            let what =
                prizes.iter().any(|own| !own.name.is_empty()).then(|| say!(language, "raffle-head-what"));
            let first = [say!(language, "raffle-head-prize"), say!(language, "raffle-head-winner")];
            let header = first
                .into_iter()
                .chain(shown.iter().map(|&own| own.into()))
                .chain([what.unwrap_or_default()]);
            let rows = winners.map(|(prize, ticket, what, details)| {
                let rest = details.into_iter().chain([what]).map(String::from);
                Vec::from_iter([prize.to_string(), ticket].into_iter().chain(rest))
            });
            let contents = crate::text::harmless(&language.say(contents));
            let sides = format!("><<{}", "<".repeat(shown.len()));
            let table = table(&sides, &Vec::from_iter(header), rows);
            writeln!(out, "{contents}\n\n{table}")
        }
        Format::Csv => {
            let rows = winners.map(|(prize, ticket, what, details)| {
                let own = [sheet::number(prize), sheet::text(ticket), sheet::text(what)];
                own.into_iter().chain(details.into_iter().map(sheet::text))
            });
            write_csv(out, &[&["prize", "ticket", "what"], &shown[..]].concat(), rows)
        }
        Format::Json => {
            let tickets = ticket_count(raffle.entries());
            let head = json!({
                "game": "raffle", "tickets": tickets, "fingerprint": raffle.fingerprint, "unread": unread(),
            });
            write_json_with_list(out, &head, "winners", |out| {
                winners.enumerate().try_for_each(|(index, (prize, ticket, what, details))| {
                    let what = Some(what).filter(|what| !what.is_empty());
                    let mut winner = json!({ "prize": prize, "ticket": ticket, "what": what });
                    shown
                        .iter()
                        .zip(details)
                        .for_each(|(heading, value)| winner["details"][heading] = value.into());
                    write_json_item(out, index == 0, &winner)
                })
            })
        }
    }
}
