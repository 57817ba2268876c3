//! One table of results: its header, its titles and its rows.

use super::layout::Layout;
use super::sieve::Sieve;
use super::{content, named, prizes, recognise};
use crate::Fault;
use crate::fault::Origin;
use crate::import::currency;
use crate::import::delimiter::{Delimiter, commonest_delimiter};
use crate::import::headings::{self, Role};
use crate::import::screen::{Mention, Screen};
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{find_header, find_header_row};
use crate::import::topic::GAMES;
use crate::lottery::Lottery;
use crate::text::{digit_runs, excerpt, folded, is_among};

pub(super) fn delimiter(lottery: &Lottery, lines: &[String]) -> Delimiter {
    let header = find_header(lines, |_, _, cells| header_score(lottery, cells));
    let data: Vec<String> =
        lines.iter().map(|line| line.split(" #").next().unwrap_or_default().to_owned()).collect();
    header.map_or_else(|| commonest_delimiter(&data), |(_, delimiter)| delimiter)
}

fn header_score(lottery: &Lottery, cells: &[String]) -> Option<usize> {
    let is_data = |cell: &String| {
        digit_runs(cell).any(|run| run.len() > 2 || (run.len() == 2 && run.starts_with('0')))
            || cell.contains(':')
    };
    if cells.len() < 2 || cells.iter().any(is_data) {
        return None;
    }
    let roles: Vec<Role> = cells.iter().map(|cell| headings::role(lottery, cell)).collect();
    let known = roles.iter().filter(|role| **role != Role::Other).count();
    let names_draws = roles.iter().any(|role| matches!(role, Role::Issue | Role::Date))
        || cells.iter().any(|cell| is_among("year 年", &folded(cell)));
    let is_number = |cell: &String| {
        cell.starts_with(|c: char| c.is_ascii_digit())
            && !cell.contains(char::is_alphabetic)
            && !cell.contains('+')
    };
    let names_balls = roles.iter().filter(|role| is_balls(role)).count() >= 2 && !cells.iter().any(is_number);
    (names_draws || names_balls || known == cells.len()).then_some(known)
}

fn is_balls(role: &Role) -> bool {
    matches!(role, Role::Pool { .. } | Role::Balls | Role::DrawnBalls)
}

/// What a table's headings are.
pub(super) struct Header {
    pub(super) names: Vec<String>,
    line: usize,
}

impl Header {
    /// Takes the header out of the sheet, wherever it is repeated too, and with it the comments.
    pub(super) fn take(lottery: &Lottery, sheet: &mut Sheet) -> Result<Self, Fault> {
        sheet.rows.retain(|row| {
            let is_comment = row.is_marked_as_comment() || (row.cell(0) == "#" && is_words(row, lottery));
            !row.is_blank() && !is_comment
        });
        let json_keys = sheet.rows.iter().take(1).position(|row| row.line == 0);
        let Some(index) =
            json_keys.or_else(|| find_header_row(&sheet.rows, |cells| header_score(lottery, cells)))
        else {
            return drop_remarks(lottery, sheet).map(|()| Self { names: Vec::new(), line: 1 });
        };
        let (names, has_second_row) = headings::names(lottery, &sheet.rows[index], sheet.rows.get(index + 1));
        let header: Vec<Row> = sheet.rows.drain(index..=index + usize::from(has_second_row)).collect();
        sheet.rows.retain(|row| header.iter().all(|heading| !heading.filled().eq(row.filled())));
        drop_remarks(lottery, sheet)?;
        Ok(Self { names, line: header[0].line.max(1) })
    }

    pub(super) fn has(&self, lottery: &Lottery, wanted: impl Fn(&Role) -> bool) -> bool {
        self.names.iter().any(|name| wanted(&headings::role(lottery, name)))
    }

    /// Whether it heads columns of balls, so that the file is surely a table and no sentences.
    pub(super) fn names_balls(&self, lottery: &Lottery) -> bool {
        self.has(lottery, |role| is_balls(role) || *role == Role::BetBalls)
            && self.has(lottery, |role| matches!(role, Role::Issue | Role::Date))
    }
}

/// A row that starts with a `#` of its own is a comment, unless that heads a column of row numbers.
fn is_words(row: &Row, lottery: &Lottery) -> bool {
    header_score(lottery, &row.cells).is_none()
}

/// Cuts off a remark after a draw, as in `… 69 22 # from the paper`, once it has been screened.
fn drop_remarks(lottery: &Lottery, sheet: &mut Sheet) -> Result<(), Fault> {
    let mut sieve = Sieve::new(lottery);
    for row in sheet.rows.iter_mut().filter(|row| row.line > 0) {
        let starts =
            |cell: &String| regex!(r"(?:^| )#(?: |$|[a-z]|[^!-~])").find(cell).map(|found| found.start());
        let Some((column, at)) = row
            .cells
            .iter()
            .enumerate()
            .find_map(|(column, cell)| Some((column, cell.contains('#').then(|| starts(cell))??)))
        else {
            continue;
        };
        // Before the numbers it is some column's value.
        if digit_runs(&format!("{} {}", row.cells[..column].join(" "), &row.cells[column][..at])).count()
            < lottery.current_rules().pools()[0].pick().into()
        {
            continue;
        }
        let remark = row.cells[column].split_off(at) + " " + &row.cells[column + 1..].join(" ");

        sieve.cell(&remark).map_err(|cause| sheet.origin.fault(row.line, cause))?;
        row.cells.truncate(column + usize::from(at > 0));
    }
    Ok(())
}

/// Works out the columns, and leaves only the rows of draws in the sheet. `columns` is what `--columns` says.
pub(super) fn recognise(
    lottery: &Lottery,
    header: &mut Header,
    columns: Option<&str>,
    sheet: &mut Sheet,
) -> Result<Layout, Fault> {
    let (mut sieve, origin) = (Sieve::new(lottery), sheet.origin.clone());
    sieve.cell(sheet.name()).map_err(|cause| origin.whole_fault(cause))?;
    header
        .names
        .iter()
        .try_for_each(|name| sieve.heading(name))
        .map_err(|cause| origin.fault(header.line, cause))?;
    // Two files joined may have their header in the middle, so draws above it count too.
    let first = sheet
        .rows
        .iter()
        .position(|row| content::could_be_draw(lottery, row))
        .ok_or_else(|| no_draws(&origin))?;
    let (kept, above): (Vec<Row>, Vec<Row>) =
        sheet.rows.drain(..first).partition(|row| content::starts_with_draw_name(lottery, row));
    sheet.rows.splice(..0, kept);

    let has_header = !header.names.is_empty();
    let written = header.names.clone();
    if let Some(columns) = columns {
        header.names = named::rename(lottery, columns, &header.names, &above, sheet)?;
    }
    let mut layout = recognise::layout(lottery, &mut header.names, has_header, sheet)?;

    prizes::doubt_bare_matches(lottery, &header.names, &sheet.rows, &mut layout);
    sieve.has_prizes = !layout.prizes.is_empty();
    screen_columns(lottery, &mut sieve, header, &layout, sheet)?;
    // An unrecognised header may number its columns like a draw.
    let is_header =
        |row: &Row| row.cells.len() > 4 && row.cells.iter().all(|cell| digit_runs(cell).count() <= 1);
    for row in &above {
        let words = row.text(" ");
        if is_header(row) { sieve.heading(&words) } else { sieve.remark(&words) }
            .map_err(|cause| origin.fault(row.line, cause))?;
    }
    // Amounts that won't be read can't be in the wrong currency.
    let is_abroad =
        |column: usize| written.get(column).is_some_and(|name| currency::is_abroad(name, lottery.currency()));
    let mut headings = layout
        .prizes
        .iter()
        .filter(|(_, column)| !is_abroad(*column))
        .filter_map(|(_, column)| written.get(*column));
    if let Some(text) =
        headings.find(|name| currency::is_foreign(&name.replace('_', " ").to_lowercase(), lottery.currency()))
    {
        return Err(origin.fault(
            header.line,
            message!("screen-other-currency", text = excerpt(text), currency = lottery.currency()),
        ));
    }
    Ok(layout)
}

/// What the headings and the comments say against the table's being this game's draws.
fn screen_columns(
    lottery: &Lottery,
    sieve: &mut Sieve<'_>,
    header: &Header,
    layout: &Layout,
    sheet: &Sheet,
) -> Result<(), Fault> {
    let screen = Screen::new(lottery, None);
    sheet.screen_comments(screen, Mention::takes_back)?;
    for (column, name) in header.names.iter().enumerate() {
        let fault = |cause| sheet.origin.fault(header.line, cause);
        if layout.balls.iter().flatten().any(|&balls| balls == column) {
            sieve.heading_of_balls(name).map_err(fault)?;
            if headings::role(lottery, name) == Role::BetBalls {
                return Err(fault(message!("results-are-bets", column = excerpt(name))));
            }
        } else if is_among(GAMES, &folded(name)) {
            let mut rows = sheet.rows.chunk_by(|a, b| a.cell(column) == b.cell(column)).map(|run| &run[0]);
            rows.try_for_each(|row| {
                sieve.game(row.cell(column)).map_err(|cause| sheet.origin.fault(row.line, cause))
            })?;
        }
    }
    Ok(())
}

pub(super) fn no_draws(origin: &Origin) -> Fault {
    origin.whole_fault(message!("results-none"))
}
