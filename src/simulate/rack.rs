//! A room of cards under one draw. Each ball gets its call number, and since a column has
//! at most 15 balls, one byte shuffle looks up a square of 64 cards.

use super::block::Block;
use super::generator::{LANES, Shuffler};
use super::shapes::{NO_FINISH, Shapes, Squares, finish_of_lines, finish_of_listed};
use super::vector::{Bytes, Kernel, Vector};
use crate::Chance;
use crate::bingo::{Card, Deck, Fill, Variant};

/// A square's place in its column's table, for a square that needs no call and for a lane without a card.
const MARKED: u8 = 0x80;
const NO_CARD: u8 = 15;

/// 64 cards, square by square, each ball as its place in its column.
#[derive(Clone)]
#[repr(align(64))]
struct Shelf([Bytes; 27]);

#[derive(Clone)]
pub(super) struct Rack {
    variant: Variant,
    shelves: Vec<Shelf>,
}

impl Rack {
    fn empty(variant: Variant, cards: usize) -> Self {
        Self { variant, shelves: vec![Shelf([[NO_CARD; LANES]; 27]); cards.div_ceil(LANES)] }
    }

    pub(super) fn of(variant: Variant, count: usize, cards: impl Iterator<Item = Card>) -> Self {
        let mut rack = Self::empty(variant, count);
        for (index, card) in cards.enumerate() {
            for (square, &ball) in card.numbers[..variant.squares()].iter().enumerate() {
                let first = *variant.column_balls(square % variant.columns()).start();
                rack.shelves[index / LANES].0[square][index % LANES] =
                    if ball == 0 { MARKED } else { ball - first };
            }
        }
        rack
    }

    /// Independent random cards, or random strips.
    pub(super) fn dealt(variant: Variant, count: usize, chance: &mut Chance) -> Self {
        match variant.layout().fill {
            Fill::EverySquare => Self::of_full_cards(variant, count, chance),
            Fill::Strips { .. } => {
                let cards = Deck::random(variant, chance).cards(1..=count as u32);
                Self::of(variant, count, cards.map(|(_, card)| card))
            }
        }
    }

    fn of_full_cards(variant: Variant, count: usize, chance: &mut Chance) -> Self {
        let (mut rack, mut shuffler) = (Self::empty(variant, count), Shuffler::new(chance));
        let mut places: [u8; 15] = std::array::from_fn(|place| place as u8);
        for index in 0..count {
            let (Shelf(squares), lane) = (&mut rack.shelves[index / LANES], index % LANES);
            for column in 0..5 {
                shuffler.shuffle_tail(&mut places, 5);
                (0..5).for_each(|row| squares[row * 5 + column][lane] = places[10 + row]);
            }
            variant.free_square().into_iter().for_each(|square| squares[square][lane] = MARKED);
        }
        rack
    }
}

struct Called<'a> {
    shelf: &'a Shelf,
    tables: &'a [[u8; 16]; 9],
}

impl<V: Vector> Squares<V> for Called<'_> {
    #[inline(always)]
    fn call(&self, square: usize, column: usize) -> V {
        V::look_up(&self.tables[column], V::load(&self.shelf.0[square]))
    }
}

pub(super) struct Games<'a> {
    pub(super) rack: &'a Rack,
    pub(super) shapes: &'a Shapes,
    pub(super) shuffler: Shuffler,
    pub(super) count: u64,
}

impl Kernel for Games<'_> {
    type Output = Block;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Block {
        let (variant, scale) = (self.rack.variant, self.shapes.scale());
        let (balls, columns, squares) = (usize::from(variant.balls()), variant.columns(), variant.squares());
        let starts: Vec<usize> =
            (0..columns).map(|column| usize::from(*variant.column_balls(column).start()) - 1).collect();
        let column_of: Vec<usize> = (0..squares).map(|square| square % columns).collect();
        // The scaled call of each ball, with room for a table to start at any column.
        let mut calls: [u8; 96] = std::array::from_fn(|index| (index as u8 + 1).wrapping_mul(scale));
        let (mut tables, mut on_squares) = ([[0; 16]; 9], [V::splat(0); 32]);
        let mut finishes = vec![V::splat(0); self.rack.shelves.len()];
        let mut block = Block::default();

        for _ in 0..self.count {
            self.shuffler.shuffle_tail(&mut calls[..balls], balls);
            for (table, &start) in tables.iter_mut().zip(&starts) {
                table.copy_from_slice(&calls[start..start + 16]);
                table[usize::from(NO_CARD)] = NO_FINISH;
            }
            let mut least = V::splat(NO_FINISH);
            for (shelf, finish) in self.rack.shelves.iter().zip(&mut finishes) {
                let called = Called { shelf, tables: &tables };
                *finish = match self.shapes {
                    Shapes::Lines => finish_of_lines(&called),
                    Shapes::Listed(shapes) => {
                        for (square, (call, &column)) in on_squares.iter_mut().zip(&column_of).enumerate() {
                            *call = called.call(square, column);
                        }
                        finish_of_listed(shapes, &on_squares)
                    }
                };
                least = least.min(*finish);
            }
            let least = least.store().into_iter().fold(NO_FINISH, u8::min);
            let (call, mut winners) = (if scale == 3 { least / 3 } else { least }, [0; 3]);
            for (kind, winners) in (0..scale).zip(&mut winners) {
                let wanted = V::splat(call * scale + kind);
                for finish in &finishes {
                    *winners += u64::from(finish.count_equal(wanted));
                }
            }
            block.add(call, winners, 1);
        }
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::{Calls, Direction, Pattern};
    use crate::simulate::Instructions;

    /// The slow twin: the same shuffles, judged card by card as a claim is.
    fn by_claims(pattern: &Pattern, cards: &[Card], mut shuffler: Shuffler, count: u64) -> Block {
        let (variant, mut block) = (pattern.variant(), Block::default());
        let mut call_of: Vec<u8> = (1..=variant.balls()).collect();
        for _ in 0..count {
            shuffler.shuffle_tail(&mut call_of, variant.balls().into());
            let mut calls = Calls::new(variant);
            (1..=variant.balls()).for_each(|call| {
                calls.push(1 + call_of.iter().position(|&each| each == call).unwrap() as u32).unwrap()
            });
            let wins: Vec<_> = cards.iter().map(|card| pattern.win(card, &calls).unwrap()).collect();
            let (call, mut winners) = (wins.iter().map(|win| win.call()).min().unwrap(), [0; 3]);
            for win in wins.iter().filter(|win| win.call() == call) {
                let direction = win.shape().direction(variant).filter(|_| pattern.name() == "line");
                winners[direction.unwrap_or(Direction::Horizontal) as usize] += 1;
            }
            block.add(call, winners, 1);
        }
        block
    }

    #[test]
    fn every_pattern_on_every_kind_of_vector_agrees_with_the_slow_twin() {
        let shuffler = || Shuffler::new(&mut Chance::new("test", b""));
        for &variant in Variant::ALL {
            for (name, size) in Pattern::built_in_names(variant).zip([130, 1, 64, 65, 7].into_iter().cycle())
            {
                let pattern = Pattern::built_in(variant, name).unwrap();
                if !crate::simulate::room::Room::new(&pattern, size).suits_vectors() {
                    continue;
                }
                let deck = Deck::random(variant, &mut Chance::new("test", name.as_bytes()));
                let cards: Vec<Card> = deck.cards(1..=size).map(|(_, card)| card).collect();
                let (rack, shapes) =
                    (&Rack::of(variant, cards.len(), cards.iter().cloned()), &Shapes::of(&pattern));
                let count = if name == "line" { 1000 } else { 40 };
                let expected = by_claims(&pattern, &cards, shuffler(), count);
                for instructions in Instructions::available() {
                    assert_eq!(
                        instructions.run(Games { rack, shapes, shuffler: shuffler(), count }),
                        expected,
                        "{variant} {name} {instructions:?}"
                    );
                }
            }
        }
    }
}
