//! The notation of bets, and the counting of their lines.

use std::collections::BTreeMap;

use drawhall::lottery::{Bet, Draw, Line, Lottery, Payouts};
use proptest::prelude::*;

use crate::{chance, combinations, lottery};

#[test]
fn written_bets_read_as_the_fixture_says_and_round_trip() {
    for case in include_str!("../fixtures/bets.txt").lines().skip(1) {
        let ((game, written), expected) =
            case.split_once(" => ").map(|(left, right)| (left.split_once(' ').unwrap(), right)).unwrap();
        let game = lottery(game);
        let rules = game.current_rules();
        match (Bet::parse(rules, written), expected.strip_prefix("! ")) {
            (Ok(bet), None) => {
                assert_eq!(bet.notation(rules), expected, "{case}");
                assert_eq!(Bet::parse(rules, expected), Ok(bet));
            }
            (Err(error), Some(part)) => assert!(error.to_string().contains(part), "{case}: {error}"),
            (read, _) => panic!("{case}: {read:?}"),
        }
    }
}

#[test]
fn every_number_at_once_gives_the_whole_prize_table() {
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let all = |last: u8| Vec::from_iter((1..=last).map(|ball| ball.to_string())).join(" ");
    let bet = Bet::parse(rules, &format!("{}+{} x2", all(33), all(16))).unwrap();
    let wins = rules.wins(&bet, &Draw::random(rules, &mut chance(1)), &Payouts::default());
    assert_eq!(
        Vec::from_iter(wins.iter().map(|win| win.lines() / 2)),
        [1, 15, 162, 7_695, 137_475, 1_043_640, 877_500]
    );
    assert_eq!(bet.cost(rules).to_string(), "70884352.00");
}

/// Small pools, so that a random bet often wins.
pub const SMALL: &str = r#"
format = 1
name = "Small"
currency = "USD"
[[version]]
price = 1
pools = [{ name = "a", highest = 10, pick = 4, bonus = true }, { name = "b", highest = 5, pick = 2 }]
tiers = [
    { match = "4+2", prize = 9 }, { match = "3+2+bonus, 3+1+bonus", prize = 8 },
    { match = "3+2, 4+0", prize = 7 }, { match = "2+1, 2+0+bonus", prize = 6 },
    { match = "0+0, 1+1", prize = 5 },
]"#;

fn selection(balls: u8, pick: usize) -> impl Strategy<Value = (Vec<u8>, Vec<u8>)> {
    (Just(Vec::from_iter(1..=balls)).prop_shuffle(), 0..pick, pick..=balls.into()).prop_map(
        move |(balls, bankers, count)| {
            let bankers = if count == pick { 0 } else { bankers };
            (balls[..bankers].to_vec(), balls[bankers..count].to_vec())
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn counting_by_combinatorics_equals_listing_the_lines(
        a in selection(10, 4),
        b in selection(5, 2),
        seed: u32,
    ) {
        let game = Lottery::from_toml(SMALL).unwrap();
        let (rules, mut listed, mut lines) = (game.current_rules(), BTreeMap::new(), 0);
        let draw = Draw::random(rules, &mut chance(seed));
        let fills = |(bankers, others): &(Vec<u8>, Vec<u8>), pick: usize| {
            let fills = combinations(others, pick - bankers.len());
            Vec::from_iter(fills.into_iter().map(|fill| [&bankers[..], &fill].concat()))
        };
        for first in fills(&a, 4) {
            for second in fills(&b, 2) {
                lines += 1;
                if let Some(tier) = rules.tier_of(&Line::new(rules, &[&first, &second]).unwrap(), &draw) {
                    *listed.entry(tier.id()).or_insert(0) += 1;
                }
            }
        }
        let spaced = |balls: &[u8]| Vec::from_iter(balls.iter().map(u8::to_string)).join(" ");
        let written = |(bankers, others): &(Vec<u8>, Vec<u8>)| {
            format!("{}#{}", spaced(bankers), spaced(others)).trim_start_matches('#').to_owned()
        };
        let bet = Bet::parse(rules, &format!("{}+{}", written(&a), written(&b))).unwrap();
        prop_assert_eq!(bet.lines(), lines);
        let wins = rules.wins(&bet, &draw, &Payouts::default());
        let counted = BTreeMap::from_iter(wins.iter().map(|win| (win.tier().id(), win.lines())));
        prop_assert_eq!(counted, listed);
    }
}
