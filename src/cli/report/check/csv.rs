//! The report of `check`, for a spreadsheet: one table, whose first column says what each row is.

use std::io::{self, Write};

use super::{Play, Report, Spool, Status, text};
use crate::cli::check::Checked;
use crate::cli::check::tally::Tally;
use crate::cli::failure::Outcome;
use crate::cli::report::sheet::{self, Cell, Csv};

const HEADER: [&str; 15] = [
    "kind",
    "line",
    "name",
    "issue",
    "date",
    "draw",
    "bet",
    "hits",
    "result",
    "lines",
    "cost",
    "won",
    "net",
    "unpriced_lines",
    "possible",
];

/// A row with these cells, by their column's name, and the rest empty.
fn row(kind: &str, cells: impl IntoIterator<Item = (&'static str, Cell)>) -> [Cell; 15] {
    let mut row = HEADER.map(|name| sheet::text(if name == "kind" { kind } else { "" }));
    for (name, cell) in cells {
        row[HEADER.iter().position(|known| *known == name).expect("the names are fixed")] = cell;
    }
    row
}

/// An amount that isn't known is left empty, since 0 would say that nothing was won.
fn sums(tally: &Tally) -> [(&'static str, Cell); 6] {
    let won = tally.known_winnings();
    [
        ("lines", sheet::number(tally.lines)),
        ("cost", sheet::number(tally.cost)),
        ("won", sheet::maybe(won)),
        ("net", sheet::maybe(won.map(|_| tally.net()))),
        ("unpriced_lines", sheet::number(tally.unpriced_lines)),
        ("possible", sheet::number(tally.possible)),
    ]
}

pub(super) fn add_bet(spool: &mut Spool<'_>, checked: &Checked<'_>, plays: &[Play<'_>]) -> Outcome {
    let mut csv = Csv::new(Vec::new(), &[""; 0])?;
    for play in plays {
        let cells = [
            ("line", sheet::number(checked.line)),
            ("name", sheet::text(checked.ticket.owner.as_deref().unwrap_or_default())),
            ("issue", sheet::maybe(play.listing.and_then(|listing| listing.issue))),
            ("date", sheet::maybe(play.listing.and_then(|listing| listing.date))),
            (
                "draw",
                sheet::text(
                    play.listing
                        .and_then(|listing| listing.drawn())
                        .map_or(play.name.clone(), |drawn| drawn.draw.to_string()),
                ),
            ),
            ("bet", sheet::text(checked.notation())),
            ("hits", sheet::text(&play.marked)),
            ("result", sheet::text(text::result(play, spool.words))),
        ];
        csv.row(row(
            "bet",
            cells.into_iter().chain(sums(&play.tally).into_iter().filter(|_| play.status == Status::Checked)),
        ))?;
    }
    Ok(spool.file.write_all(&csv.finish()?)?)
}

pub(super) fn write(out: &mut dyn Write, report: &Report<'_, '_>, spool: Option<&mut Spool<'_>>) -> Outcome {
    let out = Csv::new(out, &HEADER)?.finish()?;
    if let Some(spool) = spool {
        io::copy(spool.rewound()?, out)?;
    }
    let (mut csv, totals) = (Csv::new(out, &[""; 0])?, &report.checker.totals);
    let named = |name: &str| [("name", sheet::text(name))].into_iter();
    for (id, tally) in report.tiers().filter(|(_, tally)| tally.lines + tally.possible_lines > 0) {
        let winnings = sums(tally).into_iter().filter(|(name, _)| !["cost", "net"].contains(name));
        csv.row(row(
            "tier",
            named(id).chain([("result", sheet::text(report.checker.words.tier(id)))]).chain(winnings),
        ))?;
    }
    for (name, tally) in totals.named_owners() {
        csv.row(row("owner", named(name.as_deref().unwrap_or_default()).chain(sums(tally))))?;
    }
    for share in report.shares {
        let amounts = [("cost", share.contribution), ("won", share.won)]
            .map(|(name, amount)| (name, sheet::number(amount)));
        csv.row(row("share", named(&share.name).chain(amounts)))?;
    }
    csv.row(row("total", sums(&totals.all)))?;
    report.notes.iter().try_for_each(|note| csv.row(row("note", [("result", sheet::text(note))])))?;
    csv.finish().map(drop)
}
