//! Runs the tables in `tests/fixtures/readings`: files as people write them, and what each must give.
//!
//! `--- name` starts a file, `$` gives a command, and each `=` below it one thing that must hold.
//! The files in `tests/fixtures/cases` are there for every command.

use serde_json::Value;

use crate::harness::{Folder, Ran, fixture, folder, project_file};

fn with_cases() -> Folder {
    let files = std::fs::read_dir(project_file("tests/fixtures/cases")).unwrap().map(Result::unwrap);
    files.fold(folder(), |folder, file| {
        folder.with(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap())
    })
}

/// Whether a run gave what is expected, such as `won 3000.00` or `refused line 2`.
fn holds(expected: &str, ran: &Ran) -> bool {
    let (what, value) = expected.split_once(' ').unwrap_or((expected, ""));
    if what == "refused" {
        return ran.code == 2 && ran.out.is_empty() && !value.is_empty() && ran.err.contains(value);
    }
    let Ok(json) = serde_json::from_str::<Value>(&ran.out) else { return false };
    let each = |list: &str, key: &str| {
        let items = json[list].as_array().into_iter().flatten();
        Vec::from_iter(items.map(|item| item[key].as_str().unwrap_or("-")))
    };
    let card = &json["cards"][0];
    match what {
        "won" => json["won"] == value && json["unpriced_lines"] == 0,
        "unpriced" => json["won"] == "0.00" && json["unpriced_lines"] == 1,
        "cost" | "possible" => json[what] == value,
        "lines" | "draws" | "item_lines" | "unchecked_lines" | "minimum_lines" => {
            json[what] == value.parse::<u64>().unwrap()
        }
        "shares" => each("shares", "won").join(" ") == value,
        "owners" => each("bets", "owner").join(", ") == value,
        "notes" => ran.err.contains(value),
        "silent" => !ran.err.contains(value),
        "bingo" => ran.code == 0 && card["win"] == true && card["late"] == false,
        "late" => card["win"] == true && card["late"] == true,
        "no" => ran.code == 1 && card["win"] == false,
        _ => panic!("nothing can be {expected:?}"),
    }
}

fn run_table(name: &str) {
    let table = String::from_utf8(fixture(&format!("readings/{name}.txt"))).unwrap();
    let (mut folder, mut wrong) = (with_cases(), Vec::new());
    let (mut file, mut last): (Option<(&str, String)>, Option<Ran>) = (None, None);
    for (line, text) in (1..).zip(table.lines()) {
        if let Some((name, content)) = file.take_if(|_| text.starts_with("--- ") || text.starts_with("$ ")) {
            folder = folder.with(name, content);
        }
        if let Some((_, content)) = &mut file {
            content.extend([text, "\n"]);
        } else if let Some(name) = text.strip_prefix("--- ") {
            file = Some((name, String::new()));
        } else if let Some(command) = text.strip_prefix("$ ") {
            assert!(table.lines().nth(line).is_some_and(|next| next.starts_with("= ")), "line {line}");
            last = Some(folder.run(&format!("{command} --format json")));
        } else if let Some((expected, ran)) = text.strip_prefix("= ").zip(last.as_ref())
            && !holds(expected, ran)
        {
            let won = ran.out.lines().find(|line| line.contains("\"won\"")).unwrap_or_default();
            wrong.push(format!("{name}.txt:{line}: not {expected}: exit {}{won} {}", ran.code, ran.err));
        }
    }
    assert!(last.is_some() && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn inputs_that_once_went_wrong() {
    run_table("cases");
}

#[test]
fn words_among_tickets() {
    run_table("tickets");
}

#[test]
fn results_in_tables_and_sentences() {
    run_table("results");
}

#[test]
fn members_and_their_shares() {
    run_table("shares");
}

#[test]
fn calls_and_cards() {
    run_table("bingo");
}

#[test]
fn options_drawings_eras_and_raffles() {
    run_table("lotteries");
}
