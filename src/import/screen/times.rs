//! What the dates and weekdays in some words are, and what they are the dates of.

use std::ops::Range;

use super::mention::Sense;
use crate::Date;
use crate::check::Clue;
use crate::import::dates::{month_named, weekday_named, words_of};
use crate::lottery::DateOrder;
use crate::text::digit_runs;

/// Whether figures stand by themselves, and aren't a piece of a longer chain such as `8-10-14-45`.
pub(super) fn stands_alone(text: &str, span: &Range<usize>) -> bool {
    let chains = |mark: Option<u8>, beyond: Option<u8>| {
        matches!((mark, beyond), (Some(b'-' | b'/' | b'.'), Some(b'0'..=b'9')))
    };
    let (mut before, mut after) = (text[..span.start].bytes().rev(), text[span.end..].bytes());
    let (is_chained_before, is_chained_after) =
        (chains(before.next(), before.next()), chains(after.next(), after.next()));
    // Two dates with a hyphen between are a range.
    let is_long = text[span.clone()].contains(['/', '.']) && span.len() >= 8;
    is_long && (text[..span.start].ends_with('-') || text[span.end..].starts_with('-'))
        || !(is_chained_before || is_chained_after)
}

/// Whether the number in words such as `11 drawing` is a date's day or year, and counts nothing.
pub(super) fn ends_date(text: &str, span: &Range<usize>) -> bool {
    let (before, words) = (&text[..span.start], &text[span.clone()]);
    let follows_month = words_of(before).last().is_some_and(|word| month_named(word).is_some());
    let is_year = digit_runs(words).next().is_some_and(|run| run.len() == 4);
    words.starts_with(|c: char| c.is_ascii_digit())
        && !words.ends_with('s')
        && (follows_month || is_year || before.ends_with('/'))
}

pub(super) fn sense(text: &str, span: &Range<usize>) -> Sense {
    let start = text.floor_char_boundary(span.start.saturating_sub(60));
    let clause = text[start..span.start].rsplit(['。', ';', '!', '\n']).next().unwrap_or_default();
    let clause = regex!(r"\. |\d[ ,]|[期日号],").split(clause).last().unwrap_or_default();
    let after = &text[span.end..text.ceil_char_boundary(span.end + 40)];
    let is_aside = regex!(
        r"\b(?:next|claim(?:ed|s)?|expir[a-z]+|valid|deadline|born|birth(?:day)?|dob|since
        |founded|established|started)\b
        |兑奖|截止|下期|有效|生日|成立"
    );
    let is_stamp = regex!(
        r"\b(?:print|purchas|bought|sold|sent|order|paid|pay|receiv|updat|creat|export|sav
        |enter|download)[a-z]*\b
        |销售[时日]|购买|购票|出票|打印|付款|更新|导出|发布|发送"
    );
    let names_draw = regex!(r"\b(?:draw|drawing|drawn|tirage)\b|开奖");
    let has_time = regex!(r"^[ ,]*(?:at |[上下]午)?\d\d?:\d\d").is_match(after)
        || regex!(r"\btime\b|时间").is_match(clause);
    if is_aside.is_match(clause) || regex!("^(?:截止|之?前)").is_match(after) {
        Sense::Other
    } else if regex!(r"(?:\b(?:draw|drawing)(?: date| on| of)?|开奖日期)[ :]*$").is_match(clause) {
        Sense::Draw
    } else if is_stamp.is_match(clause)
        || regex!("^(?:购买|买的|出票|付款)").is_match(after)
        || (has_time && !names_draw.is_match(clause) && !names_draw.is_match(after))
    {
        Sense::Stamp
    } else {
        Sense::Draw
    }
}

/// The weekday that some words start with, or that follows them as in `(四)`.
pub(crate) fn weekday_in(words: &str) -> Option<u8> {
    words_of(words)
        .into_iter()
        .find(|word| month_named(word).is_none() && !["月", "日", "年"].contains(word))
        .and_then(weekday_named)
}

/// A date without its year.
pub(super) fn day(words: &str, order: Option<DateOrder>) -> Option<Clue> {
    let numbers: Vec<u8> = digit_runs(words).map(|run| run.parse::<u8>().ok()).collect::<Option<_>>()?;
    let is_day = |month, day| Date::new(2000, month, day).is_some();
    let (month, day, may_be_swapped) =
        match (&numbers[..], words_of(words).into_iter().rev().find_map(month_named)) {
            (&[day], Some(month)) => (month, day, false),
            (&[month, day], None) if words.contains('月') => (month, day, false),
            (&[first, second], None) => match (is_day(first, second), is_day(second, first), order) {
                (true, true, None) => (first, second, true),
                (false, ..) | (true, true, Some(DateOrder::DayFirst)) => (second, first, false),
                _ => (first, second, false),
            },
            _ => return None,
        };
    is_day(month, day).then(|| Clue::Day { month, day, weekday: weekday_in(words), may_be_swapped })
}

pub(super) fn month(words: &str) -> Option<Clue> {
    let mut numbers = digit_runs(words);
    let year = numbers.next()?.parse().ok()?;
    let month = words_of(words).into_iter().find_map(month_named).or_else(|| numbers.next()?.parse().ok())?;
    Date::new(year, month, 1).map(|_| Clue::Month { year, month })
}
