//! Runs of numbers as people write them: `blue 1-250, 260-300, pink 101 to 220`.

use std::sync::LazyLock;

use regex::Regex;

use crate::Message;
use crate::message::Arg;
use crate::text::{excerpt, is_among, plain, whole_number};

const MOST_RANGES: usize = 2000;
const LONGEST_TEXT: usize = 60_000;
/// Taken for a colour, any of these would add the very tickets that it means to leave out.
const NO_COLOURS: &str = "except excepting excluding excl without minus less not no but apart bar skip \
    unsold void missing lost left sold total all returned returns spoiled spoilt spare cancelled \
    damaged torn unused remaining to till until through thru of x each";

#[derive(Clone, Debug)]
pub(crate) struct Range {
    /// Its own, or else that of the range before it.
    pub(crate) label: String,
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// How long its numbers are, if they are written with zeros in front.
    pub(crate) digits: usize,
}

impl Range {
    pub(crate) fn has_label_of(&self, other: &Self) -> bool {
        let key = |range: &Self| range.label.to_lowercase().replace("gray", "grey").replace(['色', '票'], "");
        self.label == other.label || key(self) == key(other)
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.first <= other.last && other.first <= self.last && self.has_label_of(other)
    }

    pub(crate) fn text(&self) -> String {
        let Self { label, first, last, digits } = self;
        let end = if first == last { String::new() } else { format!("-{last:0digits$}") };
        format!("{label} {first:0digits$}{end}").trim().to_owned()
    }
}

static BETWEEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[,;&+\n、和]| and | AND ").expect("it is valid"));
static RUN: LazyLock<Regex> = LazyLock::new(|| {
    let to = r" *(?:-+|\.\.+|~|to|TO|To|thru|through|到|至) *";
    Regex::new(&format!("^([^0-9]*)([0-9]+)(?:{to}([^0-9]*)([0-9]+))?号?")).expect("it is valid")
});

/// Refuses any that overlap.
pub(crate) fn read(text: &str) -> Result<Vec<Range>, Message> {
    let too_many = || message!("ranges-too-many", most = Arg::count(MOST_RANGES));
    if text.len() > LONGEST_TEXT {
        return Err(too_many());
    }
    let text = Vec::from_iter(text.lines().map(|line| plain(line).replace('\t', " "))).join("\n");
    let text = without_thousands(&text)?;
    let mut ranges = Vec::<Range>::new();
    for piece in BETWEEN.split(&text).map(|piece| piece.trim().trim_end_matches(['.', '。'])) {
        for mut range in
            in_piece(piece).ok_or_else(|| message!("ranges-unreadable", text = excerpt(piece)))?
        {
            if range.label.is_empty() {
                range.label = ranges.last().map(|before| before.label.clone()).unwrap_or_default();
            }
            if range.first > range.last {
                refuse!("ranges-backwards", text = excerpt(piece));
            }
            if let Some(other) = ranges.iter().find(|other| other.overlaps(&range)) {
                refuse!("ranges-overlap", one = other.text(), other = range.text());
            }
            ranges
                .iter()
                .find(|other| other.has_label_of(&range))
                .into_iter()
                .for_each(|same| range.label.clone_from(&same.label));
            ranges.push(range);
            if ranges.len() > MOST_RANGES {
                return Err(too_many());
            }
        }
    }
    Ok(ranges)
}

/// `1-2,000` has one meaning, and so has `1-100,101-200`, but `1-2,500` has two.
fn without_thousands(text: &str) -> Result<String, Message> {
    let mut pieces = Vec::<String>::new();
    for piece in text.split(',') {
        let group = piece.len() - piece.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let before =
            pieces.last_mut().filter(|before| group == 3 && before.ends_with(|c: char| c.is_ascii_digit()));
        let last_number =
            |before: &str| before.rsplit(|c: char| !c.is_ascii_digit()).next().and_then(whole_number);
        match before {
            Some(before) if piece.starts_with("000") => before.push_str(piece),
            Some(before)
                if last_number(before).is_some_and(|number| number < 100)
                    && !(before.contains('-') && piece[3..].starts_with('-')) =>
            {
                refuse!("ranges-comma", text = excerpt(&format!("{before},{piece}")))
            }
            _ => pieces.push(piece.to_owned()),
        }
    }
    Ok(pieces.join(","))
}

fn label_of(words: &str) -> Option<String> {
    let words = words.trim_matches([' ', ':', '#', '(', ')', '号']);
    let words = Vec::from_iter(
        words.split(' ').filter(|word| !is_among("ticket tickets numbers from", &word.to_lowercase())),
    );
    let label = words.join(" ").trim_end_matches(':').to_owned();
    let is_sound = words.iter().all(|word| !is_among(NO_COLOURS, &word.to_lowercase()))
        && !label.contains(['除', '不', '未', '没', '剩', '共', '总', '退', '废', '售', '卖'])
        && label.chars().count() <= 30
        && (label.is_empty()
            || label.starts_with(char::is_alphabetic) && label.ends_with(char::is_alphabetic))
        && label.chars().all(|c| c.is_alphabetic() || " -'/".contains(c));
    is_sound.then(|| Vec::from_iter(label.split_whitespace()).join(" "))
}

/// The ranges between two commas, of which all but the first must have a label of their own.
fn in_piece(mut rest: &str) -> Option<Vec<Range>> {
    let mut ranges = Vec::<Range>::new();
    while let Some(found) = RUN.captures(rest) {
        let (label, first, last) =
            (label_of(&found[1])?, &found[2], found.get(4).map_or(&found[2], |last| last.as_str()));
        // As in A001-A100.
        let again = label_of(found.get(3).map_or("", |again| again.as_str()))?.to_lowercase();
        let is_apart = ranges.is_empty() || !label.is_empty() && !ranges[0].label.is_empty();
        (is_apart && label.to_lowercase().ends_with(&again)).then_some(())?;
        let digits = if first.starts_with('0') { first.len() } else { 0 };
        ranges.push(Range { label, first: whole_number(first)?, last: whole_number(last)?, digits });
        rest = &rest[found[0].len()..];
    }
    match (&mut ranges[..], label_of(rest)?) {
        (_, after) if after.is_empty() => {}
        ([only], after) if only.label.is_empty() => only.label = after,
        _ => return None,
    }
    Some(ranges)
}

#[cfg(test)]
mod tests {
    fn read(text: &str) -> Result<String, &'static str> {
        let ranges = super::read(text).map_err(|cause| cause.code())?;
        Ok(Vec::from_iter(ranges.iter().map(super::Range::text)).join("|"))
    }

    #[test]
    fn ranges_are_read_however_they_are_written() {
        for text in [
            "blue 1-250, pink 101-220",
            "blue: 1 to 250\npink #101–220.",
            "blue 1-250 pink 101..220",
            "1-250 blue and 101-220 (pink)",
            "blue tickets １－２５０；pink101~220,",
        ] {
            assert_eq!(read(text).unwrap(), "blue 1-250|pink 101-220", "{text}");
        }
        assert_eq!(read("Blue 1-9,12, BLUE 20-30").unwrap(), "Blue 1-9|Blue 12|Blue 20-30");
        assert_eq!(read("A001-A100,101-200; 蓝1到1,000,000号").unwrap(), "A 001-100|A 101-200|蓝 1-1000000");
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for (text, code) in [
            ("blue 1-250, Blue 250-300", "ranges-overlap"),
            ("blue 101-20", "ranges-backwards"),
            ("1-2,500", "ranges-comma"),
            ("1,001-2,000", "ranges-comma"),
            ("blue 1-250 except 300", "ranges-unreadable"),
            ("blue 1-250, 除300", "ranges-unreadable"),
            ("Book 70 1-50", "ranges-unreadable"),
            ("1-250 blue 101-220 pink", "ranges-unreadable"),
            ("A1-B50", "ranges-unreadable"),
            ("blue, pink 1-9", "ranges-unreadable"),
            ("blue 1-", "ranges-unreadable"),
        ] {
            assert_eq!(read(text), Err(code), "{text}");
        }
    }
}
