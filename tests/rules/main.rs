//! The library, through its public interface.

mod backtest;
mod bets;
mod bingo_cards;
mod every_line;
mod fairness;
mod library;
mod manual;
mod money;
mod odds;
mod patterns;
mod published_odds;
mod rule_files;
mod rule_files_2;
mod rule_files_3;

use drawhall::Chance;
use drawhall::lottery::Lottery;
use proptest::test_runner::{Config, RngSeed};

fn lottery(name: &str) -> Lottery {
    Lottery::built_in(name).unwrap()
}

fn chance(seed: impl ToString) -> Chance {
    Chance::new("test", seed.to_string().as_bytes())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Every way to choose `count` of the items.
fn combinations(items: &[u8], count: usize) -> Vec<Vec<u8>> {
    if count == 0 {
        return vec![vec![]];
    }
    let ending_at = |last: usize| {
        combinations(&items[..last], count - 1).into_iter().map(move |mut start| {
            start.push(items[last]);
            start
        })
    };
    (count - 1..items.len()).flat_map(ending_at).collect()
}
