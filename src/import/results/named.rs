//! The layout that the user gives with `--columns`.

use super::layout::Layout;
use super::{content, recognise};
use crate::Fault;
use crate::import::headings::{self, Role};
use crate::import::sheet::{Row, Sheet};
use crate::lottery::Lottery;
use crate::text::{excerpt, folded, whole_number};

const MOST_COLUMNS: usize = 1000;

/// `given` is a list such as `issue=1,red=3..8,blue=Extra`, or just a name for each column in turn.
/// `above` are the rows above the draws, where an unrecognised header may be.
pub(super) fn layout(
    lottery: &Lottery,
    given: &str,
    names: &[String],
    above: &[Row],
    sheet: &Sheet,
) -> Result<Layout, Fault> {
    let mut renamed = vec![String::new(); MOST_COLUMNS];
    let mut next = 0;
    for item in given.split(',').map(str::trim) {
        let (name, place) =
            item.split_once('=').map_or((item, None), |(name, place)| (name.trim(), Some(place.trim())));
        let is_skipped = ["", "-", "_", "skip"].contains(&name);
        if !is_skipped && headings::role(lottery, name) == Role::Other {
            let pools = lottery
                .current_rules()
                .pools()
                .iter()
                .map(|pool| folded(pool.name()))
                .collect::<Vec<_>>()
                .join(", ");
            refuse!("columns-unknown-name", name = excerpt(name), pools);
        }
        let headed = |place: &str| {
            let position = |cells: &[String]| cells.iter().position(|cell| folded(cell) == folded(place));
            position(names).or_else(|| above.iter().rev().find_map(|row| position(&row.cells)))
        };
        let column = |place: &str| {
            whole_number(place).map_or_else(|| headed(place), |number| (number as usize).checked_sub(1))
        };
        let span = place.map_or(Some((next, next)), |place| {
            match place.split_once("..").or(place.split_once('-')) {
                Some((first, last)) if headed(place).is_none() => column(first).zip(column(last)),
                _ => column(place).map(|only| (only, only)),
            }
        });
        let Some((first, last)) = span.filter(|&(first, last)| first <= last && last < MOST_COLUMNS) else {
            refuse!(
                "columns-unknown-place",
                file = &*sheet.origin.file,
                place = excerpt(place.unwrap_or(item))
            );
        };
        renamed[first..=last].fill(name.to_owned());
        next = last + 1;
    }
    let layout = Layout { widest: None, ..Layout::from_headings(lottery, &renamed) };
    if content::fits(lottery, &sheet.rows, &layout) {
        Ok(layout)
    } else {
        Err(recognise::unclear(lottery, sheet, &layout))
    }
}
