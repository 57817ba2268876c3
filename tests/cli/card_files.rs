//! Card files as people save them.

use crate::bingo::with_sample_card;
use crate::harness::{Ran, folder, utf16};

const GRID: &str = "12 28 31 49 66\n3 26 45 53 75\n10 17 33 59 67\n7 19 42 55 74\n2 23 37 46 70\n";

fn play(game: &str, content: impl AsRef<[u8]>) -> Ran {
    folder().with("card.txt", content).run(&format!("play {game} card.txt --seed 1"))
}

#[test]
fn every_layout_reads_as_the_classic_file() {
    let classic = with_sample_card().run("play bingo bingo.in --seed 1").ok();
    let printed: String = classic.lines().take(13).map(|line| format!("{line}\n")).collect();
    let mut layouts = vec![
        printed,
        format!("\u{feff}B I N G O\r\n{}", GRID.replace('\n', "\r\n")),
        GRID.replace('\n', "\r"),
    ];
    layouts.extend(
        ["\t", ",", "; ", " | ", "  ", "，"]
            .map(|separator| format!("B I N G O\n{GRID}").replace(' ', separator)),
    );
    layouts.push(format!("Friday night\n\n{}", GRID.replace('\n', "\n\n")));
    layouts.push(GRID.replace(' ', ",").replace('\n', ",,\n,,,,,,\n"));
    layouts.push(GRID.replace('\n', " \t\n"));
    layouts.push(format!("Ann,{}", GRID.replace([' ', '\n'], ",")));
    layouts.push(GRID.replace('\n', " "));
    layouts.push(format!("sep=,\nAnn; Bo,{}", GRID.replace([' ', '\n'], ".0,")));
    for layout in &layouts {
        assert_eq!(play("bingo", layout).ok(), classic, "{layout}");
    }
    assert_eq!(play("bingo", utf16(&format!("\u{feff}{GRID}"))).ok(), classic);
    play("bingo", utf16(GRID)).refuses(&["not a text file"]);
}

#[test]
fn a_file_may_hold_several_cards() {
    play("bingo", format!("{GRID}\nB I N G O\n{GRID}{}", GRID.replace(' ', "\n")))
        .shows(&["PLAYER 1 WINS", "PLAYER 3 WINS"]);
}

#[test]
fn faults_are_named_with_their_line_and_square() {
    let classic = GRID.replace(' ', "\n");
    play("bingo", GRID.replace("19", "17")).refuses(&[
        "card.txt, line 4",
        "row 4, column I",
        "17 is repeated",
    ]);
    play("bingo", classic.replace("45", "60")).refuses(&[
        "line 8",
        "row 2, column N",
        "60 is in the wrong column",
        "31-45",
    ]);
    play("bingo", GRID.replace(" 53", "")).refuses(&["line 2", "row 2", "4 numbers"]);
    play("bingo", classic.replace("70\n", "")).refuses(&["line 24", "24 of its 25", "row 5, column O"]);
    play("bingo", format!("{classic}5\n")).refuses(&["line 26", "1 of its 25"]);
    play("bingo", GRID.replace("42", "4z")).refuses(&["line 4", "row 4, column N", "\"4z\" is not a number"]);
    play("bingo", GRID.replace("75", "76")).refuses(&["line 2", "76 is not a ball"]);
    play("bingo", "").refuses(&["no card"]);
}

#[test]
fn a_free_centre_may_be_written_in_many_ways() {
    let expected = play("bingo75", GRID.replace("33", "FREE")).ok();
    for centre in ["free", "免费", "0", "*", ""] {
        let grid = GRID.replace("33", centre);
        for layout in [
            grid.replace(' ', ","),
            grid.replace(' ', "\n"),
            format!("Ann,{}", grid.replace([' ', '\n'], ",")),
            grid,
        ] {
            assert_eq!(play("bingo75", &layout).ok(), expected, "{layout}");
        }
    }
    play("bingo75", GRID).refuses(&["line 3", "use the game `bingo`"]);
    play("bingo", GRID.replace("33", "FREE")).refuses(&["line 3", "use the game `bingo75`"]);
}

#[test]
fn a_header_may_list_the_squares_column_by_column() {
    let file = "name,B1,B2,B3,B4,B5,I1,I2,I3,I4,I5,N1,N2,N3,N4,N5,G1,G2,G3,G4,G5,O1,O2,O3,O4,O5\n\
                Ann,12,3,10,7,2,28,26,17,19,23,31,45,33,42,37,49,53,59,55,46,66,75,67,74,70";
    assert_eq!(play("bingo", file).ok(), play("bingo", GRID).ok());
}

#[test]
fn a_90_ball_ticket_reads_with_or_without_its_blanks() {
    let expected = play("bingo90", "1,,20,,40,,60,,80\n,10,,30,41,50,,70,\n9,19,,,,,69,79,90").ok();
    assert_eq!(play("bingo90", "1 20 40 60 80\n10 30 41 50 70\n9 19 69 79 90").ok(), expected);
    let flat = concat!(
        "[[1,null,20,null,40,null,60,null,80,",
        "null,10,null,30,41,50,null,70,null,",
        "9,19,null,null,null,null,69,79,90]]",
    );
    assert_eq!(play("bingo90", flat).ok(), expected);
    play("bingo90", "1 20 40 60\n10 30 41 50 70\n9 19 69 79 90").refuses(&["line 1", "4 numbers"]);
}
