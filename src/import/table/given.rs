//! The columns that the user names: `issue=1,red=3..8,blue=Extra`, or just a name for each in turn.

use crate::Message;
use crate::import::headings::Vocabulary;
use crate::import::prize_headings::PrizeHeading;
use crate::import::roles::Role;
use crate::import::sheet::{MOST_COLUMNS, Row};
use crate::message::Arg;
use crate::text::{excerpt, folded, whole_number};

/// Each column that is named, with its role. `top` are the rows in which a heading may stand.
pub(super) fn read(
    list: &str,
    vocabulary: Vocabulary<'_>,
    top: &[Row],
) -> Result<Vec<(usize, Role)>, Message> {
    let (mut named, mut next) = (Vec::new(), 0);
    for item in list.split([',', '，']).map(str::trim).filter(|_| !list.trim().is_empty()) {
        let (name, place) = item
            .split_once('=')
            .map_or((item, None), |(name, place)| (name.trim(), Some(place.trim().trim_matches('"'))));
        let role = role_named(name, vocabulary)?;
        let span = place.map_or(Some((next, next)), |place| find(place, top));
        let Some((first, last)) = span.filter(|&(first, last)| first <= last && last < MOST_COLUMNS) else {
            refuse!("columns-unknown-place", place = excerpt(place.unwrap_or(item)));
        };
        named.extend((first..=last).map(|column| (column, role.clone())));
        next = last + 1;
    }
    Ok(named)
}

fn role_named(name: &str, vocabulary: Vocabulary<'_>) -> Result<Role, Message> {
    let has_pools = vocabulary.lottery.is_some_and(|lottery| lottery.current_rules().pools().len() > 1);
    match vocabulary.role(name) {
        _ if ["", "-", "_"].contains(&name) => Ok(Role::Skip),
        Role::Prize(ref heading) if let Some(tier) = heading.tier_among(false) => {
            Ok(Role::Prize(PrizeHeading::of_tier(tier)))
        }
        Role::Other if name == "bonus" && has_pools => Ok(Role::pool(1)),
        Role::Other | Role::Prize(_) => {
            let names = Arg::list(vocabulary.menu().into_iter().map(|(name, _)| name));
            refuse!("columns-unknown-name", name = excerpt(name), names)
        }
        role => Ok(role),
    }
}

/// The first and last column of a heading, a number from 1, or a range of either.
fn find(place: &str, top: &[Row]) -> Option<(usize, usize)> {
    let headed = |place: &str| {
        let first =
            |is_it: &dyn Fn(&String) -> bool| top.iter().find_map(|row| row.cells.iter().position(is_it));
        let is_words = place.contains(|c: char| !c.is_ascii_digit() && !".-".contains(c));
        first(&|cell| cell == place)
            .or_else(|| first(&|cell| folded(cell) == folded(place)))
            .filter(|_| is_words)
    };
    let column = |place: &str| {
        whole_number(place).map_or_else(|| headed(place), |number| (number as usize).checked_sub(1))
    };
    match place.split_once("..").or(place.split_once('-')) {
        Some((first, last)) if headed(place).is_none() => column(first).zip(column(last)),
        _ => column(place).map(|only| (only, only)),
    }
}
