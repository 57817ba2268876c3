//! Which game a slip is for.

use super::{POWERBALL, SUPER_LOTTO, read};
use crate::jobs::slip::{games, trial};

#[test]
fn the_game_is_found_whichever_was_expected() {
    let british = "THE NATIONAL LOTTERY\nPOWERBALL\nA 02 21 26 30 61 - 18\nDraw Sat 10 Oct 26\n£4.00";
    for (text, game) in [(POWERBALL, "powerball"), (SUPER_LOTTO, "superlotto"), (british, "powerball-uk")] {
        for expected in ["ssq", "megamillions", "powerball"] {
            assert_eq!(trial::best(&games(Vec::new(), expected), text).0.id(), game);
        }
    }
}

#[test]
fn a_logo_names_the_game_on_one_row_or_two() {
    let mega = "04 13 18 34 62 QP 07 QP\nFRI AUG23 19\n$2.00";
    let euro = "1.N 10 14 18 30 44\nE 04 05\n2026/02/06\nTOTAL € 2,50";
    for (logo, rest, game) in [
        ("MEGA\nMILLIONS", mega, "megamillions"),
        ("MEGA Term:2291-02\nMILLI0NS 6b4c", mega, "megamillions"),
        ("MEGA", mega, "megamillions"),
        ("euro\nmilhões", euro, "euromillions"),
        ("LOTT0", "A 06 12 27 33 48 51\nDraw Sat 07 Feb 26\n£2.00", "uk-lotto"),
    ] {
        let all = games(Vec::new(), "powerball");
        let (lottery, trial) = trial::best(&all, &format!("{logo}\n{rest}"));
        assert_eq!((lottery.id(), trial.is_proven()), (game, true), "{logo}");
    }
    assert_eq!(read("megamillions", &format!("MEGA DEAL\nMONEY\n{mega}")).1, ["ask-photo-game"]);
}

#[test]
fn a_slip_without_its_name_is_of_a_game_that_its_bets_fit() {
    let game = |text| trial::best(&games(Vec::new(), "powerball"), text).0.id().to_owned();
    assert_eq!(game("A 01 21 32 38 41 * 08 09\nTotal 2,50 €"), "euromillions");
    assert_eq!(game("A 01 21 32 38 41 08"), "powerball");
}
