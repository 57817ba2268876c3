//! The columns that the user names with `--columns`.

use super::layout::SKIPPED;
use super::split_date::SplitDate;
use crate::import::headings::{self, Role};
use crate::import::sheet::{Row, Sheet};
use crate::lottery::Lottery;
use crate::text::{excerpt, folded, is_among, whole_number};
use crate::{Fault, Message};

const MOST_COLUMNS: usize = 1000;
const DATE_PARTS: &str = "year month day";

/// The table's headings, with those that are given in place of the file's own for the same things.
/// `given` is a list such as `issue=1,red=3..8,blue=Extra`, or just a name for each column in turn.
/// `above` are the rows above the draws, where an unrecognised header may be.
pub(super) fn rename(
    lottery: &Lottery,
    given: &str,
    names: &[String],
    above: &[Row],
    sheet: &mut Sheet,
) -> Result<Vec<String>, Fault> {
    let mut renamed: Vec<(usize, String)> = Vec::new();
    let (mut next, mut split_date) = (0, None);
    for item in given.split([',', '，']).map(str::trim) {
        let (name, place) = item
            .split_once('=')
            .map_or((item, None), |(name, place)| (name.trim(), Some(place.trim().trim_matches('"'))));
        let name = known_name(lottery, name)?;
        let span = place.map_or(Some((next, next)), |place| find(place, names, above));
        let Some((first, last)) = span.filter(|&(first, last)| first <= last && last < MOST_COLUMNS) else {
            refuse!(
                "columns-unknown-place",
                file = &*sheet.origin.file,
                place = excerpt(place.unwrap_or(item))
            );
        };
        if headings::role(lottery, &name) == Role::Date && last == first + 2 {
            split_date = Some(SplitDate([first, first + 1, last]));
        }
        renamed.extend((first..=last).map(|column| (column, name.clone())));
        next = last + 1;
    }

    let tier_or_role = |name: &str| match headings::role(lottery, name) {
        Role::Prize(heading) => Err(heading.tier_among(false).cloned()),
        Role::Balls | Role::DrawnBalls => Ok(Role::Pool { group: 0, bankers: false }),
        Role::Option(_) if lottery.rules_with_drawings().find_drawing(name).is_none() => Ok(Role::Multiplier),
        _ if let Some((index @ 1.., _)) = lottery.rules_with_drawings().find_drawing(name) => {
            Err(Some(format!("drawing {index}")))
        }
        _ if is_among(DATE_PARTS, &folded(name)) => Ok(Role::Date),
        role => Ok(role),
    };
    let given: Vec<_> =
        renamed.iter().map(|(_, name)| tier_or_role(name)).filter(|role| *role != Ok(Role::Other)).collect();
    let mut all: Vec<String> = names
        .iter()
        .map(|name| if given.contains(&tier_or_role(name)) { SKIPPED.into() } else { name.clone() })
        .collect();
    for (column, name) in renamed {
        all.resize(all.len().max(column + 1), String::new());
        all[column] = name;
    }
    split_date.into_iter().for_each(|date| date.join(&mut all, &mut sheet.rows));
    Ok(all)
}

/// A name as a heading that leaves no doubt.
fn known_name(lottery: &Lottery, name: &str) -> Result<String, Message> {
    let pools = lottery.current_rules().pools();
    match headings::role(lottery, name) {
        _ if ["", "-", "_", "skip"].contains(&name) => Ok(SKIPPED.into()),
        Role::Prize(ref heading) if let Some(tier) = heading.tier_among(false) => {
            Ok(format!("tier {} prize", tier.replace('+', " ")))
        }
        _ if lottery.rules_with_drawings().find_drawing(name).is_some() => Ok(name.into()),
        Role::Other if name == "bonus" && pools.len() > 1 => Ok(pools[1].name().into()),
        Role::Other | Role::Prize(_) if !is_among(DATE_PARTS, &folded(name)) => {
            let pools = pools.iter().map(|pool| folded(pool.name())).collect::<Vec<_>>().join(", ");
            refuse!("columns-unknown-name", name = excerpt(name), pools)
        }
        _ => Ok(name.into()),
    }
}

/// The first and last column of a heading, a number from 1, or a range of either.
fn find(place: &str, names: &[String], above: &[Row]) -> Option<(usize, usize)> {
    let headed = |place: &str| {
        let position = |cells: &[String]| {
            cells
                .iter()
                .position(|cell| cell == place)
                .or(cells.iter().position(|cell| folded(cell) == folded(place)))
        };
        position(names).or_else(|| above.iter().rev().find_map(|row| position(&row.cells)))
    };
    let column = |place: &str| {
        whole_number(place).map_or_else(|| headed(place), |number| (number as usize).checked_sub(1))
    };
    match place.split_once("..").or(place.split_once('-')) {
        Some((first, last)) if headed(place).is_none() => column(first).zip(column(last)),
        _ => column(place).map(|only| (only, only)),
    }
}
