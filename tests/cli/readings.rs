//! Runs the tables in `tests/fixtures/readings`: files as people write them, and what each must give.
//!
//! `--- name` starts a file, `$` gives a command, and each `=` below it one thing that must hold.
//! The files in `tests/fixtures/cases` are there for every command.

use drawhall::lottery::Lottery;
use drawhall::{Source, TicketCheck};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::harness::{Folder, Ran, fixture, folder, project_file};
use crate::pool::{column, enter};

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
    if what == "asks" {
        return ran.code == 2 && ran.err.contains("Proposed:") && ran.err.contains(value);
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
        "unread" => each("unread", "text").iter().any(|text| text.contains(value)),
        "entries" => json["tickets"] == value.parse::<u64>().unwrap(),
        "drawn" => each("winners", "ticket").contains(&value),
        "named" => each("owners", "owner").join(", ") == value,
        "items" => json["items"] == value.parse::<u64>().unwrap(),
        "square" => {
            card["rows"].as_array().unwrap().iter().any(|row| row.as_array().unwrap().contains(&value.into()))
        }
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
            last = Some(folder.run_on_old_results(&format!("{command} --format json")));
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
fn untidy_lists_and_slips() {
    run_table("untidy");
}

#[test]
fn columns_and_lists_by_their_shape() {
    run_table("by-shape");
}

#[test]
fn untidy_sheets_of_a_pool() {
    for (arguments, names, paid) in [
        ("heading.csv --date 2026-01-01", "Oliver Hay Amelia Ross", "0.00 0.00"),
        ("notes.csv --yes", "Mike Sarah", "20.00 10.00"),
        ("crosses.csv --date 2026-01-03 --amount 2 --yes", "Mike Sarah", "6.00 4.00"),
        ("first.txt --date 2026-01-03", "Mike Sarah", "20.00 10.00"),
        ("ticks.txt --date 2026-01-03 --amount 5", "Mike Sarah", "5.00 0.00"),
        ("typed.txt --date 2026-01-03", "Mike Sarah", "20.00 10.00"),
    ] {
        let pool =
            with_cases().with("first.txt", "$20 Mike\nSarah paid $10").with("ticks.txt", "Mike ✓\nSarah");
        enter(&pool, &format!("new --currency USD\nimport {arguments}"));
        assert_eq!(["name", "paid"].map(|own| column(&pool, "members", own)), [names, paid]);
    }
}

#[test]
fn columns_can_be_named_for_any_file() {
    let folder = folder().with("in.csv", "a,b,c\nx,Ann,3\ny,Bo,1").with("t", "Ann;2;1 2 3 4 5 6+7");
    let drawn = folder.run("raffle --names in.csv --columns skip=a,name=b,entries=c --yes --format json");
    assert_eq!(drawn.json()["tickets"], 4);
    let checked =
        folder.run("check ssq t --draw '1 2 3 4 5 9+7' --columns name,stake,bet --format json").json();
    assert_eq!([&checked["won"], &checked["owners"][0]["owner"]], ["6000.00", "Ann"]);
}

#[test]
fn every_word_among_tickets_is_used_quoted_or_asked_about() {
    const LINES: [&str; 7] = [
        "Powerball",
        "Sat Jul 11 2026",
        "Ann: 8 10 14 22 31 PB 5",
        "Bo 3, 19, 27, 44, 61 (12) PP",
        "A. 01 02 03 04 05 06",
        "Total $7.00",
        "",
    ];
    let config =
        Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let (lottery, lines) =
        (Lottery::built_in("powerball").unwrap(), prop::collection::vec(0..LINES.len(), 1..7));
    proptest!(config, |(lines in lines, line: usize, place: usize, word in "Zq[a-z]{3}")| {
        let mut lines = Vec::from_iter(lines.iter().map(|&own| Vec::from_iter(LINES[own].split(' '))));
        let line = line % lines.len();
        let place = place % (lines[line].len() + 1);
        lines[line].insert(place, &word);
        let text = Vec::from_iter(lines.iter().map(|words| words.join(" "))).join("\n");
        let results = Source::from_bytes("r", "2026-07-11 8 10 14 45 59+5 x2");
        let check = TicketCheck::new(&lottery).results(results);
        // Any refusal or question stops the total, so only an answer has to show the word.
        if let Ok(summary) = check.totals(Source::from_bytes("t", text.clone())) {
            let owners = summary.owners.iter().filter_map(|(name, _)| name.as_ref());
            let mut shown = owners.chain(summary.unread.iter().map(|own| &own.text));
            prop_assert!(shown.any(|own| own.contains(&word)), "{}", text);
        }
    });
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
