//! A bet with signs or words of its own between its numbers. It is read only where the gaps leave one
//! way to part those into the game's pools.

use super::located::{Doubt, Located, parse};
use super::pieces::{Kind, Piece};
use crate::import::runs::{self, Run};
use crate::import::scan::TAKEN;
use crate::lottery::{BetError, Lottery};

const LONGEST_GAP: usize = 32;

/// The pieces start with the bet's first number, or with its label.
pub(super) fn read(lottery: &Lottery, text: &str, pieces: &[Piece]) -> Option<Located> {
    let (rules, start) = (lottery.current_rules(), pieces.first()?.span.start);
    let runs = runs::of(rules, &text[start..], &text[start..]);
    let size: usize = rules.pools().iter().map(|pool| usize::from(pool.pick())).sum();
    // After the first pool's label, only a sign or another label starts the next.
    let is_whole =
        runs.first()?.numbers.len() == size && pieces[0].label().is_none_or(|own| own.group.is_none());
    let pools = runs.get(..if is_whole { 1 } else { rules.pools().len() })?;
    let is_pool = |(index, run): (usize, &Run<'_>)| {
        run.before.len() <= LONGEST_GAP
            && !run.before.contains([TAKEN, '#', '$'])
            && run.label(rules).is_none_or(|(named, _)| named == index || index == 0)
    };
    let last = start + pools.last()?.span.end;
    let (within, after) = pieces.split_at(pieces.partition_point(|own| own.span.start < last));
    let has_bankers = within.iter().filter_map(Piece::label).any(|label| label.bankers);
    if has_bankers || !pools.iter().enumerate().all(is_pool) {
        return None;
    }
    let numbers = pools.iter().map(|run| run.numbers.len()).sum();
    let doubt = match pools[1..].iter().find(|run| !run.spare_words(rules).is_empty()) {
        Some(run) if run.label(rules).is_some() => Some(Doubt::Spare(run.spare_words(rules))),
        Some(_) if numbers == size => Some(Doubt::Words(text[start..last].into())),
        Some(_) => return None,
        None => None,
    };
    // Its options and its stake may follow, as they would any bet.
    let closed = after
        .first()
        .filter(|own| matches!(own.kind, Kind::Mark(')' | ']')))
        .map_or(last, |own| own.span.end);
    let ends = after.iter().take_while(|own| !own.is_foreign()).filter(|own| own.may_end_bet());
    let balls = Vec::from_iter(pools.iter().map(Run::written)).join("+");
    let located = |end: usize| {
        let written = format!("{balls}{}", &text[closed..end]);
        let is_sound = match parse(lottery, &written) {
            Err(BetError::OutOfRange { .. } | BetError::Repeated { .. }) => false,
            read => read.is_ok().then_some(true)?,
        };
        Some(Located { span: start..end, written, is_sound, numbers, doubt: doubt.clone() })
    };
    Vec::from_iter([closed].into_iter().chain(ends.map(|own| own.span.end)))
        .into_iter()
        .rev()
        .find_map(located)
}
