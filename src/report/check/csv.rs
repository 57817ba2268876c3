//! The report of `check`, for a spreadsheet: one table, whose first column says what each row is.

use std::io::{self, Write};

use super::report::Report;
use super::spool::Spool;
use super::words;
use crate::check::{JudgedBet, Status, Tally};
use crate::report::sheet::{self, Cell, Csv};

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

pub(super) fn add_bet(spool: &mut Spool<'_>, bet: &JudgedBet<'_>) -> io::Result<()> {
    let mut csv = Csv::new(Vec::new(), &[""; 0])?;
    for play in bet.plays() {
        let cells = [
            ("line", sheet::number(bet.line())),
            ("name", sheet::text(bet.owner().unwrap_or_default())),
            ("issue", sheet::maybe(play.issue())),
            ("date", sheet::maybe(play.date())),
            ("draw", sheet::text(play.draw().map_or_else(|| play.name(), ToString::to_string))),
            ("bet", sheet::text(bet.notation())),
            ("hits", sheet::text(words::with_hits(bet, &play))),
            ("result", sheet::text(words::result(&play, spool.style.language))),
        ];
        csv.row(row(
            "bet",
            cells
                .into_iter()
                .chain(sums(play.tally()).into_iter().filter(|_| play.status() == Status::Checked)),
        ))?;
    }
    spool.file.write_all(&csv.finish()?)
}

pub(super) fn write(
    out: &mut dyn Write,
    report: &Report<'_>,
    spool: Option<&mut Spool<'_>>,
) -> io::Result<()> {
    let out = Csv::new(out, &HEADER)?.finish()?;
    if let Some(spool) = spool {
        io::copy(spool.rewound()?, out)?;
    }
    let (mut csv, summary) = (Csv::new(out, &[""; 0])?, report.summary);
    let named = |name: &str| [("name", sheet::text(name))].into_iter();
    for (id, tally) in summary.tiers.iter().filter(|(_, tally)| tally.lines + tally.possible_lines > 0) {
        let winnings = sums(tally).into_iter().filter(|(name, _)| !["cost", "net"].contains(name));
        csv.row(row(
            "tier",
            named(id).chain([("result", sheet::text(report.style.language.tier(id)))]).chain(winnings),
        ))?;
    }
    for (name, tally) in &summary.owners {
        csv.row(row("owner", named(name.as_deref().unwrap_or_default()).chain(sums(tally))))?;
    }
    for share in &summary.shares {
        let amounts = [("cost", share.contribution), ("won", share.won)]
            .map(|(name, amount)| (name, sheet::number(amount)));
        csv.row(row("share", named(&share.name).chain(amounts)))?;
    }
    csv.row(row("total", sums(&summary.total)))?;
    report.notes().iter().try_for_each(|note| csv.row(row("note", [("result", sheet::text(note))])))?;
    csv.finish().map(drop)
}
