//! The text of one cell.

use crate::text::plain;

/// Stands for a formula that was saved without its value, which must never pass for an empty cell.
pub(super) const UNCALCULATED: &str = "=formula without a value";

/// Also undoes the two ways in which people stop Excel from dropping a leading zero, and the
/// `12.0` that data tools write in any column with an empty cell.
pub(super) fn clean(cell: &str) -> String {
    let cell = plain(cell);
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let whole = cell
        .strip_suffix(".0")
        .filter(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()));
    formula.or(marked).or(whole).unwrap_or(&cell).to_owned()
}

pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '=' | '+' | '_' | '|' | ':' | ' ' | '\u{2500}'..='\u{257f}'))
}

/// The runs of digits in some text.
pub(super) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// What a tick box says, with an empty one for no.
pub(super) fn yes_or_no(cell: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_yes = is_among(&["yes", "y", "true", "1", "x", "oui", "是", "✓", "✔", "√"]);
    (is_yes || is_among(&["", "no", "n", "false", "0", "-", "non", "否"])).then_some(is_yes)
}
