//! `drawhall play bingo`

use crate::harness::{Folder, Ran, assert_has, folder, project_file, run};

pub fn with_sample_card() -> Folder {
    folder().with("bingo.in", std::fs::read(project_file("examples/bingo.in")).unwrap())
}

fn play(balls: &str) -> Ran {
    with_sample_card().with("balls", balls).run("play bingo bingo.in --replay balls")
}

#[test]
fn a_whole_game_prints_the_card_the_balls_the_result_and_the_marked_card() {
    let card = |first: &str, second: &str| {
        let rows = [
            first,
            second,
            "| 10 | 17 | 33 | 59 | 67 |",
            "|  7 | 19 | 42 | 55 | 74 |",
            "|  2 | 23 | 37 | 46 | 70 |",
        ];
        let rule = "--------------------------\n";
        format!(
            "YOUR BINGO CARD :\n   B    I    N    G    O\n{rule}{}",
            rows.map(|row| format!("{row}\n{rule}")).concat()
        )
    };
    let expected = [
        &card("| 12 | 28 | 31 | 49 | 66 |", "|  3 | 26 | 45 | 53 | 75 |"),
        "\nBINGO NUMBERS PICKED AT RANDOM FROM BIN :\n 3 45  1 12 53 60 61 62 75\n 4 26\n",
        "\nYOU WIN WITH A HORIZONTAL BINGO AFTER 11 PICKS!\n\n",
        &card("|  X | 28 | 31 | 49 | 66 |", "|  X |  X |  X |  X |  X |"),
    ];
    assert_eq!(play("3 45 1 12 53 60 61 62 75 4 26 28 31").ok(), expected.concat());
}

#[test]
fn columns_and_both_diagonals_win() {
    play("66 75 67 74 70").shows(&["A VERTICAL BINGO AFTER 5 PICKS!"]);
    play("12 26 33 55 70").shows(&["A DIAGONAL BINGO AFTER 5 PICKS!"]);
    play("66 53 33 19 2").shows(&["A DIAGONAL BINGO AFTER 5 PICKS!"]);
}

#[test]
fn rows_are_named_before_columns_and_columns_before_diagonals() {
    play("28 31 49 66 3 10 7 2 12").shows(&["HORIZONTAL BINGO AFTER 9"]);
    play("3 10 7 2 26 33 55 70 12").shows(&["VERTICAL BINGO AFTER 9"]);
}

#[test]
fn there_is_no_free_space_and_a_short_replay_is_an_error() {
    let ran = play("10 17 59 67");
    assert_eq!(ran.code, 2);
    assert_has(&ran.err, &["ran out after 4 balls"]);
    assert!(!ran.out.contains("WIN"));
}

#[test]
fn a_bad_replay_is_refused_before_play() {
    play("3 45 53 75 26\n3").refuses(&["balls, line 2", "3 is repeated"]);
    play("3 45 53 75 26 76").refuses(&["76 is not a ball"]);
}

#[test]
fn balls_come_without_repeats_from_all_75() {
    let out = run("play bingo --pattern coverall --seed 3").ok();
    let picked = out.split("FROM BIN :\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let balls: Vec<u8> = picked.split_whitespace().map(|ball| ball.parse::<u8>().unwrap()).collect();
    let different: std::collections::BTreeSet<&u8> = balls.iter().collect();
    assert_eq!((different.len(), different.last()), (balls.len(), Some(&&75)));
    assert_has(&out, &[&format!("A COVERALL BINGO AFTER {} PICKS!", balls.len())]);
}

#[test]
fn every_card_that_wins_on_the_last_ball_gets_a_line() {
    let other = "1 16 31 46 75\n2 17 32 47 61\n4 18 33 48 62\n5 19 34 49 63\n6 20 35 50 64";
    let folder = with_sample_card().with("other", other).with("balls", "3 26 45 53 61 62 63 64 75");
    let out = folder.run("play bingo bingo.in other --players 3 --replay balls --seed 1").ok();
    let results: Vec<&str> = out.lines().filter(|line| line.contains("WIN")).collect();
    assert_eq!(
        results,
        [
            "PLAYER 1 WINS WITH A HORIZONTAL BINGO AFTER 9 PICKS!",
            "PLAYER 2 WINS WITH A VERTICAL BINGO AFTER 9 PICKS!"
        ]
    );
    assert_eq!(out.matches("PLAYER 3'S BINGO CARD :").count(), 2);
    folder.run("play bingo bingo.in other --players 1").refuses(&["2 cards"]);
}

#[test]
fn the_other_variants_play_too() {
    run("play bingo75 --seed 1").shows(&["|FREE|", "YOU WIN WITH A"]);
    run("play bingo90 --pattern full-house --players 2 --seed 1").shows(&["WINS WITH A COVERALL BINGO"]);
}
