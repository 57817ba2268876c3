//! Options, later drawings and older rules, in the commands beside `check`.

use crate::harness::{folder, run};

#[test]
fn every_lottery_plays_picks_and_checks_its_own_picks() {
    for (game, flags, cost) in [
        ("superlotto", "--with 追加", "9.00"),
        ("powerball", "--with PP --with 'double play'", "12.00"),
        ("uk-lotto", "", "6.00"),
        ("thunderball", "", "3.00"),
        ("euromillions-uk", "", "7.50"),
        ("megamillions", "--with Megaplier", "9.00"),
    ] {
        folder().typing(&format!("play {game} {flags} --seed 1"), "1\n").shows(&["Winning numbers:", "Hits"]);
        let picks = run(&format!("pick {game} {flags} -n 3 --seed 1")).ok();
        let draw = picks.lines().next().unwrap().split(|c: char| c.is_alphabetic()).next().unwrap();
        let more = match game {
            "uk-lotto" => "+59",
            "megamillions" => " x2",
            _ => "",
        };
        let checked = folder()
            .with("picks", &picks)
            .run(&format!("check {game} picks --draw '{draw}{more}' --format json"))
            .json();
        assert_eq!((&checked["cost"], &checked["tiers"][0]["lines"]), (&cost.into(), &1.into()), "{game}");
    }
}

#[test]
fn an_option_changes_no_seeded_pick_or_first_drawing() {
    let plain = run("pick powerball -n 2 --seed 7").ok();
    assert_eq!(run("pick powerball -n 2 --seed 7 --with DP").ok(), plain.replace('\n', " DP\n"));
    let played = |flags: &str| folder().typing(&format!("play powerball --seed 7 {flags}"), "1\n").ok();
    let first = played("").lines().find(|line| line.starts_with("Winning")).unwrap().to_owned();
    assert!(played("--with DP").contains(&format!("Main drawing\n{first}")));
}

#[test]
fn a_round_at_the_console_names_each_kind_of_prize() {
    for (command, replay, expected) in [
        ("uk-lotto --date 2020-01-01", "1 2 3 4 5 6\n1 2 13 14 15 16+7", "Sixth prize: free line"),
        ("uk-lotto", "1 2 3 4 5 6\n11 12 13 14 15 16+7\n1 2 3 14 15 16+7", "Fifth prize: at least £10.00"),
        ("dlt", "1 2 3 4 5+6 7\n1 2 3 4 5+8 9", "¥5,000.00, or ¥6,666.00 when prizes are raised"),
        (
            "powerball --with DP",
            "1 2 3 4 5+6\n11 12 13 14 15+7 DP 1 2 3 4 5+6",
            "Double Play: First prize: $10,000,000.00",
        ),
        (
            "powerball --with PP",
            "1 2 3 4 5+6\n1 2 3 4 9+7",
            "$100.00, times the draw's Power Play multiplier",
        ),
    ] {
        folder()
            .with("replay", replay)
            .typing(&format!("play {command} --replay replay"), "1\n")
            .shows(&[expected]);
    }
}

#[test]
fn odds_follow_the_date_or_the_only_rules_that_allow_the_bet() {
    let outcomes =
        |flags: &str| run(&format!("odds megamillions {flags} --format json")).json()["outcomes"].clone();
    assert_eq!(outcomes(""), 290_472_336);
    for flags in ["--date 2025-04-04", "--bet '1 2 3 4 5+25'", "--with Megaplier"] {
        assert_eq!(outcomes(flags), 302_575_350, "{flags}");
    }
    run("odds megamillions --date 2017-10-30").refuses(&["aren't known"]);
    run("odds megamillions --date 2026-01-02 --with Megaplier").refuses(&["no such option"]);
    run("odds powerball --with XY").refuses(&["PP, DP"]);
    run("odds bingo --with PP").refuses(&["--with doesn't apply"]);
}

#[test]
fn simulated_drawings_come_out_as_the_odds_say() {
    for flags in [
        "uk-lotto --lines 10",
        "uk-lotto --bet '1 2 3 4 5 6'",
        "powerball --with DP --lines 10",
        "powerball --bet '1 2 3 4 5+6 DP'",
        "superlotto --with 追加 --lines 10",
        "thunderball --lines 10",
        "euromillions-uk --lines 10",
        "megamillions --date 2020-01-03 --lines 10",
    ] {
        let played = run(&format!("simulate {flags} --seed 1 --format json")).json();
        for tier in played["tiers"].as_array().unwrap() {
            let [lines, expected] = ["lines", "expected"].map(|key| tier[key].as_f64().unwrap());
            assert!((lines - expected).abs() <= 4.5 * expected.sqrt() + 1.0, "{flags}: {tier}");
        }
    }
}

#[test]
fn a_first_prize_below_the_second_is_uncertain() {
    let prizes = |winners: &str, flags: &str| {
        let draw = "--issue 2026100 --sales 400000000 --pool 200000000";
        run(&format!("prizes ssq {draw} --winners {winners},0,0,0,0 {flags}"))
    };
    prizes("500,10", "").shows(&["This result is uncertain"]);
    for (winners, is_uncertain) in [("500,10", true), ("5,100", false), ("0,100", false)] {
        assert_eq!(prizes(winners, "--format json").json()["uncertain"], is_uncertain, "{winners}");
    }
}
