//! One 75-ball card a game, and 64 games at once, each with a draw of its own. Only the calls
//! of the card's 25 balls matter, so only those are drawn.

use super::block::Block;
use super::generator::{Bound, LANES, Lanes, keep_at_most};
use super::shapes::{Shapes, Squares, finish_of_lines, finish_of_listed};
use super::vector::{Kernel, Vector};

pub(super) struct SoloGames<'a> {
    pub(super) shapes: &'a Shapes,
    pub(super) free_square: Option<usize>,
    pub(super) lanes: Lanes,
    pub(super) count: u64,
}

/// The bound for each square's place among the calls, which grow from 51 to 75 as squares are put in.
fn bounds() -> [Bound; 25] {
    std::array::from_fn(|square| Bound::new(51 + square as u8))
}

impl<V: Vector> Squares<V> for [V; 32] {
    #[inline(always)]
    fn call(&self, square: usize, _: usize) -> V {
        self[square]
    }
}

impl Kernel for SoloGames<'_> {
    type Output = Block;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Block {
        let (scale, bounds) = (self.shapes.scale(), bounds());
        let (mut calls, mut by_finish) = ([V::splat(0); 32], [0u64; 256]);
        while self.count > 0 {
            // Put each square's ball at a random place among the 50 balls not on the card,
            // which moves every ball at or after that place one call later.
            let mut spoilt = [0; LANES];
            for (square, &bound) in bounds.iter().enumerate() {
                calls[square] = V::load(&self.lanes.below(bound, &mut spoilt));
            }
            let places = calls;
            for (square, call) in calls[..25].iter_mut().enumerate() {
                let mut place = *call;
                for &later in &places[square + 1..25] {
                    place = place.step_past(later);
                }
                place = place.add(V::splat(1));
                *call = if scale == 3 { place.add(place).add(place) } else { place };
            }
            if let Some(square) = self.free_square {
                calls[square] = V::splat(0);
            }
            let finish = match self.shapes {
                Shapes::Lines => finish_of_lines(&calls),
                Shapes::Listed(shapes) => finish_of_listed(shapes, &calls),
            };
            self.count -= keep_at_most(self.count, &mut spoilt);
            for finish in finish.max(V::load(&spoilt)).store() {
                by_finish[usize::from(finish)] += 1;
            }
        }
        let mut block = Block::default();
        for finish in 0..76 * scale {
            block.add(
                finish / scale,
                std::array::from_fn(|kind| u64::from(kind as u8 == finish % scale)),
                by_finish[usize::from(finish)],
            );
        }
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::bingo::{Calls, Card, Deck, Direction, Pattern, Variant};
    use crate::simulate::Instructions;

    /// The slow twin: from the same numbers it lines up real balls, and judges a real card.
    fn by_claims(pattern: &Pattern, mut lanes: Lanes, mut count: u64) -> Block {
        let card = Deck::random(Variant::Bingo, &mut Chance::new("test", b"")).card(1).unwrap();
        let mut judged = Card::from_checked(pattern.variant(), card.numbers);
        pattern.variant().free_square().into_iter().for_each(|square| judged.numbers[square] = 0);
        let mut block = Block::default();
        while count > 0 {
            let mut spoilt = [0; LANES];
            let places = bounds().map(|bound| lanes.below(bound, &mut spoilt));
            for lane in (0..LANES).filter(|&lane| spoilt[lane] == 0).take(count as usize) {
                let mut order: Vec<u8> = (1..=75).filter(|ball| !card.numbers.contains(ball)).collect();
                (0..25).for_each(|square| order.insert(places[square][lane].into(), card.numbers[square]));
                let mut calls = Calls::new(pattern.variant());
                order.into_iter().for_each(|ball| calls.push(ball.into()).unwrap());
                let win = pattern.win(&judged, &calls).unwrap();
                let kind = win
                    .shape()
                    .direction(Variant::Bingo)
                    .filter(|_| pattern.name() == "line")
                    .unwrap_or(Direction::Horizontal);
                block.add(win.call(), std::array::from_fn(|each| u64::from(each == kind as usize)), 1);
                count -= 1;
            }
        }
        block
    }

    #[test]
    fn every_kind_of_vector_agrees_with_the_slow_twin() {
        let lanes = || Lanes::new(&mut Chance::new("test", b""));
        for (variant, name) in [
            (Variant::Bingo, "line"),
            (Variant::Bingo75, "line"),
            (Variant::Bingo75, "six-pack"),
            (Variant::Bingo, "coverall"),
        ] {
            let pattern = Pattern::built_in(variant, name).unwrap();
            let expected = by_claims(&pattern, lanes(), 3001);
            for instructions in Instructions::available() {
                let games = SoloGames {
                    shapes: &Shapes::of(&pattern),
                    free_square: variant.free_square(),
                    lanes: lanes(),
                    count: 3001,
                };
                assert_eq!(instructions.run(games), expected, "{variant} {name} {instructions:?}");
            }
        }
    }
}
