//! What another program can do with the library alone.

mod forms;
mod receipts;
mod simulation;
mod stored;
mod ticket_check;
mod ticket_faults;
mod wrong_game;

use drawhall::bingo::{Deck, Pattern, Variant};
use drawhall::lottery::{Bet, Lottery};
use drawhall::{Date, Language, Message, Money, Source};

use crate::lottery;

const RESULTS: &str = "issue,date,red,blue\n\
                       2025001,2025-01-02,01 02 03 04 05 06,07\n\
                       2025002,2025-01-05,01 02 03 04 10 11,08\n";

fn results() -> Source {
    Source::from_bytes("results.csv", RESULTS)
}

fn tickets(text: &str) -> Source {
    Source::from_bytes("pool.txt", text)
}

fn money(text: &str) -> Money {
    text.parse().unwrap()
}

fn bet(lottery: &Lottery, text: &str) -> Bet {
    Bet::parse(lottery.current_rules(), text).unwrap()
}

fn deck() -> Deck {
    "F7QM-3XWF".parse().unwrap()
}

fn line(variant: Variant) -> Pattern {
    Pattern::built_in(variant, "line").unwrap()
}

fn codes(messages: &[Message]) -> Vec<&'static str> {
    messages.iter().map(Message::code).collect()
}

#[test]
fn a_date_parses_only_as_year_month_and_day() {
    let date: Date = "2024-02-29".parse().unwrap();
    assert_eq!((Some(date), date.to_string()), (Date::new(2024, 2, 29), "2024-02-29".into()));
    for text in ["", "2025-02-29", "2025-13-01", "2025-01-257", "25-01-02", "2025/01/02", "2025-01-02-03"] {
        let error = text.parse::<Date>().expect_err(text);
        assert_eq!(error.to_string(), "not a date; write it like 2026-02-08");
    }
}

#[test]
fn a_variant_parses_as_it_prints_in_any_case() {
    for &variant in Variant::ALL {
        assert_eq!(variant.to_string().to_uppercase().parse(), Ok(variant));
    }
    assert_eq!(
        "bingo99".parse::<Variant>().unwrap_err().to_string(),
        "\"bingo99\" is no kind of bingo; give one of bingo, bingo75, bingo90, bingo30, bingo80"
    );
}

#[test]
fn a_card_prints_as_its_grid() {
    let rows = |deck: Deck, width: usize| {
        let text = deck.card(1).unwrap().to_string();
        assert!(text.ends_with('-'));
        Vec::from_iter(text.lines().filter(|line| *line != "-".repeat(width)).map(String::from))
    };
    let lettered = [
        "   B    I    N    G    O",
        "|  9 | 28 | 36 | 56 | 69 |",
        "| 15 | 24 | 39 | 53 | 73 |",
        "|  8 | 20 |FREE| 55 | 70 |",
        "| 13 | 30 | 32 | 50 | 75 |",
        "|  6 | 27 | 45 | 48 | 71 |",
    ];
    assert_eq!(rows(deck(), 26), lettered);
    let ticket = [
        "|  2 |    | 21 |    | 45 |    | 60 |    | 82 |",
        "|    |    | 27 | 38 | 46 | 50 |    | 74 |    |",
        "|    | 15 |    |    |    | 57 | 69 | 79 | 83 |",
    ];
    assert_eq!(rows("TPWC-KK3Z".parse().unwrap(), 46), ticket);
}

#[test]
fn an_error_prints_in_english_and_can_be_said_in_chinese() {
    let error = Bet::parse(lottery("ssq").current_rules(), "1 2 3 4 5 34+7").unwrap_err();
    let message = Message::from(error.clone());
    let english = "red 34 is out of range; it must be 1-33";
    assert_eq!([error.to_string(), message.to_string(), Language::default().say(&message)], [english; 3]);
    assert_eq!(Language::Chinese.say(&message), "红球 34 超出范围，应为 1-33");
}
