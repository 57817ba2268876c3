//! Tickets as people write and save them.

use rust_xlsxwriter::{Format, Workbook};

use crate::check::{BET, RESULTS};
use crate::harness::{Ran, folder, utf16};

fn check(tickets: impl AsRef<[u8]>) -> Ran {
    folder()
        .with("tickets", tickets)
        .with("results", RESULTS)
        .run_on_old_results("check ssq tickets --results results --format json")
}

/// Each bet as "owner draws: bet".
fn read(tickets: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |bet: &serde_json::Value| {
        let draws = Vec::from_iter(
            bet["plays"].as_array().unwrap().iter().map(|play| &play["draw"].as_str().unwrap()[6..]),
        );
        format!(
            "{} {}: {}",
            bet["owner"].as_str().unwrap_or("-"),
            draws.join(","),
            bet["bet"].as_str().unwrap()
        )
    };
    check(tickets).json()["bets"].as_array().unwrap().iter().map(describe).collect()
}

const SLIP: &str = "中国福利彩票\n玩法:双色球-单式 机号:31050123\n开奖期:2025002 25-01-05\n\
    A.01 02 03 04 05 06-07 (3)\nB.11 12 13 14 15 16-01 (1)\nC.-- -- -- -- -- ---- (-)\n\
    合计8元\n销售时间:2025-01-04 12:30:05\n001期开奖号码:01 02 03 04 05 06-07\n感谢您为公益事业贡献2.88元\n";

#[test]
fn a_printed_slip_gives_its_bets_and_never_its_footer() {
    assert_eq!(read(SLIP), [format!("- 2: {BET} x3"), "- 2: 11 12 13 14 15 16+01".into()]);
    assert_eq!(read(format!("{SLIP}\n{SLIP}")).len(), 4);
    assert_eq!(read(format!("{BET}\n上期开奖号码:\n11 12 13 14 15 16+01\nWinning numbers: {BET}")).len(), 1);
}

#[test]
fn a_slip_s_total_must_equal_its_bets() {
    check(SLIP.replace("合计8", "合计18")).refuses(&["line 7", "¥18.00", "¥8.00"]);
    assert_eq!(read(format!("期号:2025001-2025003\n{BET}\n合计:6元")), [format!("- 1,2,3: {BET}")]);
}

#[test]
fn indexes_owners_and_comments() {
    let tickets = format!(
        "Office pool\n# a comment\n1. {BET}\n② {BET}\n9、{BET}\n张三：{BET}\n\
         A. Smith: {BET}\nPlayer 2: {BET}\nBo,{BET}\nCy:\n{BET}\n3) {BET}"
    );
    let owners = ["-", "-", "-", "张三", "A. Smith", "Player 2", "Bo", "Cy", "Cy"];
    assert_eq!(read(tickets), owners.map(|owner| format!("{owner} 3: {BET}")));
}

#[test]
fn labels_run_across_lines() {
    let tickets = format!(
        "张三：红球:01 02 03\n04 05 06 07\n蓝球:08 09 [2倍]\n\
         红胆:01 02\n红拖:\n03 04 05 06 07\n蓝单:08\n倍数:3\n\
         {BET}\n红单:01 02 03 04 05 06\n蓝单:07"
    );
    assert_eq!(
        read(tickets),
        [
            "张三 3: 01 02 03 04 05 06 07+08 09 x2".into(),
            "- 3: 01 02#03 04 05 06 07+08 x3".into(),
            format!("- 3: {BET}"),
            format!("- 3: {BET}"),
        ]
    );
    check("红球:01 02 03 04 05 06 07").refuses(&["line 1", "blue"]);
    check(format!("红球:11 12 13 14 15 16\n{BET}")).refuses(&["line 1", "blue"]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    let unread = &check(format!("{BET}\nsee you soon")).json()["unread"];
    assert_eq!(*unread, serde_json::json!([{ "file": "tickets", "line": 2, "text": "see you soon" }]));
    assert_eq!(read(format!("{BET}\n倍数:2")), [format!("- 3: {BET} x2")]);
    check(format!("{BET}\n{BET}\n倍数:2")).refuses(&["line 3", "each bet above"]);
    check(format!("{BET}\n期号:2025001")).refuses(&["line 2", "those above it"]);
    check(format!("期号:2025001\n{BET}\n期号:soon\n{BET}")).refuses(&["line 3", "which draws"]);
    assert_eq!(check(format!("双色球 {BET}")).json(), check(BET).json());
    assert_eq!(read(format!("Ann {BET}")), [format!("Ann 3: {BET}")]);
    check(format!("Ann: 1 2\n{BET}")).refuses(&["line 1"]);
    check("张三 02 07 12 19 24 34+10").refuses(&["34 is out of range"]);
}

const SHEET: &str = "姓名,期号,红球1,红球2,红球3,红球4,红球5,红球6,蓝球,倍数,备注\n\
                     张三,2025001,1,2,3,4,5,6,7,2,paid\n\
                     李四,25002,1,2,3,4,5,6,7,,paid\n";

fn sheet_bets() -> [String; 2] {
    [format!("张三 1: {BET} x2"), format!("李四 2: {BET}")]
}

#[test]
fn a_sheet_reads_however_it_is_saved() {
    let layouts = [
        SHEET.to_owned(),
        SHEET.replace(',', ";").replace('\n', "\r\n"),
        SHEET.replace(',', "\t"),
        SHEET.replace(',', " , "),
        format!("\u{feff}合买记录,,\n,,\n{SHEET},,,\n合计,,,,,,,,,3,\n"),
        "Stake,Blue,Name,Reds,Issue\n\
         x2,07,张三,\"01,02,03,04,05,06\",2025001\n\
         1,7.0,李四,10203040506,2025002"
            .to_owned(),
        format!("owner,draw date,numbers\n张三,2025/1/2,{BET} x2\n李四,5 Jan 2025,1 2 3 4 5 6 7"),
    ];
    for layout in &layouts {
        assert_eq!(read(layout), sheet_bets(), "{layout}");
    }
    assert_eq!(read(encoding_rs::GBK.encode(SHEET).0), sheet_bets());
    assert_eq!(read(utf16(&format!("\u{feff}{SHEET}"))), sheet_bets());
    check(SHEET.replacen("paid", "", 1)).refuses(&["备注", "Proposed: those that say yes"]);
}

#[test]
fn faults_in_a_sheet_are_named_at_their_true_line() {
    check(SHEET.replace('\n', "\r\n\r\n").replace("25002", "")).refuses(&["line 5", "issue is blank"]);
    check(SHEET.replace("6,7,2", "6,,2")).refuses(&["line 2", "no number for blue"]);
    check("name,reds,blue\n\"Ann\nLee\",1 2 3 4 5 6,7\nBo,1,2,3,4,5,6,7").refuses(&["line 4", "8 cells"]);
    check("name,reds,blue\n\"Ann,1 2 3 4 5 6,7").refuses(&["line 2", "never closes"]);
    check(["\u{feff}".as_bytes(), SHEET.as_bytes(), b"\xd5\xc5,25002,1,2,3,4,5,6,7\n"].concat())
        .refuses(&["line 4", "--encoding"]);
}

#[test]
fn a_workbook_with_a_title_merged_cells_a_total_and_other_sheets() {
    let (mut book, plain) = (Workbook::new(), Format::new());
    let sheet = book.add_worksheet().set_name("Bets").unwrap();
    sheet.merge_range(1, 1, 1, 9, "Office pool", &plain).unwrap();
    sheet
        .write_row(3, 1, ["Name", "Issue"])
        .unwrap()
        .merge_range(3, 3, 3, 8, "Reds", &plain)
        .unwrap()
        .write_row(3, 9, ["Blue", "Cost"])
        .unwrap();
    sheet.merge_range(4, 1, 5, 1, "Ann", &plain).unwrap();
    for row in 4..7 {
        sheet.write_row(row, 2, [2_024_997 + row, 1, 2, 3, 4, 5, 6, 7, 2]).unwrap();
    }
    sheet.write(7, 1, "Total").unwrap().write(7, 10, 6).unwrap();
    book.add_worksheet().set_name("Results").unwrap().write(0, 0, BET).unwrap();
    assert_eq!(
        read(book.save_to_buffer().unwrap()),
        ["Ann 1", "Ann 2", "- 3"].map(|start| format!("{start}: {BET}"))
    );

    book.worksheet_from_index(0).unwrap().write(6, 9, 17).unwrap();
    check(book.save_to_buffer().unwrap()).refuses(&["sheet Bets, row 7", "blue 17"]);
}

#[test]
fn a_slip_may_print_its_issue_below_its_bets() {
    let slip = |issue: u32| {
        format!(
            "中国福利彩票\n7A3B-12CD-4455-9F0E-AB12/12345678\nA.{BET} (1)\n合计:2元\n\
             开奖期:{issue}\n销售期:{issue}-123\n25-01-01 12:30:05\n"
        )
    };
    assert_eq!(read(slip(2025001) + &slip(2025002)), [format!("- 1: {BET}"), format!("- 2: {BET}")]);
}

#[test]
fn what_would_change_a_bet_is_never_taken_for_a_name_or_a_title() {
    assert_eq!(read(format!("5倍：{BET}")), [format!("- 3: {BET} x5")]);
    for start in ["张三(2倍)：", "Ann x2: ", "追号3期\n", "每注五倍\n", "倍数:2\n"] {
        check(format!("{start}{BET}")).refuses(&["line 1", "Proposed:"]);
    }
    check(format!("姓名,号码\n张三(2倍),{BET}")).refuses(&["line 2", "Proposed:"]);
    assert_eq!(read(format!("2025年1月2日\n{BET}")), [format!("- 1: {BET}")]);
    check("9\t01 02 03 04 05 06+07").refuses(&["may or may not be a ball"]);
    let powerball = |tickets: &str| {
        folder().with("t", tickets).run("check powerball t --draw '1 2 3 4 5+6 x2' --format json")
    };
    for start in ["Power Play: Yes\n", "Ann (PP): ", "Power Play:\n"] {
        powerball(&format!("{start}1 2 3 4 9 6")).refuses(&["line 1", "Proposed:"]);
    }
    assert_eq!(
        powerball("A 01 02 03 04 09 QP 06 QP\nPOWER PLAY - NO\nPrinted 07/07/2026 10:22").json()["won"],
        "50000.00"
    );
    assert_eq!(powerball("Name,1,2,3,4,5,Powerball\nMax,1,2,3,4,9,6").json()["won"], "50000.00");
}

#[test]
fn a_draw_in_a_sheet_a_commented_bet_and_a_wrong_cost_are_noted() {
    let ran = check(format!("姓名,号码,金额\n张三,{BET},10\n开奖号码,{BET},"));
    crate::harness::assert_has(&ran.err, &["Line 2 states a cost", "line 3 was not read"]);
    assert_eq!(ran.json()["lines"], 1);
    assert!(check(format!("# {BET}\n{BET}")).err.contains("line 1 was not read"));
}

#[test]
fn a_sheet_may_name_its_draws_by_two_columns_or_by_its_own_name() {
    assert_eq!(
        read(format!("First name,Last name,From,To,Numbers\nAnn,Lee,2025001,2025002,{BET}")),
        [format!("Ann Lee 1,2: {BET}")]
    );
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name("2025001").unwrap();
    sheet.write_row(0, 0, ["numbers", "stake"]).unwrap().write(1, 0, BET).unwrap();
    assert_eq!(read(book.save_to_buffer().unwrap()), [format!("- 1: {BET}")]);
}

#[test]
fn a_chinese_name_needs_no_colon_and_takes_no_label_with_it() {
    let lines = [
        "王芳 01 02 03 04 05 06+07",
        "2. 王芳 红球：01 02 03 04 05 06 蓝球：07",
        "王芳红球 01 02 03 04 05 06 蓝球 07",
        "4. 王芳 双色球 01 02 03 04 05 06+07",
        "王芳 胆 01 02 拖 03 04 05 06 11+07",
        "小红：01 02 03 04 05 06+07",
    ];
    let check = |text: &str| folder().with("t", text).run("check ssq t --draw '1 2 3 4 5 9+7' --format json");
    let report = check(&lines.join("\n")).json();
    let owners = report["bets"].as_array().unwrap().iter().map(|bet| bet["owner"].as_str().unwrap());
    assert_eq!(Vec::from_iter(owners), ["王芳", "王芳", "王芳", "王芳", "王芳", "小红"]);
    assert_eq!(report["lines"], 10);
}
