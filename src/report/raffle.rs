//! A raffle's winners.

use std::io::{self, Write};

use serde_json::json;

use super::closing::raffle_name;
use super::sheet::{self, write_csv};
use super::table::table;
use super::{Format, Style, write_json_item, write_json_with_list};
use crate::message::Arg;
use crate::night::raffle::{Entry, Raffle, Terms, ticket_count};
use crate::night::{Among, Night, RafflePlan};
use crate::text::excerpt;
use crate::wording::figures;
use crate::{Language, Message, Money};

/// What was read, so that a misreading is seen before anything is drawn.
pub(crate) fn contents(entries: &[Entry]) -> Message {
    let count = Arg::count(ticket_count(entries));
    let shown = |entry: &Entry| match entry.number(entry.count.saturating_sub(1)) {
        _ if entry.count == 1 => excerpt(&entry.ticket(0)),
        Some(last) => format!("{}-{last}", entry.ticket(0)),
        None => format!("{} ×{}", excerpt(&entry.name), entry.count),
    };
    let some = entries.iter().take(8).map(shown).chain((entries.len() > 8).then(|| "…".to_owned()));
    match entries.first().is_some_and(|entry| entry.first.is_none()) {
        true => {
            message!("raffle-of-names", count, people = Arg::count(entries.len()), list = Arg::list(some))
        }
        false => message!("raffle-of-tickets", count, list = Arg::list(some)),
    }
}

pub(crate) fn prize_text(
    night: &Night,
    (prize, half): (&str, Option<Money>),
    place: usize,
    language: Language,
) -> String {
    match half.filter(|_| place == 0) {
        Some(half) => say!(language, "raffle-half", amount = figures::money(half, &night.sales.currency)),
        None if prize.is_empty() => say!(language, "raffle-prize-number", number = place + 1),
        None => prize.to_owned(),
    }
}

/// The winners of a night's raffles, in the order of their prizes.
pub(crate) fn write_winners<'n>(
    out: &mut dyn Write,
    night: &Night,
    plans: impl Iterator<Item = &'n RafflePlan>,
    language: Language,
) -> io::Result<()> {
    let rows = plans.filter_map(|plan| Some((plan, plan.raffle.as_ref()?))).flat_map(|(plan, raffle)| {
        let (name, terms) = (language.say(&raffle_name(night, plan)), &raffle.terms);
        raffle.winners().into_iter().map(move |drawn| {
            let prize = prize_text(night, (&terms.prizes[drawn.prize], terms.half), drawn.prize, language);
            let winner = match drawn.entry.number(drawn.offset).filter(|_| plan.among == Among::Books) {
                Some(book) => format!("{} {book}", say!(language, "raffle-book")),
                None => drawn.ticket(),
            };
            [sheet::text(&name), sheet::number(drawn.prize + 1), sheet::text(prize), sheet::text(winner)]
        })
    });
    out.write_all(sheet::BYTE_ORDER_MARK)?;
    write_csv(out, &["raffle", "number", "prize", "winner"], rows)
}

/// For the host, who gives each entrant their own line.
pub(crate) fn write_codes(out: &mut dyn Write, terms: &Terms) -> io::Result<()> {
    let rows = terms.codes().into_iter().map(|(entry, code)| {
        // In groups it is easier to copy, and no spreadsheet takes it for a number.
        let groups = code.0.chunks(2).map(|pair| format!("{:02x}{:02x}", pair[0], pair[1]));
        [sheet::text(&entry.name), sheet::number(entry.count), sheet::text(Vec::from_iter(groups).join("-"))]
    });
    out.write_all(sheet::BYTE_ORDER_MARK)?;
    write_csv(out, &["name", "entries", "code"], rows)
}

pub(crate) fn write(
    out: &mut dyn Write,
    Style { format, language, unread, .. }: Style,
    raffle: &Raffle,
    contents: &Message,
) -> io::Result<()> {
    let terms = &raffle.terms;
    let winners = raffle.drawn().map(|drawn| (drawn.prize + 1, drawn.ticket(), &terms.prizes[drawn.prize]));
    match format {
        Format::Text => {
            let named =
                if terms.prizes[0].is_empty() { String::new() } else { say!(language, "raffle-head-what") };
            let header = [say!(language, "raffle-head-prize"), say!(language, "raffle-head-winner"), named];
            let rows = winners.map(|(prize, ticket, what)| vec![prize.to_string(), ticket, what.clone()]);
            let contents = crate::text::harmless(&language.say(contents));
            writeln!(out, "{contents}\n\n{}", table("><<", &header, rows))
        }
        Format::Csv => {
            let rows = winners
                .map(|(prize, ticket, what)| [sheet::number(prize), sheet::text(ticket), sheet::text(what)]);
            write_csv(out, &["prize", "ticket", "what"], rows)
        }
        Format::Json => {
            let tickets = ticket_count(&terms.entries);
            let head = json!({
                "game": "raffle", "tickets": tickets, "fingerprint": raffle.fingerprint, "unread": unread(),
            });
            write_json_with_list(out, &head, "winners", |out| {
                winners.enumerate().try_for_each(|(index, (prize, ticket, what))| {
                    let what = Some(what).filter(|what| !what.is_empty());
                    write_json_item(
                        out,
                        index == 0,
                        &json!({ "prize": prize, "ticket": ticket, "what": what }),
                    )
                })
            })
        }
    }
}
