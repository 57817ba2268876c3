use drawhall::Money;
use proptest::prelude::*;

#[test]
fn amounts_read_exactly_or_not_at_all() {
    for (text, cents) in
        [("3000", 300_000), ("2.5", 250), ("0.07", 7), ("9999999999999.99", 999_999_999_999_999)]
    {
        assert_eq!(text.parse(), Ok(Money::from_cents(cents)));
    }
    for text in ["", ".5", "5.", "1.234", "-1", "+1", "1e3", "1,000", "10000000000000"] {
        assert!(text.parse::<Money>().is_err(), "{text}");
    }
    assert_eq!(Money::from_cents(-5).to_string(), "-0.05");
}

#[test]
fn left_over_cents_go_to_the_largest_remainders() {
    let split = |cents, weights: &[i128]| {
        let parts =
            Money::from_cents(cents).split(&Vec::from_iter(weights.iter().copied().map(Money::from_cents)));
        parts.map(|parts| Vec::from_iter(parts.into_iter().map(Money::cents)))
    };
    assert_eq!(split(1000, &[1, 1, 1]), Some(vec![334, 333, 333]));
    assert_eq!(split(10, &[1, 0, 2]), Some(vec![3, 0, 7]));
    assert_eq!(split(10, &[0, 0]), None);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn parts_add_up_and_each_is_within_a_cent(
        cents in 0..10i128.pow(18),
        weights in prop::collection::vec(1..10i128.pow(15), 1..30),
    ) {
        let contributions = Vec::from_iter(weights.iter().copied().map(Money::from_cents));
        let parts = Money::from_cents(cents).split(&contributions).unwrap();
        prop_assert_eq!(parts.iter().copied().sum::<Money>().cents(), cents);
        for (part, weight) in parts.iter().zip(&weights) {
            prop_assert!((0..=1).contains(&(part.cents() - cents * weight / weights.iter().sum::<i128>())));
        }
    }
}
