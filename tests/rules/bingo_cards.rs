//! Decks, strips and their codes.

use std::collections::HashSet;

use drawhall::bingo::{Card, Columns, Deck, DeckError, Square, Variant};

use crate::chance;

fn squares(card: &Card) -> Vec<Option<u32>> {
    card.rows().concat().into_iter().map(|square| square.number().map(u32::from)).collect()
}

#[test]
fn dealt_cards_keep_the_rules_and_all_differ() {
    for &variant in Variant::ALL {
        let cards: HashSet<Card> =
            Deck::random(variant, &mut chance(1)).cards(1..=20_000).map(|(_, card)| card).collect();
        assert_eq!(cards.len(), 20_000);
        for card in &cards {
            assert_eq!(Card::new(variant, &squares(card), Columns::Ranged).as_ref(), Ok(card));
            assert_eq!(card.rows()[2][2] == Square::Free, variant == Variant::Bingo75);
        }
    }
}

#[test]
fn a_card_needs_no_earlier_card() {
    for &variant in Variant::ALL {
        let deck = Deck::random(variant, &mut chance(2));
        let run: Vec<(u32, Card)> = deck.cards(999_995..=1_000_009).collect();
        assert_eq!(Vec::from_iter(run.iter().map(|pair| pair.0)), Vec::from_iter(999_995..=1_000_009));
        assert!(run.iter().all(|(serial, card)| deck.card(*serial).as_ref() == Some(card)));
        assert!(deck.card(Deck::LAST_SERIAL).is_some());
        assert_eq!([deck.card(0), deck.card(Deck::LAST_SERIAL + 1), deck.card(u32::MAX)], [None, None, None]);
    }
}

#[test]
fn ten_thousand_strips_keep_every_rule() {
    const RANGES: [(u8, u8); 9] =
        [(1, 9), (10, 19), (20, 29), (30, 39), (40, 49), (50, 59), (60, 69), (70, 79), (80, 90)];
    let tickets: Vec<_> = Deck::random(Variant::Bingo90, &mut chance(3))
        .cards(1..=60_000)
        .map(|(_, card)| card.rows())
        .collect();
    let mut column_sizes_seen = HashSet::new();
    for strip in tickets.chunks(6) {
        let mut all: Vec<u8> =
            strip.iter().flatten().flatten().filter_map(|square| square.number()).collect();
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(1..=90), "a strip holds every ball once, 90 and the tens included");
        for ticket in strip {
            for row in ticket.iter() {
                assert_eq!((row.len(), row.iter().filter_map(|square| square.number()).count()), (9, 5));
            }
            for (column, (lowest, highest)) in RANGES.into_iter().enumerate() {
                let numbers: Vec<u8> = ticket.iter().filter_map(|row| row[column].number()).collect();
                assert!(!numbers.is_empty() && numbers.is_sorted());
                assert!(numbers.iter().all(|number| (lowest..=highest).contains(number)));
                column_sizes_seen.insert((column, numbers.len()));
            }
        }
    }
    assert_eq!(column_sizes_seen.len(), 27, "every column sometimes has one, two and three numbers");
}

#[test]
fn a_code_reads_in_any_case_and_carries_its_game() {
    for &variant in Variant::ALL {
        let deck = Deck::random(variant, &mut chance(4));
        let code = deck.to_string();
        for written in [code.to_lowercase(), code.replace('-', ""), format!(" {} ", code.replace('-', " "))] {
            assert_eq!(written.parse::<Deck>().map(|read| (read, read.variant())), Ok((deck, variant)));
        }
    }
}

#[test]
fn any_one_wrong_character_and_any_swap_is_refused() {
    for seed in 0..50 {
        let code: Vec<char> = Deck::random(Variant::ALL[seed % 3], &mut chance(seed))
            .to_string()
            .replace('-', "")
            .chars()
            .collect();
        let is_refused = |typed: &[char]| typed == code || String::from_iter(typed).parse::<Deck>().is_err();
        for place in 0..8 {
            for wrong in ('0'..='9').chain('A'..='Z') {
                assert!(is_refused(&[&code[..place], &[wrong], &code[place + 1..]].concat()));
            }
            for other in 0..place {
                let mut swapped = code.clone();
                swapped.swap(place, other);
                assert!(is_refused(&swapped));
            }
        }
        assert_eq!(String::from_iter(&code[1..]).parse::<Deck>(), Err(DeckError::Length));
    }
}

/// The vectors were worked out apart from the library, from `docs/randomness.md`.
#[test]
fn printed_cards_never_change() {
    let vectors =
        include_str!("../fixtures/deck-v1.txt").lines().skip(1).map(|line| Vec::from_iter(line.split(' ')));
    let checked = vectors.map(|fields| {
        let card = fields[0].parse::<Deck>().unwrap().card(fields[1].parse().unwrap()).unwrap();
        assert_eq!(
            Vec::from_iter(squares(&card).iter().map(|square| square.unwrap_or(0).to_string())),
            fields[2..]
        );
    });
    assert_eq!(checked.count(), 15);
}
