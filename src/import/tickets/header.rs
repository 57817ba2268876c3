//! The header of a table of bets.

use crate::import::headings::{self, Role};
use crate::import::topic::DATE_PARTS;
use crate::lottery::Lottery;
use crate::text::{digit_runs, folded, has_digit, is_among, whole_number};

/// A header such as `Name,1,2,3,4,5,Powerball`.
fn has_numbered_balls(lottery: &Lottery, cells: &[String]) -> bool {
    let (pools, roles) =
        (lottery.current_rules().pools(), || cells.iter().map(|cell| headings::role(lottery, cell)));
    cells.iter().filter_map(|cell| whole_number(cell)).eq(1..=pools[0].pick().into())
        && roles().any(|role| matches!(role, Role::Owner | Role::Issue | Role::Date))
        && (pools.len() == 1 || roles().any(|role| role == Role::Pool { group: 1, bankers: false }))
}

/// What each column is, where only one of several that compete is used.
pub(super) fn column_roles(lottery: &Lottery, names: &[String]) -> Vec<Role> {
    let mut roles = roles(lottery, names);
    keep_one_of_each(&mut roles, names);
    roles
}

fn roles(lottery: &Lottery, cells: &[String]) -> Vec<Role> {
    let is_numbered = has_numbered_balls(lottery, cells);
    cells
        .iter()
        .map(|cell| {
            if is_numbered && whole_number(cell).is_some() {
                Role::Balls
            } else {
                headings::role(lottery, cell)
            }
        })
        .collect()
}

/// How many headings are known, if they give a place for every pool.
pub(super) fn header_score(lottery: &Lottery, cells: &[String]) -> Option<usize> {
    let is_data = |cell: &String| (cell.contains(':') && has_digit(cell)) || digit_runs(cell).count() > 2;
    let has_number = || cells.iter().any(|cell| whole_number(cell).is_some());
    let is_title = matches!(cells, [only] if super::slip_lines::labels_bet(only) && only.contains(' '));
    if is_title || cells.iter().any(is_data) || (has_number() && !has_numbered_balls(lottery, cells)) {
        return None;
    }
    let roles = roles(lottery, cells);
    let has_pool = |group| roles.contains(&Role::Pool { group, bankers: false });
    let has_balls = roles.iter().any(|role| matches!(role, Role::Balls | Role::BetBalls))
        || (0..lottery.current_rules().pools().len()).all(has_pool);
    has_balls.then(|| roles.iter().filter(|role| **role != Role::Other).count())
}

/// Where headings compete, the more exact one wins and the report lists the other as unread.
fn keep_one_of_each(roles: &mut [Role], names: &[String]) {
    if roles.contains(&Role::LastDraw) && !roles.contains(&Role::FirstDraw) {
        roles.iter_mut().filter(|role| **role == Role::Issue).for_each(|role| *role = Role::FirstDraw);
    }
    if !(roles.contains(&Role::FirstDraw) && roles.contains(&Role::LastDraw)) {
        // Half a range may well be about something else, such as who sent the money.
        roles
            .iter_mut()
            .filter(|role| matches!(role, Role::FirstDraw | Role::LastDraw))
            .for_each(|role| *role = Role::Other);
    }
    let first_pool = [Role::Pool { group: 0, bankers: false }, Role::BetBalls, Role::Balls];
    let best = first_pool.iter().find(|role| roles.contains(role)).cloned();
    // Beside "numbers" or "n1", a lone "number" counts the rows.
    let has_set = (0..roles.len()).any(|column| {
        roles[column] == Role::Balls
            && (headings::stem(&names[column]).1.is_some() || folded(&names[column]).ends_with('s'))
    });
    for column in 0..roles.len() {
        let is_row_number = has_set
            && roles[column] == Role::Balls
            && ["number", "num", "n", "号"].contains(&folded(&names[column]).as_str());
        let is_second = !matches!(roles[column], Role::Pool { .. } | Role::Balls | Role::BetBalls)
            && roles[..column].contains(&roles[column]);
        if is_row_number
            || is_second
            || (first_pool.contains(&roles[column]) && Some(&roles[column]) != best.as_ref())
        {
            roles[column] = Role::Other;
        }
    }
}

/// The columns of the year, the month and the day, where those stand in place of a date.
pub(super) fn date_parts(names: &[String], roles: &[Role]) -> Option<[usize; 3]> {
    let [year, month, day] =
        DATE_PARTS.map(|words| names.iter().position(|name| is_among(words, &folded(name))));
    Some([year?, month?, day?]).filter(|_| !roles.contains(&Role::Date))
}

/// A sheet's name can't have a slash, so people squeeze its date: `7-8`, `0708`, `070826`.
pub(super) fn sheet_title(name: &str) -> String {
    let squeezed = regex!(r"^(?:(\d\d?)-(\d\d?)(?:-(\d\d))?|([0-3]\d)([0-3]\d)([23]\d)?)$");
    match squeezed.captures(name).filter(|_| !regex!(r"^20\d\d$").is_match(name)) {
        Some(parts) => Vec::from_iter(parts.iter().skip(1).flatten().map(|part| part.as_str())).join("/"),
        None if regex!(r"^[01]\d\d$").is_match(name) => format!("第{name}期"),
        None => name.to_owned(),
    }
}
