//! Each documented limit, just past its edge, and the help that every command gives.

use std::io::Write;

use rust_xlsxwriter::Workbook;

use crate::check::BET;
use crate::harness::{Ran, assert_has, folder, run};

fn as_results(content: impl AsRef<[u8]>) -> Ran {
    folder().with("file", content).run(&format!("check ssq --bet '{BET}' --results file"))
}

fn as_tickets(content: impl AsRef<[u8]>) -> Ran {
    folder().with("file", content).run(&format!("check ssq file --draw '{BET}' --summary"))
}

#[test]
fn absurd_counts_are_refused_by_name() {
    for arguments in [
        "play bingo --players 10001",
        "pick ssq --count 1000000001",
        "pick ssq --count 99999999999999999999999",
        "cards --count 1000001",
        "cards --count 100001 -o cards.pdf",
        "cards --count 1000000 --games 1000",
        "cards --count 1 --games 1001",
        "cards --count 2 --first 999999996",
        &format!("cards --count 1 --title {}", "x".repeat(81)),
        "claim --deck F7QM-3XWF --card 1..1000001 --calls 1",
        "odds bingo --cards 1000001",
        "simulate bingo --cards 2 --games 5000000000001",
        "simulate ssq --lines 10000000000000 --games 10000000000000",
        "simulate bingo --threads 257",
    ] {
        run(arguments).refuses(&["limit"]);
    }
}

#[test]
fn oversized_text_is_refused_by_name() {
    as_tickets(format!("{BET}\n{}", "1".repeat((1 << 20) + 1))).refuses(&["line 2", "limit of 1 MB"]);
    as_tickets("1 ".repeat(1 << 19)).refuses(&["line 1"]);
    as_tickets(String::from_iter((0..=100_000).map(|owner| format!("P{owner}: {BET}\n"))))
        .refuses(&["100,000 different owners"]);
    as_results("\n".repeat((32 << 20) + 1)).refuses(&["limit of 32 MB"]);
    as_results(format!("{}1\n", ",".repeat(999)).repeat(5001)).refuses(&["5,000,000 cells"]);
    as_results("1\n".repeat(1_000_001)).refuses(&["1,000,000 lines"]);
    as_results("[".repeat(129) + &"]".repeat(129)).refuses(&["limit of 128"]);
    as_results(format!("[{}[]]", "[],".repeat(1_500_000))).refuses(&["3,000,000 JSON values"]);
    let folder = folder()
        .with("big.toml", "#\n".repeat(524_289))
        .with("deep.toml", format!("a = {}", "[".repeat(100_000)))
        .with("many.txt", "X....\n.....\n.....\n.....\n.....\n\n".repeat(1001));
    folder.run("games big.toml").refuses(&["limit of 1 MB"]);
    folder.run("games deep.toml").refuses(&["deep.toml, line 1"]);
    folder.run("patterns many.txt").refuses(&["line 6001", "1000 grids"]);
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Deflated)
        .compression_level(Some(1));
    archive.start_file("part0", options).unwrap();
    archive.write_all(&vec![b' '; 1 << 20]).unwrap();
    let one = archive.finish().unwrap();
    let (mut source, mut archive) =
        (zip::ZipArchive::new(one).unwrap(), zip::ZipWriter::new(std::io::Cursor::new(Vec::new())));
    (0..257).for_each(|part| {
        archive.raw_copy_file_rename(source.by_index(0).unwrap(), format!("part{part}")).unwrap()
    });
    as_tickets(archive.finish().unwrap().into_inner()).refuses(&["limit of 256 MB"]);
}

#[test]
fn a_stray_cell_in_a_sheet_s_far_corner_costs_no_memory() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, BET).unwrap().write(1_048_575, 16_383, "x2").unwrap();
    as_tickets(book.save_to_buffer().unwrap()).refuses(&["row 1048576"]);
    as_tickets(crate::harness::fixture("far-corner.xls")).refuses(&["5,000,000 cells"]);
}

#[test]
fn every_command_has_an_example_a_section_of_the_man_page_and_completions() {
    let (help, man, completions) = (run("--help").ok(), run("man").ok(), run("completions bash").ok());
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap().lines();
    let commands: Vec<&str> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert_eq!(commands.len(), 18);
    for command in commands {
        assert_has(
            run(&format!("{command} --help")).ok().split("Example").nth(1).unwrap(),
            &[&format!("drawhall {command}")],
        );
        assert_has(&man, &[&format!("DRAWHALL {}", command.to_uppercase())]);
        assert_has(&completions, &[command]);
    }
}

#[test]
fn every_command_of_a_pool_has_an_example_that_is_understood() {
    let help = run("pool --help").ok();
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap().lines();
    for command in listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help") {
        let help = run(&format!("pool {command} --help")).ok();
        let example = help.split("Example:\n  drawhall ").nth(1).unwrap().trim().replace('"', "'");
        assert!(example.starts_with(&format!("pool {command}")), "{example}");
        assert!(!run(&example).err.contains("--help"), "{example}");
    }
}
