//! What stands around a line without being a part of it: its index, its label, its padding and its comment.

use crate::import::cell::is_rule;
use crate::import::headings::stem;
use crate::import::roles::{Role, is_role, roles_in, without_labels};

/// A spreadsheet pads lines with separators, and quotes those that hold any.
#[inline]
pub(super) fn without_padding(line: &str) -> &str {
    let is_content = |byte: u8| !matches!(byte, b',' | b';' | b'\t' | b'"' | b' ');
    line.bytes()
        .position(is_content)
        .zip(line.bytes().rposition(is_content))
        .map_or("", |(first, last)| &line[first..=last])
}

fn comes_twice(mark: char, text: &str) -> bool {
    let first_byte = mark.encode_utf8(&mut [0; 4]).as_bytes()[0];
    memchr::memchr_iter(first_byte, text.as_bytes())
        .filter(|&at| text[at..].starts_with(mark))
        .nth(1)
        .is_some()
}

/// The line without the letter or number in front of it: `A.`, `1.`, `1)`, `(1)`, `①`, `#1`.
#[inline]
pub(super) fn without_index(line: &str) -> &str {
    let dashed = || {
        line.strip_prefix("- [x] ")
            .or(line.strip_prefix("- "))
            .filter(|rest| rest.starts_with(char::is_alphanumeric))
    };
    if let Some(rest) = line.strip_prefix(|c| matches!(c, '①'..='⑳' | '•')).or_else(dashed) {
        return rest.trim_start_matches(['.', ' ', '\t']);
    }
    if let Some(rest) =
        line.strip_prefix('#').map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()))
        && rest.len() + 1 < line.len()
        && !line.starts_with("#0")
        && rest.starts_with([' ', '\t', '.', ':'])
        && rest[1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
    {
        return rest[1..].trim_start();
    }
    let bare = line.strip_prefix('(').unwrap_or(line);
    let is_letter = bare.starts_with(|c: char| c.is_ascii_alphabetic());
    let length = if is_letter { 1 } else { bare.bytes().take_while(u8::is_ascii_digit).count() };
    let Some(mark) = bare[length..].chars().next().filter(|_| (1..=4).contains(&length)) else { return line };
    let rest = &bare[length + mark.len_utf8()..];
    // These two also separate numbers, and then they come again.
    let is_index =
        matches!(mark, ')' | '>') || (matches!(mark, '.' | '、') && (is_letter || !comes_twice(mark, rest)));
    let is_index = is_index
        || (is_letter
            && mark == ' '
            && bare.starts_with(|c| matches!(c, 'A'..='J'))
            && rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_first_ball = mark == '、' && bare.starts_with('0');
    if is_index && !is_first_ball { rest.trim_start() } else { line }
}

/// An unused line of a slip: `B.-- -- -- -- -- ---- (-)`.
pub(super) fn is_unused(line: &str) -> bool {
    is_rule(&without_index(line).replace(['(', ')', '.', '*', ',', ';', '\t'], ""))
}

/// Whether a line is the first of a slip that letters its lines.
#[inline]
pub(super) fn is_lettered_first(line: &str, unindexed: &str) -> bool {
    unindexed.len() < line.len() && matches!(line.as_bytes(), [b'A', ..] | [b'(', b'A', ..])
}

/// The line, and any comment after a `#` and a space.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let start = match line {
        _ if line == "#" || line.starts_with("# ") || line.starts_with("##") => Some(0),
        _ => {
            line.contains('#').then(|| regex!(r" # +[^0-9 ]").find(line)).flatten().map(|found| found.start())
        }
    };
    line.split_at(start.unwrap_or(line.len()))
}

/// Without the marks at its ends, and without brackets that have been emptied.
pub(super) fn tidied(words: &str) -> String {
    let words = regex!(r"[(\[][^0-9A-Za-z\u{80}-\u{10ffff}]*[)\]]").replace_all(words, " ");
    let words = Vec::from_iter(words.split_whitespace()).join(" ");
    let is_edge = |c: char| !c.is_alphanumeric() && !"#()?".contains(c);
    let words =
        words.trim_start_matches(|c| is_edge(c) || c == ')').trim_end_matches(|c| is_edge(c) || c == '(');
    let inside =
        words.strip_prefix('(').and_then(|own| own.strip_suffix(')')).filter(|own| !own.contains('('));
    inside.unwrap_or(words).trim().to_owned()
}

/// Whether words only count a slip's lines, or say that numbers follow: `Line A`, `第2注`, `Your numbers`.
pub(super) fn labels_bet(words: &str) -> bool {
    let lettered =
        words.rsplit_once(' ').filter(|(_, letter)| letter.len() == 1).map_or(words, |(label, _)| label);
    is_role(&stem(lettered).0, &Role::LineLabel)
        || (!roles_in(words, &[Role::LineLabel]).is_empty()
            && !without_labels(words, &[Role::LineLabel, Role::Filler]).contains(char::is_alphabetic))
}
