//! Results files: any table of draws, recognised by its headings and its content.

mod content;
mod json;
mod layout;
mod named;
mod recognise;
mod rows;

use layout::Layout;

use super::dates::Dates;
use super::headings::{self, Role};
use crate::Fault;
use crate::check::Listing;
use crate::fault::Origin;
use crate::import::cell::digit_runs;
use crate::import::delimiter::{Delimiter, commonest_delimiter};
use crate::import::input::Input;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{find_header, find_header_row};
use crate::lottery::Lottery;

pub(crate) struct Reader<'a, 'w> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) dates: Dates<'a>,
    /// What `--columns` says.
    pub(crate) columns: Option<&'w str>,
}

impl<'a> Reader<'a, '_> {
    /// Every row of every sheet that holds results, in the file's order.
    pub(crate) fn read(&mut self, input: Input) -> Result<Vec<Listing<'a>>, Fault> {
        let sheets = match input {
            Input::Text(lines) if lines.looks_like_json() => vec![json::flatten(lines)?],
            other => other.into_sheets(|lines| Some(self.delimiter(lines)))?,
        };
        let origin = sheets[0].origin.clone();
        let (mut listings, mut first_failure) = (Vec::new(), None);
        for mut sheet in sheets {
            match self.recognise(&mut sheet) {
                Ok(layout) => listings.extend(rows::read(self.lottery, &mut self.dates, &sheet, &layout)?),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        if listings.is_empty() {
            return Err(first_failure.unwrap_or_else(|| no_draws(&origin)));
        }
        Ok(listings)
    }

    fn delimiter(&self, lines: &[String]) -> Delimiter {
        let header = find_header(lines, |_, _, cells| self.header_score(cells));
        header.map_or_else(|| commonest_delimiter(lines), |(_, delimiter)| delimiter)
    }

    fn header_score(&self, cells: &[String]) -> Option<usize> {
        let roles: Vec<Role> = cells.iter().map(|cell| headings::role(self.lottery, cell)).collect();
        let is_data = |cell: &String| {
            digit_runs(cell).any(|run| run.len() > 2 || run.starts_with('0')) || cell.contains(':')
        };
        let known = roles.iter().filter(|role| **role != Role::Other).count();
        let names_draws = roles.iter().any(|role| matches!(role, Role::Issue | Role::Date))
            || cells.iter().any(|cell| cell.eq_ignore_ascii_case("year"));
        let is_header =
            cells.len() > 1 && (names_draws || known == cells.len()) && !cells.iter().any(is_data);
        is_header.then_some(known)
    }

    /// Works out the columns, and leaves only the rows of draws in the sheet.
    fn recognise(&self, sheet: &mut Sheet) -> Result<Layout, Fault> {
        sheet.rows.retain(|row| !row.is_blank() && !row.cell(0).starts_with("# "));
        let mut names = Vec::new();
        let json_keys = sheet.rows.iter().take(1).position(|row| row.line == 0);
        if let Some(index) =
            json_keys.or_else(|| find_header_row(&sheet.rows, |cells| self.header_score(cells)))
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
            None => recognise::layout(self.lottery, &names, sheet),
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

fn no_draws(origin: &Origin) -> Fault {
    origin.whole_fault(message!("results-none"))
}
