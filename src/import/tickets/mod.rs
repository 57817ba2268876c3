//! Tickets: pasted slips, lists of bets, and sheets. They stream, since a file may be huge.

mod afterword;
mod context;
mod extras;
mod header;
mod named_draws;
mod open;
mod places;
pub(crate) mod plain;
mod said;
mod section;
mod sheet;
mod slip;
mod slip_bets;
mod slip_codes;
mod slip_lines;
mod slip_words;
mod unused;
mod waiting_codes;

use std::collections::VecDeque;

use context::Context;
use open::{Reader, draws_of, fit, is_remarks, open_sheet, open_text, read_remark};

use super::book::Choice;
use super::dates::Dates;
use super::input::Input;
use super::lines::Lines;
use super::screen::{Mention, Screen};
use super::sheet::{Row, Sheet};
use crate::Fault;
use crate::check::{Item, Ticket};
use crate::lottery::Lottery;

pub(crate) struct Tickets<'a> {
    pub(crate) context: Context<'a>,
    reader: Option<Reader>,
    /// Each sheet still to be read, and whether it has bets.
    sheets: VecDeque<(Sheet, bool)>,
    row: Row,
}

impl<'a> Tickets<'a> {
    pub(crate) fn new(input: Input, lottery: &'a Lottery, dates: Dates<'a>) -> Result<Self, Fault> {
        let (notes, row) = (input.notes(), Row::default());
        match input {
            Input::Text(lines) if lines.looks_like_json() => {
                Err(lines.origin.whole_fault(message!("tickets-json")))
            }
            Input::Text(lines) => {
                let mut context = Context::new(lottery, dates, lines.origin.clone(), notes);
                Ok(Self {
                    reader: Some(open_text(lines, &mut context)?),
                    context,
                    sheets: VecDeque::new(),
                    row,
                })
            }
            Input::Workbook(book) => {
                let Choice { chosen, passed } =
                    book.choose(|sheet| fit(sheet, lottery), |sheet| draws_of(sheet, lottery, &dates))?;
                let screen = Screen::new(lottery, None);
                chosen.iter().try_for_each(|sheet| sheet.screen_comments(screen, Mention::bears_on_bets))?;
                let context = Context::new(lottery, dates, chosen[0].origin.clone(), notes);
                let remarks =
                    passed.into_iter().filter(|sheet| is_remarks(sheet, lottery)).map(|sheet| (sheet, false));
                Ok(Self {
                    context,
                    reader: None,
                    sheets: remarks.chain(chosen.into_iter().map(|sheet| (sheet, true))).collect(),
                    row,
                })
            }
        }
    }

    /// The next item and its line in the context's `origin`.
    #[inline]
    pub(crate) fn next_item(&mut self) -> Result<Option<(usize, Item)>, Fault> {
        let (context, row) = (&mut self.context, &mut self.row);
        loop {
            let is_holding = match &mut self.reader {
                Some(Reader::Text(_, slip) | Reader::Cells(_, slip)) => slip.goes_on_holding(context),
                _ => false,
            };
            if !is_holding && let Some(next) = context.queue.pop_front() {
                return Ok(Some(next));
            }
            let goes_on = match &mut self.reader {
                Some(Reader::Text(lines, slip)) => {
                    lines.next_line()?.map(|(line, text)| slip.read(line, &text, context))
                }
                Some(Reader::Cells(rows, slip)) => {
                    rows.next_row(row)?.then(|| slip.read(row.line, &row.text("\t"), context))
                }
                Some(Reader::Table(rows, columns)) => rows.next_row(row)?.then(|| columns.read(row, context)),
                Some(Reader::Remarks(sheet)) => sheet.rows.pop().map(|row| read_remark(&row, context)),
                None => {
                    let Some((sheet, has_bets)) = self.sheets.pop_front() else { return Ok(None) };
                    context.origin = sheet.origin.clone();
                    self.reader =
                        Some(if has_bets { open_sheet(sheet, context) } else { Reader::Remarks(sheet) });
                    continue;
                }
            };
            if goes_on.is_none()
                && let Some(Reader::Text(_, slip) | Reader::Cells(_, slip)) = self.reader.take()
            {
                slip.finish(context);
            }
        }
    }

    /// The text, if its next lines may be read by `plain` as bets just like the last ticket.
    #[inline]
    pub(crate) fn plain_lines(&mut self, last: &Ticket) -> Option<&mut Lines> {
        match &mut self.reader {
            Some(Reader::Text(lines, slip)) if self.context.queue.is_empty() && slip.continues(last) => {
                Some(lines)
            }
            _ => None,
        }
    }
}
