//! A planned raffle's prizes, as lines of text.

use super::raffle::{MOST_PRIZES, Tier, labels};
use super::raffle_plan::refused;
use super::refusal::{Refusal, one_line, prize_line};
use crate::message::Arg;
use crate::text::{plain, whole_number};

const MOST_LINES: usize = 200;
pub(super) const MOST_IN_TIER: usize = 1000;
/// With the part of the list that it is for.
const LONGEST_LINE: usize = 2000;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

/// For a row that is pasted from a spreadsheet.
fn with_last_cell_as_count(line: &str) -> String {
    let cells = line.trim().rsplit_once('\t').filter(|(_, last)| whole_number(&plain(last)).is_some());
    cells.map_or_else(|| line.into(), |(name, count)| format!("{name} x{}", plain(count)))
}

/// A lone number is so many prizes without names, which are one tier.
pub(super) fn tiers_in(text: &str) -> Result<Vec<Tier>, Refusal> {
    let tier = |line| {
        let line = one_line(message!("field-prize"), &with_last_cell_as_count(line), LONGEST_LINE)?;
        let tier = Tier::read(&line).map_err(refused)?;
        Ok(Tier { name: prize_line(&tier.name)?, ..tier })
    };
    let mut tiers = lines(text).take(MOST_LINES + 1).map(tier).collect::<Result<Vec<_>, Refusal>>()?;
    if let ([only], Some(count)) = (&mut tiers[..], whole_number(&plain(labels::split(text).0))) {
        let count =
            Some(count).filter(|&count| count > 0).ok_or_else(|| refused(message!("raffle-no-prizes")))?;
        (only.name, only.count) = (String::new(), count as usize);
    }
    let is_too_large =
        tiers.iter().any(|tier| tier.count > MOST_IN_TIER) || Tier::total(&tiers) > MOST_PRIZES;
    if tiers.len() > MOST_LINES || is_too_large {
        let (in_tier, most) = (Arg::count(MOST_IN_TIER), Arg::count(MOST_PRIZES));
        return Err(refused(message!("raffle-too-many-prizes", lines = MOST_LINES, in_tier, most)));
    }
    Ok(tiers)
}

/// The text with other labels on one of its lines, from 0.
pub(super) fn with_labels(text: &str, line: usize, only: &[(String, String)]) -> String {
    let only = labels::written(only.iter().map(|(heading, value)| (&**heading, &**value)));
    with_line(text, line, |own| Some(format!("{}{only}", labels::split(own).0)))
}

/// The list with the number in one line's name written as its count.
pub(super) fn with_count(text: &str, line: usize) -> String {
    with_line(text, line, |own| {
        let Tier { name, count, .. } = Tier::read(own).ok()?.if_counted()?;
        Some(format!("{name} x{count}{}", labels::written(labels::split(own).1)))
    })
}

fn with_line(text: &str, line: usize, rewrite: impl Fn(&str) -> Option<String>) -> String {
    let written =
        |(place, own)| (place == line).then(|| rewrite(own)).flatten().unwrap_or_else(|| own.into());
    Vec::from_iter(lines(text).enumerate().map(written)).join("\n")
}
