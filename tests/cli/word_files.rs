//! A list of words, as people save it.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::harness::{Ran, assert_has, fixture, folder, utf16};

const ITEMS: [&str; 9] =
    ["#1 hit", "7", "Hello, world", "say \"hi\"", "3 × 4", "你好，世界", "007", "---", "3.0"];

fn cards(name: &str, bytes: impl AsRef<[u8]>) -> Ran {
    folder().with(name, bytes).run(&format!("cards --words {name} --size 3 -n 1 --seed 1 --format json"))
}

fn workbook(rows: &[&[&str]]) -> Workbook {
    let mut book = Workbook::new();
    book.add_worksheet().write_row_matrix(1, 1, rows.iter().map(|row| row.iter().copied())).unwrap();
    book
}

#[test]
fn every_form_gives_the_same_items_just_as_they_were_typed() {
    let plain = cards("a.txt", ITEMS.join("\n")).json();
    let mut found = Vec::from_iter(
        plain["cards"][0]["rows"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()),
    );
    found.retain(|text| ITEMS.contains(&text.as_str().unwrap()));
    assert_eq!(found.len(), 9);
    let quoted = ITEMS.map(|item| format!("\"{}\",", item.replace('"', "\"\""))).join("\r\n");
    let column = Vec::from_iter([&"Words"].into_iter().chain(&ITEMS).map(std::slice::from_ref));
    for (name, bytes) in [
        ("a.txt", format!("\u{feff} {}\r\n\r\n", ITEMS.join(" \t\r\n\r\n")).into_bytes()),
        ("a.txt", utf16(&format!("\u{feff}{}", ITEMS.join("\r")))),
        ("a.txt", encoding_rs::GBK.encode(&ITEMS.join("\n")).0.into_owned()),
        ("a.txt", ITEMS.map(|item| format!("\u{f0b7}\t{item}\n")).concat().into_bytes()),
        ("a.txt", String::from_iter((1..).zip(ITEMS).map(|(n, item)| format!("{n}. {item}\n"))).into_bytes()),
        (
            "a.txt",
            (1..)
                .zip(ITEMS)
                .fold(String::from("Week 4\n\n"), |all, (n, item)| format!("{all}{n}. {item}\n"))
                .into_bytes(),
        ),
        ("a.csv", format!("Word,\r\n{quoted}").into_bytes()),
        ("a.xlsx", workbook(&column).save_to_buffer().unwrap()),
    ] {
        let made = cards(name, bytes).json();
        assert_eq!([&made["deck"], &made["cards"]], [&plain["deck"], &plain["cards"]], "{name}");
    }
}

#[test]
fn two_columns_are_clues_and_answers() {
    let joined =
        |between: &str| String::from_iter((11..20).map(|n| format!("{n} + {n}{between}{}\n", 2 * n)));
    let expected = cards("a.txt", joined(" = ")).json();
    let swapped = String::from_iter((11..20).map(|n| format!("{};{};{n} + {n}\n", n - 10, 2 * n)));
    for (name, text) in [
        ("a.txt", joined("\t")),
        ("a.csv", joined(",")),
        ("a.csv", format!("No.;Answer;Question\n{swapped}")),
    ] {
        assert_eq!(cards(name, text).json(), expected, "{name}");
    }
}

#[test]
fn what_could_be_misread_is_refused_or_said() {
    let list = |more: &str| format!("a\nb\nc\nd\ne\nf\ng\napple\n{more}");
    cards("a.txt", list("Apple ")).refuses(&["line 9", "\"Apple\" is repeated"]);
    cards("a.txt", list("2 × 6 = 12\n3 × 4 = 12")).refuses(&["line 10", "\"12\" is repeated"]);
    cards("a.txt", list("2 × 6 = 12\n3 × 4 =")).refuses(&["line 10", "no answer"]);
    cards("a.txt", list("\u{1b}[2J")).refuses(&["line 9", "can't be shown"]);
    cards("a.txt", list(&"x".repeat(121))).refuses(&["line 9", "120"]);
    cards("a.csv", list("Hello, world")).refuses(&["what is column 2", "world"]);
    assert_has(&cards("a.txt", "a, b, c, d, e, f, g, h, i").err, &["parted into several items"]);
    cards("a.txt", " \n\n").refuses(&["empty"]);
    cards("a.csv", String::from_iter((1..=9).map(|n| format!("{n},w{n}\n")))).refuses(&["what is column 1"]);
    assert_has(&cards("a.csv", list("A")).err, &["\"a\", was taken as an item"]);
    let mut dated = workbook(&Vec::from_iter(ITEMS.iter().map(std::slice::from_ref)));
    let (half, format) = (ExcelDateTime::from_ymd(2026, 1, 2).unwrap(), Format::new().set_num_format("m/d"));
    dated.worksheet_from_index(0).unwrap().write_datetime_with_format(10, 1, half, &format).unwrap();
    cards("a.xlsx", dated.save_to_buffer().unwrap()).refuses(&["row 11", "as a date"]);
}

#[test]
fn a_number_that_its_format_disguises_is_refused() {
    let with = |number: f64, code: &str| {
        let mut book = workbook(&Vec::from_iter(ITEMS[..8].iter().map(std::slice::from_ref)));
        let (sheet, format) = (book.worksheet_from_index(0).unwrap(), Format::new().set_num_format(code));
        sheet.write_with_format(9, 1, number, &format).unwrap();
        // Text is shown as it is, whatever its format.
        sheet.write_with_format(2, 1, "7", &format).unwrap();
        cards("a.xlsx", book.save_to_buffer().unwrap())
    };
    for (number, code) in [(0.5, "0%"), (0.5, "# ?/?"), (1.5, "\"£\"0.00"), (8.0, "000"), (2.6, "0")] {
        with(number, code).refuses(&["row 10", "in a format"]);
    }
    with(1000.0, "#,##0").refuses(&["row 10", "in a format"]);
    for (number, code) in [(0.5, "General"), (1200.0, "0"), (999.0, "#,##0"), (12.0, "0_ "), (12.0, "@")] {
        with(number, code).shows(&[&format!("\"{number}\"")]);
    }
    let old = folder().with("a.xls", fixture("looks.xls"));
    old.run("cards --words a.xls --sheet Shares --size 3 -n 1").refuses(&["row 9", "in a format"]);
    old.run("cards --words a.xls --sheet Plain --size 3 -n 1 --format json").shows(&["\"0.5\""]);
}
