//! Amounts of money as people and publishers write them.

use crate::Money;
use crate::text::plain;

const UNITS: &[&str] = &[
    "us$", "dollars", "dollar", "bucks", "pounds", "pound", "quid", "元", "块", "yuan", "rmb", "cny", "usd",
    "euros", "euro", "eur", "gbp", "¥", "￥", "$", "€", "£",
];

/// Reads `3000`, `$3,000.00`, `1 197,7 €` or `500万`. `1.234` could be either, so it is refused.
pub(crate) fn read(text: &str) -> Option<Money> {
    if let Some(units) = crate::text::whole_number(text) {
        return Some(Money::from_cents(i128::from(units) * 100));
    }
    let bare = UNITS.iter().fold(plain(text).to_lowercase(), |text, unit| text.replace(unit, ""));
    let bare = bare.trim_start_matches('+').trim();
    let scaled = [('万', 10_000), ('亿', 100_000_000)]
        .into_iter()
        .find_map(|(mark, scale)| Some((bare.strip_suffix(mark)?, scale)));
    let (figure, scale) = scaled.unwrap_or((bare, 1));

    let (units, fraction) = match figure.rfind(['.', ',']) {
        Some(point) if figure.len() - point <= 3 => (&figure[..point], &figure[point + 1..]),
        Some(point) if figure[point..].starts_with('.') && figure.matches('.').count() == 1 => return None,
        _ => (figure, "0"),
    };
    let groups: Vec<&str> = units.split([',', '.', ' ', '\'', '_']).collect();
    let is_grouped_well = groups.len() == 1
        || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    let amount: Money = is_grouped_well.then(|| format!("{}.{fraction}", groups.concat()).parse().ok())??;
    // Through the text again, to hold a scaled amount to the same limit.
    amount.times(scale).to_string().parse().ok()
}

/// An amount that a host types, perhaps as `50p`, and not in another currency than `code`, if there is one.
pub(crate) fn typed(text: &str, code: &str) -> Option<Money> {
    let marks: &[char] = match code {
        "GBP" => &['p'],
        "USD" | "EUR" => &['c', '¢'],
        "" => &['p', 'c', '¢'],
        _ => &[],
    };
    let cents = text.trim().strip_suffix(marks).and_then(|cents| crate::text::whole_number(cents.trim()));
    let is_ours = code.is_empty() || !super::currency::is_foreign(text, code);
    cents.map(|cents| Money::from_cents(cents.into())).or_else(|| read(text).filter(|_| is_ours))
}

/// What a prize cost, if it is just an amount: `£25`, or `2. £25 cash`.
pub(crate) fn of_prize(prize: &str, code: &str) -> Option<Money> {
    let around =
        regex!(r"^(?:[0-9]+(?:[.)] +|、)|[0-9]+(?:st|nd|rd|th)(?: prize)?:? +|[-•*] +|现金 *)| +cash$|现金$");
    typed(&around.replace_all(&prize.to_lowercase(), ""), code)
}

/// A prize as published.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Published {
    Unknown,
    Base(Money),
    /// The base prize, with what a promotion added taken off.
    Promoted(Money),
    /// In 万 or in millions.
    Rounded,
    Unreadable,
}

pub(super) fn is_unknown(text: &str) -> bool {
    let word = text.trim_matches(['-', '_', '?', '/']).to_lowercase();
    ["", "none", "null", "nan", "n/a", "na"].contains(&word.as_str())
}

pub(super) fn published(text: &str) -> Published {
    let promotion =
        text.strip_suffix(')').and_then(|text| text.split_once("(含加奖").or(text.split_once("(含派奖")));
    if text.contains(char::is_alphabetic) && regex!(r"\d ?(?:[万亿]|[mb]illion|[mMkK]\b)").is_match(text) {
        return Published::Rounded;
    }
    match (promotion, read(text)) {
        (Some((whole, added)), _) => match read(whole).zip(read(added)) {
            Some((whole, added)) if whole > added => Published::Promoted(whole - added),
            Some((Money::ZERO, _)) => Published::Unknown,
            _ => Published::Unreadable,
        },
        (_, Some(Money::ZERO)) => Published::Unknown,
        (_, Some(amount)) => Published::Base(amount),
        _ if is_unknown(text) || text == "-1" => Published::Unknown,
        _ => Published::Unreadable,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_in_every_spelling() {
        for (text, cents) in [
            ("3000", 300_000),
            ("$3,000.00", 300_000),
            ("7,552,556", 755_255_600),
            ("3,8", 380),
            ("1\u{202f}197,70 €", 119_770),
            ("1.197,7", 119_770),
            ("1.000.000", 100_000_000),
            ("1'000.5", 100_050),
            ("５００万元", 500_000_000),
        ] {
            assert_eq!(read(text), Some(Money::from_cents(cents)), "{text}");
        }
        for text in ["", "1.234", "1,2345", "12,34,567", "1E+07", "-5", "(5)", "5 6", "9999999亿", "1,5%"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_prize_that_is_an_amount_counts_as_that() {
        for (prize, cents) in
            [("£25", 2500), ("2. £25", 2500), ("2nd prize: 25 cash", 2500), ("2.50", 250), ("50p", 50)]
        {
            assert_eq!(of_prize(prize, "GBP"), Some(Money::from_cents(cents)), "{prize}");
        }
        for prize in ["£25 voucher", "$25", "2 bottles", "50c", "1. Hamper"] {
            assert_eq!(of_prize(prize, "GBP"), None, "{prize}");
        }
    }

    #[test]
    fn a_promotion_comes_off() {
        assert_eq!(published("10(含派奖5)"), Published::Promoted(Money::from_cents(500)));
        assert_eq!(
            published("7,500,000(含加奖2,500,000)"),
            Published::Promoted(Money::from_cents(500_000_000))
        );
        assert_eq!(["0", "None", "", "--"].map(published), [const { Published::Unknown }; 4]);
    }
}
