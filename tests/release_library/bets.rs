//! Lines, bets and draws, and every reason to refuse one.

use drawhall::Money;
use drawhall::lottery::{Bet, BetError, Draw, Line, Lottery};

use crate::{LOTTO, lottery};

#[test]
fn a_line_keeps_its_order_and_prints_sorted() {
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let made: Result<Line, BetError> = Line::new(rules, &[vec![6_u8, 5, 4, 3, 2, 1], vec![7]]);
    let parsed: Result<Line, BetError> = Line::parse(rules, "6 5 4 3 2 1+7");
    assert_eq!(made, parsed);
    assert_eq!(made, Line::new::<u32>(rules, &[&[6, 5, 4, 3, 2, 1][..], &[7]]));

    let line = made.unwrap();
    let reds: &[u8] = line.numbers(0_usize);
    assert_eq!((reds, line.numbers(2)), (&[6, 5, 4, 3, 2, 1][..], &[][..]));
    assert_eq!(line.to_string(), "01 02 03 04 05 06+07");
    assert_eq!(Ok(Bet::from(&line)), Bet::parse(rules, "1 2 3 4 5 6+7"));
}

#[test]
fn a_bet_knows_its_lines_options_and_cost() {
    for (game, text, expected, cents) in [
        ("ssq", "01 02#03 04 05 06 07+08 09 x3", (30, 3, false, None), 6000),
        ("powerball", "01 02 03 04 05+06 PP", (1, 1, true, None), 300),
        ("megamillions", "01 02 03 04 05+06 3x", (1, 1, false, Some(3)), 500),
    ] {
        let game = lottery(game);
        let rules = game.current_rules();
        let parsed: Result<Bet, BetError> = Bet::parse(rules, text);
        let bet = parsed.unwrap();
        let terms: (u128, u32, bool, Option<u32>) =
            (bet.lines(), bet.stake(), bet.has_add_on(), bet.line_multiplier());
        assert_eq!(terms, expected);
        let written: (Money, String) = (bet.cost(rules), bet.notation(rules));
        assert_eq!(written, (Money::from_cents(cents), text.into()));
    }
}

#[test]
fn a_draw_may_have_a_bonus_ball_or_a_multiplier() {
    let lotto = Lottery::from_toml(LOTTO).unwrap();
    let groups = [vec![1, 2, 3, 4, 5, 6], vec![7]];
    let made: Result<Draw, BetError> = Draw::new::<u16>(lotto.current_rules(), &groups);
    let draw = made.unwrap();
    let parts: (&Line, Option<u8>, Option<u32>) = (draw.line(), draw.bonus(), draw.multiplier());
    assert_eq!(parts, (&Line::parse(lotto.current_rules(), "1 2 3 4 5 6").unwrap(), Some(7), None));
    assert_eq!(draw.to_string(), "01 02 03 04 05 06+07");

    let powerball = lottery("powerball");
    let rules = powerball.current_rules();
    let plain: Result<Draw, BetError> = Draw::parse(rules, "1 2 3 4 5+6");
    let tripled: Result<Draw, BetError> = plain.unwrap().with_multiplier(rules, 3_u32);
    assert_eq!(tripled, Draw::parse(rules, "1 2 3 4 5+6 x3"));
    assert_eq!(tripled.unwrap().multiplier(), Some(3));
}

/// The bet is refused with this variant, whose fields pass the test.
macro_rules! assert_refused {
    ($game:literal, $text:literal, $($pattern:tt)+) => {
        let error: BetError = Bet::parse(lottery($game).current_rules(), $text).unwrap_err();
        assert!(matches!(&error, $($pattern)+), "{}: {error:?}", $text);
        assert!(!error.to_string().is_empty());
    };
}

/// For fields that hold wording, of which only the type is promised.
fn is_text(field: &String) -> bool {
    String::len(field) > 0
}

#[test]
fn bad_numbers_say_what_is_wrong() {
    use BetError::{Bankers, Grouping, OutOfRange, Repeated, TwoReadings, Unreadable, WrongCount};
    let red = &String::from("red");
    assert_refused!("ssq", "1 2 3 4 5 34+7",
        OutOfRange { pool, number: 34_u32, lowest: 1_u8, highest: 33_u8, .. } if pool == red);
    assert_refused!("ssq", "1 2 3 4 5 5+7", Repeated { pool, number: 5_u32, .. } if pool == red);
    assert_refused!("ssq", "1 2 3+7", WrongCount { pool, found: 3_usize, needed: 6_u8, .. } if pool == red);
    assert_refused!("ssq", "1 2#3 4+7", Bankers { pool, most: 5_u8, pick: 6_u8, .. } if pool == red);
    assert_refused!("ssq", "1 2 3 4 5 6 7 8",
        TwoReadings { first, second, .. } if is_text(first) && is_text(second));
    assert_refused!("ssq", "1 2 3 4 5 6+7+8+9", Grouping { found: 9_usize, example, .. } if is_text(example));
    assert_refused!("ssq", "lucky", Unreadable { text, example, .. } if is_text(text) && is_text(example));
}

#[test]
fn bad_multipliers_say_what_is_wrong() {
    use BetError::{DrawMultiplier, Multiplier, NotPlain, Stake, TwoMultipliers, UnclearMultiplier};
    assert_refused!("ssq", "1 2 3 4 5 6+7 x100", Stake { found: 100_u32, most: 99_u32, .. });
    assert_refused!("ssq", "1 2 3 4 5 6+7 x2 x3", TwoMultipliers);
    assert_refused!("megamillions", "1 2 3 4 5+6 x3", UnclearMultiplier { found: 3_u32, .. });
    assert_refused!("megamillions", "1 2 3 4 5+6 7x",
        Multiplier { found: 7_u32, allowed, .. } if is_text(allowed));
    assert_refused!("powerball", "1 2 3 4 5+6 3x",
        DrawMultiplier { found: 3_u32, add_on, .. } if is_text(add_on));

    let line = Line::parse(lottery("ssq").current_rules(), "1 2 3 4 5 6+7 x2");
    assert!(matches!(&line, Err(NotPlain { example, .. }) if is_text(example)));
}
