//! Play through a real pseudo-terminal.

use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::harness::{PROGRAM, folder};

fn start(arguments: &[&str], no_color: &str) -> PtySession {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments)
        .envs([("TERM", "xterm"), ("NO_COLOR", no_color), ("LC_ALL", "C")])
        .env_remove("LANGUAGE");
    spawn_command(command, Some(20_000)).unwrap()
}

#[test]
fn a_game_is_chosen_from_the_menu_and_played() {
    let mut terminal = start(&["--seed", "1"], "");
    let mut screen = String::new();
    for (prompt, answer) in
        [("Enter choice (0-", "1"), ("(1 or 2): ", "2"), ("or 3): ", "zebra"), ("or 3): ", "3")]
    {
        screen += &terminal.exp_string(prompt).unwrap();
        terminal.send_line(answer).unwrap();
    }
    terminal.exp_string("Total Prize: $5.00").unwrap();
    terminal.exp_string("(1 or 2): ").unwrap();
    terminal.send_control('d').unwrap();
    terminal.exp_eof().unwrap();
    assert!(!screen.contains("zebra"), "this terminal's echo is off, and the program must add none");
    assert!(matches!(terminal.process().wait().unwrap(), WaitStatus::Exited(_, 0)));
}

#[test]
fn colour_comes_only_on_a_terminal_and_never_under_no_color() {
    let has_colour = |no_color| start(&["play", "bingo"], no_color).exp_eof().unwrap().contains('\x1b');
    assert!(has_colour(""));
    assert!(!has_colour("1"));
    assert!(!folder().run("play bingo").ok().contains('\x1b'));
}
