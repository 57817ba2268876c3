//! One table of results: its header, the words around its draws, and then their columns.

use super::drawing::balls_in_draw;
use super::{columns, name, prize_columns, remarks, rows, split_date};
use crate::Fault;
use crate::check::Listing;
use crate::import::dates::{Dates, is_date};
use crate::import::delimiter::Delimiter;
use crate::import::headings::{Vocabulary, is_total_label};
use crate::import::reading::Reading;
use crate::import::roles::Role;
use crate::import::scan::Scanned;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{Form, Table};
use crate::import::{amount, wanted};
use crate::lottery::Lottery;
use crate::text::{digit_runs, has_digit};

fn form(lottery: &Lottery) -> Form<'_> {
    use Role::*;
    let vocabulary = Vocabulary {
        used: &[
            Issue,
            Date,
            Year,
            Month,
            Day,
            Balls,
            Multiplier,
            Drawing,
            SpecialFlag,
            OpeningPool,
            ClosingPool,
        ],
        known: &[DrawnBalls, BetBalls, Promotion, Game, Name, Stake],
        lottery: Some(lottery),
    };
    let is_header = |roles: &[Role]| {
        let balls = roles.iter().filter(|role| role.is_balls()).count();
        roles.iter().any(|role| matches!(role, Issue | Date | Year)) || balls > 1 || !roles.contains(&Other)
    };
    Form { vocabulary, is_header, by_shape: &[] }
}

pub(super) fn delimiter(lottery: &Lottery, lines: &[String]) -> Delimiter {
    let data =
        lines.iter().map(|line| line.split(" #").next().unwrap_or_default()).filter(|line| has_digit(line));
    let headed = form(lottery).header_line(lines).map(|(_, own)| own);
    headed.or_else(|| Delimiter::commonest(data, None)).unwrap_or(Delimiter::SPACES)
}

/// A header that its rows overflow says nothing of their columns.
pub(super) fn open<'a>(lottery: &'a Lottery, sheet: Sheet, reading: &Reading) -> Result<Table<'a>, Fault> {
    let (form, Sheet { origin, mut rows, .. }) = (form(lottery), sheet);
    rows.retain(|row| !row.is_blank());
    let lines_up = |&index: &usize| {
        let fitting = rows[index + 1..].iter().filter(|row| {
            row.width()
                <= rows[index]
                    .cells
                    .len()
                    .max(rows[index + 1].width() * usize::from(!is_draw(lottery, &rows[index + 1])))
        });
        fitting.count() * 2 >= rows.len() - index - 1
    };
    // The keys of JSON are row 0.
    let keys = rows.first().filter(|row| row.line == 0).map(|_| 0);
    let header = keys.or_else(|| form.any_header_row(&rows).filter(lines_up));
    Table::with_header(form, origin, rows, header, reading)
}

/// Whether a row has a draw's numbers, or else names one and has no words.
fn is_draw(lottery: &Lottery, row: &Row) -> bool {
    let names_draw =
        |cell: &str| is_date(cell) || (cell.len() >= 5 && wanted::issue(lottery, cell).is_some());
    let is_figure =
        |cell: &str| names_draw(cell) || amount::is_unknown(cell) || !cell.contains(char::is_alphabetic);
    let (first, runs) =
        (row.filled().next().unwrap_or_default(), Vec::from_iter(row.filled().flat_map(digit_runs)));
    let has_balls =
        runs.len() >= balls_in_draw(lottery.current_rules()) || runs.iter().any(|run| run.len() >= 10);
    let has_number = row.filled().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    !is_total_label(first)
        && ((has_balls && has_number) || (names_draw(first) && row.filled().all(is_figure)))
}

/// Cuts off a remark after a draw, as in `… 69 22 # from the paper`.
/// Before the numbers, a `#` is some column's value.
fn cut_remark(lottery: &Lottery, row: &mut Row) -> Option<String> {
    let start = |cell: &String| {
        cell.contains('#')
            .then(|| regex!(r"(?:^| )#(?: |$|[a-z]|[^!-~])").find(cell).map(|own| own.start()))?
    };
    let (column, at) =
        row.cells.iter().enumerate().find_map(|(column, cell)| Some((column, start(cell)?)))?;
    let before = format!("{} {}", row.cells[..column].join(" "), &row.cells[column][..at]);
    let is_comment = before.trim().is_empty() && row.is_marked_as_comment() || row.cell(0) == "#";
    (is_comment || digit_runs(&before).count() >= lottery.current_rules().pools()[0].pick().into())
        .then_some(())?;
    let remark = row.cells[column].split_off(at) + " " + &row.cells[column + 1..].join(" ");
    row.cells.truncate(column + usize::from(at > 0));
    Some(remark.trim().into())
}

/// Leaves only the rows of draws, and gives the others.
fn take_words(table: &mut Table<'_>, lottery: &Lottery) -> Result<Vec<Row>, Fault> {
    let (mut draws, mut words) = (Vec::new(), Vec::new());
    // Two files joined may have their header in the middle, so draws above it count too.
    for mut row in std::mem::take(&mut table.titles).into_iter().chain(std::mem::take(&mut table.rows)) {
        if let Some(remark) = cut_remark(lottery, &mut row) {
            let at = table.at(row.line);
            if row.is_blank() {
                at.pass_title(&remark)
            } else {
                remarks::check(lottery, at, &remark, false).map(|()| at.quote(&remark))?
            }
        }
        // Among draws, a row of figures is one too, with a fault.
        let is_faulty = !draws.is_empty()
            && row.filled().next().is_some_and(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        match row.is_blank() {
            true => {}
            false if is_faulty || is_draw(lottery, &row) => draws.push(row),
            false => words.push(row),
        }
    }
    table.rows = draws;
    Ok(words)
}

pub(super) fn read<'a>(
    mut table: Table<'a>,
    lottery: &'a Lottery,
    dates: &mut Dates<'_>,
) -> Result<Vec<Listing<'a>>, Fault> {
    let words = take_words(&mut table, lottery)?;
    remarks::check_headings(&table, lottery)?;
    if table.rows.is_empty() {
        return Err(table.origin.whole_fault(message!("results-none")));
    }
    if table.roles.is_empty() {
        table.rows.iter_mut().for_each(columns::split_at_spaces);
    }
    if !table.has_header() {
        table.widen();
    }
    table.show();
    split_date::join(&mut table);
    columns::find_draw_names(&mut table, lottery);
    prize_columns::settle_headed(&mut table, lottery);
    let is_by_place = columns::find_balls(&mut table, lottery)?;
    if is_by_place && !table.roles.iter().any(|role| matches!(role, Role::Prize(_))) {
        prize_columns::find_unheaded(&mut table, lottery);
    }
    table.show();
    remarks::check_table(&table, &words, lottery)?;
    let mut title = name::Name::default();
    if table.rows.len() == 1 && table.has_header() && !table.has(Role::Issue) && !table.has(Role::Date) {
        let text = Vec::from_iter(words.iter().map(|row| row.text(" "))).join("\n");
        let named = name::in_words(lottery, dates, &Scanned::all(&text, lottery), 0..text.len());
        title = named.map_err(|cause| table.at(table.line).fault(cause))?;
    }
    rows::read(&table, lottery, dates, title, is_by_place)
}
