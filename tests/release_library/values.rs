//! Money, dates and chance.

use drawhall::bingo::{Calls, Deck, Variant};
use drawhall::lottery::{Draw, Line};
use drawhall::{Chance, Date, Money, MoneyError};

use crate::lottery;

#[test]
fn money_is_exact() {
    const PRICE: Money = Money::from_cents(250_i128);
    const CENTS: i128 = PRICE.times(3_u128).cents();
    assert_eq!(CENTS, 750);

    let mut total: Money = Money::ZERO;
    assert_eq!(total, Money::default());
    total += PRICE + PRICE;
    assert_eq!(total, [PRICE, PRICE].into_iter().sum::<Money>());
    assert_eq!((PRICE - total).to_string(), "-2.50");
    assert!(PRICE < total);

    let parts: Option<Vec<Money>> = Money::from_cents(100).split(&[PRICE; 3][..]);
    assert_eq!(parts.unwrap(), [34, 33, 33].map(Money::from_cents));
    assert_eq!(PRICE.split(&[]), None);

    assert_eq!("2.5".parse::<Money>(), Ok(PRICE));
    let error: MoneyError = "two".parse::<Money>().unwrap_err();
    let MoneyError { .. } = error;
    assert!(!error.to_string().is_empty());
}

#[test]
fn dates_follow_the_calendar() {
    let date: Date = Date::new(2026_u16, 2_u8, 8_u8).unwrap();
    let parts: (u16, u8) = (date.year(), date.weekday());
    assert_eq!((parts, date.to_string()), ((2026, 6), "2026-02-08".into()));
    let earlier: Option<Date> = date.plus_days(-8_i32);
    assert_eq!(earlier, Date::new(2026, 1, 31));
    assert!(earlier.unwrap() < date);
    assert_eq!((Date::new(2026, 2, 29), date.plus_days(i32::MAX)), (None, None));
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    let chance: &mut Chance = &mut Chance::new("release", &b"one"[..]);
    let ssq = lottery("ssq");
    let line: Line = Line::quick_pick(ssq.current_rules(), chance);
    let draw: Draw = Draw::random(ssq.current_rules(), chance);
    let deck: Deck = Deck::random(Variant::Bingo90, chance);
    let calls: Calls = Calls::shuffled(Variant::Bingo75, chance);
    assert_eq!(
        [line.to_string(), draw.to_string(), deck.to_string()],
        ["02 08 13 15 24 31+10", "04 14 19 24 25 26+04", "T42E-8ZZD"]
    );
    assert_eq!((calls.balls().len(), &calls.balls()[..5]), (75, &[9, 19, 41, 72, 73][..]));
}
