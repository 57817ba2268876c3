//! A raffle's entrants in a list that has no headings.

use crate::Message;
use crate::import::sheet::Row;
use crate::text::{excerpt, has_digit, is_among, is_hanzi, plain, whole_number};

const TITLE_WORDS: &str = "raffle tombola draw entries entrants tickets list names parent parents carer";

/// The count is `None` where none is written.
pub(super) fn read(row: &Row, is_table: bool) -> Result<(String, Option<u32>), Message> {
    let (text, (name, count)) = (row.text(", "), name_and_count(row, is_table)?);
    // What is left of a count that wasn't understood, as in `Ann, 2+1`, `Ann, three` or `1,Ann`.
    let stray = regex!(concat!(
        r".[,;:=(] *[£$€¥]?[0-9]+(?:x|\b|[张份元])|^[0-9]+ *,|",
        r", *(?:one|two|three|four|five|six|seven|eight|nine|ten|[一二两三四五六七八九十]+[张份]?)$"
    ));
    let has_number = text.contains(char::is_numeric);
    if has_number && regex!(r"[0-9],[0-9]{3}|, 0[0-9]+$").is_match(&plain(&text))
        || name.contains(|c: char| c.is_numeric() || ",，".contains(c))
            && stray.is_match(&plain(&name).to_lowercase())
    {
        refuse!("names-odd-count", text = excerpt(&text));
    }
    let is_chinese_name = |word: &&str| (2..=3).contains(&word.chars().count()) && word.chars().all(is_hanzi);
    if !name.is_ascii() && name.split(' ').filter(is_chinese_name).count() > 2 {
        refuse!("names-unreadable", text = excerpt(&text));
    }
    Ok((name, count))
}

/// Whether a first line, such as `Raffle entries`, is nobody's name.
pub(super) fn is_title(row: &Row) -> bool {
    let text = row.text(" ").to_lowercase();
    let is_titles = |word: &str| is_among(TITLE_WORDS, word);
    let has_count = name_and_count(row, false).is_ok_and(|(_, count)| count.is_some());
    row.filled().count() == 1
        && !has_count
        && (text.split([' ', '/', ':']).filter(|word| is_titles(word)).count() > 1
            || text.contains("raffle")
            || text.contains("抽奖")
            || text.ends_with("名单"))
}

/// Whether the counts run on, as the numbers of tickets do.
pub(super) fn are_ticket_numbers(listed: &[(String, Option<u32>)]) -> bool {
    let Some(&(_, Some(first))) = listed.first() else { return false };
    listed.len() >= if first > 20 { 3 } else { 6 }
        && (u64::from(first)..).zip(listed).all(|(next, (_, count))| count.map(u64::from) == Some(next))
}

fn name_and_count(row: &Row, is_table: bool) -> Result<(String, Option<u32>), Message> {
    let mut cells = Vec::from_iter(row.filled());
    let count = cells.last().filter(|_| cells.len() > 1).and_then(|last| whole_number(&plain(last)));
    cells.truncate(cells.len() - usize::from(count.is_some()));
    if cells.len() > 2
        || cells.len() == 2
            && (is_table && count.is_none() || cells.iter().any(|cell| has_digit(cell) || cell.contains('@')))
    {
        refuse!("names-need-headings", text = excerpt(&row.text(", ")));
    }
    let name = cells.join(" ");
    if !name.contains(char::is_numeric) {
        return Ok((name.trim_end_matches([',', ';']).to_owned(), count));
    }
    let name = regex!(r"^[0-9]+[.)、] *([^0-9])").replace(&name, "$1");
    let counted = regex!(
        r"^(.+?) *(?:[,;:=，：；*×]| [xX]| -|[(（]) *([0-9０-９]+) *(?:entries|entry|tickets?|张|份)?[)）]?,?$"
    );
    let worded = regex!(r"^(.+?) *([0-9０-９]+) *(?:entries|entry|tickets?|张|份)$");
    Ok(match counted.captures(&name).or_else(|| worded.captures(&name)).filter(|_| count.is_none()) {
        Some(found) => (found[1].to_owned(), Some(whole_number(&plain(&found[2])).unwrap_or(u32::MAX))),
        None => (name.into_owned(), count),
    })
}

/// What stands beside a number at either end of a name: `Ann` for `Ann 3`, which may be a count.
pub(super) fn beside_number(name: &str) -> Option<&str> {
    let is_number = |c: char| c.is_numeric() || ".,-".contains(c);
    let (before, after) = (name.trim_end_matches(is_number), name.trim_start_matches(char::is_numeric));
    let is_apart =
        before.ends_with(|c: char| c == ' ' || crate::text::is_hanzi(c)) && name.ends_with(char::is_numeric);
    if is_apart {
        Some(before.trim())
    } else {
        after.strip_prefix([' ', 'x', '×']).filter(|_| after != name)
    }
}
