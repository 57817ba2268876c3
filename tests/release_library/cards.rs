//! The kinds of bingo, decks, cards and calls.

use drawhall::bingo::{CallError, Calls, Card, CardError, Columns, Deck, DeckError, Square, Variant};

pub fn deck() -> Deck {
    "F7QM-3XWF".parse().unwrap()
}

#[test]
fn each_variant_has_its_name_and_its_size() {
    const ALL: &[Variant] = Variant::ALL;
    for (variant, expected) in [
        (Variant::Bingo, ("bingo", 75, 5, 5, Some('I'))),
        (Variant::Bingo75, ("bingo75", 75, 5, 5, Some('I'))),
        (Variant::Bingo90, ("bingo90", 90, 3, 9, None)),
    ] {
        let found: (&'static str, u8, usize, usize, Option<char>) =
            (variant.name(), variant.balls(), variant.rows(), variant.columns(), variant.letter(16_u8));
        assert_eq!(found, expected);
        let named: Option<Variant> = Variant::from_name(&variant.to_string().to_uppercase());
        assert_eq!(named, Some(variant));
        assert!(ALL.contains(&variant));
    }
}

#[test]
fn a_deck_gives_the_cards_that_were_printed() {
    const LAST: u32 = Deck::LAST_SERIAL;
    let variant: Variant = Deck::variant(&deck());
    assert_eq!((variant, deck().to_string(), LAST), (Variant::Bingo75, "F7QM-3XWF".into(), 999_999_996));

    let card: Option<Card> = Deck::card(&deck(), 1_u32);
    let rows: Vec<Vec<Square>> = card.as_ref().unwrap().rows();
    assert_eq!(rows[0], [9_u8, 28, 36, 56, 69].map(Square::Number));
    assert_eq!(rows[2][2], Square::Free);
    let numbers: [Option<u8>; 2] = [rows[0][0].number(), Square::Blank.number()];
    assert_eq!(numbers, [Some(9), None]);

    // The iterator doesn't borrow the deck.
    let cards: Box<dyn Iterator<Item = (u32, Card)> + Send + Sync> = Box::new(Deck::cards(&deck(), 1..=3));
    let cards = Vec::from_iter(cards);
    assert_eq!((cards.len(), &cards[0]), (3, &(1, card.unwrap())));
    assert_eq!((deck().card(0), deck().card(LAST + 1)), (None, None));
}

#[test]
fn a_bad_deck_code_says_what_is_wrong() {
    assert_eq!("f7qm3xwf".parse::<Deck>(), Ok(deck()));
    for (code, error) in [
        ("F7QM", DeckError::Length),
        ("F7QM-3XW0", DeckError::Character('0')),
        ("F7QM-3XVF", DeckError::Mistyped),
        ("2222-2222", DeckError::UnknownVersion),
    ] {
        assert_eq!(code.parse::<Deck>(), Err(error));
    }
}

#[test]
fn a_card_is_checked_square_by_square() {
    let printed = deck().card(1).unwrap();
    let number = |square: Square| square.number().map(u32::from);
    let mut squares: Vec<Option<u32>> = printed.rows().concat().into_iter().map(number).collect();
    let made: Result<Card, CardError> = Card::new(Variant::Bingo75, &squares[..], Columns::Ranged);
    assert_eq!(made, Ok(printed));

    squares.swap(5, 6);
    let fault: Option<usize> = Card::new(Variant::Bingo75, &squares, Columns::Ranged).unwrap_err().square();
    assert_eq!(fault, Some(5));
    let variant: Variant = Card::new(Variant::Bingo75, &squares, Columns::Any).unwrap().variant();
    assert_eq!(variant, Variant::Bingo75);
}

#[test]
fn calls_keep_their_order() {
    let mut calls: Calls = Calls::new(Variant::Bingo75);
    let pushed: [Result<(), CallError>; 2] = [calls.push(12_u32), calls.push_text("i-20 N 33, 75")];
    assert_eq!(pushed, [Ok(()), Ok(())]);
    let () = calls.truncate(3_usize);
    let found: (&[u8], Option<u8>, Variant) = (calls.balls(), calls.call_of(20_u8), calls.variant());
    assert_eq!(found, (&[12, 20, 33][..], Some(2), Variant::Bingo75));
    assert_eq!(calls.call_of(75), None);
}

#[test]
fn a_bad_call_says_what_is_wrong() {
    let mut calls = Calls::new(Variant::Bingo75);
    calls.push(12).unwrap();
    assert!(matches!(calls.push(76), Err(CallError::OutOfRange { number: 76_u32, highest: 75_u8, .. })));
    assert!(matches!(calls.push(12), Err(CallError::Repeated { ball: 12_u8, call: 1_u8, .. })));

    let Err(CallError::WrongLetter { text, right, .. }) = calls.push_text("1 B20") else { panic!("B20") };
    let Err(CallError::Unreadable { text: word, .. }) = calls.push_text("house") else { panic!("house") };
    let texts: [String; 3] = [text, right, word];
    assert_eq!(texts, ["B20", "I20", "house"]);
    assert_eq!(calls.balls(), [12]);
}
