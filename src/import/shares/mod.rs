//! What each member put into a pool.

mod columns;
mod remarks;

use std::collections::HashMap;

use columns::{Header, member};
use remarks::{Remarks, check_words};

use super::book::Fit;
use super::currency;
use super::dates::Dates;
use super::delimiter::Delimiter;
use super::headings::{self, Role, is_total_label};
use super::input::Input;
use super::screen::{Mention, Screen};
use super::sheet::{Row, Sheet};
use super::table::find_header;
use crate::check::Members;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::{check_letters, excerpt, folded, is_among};
use crate::{Fault, Money};

const MOST_MEMBERS: usize = 10_000;

/// Each member's name and contribution, in the file's order. A name listed twice adds up.
pub(crate) fn read<'a>(input: Input, lottery: &'a Lottery, dates: Dates<'a>) -> Result<Members, Fault> {
    let (notes, screen) = (input.notes(), Screen::new(lottery, dates.likely_order()));
    let is_header = |_, delimiter, cells: &[String]| {
        (delimiter != Delimiter::SPACES && columns::headed(cells).is_some()).then_some(1)
    };
    let book = input.into_book(|lines| find_header(lines, is_header).map(|(_, delimiter)| delimiter))?;
    let (sheet, others) = book.choose_one(|sheet| fit(sheet, lottery))?;
    for other in others.iter().filter(|other| !has_bets(other, lottery)) {
        other.rows.iter().filter(|row| !row.is_marked_as_comment()).try_for_each(|row| {
            check_words(screen, &row.text(" ")).map_err(|cause| other.origin.fault(row.line, cause))
        })?;
    }
    sheet.screen_comments(screen, Mention::bears_on_bets)?;
    let origin = &sheet.origin;
    let header = Header::find(&sheet).map_err(|(line, cause)| origin.fault(line, cause))?;

    // Whatever stands above a header is a title.
    let (titles, rows) = sheet.rows.split_at(header.as_ref().map_or(0, |header| header.index));
    for row in titles.iter().filter(|row| !row.is_marked_as_comment()) {
        let words = row.text(" ");
        let other_game = screen.read(&words).refuse_any(|mention| mention == Mention::OtherGame);
        other_game.and(check_words(screen, &words)).map_err(|cause| origin.fault(row.line, cause))?;
    }
    let (mut shares, mut places) = (Vec::<(String, Money)>::new(), HashMap::new());
    let (mut listed, mut total, mut code) = (Vec::<(&Row, String)>::new(), Money::ZERO, None);
    for row in rows.iter().filter(|row| !row.is_blank() && columns::headed(&row.cells).is_none()) {
        let fault = |cause| origin.fault(row.line, cause);
        let read = member(row, header.as_ref());
        let is_remark =
            row.text(" ").starts_with('#') && !row.text(" ").contains(|c: char| c.is_ascii_digit());
        let (name, contribution, written) = match read {
            Ok(_)
                if row.text(" ").starts_with("# ")
                    && row.filled().count() <= header.as_ref().map_or(3, |header| header.width)
                    && !is_sentence(row) =>
            {
                return Err(fault(message!("shares-or-comment")));
            }
            _ if row.text(" ").starts_with("# ") => continue,
            Err(_) if is_remark => {
                check_words(screen, &row.text(" ")).map_err(fault)?;
                continue;
            }
            read => read.map_err(fault)?,
        };
        check_letters(&name).map_err(fault)?;
        let sounds_like_total = regex!("total|[总计共]").is_match(&folded(&name));
        let is_kitty = is_among("pot kitty collected balance 一共 共 余额 结余 剩余", &folded(&name));
        if is_total_label(&name)
            || is_kitty
            || (sounds_like_total && contribution == total && shares.len() > 1)
        {
            if contribution == total {
                continue;
            }
            return Err(fault(message!(
                "shares-wrong-total",
                contribution = contribution.to_string(),
                total = total.to_string()
            )));
        }
        if let Some(found) = currency::code_in(written)
            && *code.get_or_insert(found) != found
        {
            return Err(fault(message!("shares-two-currencies", found, earlier = code.unwrap_or_default())));
        }
        let place = *places.entry(name.clone()).or_insert(shares.len());
        if place == MOST_MEMBERS {
            return Err(fault(message!("shares-too-many", most = Arg::count(MOST_MEMBERS))));
        }
        if place == shares.len() {
            notes.meet_name(origin, &name);
            shares.push((name.clone(), Money::ZERO));
        }
        shares[place].1 += contribution;
        total += contribution;
        listed.push((row, name));
    }
    if total == Money::ZERO {
        return Err(origin.whole_fault(message!("shares-none")));
    }
    if total.to_string().parse::<Money>().is_err() {
        return Err(origin.whole_fault(message!("shares-too-large")));
    }
    if let Some(found) = code.filter(|found| currency::is_foreign(found, lottery.currency())) {
        notes.add(message!("note-shares-currency", file = &*origin.file, found));
    }

    let mut remarks = Remarks { screen, dates, origin, joined: None };
    remarks.check_names(&Vec::from_iter(listed.iter().map(|(row, name)| (*row, &**name))))?;
    if let Some(header) = &header {
        let unused = Vec::from_iter((0..header.width).filter(|column| {
            ![Some(header.name), header.surname, Some(header.amount)].contains(&Some(*column))
        }));
        let names = Vec::from_iter(
            unused.iter().map(|&column| excerpt(rows[0].cell(column))).filter(|name| !name.is_empty()),
        );
        if !names.is_empty() {
            notes.add(message!("note-shares-columns", file = &*origin.file, names = Arg::list(names)));
        }
        for column in unused {
            let cells = Vec::from_iter(listed.iter().map(|(row, _)| (*row, row.cell(column))));
            let heading = rows[0].cell(column);
            // Another column of the same amounts has been compared already.
            let is_amounts = columns::headed(&rows[0].cells)
                .is_some_and(|(_, amounts)| amounts.contains(&column))
                && cells
                    .iter()
                    .all(|(_, cell)| super::amount::read(cell).is_some_and(|amount| amount > Money::ZERO));
            let is_paid_in_full = folded(rows[0].cell(header.amount)) == "paid"
                && cells.iter().all(|(row, cell)| *cell == row.cell(header.amount));
            if !is_amounts && !is_paid_in_full {
                remarks.check_column(heading, &cells)?;
            }
        }
    }
    Ok(Members { shares, joined: remarks.joined })
}

/// Whether a comment has too many words to be a member.
fn is_sentence(row: &Row) -> bool {
    row.text(" ").split(' ').count() > 4
        || row.filled().last().is_some_and(|last| last.len() == 4 && last.starts_with("20"))
}

/// A sheet of bets has names and a stake too.
fn has_bets(sheet: &Sheet, lottery: &Lottery) -> bool {
    let is_balls = |name: &String| {
        matches!(
            headings::role(lottery, name),
            Role::Balls | Role::BetBalls | Role::DrawnBalls | Role::Pool { .. }
        )
    };
    let is_header = |row: &&Row| {
        row.filled().count() > 1
            && row
                .cells
                .iter()
                .filter(|name| is_balls(name) && !crate::text::is_among("n num number 号", &folded(name)))
                .count()
                > 0
    };
    sheet.rows.iter().take(super::table::HEADER_DEPTH).any(|row| is_header(&row))
}

fn fit(sheet: &Sheet, lottery: &Lottery) -> Fit {
    match Header::find(sheet) {
        _ if has_bets(sheet, lottery) => Fit::No,
        Ok(None) if sheet.rows.iter().all(|row| member(row, None).is_ok()) => Fit::Loosely,
        Ok(None) => Fit::No,
        _ => Fit::Yes,
    }
}
