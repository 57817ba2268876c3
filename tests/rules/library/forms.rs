//! Bets from numbers, without text.

use drawhall::lottery::BetForm;

use super::*;

#[test]
fn a_form_gives_the_bet_that_its_text_does() {
    let five = || BetForm::new().pool([5, 4, 3, 2, 1]);
    for (game, form, text) in [
        ("ssq", BetForm::new().pool(1..=7).pool([8, 9]).stake(3), "1 2 3 4 5 6 7+8 9 x3"),
        ("ssq", BetForm::new().pool_with_bankers([9, 1], 2..=6).pool([8]), "1 9#2 3 4 5 6+8"),
        ("powerball", five().pool([6]).add_on(), "1 2 3 4 5+6 PP"),
        ("megamillions", five().pool([6]).line_multiplier(3).stake(2), "1 2 3 4 5+6 3x stake 2"),
    ] {
        let lottery = lottery(game);
        let (rules, expected) = (lottery.current_rules(), bet(&lottery, text));
        assert_eq!(form.check(rules).unwrap(), expected, "{text}");
        assert_eq!(expected.form().check(rules).unwrap(), expected, "{text}");
    }
}

#[test]
fn a_form_is_held_to_the_rules() {
    let reds = || BetForm::new().pool(1..=6);
    for (game, form, code) in [
        ("ssq", BetForm::new(), "bet-count"),
        ("ssq", reds(), "bet-count"),
        ("ssq", reds().pool([7]).pool([8]), "bet-grouping"),
        ("ssq", reds().pool([17]), "bet-range"),
        ("ssq", reds().pool([7, 7]), "bet-repeat"),
        ("ssq", BetForm::new().pool_with_bankers([1], 1..=6).pool([7]), "bet-repeat"),
        ("ssq", BetForm::new().pool_with_bankers(1..=6, [7, 8]).pool([7]), "bet-bankers"),
        ("ssq", reds().pool([7]).stake(0), "bet-stake"),
        ("ssq", reds().pool([7]).stake(100), "bet-stake"),
        ("ssq", reds().pool([7]).add_on(), "bet-no-such-option"),
        ("ssq", reds().pool([7]).line_multiplier(2), "bet-no-such-option"),
        ("megamillions", reds().pool([7]).line_multiplier(7), "bet-multiplier"),
    ] {
        let error = form.check(lottery(game).current_rules()).expect_err(code);
        assert_eq!(Message::from(error).code(), code, "{form:?}");
    }
}

#[test]
fn a_bet_gives_its_numbers_and_bankers_in_rising_order() {
    let bet = bet(&lottery("ssq"), "30 2#9 1 4 33 5+16 3");
    assert_eq!([0, 1, 2].map(|pool| bet.numbers(pool)), [vec![1, 2, 4, 5, 9, 30, 33], vec![3, 16], vec![]]);
    assert_eq!([0, 1, 2].map(|pool| bet.bankers(pool)), [vec![2, 30], vec![], vec![]]);
}
