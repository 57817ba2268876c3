//! Exact odds against figures worked out elsewhere.

use drawhall::bingo::{Pattern, Variant};
use drawhall::lottery::{Bet, Draw, Lottery, Odds, Payouts};

use crate::{combinations, lottery};

fn one_in(game: &str, decimals: usize) -> Vec<String> {
    let game = lottery(game);
    let odds = Odds::of_line(game.current_rules(), false);
    odds.tiers().iter().map(|tier| format!("{:.decimals$}", 1.0 / tier.chance().to_f64())).collect()
}

#[test]
fn lottery_odds_match_the_published_ones() {
    assert_eq!(
        one_in("powerball", 2),
        [
            "292201338.00",
            "11688053.52",
            "913129.18",
            "36525.17",
            "14494.11",
            "579.76",
            "701.33",
            "91.98",
            "38.32"
        ]
    );
    assert_eq!(
        one_in("megamillions", 0),
        ["290472336", "12629232", "893761", "38859", "13965", "607", "665", "86", "35"]
    );
    assert_eq!(one_in("euromillions", 0)[0], "139838160");
    let ways = |game: &Lottery, special| {
        Vec::from_iter(
            Odds::of_line(game.current_rules(), special).tiers().iter().map(|tier| tier.chance().ways()),
        )
    };
    assert_eq!(ways(&lottery("ssq"), true), [1, 15, 162, 7_695, 137_475, 1_043_640, 877_500]);
    assert_eq!(ways(&lottery("ssq"), false).len(), 6);
    assert_eq!(
        ways(&Lottery::from_toml(include_str!("../../examples/lotto-649.toml")).unwrap(), false),
        [1, 6, 252, 13_545, 246_820]
    );
}

#[test]
fn a_banker_bet_s_odds_equal_going_through_every_draw() {
    let game = Lottery::from_toml(crate::bets::SMALL).unwrap();
    let rules = game.current_rules();
    let bet = Bet::parse(rules, "1 2#3 4 5 6+1 2 3 x2").unwrap();
    let (mut draws, mut any, mut by_tier) = (0, 0, [(0, 0); 5]);
    for first in combinations(&Vec::from_iter(1..=10), 4) {
        for second in combinations(&[1, 2, 3, 4, 5], 2) {
            for bonus in (1..=10).filter(|ball| !first.contains(ball)) {
                let wins = rules.wins(
                    &bet,
                    &Draw::new(rules, &[&first, &second, &vec![bonus]]).unwrap(),
                    &Payouts::default(),
                );
                (draws, any) = (draws + 1, any + u128::from(!wins.is_empty()));
                for win in wins {
                    let sums = &mut by_tier[win.tier().id().parse::<usize>().unwrap() - 1];
                    *sums = (sums.0 + 1, sums.1 + win.lines());
                }
            }
        }
    }
    let odds = Odds::of_bet(rules, &bet, false).unwrap();
    assert_eq!((odds.any_prize().ways(), odds.any_prize().outcomes()), (any, draws));
    assert_eq!(
        Vec::from_iter(odds.tiers().iter().map(|tier| (tier.chance().ways(), tier.mean_lines().ways()))),
        by_tier
    );
}

#[test]
fn one_card_matches_the_known_answers_at_every_call() {
    let rows: Vec<Vec<&str>> = include_str!("../fixtures/bingo-one-card.csv")
        .lines()
        .skip(1)
        .map(|line| line.split(',').collect())
        .collect();
    for rows in rows.chunk_by(|a, b| a[..2] == b[..2]) {
        let odds = Pattern::built_in(Variant::from_name(rows[0][0]).unwrap(), rows[0][1])
            .unwrap()
            .one_card_odds()
            .unwrap();
        assert_eq!(odds.len(), rows.len() + 1);
        for row in rows {
            let (ours, known) =
                (odds[row[2].parse::<usize>().unwrap()].to_f64(), row[3].parse::<f64>().unwrap());
            assert!((ours - known).abs() <= known * 1e-9, "{row:?}: {ours}");
        }
    }
}

#[test]
fn every_built_in_pattern_is_exact_for_one_card() {
    for &variant in Variant::ALL {
        for name in Pattern::built_in_names(variant) {
            let length = Pattern::built_in(variant, name).unwrap().game_length(1).unwrap();
            assert!(
                length.won_by().is_sorted()
                    && length.won_by()[0] == 0.0
                    && length.won_by()[usize::from(variant.balls())] == 1.0,
                "{name}"
            );
        }
    }
}

#[test]
fn many_cards_match_the_known_means_and_not_the_usual_formula() {
    for (cards, without_free, with_free) in [
        (1, "43.5456", "41.3686"),
        (50, "21.4305", "18.4873"),
        (200, "17.0358", "14.1810"),
        (1000, "13.3536", "10.8201"),
    ] {
        let mean = |variant| {
            format!("{:.4}", Pattern::built_in(variant, "line").unwrap().game_length(cards).unwrap().mean())
        };
        assert_eq!([mean(Variant::Bingo), mean(Variant::Bingo75)], [without_free, with_free]);
    }
    assert_eq!(Pattern::built_in(Variant::Bingo90, "line").unwrap().game_length(6), None);
}
