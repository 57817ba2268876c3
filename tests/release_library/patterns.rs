//! Patterns, their verdicts and their odds.

use drawhall::Fraction;
use drawhall::bingo::{Calls, GameLength, Pattern, PatternError, Shape, Variant, Verdict, Win};

use crate::cards::deck;

fn line() -> Pattern {
    let found: Option<Pattern> = Pattern::built_in(Variant::Bingo75, "line");
    found.unwrap()
}

#[test]
fn built_in_patterns_answer_to_their_names() {
    let names: Vec<&'static str> = Pattern::built_in_names(Variant::Bingo90).collect();
    for name in ["line", "two-lines", "coverall"] {
        assert!(names.contains(&name), "{name}");
    }
    assert_eq!(Pattern::built_in(Variant::Bingo90, "Full House").unwrap().name(), "coverall");
    assert_eq!(Pattern::built_in(Variant::Bingo90, "corners of the moon"), None);
}

#[test]
fn a_pattern_file_is_read_or_refused_at_its_line() {
    let text = "# Both ends.\n\n# top\nX...X\n.....\n.....\n.....\n.....\n";
    let read: Result<Pattern, PatternError> = Pattern::parse(Variant::Bingo, "ends", text);
    let pattern = read.unwrap();
    let about: (&str, &str, Variant) = (pattern.name(), pattern.description(), pattern.variant());
    assert_eq!(about, ("ends", "Both ends.", Variant::Bingo));

    let shapes: &[Shape] = pattern.shapes();
    let label: &str = shapes[0].label();
    // The iterator doesn't borrow the shape.
    let squares: Box<dyn Iterator<Item = usize> + Send + Sync> = Box::new(shapes[0].clone().squares());
    assert_eq!((shapes.len(), label, Vec::from_iter(squares)), (1, "top", vec![0, 4]));

    let error: PatternError = Pattern::parse(Variant::Bingo, "bad", "X....\nX?\n").unwrap_err();
    let (line, message): (usize, &str) = (error.line(), error.message());
    assert_eq!(line, 2);
    assert!(!message.is_empty() && error.to_string().contains(message));
}

#[test]
fn a_card_is_short_until_it_wins() {
    let (line, card, mut calls) = (line(), deck().card(1).unwrap(), Calls::new(Variant::Bingo75));
    calls.push_text("8 9 20 55").unwrap();
    let verdict: Verdict<'_> = line.judge(&card, &calls);
    let Verdict::Short { nearest, missing, .. } = verdict else { panic!("{verdict:?}") };
    let short: (&Shape, Vec<u8>) = (nearest, missing);
    assert_eq!((short.0.label(), short.1), ("row 3", vec![70]));

    // A verdict borrows from the pattern alone, so the calls may go on.
    calls.push_text("70 1").unwrap();
    let win: Option<Win<'_>> = line.win(&card, &calls);
    calls.push(2).unwrap();
    let won: (&Shape, u8, u8) = win.map(|win| (win.shape(), win.call(), win.ball())).unwrap();
    assert_eq!(won, (nearest, 5, 70));
    assert_eq!(line.judge(&card, &calls), Verdict::Won(win.unwrap()));
}

#[test]
fn a_game_s_length_is_known_exactly() {
    let by_call: Option<Vec<Fraction>> = line().one_card_odds();
    let fourth = by_call.unwrap()[4];
    assert_eq!((fourth.ways(), fourth.outcomes()), (4, 1_215_450));

    let length: Option<GameLength> = line().game_length(50_u32);
    let length = length.unwrap();
    let (won_by, on_20, mean): (&[f64], f64, f64) = (length.won_by(), length.won_on(20_usize), length.mean());
    assert_eq!(won_by.len(), 76);
    assert!((on_20 - (won_by[20] - won_by[19])).abs() < 1e-12);
    assert!((mean - 18.49).abs() < 0.005, "{mean}");
    let spread: (usize, (usize, usize)) = (length.quantile(0.5_f64), length.usual_range());
    assert_eq!(spread, (19, (11, 25)));
    assert_eq!(line().game_length(0), None);
}
