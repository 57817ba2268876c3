//! What format 2 of rule files added.

use drawhall::lottery::{Bet, BetForm, Draw, Issue, Lottery, Odds, Payouts, Prize};
use drawhall::{Language, Source, TicketCheck};

const DUO: &str = include_str!("../fixtures/rules-v2.toml");

/// Each win as its tier and its prize, when the jackpot is 900.33.
fn wins(bet: &str, draw: &str, is_raised: Option<bool>) -> String {
    let (game, mut payouts) = (Lottery::from_toml(DUO).unwrap(), Payouts::default());
    let rules = game.rules_at(Some(Issue::new(20001)), None).unwrap();
    payouts.set_amount("1", "900.33".parse().unwrap());
    is_raised.into_iter().for_each(|is_raised| payouts.set_special_period(is_raised));
    let wins = rules.wins(&Bet::parse(rules, bet).unwrap(), &Draw::parse(rules, draw).unwrap(), &payouts);
    let worded = wins.iter().map(|win| {
        let Prize::Known(amount) = win.prize() else { return format!("{}=?", win.tier().id()) };
        let rise =
            Some(win.possible_rise()).filter(|rise| rise.cents() > 0).map(|rise| format!(" or {rise} more"));
        format!(
            "{}={amount}{}",
            win.tier().id(),
            rise.or(win.tier().item().map(|item| format!(" and a {item}"))).unwrap_or_default()
        )
    });
    Vec::from_iter(worded).join(", ")
}

#[test]
fn prizes_are_sums_shares_conditional_or_things() {
    for (bet, draw, is_raised, expected) in [
        ("1 2 3 4", "1 2 3 4+5", None, "1=1000.33"),
        ("1 2 3 4 extra cover", "1 2 3 4+5", None, "1=1500.43"),
        ("1 2 3 5", "1 2 3 4+5", None, "2=125.00"),
        ("1 2 3 6", "1 2 3 4+5", None, "3=20.00 or 5.00 more"),
        ("1 2 3 6 TU", "1 2 3 4+5", Some(true), "3=30.00"),
        ("1 2 3 6 BO TU", "1 2 3 4+5", Some(false), "3=75.00"),
        ("1 2 6 7 BO", "1 2 3 4+5 x3", None, "4=3.75 and a free line"),
        ("1 2 6 7 BO", "1 2 3 4+5", None, "4=?"),
    ] {
        assert_eq!(wins(bet, draw, is_raised), expected, "{bet}");
    }
}

#[test]
fn a_line_plays_each_drawing_that_it_has_paid_for() {
    let draw = "1 2 6 7+8 x2 Encore: 1 2 3 9+5 Late: 1 2 3 4+5";
    assert_eq!(wins("1 2 3 4", draw, None), "4=1.25 and a free line, 1=1000.33");
    assert_eq!(wins("1 2 3 4 BO EN", draw, None), "4=2.50 and a free line, 1=1000.33, Encore 2=5.00");

    let game = Lottery::from_toml(DUO).unwrap();
    let rules = game.rules_at(Some(Issue::new(20001)), None).unwrap();
    let bet = BetForm::new().pool([1, 2, 3, 4]).option(&rules.options()[2]).check(rules).unwrap();
    assert_eq!((bet.notation(rules), bet.cost(rules).to_string()), ("01 02 03 04 EN".into(), "1.75".into()));
    assert_eq!(bet.form().check(rules), Ok(bet.clone()));
    assert!(bet.has_option(&rules.options()[2]) && !bet.has_add_on());
    assert!(bet.form().check(game.current_rules()).is_err());
    // Of 495 lines, 294 match fewer than two, and 462 fewer than three.
    let any = Odds::of_bet(rules, &bet, false).unwrap().any_prize();
    assert_eq!((any.outcomes() - any.ways(), any.outcomes()), (294 * 294 * 462, 495_u128.pow(3)));
}

#[test]
fn a_check_gives_things_and_notices() {
    let game = Lottery::from_toml(DUO).unwrap();
    let check = |issue: &str| {
        let check = TicketCheck::new(&game).draw("1 2 3 4+5 / 9 10 11 12+5 AB1234").issues(issue);
        check.totals(Source::from_bytes("tickets", "1 2 6 7 AB1234")).unwrap()
    };
    let summary = check("20020");
    assert_eq!(summary.items, [("free line".into(), 1), ("car".into(), 1)]);
    assert_eq!(summary.total.won.to_string(), "1.25");
    assert_eq!(Language::Chinese.say(summary.notes.last().unwrap()), "奖金延后发放。");
    for issue in ["20009", "20021"] {
        assert!(check(issue).notes.iter().all(|note| note.code() != "notice"), "{issue}");
    }
}

#[test]
fn faults_are_refused_at_their_line() {
    for (right, wrong, line, part) in [
        ("format = 2", "format = 1", 14, "needs `format = 2`"),
        ("\"lotto\"", "\"keno\"\nspots = 10", 3, "newer release"),
        ("\"12.5% of 1\"", "\"12.5% of 3\"", 23, "no tier \"3\" above"),
        ("\"12.5% of 1\"", "\"flaoting\"", 23, "a prize is an amount"),
        ("[\"floating\", 100]", "[\"floating\", \"floating\"]", 22, "at most one floating"),
        ("[1.25,", "[1.255,", 25, "not an amount"),
        ("raised = 25", "raised = 20", 24, "`raised` must be more"),
        ("{ BO = 70 }", "{ XY = 70 }", 24, "no option \"XY\""),
        ("{ BO = 70 }", "{ BO = 70, EN = 80 }", 24, "only one option"),
        ("mark = \"EN\"", "mark = \"TU\"", 17, "must differ"),
        ("price = 0.25 }", "price = 0.25, multipliers = [2] }", 17, "one option with `multipliers`"),
        ("\"AA9999\"", "\"AB1234\"", 19, "a code like"),
        ("name = \"Late\"", "name = \"early\"", 31, "name of its own"),
        ("name = \"Early\"", "name = \"Early\"\noption = \"EN\"", 28, "only a name"),
        ("drawings = []", "", 34, "no option \"EN\""),
        ("until_issue = 20020", "until_issue = 20002", 47, "ends before"),
    ] {
        let error = Lottery::from_toml(&DUO.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.line() == line && error.message().contains(part), "{wrong}: {error}");
    }
}
