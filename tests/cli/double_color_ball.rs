//! One round of Double Color Ball, with a test for each fault of the classic exercise.

use crate::harness::{Ran, assert_has, folder, run};

fn play(typed: &str, draws: &str) -> Ran {
    folder().with("draws", draws).typing("play ssq --replay draws", typed)
}

fn result(reds: &str, blue: u8) -> String {
    play(&format!("2\n{reds}\n{blue}\n"), "01 02 03 04 05 06+07").ok().lines().last().unwrap().to_owned()
}

/// The reds and blue of many machine picks.
fn machine_picks() -> Vec<(Vec<u8>, u8)> {
    let parse = |line: &str| {
        let (reds, blue) = line.split_once('+').unwrap();
        (reds.split(' ').map(|red| red.parse::<u8>().unwrap()).collect(), blue.parse().unwrap())
    };
    run("pick ssq --count 2000 --seed 1").ok().lines().map(parse).collect()
}

#[test]
fn the_machine_never_repeats_a_red() {
    assert!(machine_picks().iter().all(|(reds, _)| reds.len() == 6 && reds.is_sorted_by(|a, b| a < b)));
}

#[test]
fn the_machine_yields_every_red_up_to_33() {
    let reds: std::collections::BTreeSet<u8> =
        machine_picks().into_iter().flat_map(|(reds, _)| reds).collect();
    assert!(reds.into_iter().eq(1..=33));
}

#[test]
fn the_blue_runs_from_1_to_16() {
    let blues: std::collections::BTreeSet<u8> = machine_picks().into_iter().map(|(_, blue)| blue).collect();
    assert!(blues.into_iter().eq(1..=16));
}

#[test]
fn six_reds_are_read_and_each_is_checked() {
    play("2\n1 2 3\n34\n0\n3\n4 4\n4 x\n4 5 6 7\n4,5\n33\n17\n0\n16\n", "01 02 03 04 05 33+16").shows(&[
        "Red 4 of 6: 34\nError! Red 34 is out of range",
        "Red 4 of 6: 3\nError! Red 3 is repeated",
        "Red 4 of 6: 4 x\nError!",
        "Red 4 of 6: 4 5 6 7\nError! That is too many; give 3 more.",
        "Red 6 of 6: 33\n",
        "Blue: 17\nError! Blue 17 is out of range",
        "First prize",
    ]);
}

#[test]
fn the_first_red_is_compared() {
    assert_eq!(result("1 2 3 4 20 21", 9), "Fifth prize: ¥10.00");
}

#[test]
fn six_reds_without_the_blue_are_the_second_prize() {
    assert_has(&result("1 2 3 4 5 6", 9), &["Second prize", "floating"]);
}

#[test]
fn both_sets_show_sorted_with_their_hits_marked() {
    play("1\n", "9 33 2 20 1 15+7\n20 3 31 9 12 4+7").shows(&[
        "Winning numbers:  Red 03 04 [09] 12 [20] 31   Blue [07]\n",
        "Your numbers:     Red 01 02 [09] 15 [20] 33   Blue [07]\n",
    ]);
}

#[test]
fn every_match_wins_its_tier_and_three_reds_alone_win_nothing() {
    let with_blue = [
        "Sixth prize: ¥5.00",
        "Sixth prize: ¥5.00",
        "Sixth prize: ¥5.00",
        "Fifth prize: ¥10.00",
        "Fourth prize: ¥200.00",
        "Third prize: ¥3,000.00",
        "First prize: a floating",
    ];
    let without = [
        "No prize",
        "No prize",
        "No prize",
        "No prize",
        "Fifth prize: ¥10.00",
        "Fourth prize: ¥200.00",
        "Second prize: a floating",
    ];
    for hits in 0..=6 {
        let reds: Vec<String> =
            (1..=6).map(|red| if red <= hits { red } else { red + 20 }.to_string()).collect();
        assert_has(&result(&reds.join(" "), 7), &[with_blue[hits]]);
        assert_has(&result(&reds.join("\n"), 8), &[without[hits]]);
    }
}

#[test]
fn anything_but_1_or_2_asks_again() {
    assert_eq!(
        play("3\n0\nx\n\n1\n", &"1 2 3 4 5 6 7\n".repeat(2)).ok().matches("Enter choice (1 or 2):").count(),
        5
    );
}

#[test]
fn it_speaks_chinese_by_flag_or_locale() {
    let folder = folder().with("draws", "1 2 3 4 5 6+7");
    folder.typing("play 双色球 --replay draws --lang zh", "2\n1 2 3 4 5 40\n1 2 3 4 5 6\n7\n").shows(&[
        "双色球\n======\n",
        "红球 40 超出范围",
        "一等奖",
    ]);
    let mut command = folder.command("play ssq --replay draws");
    crate::harness::finish(command.env("LC_ALL", "zh_CN.UTF-8"), b"2\n11 12 13 14 15 16\n1\n")
        .shows(&["未中奖"]);
}

#[test]
fn other_lotteries_get_the_same_dialogue() {
    let lotto = std::fs::read(crate::harness::project_file("examples/lotto-649.toml")).unwrap();
    let folder =
        folder().with("lotto.toml", lotto).with("lotto", "1 2 3 4 5 6+7").with("euro", "1 2 3 4 5+1 2");
    folder
        .typing("play lotto.toml --replay lotto", "2\n1 2 3 4 5 7\n")
        .shows(&["Bonus [07]", "Second prize: £50,000.00"]);
    folder
        .typing("play euromillions --replay euro", "2\n1 2 30 40 50\n11 12\n")
        .shows(&["Thirteenth prize: a floating"]);
}
