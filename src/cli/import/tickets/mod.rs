//! Tickets: pasted slips, lists of bets, and sheets. They stream, since a file may be huge.

pub(crate) mod plain;
mod sheet;
mod slip;
mod slip_lines;

use std::collections::VecDeque;

use super::dates::Dates;
use super::lines::Lines;
use super::table::{self, Delimiter, HEADER_DEPTH, Row, Rows};
use super::wanted::Wanted;
use super::workbook::Sheet;
use super::{Input, Origin};
use crate::Money;
use crate::cli::failure::Outcome;
use crate::cli::language::Words;
use crate::lottery::{Bet, Lottery};
use sheet::Columns;
use slip::Slip;

/// A bet as written. It is checked once the rules of its draws are known.
#[derive(Clone, Debug)]
pub(crate) struct Ticket {
    pub(crate) text: String,
    pub(crate) owner: Option<String>,
    pub(crate) wanted: Wanted,
    /// What its row says that it cost.
    pub(crate) stated_cost: Option<Money>,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Ticket(Ticket),
    /// A printed total, which a slip must match and a sheet should.
    Total {
        amount: Money,
        is_binding: bool,
    },
    Bad(String),
    Aside(Aside),
}

/// Something for the report's notes.
#[derive(Clone, Debug)]
pub(crate) enum Aside {
    /// Words that are no bet, which the report mentions.
    Passed,
    /// A bet that takes its owner from the row above, as a merged cell would.
    OwnerFromAbove,
    Note(String),
}

/// What the readers share.
pub(crate) struct Context<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) words: &'a Words,
    pub(crate) dates: Dates<'a>,
    /// Items read and not yet given out, each with its line.
    queue: VecDeque<(usize, Item)>,
}

impl Context<'_> {
    fn complain(&mut self, line: usize, cause: String) {
        self.queue.push_back((line, Item::Bad(cause)));
    }

    fn pass(&mut self, line: usize) {
        self.queue.push_back((line, Item::Aside(Aside::Passed)));
    }

    fn note(&mut self, note: String) {
        self.queue.push_back((0, Item::Aside(Aside::Note(note))));
    }
}

enum Source {
    Text(Lines, Slip),
    /// A sheet without a header, whose rows are read like lines of text.
    Cells(Rows, Slip),
    Table(Rows, Columns),
}

pub(crate) struct Tickets<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) origin: Origin,
    source: Option<Source>,
    sheets: VecDeque<Sheet>,
}

impl<'a> Tickets<'a> {
    pub(crate) fn new(
        input: Input,
        lottery: &'a Lottery,
        words: &'a Words,
        dates: Dates<'a>,
    ) -> Outcome<Self> {
        let mut context = Context { lottery, words, dates, queue: VecDeque::new() };
        Ok(match input {
            Input::Text(lines) if lines.looks_like_json() => {
                return Err(lines.origin.whole_fault(
                    "this is JSON; give tickets as text, CSV or a workbook, and results with --results",
                ));
            }
            Input::Text(lines) => Self {
                origin: lines.origin.clone(),
                source: Some(open_text(lines, &mut context)?),
                sheets: VecDeque::new(),
                context,
            },
            Input::Workbook(sheets) => Self {
                origin: sheets[0].origin.clone(),
                source: None,
                sheets: choose_sheets(sheets, &mut context),
                context,
            },
        })
    }

    /// The next item and its line in `origin`.
    pub(crate) fn next_item(&mut self) -> Outcome<Option<(usize, Item)>> {
        let context = &mut self.context;
        while context.queue.is_empty()
            || matches!(&self.source, Some(Source::Text(_, slip) | Source::Cells(_, slip)) if slip.is_holding(context))
        {
            let goes_on = match &mut self.source {
                Some(Source::Text(lines, slip)) => {
                    lines.next_line()?.map(|text| slip.read(lines.number, &text, context))
                }
                Some(Source::Cells(rows, slip)) => {
                    rows.next_row()?.map(|row| slip.read(row.line, &as_line(&row), context))
                }
                Some(Source::Table(rows, columns)) => rows.next_row()?.map(|row| columns.read(&row, context)),
                None => {
                    let Some(sheet) = self.sheets.pop_front() else { return Ok(None) };
                    self.origin = sheet.origin.clone();
                    self.source = Some(open_sheet(sheet, context));
                    continue;
                }
            };
            if goes_on.is_none()
                && let Some(Source::Text(_, slip) | Source::Cells(_, slip)) = self.source.take()
            {
                slip.finish(context);
            }
        }
        Ok(context.queue.pop_front())
    }

    /// The text, if its next lines may be read by `plain` as bets just like the last ticket.
    pub(crate) fn plain_lines(&mut self, last: &Ticket) -> Option<&mut Lines> {
        match &mut self.source {
            Some(Source::Text(lines, slip)) if self.context.queue.is_empty() && slip.continues(last) => {
                Some(lines)
            }
            _ => None,
        }
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        match &self.source {
            Some(Source::Text(lines, _) | Source::Table(Rows::Text(lines, _), _)) => lines.bytes_read,
            _ => 0,
        }
    }
}

fn as_line(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join("\t")
}

/// Whether a line is a bet, with or without an owner.
fn is_bet(lottery: &Lottery, line: &str) -> bool {
    let (rules, line) = (lottery.current_rules(), crate::text::plain(line));
    !slip_lines::is_earlier_draw(&line)
        && Bet::parse(rules, slip_lines::owner_and_bet(rules, &line).1).is_ok()
}

fn open_text(mut lines: Lines, context: &mut Context<'_>) -> Outcome<Source> {
    let head = lines.peek(HEADER_DEPTH)?;
    let above_first_bet = head.iter().position(|line| is_bet(context.lottery, line)).unwrap_or(head.len());
    let header = table::find_header(&head[..above_first_bet], |index, delimiter, cells| {
        // A title such as "Powerball numbers" is all known words too, but its cells don't match the next line's.
        let next_line = head[index + 1..].iter().find(|line| !line.trim().is_empty());
        let lines_up = delimiter != Delimiter::SPACES
            || next_line.and_then(|line| delimiter.split(line)).is_some_and(|next| next.len() == cells.len());
        sheet::header_score(context.lottery, cells).filter(|_| lines_up)
    });
    let Some((index, delimiter)) = header else { return Ok(Source::Text(lines, Slip::default())) };
    let split =
        |(line, text): (usize, &String)| Row { line, cells: delimiter.split(text).unwrap_or_default() };
    let (columns, first_bet) =
        Columns::new(&(1..).zip(&head).map(split).collect::<Vec<_>>(), index, true, context);
    for _ in 0..first_bet {
        lines.next_line()?;
    }
    Ok(Source::Table(Rows::Text(lines, Some(delimiter)), columns))
}

fn header_row(sheet: &Sheet, lottery: &Lottery) -> Option<usize> {
    let above_first_bet =
        sheet.rows.iter().take(HEADER_DEPTH).take_while(|row| !is_bet(lottery, &as_line(row))).count();
    table::find_header_row(&sheet.rows[..above_first_bet], |cells| sheet::header_score(lottery, cells))
}

fn open_sheet(mut sheet: Sheet, context: &mut Context<'_>) -> Source {
    let Some(index) = header_row(&sheet, context.lottery) else {
        return Source::Cells(Rows::Sheet(sheet.origin, sheet.rows.into_iter()), Slip::default());
    };
    let (mut columns, first_bet) = Columns::new(&sheet.rows, index, false, context);
    columns.take_sheet_name(sheet.origin.sheet.as_deref().unwrap_or_default(), context);
    Source::Table(Rows::Sheet(sheet.origin, sheet.rows.split_off(first_bet).into_iter()), columns)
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
    context.note(say!(context.words, "note-sheets-read", names = names(&chosen)));
    if !passed.is_empty() {
        context.note(say!(context.words, "note-sheets-passed", names = names(&passed)));
    }
    chosen.into()
}
