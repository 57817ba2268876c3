//! Simulates games of bingo.

use super::block::{Block, ENDINGS};
use super::estimate::Ratio;
use super::generator::{Lanes, Shuffler};
use super::rack::{Games, Rack};
use super::room::Room;
use super::shapes::Shapes;
use super::solo::SoloGames;
use super::{Engine, Estimate, plain};
use crate::bingo::GameLength;

/// Each thread deals cards of its own, of 28 bytes each, so large rooms get fewer threads.
const MOST_CARDS_IN_MEMORY: usize = 4_000_000;

/// The most games under one deal, by when dealing costs next to nothing.
const LONGEST_BLOCK: u64 = 4096;
const LONGEST_SOLO_BLOCK: u64 = 1 << 18;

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

#[derive(Clone)]
struct Sums {
    ended_on: [u64; ENDINGS],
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
    let is_plain = !room.suits_vectors();
    let is_solo = cards == 1 && !variant.layout().has_blanks() && !is_plain;
    let printed =
        || room.deck.map(|(deck, first)| deck.cards(first..=first + (room.cards - 1)).map(|(_, card)| card));
    let printed_cards = printed().filter(|_| is_plain).map(Vec::from_iter);
    let printed = printed().filter(|_| !is_plain).map(|printed| Rack::of(variant, cards, printed));
    let engine = &Engine { threads: engine.threads.min(MOST_CARDS_IN_MEMORY / cards), ..*engine };
    let block_size = (games / room.deals).clamp(1, if is_solo { LONGEST_SOLO_BLOCK } else { LONGEST_BLOCK });

    let mut sums = Sums { ended_on: [0; ENDINGS], ratios: [Ratio::default(); 6] };
    let by_thread = engine.in_blocks(games, block_size, &sums, |sums, chance, count| {
        let block = if is_plain {
            let dealt =
                printed_cards.is_none().then(|| plain::dealt(variant, room.balls, room.cards, chance));
            let cards = printed_cards.as_ref().or(dealt.as_ref()).expect("the cards are printed or dealt");
            plain::games(room.pattern, cards, room.balls, Shuffler::new(chance), count)
        } else if is_solo {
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

    let won_by = (0..=usize::from(room.balls))
        .map(|call| sums.ended_on[..=call].iter().sum::<u64>() as f64 / games as f64);
    let [calls, winners, tied, kinds @ ..] = sums.ratios.map(|ratio| ratio.estimate());
    // When no block differs, the rule of three still bounds what wasn't seen.
    let bounded = |estimate: Estimate| Estimate {
        margin: estimate.margin.map(|margin| if margin == 0.0 { 3.0 / games as f64 } else { margin }),
        ..estimate
    };
    let [winners, tied] =
        [winners, tied].map(|estimate| if cards > 1 { bounded(estimate) } else { estimate });
    let kinds = (matches!(shapes, Shapes::Lines) && !is_plain).then(|| kinds.map(bounded));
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
    use crate::bingo::{Pattern, Variant};
    use crate::simulate::{Instructions, test_engine};

    #[test]
    fn neither_threads_nor_instructions_change_the_result() {
        for (variant, cards) in
            [(Variant::Bingo, 1), (Variant::Bingo75, 100), (Variant::Bingo90, 12), (Variant::Bingo80, 7)]
        {
            let line = Pattern::built_in(variant, "line").unwrap();
            let room = Room::new(&line, cards);
            let expected = simulate(&room, 5001, &test_engine(1, Instructions::Portable));
            for (instructions, threads) in Instructions::available().zip([3, 2, 7]) {
                assert_eq!(simulate(&room, 5001, &test_engine(threads, instructions)), expected);
            }
        }
    }

    /// The figures may change with the method, but then on x86 and on Arm alike.
    #[test]
    fn a_seed_gives_the_same_games_on_every_processor() {
        let line = Pattern::built_in(Variant::Bingo75, "line").unwrap();
        let mean = |cards| {
            simulate(&Room::new(&line, cards), 1000, &test_engine(2, Instructions::best())).calls.value
        };
        assert_eq!([1, 200].map(|cards| (mean(cards) * 1000.0).round()), [41_192.0, 14_262.0]);
    }

    #[test]
    fn the_exact_odds_of_every_grid_agree_with_play() {
        let is_near =
            |seen: Estimate, exact: f64| (seen.value - exact).abs() <= 2.0 * seen.margin.unwrap() + 1e-9;
        for (variant, balls, name, cards) in [
            (Variant::Bingo30, 30, "line", 20),
            (Variant::Bingo30, 30, "coverall", 1),
            (Variant::Bingo80, 80, "two-lines", 9),
            (Variant::Bingo90, 90, "early-five", 1),
            (Variant::Bingo90, 90, "corners", 1),
            (Variant::Words3Free, 8, "line", 3),
            (Variant::Words4, 24, "line", 30),
            (Variant::Words5Free, 250, "corners", 5),
            (Variant::Words5, 25, "coverall", 2),
        ] {
            let pattern = &Pattern::built_in(variant, name).unwrap();
            let room = Room::new(pattern, cards).with_balls(balls);
            let played = simulate(&room, 20_000, &test_engine(1, Instructions::best()));
            let odds = pattern.item_odds(balls, cards);
            let ties_agree = odds
                .iter()
                .all(|odds| is_near(played.tied, odds.tied) && is_near(played.winners, odds.mean_winners));
            let mean = odds.map(|odds| odds.length).or_else(|| pattern.game_length(cards)).unwrap().mean();
            assert!(ties_agree && is_near(played.calls, mean), "{variant} {name}: {mean} and {played:?}");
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
                let Estimate { value, margin } = simulate(&Room::new(pattern, cards), 4000, &engine).calls;
                (value - exact).abs() <= margin.unwrap()
            };
            let held = (0..200).filter(holds).count();
            assert!((180..=198).contains(&held), "{name}, {cards} cards: {held} of 200");
        }
    }
}
