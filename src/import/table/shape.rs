//! What a cell looks like, whatever its words.

use crate::import::cell::{DATED, yes_or_no};
use crate::import::roles::{Role, is_role};
use crate::import::scan::{self, Boldness, Mention, Scanned};
use crate::import::{amount, dates};
use crate::text::{digit_runs, plain, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Shape {
    Empty,
    Tick,
    Count,
    /// It has a currency or a decimal point.
    Amount,
    Date,
    /// An address, a time, or digits that count nothing.
    Detail,
    Text,
}

/// `3`, `x3`, `3 tickets`, `三份` or `3%`.
pub(in crate::import) fn count_in(cell: &str) -> Option<u32> {
    let cell = plain(cell);
    if let Some((count, unit)) = scan::numeral(&cell) {
        return Some(count).filter(|_| [Role::Count, Role::Shares].iter().any(|role| is_role(unit, role)));
    }
    let cell = cell.trim_start_matches(['x', 'X', '*', ' ']);
    let (digits, unit) = cell.split_at(cell.find(|c: char| !c.is_ascii_digit()).unwrap_or(cell.len()));
    let is_unit = ["", ".0", "x", "%", " ticket", " entry"].contains(&unit)
        || [Role::Count, Role::Shares]
            .iter()
            .any(|role| is_role(unit, role) && !unit.contains(char::is_numeric));
    whole_number(digits).filter(|_| is_unit)
}

/// What a tick box says, where a word for having paid is a tick too.
pub(in crate::import) fn tick_in(cell: &str) -> Option<bool> {
    let denied = ["not ", "Not ", "un", "Un", "未", "没"].iter().find_map(|no| cell.strip_prefix(no));
    let is_paid = |word: &str| is_role(word, &Role::Paid) || is_role(&format!("已{word}"), &Role::Paid);
    yes_or_no(cell).or_else(|| is_paid(denied.unwrap_or(cell)).then_some(denied.is_none()))
}

impl Shape {
    pub(in crate::import) fn of(cell: &str) -> Self {
        let cell = &*plain(cell);
        let digits = digit_runs(cell).map(str::len).sum::<usize>();
        if digits == 0 {
            return match cell {
                "" => Self::Empty,
                DATED => Self::Date,
                _ if tick_in(cell).is_some() => Self::Tick,
                _ if cell.contains('@') && !cell.contains(' ') => Self::Detail,
                _ => Self::Text,
            };
        }
        let is_code = (digits >= 7 || (digits > 3 && cell.starts_with('0')))
            && cell.chars().all(|c| c.is_ascii_digit() || "+-() ".contains(c))
            && digit_runs(cell).any(|run| run.len() > 2);
        let is_time = || {
            let scanned = Scanned::figures(cell, None, Boldness::Usual);
            scanned.found.iter().any(|own| own.mention == Mention::Time && own.span.len() == cell.len())
        };
        match () {
            () if dates::is_date(cell) => Self::Date,
            () if is_code || (cell.contains('@') && !cell.contains(' ')) || is_time() => Self::Detail,
            () if count_in(cell).is_some() => Self::Count,
            () if amount::read(cell).is_some() => Self::Amount,
            () if scan::day_of(cell).is_some() => Self::Date,
            // A staff number, such as E1042.
            () if digits >= 3
                && cell
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase() || byte == b'-') =>
            {
                Self::Detail
            }
            () => Self::Text,
        }
    }

    /// That of most of the filled cells. Counts among amounts are amounts.
    pub(in crate::import) fn of_column<'c>(cells: impl Iterator<Item = &'c str>) -> Self {
        let shapes = Vec::from_iter(cells.take(200).map(Self::of).filter(|&shape| shape != Self::Empty));
        let count = |wanted: Self| shapes.iter().filter(|&&shape| shape == wanted).count();
        let figures = count(Self::Count) + count(Self::Amount);
        match [Self::Tick, Self::Date, Self::Detail]
            .into_iter()
            .find(|&shape| count(shape) * 2 > shapes.len())
        {
            _ if shapes.is_empty() => Self::Empty,
            Some(shape) => shape,
            None if figures * 2 < shapes.len() || figures == 0 => Self::Text,
            None if count(Self::Amount) > 0 => Self::Amount,
            None => Self::Count,
        }
    }
}

/// Whether the cells number their rows, from 1 or from some ticket's number.
pub(in crate::import) fn counts_up<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let numbers = Vec::from_iter(cells.map_while(|cell| whole_number(cell.trim_matches(['#', '.', ')']))));
    matches!(numbers[..], [1, _, ..] | [(21..), _, _, ..])
        && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Whether some figures more likely name things than count them: they are large, and neither alike nor round.
pub(in crate::import) fn are_serials<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let Some(mut numbers) = cells.map(whole_number).collect::<Option<Vec<u32>>>() else { return false };
    numbers.sort_unstable();
    let steps = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let are_large = numbers.len() > 2 && numbers[0] > 100 && numbers.iter().any(|number| number % 5 != 0);
    (are_large && steps().all(|step| step > 0)) || (numbers.len() > 5 && steps().all(|step| step == 1))
}
