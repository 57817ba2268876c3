//! The report of `check`, for people.

use std::io::{BufRead, BufReader, Write};

use super::{Play, Report, Spool, Status};
use crate::cli::check::Checked;
use crate::cli::check::tally::Tally;
use crate::cli::failure::Outcome;
use crate::cli::language::Words;
use crate::cli::report::figures::{self, grouped};
use crate::cli::report::table::{list, table};
use crate::cli::terminal::harmless;
use crate::lottery::{Prize, Win};
use crate::text::excerpt;

/// Beyond this many draws, a bet lists only those that it won in.
const MOST_DRAWS_SHOWN: usize = 31;

pub(super) fn add_bet(spool: &mut Spool<'_>, checked: &Checked<'_>, plays: &[Play<'_>]) -> Outcome {
    let (words, currency) = (spool.words, spool.lottery.currency());
    let row = |play: &Play<'_>| {
        let won = if play.wins.is_empty() { String::new() } else { winnings(&play.tally, currency, words) };
        [play.name.clone(), play.marked.clone(), won, result(play, words)]
    };
    let is_shown = |play: &&Play<'_>| plays.len() <= MOST_DRAWS_SHOWN || !play.wins.is_empty();
    let mut rows: Vec<[String; 4]> = plays.iter().filter(is_shown).map(row).collect();
    for status in [Status::Checked, Status::NoResult, Status::BeforeKnownRules] {
        let others = plays.iter().filter(|play| !is_shown(play) && play.status == status);
        let count = others.count() as u64;
        if count > 0 {
            let name = if status == Status::NoResult {
                say!(words, "some-draws")
            } else {
                say!(words, "count-draws", count = grouped(count))
            };
            rows.push([name, checked.notation(), String::new(), without_wins(status, words)]);
        }
    }
    let mut lead =
        [checked.line.to_string(), checked.ticket.owner.as_deref().map(excerpt).unwrap_or_default()];
    for row in rows {
        let cells: Vec<String> =
            std::mem::take(&mut lead).iter().chain(&row).map(|cell| harmless(cell)).collect();
        spool.columns.measure(&cells);
        writeln!(spool.file, "{}", cells.join("\t"))?;
    }
    Ok(())
}

pub(super) fn result(play: &Play<'_>, words: &Words) -> String {
    let tiers: Vec<String> = play.wins.iter().map(|win| tier_won(win, words)).collect();
    if tiers.is_empty() { without_wins(play.status, words) } else { tiers.join(", ") }
}

fn without_wins(status: Status, words: &Words) -> String {
    match status {
        Status::Checked => say!(words, "no-prize"),
        Status::NoResult => say!(words, "no-result"),
        Status::BeforeKnownRules => say!(words, "before-rules"),
        Status::NotChosen => say!(words, "not-chosen"),
    }
}

fn tier_won(win: &Win<'_>, words: &Words) -> String {
    let name = words.tier(win.tier().id());
    let counted = if win.lines() == 1 { name } else { format!("{name} ×{}", grouped(win.lines())) };
    match win.prize() {
        Prize::Known(_) => counted,
        Prize::Unpriced => say!(words, "win-unpriced", tier = counted),
        Prize::Possible(_) => say!(words, "win-possible", tier = counted),
    }
}

fn winnings(tally: &Tally, currency: &str, words: &Words) -> String {
    match tally.known_winnings().map(|won| figures::money(won, currency)) {
        None => say!(words, "unknown"),
        Some(known) if tally.unpriced_lines > 0 => say!(words, "at-least", amount = known),
        Some(known) => known,
    }
}

pub(super) fn write(out: &mut dyn Write, report: &Report<'_, '_>, spool: Option<&mut Spool<'_>>) -> Outcome {
    let words = report.checker.words;
    write_draws(out, report)?;
    if let Some(spool) = spool {
        let mut header = ["head-line", "head-owner", "head-draw", "head-bet", "head-won", "head-result"]
            .map(|id| words.message(id, &[]));
        if !spool.has_owners {
            header[1].clear();
        }
        if report.checker.named_listings().all(|listing| listing.name().is_empty())
            && report.checker.findings.gaps.is_empty()
        {
            header[2].clear();
        }
        spool.columns.measure(&header);
        let columns = spool.columns.clone();
        writeln!(out, "\n{}", columns.lay_out(&header))?;
        for row in BufReader::new(spool.rewound()?).lines() {
            writeln!(out, "{}", report.paint.hits(&columns.lay_out(&row?.split('\t').collect::<Vec<_>>())))?;
        }
    }
    write_totals(out, report)?;
    if !report.notes.is_empty() {
        writeln!(out, "\n{}", say!(words, "head-notes"))?;
        report.notes.iter().try_for_each(|note| writeln!(out, "- {}", harmless(note)))?;
    }
    Ok(())
}

fn write_draws(out: &mut dyn Write, report: &Report<'_, '_>) -> Outcome {
    let (words, draws) = (report.checker.words, report.draws().collect::<Vec<_>>());
    let game = harmless(&words.name(report.checker.lottery.name()));
    writeln!(out, "{}", say!(words, "title", game = game, count = grouped(draws.len() as u64)))?;
    if let [first, .., last] = draws[..]
        && draws.len() > MOST_DRAWS_SHOWN
    {
        return Ok(writeln!(out, "{}", say!(words, "from-to", first = first.name(), last = last.name()))?);
    }
    let rows = draws.iter().map(|listing| {
        let cells = [
            listing.issue.map(|issue| issue.to_string()),
            listing.date.map(|date| date.to_string()),
            listing.drawn().map(|drawn| drawn.draw.to_string()),
        ];
        cells.map(Option::unwrap_or_default).into()
    });
    if !draws.is_empty() {
        writeln!(out, "{}", list("<<<", rows))?;
    }
    Ok(())
}

fn write_totals(out: &mut dyn Write, report: &Report<'_, '_>) -> Outcome {
    let (words, currency, totals) =
        (report.checker.words, report.checker.lottery.currency(), &report.checker.totals);
    let money = |amount| figures::money(amount, currency);
    let won = |tally: &Tally| winnings(tally, currency, words);
    let net = |tally: &Tally| {
        if tally.unpriced_lines > 0 {
            say!(words, "at-least", amount = money(tally.net()))
        } else {
            money(tally.net())
        }
    };
    let mut section = |alignment, heads: &[&str], rows: Vec<Vec<String>>| {
        let header: Vec<String> = heads.iter().map(|id| words.message(id, &[])).collect();
        if rows.is_empty() { Ok(()) } else { writeln!(out, "\n{}", table(alignment, &header, rows)) }
    };

    let tiers = report.tiers().filter(|(_, tally)| tally.lines > 0);
    section(
        "<>>",
        &["head-tier", "head-lines", "head-won"],
        tiers.map(|(id, tally)| vec![words.tier(id), grouped(tally.lines), won(tally)]).collect(),
    )?;
    let owners = totals.named_owners().iter().map(|(name, tally)| {
        vec![
            name.clone().unwrap_or_else(|| say!(words, "no-owner")),
            grouped(tally.lines),
            money(tally.cost),
            won(tally),
            net(tally),
        ]
    });
    section("<>>>>", &["head-owner", "head-lines", "head-cost", "head-won", "head-net"], owners.collect())?;
    let shares = report
        .shares
        .iter()
        .map(|share| vec![share.name.clone(), money(share.contribution), money(share.won)]);
    section("<>>", &["head-member", "head-contribution", "head-share"], shares.collect())?;

    let all = &totals.all;
    if all.lines == 0 {
        return Ok(writeln!(out, "\n{}", say!(words, "nothing-checked"))?);
    }
    let sums = [
        ("total-lines", grouped(all.lines)),
        ("head-cost", money(all.cost)),
        ("total-won", won(all)),
        ("head-net", net(all)),
    ];
    Ok(section("<>", &[], sums.map(|(id, figure)| vec![words.message(id, &[]), figure]).into())?)
}
