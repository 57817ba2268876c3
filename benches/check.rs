//! `drawhall check` on every Double Color Ball line, on tickets as people write them, and on a long history.

mod common;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{Home, at_most, drawhall, measure, median_of, memory};
use serde_json::{Value, json};

const TIERS: [u64; 6] = [1, 15, 162, 7_695, 137_475, 1_043_640];

fn write_lines(out: &mut impl Write, reds: &mut Vec<u8>) {
    if reds.len() == 6 {
        let text = reds.iter().map(|red| format!("{red:02}")).collect::<Vec<_>>().join(" ");
        return (1..=16).for_each(|blue| writeln!(out, "{text}+{blue:02}").unwrap());
    }
    for red in reds.last().map_or(1, |last| last + 1)..=33 {
        reds.push(red);
        write_lines(out, reds);
        reds.pop();
    }
}

fn summary(tickets: &str, draws: &[&str]) -> Command {
    let mut command = drawhall(&["check", "ssq", tickets, "--summary", "--yes", "--format", "json"]);
    command.args(draws).stderr(Stdio::null());
    command
}

fn word_count(path: &Path) -> Command {
    let mut wc = Command::new("wc");
    wc.arg("-w").arg(path).env("LC_ALL", "C");
    wc
}

fn picks(count: usize, seed: &str) -> String {
    measure(&mut drawhall(&["pick", "ssq", "--count", &count.to_string(), "--seed", seed])).stdout
}

/// Issues count back from the end of 2025.
fn issue(index: usize) -> String {
    format!("{}{:03}", 2025 - index / 153, 153 - index % 153)
}

fn history(folder: &Path, draws: usize) -> PathBuf {
    let row = |(index, draw): (usize, &str)| format!("{} {draw}\n", issue(index));
    let (path, picks) = (folder.join(format!("results-{draws}.txt")), picks(draws, "draws"));
    std::fs::write(&path, picks.lines().enumerate().map(row).collect::<String>()).unwrap();
    path
}

fn assert_tiers(stdout: &str, copies: u64) {
    let json: Value = serde_json::from_str(stdout).unwrap();
    assert_eq!(json["lines"], 17_721_088 * copies);
    (0..6).for_each(|tier| assert_eq!(json["tiers"][tier]["lines"], TIERS[tier] * copies));
}

fn every_line(folder: &Path) {
    let path = folder.join("every-line.txt");
    write_lines(&mut BufWriter::new(File::create(&path).unwrap()), &mut Vec::new());
    let draw = ["--draw", "01 08 15 22 29 33+16"];

    let ours = median_of(5, || summary(path.to_str().unwrap(), &draw));
    assert_tiers(&ours.stdout, 1);
    let words = median_of(5, || word_count(&path));
    println!("17,721,088 lines: {:.3} s; wc -w: {:.3} s", ours.seconds, words.seconds);
    at_most("  share of wc's time", ours.seconds / words.seconds, 0.3);
    memory("  memory", &ours, 64.0);

    let (reader, mut writer) = std::io::pipe().unwrap();
    std::thread::spawn(move || {
        (0..10).for_each(|_| drop(std::io::copy(&mut File::open(&path).unwrap(), &mut writer)))
    });
    let piped = measure(summary("-", &draw).stdin(reader));
    assert_tiers(&piped.stdout, 10);
    println!("ten times as many, from a pipe: {:.2} s", piped.seconds);
    memory("  memory", &piped, 64.0);
}

fn long_history(folder: &Path) {
    let (results, singles) = (history(folder, 3500), picks(1000, "bets"));
    let widen = |line: &str| format!("Ann: {line} {}\n", line[18..].parse::<u8>().unwrap() % 16 + 1);
    for (kind, bets, lines) in
        [("single", singles.clone(), 1), ("compound", singles.lines().map(widen).collect(), 2)]
    {
        let tickets = folder.join("tickets.txt");
        std::fs::write(&tickets, bets).unwrap();
        let run = median_of(5, || {
            summary(tickets.to_str().unwrap(), &["--all", "--results", results.to_str().unwrap()])
        });
        assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["lines"], 3_500_000 * lines);
        at_most(&format!("1,000 {kind} bets against 3,500 draws, seconds"), run.seconds, 0.5);
    }
}

/// Each row is given its index and a line. Every bet is played twice over.
fn written(folder: &Path, count: usize, header: &str, row: impl Fn(usize, &str) -> String) -> PathBuf {
    let (path, picks) = (folder.join("written.txt"), picks(count, "bets"));
    let rows = picks.lines().enumerate().map(|(index, line)| row(index, line) + "\n");
    std::fs::write(&path, header.to_owned() + &rows.collect::<String>()).unwrap();
    path
}

fn sheet(folder: &Path, count: usize, issues: usize) -> PathBuf {
    written(folder, count, "name,issue,red1,red2,red3,red4,red5,red6,blue,stake\n", |index, line| {
        format!("Desk {},{},{},2", index % 199, issue(index % issues), line.replace([' ', '+'], ","))
    })
}

fn time_summary(tickets: &Path, results: &Path, bets: usize) -> f64 {
    let run = median_of(9, || summary(tickets.to_str().unwrap(), &["--results", results.to_str().unwrap()]));
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["cost"], format!("{}.00", 4 * bets));
    run.seconds
}

/// Runs the two in turns, with their output thrown away, so that a slow spell hits both alike.
fn against_wc(what: &str, tickets: &Path, ours: &mut Command, target: f64) {
    let seconds = |command: &mut Command| {
        let started = Instant::now();
        assert!(command.stdout(Stdio::null()).status().unwrap().success());
        started.elapsed().as_secs_f64()
    };
    let mut turns = Vec::from_iter((0..15).map(|_| (seconds(ours), seconds(&mut word_count(tickets)))));
    turns.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, words) = turns[turns.len() / 2];
    at_most(&format!("{what}: {ours:.3} s, and times wc's {words:.3} s"), ours / words, target);
}

fn as_people_write(folder: &Path) {
    const BETS: usize = 300_000;
    // A check takes no more.
    const OWNERS: usize = 100_000;
    let results = history(folder, 150);
    let with_results =
        |tickets: &Path| summary(tickets.to_str().unwrap(), &["--results", results.to_str().unwrap()]);
    type Form = fn(usize, &str) -> String;
    let forms: [(&str, usize, Form); 4] = [
        ("no name twice", OWNERS, |index, line| format!("Desk {index}: {line} x2")),
        ("a Chinese chat", BETS, |index, line| {
            format!("{}. 第{}组：{line} 2倍", index % 999 + 1, index % 199)
        }),
        ("3,000 owners, and commas", BETS, |index, line| {
            format!("Desk {},{} x2", index % 3000, line.replace(' ', ","))
        }),
        ("owners and multipliers", BETS, |index, line| format!("Desk {}: {line} x2", index % 199)),
    ];
    let mut tickets = PathBuf::new();
    for (what, bets, row) in forms {
        tickets = written(folder, bets, "", row);
        time_summary(&tickets, &results, bets);
        against_wc(what, &tickets, &mut with_results(&tickets), 3.0);
    }
    let mut listing = drawhall(&["check", "ssq", "--yes", "--format", "csv"]);
    listing.arg(&tickets).arg("--results").arg(&results).stderr(Stdio::null());
    assert!(measure(&mut listing).stdout.lines().count() > BETS);
    against_wc("every bet listed, as CSV", &tickets, &mut listing, 8.0);

    let tickets =
        written(folder, OWNERS, "name,red1,red2,red3,red4,red5,red6,blue,stake\n", |index, line| {
            format!("Desk {index},{},2", line.replace([' ', '+'], ","))
        });
    time_summary(&tickets, &results, OWNERS);
    against_wc("a sheet with no name twice", &tickets, &mut with_results(&tickets), 3.0);
    let tickets = sheet(folder, BETS, 150);
    let seconds = time_summary(&tickets, &results, BETS);
    against_wc("a sheet with names and 150 issues", &tickets, &mut with_results(&tickets), 3.0);
    let tenfold = time_summary(&sheet(folder, 10 * BETS, 1500), &history(folder, 1500), 10 * BETS);
    at_most("ten times its tickets and draws, times as long", tenfold / seconds, 12.0);
}

/// What the Check page waits for, with 100,000 lines in its box.
fn bad_lines(folder: &Path) {
    const LINES: usize = 100_000;
    let (home, picks) = (Home::open(folder), picks(LINES, "bets"));
    let time = |counted: &str, row: fn(&str) -> String| {
        let text = String::from_iter(picks.lines().map(|line| format!("Ann: {}\n", row(line))));
        let results = [json!({ "name": "results", "text": "01 08 15 22 29 33+16" })];
        let request =
            json!({ "game": "ssq", "tickets": [{ "name": "tickets", "text": text }], "results": results });
        let mut runs = Vec::from_iter((0..5).map(|_| home.ask("check", &request.to_string())));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(runs[2].1.contains(counted), "{:.300}", runs[2].1);
        runs[2].0
    };
    let good = time(&format!("\"bets\":{LINES}"), str::to_owned);
    type Fault = fn(&str) -> String;
    let faults: [(&str, Fault); 3] = [
        ("a ball out of range", |line| format!("34{}", &line[2..])),
        ("a ball too few", |line| line[3..].to_owned()),
        ("a ball out of range, and a remark", |line| format!("34{} paid", &line[2..])),
    ];
    for (what, row) in faults {
        let bad = time(r#""has_given_up":true"#, row);
        at_most(
            &format!("the page, with {what}: {bad:.0} ms, and times the good lines' {good:.0} ms"),
            bad / good,
            3.0,
        );
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    as_people_write(folder.path());
    bad_lines(folder.path());
    every_line(folder.path());
    long_history(folder.path());
}
