//! Simulates games of bingo.

use super::estimate::Ratio;
use super::generator::{Lanes, Shuffler};
use super::rack::{Games, Rack};
use super::shapes::Shapes;
use super::solo::SoloGames;
use super::{Engine, Estimate};
use crate::bingo::{Deck, GameLength, Pattern};

/// Random cards are dealt afresh at least this many times, given that many games.
const LEAST_DEALS: u64 = 256;

/// The most games under one deal, by when dealing costs next to nothing.
const LONGEST_BLOCK: u64 = 4096;
const LONGEST_SOLO_BLOCK: u64 = 1 << 18;

pub(crate) struct Room<'a> {
    pub(crate) pattern: &'a Pattern,
    pub(crate) cards: u32,
    /// The printed cards to play with, from this serial on, in place of random ones.
    pub(crate) deck: Option<(Deck, u32)>,
}

/// How many simulated games of bingo went.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct SimulatedBingo {
    /// How many games were played.
    pub games: u64,
    /// The calls on which they were won.
    pub length: GameLength,
    /// The mean number of calls.
    pub calls: Estimate,
    /// The mean number of winning cards.
    pub winners: Estimate,
    /// The share of games with more than one winner.
    pub tied: Estimate,
    /// For `line`: the shares of the winning cards with a row, else a column, else a diagonal.
    pub kinds: Option<[Estimate; 3]>,
}

/// The counts from one block of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block {
    ended_on: [u64; 91],
    winners: [u64; 3],
    tied: u64,
}

impl Default for Block {
    fn default() -> Self {
        Self { ended_on: [0; 91], winners: [0; 3], tied: 0 }
    }
}

impl Block {
    /// Counts `games` that each ended on this call, with these winners of each kind.
    #[inline(always)]
    pub(super) fn add(&mut self, call: u8, winners: [u64; 3], games: u64) {
        self.ended_on[usize::from(call)] += games;
        (0..3).for_each(|kind| self.winners[kind] += winners[kind] * games);
        self.tied += games * u64::from(winners.iter().sum::<u64>() > 1);
    }
}

#[derive(Clone)]
struct Sums {
    ended_on: [u64; 91],
    /// Calls, winners and ties for each game, then each kind for each winner.
    ratios: [Ratio; 6],
}

impl Sums {
    fn of(block: &Block) -> Self {
        let (games, winners) = (block.ended_on.iter().sum(), block.winners.iter().sum());
        let calls = (0..).zip(block.ended_on).map(|(call, games)| call * games).sum();
        let [rows, columns, diagonals] = block.winners.map(|kind| (kind, winners));
        let pairs = [(calls, games), (winners, games), (block.tied, games), rows, columns, diagonals];
        Self { ended_on: block.ended_on, ratios: pairs.map(|(total, count)| Ratio::of_block(total, count)) }
    }

    fn add(&mut self, other: &Self) {
        self.ended_on.iter_mut().zip(other.ended_on).for_each(|(sum, games)| *sum += games);
        self.ratios.iter_mut().zip(&other.ratios).for_each(|(sum, ratio)| sum.add(ratio));
    }
}

pub(super) fn simulate(room: &Room<'_>, games: u64, engine: &Engine<'_>) -> SimulatedBingo {
    let (variant, shapes, cards) = (room.pattern.variant(), &Shapes::of(room.pattern), room.cards as usize);
    // Alone, every card without blanks has the same odds, printed or not.
    let is_solo = cards == 1 && !variant.layout().has_blanks();
    let printed = room.deck.map(|(deck, first)| {
        Rack::of(variant, cards, deck.cards(first..=first + (room.cards - 1)).map(|(_, card)| card))
    });
    let block_size = (games / LEAST_DEALS).clamp(1, if is_solo { LONGEST_SOLO_BLOCK } else { LONGEST_BLOCK });

    let mut sums = Sums { ended_on: [0; 91], ratios: [Ratio::default(); 6] };
    let by_thread = engine.in_blocks(games, block_size, &sums, |sums, chance, count| {
        let block = if is_solo {
            engine.instructions.run(SoloGames {
                shapes,
                free_square: variant.free_square(),
                lanes: Lanes::new(chance),
                count,
            })
        } else {
            let dealt = printed.is_none().then(|| Rack::dealt(variant, cards, chance));
            let rack = printed.as_ref().or(dealt.as_ref()).expect("the cards are printed or dealt");
            engine.instructions.run(Games { rack, shapes, shuffler: Shuffler::new(chance), count })
        };
        sums.add(&Sums::of(&block));
    });
    by_thread.iter().for_each(|each| sums.add(each));

    let won_by = (0..=usize::from(variant.balls()))
        .map(|call| sums.ended_on[..=call].iter().sum::<u64>() as f64 / games as f64);
    let [calls, winners, tied, kinds @ ..] = sums.ratios.map(|ratio| ratio.estimate());
    // When no block differs, the rule of three still bounds what wasn't seen.
    let bounded = |estimate: Estimate| Estimate {
        margin: estimate.margin.map(|margin| if margin == 0.0 { 3.0 / games as f64 } else { margin }),
        ..estimate
    };
    let [winners, tied] =
        [winners, tied].map(|estimate| if cards > 1 { bounded(estimate) } else { estimate });
    let kinds = matches!(shapes, Shapes::Lines).then(|| kinds.map(bounded));
    SimulatedBingo {
        games,
        length: GameLength::new(won_by.collect()),
        calls: bounded(calls),
        winners,
        tied,
        kinds,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::Variant;
    use crate::simulate::{Instructions, test_engine};

    #[test]
    fn neither_threads_nor_instructions_change_the_result() {
        for (variant, cards) in [(Variant::Bingo, 1), (Variant::Bingo75, 100), (Variant::Bingo90, 12)] {
            let room = Room { pattern: &Pattern::built_in(variant, "line").unwrap(), cards, deck: None };
            let expected = simulate(&room, 5001, &test_engine(1, Instructions::Portable));
            for (instructions, threads) in Instructions::available().zip([3, 2, 7]) {
                assert_eq!(simulate(&room, 5001, &test_engine(threads, instructions)), expected);
            }
        }
    }

    /// With two cards the luck of the deal matters most, so a dishonest interval shows here.
    #[test]
    fn about_95_of_100_intervals_hold_the_exact_mean() {
        for (name, cards) in [("line", 1), ("coverall", 2), ("line", 50)] {
            let pattern = &Pattern::built_in(Variant::Bingo75, name).unwrap();
            let exact = pattern.game_length(cards).unwrap().mean();
            let holds = |seed: &u8| {
                let engine = Engine { seed: &[*seed], ..test_engine(1, Instructions::best()) };
                let Estimate { value, margin } =
                    simulate(&Room { pattern, cards, deck: None }, 4000, &engine).calls;
                (value - exact).abs() <= margin.unwrap()
            };
            let held = (0..200).filter(holds).count();
            assert!((180..=198).contains(&held), "{name}, {cards} cards: {held} of 200");
        }
    }
}
