//! The report of `check`, for a spreadsheet: one table, whose first column says what each row is.

use std::io::{self, Write};

use super::report::Report;
use super::spool::Spool;
use super::words;
use crate::check::{JudgedBet, Play, Status, Tally};
use crate::report::sheet::{self, Cell, Csv, count_cell, money_cell, text_cell};

const HEADER: [&str; 20] = [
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
    "sheet",
    "drawing",
    "item_lines",
    "minimum_lines",
    "unchecked_lines",
];

/// A row with these cells, by their column's name, and the rest empty.
fn row(kind: &str, cells: impl IntoIterator<Item = (&'static str, Cell)>) -> [Cell; 20] {
    let mut row = HEADER.map(|name| sheet::text(if name == "kind" { kind } else { "" }));
    for (name, cell) in cells {
        row[HEADER.iter().position(|known| *known == name).expect("the names are fixed")] = cell;
    }
    row
}

/// An amount that isn't known is left empty, since 0 would say that nothing was won.
fn sums(tally: &Tally) -> [(&'static str, Cell); 9] {
    let won = tally.known_winnings();
    [
        ("lines", sheet::number(tally.lines)),
        ("cost", sheet::number(tally.cost)),
        ("won", sheet::maybe(won)),
        ("net", sheet::maybe(won.map(|_| tally.net()))),
        ("unpriced_lines", sheet::number(tally.unpriced_lines)),
        ("possible", sheet::number(tally.possible)),
        ("item_lines", sheet::number(tally.item_lines)),
        ("minimum_lines", sheet::number(tally.minimum_lines)),
        ("unchecked_lines", sheet::number(tally.unchecked_lines)),
    ]
}

/// Written straight into one buffer, in the order of `HEADER`, since there may be millions of these.
pub(super) fn add_bet(spool: &mut Spool<'_>, bet: &JudgedBet<'_>) -> io::Result<()> {
    for play in bet.plays() {
        let row = &mut spool.row;
        row.clear();
        row.push_str("bet,");
        row.push_str(itoa::Buffer::new().format(bet.line()));
        text_cell(row, |row| row.push_str(bet.owner().unwrap_or_default()));
        match play.draw_index {
            Some(index) => {
                spool.draw_cells.resize(spool.draw_cells.len().max(index + 1), String::new());
                if spool.draw_cells[index].is_empty() {
                    write_draw(&play, &mut spool.draw_cells[index]);
                }
                row.push_str(&spool.draw_cells[index]);
            }
            None => write_draw(&play, row),
        }
        text_cell(row, |row| words::write_bet(bet, row));
        text_cell(row, |row| words::write_played(bet, &play, row));
        text_cell(row, |row| spool.results.write(&play, row));
        if play.status() == Status::Checked {
            write_sums(play.tally(), row);
        } else {
            row.push_str(",,,,,,");
        }
        text_cell(row, |row| row.push_str(&bet.origin.section().unwrap_or_default()));
        text_cell(row, |row| row.push_str(play.drawing().unwrap_or_default()));
        let Tally { item_lines, minimum_lines, unchecked_lines, .. } = *play.tally();
        [item_lines, minimum_lines, unchecked_lines].into_iter().for_each(|count| count_cell(row, count));
        row.push('\n');
        spool.file.write_all(row.as_bytes())?;
    }
    Ok(())
}

fn write_draw(play: &Play<'_>, row: &mut String) {
    let numbers = match play.draw() {
        Some(draw) => draw.to_string(),
        None => play.winning_codes().map_or_else(|| play.name(), |codes| codes.join(" ")),
    };
    for cell in
        [play.issue().map(|issue| issue.to_string()), play.date().map(|date| date.to_string()), Some(numbers)]
    {
        text_cell(row, |row| row.push_str(&cell.unwrap_or_default()));
    }
}

fn write_sums(tally: &Tally, row: &mut String) {
    let won = tally.known_winnings();
    count_cell(row, tally.lines);
    [Some(tally.cost), won, won.map(|_| tally.net())].into_iter().for_each(|amount| money_cell(row, amount));
    count_cell(row, tally.unpriced_lines);
    money_cell(row, Some(tally.possible));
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
