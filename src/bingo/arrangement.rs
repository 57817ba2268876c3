//! Cards that never repeat: each serial names a different arrangement, until all are used up. Printed
//! cards depend on every step here, so none may change; `docs/randomness.md` describes them.

use super::card::MOST_SQUARES;
use super::{Card, Variant};
use crate::Chance;

const ROUNDS: u8 = 6;

/// How many balls each square can choose from, once those before it have chosen.
fn choices(pools: &[(Vec<u8>, Vec<usize>)]) -> Vec<u32> {
    let of_pool =
        |(balls, squares): &(Vec<u8>, Vec<usize>)| (1..=balls.len() as u32).rev().take(squares.len());
    pools.iter().flat_map(of_pool).collect()
}

/// How many different cards there are, or `u64::MAX` if more.
pub(super) fn count(variant: Variant, balls: u8) -> u64 {
    choices(&variant.pools(balls)).into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

pub(super) fn deal(variant: Variant, balls: u8, code: &[u8], serial: u32) -> Card {
    let pools = variant.pools(balls);
    let (choices, mut rest) = (choices(&pools), serial - 1);
    let mut digits = Vec::from_iter(choices.iter().map(|&base| {
        let digit = rest % base;
        rest /= base;
        digit as u8
    }));
    // Half of the digits scramble the other half. Each round can be undone, so no two serials meet.
    for round in 0..ROUNDS {
        let moving = usize::from(round % 2);
        let others = Vec::from_iter(digits.iter().copied().skip(1 - moving).step_by(2));
        let mut chance = Chance::from_parts("arrange", &[code, &[round], &others]);
        for (digit, &base) in digits.iter_mut().zip(&choices).skip(moving).step_by(2) {
            *digit = ((u32::from(*digit) + chance.below(base)) % base) as u8;
        }
    }
    let (mut numbers, mut digits) = ([0; MOST_SQUARES], digits.into_iter());
    for (mut balls, squares) in pools {
        for (place, (square, digit)) in squares.into_iter().zip(&mut digits).enumerate() {
            balls.swap(place, place + usize::from(digit));
            numbers[square] = balls[place];
        }
    }
    Card::from_checked(variant, numbers)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn eight_items_give_each_of_their_40320_cards_once() {
        let card = |serial| deal(Variant::Words3Free, 8, b"test", serial);
        assert_eq!(count(Variant::Words3Free, 8), 40_320);
        assert_eq!(HashSet::<Card>::from_iter((1..=40_320).map(card)).len(), 40_320);
        assert_eq!(card(40_321), card(1));
    }

    #[test]
    fn every_item_is_as_likely_on_every_square_and_cards_owe_nothing_to_their_neighbours() {
        let cards = Vec::from_iter((1..=12_001).map(|serial| deal(Variant::Words3, 12, b"test", serial)));
        for square in 0..9 {
            let mut pairs = [0.0_f64; 144];
            for pair in cards.windows(2) {
                let [this, next] = [0, 1].map(|which| usize::from(pair[which].numbers[square] - 1));
                pairs[this * 12 + next] += 1.0;
            }
            let expected = 12_000.0 / 144.0;
            let chi_square: f64 = pairs.iter().map(|seen| (seen - expected).powi(2) / expected).sum();
            // Its mean is 143, and its standard deviation under 20.
            assert!((75.0..225.0).contains(&chi_square), "square {square}: {chi_square}");
        }
    }
}
