//! An organiser's spreadsheet.

use crate::harness::{Folder, assert_has, folder};
use crate::pool::{column, enter, pool_of_two};

fn empty(sheet: &str) -> Folder {
    let pool = folder().with("sheet.csv", sheet);
    enter(&pool, "new --currency CNY");
    pool
}

#[test]
fn a_list_of_names_makes_members() {
    for (sheet, names, shares) in [
        ("Ann\nBo\n", "Ann Bo", "1 1"),
        ("Office pool\n1. Ann\n2. Bo\n", "Ann Bo", "1 1"),
        ("Ann x2\nBo\nCy (3 shares)\n", "Ann Bo Cy", "2 1 3"),
        ("1. 张三 2份\n2. 李四\n3. 赵六（3份）\n4. 王五 ×4\n", "张三 李四 赵六 王五", "2 1 3 4"),
        ("Ann ¥10\nBo x2\n", "Ann Bo", "1 2"),
        ("Name\nDesk 1\nAnn\n", "Desk 1 Ann", "1 1"),
        ("合买名单\n序号,姓名,份数,电话\n1,张三,2份,13800000000\n2,李四,1,\n", "张三 李四", "2 1"),
        (
            "name\tshares\tjoined\tleft\nAnn\t3\t2026-01-05\t\nBo\t1\t2026-01-05\t2026-02-01\n",
            "Ann Bo",
            "3 0",
        ),
    ] {
        let pool = empty(sheet);
        enter(&pool, "import sheet.csv --date 2026-04-01\nimport sheet.csv --date 2026-04-01");
        assert_eq!([column(&pool, "members", "name"), column(&pool, "members", "shares")], [names, shares]);
    }
}

#[test]
fn a_latecomer_under_a_numbered_list_is_proposed_and_a_remark_is_not() {
    for (end, names) in [
        ("Dave x2\nEve", "Ann Bo Cy Dave Eve"),
        ("王五", "Ann Bo Cy 王五"),
        ("Thanks!\nPam", "Ann Bo Cy"),
        ("\nPam", "Ann Bo Cy"),
        ("Pay me by Friday", "Ann Bo Cy"),
    ] {
        let pool = empty(&format!("1. Ann\n2. Bo\n3. Cy\n{end}\n"));
        pool.run("pool import sheet.csv --date 2026-04-01 --yes").ok();
        assert_eq!(column(&pool, "members", "name"), names, "{end}");
    }
}

#[test]
fn payments_come_dated_or_by_the_week() {
    for (sheet, flags, last) in [
        (
            "name,date,amount\nAnn,2026-04-02,20\nBo,2026-04-02,¥10\nann,2026-04-09,5.50\nTotal,,35.50",
            "",
            "04-09",
        ),
        ("02/04/2026;Ann;20\n02/04/2026;Bo;10\n19/04/2026;Ann;5,50", "", "04-19"),
        (
            "日期,姓名,金额(元),备注\n2026/4/2,Ann,20,微信\n2026/4/2,Bo,10,\n2026年4月9日,Ann,5.5,",
            "",
            "04-09",
        ),
        (",2026-04-02,2026-04-09,Total\nAnn,20,5.50,25.50\nBo,10,,10\nTotal,30,5.50,35.50", "", "04-09"),
        ("Name,Week 1,Week 2\nAnn,20,5.50\nBo,✓,-", "--date 2026-04-02 --amount 10", "04-09"),
        ("姓名,12月25日,1月8日\nAnn,20,5.50\nBo,10,未交", "--date 2025-12-01", "01-08"),
    ] {
        let pool = pool_of_two("CNY").with("sheet.csv", sheet);
        enter(&pool, &format!("import sheet.csv {flags}\nimport sheet.csv {flags}"));
        assert_eq!(column(&pool, "members", "paid"), "25.50 10.00", "{sheet}");
        pool.run("pool export payments").shows(&[&format!("Ann,2026-{last},5.50")]);
    }
}

#[test]
fn a_payment_among_shares_stays_a_payment() {
    for list in ["1. Ann 2 shares\n2. Di\n3. Cy paid 20", "1. Ann 2份\n2. 钱七\n3. 孙八 已付20"] {
        let pool = pool_of_two("CNY").with("list.txt", list);
        pool.run("pool import list.txt --date 2026-04-02 --yes").ok();
        assert_has(&column(&pool, "members", "paid"), &["20.00"]);
        assert!(!column(&pool, "members", "shares").contains("20"), "{list}");
    }
}

#[test]
fn a_workbook_is_read_too() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let (sheet, as_date) = (book.add_worksheet(), rust_xlsxwriter::Format::new().set_num_format("d-mmm"));
    sheet.write(0, 0, "Name").unwrap().write_with_format(0, 1, 46114, &as_date).unwrap();
    sheet.write(1, 0, "Bo").unwrap().write(1, 1, 12.5).unwrap();
    let pool = pool_of_two("CNY").with("sheet.xlsx", book.save_to_buffer().unwrap());
    pool.run("pool import sheet.xlsx").shows(&["Bo paid ¥12.50 on 2026-04-02"]);
}

#[test]
fn whatever_could_be_misread_is_refused_or_asked() {
    for (sheet, part) in [
        ("name,date,amount\nAnm,2026-04-02,20", "or is that Ann?"),
        ("Ann,20\nBo,10", "no date"),
        ("Ann 20\nBo 10", "no date"),
        ("name,amount\nAnn,20", "no date"),
        ("name,date,amount\nAnn,2026-04-02,20\nBo,,5", "take the date above it"),
        ("name,date,amount\nAnn,02/04/2026,20", "day or the month"),
        ("name,date,amount\nAnn,2026-04-02,-20", "not an amount"),
        ("name,date,amount\nAnn,2026-04-02,$20", "another currency"),
        ("name,date,amount ($)\nAnn,2026-04-02,20", "another currency"),
        ("name,date,amount,owes\nAnn,2026-04-02,20,5", "column \"owes\" has figures"),
        ("name,date,amount\nAnn (unpaid),2026-04-02,20\nBo,2026-04-02,5", "has a remark in it"),
        ("name,date,amount\nAnn,2026-04-02,20\nTotal,,30", "which is ¥20.00"),
        ("name,2026-04-02\nAnn,yes", "--amount"),
        ("name,2026-04-02\nAnn,x", "--amount"),
        ("name,2026-04-02\nAnn,IOU", "Proposed: not paid"),
        ("name,2026-04-02,note\nAnn,5,\nBo,5,will pay on Friday", "has remarks"),
        ("name,2026-04-02\nAnn,5\nNB: five a week,", "won't count"),
        ("name,2026-04-02\nAnn,5\nann,5", "twice"),
        ("name,Week 1\nAnn,5", "--date"),
        ("name,2026-04-02,amount\nAnn,5,5", "isn't entered"),
    ] {
        let pool = pool_of_two("CNY").with("sheet.csv", sheet);
        pool.run("pool import sheet.csv").refuses(&[part]);
        assert_eq!(column(&pool, "members", "paid"), "0.00 0.00");
    }
}

#[test]
fn a_sheet_that_has_grown_adds_only_what_is_new() {
    let pool = empty("name,2026-04-02\nAnn,5\n");
    pool.run("pool import sheet.csv").refuses(&["Ann from 2026-04-02"]);
    enter(&pool, "import sheet.csv --yes");
    let pool = pool.with("sheet.csv", "name,2026-04-02,2026-04-09\nAnn,5,5\n");
    assert_has(&pool.run("pool import sheet.csv").err, &["1 payment was in the book already"]);
    let pool = pool.with("sheet.csv", "name,2026-04-02,2026-04-09\nAnn,5,8\n");
    pool.run("pool import sheet.csv").refuses(&["has ¥5.00 for Ann", "now has ¥8.00"]);
    assert_eq!(column(&pool, "members", "paid"), "10.00");
}

#[test]
fn rows_that_are_no_one_person_are_asked_about_and_left_out() {
    for name in ["Tickets bought", "Winnings", "购票", "赵六、钱七"] {
        let pool = crate::harness::folder().with("in.csv", format!("name,2026-04-01\nAnn,5\n{name},8\n"));
        pool.run("pool new --currency CNY").ok();
        pool.run("pool import in.csv").refuses(&["line 3", name]);
        enter(&pool, "import in.csv --yes");
        assert_eq!(column(&pool, "members", "name"), "Ann");
    }
}

#[test]
fn a_sheet_imported_again_does_not_undo_corrections() {
    let pool = crate::harness::folder().with("in.csv", "name,2026-04-01\nAnne,100\n");
    for command in [
        "new --currency CNY",
        "import in.csv --date 2026-04-01",
        "correct 1 --name Ann",
        "correct 2 --amount 10",
    ] {
        pool.run(&format!("pool {command} --yes")).ok();
    }
    let before = pool.run("pool statement --format json").json();
    pool.run("pool import in.csv --date 2026-04-01 --yes").ok();
    assert_eq!(
        (pool.run("pool statement --format json").json(), &before["kitty"]),
        (before.clone(), &"10.00".into())
    );
}

#[test]
fn what_was_undone_is_imported_again_and_what_was_voided_is_not() {
    let pool = empty("name,2026-04-01,2026-04-08\nAnn,5,7\n").with("more.csv", "name,2026-04-15\nAnn,20\n");
    for command in ["import sheet.csv", "void 3", "import more.csv", "undo 5"] {
        pool.run(&format!("pool {command} --yes")).ok();
    }
    pool.run("pool import more.csv --yes").ok();
    pool.run("pool import sheet.csv --yes").ok();
    assert_eq!(column(&pool, "members", "paid"), "25.00");
}

#[test]
fn the_book_remembers_when_a_sheet_starts_and_what_a_tick_is() {
    for tick in ["yes", "1"] {
        let grown = format!("name,Week 1,Week 2\nAnn,{tick},{tick}\n");
        let pool = empty(&format!("name,Week 1\nAnn,{tick}\n")).with("grown.csv", grown);
        pool.run("pool import sheet.csv --date 2026-04-01 --amount 5 --yes").ok();
        pool.run("pool import grown.csv").refuses(&["start on 2026-04-01", "stand for 5.00"]);
        pool.run("pool import grown.csv --yes").ok();
        assert_eq!(column(&pool, "members", "paid"), "10.00");
    }
}

#[test]
fn a_member_whose_name_is_spelled_anew_pays_once() {
    let grown = "name,2026-04-01,2026-04-08\nAnn,5,\nBobby,5,5\nCy,5,\n";
    let pool = empty("name,2026-04-01\nAnn,5\nBob,5\nCy,5\n").with("grown.csv", grown);
    pool.run("pool import sheet.csv --yes").ok();
    pool.run("pool import grown.csv").refuses(&["Who is Bobby? Proposed: that is Bob"]);
    pool.run("pool import grown.csv --yes").ok();
    assert_eq!(column(&pool, "members", "paid"), "5.00 10.00 5.00");
}

#[test]
fn an_amount_that_was_changed_in_the_sheet_corrects_the_book() {
    let sheet = |amount: u32| format!("name,date,amount\nAnn,2026-04-02,{amount}\nBo,2026-04-02,10");
    let pool = pool_of_two("CNY").with("sheet.csv", sheet(20));
    enter(&pool, "import sheet.csv");
    let pool = pool.with("sheet.csv", sheet(25));
    pool.run("pool import sheet.csv").refuses(&["has ¥20.00 for Ann", "now has ¥25.00"]);
    enter(&pool, "import sheet.csv --yes\nimport sheet.csv");
    assert_eq!(column(&pool, "members", "paid"), "25.00 10.00");

    // A sheet of new payments alone takes nothing's place.
    let pool = pool.with("sheet.csv", "name,date,amount\nBo,2026-04-02,5");
    pool.run("pool import sheet.csv").refuses(&["a second payment"]);
    enter(&pool, "import sheet.csv --yes");
    assert_eq!(column(&pool, "members", "paid"), "25.00 15.00");
}

#[test]
fn a_payment_that_the_sheet_no_longer_has_is_named() {
    let sheet = "name,2026-04-01,2026-04-08\nAnn,10,10\nBo,10,5\n";
    let imported = |old: &str, new: &str| {
        let pool = pool_of_two("CNY").with("sheet.csv", sheet);
        enter(&pool, "import sheet.csv");
        let pool = pool.with("sheet.csv", sheet.replace(old, new));
        let ran = pool.run("pool import sheet.csv");
        assert_eq!(column(&pool, "members", "paid"), "20.00 15.00");
        ran
    };
    for (old, new) in [("04-08", "04-09"), ("04-08", "04-07"), ("Bo", "Robert")] {
        imported(old, new).refuses(&["2 payments that this sheet doesn't", "¥5.00 for Bo on 2026-04-08"]);
    }
    imported("04-01", "04-02").refuses(&["¥10.00 for Ann on 2026-04-01 (entry 3)", "count twice"]);
    for (old, new) in [(",5", ","), (",5", ",0"), ("Bo,10,5\n", "")] {
        assert_has(&imported(old, new).err, &["¥5.00 for Bo on 2026-04-08 (entry 6)", "void it"]);
    }
}

#[test]
fn a_sheet_may_drop_its_oldest_weeks_and_keep_what_the_book_corrected() {
    let pool = pool_of_two("CNY").with("sheet.csv", "name,2026-04-01,2026-04-08\nAnn,10,10\n");
    enter(&pool, "import sheet.csv\ncorrect 4 --amount 7 --yes\npayout Ann 1 --date 2026-04-09");
    let pool = pool.with("sheet.csv", "name,2026-04-08,2026-04-15\nAnn,10,10\n");
    enter(&pool, "import sheet.csv");
    assert_eq!(column(&pool, "members", "paid"), "27.00 0.00");
}

#[test]
fn weeks_that_are_given_another_start_are_not_counted_twice() {
    let pool = empty("Name,Week 1,Week 2\nAnn,2,2\nBo,2,\nCy,,");
    enter(&pool, "import sheet.csv --date 2026-04-04\nvoid 2 --yes");
    let pool = pool.with("sheet.csv", "Name,Week 1,Week 2,Week 3\nAnn,2,2,2\nBo,2,,2\nCy,,,");
    pool.run("pool import sheet.csv --date 2026-05-01").refuses(&["as if the sheet started on 2026-04-04"]);
    enter(&pool, "import sheet.csv --date 2026-05-01 --yes");
    assert_eq!(column(&pool, "members", "paid"), "4.00 4.00 0.00");
    pool.run("pool export payments").shows(&["Ann,2026-04-18,2.00"]);
}

#[test]
fn somebody_who_has_not_paid_yet_is_in_from_the_sheet_s_first_day() {
    let pool = empty("name,2026-04-02,2026-04-09\nAnn,5,5\nBo,,");
    pool.run("pool import sheet.csv").refuses(&["Bo from 2026-04-02"]);
}

#[test]
fn the_tables_of_members_and_of_payments_are_imported() {
    let pool = empty(
        "name,date,amount,payout,note\nAnn,2026-04-02,20,,check 1042\nBo,2026-04-03,10,,\nAnn,2026-04-09,,5,",
    );
    enter(&pool, "import sheet.csv --yes\nleave Bo --date 2026-05-01");
    for table in ["members", "payments"] {
        let (other, exported) =
            (empty(&pool.run(&format!("pool export {table}")).ok()), "import sheet.csv --yes");
        enter(&other, &format!("{exported}\n{exported}"));
        assert_eq!(
            ["paid", "paid_out"].map(|sum| column(&other, "members", sum)),
            ["20.00 10.00", "5.00 0.00"],
            "{table}"
        );
    }
}
