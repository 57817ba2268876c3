//! What another game made never gets a verdict.

use std::panic::{UnwindSafe, catch_unwind};

use drawhall::bingo::{Calls, Verdict};
use drawhall::lottery::{Draw, Line, Payouts};

use super::*;
use crate::chance;

fn refuses<T>(judge: impl FnOnce() -> T + UnwindSafe) -> bool {
    catch_unwind(judge).is_err()
}

#[test]
fn rules_judge_only_their_own_bets_lines_and_draws() {
    let games = Vec::from_iter(Lottery::built_in_ids().map(lottery));
    let payouts = Payouts::default();
    for (judge, other) in games.iter().flat_map(|judge| games.iter().map(move |other| (judge, other))) {
        let rules = judge.current_rules();
        let [own, given] = [judge, other].map(|game| Draw::random(game.current_rules(), &mut chance(1)));
        for (line, draw) in [(given.line(), &own), (own.line(), &given)] {
            let bet = Bet::from(line);
            let (wins, tier) = (|| rules.wins(&bet, draw, &payouts), || rules.tier_of(line, draw));
            // EuroMillions has the same balls in every country.
            if judge.id().trim_end_matches("-uk") == other.id().trim_end_matches("-uk") {
                let wins = wins();
                assert_eq!((wins[0].tier().id(), wins[0].lines()), (rules.tiers()[0].id(), 1));
                assert!(wins.len() == 1 || draw.drawing(1).is_some());
                assert_eq!(tier().unwrap().id(), rules.tiers()[0].id());
            } else {
                assert!(!(bet.fits(rules) && draw.fits(rules)));
                assert!(refuses(wins) && refuses(tier), "{} judged {}", judge.id(), other.id());
            }
        }
    }
}

#[test]
fn a_line_that_loses_is_no_error() {
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let line = Line::parse(rules, "11 12 13 14 15 16+1").unwrap();
    let draw = Draw::parse(rules, "1 2 3 4 5 6+7").unwrap();
    assert!(rules.tier_of(&line, &draw).is_none());
    assert!(rules.wins(&Bet::from(&line), &draw, &Payouts::default()).is_empty());
}

#[test]
fn the_same_balls_are_not_enough_for_a_stake_that_the_rules_do_not_sell() {
    let ssq = lottery("ssq");
    let strict = Lottery::from_toml(&ssq.toml().replace("max_stake = 99", "max_stake = 5")).unwrap();
    let rules = strict.current_rules();
    let draw = Draw::parse(rules, "1 2 3 4 5 6+7").unwrap();
    let judge = |text| rules.wins(&bet(&ssq, text), &draw, &Payouts::default());
    assert_eq!(judge("1 2 3 4 5 6+7 x5")[0].lines(), 5);
    assert!(refuses(|| judge("1 2 3 4 5 6+7 x6")));
}

#[test]
fn a_pattern_judges_only_its_own_kind_of_card_and_calls() {
    let card = |variant| Deck::random(variant, &mut chance(1)).card(1).unwrap();
    let calls = |variant| Calls::shuffled(variant, &mut chance(1));
    for &own in Variant::ALL {
        let line = line(own);
        for (calls, has_won) in [(calls(own), true), (Calls::new(own), false)] {
            assert_eq!(line.win(&card(own), &calls).is_some(), has_won);
            assert_eq!(matches!(line.judge(&card(own), &calls), Verdict::Won(_)), has_won);
        }
        for &other in Variant::ALL.iter().filter(|&&other| other != own) {
            for (card, calls) in
                [(other, own), (own, other), (other, other)].map(|(a, b)| (card(a), calls(b)))
            {
                assert!(refuses(|| line.win(&card, &calls)) && refuses(|| line.judge(&card, &calls)));
            }
        }
    }
}

#[test]
fn odds_and_the_instant_machine_refuse_another_game_s_numbers() {
    use drawhall::lottery::{InstantError, InstantGame, Odds};
    let [ssq, instant] = ["ssq", "instant"].map(|name| Lottery::built_in(name).unwrap());
    let bet = Bet::parse(instant.current_rules(), "1 2 3 4 5").unwrap();
    assert!(Odds::of_bet(ssq.current_rules(), &bet, false).is_none());
    let draw = Draw::parse(ssq.current_rules(), "1 2 3 4 5 6+7").unwrap();
    let mut game = InstantGame::new(instant.current_rules(), 1);
    game.choose(draw.line().clone());
    assert_eq!((game.play_round(&draw), game.rounds_left()), (Err(InstantError::WrongGame), 1));
}
