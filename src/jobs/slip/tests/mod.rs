//! What becomes of the text of a photo. None of this needs the models.

mod draws;
mod games;
mod guesses;
mod repeats;

use super::trial;
use crate::Source;
use crate::jobs::reading::{self, Line};
use crate::lottery::Lottery;

const POWERBALL: &str = "P O W E R BALL
SOLD ON 02/05/2026 11:40:37
00000 02234 00000 04617 03391
A. 12 31 33 52 57 PB: 09
0. 15 27 37 45 62 PB: 15
POWER PLAY - NO
FOR 1 DRAW - Sat Feb 07 26
$4.00
Total value up to $2,786
Win $20 with the Double Diamond, and play Mega Millions";

const SUPER_LOTTO: &str = "第26016期 2026年02月07日开奖
胆拖票 1倍 合计12元
前区胆 18 25 26
前区拖 17 19 20
28
后区 04 08
01-001142-101 00032 26/02/06";

/// The bets, and the code of each question or fault.
fn read(game: &str, text: &str) -> (Vec<String>, Vec<&'static str>) {
    let (lottery, source) =
        (Lottery::built_in(game).unwrap(), Source::typed("", text).recognised(Vec::new()));
    let (reading, mut bets, mut doubts) = (source.reading.clone(), Vec::new(), Vec::new());
    let take = |_: &_, _, line| {
        match line {
            Line::Ticket(ticket, bet) => {
                assert!(ticket.owner.is_none());
                bets.extend(bet.map(|(rules, bet)| bet.notation(rules)));
            }
            Line::Bad(_) => doubts.push("bad"),
        }
        true
    };
    reading::tickets(&lottery, source, None, &[], take).unwrap();
    doubts.extend(reading.state().questions.iter().map(|own| own.doubt.cause().code()));
    (bets, doubts)
}

#[test]
fn a_slip_that_proves_itself_raises_no_question() {
    let bets = ["12 31 33 52 57+09", "15 27 37 45 62+15"].map(String::from);
    assert_eq!(read("powerball", POWERBALL), (bets.to_vec(), vec![]));
    assert_eq!(read("superlotto", SUPER_LOTTO), (vec!["18 25 26#17 19 20 28+04 08".into()], vec![]));
}

#[test]
fn no_small_print_is_quoted_since_it_has_the_serial() {
    let source = Source::typed("", POWERBALL).recognised(Vec::new());
    let reading = source.reading.clone();
    reading::tickets(&Lottery::built_in("powerball").unwrap(), source, None, &[], |_, _, _| true).unwrap();
    assert!(reading.state().unread.is_empty());
}

#[test]
fn whatever_a_slip_does_not_prove_is_a_question() {
    for (seen, misread, question) in [
        ("A. 12 31 33 52 57 PB: 09\n", "", "ask-photo-total"),
        ("PLAY - NO", "PLAY - YES", "ask-photo-total"),
        ("1 DRAW", "2 DRAWS", "ask-photo-total"),
        ("$4.00\n", "", "ask-photo-no-total"),
        ("12 31 33", "12 37 33", "ask-photo-order"),
        ("Sat Feb 07 26", "Sat Feb 07 28", "ask-photo-no-draw"),
        ("Sat Feb 07 26", "Feb 02 26", "ask-photo-draw"),
        ("FOR 1 DRAW - Sat Feb 07 26\n", "", "ask-photo-no-draw"),
        ("POWER PLAY", "02 21 41 65 68\nPOWER PLAY", "bad"),
    ] {
        let (_, doubts) = read("powerball", &POWERBALL.replace(seen, misread));
        assert!(doubts.contains(&question), "{misread}: {doubts:?}");
    }
    for (seen, misread, question) in [
        ("26016", "25016", "ask-photo-draw"),
        ("26016", "26018", "ask-photo-draw"),
        ("第26016期 2026年02月07日开奖", "26/02/07", "ask-photo-no-draw"),
        ("28\n", "", "ask-photo-total"),
    ] {
        assert_eq!(read("superlotto", &SUPER_LOTTO.replace(seen, misread)).1, [question], "{misread}");
    }
    let unnamed = "MEGABUCKS\n12 31 33 35 37 + 06\nDraw Sat Feb 07 26\n$2.00\nPlay Powerball too";
    assert_eq!(read("powerball", unnamed).1, ["ask-photo-game"]);
}

#[test]
fn the_total_counts_the_draws_and_nothing_free_goes_missing_unasked() {
    let two_draws = POWERBALL.replace("$4.00", "$8.00");
    for draws in ["2 DRAWS - Sat Feb 07 26", "Sat Feb 07 26 - Mon Feb 09 26"] {
        let slip = two_draws.replace("FOR 1 DRAW - Sat Feb 07 26", draws);
        assert_eq!(read("powerball", &slip).1, [""; 0], "{draws}");
        assert_eq!(read("powerball", &slip.replace("A. 12 31 33 52 57 PB: 09\n", "")).1, ["ask-photo-total"]);
    }
    let unmultiplied = "MEGA MILLIONS\nA. 05 12 33 45 60 MB 07\nDraw Fri Feb 06 2026\n$5.00";
    assert_eq!(read("megamillions", unmultiplied).1, ["ask-photo-multiplier"]);
    let codeless = "EUROMILLIONS\nA 05 12 33 45 50 - 07 09\nDraw Fri 06 Feb 26\n£2.50";
    assert_eq!(read("euromillions-uk", codeless).1, ["ask-photo-codes"]);
}

#[test]
fn numbers_below_the_total_are_no_bet() {
    for (heading, questions) in
        [("WINNING NUMBERS WED FEB04 26", &[][..]), ("LAST TIME", &["ask-photo-strays"])]
    {
        let slip = format!(
            "POWERBALL\nA. 11 20 31 42 63 PB 15\nSAT FEB07 26\n$2.00\n{heading}\n27 29 30 37 58 PB 15"
        );
        assert_eq!(read("powerball", &slip), (vec!["11 20 31 42 63+15".into()], questions.to_vec()));
    }
}

#[test]
fn the_total_tells_an_earlier_draw_from_the_bets_wherever_it_stands() {
    let (bets, earlier) =
        ("A. 11 20 31 42 63 PB 15\nDRAW SAT FEB07 26", "LAST DRAW 02/04/26\n27 29 30 37 58 PB 15");
    for rows in [[earlier, bets, "$2.00"], [bets, "$2.00 TSN 7FA2-C9E1", earlier]] {
        let slip = format!("POWERBALL\n{}", rows.join("\n"));
        assert_eq!(
            read("powerball", &slip),
            (vec!["11 20 31 42 63+15".into()], vec!["ask-photo-strays"]),
            "{slip}"
        );
    }
}

#[test]
fn stars_may_stand_below_their_numbers_after_any_sign() {
    for sign in ["*", "+", "E", "Etoiles"] {
        let slip = format!("EuroMillones\n06 FEB 26\n1. 10 14 18 30 44\n{sign} 04 05\n2,50 EUR");
        assert_eq!(read("euromillions", &slip), (vec!["10 14 18 30 44+04 05".into()], vec![]), "{sign}");
    }
}

#[test]
fn figures_between_the_balls_are_a_question() {
    assert_eq!(read("powerball", &POWERBALL.replace("PB: 09", "F809 06")).1, ["ask-words-within"]);
}

#[test]
fn a_mark_that_the_rules_do_not_know_hides_no_multiplier() {
    for row in ["21-27-42-46-48 AP 21 AP 3X", "21 27 42 46 48 QP 21 ρP 3X", "21 27 42 46 48 QP 21 0P3X"] {
        let slip = format!("MEGA MILLIONS\nA {row}\nTUE 01/05/27\n1 DRAW TOTAL $5.00");
        assert_eq!(read("megamillions", &slip), (vec!["21 27 42 46 48+21 3x".into()], vec![]), "{row}");
    }
}

#[test]
fn nothing_beside_a_bet_adds_to_it_unless_the_total_agrees() {
    let marked = |mark| POWERBALL.replace("PB: 09", &format!("PB: 09 {mark}"));
    for mark in ["Jo x2", "zz PP", "Jo x2 7", "zz PP 7"] {
        let (bets, doubts) = read("powerball", &marked(mark));
        assert!(doubts == ["ask-photo-total"] || bets[0] == "12 31 33 52 57+09", "{mark}: {bets:?}");
    }
    let (bets, doubts) = read("powerball", &marked("zz PP").replace("$4.00", "$5.00"));
    assert_eq!((&bets[0][..], doubts), ("12 31 33 52 57+09 PP", vec![]));
}

#[test]
fn of_a_photo_s_amounts_only_the_total_is_shared() {
    let (lottery, text) = (Lottery::built_in("powerball").unwrap(), format!("Balance $14.50\n{POWERBALL}"));
    let trial = trial::Trial::of(&lottery, &text);
    let amounts = (1..).zip(text.lines()).filter(|row| row.1.contains('$'));
    let shared = amounts.filter(|&row| super::may_be_shared(row, &[], &lottery, &trial));
    assert_eq!(Vec::from_iter(shared.map(|row| row.1)), ["$4.00"]);
}

#[test]
fn an_advert_adds_no_option_and_a_serial_no_draw() {
    let plain = read("superlotto", SUPER_LOTTO);
    for foot in
        ["大乐透8.8亿派奖 追加投注 奖金多80%", "36312-51042-03606-88273", "上期开奖:02 03 14 18 27+01 03"]
    {
        assert_eq!(read("superlotto", &format!("{SUPER_LOTTO}\n{foot}")), plain, "{foot}");
    }
    let slip =
        "POWERBALL\nA. 13 19 39 61 68 PB: 03\nDOUBLE PLAY\nMON DEC 28 2026 $3.00\nAdd Power Play for $1";
    assert_eq!(read("powerball", slip), (vec!["13 19 39 61 68+03 DP".into()], vec![]));
}

#[test]
fn the_rows_below_a_bet_are_its_own_or_the_whole_slips() {
    for (rows, total, bets) in [
        (
            "红球: 15 17 21 27 30 31\n蓝球: 01 02 03\n12 13\n倍数:5",
            50,
            &["15 17 21 27 30 31+01 02 03 12 13 x5"][..],
        ),
        (
            "A红:05 06 08 25 26 28蓝:12\nB红:02 04 05 06 15 33蓝:01\n倍数:2",
            8,
            &["05 06 08 25 26 28+12 x2", "02 04 05 06 15 33+01 x2"],
        ),
        (
            "红:05 06 08 25 26 28蓝:12\n倍数:3\n红:02 04 05 06 15 33蓝:01\n倍数:2",
            10,
            &["05 06 08 25 26 28+12 x3", "02 04 05 06 15 33+01 x2"],
        ),
    ] {
        let (read, doubts) = read("ssq", &format!("双色球\n{rows}\n开奖期:2026017 26-02-08 合计:{total}元"));
        assert_eq!((Vec::from_iter(read.iter().map(String::as_str)), doubts), (bets.to_vec(), vec![]));
    }
    assert_eq!(read("powerball", &POWERBALL.replace("PB: 09", "PB: 09 Q\n31")).0.len(), 2);
}

#[test]
fn pieces_of_a_bet_are_there_to_be_mended() {
    let slip = "超级大乐透\n第26016期\n前区胆 04 19 30\n前四施 01 07 12 26\n合计18元";
    assert_eq!(read("superlotto", slip), (vec![], vec!["bad"]));
}
