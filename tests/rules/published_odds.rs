//! The odds that the operators publish.

use drawhall::Date;
use drawhall::lottery::{Bet, Odds};

use crate::lottery;

/// Each tier's odds and then those of any prize, as 1 in so many, under the rules of a year's end.
fn one_in(game: &str, year: u16, bet: &str) -> Vec<f64> {
    let game = lottery(game);
    let rules = game.rules_at(None, Date::new(year, 12, 31)).unwrap();
    let odds = Odds::of_bet(rules, &Bet::parse(rules, bet).unwrap(), false).unwrap();
    let chances = odds.tiers().iter().map(|tier| tier.chance()).chain([odds.any_prize()]);
    chances.map(|chance| 1.0 / chance.to_f64()).collect()
}

/// Operators round their figures, some to the nearest and some upwards.
fn assert_published(found: &[f64], published: &str) {
    assert_eq!(found.len(), published.split(' ').count());
    for (found, figure) in found.iter().zip(published.split(' ')) {
        let scale = 10_f64.powi(figure.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32));
        let figure = (figure.parse::<f64>().unwrap() * scale).round();
        assert!(
            [(found * scale).round(), (found * scale).ceil()].contains(&figure),
            "{found} is not {figure}"
        );
    }
}

#[test]
fn uk_lotto_in_one_round_and_in_two() {
    let tiers = "45057474 7509579 144415 2180 97 10.3";
    assert_published(&one_in("uk-lotto", 2025, "1 2 3 4 5 6"), &format!("{tiers} 9.3"));
    assert_published(&one_in("uk-lotto", 2026, "1 2 3 4 5 6"), &format!("{tiers} 4.9"));
}

#[test]
fn thunderball() {
    assert_published(
        &one_in("thunderball", 2026, "1 2 3 4 5+6"),
        "8060598 620046 47416 3648 1437 111 135 35 29 13",
    );
}

#[test]
fn euromillions_in_the_uk() {
    let published = "139838160 6991908 3107515 621503 31076 14126 13812 986 707 314 188 50 22 13";
    assert_published(&one_in("euromillions-uk", 2026, "1 2 3 4 5+6 7"), published);
}

#[test]
fn mega_millions_before_2025() {
    let published = "302575350 12607306 931001 38792 14547 606 693 89 37 24";
    assert_published(&one_in("megamillions", 2024, "1 2 3 4 5+25 Megaplier"), published);
}

#[test]
fn double_play_has_powerball_s_odds() {
    let tiers = "292201338 11688053.52 913129.18 36525.17 14494.11 579.76 701.33 91.98 38.32";
    let found = one_in("powerball", 2026, "1 2 3 4 5+6 DP");
    assert_published(&found[..18], &format!("{tiers} {tiers}"));
    assert_published(&one_in("powerball", 2026, "1 2 3 4 5+6")[9..], "24.87");
}

#[test]
fn super_lotto_s_tiers_add_up_from_their_matches() {
    let lines = |year| {
        let ways = one_in("superlotto", year, "1 2 3 4 5+6 7")
            .into_iter()
            .map(|odds| (21_425_712.0 / odds).round() as u32);
        Vec::from_iter(ways)
    };
    assert_eq!(lines(2025), [1, 20, 45, 150, 3000, 4350, 6750, 127_600, 1_287_281, 1_429_197]);
    assert_eq!(lines(2026), [1, 20, 195, 3000, 11_100, 127_600, 1_287_281, 1_429_197]);
}
