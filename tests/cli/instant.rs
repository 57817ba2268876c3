//! The Instant Lottery: its two sample runs, then each rule and each line of its grading table.

use crate::harness::{Ran, answers, assert_has, fixture, folder};

const START: &str = "Instant Lottery\n===============\nPrice Options:";
const OPTIONS: &str = "Options:\n========\n1. Choose Numbers\n2. Check Winnings\n3. Quit\n";
/// Chooses 1 2 3 4 5 by hand.
const CHOOSE: &str = "1 1 1 2 3 4 5";

fn play(typed: &str, draws: &str) -> Ran {
    folder().with("draws", draws).typing("play instant --replay draws", answers(typed))
}

fn values<'a>(out: &'a str, label: &str) -> Vec<&'a str> {
    out.lines().filter_map(|line| line.strip_prefix(label)).collect()
}

#[test]
fn both_sample_runs_come_out_byte_for_byte() {
    for run in ["instant-1", "instant-2"] {
        let file = |kind| fixture(&format!("transcripts/{run}.{kind}"));
        let out =
            folder().with("draws", file("draws")).typing("play instant --replay draws", file("stdin")).ok();
        assert_eq!(out.as_bytes(), file("stdout"));
    }
}

#[test]
fn one_dollar_buys_one_round_and_five_dollars_five() {
    let draws = "6 7 8 9 10\n".repeat(5);
    assert_eq!(values(&play(&format!("1 {CHOOSE} 2"), &draws).ok(), "Rounds Left: "), ["0"]);
    assert_eq!(
        values(&play(&format!("2 {CHOOSE} 2 2 2 2 2"), &draws).ok(), "Rounds Left: "),
        ["4", "3", "2", "1", "0"]
    );
}

#[test]
fn every_menu_asks_again_outside_its_range() {
    let out = play("0 3 1 0 4 1 0 3 2", "1 2 3 4 5").ok();
    assert_has(
        &out,
        &[
            "(1 or 2): 0\nEnter choice (1 or 2): 3\nEnter choice (1 or 2): 1\nOptions:",
            "(1, 2, or 3): 0\nEnter choice (1, 2, or 3): 4\nEnter choice (1, 2, or 3): 1\n",
            "(1 or 2): 0\nEnter choice (1 or 2): 3\nEnter choice (1 or 2): 2\nYour Numbers:",
        ],
    );
}

#[test]
fn choosing_shows_1_to_20_takes_five_in_range_and_shows_them_in_order() {
    play("1 1 1 21 20 0 1 9 7 8", "").shows(&[
        "Choose 5 Different Numbers\n1 2 3 4 5 6 7 8 9 10\n11 12 13 14 15 16 17 18 19 20\n",
        "Number 1: 21\nNumber 1: 20\nNumber 2: 0\nNumber 2: 1\n",
        "Number 5: 8\nYour Numbers: 20 1 9 7 8\n",
    ]);
}

#[test]
fn a_duplicate_is_an_error_and_is_asked_again() {
    play("1 1 1 7 8 07 9 10 11", "")
        .shows(&["Number 3: 07\nError! No Duplicates!\nNumber 3: 9\n", "Your Numbers: 7 8 9 10 11"]);
}

#[test]
fn quick_picks_and_winning_numbers_are_five_different_numbers_of_1_to_20() {
    let out = folder().typing("play instant --seed 1", answers("1 1 2 2").repeat(200)).ok();
    for label in ["Your Numbers: ", "Winning Numbers: "] {
        let sets = values(&out, label)
            .into_iter()
            .map(|set| set.split(' ').map(|number| number.parse().unwrap()).collect());
        let sets: Vec<std::collections::BTreeSet<u8>> = sets.collect();
        assert_eq!(Vec::from_iter(sets.iter().map(|set| set.len())), [5; 200]);
        assert!(sets.into_iter().flatten().collect::<std::collections::BTreeSet<_>>().into_iter().eq(1..=20));
    }
}

#[test]
fn each_match_pays_ten_dollars_in_any_order_and_the_total_adds_up() {
    let draws = "5 4 3 2 1\n4 3 2 1 20\n20 19 1 2 3\n20 19 18 5 4\n3 20 19 18 17\n6 7 8 9 10";
    let out = play(&format!("2 {CHOOSE} 2 2 2 2 2 1 {CHOOSE} 2"), draws).ok();
    assert_has(&out, &["Winning Numbers: 5 4 3 2 1\nPlayer Numbers: 1 2 3 4 5\n"]);
    assert_eq!(values(&out, "Matches: "), ["5", "4", "3", "2", "1", "0"]);
    assert_eq!(values(&out, "Prize: $"), ["50.00", "40.00", "30.00", "20.00", "10.00", "0.00"]);
    assert_eq!(values(&out, "Total Prize: $"), ["150.00", "0.00"]);
}

#[test]
fn with_rounds_left_the_options_return_and_without_them_the_total_and_the_start_menu() {
    play(&format!("2 {CHOOSE} 2"), "1 7 8 9 10").shows(&[&format!("Rounds Left: 4\n———————————\n{OPTIONS}")]);
    play(&format!("1 {CHOOSE} 2"), "1 7 8 9 10").shows(&[&format!(
        "Rounds Left: 0\n———————————\nTotal Prize: $10.00\n\
         Please take your winnings.\nThanks for playing!\n———————————\n{START}"
    )]);
}

#[test]
fn quit_refunds_unused_rounds_and_returns_to_the_start_menu() {
    let out = play(&format!("1 3 2 3 2 {CHOOSE} 2 2 3"), "1 2 8 9 10\n6 7 8 9 10").ok();
    assert_eq!(values(&out, "Total Prize: $"), ["1.00", "5.00", "23.00"]);
    assert_eq!(out.matches(START).count(), 4);
}

#[test]
fn checking_before_choosing_uses_no_round_and_no_draw() {
    play("1 2 3", "")
        .shows(&[&format!("3): 2\nError! Choose your numbers first!\n{OPTIONS}"), "Total Prize: $1.00"]);
}

#[test]
fn numbers_stay_until_chosen_again_which_is_free() {
    let out = play(
        &format!("2 {CHOOSE} 2 2 1 2 1 2 2"),
        "6 7 8 9 10\n6 7 8 9 10\n1 2 3 4 6\n9 8 7 6 5\n11 12 13 14 15",
    )
    .ok();
    assert_eq!(values(&out, "Player Numbers: "), ["1 2 3 4 5", "1 2 3 4 5", "9 8 7 6 5"]);
    assert_eq!(values(&out, "Rounds Left: "), ["4", "3", "2"]);
}

#[test]
fn a_new_game_starts_with_no_numbers_and_no_total() {
    let out = play(&format!("1 {CHOOSE} 2 1 2 3"), "1 2 3 4 5").ok();
    assert_has(&out, &["Error! Choose your numbers first!"]);
    assert_eq!(values(&out, "Total Prize: $"), ["50.00", "1.00"]);
}

#[test]
fn at_the_end_of_input_an_open_game_says_what_is_owed() {
    let open = play(&format!("2 {CHOOSE} 2 1 1 9"), "1 2 8 9 10");
    assert_has(&open.err, &["owed $24.00"]);
    assert!(open.ok().ends_with("Number 2: \n"));
    assert_eq!(play("1 3", "").err, "");
}

#[test]
fn a_bad_replay_is_refused_before_play_and_running_out_is_an_error() {
    play("1", "1 2 3 4 5\n\n1 2 3 4 21").refuses(&["draws, line 3", "21"]);
    play("1", "1 2 3 4 4").refuses(&["line 1", "repeated"]);
    play("1", "1 2 3 4").refuses(&["line 1", "found 4"]);
    let ran_out = play("2 1 2 2", "1 2 3 4 5");
    assert_eq!(ran_out.code, 2);
    assert_has(&ran_out.err, &["owed $5.00", "ran out", "the winning numbers"]);
}
