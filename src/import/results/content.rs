//! Recognises the columns of a results table by what stands in them.

use std::collections::BTreeSet;

use super::layout::{Layout, group_sizes};
use crate::import::dates::{self, Dates};
use crate::import::sheet::Row;
use crate::import::{amount, wanted};
use crate::lottery::{Draw, Lottery, Numbering};
use crate::text::{digit_runs, has_digit, whole_number};

/// No results table is wider, and the bound keeps a hostile one quick.
pub(super) const MOST_COLUMNS: usize = 200;

/// Up to 200 rows, spread over the whole table.
pub(super) fn sample(rows: &[Row]) -> Vec<&Row> {
    rows.iter().step_by(rows.len().div_ceil(200).max(1)).collect()
}

/// Whether something holds for at least half of the sampled rows for which it has an answer.
pub(super) fn mostly(rows: &[Row], holds: impl Fn(&Row) -> Option<bool>) -> bool {
    let answers: Vec<bool> = sample(rows).into_iter().filter_map(holds).collect();
    !answers.is_empty() && answers.iter().filter(|&&answer| answer).count() * 2 >= answers.len()
}

pub(super) fn mostly_in(rows: &[Row], column: usize, holds: impl Fn(&str) -> bool) -> bool {
    mostly(rows, |row| Some(row.cell(column)).filter(|cell| !cell.is_empty()).map(&holds))
}

/// The commonest number of cells in a row.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths: Vec<usize> = sample(rows).iter().map(|row| row.cells.len()).collect();
    widths
        .iter()
        .copied()
        .max_by_key(|&width| (widths.iter().filter(|&&each| each == width).count(), width))
        .unwrap_or(0)
}

pub(super) fn could_be_draw(lottery: &Lottery, row: &Row) -> bool {
    let runs = || row.filled().flat_map(digit_runs);
    let is_number_cell = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    let balls = group_sizes(lottery.current_rules()).iter().sum::<usize>();
    (runs().count() >= balls || runs().any(|run| run.len() >= 10)) && row.filled().any(is_number_cell)
}

/// A row that names a draw, though it may have too few numbers for one.
pub(super) fn starts_with_draw_name(lottery: &Lottery, row: &Row) -> bool {
    let names_draw =
        |cell: &str| dates::is_date(cell) || (cell.len() >= 5 && wanted::issue(lottery, cell).is_some());
    let has_no_words = row
        .filled()
        .all(|cell| names_draw(cell) || amount::is_unknown(cell) || !cell.contains(char::is_alphabetic));
    row.filled().next().is_some_and(names_draw) && has_no_words
}

/// Without a header, `2026017 01` is two fields whatever the delimiter was taken to be.
pub(super) fn split_at_spaces(row: &mut Row) {
    let mut fields = Vec::new();
    for cell in std::mem::take(&mut row.cells) {
        if dates::is_date(&cell) || !cell.contains(' ') || !cell.starts_with(|c: char| c.is_ascii_digit()) {
            fields.push(cell);
        } else {
            fields.extend(cell.split_whitespace().map(str::to_owned));
        }
    }
    // A date in words came apart at its spaces.
    let in_words = |length: &usize| {
        fields.get(..*length).is_some_and(|parts| {
            parts.concat().contains(char::is_alphabetic) && dates::is_date(&parts.join(" "))
        })
    };
    if !fields.iter().any(|field| dates::is_date(field))
        && let Some(length) = [3, 4].into_iter().find(in_words)
    {
        let date = fields[..length].join(" ");
        fields.splice(..length, [date]);
    }
    row.cells = fields;
}

/// Finds the issue and date columns where the headings didn't, and drops a heading that its column belies.
pub(super) fn find_draw_names(lottery: &Lottery, rows: &[Row], layout: &mut Layout) {
    let width = usual_width(rows).min(MOST_COLUMNS);
    let is_issue = |cell: &str| wanted::issue(lottery, cell).is_some();
    let taken: Vec<usize> =
        layout.used().into_iter().filter(|&column| Some(column) != layout.issue).collect();
    let free = || (0..width).filter(|column| !taken.contains(column));
    layout.issue = layout.issue.filter(|&column| mostly_in(rows, column, is_issue));
    layout.date = layout.date.or_else(|| free().find(|&column| mostly_in(rows, column, dates::is_date)));
    layout.issue = layout.issue.or_else(|| match lottery.numbering {
        // Far to the right, five digits are a count of winners.
        Numbering::Yearly | Numbering::ShortYearly => free().take(10).find(|&column| {
            Some(column) != layout.date
                && mostly_in(rows, column, |cell| cell.len() >= 4 && is_issue(cell) && !is_year(cell))
        }),
        Numbering::Serial => {
            let stands_apart = layout.date.is_some()
                || layout.balls.iter().any(|columns| !columns.is_empty())
                || !layout.prizes.is_empty()
                || mostly_in(rows, 0, |cell| cell.len() > 2)
                || (width > group_sizes(lottery.current_rules()).iter().sum()
                    && !mostly(rows, |row| {
                        Some(Draw::parse(lottery.current_rules(), &row.text(" ")).is_ok())
                    }));
            free().take(1).find(|&column| {
                column == 0 && layout.date != Some(0) && stands_apart && mostly_in(rows, 0, is_issue)
            })
        }
        Numbering::None => None,
    });
}

/// Issue 3001 is of 2003, but there were no draws in 2001 and 2002 to give 1999 or 2026.
fn is_year(cell: &str) -> bool {
    cell.len() == 4 && cell < "3000"
}

/// The layout of a file typed by hand: all but the issue, the date and the weekday is the draw.
pub(super) fn as_typed(lottery: &Lottery, rows: &[Row], layout: &mut Layout) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let used = layout.used();
    let is_ball = |&column: &usize| {
        let is_draw_number = lottery.numbering == Numbering::None && column == 0 && layout.date == Some(1);
        !used.contains(&column) && !is_draw_number && !mostly_in(rows, column, dates::is_weekday)
    };
    layout.balls = vec![(0..width).filter(is_ball).collect()];
}

/// Whether most rows give a draw under this layout. One from before the known rules, whose
/// balls had other ranges, needs only the right count.
pub(super) fn fits(lottery: &Lottery, rows: &[Row], layout: &Layout) -> bool {
    let mut dates = Dates::new(lottery, None);
    dates.learn(
        layout.date.into_iter().flat_map(|column| sample(rows).into_iter().map(move |row| row.cell(column))),
    );
    mostly(rows, |row| {
        let issue = layout.issue.and_then(|column| wanted::issue(lottery, row.cell(column)));
        let rules = lottery
            .rules_at(issue, layout.date.and_then(|column| dates.clone().read_cell(row.cell(column)).ok()));
        let text = Some(layout.draw_text(row, rules.unwrap_or(lottery.current_rules())))
            .filter(|text| !text.is_empty())?;
        Some(match rules {
            Some(rules) => Draw::parse(rules, &text).is_ok(),
            None => digit_runs(&text).count() == group_sizes(lottery.current_rules()).iter().sum::<usize>(),
        })
    })
}

/// The columns that a layout leaves free and that could hold balls.
pub(super) fn small_columns(rows: &[Row], known: &Layout) -> Vec<usize> {
    let is_balls = |cell: &str| {
        has_digit(cell)
            && digit_runs(cell).all(|run| run.len() <= 2)
            && cell != "0"
            && !cell.contains(char::is_alphabetic)
    };
    let used = known.used();
    (0..usual_width(rows).min(MOST_COLUMNS))
        .filter(|column| !used.contains(column) && mostly_in(rows, *column, is_balls))
        .collect()
}

/// Finds the one run of columns of small numbers that holds a draw, with nothing after the
/// draw but the same balls in another order, or the multiplier.
pub(super) fn find_balls(lottery: &Lottery, rows: &[Row], known: &Layout) -> Option<Layout> {
    let (rules, width) = (lottery.current_rules(), usual_width(rows));
    let (needed, typical) = (
        group_sizes(rules).iter().sum::<usize>(),
        rows.iter()
            .filter(|row| row.cells.len() == width && could_be_draw(lottery, row))
            .min_by_key(|row| row.cells.iter().filter(|cell| !has_digit(cell)).count())?,
    );

    let small = small_columns(rows, &Layout { balls: Vec::new(), ..known.clone() });
    let numbers = |row: &Row, columns: &[usize]| -> BTreeSet<u32> {
        columns.iter().flat_map(|&column| digit_runs(row.cell(column))).filter_map(whole_number).collect()
    };

    let mut found = small.chunk_by(|a, b| a + 1 == *b).filter_map(|run| {
        let count_in =
            |columns: &[usize]| columns.iter().flat_map(|&column| digit_runs(typical.cell(column))).count();
        let (balls, after) =
            run.split_at((1..=run.len()).find(|&length| count_in(&run[..length]) == needed)?);
        let mut layout = Layout { balls: vec![balls.to_vec()], ..known.clone() };
        let repeats_balls = count_in(after) >= rules.pools()[0].pick().into()
            && mostly(rows, |row| Some(numbers(row, after).is_subset(&numbers(row, balls))));
        let is_multiplier = |cell: &str| {
            rules
                .known_options()
                .any(|add_on| whole_number(cell).is_some_and(|each| add_on.multipliers.contains(&each)))
        };
        match *after {
            [] => {}
            [column] if layout.multiplier.is_none() && mostly_in(rows, column, is_multiplier) => {
                layout.multiplier = Some(column)
            }
            _ if repeats_balls => {}
            _ => return None,
        }
        if layout.widest.is_none() {
            (layout.widest, layout.narrowest) = (Some(width), width);
        }
        fits(lottery, rows, &layout).then_some(layout)
    });
    found.next().filter(|_| found.next().is_none())
}
