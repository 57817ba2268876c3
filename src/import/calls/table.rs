//! Calls in a table with a header.

use super::count::{Entry, Located, could_count};
use crate::import::cell::yes_or_no;
use crate::import::screen::{Mention, Screen, is_reservation};
use crate::import::sheet::Row;
use crate::import::topic::{Topic, topic};
use crate::message::Message;
use crate::text::{digit_runs, excerpt, folded, has_digit, is_among, whole_number};

const BALLS: &str = "ball balls ballnumber ballcalled called numbercalled drawn 球 球号 号码 boule";
/// These may head the balls or their count.
const EITHER: &str = "number numbers num call calls no n nr order seq sequence count index \
    callnumber callno draw turn 序号 顺序 次序";

pub(super) fn names_balls(cells: &[String]) -> bool {
    cells.iter().any(|cell| is_among(BALLS, &folded(cell)) || is_among("call calls", &folded(cell)))
}

/// Whether cells head several columns, among them the balls'.
pub(super) fn is_header(cells: &[String]) -> bool {
    let is_known = |cell: &String| is_among(BALLS, &folded(cell)) || is_among(EITHER, &folded(cell));
    cells.iter().filter(|cell| !cell.is_empty()).count() > 1
        && cells.iter().any(is_known)
        && !cells.iter().any(|cell| has_digit(cell))
}

pub(super) fn entries(header: &Row, rows: &[&Row]) -> Located<Vec<Entry>> {
    // Words such as "Balls called" look like a header, over a plain list.
    let is_phrase = header.filled().any(|word| is_among("called drawn numbers calls", &folded(word)));
    if rows.iter().any(|row| row.width() > header.width())
        || (is_phrase && rows.iter().all(|row| row.width() == 1))
    {
        return super::count::entries(rows);
    }
    let columns = |words: &str| {
        Vec::from_iter((0..header.width()).filter(|&column| {
            is_among(words, &folded(header.cell(column))) || (words == EITHER && header.cell(column) == "#")
        }))
    };
    let (surely_balls, either) = (columns(BALLS), columns(EITHER));
    let counts_in = |column: usize| {
        let entry = |row: &&Row| Entry {
            line: row.line,
            count: whole_number(row.cell(column).trim_matches(['#', '.'])),
            balls: String::new(),
        };
        let entries: Vec<Entry> = rows.iter().map(entry).collect();
        entries.iter().all(|entry| entry.count.is_some())
            && (could_count(&entries) || surely_balls.len() == 1)
    };
    let counting: Vec<usize> = either.iter().copied().filter(|&column| counts_in(column)).collect();
    let others: Vec<usize> = either.iter().copied().filter(|column| !counting.contains(column)).collect();
    let (balls, count) = match (&surely_balls[..], &counting[..], &others[..]) {
        (&[balls], [] | [_], _) | ([], [] | [_], &[balls]) => (balls, counting.first().copied()),
        // Two columns that could both count: the first does, as it would in a list.
        ([], &[count, balls], []) => (balls, Some(count)),
        _ => return Err((header.line, message!("calls-columns-unclear"))),
    };

    for column in (0..header.width()).filter(|&column| column != balls && Some(column) != count) {
        check_unused(header.cell(column), column, rows)?;
    }
    let letter = (0..header.width()).find(|&column| is_among("letter column", &folded(header.cell(column))));
    let times = times(header, rows).filter(|_| count.is_none());
    let entry = |(index, row): (usize, &&Row)| {
        let ball = row.own_value(balls).map_err(|cause| (row.line, cause))?;
        if ball.is_empty() {
            return Err((row.line, message!("calls-no-ball")));
        }
        let letter = letter.map_or("", |column| row.cell(column)).to_owned();
        let counted = count.and_then(|column| whole_number(row.cell(column).trim_matches(['#', '.'])));
        let balls = if ball.starts_with(char::is_alphabetic) { ball.to_owned() } else { letter + ball };
        match &times {
            Some(times)
                if index > 0 && times[index] < times[index - 1] && times[index - 1].first() != Some(&23) =>
            {
                Err((row.line, message!("calls-order-unclear", text = excerpt(&row.text(" ")))))
            }
            _ => Ok(Entry { line: row.line, count: counted, balls }),
        }
    };
    rows.iter().enumerate().map(entry).collect()
}

/// The figures of each row's time, if a column gives them.
fn times(header: &Row, rows: &[&Row]) -> Option<Vec<Vec<u32>>> {
    let column = (0..header.width()).find(|&column| rows.iter().all(|row| row.cell(column).contains(':')))?;
    Some(rows.iter().map(|row| digit_runs(row.cell(column)).filter_map(whole_number).collect()).collect())
}

fn check_unused(heading: &str, column: usize, rows: &[&Row]) -> Located<()> {
    let topic = topic(Screen::FOR_BINGO, heading);
    for row in rows.iter().filter(|_| topic != Topic::Personal) {
        let (cell, fault) = (row.cell(column), |cause: Message| {
            (row.line, message!("in-column", column = excerpt(heading), cause))
        });
        if is_among("game round session 局 场次", &folded(heading))
            && cell != rows[0].cell(column)
            && !cell.is_empty()
        {
            return Err((row.line, message!("calls-several-games", column = excerpt(heading))));
        }
        let is_no = yes_or_no(cell) == Some(false);
        if (topic == Topic::Unsettled && !is_no)
            || (topic == Topic::Settled && is_no && !cell.is_empty())
            || is_reservation(cell)
        {
            return Err(fault(message!("screen-unsettled", text = excerpt(cell))));
        }
        Screen::FOR_BINGO.read(cell).refuse_any(|mention| mention == Mention::Unsettled).map_err(fault)?;
    }
    Ok(())
}
