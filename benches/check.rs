//! `drawhall check --summary` on every Double Color Ball line, and on a long history.

mod common;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use common::{at_most, drawhall, measure, median_of, memory};
use serde_json::Value;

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
    let mut command = drawhall(&["check", "ssq", tickets, "--summary", "--format", "json"]);
    command.args(draws).stderr(std::process::Stdio::null());
    command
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
    let words = median_of(5, || {
        let mut wc = Command::new("wc");
        wc.arg("-w").arg(&path).env("LC_ALL", "C");
        wc
    });
    println!("17,721,088 lines: {:.3} s; wc -w: {:.3} s", ours.seconds, words.seconds);
    at_most("  share of wc's time", ours.seconds / words.seconds, 0.5);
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
    let picks =
        |count, seed| measure(&mut drawhall(&["pick", "ssq", "--count", count, "--seed", seed])).stdout;
    let row = |(index, draw): (usize, &str)| format!("{}{:03} {draw}\n", 2003 + index / 153, index % 153 + 1);
    let results = folder.join("results.txt");
    std::fs::write(&results, picks("3500", "draws").lines().enumerate().map(row).collect::<String>())
        .unwrap();

    let singles = picks("1000", "bets");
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

fn main() {
    let folder = tempfile::tempdir().unwrap();
    every_line(folder.path());
    long_history(folder.path());
}
