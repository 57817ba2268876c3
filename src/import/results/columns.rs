//! Completes the columns of a table of results: each draw's issue, its date and its balls.

use super::drawing::{Drawing, balls_in_draw, group_sizes};
use crate::Fault;
use crate::import::dates::{Dates, is_date};
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::Table;
use crate::import::{scan, wanted};
use crate::lottery::{Draw, Lottery, Numbering, notation};
use crate::message::Arg;
use crate::text::{digit_runs, excerpt, whole_number};

/// Without a header, `2026017 01` is two cells whatever the delimiter was taken to be.
pub(super) fn split_at_spaces(row: &mut Row) {
    let split = |cell: String| match cell.starts_with(|c: char| c.is_ascii_digit()) && !is_date(&cell) {
        true => cell.split_whitespace().map(String::from).collect(),
        false => vec![cell],
    };
    let mut cells = Vec::from_iter(std::mem::take(&mut row.cells).into_iter().flat_map(split));
    // A date in words came apart at its spaces.
    let joined = |length: usize| Some((length, cells.get(..length)?.join(" ")));
    let is_in_words = |(_, text): &(usize, String)| text.contains(char::is_alphabetic) && is_date(text);
    if let Some((length, date)) = (1..=4).filter_map(joined).find(|own| is_date(&own.1)).filter(is_in_words) {
        cells.splice(..length, [date]);
    }
    row.cells = cells;
}

/// Finds the issue and the date where the headings didn't, and drops a heading that its column belies.
pub(super) fn find_draw_names(table: &mut Table<'_>, lottery: &Lottery) {
    let is_issue = |cell: &str| wanted::issue(lottery, cell).is_some();
    let holds_dates = |table: &Table<'_>, column| table.mostly_in(column, is_date);
    for column in Vec::from_iter(table.all(Role::Issue).filter(|&own| !table.mostly_in(own, is_issue))) {
        table.roles[column] = Role::Other;
    }
    let date = table.all(Role::Other).find(|&column| !table.has(Role::Date) && holds_dates(table, column));
    date.into_iter().for_each(|column| table.roles[column] = Role::Date);
    let holds_issues = |&column: &usize| match lottery.numbering {
        // Far to the right, five digits are a count of winners.
        // And 2026 is a year, where 3001 is an issue of 2003.
        Numbering::Yearly | Numbering::ShortYearly => {
            column < 10
                && table.mostly_in(column, |cell| {
                    (cell.len() > 4 || cell.len() == 4 && cell >= "3000") && is_issue(cell)
                })
        }
        Numbering::Serial => {
            let is_draw = |row: &Row| Some(Draw::parse(lottery.current_rules(), &row.text(" ")).is_ok());
            let has_room = table.has_header() || table.roles.len() > balls_in_draw(lottery.current_rules());
            column == 0 && table.mostly_in(0, is_issue) && has_room && !table.mostly(is_draw)
        }
        Numbering::None => false,
    };
    let issue = table.all(Role::Other).filter(|_| !table.has(Role::Issue)).find(holds_issues);
    issue.into_iter().for_each(|column| table.roles[column] = Role::Issue);
}

/// Whether most rows give a draw with these roles. One from before the known rules, whose
/// balls had other ranges, needs only the right count.
fn fits(table: &Table<'_>, roles: &[Role], lottery: &Lottery) -> bool {
    let (newest, mut dates) = (lottery.current_rules(), Dates::new(lottery, None));
    let drawing = Drawing::of(roles, 0, newest);
    dates.learn(table.sample().map(|row| table.cell(row, Role::Date)));
    table.mostly(|row| {
        let issue = wanted::issue(lottery, table.cell(row, Role::Issue));
        let rules = lottery.rules_at(issue, dates.read_cell(table.cell(row, Role::Date)).ok());
        let text = Some(drawing.text(row, rules.unwrap_or(newest))).filter(|text| !text.is_empty())?;
        let has_count = || digit_runs(&text).count() == balls_in_draw(newest);
        Some(rules.map_or_else(has_count, |rules| Draw::parse(rules, &text).is_ok()))
    })
}

/// In a file typed by hand, all but the issue, the date and the weekday is the draw.
fn as_typed(table: &Table<'_>, lottery: &Lottery) -> Vec<Role> {
    let role = |(column, role): (usize, &Role)| {
        let is_draw_number =
            lottery.numbering == Numbering::None && column == 0 && table.first(Role::Date) == Some(1);
        let is_weekday = || table.mostly_in(column, |cell| scan::weekday_of(cell).is_some());
        if *role != Role::Other || is_draw_number || is_weekday() { role.clone() } else { Role::Balls }
    };
    table.roles.iter().enumerate().map(role).collect()
}

/// Says whether the balls were found by where they stand, so that a row with a cell too few has slipped.
pub(super) fn find_balls(table: &mut Table<'_>, lottery: &Lottery) -> Result<bool, Fault> {
    let rules = lottery.current_rules();
    let is_bare = !table.has_header() && !table.roles.iter().any(Role::is_balls);
    let plainest = if is_bare { as_typed(table, lottery) } else { table.roles.clone() };
    if fits(table, &plainest, lottery) {
        table.roles = plainest;
        return Ok(false);
    }
    let has_first_pool = table.roles.iter().any(|role| role.claim() == Some(Role::pool(0)));
    let found = table.find_balls(&group_sizes(rules), |table, roles| fits(table, roles, lottery));
    let run = found.ok_or_else(|| unclear(table, &plainest, lottery))?;
    // After a draw may come its multiplier, or its balls again in another order.
    let after =
        Vec::from_iter((run.end..).take_while(|&column| !has_first_pool && table.may_hold_balls(column)));
    let is_multiplier = |cell: &str| {
        rules
            .known_options()
            .any(|own| whole_number(cell).is_some_and(|each| own.multipliers.contains(&each)))
    };
    let pairs = table.balls_in(&after).into_iter().zip(table.balls_in(&Vec::from_iter(run)));
    let repeats = pairs
        .filter(|(again, own)| again.len() > 2 && again.iter().all(|ball| *ball == 0 || own.contains(ball)));
    match after[..] {
        [] => {}
        [column] if !table.has(Role::Multiplier) && table.mostly_in(column, is_multiplier) => {
            table.roles[column] = Role::Multiplier
        }
        _ if repeats.count() * 2 >= table.sample().count() => {}
        _ => return Err(unclear(table, &plainest, lottery)),
    }
    Ok(!table.has_header())
}

/// Names the fault of the first row, if its numbers are nearly a draw.
fn unclear(table: &Table<'_>, tried: &[Role], lottery: &Lottery) -> Fault {
    let (rules, drawing) = (lottery.current_rules(), Drawing::of(tried, 0, lottery.current_rules()));
    let attempt = |row: &Row| {
        let text = Some(drawing.text(row, rules)).filter(|text| !text.is_empty())?;
        Some((row.line, Draw::parse(rules, &text).err()?, digit_runs(&text).count(), text))
    };
    let mut next = 2;
    let names =
        rules.pools().iter().map(|pool| pool.name().to_lowercase().replace(' ', "")).chain(["bonus".into()]);
    let spans = names.zip(group_sizes(rules)).map(|(name, size)| {
        let (first, last) = (next, next + size - 1);
        next += size;
        if size == 1 { format!(",{name}={first}") } else { format!(",{name}={first}..{last}") }
    });
    let start = if lottery.numbering == Numbering::Yearly { "issue=1" } else { "date=1" };
    let (game, example) = (Arg::name(lottery.name()), start.to_owned() + &String::from_iter(spans));
    let balls = digit_runs(&notation::example(rules)).count();
    match table.rows.iter().find_map(attempt) {
        Some((line, _, count, text)) if rules.has_bonus() && count == balls => {
            table.at(line).fault(message!("results-no-bonus", text = excerpt(text.trim())))
        }
        Some((line, error, count, _)) if count <= balls + 1 => {
            table.at(line).fault(message!("results-unclear-because", game, error, example))
        }
        _ => table.at(table.rows[0].line).fault(message!("results-unclear", game, example)),
    }
}
