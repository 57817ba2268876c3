//! What all the console games share: the menu, seeds, and bad answers.

use crate::harness::{answers, assert_has, folder, run};

#[test]
fn the_menu_returns_after_a_game_that_ends() {
    let out = folder().typing("--seed 1", answers("9 2 1 3 4 0 3")).ok();
    assert_eq!(out.matches("1. Instant Lottery\n2. Double Color Ball\n").count(), 4);
    assert_has(&out, &["Winning numbers:", "YOU WIN WITH A", "PLAYER 2'S BINGO CARD :"]);
    folder().typing("", "1\n").shows(&["Price Options:"]);
}

#[test]
fn a_seed_repeats_a_run_and_without_one_runs_differ() {
    for (game, typed) in [("instant", "2 1 2 2 2 2"), ("ssq", "1"), ("bingo", "")] {
        let play = |flags: &str| folder().typing(&format!("play {game} {flags}"), answers(typed)).ok();
        assert_eq!(play("--seed 'two words'"), play("--seed 'two words'"));
        assert_ne!(play("--seed a"), play("--seed b"));
        assert_ne!(play(""), play(""));
    }
}

#[test]
fn bad_answers_ask_again_and_cost_nothing() {
    let mut bad = format!(
        "words\n2.5\n234y\n\n-1\n{}\n{}1\n{}\n1{}\n",
        "1".repeat(40),
        "0".repeat(39),
        "1".repeat(1 << 20),
        " ".repeat(9000)
    )
    .into_bytes();
    bad.extend(b"\xff\xfe1\n\x1b[2J\n");
    let after_bad = |good: &str| -> Vec<u8> {
        good.split(' ').flat_map(|answer| [&bad[..], answer.as_bytes(), b"\n"].concat()).collect()
    };
    let folder = folder().with("instant", "1 2 3 4 5").with("ssq", "1 2 3 4 5 6+7");

    let out = folder.typing("play instant --replay instant", after_bad("2 1 1 1 2 3 4 5 2 3")).ok();
    assert_has(&out, &["Your Numbers: 1 2 3 4 5", "Total Prize: $54.00"]);
    assert_eq!(out.matches("Number 3:").count(), 12);
    assert!(out.len() < 20_000 && !out.contains('\x1b'));
    folder.typing("play ssq --replay ssq", after_bad("2 1 2 3 4 5 6 7")).shows(&["First prize"]);
}

#[test]
fn spaces_crlf_leading_zeros_and_full_width_digits_are_fine() {
    let out = folder()
        .typing("play instant", "\u{feff} 1 \r\n１\r\n01\r\n07\r\n１２\r\n\t3\r\n\u{3000}4\r\n5")
        .ok();
    assert_has(&out, &["Your Numbers: 7 12 3 4 5"]);
    assert!(!out.contains('\r'));
}

#[test]
fn input_may_end_at_any_prompt() {
    for (arguments, typed) in
        [("play instant", "2 1 1 1 2 3 4 5 2 3"), ("play ssq", "2 1 2 3 4 5 6"), ("", "2 2 1")]
    {
        let typed: Vec<&str> = typed.split(' ').collect();
        for count in 0..=typed.len() {
            assert!(folder().typing(arguments, typed[..count].join("\n")).ok().ends_with(": \n"));
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = folder().command("pick ssq --count 1000000").current_dir(".").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn flags_of_another_kind_of_game_are_refused() {
    run("play ssq --players 2").refuses(&["--players doesn't apply"]);
    run("play bingo --players 0").refuses(&["from 1 to the limit of 10,000"]);
    run("play bnigo").refuses(&["did you mean bingo?"]);
}

#[test]
fn stepping_calls_the_same_balls_to_the_same_result() {
    const PROMPT: &str = "Enter calls the next ball";
    let ending = |out: &str| out.split_once("BINGO NUMBERS PICKED").unwrap().1.to_owned();
    for game in ["bingo --players 2", "bingo90 --pattern two-lines"] {
        let play =
            |flags: &str, typed: &str| folder().typing(&format!("play {game} --seed 4 {flags}"), typed).ok();
        let whole = ending(&play("", ""));
        let balls =
            Vec::from_iter(whole.split("\n\n").next().unwrap().split(':').nth(1).unwrap().split_whitespace());
        for (typed, steps) in
            [("\n".repeat(90), balls.len()), ("\n\nwhat\nＡ\n\n".into(), 2), ("\n".into(), 1)]
        {
            let out = play("--step", &typed);
            assert_eq!(ending(&out), whole);
            let called = out.lines().filter(|line| line.starts_with("Call "));
            let called = called.map(|line| line.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap());
            assert_eq!(Vec::from_iter(called), balls[..steps]);
        }
        assert_eq!(play("--step", "what\nall\n").matches(PROMPT).count(), 2);
    }
}

#[test]
fn each_step_shows_the_card_daubed_so_far() {
    let card = "12 28 31 49 66\n3 26 45 53 75\n10 17 33 59 67\n7 19 42 55 74\n2 23 37 46 70";
    let folder = folder().with("card", card).with("balls", "12 1 28 31 49 66");
    let out = folder.typing("play bingo card --replay balls --step", "\n".repeat(6)).ok();
    let steps = out.split("\nCall ").skip(1).map(|step| step.matches('X').count());
    assert_eq!(Vec::from_iter(steps), [1, 1, 2, 3, 4, 5]);
    folder.run("play bingo --replay - --step").refuses(&["name the file"]);
    folder.run("play ssq --step").refuses(&["--step doesn't apply"]);
}

#[test]
fn the_hand_pick_takes_a_whole_line_at_its_first_prompt() {
    let folder = folder().with("ssq", "1 2 3 4 5 6+7");
    let play = |typed: &str| folder.typing("play ssq --replay ssq", format!("2\n{typed}\n"));
    for line in ["1,2,3,4,5,6+7", "06 05 04 03 02 01 + 07", "１，２，３，４，５，６＋７", "1 2 3 4 5 6 | 7"]
    {
        let out = play(line).ok();
        assert!(out.contains("First prize") && !out.contains("Blue:"), "{out}");
    }
    play("1,2,3,4,5,34+7\n1,2,3,4,5+7\n1,2,3,4,5,6+8").shows(&["Error! Red 34", "Second prize"]);
    play("1 2 3 4 5 6 7\n1\n2,3,4,5,6+7\n2 3 4 5 6\n7").shows(&[
        "too many",
        "Type whole numbers",
        "First prize",
    ]);
}
