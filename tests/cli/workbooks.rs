//! Which sheets, rows and cells of a workbook count, for every reader.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Formula, Note, Workbook, Worksheet, XlsxError};

use crate::harness::{Folder, assert_has, fixture, folder};

const WINNER: &str = "1 2 3 4 5 6+7";
const DRAW: &str = "--draw '1 2 3 4 5 9+7'";

/// Each sheet's name and its rows, with `|` between cells. A name in brackets is a hidden sheet's.
fn book(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(name.trim_matches(['(', ')'])).unwrap();
        sheet.set_active(!name.starts_with('(')).set_hidden(name.starts_with('('));
        sheet.write_row_matrix(0, 0, rows.lines().map(|row| row.split('|'))).unwrap();
    }
    book
}

fn saved(mut book: Workbook) -> Folder {
    folder().with("b.xlsx", book.save_to_buffer().unwrap())
}

/// Each reader's command, two different sheets that fit it, and what each makes it print.
const READERS: [(&str, [&str; 2], [&str; 2]); 5] = [
    ("check ssq b.xlsx --draw '1 2 3 4 5 9+7'", ["Ann|1 2 3 4 5 6+7", "Bo|1 2 3 4 5 6+8"], ["Ann", "Bo"]),
    (
        "check ssq --bet '1 2 3 4 5 6+7' --results b.xlsx",
        ["issue|red|blue\n2025001|1 2 3 4 5 9|7", "issue|red|blue\n2025001|1 2 3 4 5 9|8"],
        ["Third prize", "Fourth prize"],
    ),
    (
        "check ssq --bet '1 2 3 4 5 6+7' --draw '1 2 3 4 5 9+7' --shares b.xlsx",
        ["name|amount\nAnn|1", "name|amount\nBo|1"],
        ["Ann", "Bo"],
    ),
    (
        "claim --deck F7QM-3XWF --card 1 --calls-file b.xlsx",
        ["8\n20\n55\n70", "8\n20\n55\n1\n70"],
        ["call 4", "call 5"],
    ),
    (
        "claim bingo75 --card-file b.xlsx --calls '1 16 31 46 61'",
        [
            "1|16|31|46|61\n2|17|32|47|62\n3|18|FREE|48|63\n4|19|34|49|64\n5|20|35|50|65",
            "2|17|32|47|62\n1|16|31|46|61\n3|18|FREE|48|63\n4|19|34|49|64\n5|20|35|50|65",
        ],
        ["row 1", "row 2"],
    ),
];

#[test]
fn a_hidden_sheet_is_never_read() {
    for (command, [hidden, shown], [wrong, right]) in READERS {
        let out = saved(book(&[("(Old)", hidden), ("New", shown)])).run(command).ok();
        assert!(out.contains(right) && !out.contains(wrong), "{command}: {out}");
    }
}

#[test]
fn a_sheet_is_found_by_its_content() {
    for (command, [rows, _], [right, _]) in READERS {
        saved(book(&[("Read me", "Good luck to all"), ("Sheet2", rows)])).run(command).shows(&[right]);
    }
}

#[test]
fn two_sheets_that_fit_are_a_question() {
    for (command, [first, second], [_, right]) in READERS {
        let folder = saved(book(&[("First", first), ("Second", second)]));
        folder.run(command).refuses(&["First", "Second", "--sheet"]);
        folder.run(&format!("{command} --sheet second")).shows(&[right]);
    }
}

#[test]
fn a_hidden_row_is_reported() {
    for (command, [rows, _], _) in READERS {
        let mut book = book(&[("Only", rows)]);
        book.worksheet_from_index(0).unwrap().set_row_hidden(0).unwrap();
        let ran = saved(book).run(command);
        assert_has(&(ran.out + &ran.err), &["sheet Only: row 1 is hidden"]);
    }
}

#[test]
fn sheets_for_different_draws_are_read_together_and_named_in_the_report() {
    let folder = saved(book(&[("2025001", WINNER), ("2025002", WINNER)]))
        .with("results", "2025001 1 2 3 4 5 9+7\n2025002 1 2 3 4 5 9+8");
    let command = "check ssq b.xlsx --results results";
    folder.run(command).shows(&["2025001, 1", "2025002, 1", "¥3,200.00"]);
    assert_eq!(folder.run(&format!("{command} --format json")).json()["bets"][1]["sheet"], "2025002");
}

#[test]
fn an_error_and_a_merged_stake_are_refused() {
    let rows = format!("name|numbers|stake\nAnn|{WINNER}|2\nBo|{WINNER}|1");
    let mut broken = book(&[("Bets", &rows)]);
    let error = Formula::new("=1/0").set_result("#DIV/0!");
    broken.worksheet_from_index(0).unwrap().write(1, 2, error).unwrap();
    saved(broken).run(&format!("check ssq b.xlsx {DRAW}")).refuses(&["row 2", "#DIV/0!"]);

    let mut merged =
        book(&[("Results", "issue|red|blue|一等奖奖金\n2025001|1 2 3 4 5 6|7\n2025002|1 2 3 4 5 6|7")]);
    merged.worksheet_from_index(0).unwrap().merge_range(1, 3, 2, 3, "5000000", &Format::new()).unwrap();
    saved(merged).run(&format!("check ssq --bet '{WINNER}' --results b.xlsx")).refuses(&["merged"]);
}

#[test]
fn what_stands_beside_a_bet_is_asked_about() {
    type Change = fn(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>;
    let changes: [(Change, &str); 3] = [
        (|sheet| sheet.write(1, 3, "cancelled"), "has remarks, like \"cancelled\""),
        (|sheet| sheet.insert_note(1, 1, &Note::new("Not paid")), "row 2: this row has the comment"),
        (
            |sheet| sheet.write_with_format(1, 0, "Ann", &Format::new().set_font_strikethrough()),
            "row 2: this cell is struck through",
        ),
    ];
    for (change, cause) in changes {
        let mut book = book(&[("Bets", &format!("name|numbers\nAnn|{WINNER}"))]);
        change(book.worksheet_from_index(0).unwrap()).unwrap();
        saved(book).run(&format!("check ssq b.xlsx {DRAW}")).refuses(&[cause]);
    }
}

#[test]
fn a_card_with_a_slip_in_it_is_never_passed_over_for_another_sheet() {
    let (command, [whole, other], _) = READERS[4];
    saved(book(&[("Ann", whole), ("Bo", &other.replace("65", "6s"))])).run(command).refuses(&["Bo"]);
}

fn ods(tables: &str) -> Folder {
    let content = format!(
        r#"<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0">
        <office:automatic-styles><style:style style:name="off" style:family="table">
        <style:table-properties table:display="false"/></style:style>
        <style:style style:name="out">
        <style:text-properties style:text-line-through-style="solid"/></style:style>
        </office:automatic-styles>
        <office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>
        </office:document-content>"#
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    folder().with("b.ods", archive.finish().unwrap().into_inner())
}

#[test]
fn an_open_document_sheet_reads_like_any_other() {
    let row = |attributes: &str, name: &str| {
        let cell = |text| {
            format!(
                r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            )
        };
        format!("<table:table-row {attributes}>{}{}</table:table-row>", cell(name), cell(WINNER))
    };
    let table = |attributes: &str, rows: String| format!("<table:table {attributes}>{rows}</table:table>");
    let hidden = table(r#"table:name="Old" table:style-name="off""#, row("", "Cy"));
    let shown = table(r#"table:name="New""#, row("", "Ann") + &row(r#"table:visibility="collapse""#, "Bo"));
    let out = ods(&(hidden + &shown)).run(&format!("check ssq b.ods {DRAW}")).ok();
    assert_has(&out, &["Ann", "Bo", "¥6,000.00", "row 2 is hidden"]);

    let comment =
        "<office:annotation><dc:date>2026</dc:date><text:p>void</text:p></office:annotation><text:p>";
    let commented = table(r#"table:name="A""#, row("", "Ann").replacen("<text:p>", comment, 1));
    ods(&commented).run(&format!("check ssq b.ods {DRAW}")).refuses(&["row 1", "void"]);

    let column = r#"<table:table-column table:default-cell-style-name="out"/>"#;
    for rows in [
        row("", "Ann").replacen("-cell ", r#"-cell table:style-name="out" "#, 1),
        row("", r#"<text:span text:style-name="out">Ann</text:span>"#),
        column.to_owned() + &row("", "Ann"),
    ] {
        let struck = ods(&table(r#"table:name="A""#, rows));
        struck.run(&format!("check ssq b.ods {DRAW}")).refuses(&["row 1", "struck through"]);
    }

    let repeated = table(r#"table:name="Big""#, row(r#"table:number-rows-repeated="900000000""#, "Ann"));
    ods(&repeated).run(&format!("check ssq b.ods {DRAW}")).refuses(&["limit"]);
}

#[test]
fn an_open_document_number_is_an_item_only_as_it_is_shown() {
    let list = |last: &str| {
        let cell = |(value, shown): (u32, String)| {
            let cell = format!(r#"<table:table-cell office:value-type="float" office:value="{value}">"#);
            format!("<table:table-row>{cell}<text:p>{shown}</text:p></table:table-cell></table:table-row>")
        };
        let cells = (11..19).map(|value| (value, value.to_string())).chain([(50, last.to_owned())]);
        ods(&format!(r#"<table:table table:name="A">{}</table:table>"#, String::from_iter(cells.map(cell))))
            .run("cards --words b.ods --size 3 -n 1 --format json")
    };
    list("50").shows(&["\"50\""]);
    list("£50.00").refuses(&["row 9", "in a format"]);
}

#[test]
fn an_old_workbook_shows_its_struck_cells_and_hidden_rows() {
    let folder = folder().with("b.xls", fixture("looks.xls"));
    folder.run(&format!("check ssq b.xls --sheet Struck {DRAW}")).refuses(&["row 3", "struck through"]);
    folder.run(&format!("check ssq b.xls --sheet Bets {DRAW}")).shows(&["¥6,000.00", "row 3 is hidden"]);
}
