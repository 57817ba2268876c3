//! The pool's statement: each member's balance, the kitty, and whatever is still open.

use std::io::{self, Write};

use super::balances::{Sums, members};
use super::{Telling, draws, export};
use crate::Money;
use crate::message::Arg;
use crate::report::table::table;
use crate::report::{Format, write_json};
use crate::text::harmless;

const DRAWS_SHOWN: usize = 10;

/// The prizes that wait for an amount, the tax, the dates that aren't certain, and the games' notices.
fn notes(telling: Telling<'_, '_>) -> Vec<String> {
    let (mut notes, language) = (Vec::new(), telling.language);
    for draw in &telling.now.draws {
        let prizes = draw
            .prizes
            .iter()
            .filter(|row| row.is_waiting() || row.item.is_some() || row.contradiction().is_some());
        let open = prizes.map(|row| telling.prize(draw, row)).chain(telling.tax(draw));
        notes.extend(open.map(|note| say!(language, "pool-of-draw", draw = draw.heading(), note)));
        let doubt = draw.result.and_then(|_| telling.now.date_doubt(draw));
        notes.extend(doubt.map(|doubt| telling.say(&doubt.question())));
    }
    let unsettled = telling.now.draws.iter().filter(|draw| draw.result.is_none()).count();
    notes.extend(
        (unsettled > 0).then(|| say!(language, "pool-note-unsettled", count = Arg::count(unsettled))),
    );
    let has_estimates = telling.now.draws.iter().any(|draw| draw.name.is_estimated);
    notes.extend(has_estimates.then(|| say!(language, "pool-note-estimates")));
    notes.extend(telling.now.notices(&telling.now.draws).iter().map(|notice| telling.say(notice)));
    notes
}

pub(crate) fn write(out: &mut dyn Write, telling: Telling<'_, '_>, format: Format) -> io::Result<()> {
    let now = telling.now;
    match format {
        Format::Text => writeln!(out, "{}", text(telling)),
        Format::Csv => export::write(out, telling, export::Table::Members),
        Format::Json => write_json(
            out,
            &serde_json::json!({
                "name": now.book.name,
                "currency": now.book.currency,
                "kitty": now.kitty(),
                "members": members(telling),
                "total": Sums::of(&now.total),
                "draws": Vec::from_iter(now.draws.iter().map(|draw| draws::json(telling, draw))),
                "notes": notes(telling),
            }),
        ),
    }
}

fn text(telling: Telling<'_, '_>) -> String {
    let Telling { now, language, .. } = telling;
    let mut parts = vec![say!(
        language,
        "pool-title",
        name = harmless(&now.book.name),
        kitty = now.book.money(now.kitty())
    )];
    let row = |start: [String; 2], sums: Sums| {
        Vec::from_iter(start.into_iter().chain(sums.all().map(|sum| telling.money(sum))))
    };
    let rows = members(telling).into_iter().map(|member| {
        let shares = match (member.left, member.leaves) {
            (Some(_), _) => say!(language, "pool-has-left"),
            (_, Some(date)) => say!(language, "pool-will-leave", shares = member.shares, date),
            _ => member.shares.to_string(),
        };
        row([member.name, shares], member.sums)
    });
    let total = row([say!(language, "pool-total"), String::new()], Sums::of(&now.total));
    parts.push(match now.members.all.is_empty() {
        true => say!(language, "pool-no-members"),
        false => table("<>>>>>>", &telling.headings(&message!("pool-members-headings")), rows.chain([total])),
    });
    parts.extend(super::message::arrears(telling).map(|line| harmless(&line)));

    // The last that were drawn, and the next to be.
    let settled = now.draws.iter().rposition(|draw| draw.result.is_some()).map_or(0, |last| last + 1);
    let shown = &now.draws[settled.saturating_sub(DRAWS_SHOWN)..now.draws.len().min(settled + DRAWS_SHOWN)];
    let rows = shown.iter().map(|draw| {
        let won = match draw.result {
            None => say!(language, "pool-no-result-yet"),
            Some(_) if draw.is_waiting() && draw.won == Money::ZERO => telling.money(draw.won) + " + ?",
            Some(_) => telling.won(draw),
        };
        vec![telling.say(&draw.heading()), telling.date(draw), telling.money(draw.cost), won]
    });
    parts.extend(
        (!shown.is_empty()).then(|| table("<<>>", &telling.headings(&message!("pool-draws-headings")), rows)),
    );
    let hidden = now.draws.len() - shown.len();
    let more = (hidden > 0).then(|| say!(language, "pool-more-draws", count = Arg::count(hidden)));
    let notes = Vec::from_iter(more.into_iter().chain(notes(telling)).map(|note| harmless(&note)));
    parts.extend((!notes.is_empty()).then(|| notes.join("\n")));
    parts.join("\n\n")
}
