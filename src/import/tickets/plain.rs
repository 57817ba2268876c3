//! The fast way through single lines in the plain form, for files of millions of them.
//! It accepts only what `Bet::parse` would read the same way, and stops at anything else.

use crate::balls::BallSet;
use crate::lottery::Pool;

/// What one number of a line must be.
struct Slot {
    lowest: u8,
    highest: u8,
    starts_pool: bool,
    /// What follows it in the form that `pick` writes.
    then: u8,
}

/// Appends the balls of each line at the start of `bytes`, and returns how many bytes and lines those were.
pub(crate) fn scan(bytes: &[u8], pools: &[Pool], balls: &mut Vec<u8>) -> (usize, usize) {
    let slots_of = |&Pool { lowest, highest, pick, .. }| {
        (1..=pick).map(move |place| Slot {
            lowest,
            highest,
            starts_pool: place == 1,
            then: if place == pick { b'+' } else { b' ' },
        })
    };
    let mut slots: Vec<Slot> = pools.iter().flat_map(slots_of).collect();
    let width = slots.len();
    slots[width - 1].then = b'\n';

    let (mut at, mut lines) = (0, 0);
    loop {
        if balls.len() < (lines + 1) * width {
            balls.resize((lines + 1) * width * 2, 0);
        }
        let (rest, line) = (&bytes[at..], &mut balls[lines * width..][..width]);
        let Some(length) = as_pick_writes(rest, &slots, line).or_else(|| loosely(rest, &slots, line)) else {
            break;
        };
        (at, lines) = (at + length, lines + 1);
    }
    balls.truncate(lines * width);
    (at, lines)
}

/// Two digits a ball, rising within each pool, so that one test at the end settles the whole line.
#[inline]
fn as_pick_writes(bytes: &[u8], slots: &[Slot], line: &mut [u8]) -> Option<usize> {
    let (cells, _) = bytes.get(..slots.len() * 3)?.as_chunks::<3>();
    let (mut is_good, mut previous) = (true, 0);
    for ((&[first, second, then], slot), ball) in cells.iter().zip(slots).zip(line) {
        let (tens, units) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
        *ball = tens.wrapping_mul(10).wrapping_add(units);
        let least = if slot.starts_pool { slot.lowest } else { previous };
        is_good &= (tens.max(units) <= 9) & (then == slot.then) & (least <= *ball) & (*ball <= slot.highest);
        previous = ball.wrapping_add(1);
    }
    is_good.then_some(cells.len() * 3)
}

/// One or two digits, in any order, with commas throughout or spaces throughout, and either line end.
fn loosely(bytes: &[u8], slots: &[Slot], line: &mut [u8]) -> Option<usize> {
    let (mut at, mut taken, mut separator) = (0, BallSet::EMPTY, None);
    for (slot, ball) in slots.iter().zip(line) {
        let &[first, second, third] = bytes.get(at..)?.first_chunk()?;
        let then;
        (*ball, then, at) = match (first.wrapping_sub(b'0'), second.wrapping_sub(b'0')) {
            (tens @ 0..=9, units @ 0..=9) => (tens * 10 + units, third, at + 3),
            (units @ 0..=9, _) => (units, second, at + 2),
            _ => return None,
        };
        match (slot.then, then) {
            (b' ', b' ' | b',') if *separator.get_or_insert(then) == then => {}
            (b'+', b'+' | b'-' | b'|') | (b'\n', b'\n') => {}
            (b'\n', b'\r') if bytes.get(at) == Some(&b'\n') => at += 1,
            _ => return None,
        }
        if slot.starts_pool {
            taken = BallSet::EMPTY;
        }
        if !(slot.lowest..=slot.highest).contains(ball) || !taken.insert(*ball) {
            return None;
        }
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::lottery::{Bet, Line, Lottery};

    proptest! {
        #![proptest_config(Config {
            cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
        })]

        #[test]
        fn whatever_it_accepts_the_full_parser_reads_alike(
            game in 0..5usize,
            seed: u64,
            edits in prop::collection::vec((0..30usize, "[0-9 ,+|x#-]?"), 0..3),
        ) {
            let lottery = Lottery::built_in(Lottery::built_in_ids().nth(game).unwrap()).unwrap();
            let rules = lottery.current_rules();
            let mut chance = crate::Chance::new("test", &seed.to_le_bytes());
            let mut text = Line::quick_pick(rules, &mut chance).to_string();
            for (place, new) in &edits {
                let place = place % text.len();
                text.replace_range(place..=place, new);
            }
            let mut read = Vec::new();
            let end = if seed % 2 == 0 { "\n" } else { "\r\n" };
            let (_, lines) = scan(format!("{text}{end}  ").as_bytes(), rules.pools(), &mut read);
            let mut balls = read.into_iter();
            let picks = rules.pools().iter().map(|pool| usize::from(pool.pick));
            let read = Vec::from_iter(picks.map(|pick| BallSet::from_iter(balls.by_ref().take(pick))));
            prop_assert!(lines == 1 || !edits.is_empty());
            if lines == 1 {
                let bet = Bet::parse(rules, &text).unwrap();
                prop_assert_eq!(bet.lines(), 1);
                prop_assert_eq!(Vec::from_iter(bet.selections.iter().map(|own| own.others)), read);
            }
        }
    }
}
