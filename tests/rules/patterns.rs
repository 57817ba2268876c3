//! Patterns, calls and verdicts.

use drawhall::bingo::{Calls, Card, Deck, Pattern, Shape, Variant, Verdict};
use proptest::prelude::*;

use crate::chance;

/// The slow twin: marks square after square, ball after ball, and looks for a finished shape.
fn by_hand<'a>(pattern: &'a Pattern, card: &Card, balls: &[u8]) -> Result<(usize, &'a str), usize> {
    let squares = card.rows().concat();
    let numbers = |row: usize| Vec::from_iter(card.rows()[row].iter().filter_map(|square| square.number()));
    let to_go = |shape: &Shape, called: &[u8]| {
        let (all, needed) = match (card.variant(), pattern.name()) {
            (Variant::Bingo90, "early-five") => ([0, 1, 2].map(numbers).concat(), Some(5)),
            (Variant::Bingo90, "corners") => {
                ([0, 2].map(|row| [numbers(row)[0], numbers(row)[4]]).concat(), None)
            }
            _ => (shape.squares().filter_map(|square| squares[square].number()).collect(), None),
        };
        needed.unwrap_or(all.len()).saturating_sub(all.iter().filter(|ball| called.contains(ball)).count())
    };
    for count in 1..=balls.len() {
        if let Some(shape) = pattern.shapes().iter().find(|shape| to_go(shape, &balls[..count]) == 0) {
            return Ok((count, shape.label()));
        }
    }
    Err(pattern.shapes().iter().map(|shape| to_go(shape, balls)).min().unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn every_pattern_agrees_with_marking_by_hand(seed: u32, count in 0..=90usize) {
        for &variant in Variant::ALL {
            let card = Deck::random(variant, &mut chance(seed)).card(1 + seed % 1000).unwrap();
            let mut calls = Calls::shuffled(variant, &mut chance(!seed));
            calls.truncate(count);
            for name in Pattern::built_in_names(variant) {
                let pattern = Pattern::built_in(variant, name).unwrap();
                let judged = match pattern.judge(&card, &calls) {
                    Verdict::Won(win) => {
                        prop_assert_eq!(calls.call_of(win.ball()), Some(win.call()));
                        Ok((usize::from(win.call()), win.shape().label()))
                    }
                    Verdict::Short { missing, .. } => {
                        prop_assert!(missing.iter().all(|&ball| calls.call_of(ball).is_none()));
                        Err(missing.len())
                    }
                    other => panic!("{other:?}"),
                };
                prop_assert_eq!(judged, by_hand(&pattern, &card, calls.balls()), "{} {}", variant, name);
            }
        }
    }
}

#[test]
fn the_named_patterns_have_their_shapes() {
    assert!(Pattern::built_in_names(Variant::Bingo75).count() >= 30);
    for (name, shapes, squares) in [
        ("line", 12, 5..=5),
        ("two-lines", 66, 9..=10),
        ("hardway", 8, 5..=5),
        ("corners", 1, 4..=4),
        ("X", 1, 9..=9),
        ("six-pack", 24, 6..=6),
        ("Nine Pack", 9, 9..=9),
        ("postage-stamp", 4, 4..=4),
        ("frame", 1, 16..=16),
        ("letter-t", 1, 9..=9),
        ("crazy-t", 4, 9..=9),
        ("blackout", 1, 25..=25),
    ] {
        let pattern = Pattern::built_in(Variant::Bingo75, name).unwrap();
        let different: std::collections::HashSet<Vec<usize>> =
            pattern.shapes().iter().map(|shape| shape.squares().collect()).collect();
        assert_eq!(different.len(), shapes, "{name}");
        assert!(different.iter().all(|shape| squares.contains(&shape.len())), "{name}");
    }
    assert_eq!(
        Vec::from_iter(Pattern::built_in_names(Variant::Bingo90)),
        ["line", "two-lines", "coverall", "early-five", "corners", "top-line", "middle-line", "bottom-line"]
    );
}

#[test]
fn a_pattern_file_reads_as_people_type_it() {
    let squares = |text: &str| {
        Pattern::parse(Variant::Bingo75, "mine", text).map(|pattern| {
            Vec::from_iter(pattern.shapes().iter().map(|shape| Vec::from_iter(shape.squares())))
        })
    };
    let clean = "XX...\n.....\n.....\n.....\n....X\n\n.....\n..X..\n.....\n.....\n.....";
    for text in [
        clean.to_owned(),
        format!("\u{feff}# Mine\r\n\r\n{}\r\n\r\n", clean.to_lowercase().replace('\n', " \r\n")),
        clean.replace('X', "X ").replace("...", "…"),
    ] {
        assert_eq!(squares(&text), Ok(vec![vec![0, 1, 24], vec![7]]));
    }
    for (text, line, part) in [
        (clean.replace("\n\n", "\n"), 1, "10 rows"),
        (clean.replace("..X..", "..X."), 8, "4 squares"),
        (clean.replace("..X..", "..O.."), 8, "not a row"),
        (clean.replace("..X..\n.....", ".....\n..X.."), 7, "before any call"),
        (String::new(), 1, "no grid"),
    ] {
        let error = squares(&text).unwrap_err();
        assert!(error.line() == line && error.message().contains(part), "{error}");
    }
    assert!(Pattern::parse(Variant::Bingo90, "corners", "X.......X\n.........\nX.......X").is_err());
}

#[test]
fn calls_may_have_their_letters_which_must_fit() {
    let read = |variant, text: &str| {
        let mut calls = Calls::new(variant);
        calls.push_text(text).map(|()| calls.balls().to_vec()).map_err(|error| error.to_string())
    };
    assert_eq!(
        read(Variant::Bingo75, "B12, b-1; I 16\tｎ３１ G - 46 07 75"),
        Ok(vec![12, 1, 16, 31, 46, 7, 75])
    );
    for (text, part) in [
        ("B16", "I16"),
        ("12 B12", "repeated"),
        ("0", "not a ball"),
        ("76", "not a ball"),
        ("1-5", "not a ball"),
        ("-5", "not a ball"),
        ("B", "not a ball"),
        ("2.5", "not a ball"),
    ] {
        assert!(read(Variant::Bingo75, text).unwrap_err().contains(part), "{text}");
    }
    assert_eq!(read(Variant::Bingo90, "90 1"), Ok(vec![90, 1]));
    assert!(read(Variant::Bingo90, "B1").is_err());
}
