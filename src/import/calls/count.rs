//! The numbers that count the calls, which must never pass for balls.

use crate::Message;
use crate::import::sheet::Row;
use crate::text::whole_number;

/// One row of calls.
pub(super) struct Entry {
    pub(super) line: usize,
    pub(super) count: Option<u32>,
    pub(super) balls: String,
}

/// A fault, and its line.
pub(super) type Located<T> = Result<T, (usize, Message)>;

/// Rows without a header, of which a first or a last number may be the count.
pub(super) fn entries(rows: &[&Row]) -> Located<Vec<Entry>> {
    let texts: Vec<String> = rows.iter().map(|row| row.text(" ")).collect();
    let split = |pattern: &regex::Regex| {
        let entry = |(row, text): (&&Row, &String)| {
            let found = pattern.captures(text)?;
            Some(Entry {
                line: row.line,
                count: Some(whole_number(&found["count"])?),
                balls: found["ball"].to_owned(),
            })
        };
        rows.iter()
            .zip(&texts)
            .map(entry)
            .collect::<Option<Vec<Entry>>>()
            .filter(|entries| !entries.is_empty())
    };
    let marked = split(regex!(r"^(?:# ?|[cC]all )(?<count>\d+)[:.) -]+(?<ball>(?:[a-zA-Z][ -]?)?\d+)$"))
        .or_else(|| split(regex!(r"^(?<count>\d+)[:.)] *(?<ball>(?:[a-zA-Z][ -]?)?\d+)$")));
    let first = || {
        split(regex!(r"^(?<count>\d+) (?<ball>(?:[a-zA-Z][ -]?)?\d+)$"))
            .filter(|entries| could_count(entries))
    };
    let last = || {
        split(regex!(r"^(?<ball>(?:[a-zA-Z][ -]?)?\d+) (?<count>\d+)$"))
            .filter(|entries| could_count(entries))
    };
    if let Some(entries) = marked.or_else(first).or_else(last) {
        return Ok(entries);
    }
    let entry = |(row, balls): (&&Row, String)| {
        if balls.starts_with('#') {
            return Err((row.line, message!("calls-or-comment")));
        }
        (0..row.cells.len())
            .try_for_each(|column| row.own_value(column).map(drop))
            .map_err(|cause| (row.line, cause))?;
        Ok(Entry { line: row.line, count: None, balls })
    };
    rows.iter().zip(texts).map(entry).collect()
}

/// Whether numbers beside the balls count them, perhaps with a few missing or out of order. Balls
/// would come from all over the drum.
pub(super) fn could_count(entries: &[Entry]) -> bool {
    let mut counts: Vec<u32> = entries.iter().filter_map(|entry| entry.count).collect();
    counts.sort_unstable();
    let steps = counts.windows(2).filter(|pair| pair[1] - pair[0] <= 1).count();
    let is_only_bare = entries.iter().all(|entry| entry.balls.starts_with(char::is_alphabetic));
    counts.len() > 1
        && (is_only_bare
            || steps * 3 >= (counts.len() - 1) * 2
            || counts[counts.len() - 1] as usize <= counts.len() + 2)
}

/// Sorts the calls by their count, which must run from the first call with none left out.
pub(super) fn in_order(mut entries: Vec<Entry>) -> Located<Vec<Entry>> {
    entries.sort_by_key(|entry| entry.count);
    let first = entries.first().and_then(|entry| entry.count).map_or(1, |first| first.min(1));
    for (number, entry) in (first..).zip(&entries) {
        match entry.count {
            Some(count) if count < number => {
                return Err((entry.line, message!("calls-count-repeated", number = count)));
            }
            Some(count) if count > number => {
                return Err((entry.line, message!("calls-count-skipped", number)));
            }
            _ => {}
        }
    }
    Ok(entries)
}
