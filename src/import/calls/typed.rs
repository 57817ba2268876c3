//! Calls as they are typed, with any titles and remarks among them.

use super::entry::{Entry, could_count};
use crate::bingo::{Deck, Pattern};
use crate::import::reading::At;
use crate::import::scan::{Boldness, Scanned};
use crate::import::table::Table;
use crate::text::{digit_runs, excerpt, has_digit, is_hanzi, whole_number};

/// More than the letter of a ball.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1) || text.contains(is_hanzi)
}

/// A title without its dates, and without the number of its one game, its deck or its kind of bingo.
fn unexplained(title: &str) -> String {
    let rest = Scanned::figures(&title.to_lowercase(), None, Boldness::Usual).rest;
    let rest = regex!(r"(?:game|round|session|table|第) ?#?\d+").replace(&rest, "");
    regex!(r"\d\d[ -]?ball|bingo ?\d\d|deck [0-9a-z-]+").replace_all(&rest, "").into_owned()
}

pub(super) fn entries(table: &Table<'_>, pattern: &Pattern) -> Vec<Entry> {
    // A caller may write each ball's nickname beside it.
    let is_named_ball = |text: &str| has_word(text) && digit_runs(&unexplained(text)).count() == 1;
    let named = table.rows.iter().filter(|row| is_named_ball(&row.text(" "))).count();
    let has_nicknames = named > 2 && named * 2 > table.rows.len();
    let (mut entries, mut titles) = (Vec::new(), Vec::new());
    for row in &table.rows {
        let (at, mut text) = (table.at(row.line), row.text(" "));
        text = regex!(r"(\d),? and (\d)").replace(&text, "$1, $2").into();
        if let Some(remark) = regex!(r" \([^)]*\)").find(&text).filter(|own| has_word(own.as_str())) {
            at.confirm(message!("ask-calls-title", text = excerpt(remark.as_str().trim())));
            text.replace_range(remark.range(), "");
        }
        let labelled = text.rsplit_once(':').filter(|(_, calls)| {
            has_digit(calls) && !has_word(calls) && !regex!(r"\d:\d\d$").is_match(&text)
        });
        let balls = match labelled.filter(|(label, _)| !has_digit(&unexplained(label))) {
            _ if has_digit(&text) && !has_word(regex!(r"^[cC]all \d").replace(&text, "").trim()) => &text,
            Some((label, calls)) => {
                check_title(label, pattern, at);
                at.quote(label);
                calls
            }
            None if has_nicknames && is_named_ball(&text) => {
                at.once_for("").confirm(message!("ask-nicknames", text = excerpt(&text)));
                digit_runs(&text).next().unwrap_or_default()
            }
            None => {
                pass_title(&text, pattern, at);
                titles.push((row.line, text));
                continue;
            }
        };
        entries.push(Entry { line: row.line, count: None, balls: balls.into() });
    }
    let among = entries.first().zip(entries.last()).map_or(0..0, |(first, last)| first.line..last.line);
    let counted = with_counts(&entries);
    // Only counts prove that words among the calls don't end a game.
    for (line, text) in titles {
        if (counted.is_none() && among.contains(&line)) || has_digit(&unexplained(&text)) {
            table.at(line).confirm(message!("ask-calls-title", text = excerpt(&text)));
        }
    }
    counted.unwrap_or(entries)
}

/// The same entries, if each is one ball with its count before or after it.
fn with_counts(entries: &[Entry]) -> Option<Vec<Entry>> {
    let split = |pattern: &regex::Regex| {
        let entry = |own: &Entry| {
            let found = pattern.captures(&own.balls)?;
            Some(Entry { count: Some(whole_number(&found["count"])?), balls: found["ball"].into(), ..*own })
        };
        entries.iter().map(entry).collect::<Option<Vec<Entry>>>()
    };
    let are_counts = |all: &Vec<Entry>| {
        let is_lettered = all.len() > 1 && all.iter().all(|own| own.balls.starts_with(char::is_alphabetic));
        is_lettered || could_count(all.iter().filter_map(|own| own.count).collect())
    };
    (split(regex!(r"^(?:#|[cC]all )(?<count>\d+)[:.) -]+(?<ball>(?:[a-zA-Z][ -]?)?\d+)$")))
        .or_else(|| split(regex!(r"^(?<count>\d+)[:.)] *(?<ball>(?:[a-zA-Z][ -]?)?\d+)$")))
        .or_else(|| split(regex!(r"^(?<count>\d+)[ ,;|]+(?<ball>(?:[a-zA-Z][ -]?)?\d+)$")).filter(are_counts))
        .or_else(|| split(regex!(r"^(?<ball>(?:[a-zA-Z][ -]?)?\d+)[ ,;|]+(?<count>\d+)$")).filter(are_counts))
}

pub(super) fn pass_title(words: &str, pattern: &Pattern, at: At<'_>) {
    check_title(words, pattern, at);
    at.pass_title(words);
}

/// Asks about a title that names another pattern, or another kind of bingo.
fn check_title(title: &str, pattern: &Pattern, at: At<'_>) {
    let (variant, text, lower) = (pattern.variant(), excerpt(title), title.to_lowercase());
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphabetic()));
    let names = words.windows(2).map(|pair| pair.join("-")).chain(words.iter().map(|&word| word.into()));
    // Shorter names are everyday words too.
    let named = names.filter(|name| name.len() >= 7).find_map(|name| Pattern::built_in(variant, &name));
    if named.is_some_and(|named| named.shapes() != pattern.shapes()) {
        at.confirm(message!("calls-other-pattern", text, pattern = pattern.name()));
    }
    let kind = regex!(r"\d\d[ -]?ball|bingo ?\d\d\b").find(&lower);
    let balls = kind.and_then(|found| digit_runs(found.as_str()).next()?.parse().ok());
    let deck =
        title.split([' ', ',']).filter(|word| word.contains('-')).find_map(|word| word.parse::<Deck>().ok());
    if balls.or(deck.map(|deck| deck.variant().balls())).is_some_and(|balls: u8| balls != variant.balls()) {
        at.confirm(message!("calls-other-kind", text, variant));
    }
}
