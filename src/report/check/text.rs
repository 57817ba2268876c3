//! The report of `check`, for people.

use std::io::{self, BufRead, BufReader, Write};

use super::report::Report;
use super::spool::Spool;
use crate::check::{PlayedDraw, Tally};
use crate::message::Arg;
use crate::report::table::{list, table};
use crate::text::{excerpt, harmless};
use crate::wording::figures;
use crate::wording::figures::grouped;
use crate::{Language, Message};

/// Beyond this many draws, a bet lists only those that it won in.
pub(super) const MOST_DRAWS_SHOWN: usize = 31;

pub(crate) fn winnings(tally: &Tally, currency: &str, language: Language) -> String {
    match tally.known_winnings().map(|won| figures::money(won, currency)) {
        None => say!(language, "unknown"),
        Some(known) if tally.is_lower_bound() => say!(language, "at-least", amount = known),
        Some(known) => known,
    }
}

pub(super) fn write(
    out: &mut dyn Write,
    report: &Report<'_>,
    spool: Option<&mut Spool<'_>>,
) -> io::Result<()> {
    let (language, summary) = (report.style.language, report.summary);
    write_draws(out, report)?;
    if let Some(spool) = spool {
        let mut header = [
            message!("head-line"),
            message!("head-owner"),
            message!("head-draw"),
            message!("head-bet"),
            message!("head-won"),
            message!("head-result"),
        ]
        .map(|head| language.say(&head));
        if report.lottery.current_rules().has_bonus() {
            header[3] = say!(language, "head-bet-with-bonus");
        }
        if !spool.has_owners {
            header[1].clear();
        }
        if !summary.names_draws {
            header[2].clear();
        }
        spool.columns.measure(&header);
        let columns = spool.columns.clone();
        writeln!(out, "\n{}", columns.lay_out(&header))?;
        for row in BufReader::new(spool.rewound()?).lines() {
            writeln!(
                out,
                "{}",
                report.style.paint.hits(&columns.lay_out(&row?.split('\t').collect::<Vec<_>>()))
            )?;
        }
    }
    write_totals(out, report)?;
    if !summary.notes.is_empty() {
        writeln!(out, "\n{}", say!(language, "head-notes"))?;
        report.notes().iter().try_for_each(|note| writeln!(out, "- {}", harmless(note)))?;
    }
    Ok(())
}

fn write_draws(out: &mut dyn Write, report: &Report<'_>) -> io::Result<()> {
    let (language, draws) = (report.style.language, &report.summary.draws);
    let game = harmless(&language.name(report.lottery.name()));
    writeln!(out, "{}", say!(language, "title", game, count = Arg::count(draws.len())))?;
    let names = |played: &PlayedDraw| {
        [played.issue.map(|issue| issue.to_string()), played.date.map(|date| date.to_string())]
    };
    match &draws[..] {
        [] => Ok(()),
        [first, .., last] if draws.len() > MOST_DRAWS_SHOWN => {
            let [first, last] =
                [first, last].map(names).map(|[issue, date]| issue.or(date).unwrap_or_default());
            writeln!(out, "{}", say!(language, "from-to", first, last))
        }
        _ => {
            let row = |played: &PlayedDraw| {
                let [issue, date] = names(played).map(Option::unwrap_or_default);
                let later = report.later_drawings(played).map(|(name, balls)| (name, balls.to_string()));
                let raffle = report
                    .lottery
                    .raffle()
                    .zip(played.codes.as_ref())
                    .map(|(raffle, codes)| (&*raffle.name, excerpt(&codes.join(" "))));
                let further = later
                    .chain(raffle)
                    .map(|(name, drawn)| format!("{}: {drawn}", harmless(&language.name(name))));
                vec![issue, date, played.draw.to_string(), Vec::from_iter(further).join("   ")]
            };
            writeln!(out, "{}", list("<<<<", draws.iter().map(row)))
        }
    }
}

fn write_totals(out: &mut dyn Write, report: &Report<'_>) -> io::Result<()> {
    let (language, currency, summary) = (report.style.language, report.lottery.currency(), report.summary);
    let money = |amount| figures::money(amount, currency);
    let won = |tally: &Tally| winnings(tally, currency, language);
    let net = |tally: &Tally| {
        if tally.is_lower_bound() {
            say!(language, "at-least", amount = money(tally.net()))
        } else {
            money(tally.net())
        }
    };
    let mut section = |alignment, heads: &[Message], rows: Vec<Vec<String>>| {
        let header: Vec<String> = heads.iter().map(|head| language.say(head)).collect();
        if rows.is_empty() { Ok(()) } else { writeln!(out, "\n{}", table(alignment, &header, rows)) }
    };

    let tiers = summary.tiers.iter().filter(|(_, tally)| tally.lines > 0);
    section(
        "<>>",
        &[message!("head-tier"), message!("head-lines"), message!("head-won")],
        tiers.map(|(id, tally)| vec![language.tier(id), grouped(tally.lines), won(tally)]).collect(),
    )?;
    let owners = summary.owners.iter().map(|(name, tally)| {
        vec![
            name.clone().unwrap_or_else(|| say!(language, "no-owner")),
            grouped(tally.lines),
            money(tally.cost),
            won(tally),
            net(tally),
        ]
    });
    section(
        "<>>>>",
        &[
            message!("head-owner"),
            message!("head-lines"),
            message!("head-cost"),
            message!("head-won"),
            message!("head-net"),
        ],
        owners.collect(),
    )?;
    let shares = summary
        .shares
        .iter()
        .map(|share| vec![share.name.clone(), money(share.contribution), money(share.won)]);
    section(
        "<>>",
        &[message!("head-member"), message!("head-contribution"), message!("head-share")],
        shares.collect(),
    )?;

    let all = &summary.total;
    if all.lines == 0 && summary.draws.is_empty() {
        return writeln!(out, "\n{}", say!(language, "nothing-checked"));
    }
    let sums = [
        (message!("total-lines"), grouped(all.lines)),
        (message!("head-cost"), money(all.cost)),
        (message!("total-won"), won(all)),
        (message!("head-net"), net(all)),
    ];
    let items = summary
        .items
        .iter()
        .map(|(item, count)| (message!("total-item", item = Arg::name(item)), grouped(*count)));
    section(
        "<>",
        &[],
        sums.into_iter().chain(items).map(|(label, figure)| vec![language.say(&label), figure]).collect(),
    )
}
