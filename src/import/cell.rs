//! The text of one cell.

use crate::Message;
use crate::text::{excerpt, plain};

/// Stands for a formula that was saved without its value, which must never pass for an empty cell.
pub(super) const UNCALCULATED: &str = "=formula without a value";

/// Stands for a cell that is struck through.
pub(super) const STRUCK: &str = "=struck through";

/// Stands for a date or a time where text is wanted: how it looked in its cell is unknown.
pub(super) const DATED: &str = "=date";

pub(super) fn clean(cell: &str) -> String {
    unguarded(&plain(cell)).to_owned()
}

#[inline]
pub(super) fn clean_into(written: &str, cell: &mut String) {
    cell.clear();
    match written.as_bytes() {
        // Most cells are a ball.
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => cell.push_str(written),
        _ => cell.push_str(unguarded(&plain(written))),
    }
}

/// For text that is to be printed just as it was typed.
pub(super) fn verbatim_into(written: &str, cell: &mut String) {
    let guarded = written.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    *cell = crate::bingo::tidy(guarded.unwrap_or(written));
}

/// Undoes what stops Excel from dropping a leading zero or seeing a formula, and the
/// `12.0` that data tools write in any column with an empty cell.
#[inline]
fn unguarded(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'=', b'"', .., b'"'] => &cell[2..cell.len() - 1],
        [b'\'', b'0'..=b'9' | b'=' | b'+' | b'-' | b'@', ..] => &cell[1..],
        [digits @ .., b'.', b'0'] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            &cell[..digits.len()]
        }
        _ => cell,
    }
}

/// Refuses a cell that holds a spreadsheet's error, or a formula that was never calculated.
#[inline]
pub(super) fn sound(cell: &str) -> Result<&str, Message> {
    const ERRORS: [&str; 12] = [
        "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
        "###", "Err:5",
    ];
    match cell.as_bytes().first() {
        Some(b'=') if cell == UNCALCULATED => refuse!("uncalculated"),
        Some(b'=') if cell == STRUCK => refuse!("cell-struck"),
        Some(b'#' | b'E') if ERRORS.iter().any(|error| cell.starts_with(error)) && !cell.contains(' ') => {
            refuse!("cell-error", text = excerpt(cell))
        }
        _ => Ok(cell),
    }
}

pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '=' | '+' | '_' | '|' | ':' | ' ' | '\u{2500}'..='\u{257f}'))
}

/// What a tick box says, with an empty one for no.
pub(super) fn yes_or_no(cell: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_yes = is_among(&["yes", "y", "true", "1", "x", "oui", "是", "有", "✅", "☑", "✓", "✔", "√"]);
    (is_yes || is_among(&["", "no", "n", "false", "0", "-", "non", "否", "无", "✗", "✘", "❌", "×"]))
        .then_some(is_yes)
}
