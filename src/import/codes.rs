//! Raffle codes, wherever they are written.

use crate::Message;
use crate::lottery::{Lottery, Raffle};
use crate::text::{excerpt, folded, is_among};

/// In one line or cell; a ticket has a code for each of its lines.
const MOST_CODES: usize = 1000;

/// The text without its codes and the words that label them, and the codes. Two with `to` or a dash
/// between stand for all from the one to the other.
pub(crate) fn take(lottery: &Lottery, text: &str) -> Result<(String, Vec<String>), Message> {
    let Some(raffle) = lottery.raffle() else { return Ok((text.into(), Vec::new())) };
    let (mut rest, mut codes, mut end) = (String::new(), Vec::<String>::new(), 0);
    for (span, code) in raffle.codes_in(text) {
        let between = &text[std::mem::replace(&mut end, span.end)..span.start];
        match codes.last().filter(|_| regex!(r"^ *(?:-|–|~|\.\.|to|TO|through|thru) *$").is_match(between))
        {
            Some(first) => codes
                .extend(after(first, &code).ok_or_else(|| message!("bad-code-range", first, last = code))?),
            None => {
                rest.extend([without_label(raffle, between), " "]);
                codes.push(code);
            }
        }
        if codes.len() > MOST_CODES {
            refuse!("too-many-codes", most = MOST_CODES);
        }
    }
    let tail = &text[end..];
    rest.push_str(if end > 0 { tail.trim_start_matches([')', ']', '.', ',', ';', ' ']) } else { tail });
    Ok((rest.trim().into(), codes))
}

/// The same for a line of tickets, where figures after a code's label must be a code.
pub(super) fn in_line(lottery: &Lottery, text: &str) -> Result<(String, Vec<String>), Message> {
    let labelled = text.split_once(':').filter(|(label, _)| is_label(lottery, label));
    labelled.map(|(_, value)| in_cell(lottery, value)).transpose()?;
    let (rest, codes) = take(lottery, text)?;
    // A label that was taken off may be the one which says that the codes were drawn.
    let drawn = super::roles::labels_in(text, &[super::roles::Role::DrawnBalls])
        .first()
        .map(|&(_, start, end)| &text[start..end]);
    Ok((drawn.filter(|_| !codes.is_empty() && rest.is_empty()).map_or(rest, String::from), codes))
}

/// The codes of a cell that should hold nothing else.
pub(super) fn in_cell(lottery: &Lottery, cell: &str) -> Result<Vec<String>, Message> {
    let (rest, codes) = take(lottery, cell)?;
    match lottery.raffle().filter(|_| rest.contains(|c: char| c.is_ascii_digit())) {
        Some(raffle) => refuse!("bad-code", text = excerpt(&rest), example = raffle.example()),
        None => Ok(codes),
    }
}

/// The codes after `first`, up to `last`.
fn after(first: &str, last: &str) -> Option<Vec<String>> {
    let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let (from, to): (usize, usize) =
        (first[stem.len()..].parse().ok()?, last.strip_prefix(stem)?.parse().ok()?);
    let width = first.len() - stem.len();
    (from < to && to - from < MOST_CODES)
        .then(|| (from + 1..=to).map(|number| format!("{stem}{number:0width$}")).collect())
}

fn is_label_word(raffle: &Raffle, word: &str) -> bool {
    let word = folded(word);
    is_among("raffle code codes s no number numbers your our my winning is are and", &word)
        || words_of(&raffle.name).into_iter().any(|own| folded(own) == word)
}

/// What stands before a code, without its label.
fn without_label<'t>(raffle: &Raffle, mut text: &'t str) -> &'t str {
    loop {
        let bare = text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let start = bare.trim_end_matches(char::is_alphabetic);
        if start.len() == bare.len() || !is_label_word(raffle, &bare[start.len()..]) {
            // The colon after a name stays.
            let is_owner = start.len() < bare.len() && text[bare.len()..].starts_with(':');
            return &text[..bare.len() + usize::from(is_owner)];
        }
        text = start;
    }
}

/// Whether some words are just the raffle's name, or `code`.
pub(super) fn is_label(lottery: &Lottery, text: &str) -> bool {
    lottery.raffle().is_some_and(|raffle| {
        let words = words_of(text);
        let is_own = |word: &&&str| words_of(&raffle.name).iter().any(|own| own.eq_ignore_ascii_case(word));
        let names_it = words.iter().any(|word| is_among("raffle code codes", &folded(word)))
            || words.iter().filter(is_own).count() >= words_of(&raffle.name).len().min(2);
        names_it && words.iter().all(|word| is_label_word(raffle, word))
    })
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
