//! `drawhall games` and `drawhall pick`, and the output flags that all commands share.

use crate::harness::{folder, run};

#[test]
fn games_lists_and_describes() {
    run("games").shows(&["instant", "Double Color Ball", "bingo90"]);
    run("games ssq").shows(&["6 of 1-33 (red)", "5+0, 4+1", "¥3,000.00", "17,721,088"]);
    let json = run("games ssq --format json").json();
    assert_eq!(
        (&json["game"], &json["currency"], &json["tiers"][2]["prize"]),
        (&"ssq".into(), &"CNY".into(), &"3000.00".into())
    );
}

#[test]
fn a_printed_rule_file_works_as_a_game() {
    let folder = folder().with("mine.toml", run("games powerball --toml").ok());
    assert_eq!(
        folder.run("pick mine.toml --count 9 --seed 1").ok(),
        run("pick powerball --count 9 --seed 1").ok()
    );
    folder
        .with("bad.toml", "format = 1\nnmae = 'x'")
        .run("games bad.toml")
        .refuses(&["bad.toml, line 2", "nmae"]);
}

#[test]
fn an_output_file_is_replaced_only_by_force() {
    let folder = folder().with("picks.csv", "precious");
    folder.run("pick ssq -o picks.csv").refuses(&["already exists", "--force"]);
    assert_eq!(folder.read("picks.csv"), "precious");
    folder.run("pick ssq --count 3 -o picks.csv --force").ok();
    assert!(folder.read("picks.csv").starts_with("\u{feff}bet\n"));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}
