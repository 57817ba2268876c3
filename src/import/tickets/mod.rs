//! Tickets: pasted slips, lists of bets, and sheets. They stream, since a file may be huge.

mod context;
pub(crate) mod plain;
mod sheet;
mod slip;
mod slip_lines;

use std::collections::VecDeque;

use context::Context;
use sheet::Columns;
use slip::Slip;
use slip_lines::is_bet;

use super::dates::Dates;
use super::lines::Lines;
use crate::Fault;
use crate::check::{Item, Ticket};
use crate::fault::Origin;
use crate::import::delimiter::Delimiter;
use crate::import::input::Input;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{HEADER_DEPTH, Rows, find_header, find_header_row};
use crate::lottery::Lottery;

enum Reader {
    Text(Lines, Slip),
    /// A sheet without a header, whose rows are read like lines of text.
    Cells(Rows, Slip),
    Table(Rows, Columns),
}

pub(crate) struct Tickets<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) origin: Origin,
    reader: Option<Reader>,
    sheets: VecDeque<Sheet>,
}

impl<'a> Tickets<'a> {
    pub(crate) fn new(input: Input, lottery: &'a Lottery, dates: Dates<'a>) -> Result<Self, Fault> {
        let mut context = Context { lottery, dates, queue: VecDeque::new() };
        Ok(match input {
            Input::Text(lines) if lines.looks_like_json() => {
                return Err(lines.origin.whole_fault(message!("tickets-json")));
            }
            Input::Text(lines) => Self {
                origin: lines.origin.clone(),
                reader: Some(open_text(lines, &mut context)?),
                sheets: VecDeque::new(),
                context,
            },
            Input::Workbook(sheets) => Self {
                origin: sheets[0].origin.clone(),
                reader: None,
                sheets: choose_sheets(sheets, &mut context),
                context,
            },
        })
    }

    /// The next item and its line in `origin`.
    pub(crate) fn next_item(&mut self) -> Result<Option<(usize, Item)>, Fault> {
        let context = &mut self.context;
        while context.queue.is_empty()
            || matches!(&self.reader, Some(Reader::Text(_, slip) | Reader::Cells(_, slip))
                if slip.is_holding(context))
        {
            let goes_on = match &mut self.reader {
                Some(Reader::Text(lines, slip)) => {
                    lines.next_line()?.map(|text| slip.read(lines.number, &text, context))
                }
                Some(Reader::Cells(rows, slip)) => {
                    rows.next_row()?.map(|row| slip.read(row.line, &as_line(&row), context))
                }
                Some(Reader::Table(rows, columns)) => rows.next_row()?.map(|row| columns.read(&row, context)),
                None => {
                    let Some(sheet) = self.sheets.pop_front() else { return Ok(None) };
                    self.origin = sheet.origin.clone();
                    self.reader = Some(open_sheet(sheet, context));
                    continue;
                }
            };
            if goes_on.is_none()
                && let Some(Reader::Text(_, slip) | Reader::Cells(_, slip)) = self.reader.take()
            {
                slip.finish(context);
            }
        }
        Ok(context.queue.pop_front())
    }

    /// The text, if its next lines may be read by `plain` as bets just like the last ticket.
    pub(crate) fn plain_lines(&mut self, last: &Ticket) -> Option<&mut Lines> {
        match &mut self.reader {
            Some(Reader::Text(lines, slip)) if self.context.queue.is_empty() && slip.continues(last) => {
                Some(lines)
            }
            _ => None,
        }
    }
}

fn as_line(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join("\t")
}

fn open_text(mut lines: Lines, context: &mut Context<'_>) -> Result<Reader, Fault> {
    let head = lines.peek(HEADER_DEPTH)?;
    let above_first_bet = head.iter().position(|line| is_bet(context.lottery, line)).unwrap_or(head.len());
    let header = find_header(&head[..above_first_bet], |index, delimiter, cells| {
        // A title such as "Powerball numbers" is all known words too,
        // but its cells don't match the next line's.
        let next_line = head[index + 1..].iter().find(|line| !line.trim().is_empty());
        let lines_up = delimiter != Delimiter::SPACES
            || next_line.and_then(|line| delimiter.split(line)).is_some_and(|next| next.len() == cells.len());
        sheet::header_score(context.lottery, cells).filter(|_| lines_up)
    });
    let Some((index, delimiter)) = header else { return Ok(Reader::Text(lines, Slip::default())) };
    let split =
        |(line, text): (usize, &String)| Row { line, cells: delimiter.split(text).unwrap_or_default() };
    let (columns, first_bet) =
        Columns::new(&(1..).zip(&head).map(split).collect::<Vec<_>>(), index, true, context);
    for _ in 0..first_bet {
        lines.next_line()?;
    }
    Ok(Reader::Table(Rows::Text(lines, Some(delimiter)), columns))
}

fn header_row(sheet: &Sheet, lottery: &Lottery) -> Option<usize> {
    let above_first_bet =
        sheet.rows.iter().take(HEADER_DEPTH).take_while(|row| !is_bet(lottery, &as_line(row))).count();
    find_header_row(&sheet.rows[..above_first_bet], |cells| sheet::header_score(lottery, cells))
}

fn open_sheet(mut sheet: Sheet, context: &mut Context<'_>) -> Reader {
    let Some(index) = header_row(&sheet, context.lottery) else {
        return Reader::Cells(Rows::Sheet(sheet.origin, sheet.rows.into_iter()), Slip::default());
    };
    let (mut columns, first_bet) = Columns::new(&sheet.rows, index, false, context);
    columns.take_sheet_name(sheet.origin.sheet.as_deref().unwrap_or_default(), context);
    Reader::Table(Rows::Sheet(sheet.origin, sheet.rows.split_off(first_bet).into_iter()), columns)
}

/// The sheets with bets in them. The report names those read and those passed over.
fn choose_sheets(sheets: Vec<Sheet>, context: &mut Context<'_>) -> VecDeque<Sheet> {
    let has_bets = |sheet: &Sheet| {
        let is_results = slip_lines::names_results(sheet.origin.sheet.as_deref().unwrap_or_default());
        let has_bets = header_row(sheet, context.lottery).is_some()
            || sheet.rows.iter().any(|row| is_bet(context.lottery, &as_line(row)));
        has_bets && !is_results && !sheet.is_hidden
    };
    if sheets.len() == 1 || !sheets.iter().any(has_bets) {
        return sheets.into_iter().take(1).collect();
    }
    let (chosen, passed): (Vec<Sheet>, Vec<Sheet>) = sheets.into_iter().partition(has_bets);
    let names = |sheets: &[Sheet]| {
        sheets.iter().filter_map(|sheet| sheet.origin.sheet.as_deref()).collect::<Vec<_>>().join(", ")
    };
    context.note(message!("note-sheets-read", names = names(&chosen)));
    if !passed.is_empty() {
        context.note(message!("note-sheets-passed", names = names(&passed)));
    }
    chosen.into()
}
