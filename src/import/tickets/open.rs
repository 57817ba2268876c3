//! Decides how a text or a sheet of tickets is to be read.

use super::context::Context;
use super::header::{header_score, sheet_title};
use super::sheet::Columns;
use super::slip::Slip;
use super::slip_lines::{is_bet, names_results};
use crate::Fault;
use crate::check::{Aside, Clue};
use crate::import::book::Fit;
use crate::import::dates::Dates;
use crate::import::delimiter::Delimiter;
use crate::import::headings::{self, Role};
use crate::import::lines::Lines;
use crate::import::notes::Notes;
use crate::import::screen::{Mention, Screen};
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{HEADER_DEPTH, Rows, find_header, find_header_row};
use crate::lottery::Lottery;

pub(super) enum Reader {
    Text(Lines, Slip),
    /// A sheet without a header, whose rows are read like lines of text.
    Cells(Rows, Slip),
    Table(Rows, Columns),
    /// A sheet of notes, which has no bets but may say something about them.
    Remarks(Sheet),
}

pub(super) fn open_text(mut lines: Lines, context: &mut Context<'_>) -> Result<Reader, Fault> {
    let head = lines.peek(HEADER_DEPTH)?;
    let above_first_bet = head.iter().position(|line| is_bet(context.lottery, line)).unwrap_or(head.len());
    let header = find_header(&head[..above_first_bet], |index, delimiter, cells| {
        // A title such as "Your numbers" is all known words too, but its cells don't match the next line's.
        let next_line = head[index + 1..].iter().find(|line| !line.trim().is_empty());
        let lines_up = delimiter != Delimiter::SPACES
            || next_line.and_then(|line| delimiter.split(line)).is_some_and(|next| next.len() == cells.len());
        header_score(context.lottery, cells).filter(|_| lines_up)
    });
    let Some((index, delimiter)) = header else { return Ok(Reader::Text(lines, Slip::default())) };
    let split = |(line, text): (usize, &String)| {
        Row::new(line, delimiter.split(text).unwrap_or_else(|| vec![text.clone()]))
    };
    let (columns, first_bet) = Columns::new(&(1..).zip(&head).map(split).collect::<Vec<_>>(), index, context);
    for _ in 0..first_bet {
        lines.next_line()?;
    }
    Ok(Reader::Table(Rows::Text(lines, Some(delimiter)), columns))
}

fn header_row(sheet: &Sheet, lottery: &Lottery) -> Option<usize> {
    let above_first_bet =
        sheet.rows.iter().take(HEADER_DEPTH).take_while(|row| !is_bet(lottery, &row.text("\t"))).count();
    find_header_row(&sheet.rows[..above_first_bet], |cells| header_score(lottery, cells))
}

pub(super) fn open_sheet(mut sheet: Sheet, context: &mut Context<'_>) -> Reader {
    let Some(index) = header_row(&sheet, context.lottery) else {
        let slip = Slip::under_title(&sheet_title(sheet.name()), context);
        return Reader::Cells(Rows::Sheet(sheet.origin, sheet.rows.into_iter()), slip);
    };
    let (columns, first_bet) = Columns::new(&sheet.rows, index, context);
    Reader::Table(Rows::Sheet(sheet.origin, sheet.rows.split_off(first_bet).into_iter()), columns)
}

pub(super) fn fit(sheet: &Sheet, lottery: &Lottery) -> Fit {
    let is_other_game =
        Screen::new(lottery, None).read(sheet.name()).has(|mention| mention == Mention::OtherGame);
    let header = header_row(sheet, lottery).map(|index| &sheet.rows[index]);
    let has_bets = header.is_some() || sheet.rows.iter().any(|row| is_bet(lottery, &row.text("\t")));
    // Balls beside prizes and no owner are more likely results.
    let roles = || header.into_iter().flat_map(|row| &row.cells).map(|name| headings::role(lottery, name));
    let has_prizes =
        roles().any(|role| matches!(role, Role::Prize(_))) && !roles().any(|role| role == Role::Owner);
    match has_bets && !is_other_game && !names_results(sheet.name()) {
        true if has_prizes => Fit::Loosely,
        fits => Fit::when(fits),
    }
}

/// The draws that a sheet's bets are for, if it says.
pub(super) fn draws_of(sheet: &Sheet, lottery: &Lottery, dates: &Dates<'_>) -> Vec<String> {
    let mut context = Context::new(lottery, dates.clone(), sheet.origin.clone(), Notes::default());
    match header_row(sheet, lottery) {
        Some(index) => Columns::new(&sheet.rows, index, &mut context).0.draws_of(&sheet.rows[index + 1..]),
        None => {
            let titled = context
                .said(1, &sheet_title(sheet.name()))
                .ok()
                .map(|said| said.draws)
                .filter(|draws| !draws.is_none());
            titled.map(|draws| format!("{draws:?}")).into_iter().collect()
        }
    }
}

/// Whether a sheet that was passed over is notes, and neither results nor another game's.
pub(super) fn is_remarks(sheet: &Sheet, lottery: &Lottery) -> bool {
    let is_other_game =
        Screen::new(lottery, None).read(sheet.name()).has(|mention| mention == Mention::OtherGame);
    let has_balls = sheet.rows.iter().any(|row| {
        super::slip_lines::small_numbers(&row.text(" ")) > lottery.current_rules().pools()[0].pick().into()
    });
    sheet.is_prose() && !has_balls && !is_other_game && !names_results(sheet.name())
}

/// A note on another sheet can't be tied to any bets, so whatever it says of them is a doubt.
pub(super) fn read_remark(row: &Row, context: &mut Context<'_>) {
    let said = match context.said(row.line, &row.text(" ")) {
        _ if row.is_marked_as_comment() => return,
        Ok(said) => said,
        Err(cause) => return context.complain(row.line, cause),
    };
    said.run.clone().or(said.stray_extra()).into_iter().for_each(|cause| context.complain(row.line, cause));
    let of_issue = said.draws.issues.map(|(first, _)| Clue::IssueInYear(first.number() % 1000));
    let of_date = said.draws.dates.map(|(first, _)| Clue::Day {
        month: first.month(),
        day: first.day(),
        weekday: Some(first.weekday()),
        may_be_swapped: false,
    });
    [of_issue, of_date, said.draws.clue]
        .into_iter()
        .flatten()
        .for_each(|clue| context.aside(row.line, Aside::Hint(clue)));
}
