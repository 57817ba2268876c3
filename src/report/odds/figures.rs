//! Chances, decimals and bars as text.

use crate::wording::figures::grouped;

const BAR_WIDTH: f64 = 40.0;

/// A bar of a histogram, for a share of the full width.
pub(super) fn bar(share: f64) -> String {
    let eighths = (share.clamp(0.0, 1.0) * BAR_WIDTH * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// A number with grouped thousands and this many decimals.
pub(super) fn decimal(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    whole.parse::<u128>().map_or_else(|_| text.clone(), |whole| grouped(whole) + fraction)
}

/// A number with two decimals, or as many more as it takes to show three digits.
pub(super) fn significant(number: f64) -> String {
    decimal(number, if number > 0.0 { (2.0 - number.log10().floor()).clamp(2.0, 14.0) as usize } else { 2 })
}

/// A chance as a percentage, which reads 0% or 100% only when it is that.
pub(super) fn percent(chance: f64) -> String {
    match format!("{:.2}%", chance * 100.0).as_str() {
        "0.00%" if chance > 0.0 => "<0.01%".into(),
        "100.00%" if chance < 1.0 => ">99.99%".into(),
        rounded => rounded.into(),
    }
}

/// Bars on a logarithmic scale, since the tiers' counts run from one to millions.
pub(super) fn log_bar(count: f64, most: f64) -> String {
    bar(if count > 0.0 { (count * 2.0).ln() / (most * 2.0).ln() } else { 0.0 })
}
