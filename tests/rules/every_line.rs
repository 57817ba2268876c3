//! Every possible line against one draw.

use drawhall::lottery::{Draw, InstantError, InstantGame, Line, Lottery};

use crate::{combinations, lottery};

#[test]
fn every_built_in_rule_file_reads() {
    for id in Lottery::built_in_ids() {
        assert_eq!(lottery(id).id(), id);
    }
    assert_eq!(lottery("双色球").id(), "ssq");
    assert_eq!(lottery("Double-Color-Ball").id(), "ssq");
}

#[test]
fn all_double_color_ball_lines_give_the_published_tier_counts() {
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let draw = Draw::parse(rules, "01 08 15 22 29 33+16").unwrap();
    let (mut counts, mut total) = ([0u32; 7], 0);
    for reds in combinations(&Vec::from_iter(1..=33), 6) {
        for blue in 1..=16u8 {
            let line = Line::new(rules, &[&reds[..], &[blue]]).unwrap();
            total += 1;
            if let Some(won) = rules.tier_of(&line, &draw) {
                counts[rules.tiers().iter().position(|tier| std::ptr::eq(tier, won)).unwrap()] += 1;
            }
        }
    }
    assert_eq!(total, 17_721_088);
    assert_eq!(counts, [1, 15, 162, 7_695, 137_475, 1_043_640, 877_500]);
    assert_eq!(
        Vec::from_iter(rules.tiers().iter().map(|tier| tier.id())),
        ["1", "2", "3", "4", "5", "6", "fuyun"]
    );
}

#[test]
fn all_instant_lines_give_the_known_match_counts_at_ten_dollars_a_match() {
    let instant = lottery("instant");
    let rules = instant.current_rules();
    let draw = Draw::parse(rules, "20 4 11 3 1").unwrap();
    let mut counts = [0; 6];
    for numbers in combinations(&Vec::from_iter(1..=20), 5) {
        let mut game = InstantGame::new(rules, 1);
        game.choose(Line::new(rules, &[numbers]).unwrap());
        let round = game.play_round(&draw).unwrap();
        assert_eq!(round.prize.cents(), i128::from(round.matches) * 1000);
        counts[usize::from(round.matches)] += 1;
    }
    assert_eq!(counts, [3003, 6825, 4550, 1050, 75, 1]);
}

#[test]
fn an_instant_round_needs_numbers_and_a_paid_round() {
    let instant = lottery("instant");
    let rules = instant.current_rules();
    let draw = Draw::parse(rules, "1 2 3 4 5").unwrap();
    let mut game = InstantGame::new(rules, 1);
    assert_eq!(game.play_round(&draw), Err(InstantError::NoNumbers));
    assert_eq!(game.rounds_left(), 1);
    game.choose(draw.line().clone());
    game.play_round(&draw).unwrap();
    assert_eq!(game.play_round(&draw), Err(InstantError::NoRoundsLeft));
    assert_eq!(game.owed().to_string(), "50.00");
}
