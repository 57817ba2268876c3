//! Results files: any table of draws, recognised by its headings and its content.

mod content;
mod json;
mod layout;
mod named;
mod rows;

use super::dates::Dates;
use super::headings::{self, Role};
use super::table::{self, Delimiter, Row};
use super::workbook::Sheet;
use super::{Input, Origin};
use crate::cli::failure::Outcome;
use crate::cli::language::Words;
use crate::lottery::{Draw, Issue, Lottery, Payouts, Rules};
use crate::{Date, Money};
use layout::Layout;

/// One row of results.
#[derive(Clone)]
pub(crate) struct Listing<'a> {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Option<Date>,
    pub(crate) origin: Origin,
    pub(crate) line: usize,
    pub(crate) state: State<'a>,
}

impl<'a> Listing<'a> {
    pub(crate) fn drawn(&self) -> Option<&Drawn<'a>> {
        if let State::Drawn(drawn) = &self.state { Some(drawn) } else { None }
    }

    /// Its issue, or else its date.
    pub(crate) fn name(&self) -> String {
        self.issue
            .map(|issue| issue.to_string())
            .or(self.date.map(|date| date.to_string()))
            .unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum State<'a> {
    Drawn(Drawn<'a>),
    /// Older than the game's known rules.
    TooOld,
    /// Listed without numbers.
    Empty,
    /// Its numbers are no draw, for this reason.
    Faulty(String),
    /// Listed again, differently, on this line.
    Disputed(usize),
}

#[derive(Clone)]
pub(crate) struct Drawn<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) draw: Draw,
    pub(crate) payouts: Payouts,
    pub(crate) doubts: Vec<Doubt>,
}

/// What the report should say about a draw's published prizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Promotion,
    /// Above today's ceiling, in the years before there was one.
    MaybePromoted,
    AboveCeiling {
        tier: String,
        amount: Money,
        ceiling: Money,
    },
    Unreadable {
        tier: String,
        text: String,
    },
    Disputed {
        tier: String,
        other_line: usize,
    },
}

pub(crate) struct Reader<'a, 'w> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) dates: Dates<'a>,
    /// What `--columns` says.
    pub(crate) columns: Option<&'w str>,
    pub(crate) words: &'w Words,
}

impl<'a> Reader<'a, '_> {
    /// Every row of every sheet that holds results, in the file's order.
    pub(crate) fn read(&mut self, input: Input) -> Outcome<Vec<Listing<'a>>> {
        let sheets = match input {
            Input::Text(lines) if lines.looks_like_json() => vec![json::flatten(lines)?],
            other => other.into_sheets(|lines| Some(self.delimiter(lines)))?,
        };
        let origin = sheets[0].origin.clone();
        let (mut listings, mut first_failure) = (Vec::new(), None);
        for mut sheet in sheets {
            match self.recognise(&mut sheet) {
                Ok(layout) => listings.extend(rows::read(self, &sheet, &layout)?),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        if listings.is_empty() {
            return Err(first_failure.unwrap_or_else(|| no_draws(&origin)));
        }
        Ok(listings)
    }

    fn delimiter(&self, lines: &[String]) -> Delimiter {
        let header = table::find_header(lines, |_, _, cells| self.header_score(cells));
        header.map_or_else(|| table::commonest_delimiter(lines), |(_, delimiter)| delimiter)
    }

    fn header_score(&self, cells: &[String]) -> Option<usize> {
        let roles: Vec<Role> = cells.iter().map(|cell| headings::role(self.lottery, cell)).collect();
        let is_data = |cell: &String| {
            table::digit_runs(cell).any(|run| run.len() > 2 || run.starts_with('0')) || cell.contains(':')
        };
        let known = roles.iter().filter(|role| **role != Role::Other).count();
        let names_draws = roles.iter().any(|role| matches!(role, Role::Issue | Role::Date))
            || cells.iter().any(|cell| cell.eq_ignore_ascii_case("year"));
        let is_header =
            cells.len() > 1 && (names_draws || known == cells.len()) && !cells.iter().any(is_data);
        is_header.then_some(known)
    }

    /// Works out the columns, and leaves only the rows of draws in the sheet.
    fn recognise(&self, sheet: &mut Sheet) -> Outcome<Layout> {
        sheet.rows.retain(|row| !row.is_blank() && !row.cell(0).starts_with("# "));
        let mut names = Vec::new();
        let json_keys = sheet.rows.iter().take(1).position(|row| row.line == 0);
        if let Some(index) =
            json_keys.or_else(|| table::find_header_row(&sheet.rows, |cells| self.header_score(cells)))
        {
            let has_second_row;
            (names, has_second_row) =
                headings::names(self.lottery, &sheet.rows[index], sheet.rows.get(index + 1));
            let header: Vec<Row> = sheet.rows.drain(index..=index + usize::from(has_second_row)).collect();
            sheet.rows.retain(|row| header.iter().all(|heading| !heading.filled().eq(row.filled())));
        }
        join_split_date(&mut names, &mut sheet.rows);
        // Two files joined may have their header in the middle, so draws above it count too.
        let first = sheet
            .rows
            .iter()
            .position(|row| content::could_be_draw(self.lottery, row))
            .ok_or_else(|| no_draws(&sheet.origin))?;
        let above: Vec<Row> = sheet.rows.drain(..first).collect();
        let kept = above.iter().filter(|row| content::starts_with_draw_name(self.lottery, row)).cloned();
        sheet.rows.splice(..0, kept);

        match self.columns {
            Some(columns) => named::layout(self.lottery, columns, &names, &above, sheet),
            None => layout::recognise(self.lottery, &names, sheet),
        }
    }
}

/// Makes one column of a date that has a column each for its year, month and day.
fn join_split_date(names: &mut [String], rows: &mut [Row]) {
    let column =
        |words: [&str; 2]| names.iter().position(|name| words.contains(&crate::text::folded(name).as_str()));
    let (Some(year), Some(month), Some(day)) =
        (column(["year", "年"]), column(["month", "月"]), column(["day", "日"]))
    else {
        return;
    };
    names[year] = "date".into();
    for row in rows.iter_mut().filter(|row| year < row.cells.len()) {
        row.cells[year] = format!("{}-{}-{}", row.cell(year), row.cell(month), row.cell(day));
    }
}

fn no_draws(origin: &Origin) -> crate::cli::failure::Failure {
    origin
        .whole_fault("there are no draws in it; write one a line, as its issue or date and then its numbers")
}
