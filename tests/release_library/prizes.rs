//! What a bet wins, and its odds.

use drawhall::lottery::{Bet, Draw, Issue, Line, Odds, Payouts, Prize, Tier, TierOdds, Win};
use drawhall::{Fraction, Money};

use crate::lottery;

#[test]
fn a_floating_prize_is_unpriced_until_it_is_given() {
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let draw = Draw::parse(rules, "1 2 3 4 5 6+7").unwrap();
    let bet = Bet::parse(rules, "1 2 3 4 5 6 33+7").unwrap();
    let mut payouts: Payouts = Payouts::default();

    let wins: Vec<Win<'_>> = rules.wins(&bet, &draw, &payouts);
    let found: Vec<(&str, u128, Prize)> =
        wins.iter().map(|win| (win.tier().id(), win.lines(), win.prize())).collect();
    assert_eq!(found, [("1", 1, Prize::Unpriced), ("3", 6, Prize::Known(Money::from_cents(300_000)))]);

    let jackpot = Money::from_cents(500_000_000);
    let () = payouts.set_amount("1", jackpot);
    let amounts: [Option<Money>; 2] = [payouts.amount("1"), payouts.amount("2")];
    assert_eq!(amounts, [Some(jackpot), None]);
    assert_eq!(rules.wins(&bet, &draw, &payouts)[0].prize(), Prize::Known(jackpot));

    // A tier borrows from the rules alone, so it outlives the win, the bet and the payouts.
    let top: &Tier = rules.wins(&bet.clone(), &draw.clone(), &Payouts::default())[0].tier();
    assert_eq!(top.id(), "1");
}

#[test]
fn a_special_prize_is_possible_until_its_period_is_known() {
    // The built-in game will learn its later periods, so this one leaves them all open.
    let open = lottery("ssq").toml().replace(r#""off""#, r#""unknown""#);
    let ssq = drawhall::lottery::Lottery::from_toml(&open).unwrap();
    let rules = ssq.rules_at(Some(Issue::new(2_026_080)), None).unwrap();
    let draw = Draw::parse(rules, "1 2 3 4 5 6+7").unwrap();
    let line = Line::parse(rules, "1 2 3 31 32 33+16").unwrap();
    let tier: Option<&Tier> = rules.tier_of(&line, &draw);
    assert_eq!(tier.unwrap().id(), "fuyun");

    let (bet, five, mut payouts) = (Bet::from(&line), Money::from_cents(500), Payouts::default());
    assert_eq!(rules.wins(&bet, &draw, &payouts)[0].prize(), Prize::Possible(five));
    let () = payouts.set_special_period(true);
    let applies: Option<bool> = payouts.special_period();
    assert_eq!((applies, rules.wins(&bet, &draw, &payouts)[0].prize()), (Some(true), Prize::Known(five)));
}

#[test]
fn odds_are_exact_fractions() {
    let parts = |fraction: Fraction| -> (u128, u128) { (fraction.ways(), fraction.outcomes()) };
    let ssq = lottery("ssq");
    let rules = ssq.current_rules();
    let odds: Odds<'_> = Odds::of_line(rules, false);
    let tiers: &[TierOdds<'_>] = odds.tiers();
    assert_eq!((tiers.len(), parts(tiers[2].chance())), (6, (162, 17_721_088)));
    assert_eq!(parts(odds.any_prize()), (1_188_988, 17_721_088));
    let special: &Tier = Odds::of_line(rules, true).tiers()[6].tier();
    assert_eq!(special.id(), "fuyun");

    let of_bet: Option<Odds<'_>> =
        Odds::of_bet(rules, &Bet::parse(rules, "1 2 3 4 5 6+7 8 x3").unwrap(), false);
    let top: TierOdds<'_> = of_bet.unwrap().tiers()[0];
    assert_eq!((parts(top.chance()), parts(top.mean_lines())), ((2, 17_721_088), (6, 17_721_088)));
    let chance: f64 = top.chance().to_f64();
    assert_eq!(chance, 2.0 / 17_721_088.0);
}
