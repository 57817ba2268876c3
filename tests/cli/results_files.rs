//! Results as publishers and people save them.

use crate::check::{BET, RESULTS, sums};
use crate::harness::{Ran, fixture, folder};

fn check(game: &str, bet: &str, results: impl AsRef<[u8]>, flags: &str) -> Ran {
    folder()
        .with("results", results)
        .run(&format!("check {game} --bet '{bet}' --results results --all --format json {flags}"))
}

/// The three draws of `RESULTS` in another layout. In `row`, I is the issue, J its short form, D the
/// date, R the reds with `between` between them, B the blue and P the first prize.
fn layout(header: &str, row: &str, between: &str) -> String {
    let rows = RESULTS.lines().skip(1).map(|line| {
        let [issue, date, reds, blue, prize] = Vec::from_iter(line.split(','))[..] else { panic!() };
        let values = [
            ('I', issue),
            ('J', &issue[2..]),
            ('D', date),
            ('R', &reds.replace(' ', between)),
            ('B', blue),
            ('P', prize),
        ];
        row.chars()
            .map(|c| {
                values.iter().find(|value| value.0 == c).map_or(c.to_string(), |value| value.1.to_owned())
            })
            .collect::<String>()
    });
    format!("{header}{}\n", Vec::from_iter(rows).join("\n"))
}

#[test]
fn layouts_without_prizes() {
    for results in [
        layout("", "I R+B", " "),
        layout("My results\n\n", "D: R + B", ","),
        layout("", "J，R，B", "，"),
        layout("", "R|B|D", "|"),
        layout("", "I\tD\tR\tB\t1,000,000", "\t"),
        layout("\u{feff}期号,开奖日期,红球1,红球2,红球3,红球4,红球5,红球6,蓝球\n", "I,D(日),R,B", ","),
        layout("蓝球,总销售额,红球,期号,一等奖省份\n", "B,352893610,\"R\",I,\"北京1注,共1注。\"", ",")
            + "蓝球,总销售额,红球,期号,一等奖省份\n",
        layout("Draw No;Ball 1;Ball 2;Ball 3;Ball 4;Ball 5;Ball 6;Ball 7\n", "I;R;B", ";")
            + "Source: the operator\n",
        layout("Ziehung,A,C,E,F,G,H,K\n", "I,R,B", ","),
        layout("期号 红球 蓝球\n", "I R B", " "),
        layout("expect,opencode\n", "I,\"R|B\"", ","),
    ] {
        assert_eq!(sums(check("ssq", BET, &results, "")), (3, 3, "200.00".into(), 1), "{results}");
    }
}

#[test]
fn layouts_with_prizes() {
    let official = concat!(
        r#"{"code":"I","date":"D(日)","red":"R","blue":"B","blue2":"09","zj1":"1","mj1":"5","#,
        r#""prizegrades":[{"type":1,"typenum":"3","typemoney":"P"},"#,
        r#"{"type":7,"typenum":"","typemoney":""}]},"#,
    );
    for results in [
        layout(
            "",
            "I D R B R 369020954 2382512560 5 P 92 173407 1497 3000 86410 200 1508062 10 16030548 5",
            " ",
        )
        .into_bytes(),
        layout(
            "期号,红球,,,,,,蓝球,奖池奖金(元),一等奖,\n,1,2,3,4,5,6,,,注数,奖金(元)\n",
            "J,R,B,99,3,P",
            ",",
        )
        .into_bytes(),
        (layout(r#"{"state":0,"result":["#, official, ",").trim_end_matches([',', '\n']).to_owned() + "]}")
            .into_bytes(),
        RESULTS.replace("7000000", "\"9,000,000（含加奖2,000,000）\"").into_bytes(),
        encoding_rs::GBK.encode(&layout("期号,红球,蓝球,一等奖奖金\n", "I,R,B,P", " ")).0.into_owned(),
        layout("期号,开奖号码,,,,,,,一等奖,\n,红球,,,,,,蓝球,注数,奖金(元)\n", "J,R,B,3,P", ",").into_bytes(),
        fixture("samples/results/merged.xls"),
    ] {
        assert_eq!(
            sums(check("ssq", BET, &results, "")),
            (3, 3, "7000200.00".into(), 0),
            "{}",
            String::from_utf8_lossy(&results)
        );
    }
}

#[test]
fn american_layouts() {
    for results in [
        "\"Draw Date\",\"Winning Numbers\",\"Multiplier\",\"double_play_winning_numbers\"\n\
         \"07/13/2026\",\"01 02 03 04 05 06\",\"3\",\"01 02 03 04 09 06\"",
        "Date,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Powerball,Power Play\n\"Jul 13, 2026\",1,2,3,4,5,6,3X",
        concat!(
            r#"[{"draw_date": "2026-07-13T00:00:00.000", "#,
            r#""winning_numbers": "01 02 03 04 05 06", "multiplier": "3"}]"#
        ),
        "2026-07-13 1 2 3 4 5+6 x3",
        "Mon Jul 13 2026 1 2 3 4 5 PB 6 x3",
        "7/13/2026,1,2,3,4,5,6,3",
        "Game Name,Month,Day,Year,Num1,Num2,Num3,Num4,Num5,Powerball,Power Play\n\
         Powerball,7,13,2026,1,2,3,4,5,6,3",
    ] {
        assert_eq!(
            sums(check("powerball", "1 2 3 4 9+6 PP", results, "--date 2026-07-13")),
            (1, 1, "150000.00".into(), 0),
            "{results}"
        );
    }
    let megaplier_ignored = "Draw Date,Winning Numbers,Mega Ball,Multiplier\n07/10/2026,01 02 03 04 05,6,5";
    assert_eq!(sums(check("megamillions", "1 2 3 4 9+6", megaplier_ignored, "")), (1, 1, "0.00".into(), 1));
}

#[test]
fn a_french_layout_with_decimal_commas_and_a_side_game() {
    let results = "annee_numero_de_tirage;date_de_tirage;date_de_forclusion;\
        boule_1;boule_2;boule_3;boule_4;boule_5;etoile_1;etoile_2;\
        boules_gagnantes_en_ordre_croissant;nombre_de_gagnant_au_rang13_Euro_Millions_en_europe;\
        rapport_du_rang13_Euro_Millions;rapport_du_rang13_Etoile+\r\n\
        25025;04/03/2025;02/06/2025;5;4;3;2;1;1;9;-1-2-3-4-5-;3111406;3,8;2,5;\r\n";
    assert_eq!(
        sums(check("euromillions", "1 2 30 40 50+2 3", results, "--date 2025-03-04")),
        (1, 1, "3.80".into(), 0)
    );
}

#[test]
fn a_prize_above_its_ceiling_is_suspect_and_unpriced() {
    let ran = check("ssq", BET, RESULTS.replace("7000000", "129312866"), "");
    assert!(ran.err.contains("suspect"));
    assert_eq!(sums(ran), (3, 3, "200.00".into(), 1));
}

#[test]
fn unclear_columns_are_refused_until_they_are_named() {
    let results = layout("Ziehung,Extra,A,C,E,F,G,H,Menge,Gewinn\n", "I,B,R,3,P", ",");
    check("ssq", BET, &results, "").refuses(&[
        "results, line 2",
        "can't tell which columns",
        "issue=1,red=2..7,blue=8",
        "--columns",
    ]);
    for columns in
        ["issue=1,red=3..8,blue=Extra,prize1=Gewinn", "issue,blue,red,red,red,red,red,red,-,prize1"]
    {
        assert_eq!(
            sums(check("ssq", BET, &results, &format!("--columns {columns}"))),
            (3, 3, "7000200.00".into(), 0)
        );
    }
    check("ssq", BET, &results, "--columns issue=1,green=2").refuses(&["\"green\""]);
    check("powerball", "1 2 3 4 5+6", RESULTS, "").refuses(&["Powerball"]);
}

#[test]
fn a_bad_row_stops_only_the_bets_that_need_it() {
    let results = RESULTS.replace("20 21", "20 34");
    check("ssq", BET, &results, "").refuses(&["results, line 3", "red 34"]);
    assert_eq!(sums(check("ssq", BET, &results, "--issue 2025001")), (1, 1, "7000000.00".into(), 0));
    assert_eq!(sums(check("ssq", BET, &results, "--skip-bad")).0, 2);
    let slipped = layout("", "I D R B R 369020954", " ").replacen("20 21 07", "20 07", 1);
    check("ssq", BET, slipped, "").refuses(&["line 2", "cells"]);
}

#[test]
fn a_date_that_could_be_either_way_round_is_not_guessed() {
    let results = "08/02/2026 1 2 3 4 5 33 7";
    check("ssq", BET, results, "").refuses(&["line 1", "--date-order"]);
    assert_eq!(
        check("ssq", BET, results, "--date-order day-first").json()["results"][0]["date"],
        "2026-02-08"
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    check("ssq", BET, "<html><table>", "").refuses(&["web page"]);
    check("ssq", BET, "%PDF-1.7", "").refuses(&["a PDF"]);
    check("ssq", BET, "{\"result\": [", "").refuses(&["not valid JSON"]);
    check("ssq", BET, "", "").refuses(&["no draws"]);
}
