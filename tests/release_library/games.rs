//! Lotteries, their rules and the Instant Lottery machine.

use std::ops::RangeInclusive;

use drawhall::lottery::{
    Draw, InstantError, InstantGame, Issue, Line, Lottery, Pool, Round, RuleError, Rules, Tier,
};
use drawhall::{Date, Money};

use crate::{LOTTO, lottery};

#[test]
fn the_built_in_games_are_all_there() {
    let ids: Vec<&'static str> = Lottery::built_in_ids().collect();
    for id in ["instant", "ssq", "powerball", "megamillions", "euromillions"] {
        assert!(ids.contains(&id), "{id}");
        assert_eq!(Lottery::from_toml(lottery(id).toml()).unwrap().id(), id);
    }
    for (name, id) in [("Double-Color-Ball", "ssq"), ("双色球", "ssq"), ("instant-lottery", "instant")] {
        let found: Option<Lottery> = Lottery::built_in(name);
        assert_eq!(found.unwrap().id(), id);
    }
    assert!(Lottery::built_in("no such game").is_none());
}

#[test]
fn a_rule_file_is_read_or_refused_at_its_line() {
    let read: Result<Lottery, RuleError> = Lottery::from_toml(LOTTO);
    let lotto = read.unwrap();
    let texts: [&str; 4] = [lotto.id(), lotto.name(), lotto.currency(), lotto.toml()];
    assert_eq!(texts, ["lotto649", "Lotto 6/49", "GBP", LOTTO]);

    let error: RuleError = Lottery::from_toml(&LOTTO.replace("price", "prise")).unwrap_err();
    let (line, message): (usize, &str) = (error.line(), error.message());
    assert_eq!(line, 6);
    assert!(message.contains("prise") && error.to_string().contains(message));
}

#[test]
fn rules_show_their_pools_and_tiers() {
    let ssq = lottery("ssq");
    let rules: &Rules = ssq.current_rules();
    let terms: (Money, u128) = (rules.price(), rules.outcomes());
    assert_eq!(terms, (Money::from_cents(200), 17_721_088));

    let pools: &[Pool] = rules.pools();
    let red: (&str, RangeInclusive<u8>, u8, bool) =
        (pools[0].name(), pools[0].balls(), pools[0].pick(), pools[0].has_bonus());
    assert_eq!((pools.len(), red), (2, ("red", 1..=33, 6, false)));

    let tiers: &[Tier] = rules.tiers();
    let fuyun: (&str, Option<Money>, bool) = (tiers[6].id(), tiers[6].fixed_prize(), tiers[6].is_special());
    assert_eq!(fuyun, ("fuyun", Some(Money::from_cents(500)), true));
    assert_eq!((tiers[0].fixed_prize(), tiers[3].to_string()), (None, "5+0, 4+1".into()));
}

#[test]
fn a_draw_finds_the_rules_of_its_day() {
    const FIRST: Issue = Issue::new(2_003_001_u32);
    const NUMBER: u32 = FIRST.number();
    let ssq = lottery("ssq");
    let parsed: Option<Issue> = ssq.parse_issue("03001");
    assert_eq!((parsed, FIRST.to_string()), (Some(FIRST), NUMBER.to_string()));
    assert!(FIRST < Issue::new(NUMBER + 1));

    let rules: Option<&Rules> = ssq.rules_at(parsed, None::<Date>);
    assert_eq!(rules.unwrap().outcomes(), 17_721_088);
    assert!(ssq.rules_at(None, Date::new(2002, 1, 1)).is_none());
}

#[test]
fn the_instant_lottery_pays_for_matches_and_unused_rounds() {
    let instant = lottery("instant");
    let rules = instant.current_rules();
    let draw = Draw::parse(rules, "1 2 18 19 20").unwrap();
    let mut game: InstantGame<'_> = InstantGame::new(rules, 2_u32);
    assert_eq!(game.play_round(&draw), Err(InstantError::NoNumbers));

    let line = Line::parse(rules, "1 2 3 4 5").unwrap();
    let () = game.choose(line.clone());
    let chosen: Option<&Line> = game.numbers();
    assert_eq!(chosen, Some(&line));

    let played: Result<Round, InstantError> = game.play_round(&draw);
    let Round { matches, prize, .. } = played.unwrap();
    assert_eq!((matches, prize), (2_u8, Money::from_cents(2000)));
    let standing: (u32, Money) = (game.rounds_left(), game.owed());
    assert_eq!(standing, (1, Money::from_cents(2100)));
    game.play_round(&draw).unwrap();
    assert_eq!(game.play_round(&draw), Err(InstantError::NoRoundsLeft));
}
