//! `drawhall raffle`

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Ran, assert_has, fixture, folder, run};

fn winners(ran: Ran) -> Vec<String> {
    let winners = ran.json()["winners"].as_array().unwrap().clone();
    assert!((1..).zip(&winners).all(|(prize, winner)| winner["prize"] == prize));
    winners.iter().map(|winner| winner["ticket"].as_str().unwrap().to_owned()).collect()
}

fn from_names(file: &str, text: &str, flags: &str) -> Ran {
    folder().with(file, text).run(&format!("raffle --names {file} {flags}"))
}

#[test]
fn every_sold_ticket_comes_once_and_no_other() {
    let flags = "--tickets 'blue 1-4, pink 008-010' --without 'Blue 2, pink 9' --format json";
    let drawn = BTreeSet::from_iter(winners(run(&format!("raffle {flags} --prizes 5"))));
    assert_eq!(Vec::from_iter(drawn), ["blue 1", "blue 3", "blue 4", "pink 008", "pink 010"]);
    run(&format!("raffle {flags} --prizes 6")).refuses(&["6 prizes", "only 5"]);
    let many = winners(run("raffle --tickets 1-100000000 --prizes 20000 --format json"));
    assert_eq!(BTreeSet::from_iter(many).len(), 20_000);
}

#[test]
fn tickets_that_are_in_doubt_are_refused() {
    run("raffle --tickets 'blue 1-250, blue 200-300'").refuses(&["blue 1-250 and blue 200-300 overlap"]);
    run("raffle --tickets 'blue 1-9, pink 1-9' --without 5").refuses(&["\"5\"", "colour"]);
    run("raffle --tickets 'blue 1-9' --without 'bleu 5'").refuses(&["\"bleu 5\""]);
    run("raffle --tickets 'blue 1-9' --without 9-10").refuses(&["\"blue 9-10\""]);
    run("raffle --tickets 'blue 250, pink 120'").refuses(&["\"blue 1-250\""]);
    for (tickets, cause) in [
        ("blue 1-100, returned 81-100", "can't read"),
        ("blue 1-100 (sold 80)", "can't read"),
        ("blue 1-100, soggy 81-90", "names no colour"),
        ("blue 1-100, pink 200", "just one ticket"),
        ("蓝1-100, 蓝色50-150", "overlap"),
        ("1-100, 201-250 blue", "give each its colour"),
    ] {
        run(&format!("raffle --tickets '{tickets}'")).refuses(&[cause]);
    }
    run("raffle --tickets 'blue 1-100, pink 101-200' --without 17").shows(&["199 (blue 1-16, blue 18-100,"]);
    run("raffle --tickets 1-100000001").refuses(&["limit"]);
}

#[test]
fn names_and_their_counts_are_read_however_they_are_listed() {
    for (file, text) in [
        ("a.txt", "Ann, 3\nDesk 12\n王五, 2\n"),
        ("a.txt", "\u{feff}Names\r\n1. Ann x3\r\n\r\n2. Desk 12\r\n3. 王五 2张\r\n"),
        ("a.txt", "Ann (2)\nDesk 12\t1\n王五：２\nann\nBob: 0\nTotal, 6"),
        ("a.csv", "No,Name,Entries\n1,Ann,3\n2,Desk 12,1\n3,王五,2\n合计,3人,6"),
        ("a.csv", "姓名,员工编号,份数\nAnn,101,3\nDesk 12,,1\n王五,105,2"),
        ("a.txt", "Ann, 3 (paid)\nDesk 12\n王五, 2\n"),
        ("a.txt", "•\tAnn, 3\n•\tDesk 12\n•\t王五，两张"),
        ("a.txt", "Entries\nAnn, 3\nDesk 12\n王五, 2\n"),
        ("a.txt", "Raffle entries 2026\nAnn, 3\nDesk 12\n王五, 2\n"),
        ("a.csv", "Spring Fair,,\nEntries,Name,Phone\n3,Ann,5550100\n1,Desk 12,\n2,王五,5550101\n"),
    ] {
        from_names(file, text, "").shows(&["Entries in the draw: 6; names: 3 (Ann ×3, Desk 12, 王五 ×2)"]);
    }
    from_names("a.txt", "José\nJose\u{301}", "").shows(&["2; names: 1"]);
    let list = "Ann, 1000\nBob\nCy\nDi";
    let mut once = winners(from_names("a.txt", list, "--prizes 3 --once-each --without di --format json"));
    once.sort();
    assert_eq!(once, ["Ann", "Bob", "Cy"]);
    from_names("a.txt", "Ann (4B)\nO’Neil\nBob Parent, 2", "--without O’NEIL --yes")
        .shows(&["3; names: 2 (Ann (4B), Bob"]);
    assert_has(&from_names("a.txt", "=1+1", "--format csv --yes").ok(), &["'=1+1"]);
}

#[test]
fn a_staff_list_s_total_and_repeated_rows_are_no_entries() {
    from_names("a.csv", "姓名,部门\n王五,销售\n李娜,研发\n2人,", "")
        .refuses(&["line 4", "looks like a total"]);
    from_names("a.csv", "姓名,工号\n王五,0101\n李娜,0102\n王五,0101", "")
        .refuses(&["line 4", "Proposed: leave it out"]);
    from_names("a.csv", "姓名,员工编号\n王五,101\n李娜,\n赵磊,105", "--prizes 3").shows(&["names: 3", "105"]);
}

#[test]
fn names_that_could_be_misread_are_asked_about_or_refused() {
    for (file, text, cause) in [
        ("a.txt", "Bob\nAnn 3", "what is the 3"),
        ("a.txt", "Bob\n??\n??", "letters were lost"),
        ("a.txt", "Bob\nAnn, 1,000", "no whole number"),
        ("a.txt", "Bob\nAnn 1,000", "no whole number"),
        ("a.txt", "Bob\nAnn, 3.", "Ann"),
        ("a.txt", "Bob\nAnn, 2+1", "Ann, 2+1"),
        ("a.txt", "Bob\nAnn, three", "several people"),
        ("a.txt", "Bob\nAnn, £5", "no whole number"),
        ("a.txt", "Bob\n1,Ann", "1,Ann"),
        ("a.txt", "Bob\n张三 李四 王五", "several people"),
        ("a.txt", "Names\nAnn,101\nBob,102\nCy,103", "a detail"),
        ("a.txt", "Bob\n3 Ann", "what is the 3"),
        ("a.txt", "Bob\nAnn, 2.5", "no whole number"),
        ("a.txt", "Bob\nAnn (unpaid)", "Proposed: leave it out"),
        ("a.txt", "Bob\nAnn, Cy, Di", "several people"),
        ("a.txt", "Bob\nAnn, 5550100", "something else"),
        ("a.txt", "Bob, 2\nTotal, 3", "total"),
        ("a.csv", "\nName,Amount\nBob,5\nAnn,10", "\"Amount\" has figures"),
        ("a.csv", "\nName,Paid\nAnn,no\nBob,yes", "Paid"),
        ("a.csv", "Team,Name\nTotal,everybody\nIT,Ann", "looks like a total"),
        ("a.csv", "Name,Entries\nAnn,\nBob,2", "Ann"),
    ] {
        from_names(file, text, "").refuses(&["line 2", cause]);
    }
}

#[test]
fn the_fingerprint_comes_first_and_the_rooms_number_changes_the_draw() {
    let folder = folder();
    let draw = |number| {
        folder
            .typing("raffle --tickets 1-9999 --prizes 3 --seed 1 --ask-room --receipt r.json --force", number)
    };
    let (one, other) = (draw("dice\n352\n"), draw("353\n"));
    assert!(one.out != other.out && one.err.lines().next() == other.err.lines().next());
    let noted = other.err.lines().next().unwrap().strip_prefix("Fingerprint: ").unwrap();
    folder.run(&format!("verify r.json --fingerprint {noted}")).shows(&["you noted", "353", "holds."]);
    draw("").refuses(&["nothing was drawn"]);
}

#[test]
fn a_stored_receipt_holds_and_any_change_to_it_does_not() {
    let receipt: Value = serde_json::from_slice(&fixture("receipt-v2-raffle.json")).unwrap();
    let verify = |receipt: &Value| folder().typing("verify -", receipt.to_string());
    verify(&receipt).shows(&["was absent", "The receipt holds."]);
    for (pointer, changed) in [
        ("/entries/0/count", json!(249)),
        ("/entries/1/name", json!("red")),
        ("/entries/1/first", json!("102")),
        ("/prizes/1", json!("A car")),
        ("/half", json!("1.00")),
        ("/room_number", json!("353")),
        ("/secret", json!("0".repeat(64))),
        ("/draws/0/ticket", json!("blue 0")),
        ("/draws/0/prize", json!(0)),
        ("/draws/0/absent", json!(false)),
    ] {
        let mut forged = receipt.clone();
        *forged.pointer_mut(pointer).unwrap() = changed;
        assert_eq!(verify(&forged).code, 1, "{pointer}");
    }
}

#[test]
fn the_largest_receipt_is_verified() {
    let letters = |number: u32| {
        String::from_iter([number / 500, number % 500].map(|own| char::from_u32(0x4e00 + own).unwrap()))
    };
    let names =
        String::from_iter((0..100_000).map(|number| format!("{}{}\n", "欧阳".repeat(20), letters(number))));
    let folder = folder().with("names.txt", names);
    folder.run("raffle --names names.txt --prize 'Mug x100,000' --receipt all.json -o winners.csv").ok();
    folder.run("verify all.json -o audit.txt").ok();
    assert!(folder.read("audit.txt").contains("The receipt holds."));
}
