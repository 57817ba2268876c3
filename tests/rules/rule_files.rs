//! Users' own rule files.

use drawhall::Date;
use drawhall::lottery::{Bet, Draw, Issue, Lottery, Payouts, Prize};

const LOTTO: &str = include_str!("../../examples/lotto-649.toml");

fn wins(game: &Lottery, issue: Option<u32>, bet: &str, draw: &str) -> Vec<(String, Prize)> {
    let rules = game.rules_at(issue.map(Issue::new), None).unwrap();
    let wins =
        rules.wins(&Bet::parse(rules, bet).unwrap(), &Draw::parse(rules, draw).unwrap(), &Payouts::default());
    wins.iter().map(|win| (win.tier().id().to_owned(), win.prize())).collect()
}

fn known(tier: &str, amount: &str) -> Vec<(String, Prize)> {
    vec![(tier.to_owned(), Prize::Known(amount.parse().unwrap()))]
}

#[test]
fn format_1_reads_as_it_always_did() {
    let game = Lottery::from_toml(include_str!("../fixtures/rules-v1.toml")).unwrap();
    assert_eq!((game.id(), game.name(), game.currency()), ("fixture", "Fixture Lotto", "CHF"));
    assert_eq!(wins(&game, Some(199), "1 2 3 9+0 5x", "1 2 3 4+0+5"), known("3", "102.50"));
    assert_eq!(wins(&game, Some(199), "6 7 8 9+0 2x", "1 2 3 4+0+5"), []);
    assert_eq!(wins(&game, Some(200), "6 7 8 9+0", "1 2 3 4+0+5"), known("jubilee", "1"));
    assert_eq!(wins(&game, Some(200), "zahl 1 2 3 5 digit 0 BO", "1 2 3 4+0+5 x3"), known("2", "1500"));
    assert_eq!(wins(&game, Some(200), "1 2 3 9+0 BO", "1 2 3 4+0+5 x3"), known("3", "90"));
    assert!(game.rules_at(Some(Issue::new(99)), None).is_none());
    assert!(game.rules_at(None, Date::new(2019, 12, 31)).is_none());
}

#[test]
fn a_bonus_ball_matters_only_where_a_tier_claims_it() {
    let game = Lottery::from_toml(LOTTO).unwrap();
    assert_eq!(wins(&game, None, "1 2 3 4 5 7", "1 2 3 4 5 6+7"), known("2", "50000"));
    assert_eq!(wins(&game, None, "1 2 3 4 5 8", "1 2 3 4 5 6 7"), known("3", "1000"));
    assert_eq!(wins(&game, None, "1 2 3 4 7 8", "1 2 3 4 5 6 bonus 7"), known("4", "100"));
    assert_eq!(wins(&game, None, "1 2 7 8 9 10", "1 2 3 4 5 6+7"), []);
    assert!(Draw::parse(game.current_rules(), "1 2 3 4 5 6+6").is_err());
}

#[test]
fn faults_are_refused_at_their_line() {
    for (right, wrong, line, part) in [
        ("\"4\", prize", "\"5\", prize", 15, "overlaps tier 3"),
        ("\"4\", prize", "\"7\", prize", 15, "impossible"),
        ("\"5+bonus\"", "\"6+bonus\"", 13, "impossible"),
        ("\"4\", prize", "\"4+1\", prize", 15, "hits in each pool"),
        ("highest = 49", "highest = 9", 16, "impossible"),
        (", bonus = true", "", 13, "bonus = true"),
        ("prize = 100 ", "prise = 100 ", 15, "unknown key `prise`"),
        ("prize = 100 ", "prize = 1.005 ", 15, "not an amount"),
        ("prize = 100 ", "prize = -5 ", 15, "not an amount"),
        ("draw_days", "drawdays", 9, "unknown key `drawdays`"),
        ("\"sat\"", "\"sa\"", 9, "draw day"),
        ("highest = 49", "highest = 100", 10, "0-99"),
        ("price = 2\n", "\n", 7, "needs `price`"),
        ("format = 1", "format = 4\nnew_key = 1", 3, "newer release"),
        ("format = 1", "", 1, "format = 3"),
        ("\"GBP\"", "\"£\"", 5, "three-letter"),
        ("25 },\n]", "25 },\n]\n[[version]]\nprice = 3", 18, "from_date"),
    ] {
        let changed = LOTTO
            .replace(right, wrong)
            .replace("\"3\", prize", if wrong == "highest = 9" { "\"2\", prize" } else { "\"3\", prize" });
        let error = Lottery::from_toml(&changed).unwrap_err();
        assert!(error.line() == line && error.message().contains(part), "{wrong}: {error}");
    }
}
