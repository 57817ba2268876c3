//! The words in a file of results that are no part of a draw. They are quoted, and refused or asked about
//! if they name another game, drawing or currency.

use rustc_hash::FxHashSet;

use super::drawing::balls_in_draw;
use crate::import::currency;
use crate::import::headings::is_total_label;
use crate::import::reading::At;
use crate::import::roles::{Role, roles_in};
use crate::import::scan::{Found, Mention, Scanned};
use crate::import::sheet::Row;
use crate::import::table::Table;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::{digit_runs, excerpt, folded, has_digit, plain};
use crate::{Fault, Message};

/// In a longer note, as on where the winners live, a name is only news.
const LONGEST_LABEL: usize = 40;

/// Which of a draw's drawings some words name.
pub(super) fn drawing(lottery: &Lottery, found: &Found) -> Option<usize> {
    match found.mention {
        Mention::Drawing(index) => Some(index),
        Mention::Option { slot, .. } => {
            lottery.rules_with_drawings().drawings.iter().position(|own| own.option == Some(slot))
        }
        _ => None,
    }
}

pub(super) fn other_drawing(lottery: &Lottery, text: &str) -> Message {
    message!("results-other-drawing", text = excerpt(text), game = Arg::name(lottery.name()))
}

pub(super) fn other_game(lottery: &Lottery, text: &str) -> Message {
    message!("other-game", text = excerpt(text), game = Arg::name(lottery.name()))
}

fn check_game(lottery: &Lottery, scanned: &Scanned<'_>) -> Result<(), Message> {
    scanned.other_game().map_or(Ok(()), |found| Err(other_game(lottery, scanned.words(found))))
}

/// Whether no part of a draw is taken from a column.
pub(super) fn is_unread(role: &Role) -> bool {
    matches!(role, Role::Other | Role::Game | Role::Name | Role::Stake)
}

fn check_currency(lottery: &Lottery, words: &str) -> Result<(), Message> {
    if currency::is_foreign(&words.replace('_', " "), lottery.currency()) {
        refuse!("other-currency", text = excerpt(words), currency = Arg::name(lottery.currency()));
    }
    Ok(())
}

/// A few words that aren't read. A currency matters only if the results `have_prizes`.
pub(super) fn check(lottery: &Lottery, at: At<'_>, words: &str, have_prizes: bool) -> Result<(), Fault> {
    if words.chars().count() > LONGEST_LABEL {
        return Ok(());
    }
    let words = plain(words);
    let scanned = Scanned::all(&words, lottery);
    let checked = match scanned.found.iter().find(|found| drawing(lottery, found) > Some(0)) {
        Some(found) => Err(other_drawing(lottery, scanned.words(found))),
        None if have_prizes && !has_digit(&words) => check_currency(lottery, &words),
        None => Ok(()),
    };
    check_game(lottery, &scanned).and(checked).map_err(|cause| at.fault(cause))
}

/// Words over numbers, which may say that those are bets.
pub(super) fn ask_of_label(at: At<'_>, words: &str) {
    let roles = roles_in(words, &[Role::DrawnBalls, Role::BetBalls]);
    if !roles.is_empty() && !roles.contains(&Role::DrawnBalls) && words.chars().count() <= LONGEST_LABEL {
        at.confirm(message!("ask-not-drawn", text = excerpt(words)));
    }
}

/// A heading may name a side game's column, which isn't read, but not another game.
pub(super) fn check_headings(table: &Table<'_>, lottery: &Lottery) -> Result<(), Fault> {
    check(lottery, table.at(1), table.origin.sheet.as_deref().unwrap_or_default(), false)?;
    let checked =
        table.headings.iter().try_for_each(|own| check_game(lottery, &Scanned::all(&plain(own), lottery)));
    let is_later = |role: &Role| matches!(role, Role::Later(..)) && role.is_balls();
    let has_first =
        table.roles.iter().any(|role| *role == Role::Other || (role.is_balls() && !is_later(role)));
    let lone = table.roles.iter().position(is_later).filter(|_| !has_first);
    lone.map_or(checked, |column| Err(other_drawing(lottery, table.heading(column))))
        .map_err(|cause| table.at(table.line).fault(cause))
}

/// Once the columns are known: their headings, the unread cells, and the rows that are just `words`.
pub(super) fn check_table(table: &Table<'_>, words: &[Row], lottery: &Lottery) -> Result<(), Fault> {
    let have_prizes = table.roles.iter().any(|role| matches!(role, Role::Prize(_)));
    for (column, role) in table.roles.iter().enumerate() {
        let (at, heading) = (table.at(table.line), table.heading(column));
        match role {
            Role::Prize(_) => check_currency(lottery, heading).map_err(|cause| at.fault(cause))?,
            _ if is_unread(role) => check_cells(table, column, lottery, have_prizes)?,
            _ if role.is_balls() => ask_of_label(at, heading),
            _ => {}
        }
    }
    for row in words {
        let (at, text) = (table.at(row.line), row.text(" "));
        let scanned = Scanned::all(&text, lottery);
        check_game(lottery, &scanned).map_err(|cause| at.fault(cause))?;
        // A header that the rows don't line up with may name a side game, and number its columns like a draw.
        let is_header = row.cells.len() > 4 && row.cells.iter().all(|cell| digit_runs(cell).count() <= 1);
        if !is_header && !is_total_label(row.filled().next().unwrap_or_default()) {
            check(lottery, at, &text, have_prizes)?;
            if digit_runs(&scanned.rest).filter(|run| run.len() <= 2).count()
                >= balls_in_draw(lottery.current_rules())
            {
                return Err(at.fault(message!("results-words-with-numbers")));
            }
        }
        ask_of_label(at, &text);
        at.pass_title(&text);
    }
    Ok(())
}

/// Most of a column's words are the same in every row. A drawing's name in one says what its row is.
fn check_cells(table: &Table<'_>, column: usize, lottery: &Lottery, have_prizes: bool) -> Result<(), Fault> {
    let (mut met, file) = (FxHashSet::default(), &*table.origin.file);
    if lottery
        .raffle()
        .is_some_and(|raffle| table.cells(column).any(|cell| !raffle.codes_in(cell).is_empty()))
    {
        table.reading.note(message!("note-other-codes", file, column = excerpt(table.heading(column))));
    }
    for row in &table.rows {
        let (at, cell) = (table.at(row.line), row.cell(column));
        if !(cell.contains(char::is_alphabetic) || currency::mark_at(cell).is_some()) || !met.insert(cell) {
            continue;
        }
        let named = lottery.rules_with_drawings().find_drawing(cell);
        check(lottery, at, named.as_ref().map_or(cell, |(_, rest)| rest), have_prizes && !has_digit(cell))?;
        let is_known =
            || named.is_some() || folded(cell) == lottery.id() || Scanned::all(cell, lottery).names_game();
        if table.roles[column] == Role::Game && !is_known() {
            at.confirm(message!("ask-game-unknown", text = excerpt(cell), game = Arg::name(lottery.name())));
        }
    }
    Ok(())
}
