//! Numbers and amounts as people read them.

use crate::Money;

/// A whole number with commas between the thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub(crate) fn money(amount: Money, currency: &str) -> String {
    let (sign, cents) = (if amount < Money::ZERO { "-" } else { "" }, amount.cents().unsigned_abs());
    let figure = format!("{}.{:02}", grouped(cents / 100), cents % 100);
    match currency {
        "USD" => format!("{sign}${figure}"),
        "CNY" => format!("{sign}¥{figure}"),
        "EUR" => format!("{sign}€{figure}"),
        "GBP" => format!("{sign}£{figure}"),
        "" => format!("{sign}{figure}"),
        _ => format!("{sign}{figure} {currency}"),
    }
}
