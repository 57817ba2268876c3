//! A file of bingo calls: a list, or a table whose count column gives the order.

mod count;
mod table;

use count::Entry;

use super::book::Fit;
use super::delimiter::Delimiter;
use super::input::Input;
use super::screen::{Mention, Screen};
use super::sheet::Sheet;
use crate::bingo::{Calls, Deck, Pattern};
use crate::fault::Origin;
use crate::text::is_among;
use crate::text::{excerpt, folded, has_digit};
use crate::{Fault, Message};

/// Balls in the order called; there is at least one.
pub(crate) fn read(input: Input, pattern: &Pattern) -> Result<(Origin, Calls), Fault> {
    let header = |lines: &[String]| {
        let delimiter = |line: &String| {
            Some(Delimiter::of(line))
                .filter(|&delimiter| delimiter.split(line).is_some_and(|cells| table::is_header(&cells)))
        };
        lines.iter().find_map(delimiter).filter(|&delimiter| delimiter != Delimiter::SPACES)
    };
    let fit = |sheet: &Sheet| match of_sheet(sheet, pattern) {
        Ok(_) => Fit::Yes,
        // Calls with a fault in them must still be seen, or another sheet would be read in their place.
        Err(_) => Fit::when(sheet.rows.iter().take(5).any(|row| table::names_balls(&row.cells))),
    };
    let (sheet, _) = input.into_book(header)?.choose_one(fit)?;
    sheet.screen_comments(Screen::FOR_BINGO, Mention::takes_back)?;
    Ok((sheet.origin.clone(), of_sheet(&sheet, pattern)?))
}

fn of_sheet(sheet: &Sheet, pattern: &Pattern) -> Result<Calls, Fault> {
    let variant = pattern.variant();
    let fault = |(line, cause)| sheet.origin.fault(line, cause);
    let (mut header, mut rows, mut reversed) = (None, Vec::new(), None);
    let mut written = Vec::from_iter(sheet.rows.iter().filter(|row| !row.is_blank()));
    // The shout that ended the game.
    written.pop_if(|last| is_among("bingo house", &folded(&last.text(" "))) && last.filled().count() == 1);
    for row in written {
        (0..row.cells.len())
            .try_for_each(|column| super::cell::sound(row.cell(column)).map(drop))
            .map_err(|cause| fault((row.line, cause)))?;
        let text = row.text(" ");
        let is_comment = text.starts_with('#')
            && !regex!(r"^#[ 0-9]*[0-9][:.) -]*(?:[a-zA-Z][ -]?)?[0-9]*$|^# ?[a-zA-Z][ -]?\d+$")
                .is_match(&text);
        let is_title = rows.is_empty() && is_words(&text);
        let heads_count = row.cell(0) == "#" && row.width() <= 4 && table::names_balls(&row.cells);
        if table::is_header(&row.cells) && is_title && (heads_count || !text.starts_with("# ")) {
            header = Some(row);
        } else if !is_comment && !is_title {
            rows.push(row);
            continue;
        }
        check_words(&text, pattern).map_err(|cause| fault((row.line, cause)))?;
        let says_order = regex!(
            r"(?:newest|latest|last|most recent)[a-z ]* first|reverse
            |backwards|descending|sorted|numerical|倒序|最新|排序"
        )
        .is_match(&text.to_lowercase());
        let is_board = !variant.layout().letters.is_empty()
            && row.filled().count() > 1
            && folded(&text) == folded(&String::from_iter(variant.layout().letters));
        reversed = reversed.or((says_order || is_board)
            .then(|| (row.line, message!("calls-order-unclear", text = excerpt(&text)))));
    }
    let entries: Vec<Entry> = match header {
        Some(header) => table::entries(header, &rows).map_err(fault)?,
        None => count::entries(&rows).map_err(fault)?,
    };
    if let Some(doubt) = reversed.filter(|_| entries.iter().all(|entry| entry.count.is_none())) {
        return Err(fault(doubt));
    }
    let mut calls = Calls::new(variant);
    for entry in count::in_order(entries).map_err(fault)? {
        calls.push_text(&entry.balls).map_err(|error| sheet.origin.fault(entry.line, error))?;
    }
    if calls.balls().is_empty() {
        return Err(sheet.origin.whole_fault(message!("calls-none")));
    }
    Ok(calls)
}

/// Whether a line is words, such as `Game 2`, and no balls.
fn is_words(text: &str) -> bool {
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    let lower = text.to_lowercase();
    let rest = regex!(r"(?:game|round|session|table|第) ?#?\d+|\d\d[ -]?ball|bingo ?\d\d|deck [0-9a-z-]+")
        .replace_all(&lower, "");
    (has_word && !has_digit(&Screen::FOR_BINGO.read(&rest).rest))
        || (!has_digit(text) && text.chars().count() > 1)
}

fn check_words(text: &str, pattern: &Pattern) -> Result<(), Message> {
    let (variant, lower) = (pattern.variant(), text.to_lowercase());
    if !text.starts_with("# ") {
        Screen::FOR_BINGO.read(text).refuse_any(Mention::takes_back)?;
        if regex!(r"\b(?:not |un)called|\bremaining\b|未叫|剩余|game ?\d.*game ?\d").is_match(&lower) {
            refuse!("calls-not-called", text = excerpt(text));
        }
        // Shorter names are everyday words too.
        let words = Vec::from_iter(lower.split(|c: char| !c.is_alphabetic()));
        let mut names =
            words.windows(2).map(|pair| pair.join("-")).chain(words.iter().map(|&word| word.into()));
        let named = names
            .find_map(|name: String| (name.len() >= 7).then(|| Pattern::built_in(variant, &name)).flatten());
        if named.is_some_and(|named| named.shapes() != pattern.shapes()) {
            refuse!("calls-other-pattern", text = excerpt(text), pattern = pattern.name());
        }
    }
    let balls = regex!(r"(\d\d)[ -]?ball|bingo ?(\d\d)\b")
        .captures(&lower)
        .and_then(|found| found.get(1).or(found.get(2))?.as_str().parse().ok());
    let deck =
        text.split([' ', ',']).filter(|word| word.contains('-')).find_map(|word| word.parse::<Deck>().ok());
    if balls.or(deck.map(|deck| deck.variant().balls())).is_some_and(|balls: u8| balls != variant.balls()) {
        refuse!("calls-other-kind", text = excerpt(text), variant);
    }
    Ok(())
}
