//! Finds the balls of each draw in sentences.

use std::ops::Range;

use crate::Message;
use crate::import::results::layout::group_sizes;
use crate::import::screen::Screened;
use crate::lottery::{Rules, notation};
use crate::text::{excerpt, folded};

/// A draw's numbers as they would be typed, and where they stand.
pub(super) struct Balls {
    pub(super) written: String,
    pub(super) span: Range<usize>,
}

/// Small numbers with nothing but punctuation between them.
struct Run {
    numbers: Vec<Range<usize>>,
    span: Range<usize>,
}

/// Coloured circles stand for the pools that have such a label.
pub(super) fn with_labels(text: &str) -> String {
    let colours = [
        ('🔴', " red "),
        ('🔵', " blue "),
        ('⚪', " white "),
        ('🟡', " gold "),
        ('⭐', " star "),
        ('🌟', " star "),
    ];
    let mut last = None;
    let word = |c: char| match colours.iter().find(|(circle, _)| *circle == c) {
        Some((_, word)) if last.replace(c) != Some(c) => (*word).to_owned(),
        Some(_) => " ".into(),
        None => {
            last = last.filter(|_| !c.is_alphabetic());
            c.to_string()
        }
    };
    text.chars().map(word).collect()
}

fn runs(screened: &Screened<'_>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for number in regex!(r"\d+(?:,\d{3}\b)*").find_iter(&screened.rest) {
        let counts = regex!(
            r"^ ?(?:[注人个名张%]|(?:st|nd|rd|th|x)\b|(?:winn|ticket|player|people|state|day|year|lucky [tpw]))"
        );
        if number.len() > 2 || counts.is_match(&screened.rest[number.end()..]) {
            continue;
        }
        let is_next = |run: &&mut Run| {
            regex!(r"^[^a-z0-9一-鿿。!?]*(?:and|et|和|及)?[^a-z0-9一-鿿。!?]*$")
                .is_match(&screened.text[run.span.end..number.start()].to_ascii_lowercase())
                && !screened.text[run.span.end..number.start()].contains(". ")
        };
        match runs.last_mut().filter(is_next) {
            Some(run) => {
                run.numbers.push(number.range());
                run.span.end = number.end();
            }
            None => runs.push(Run { numbers: vec![number.range()], span: number.range() }),
        }
    }
    runs
}

/// The group that the nearest label in the words before a run names.
fn label(rules: &Rules, before: &str) -> Option<usize> {
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(48))..];
    let ends = before.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let is_edge = |at: usize| {
        !(before[..at].ends_with(|c: char| c.is_ascii_alphabetic() || c == '\'')
            && before[at..].starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    let named = |words: &str| {
        let words = folded(words);
        let is_extra =
            ["bonus", "bonusball", "特别号", "特别号码"].contains(&&*words) && group_sizes(rules).len() > 1;
        is_extra
            .then(|| group_sizes(rules).len() - 1)
            .or_else(|| rules.label(&words).filter(|_| words.len() > 1)?.group)
    };
    ends.filter(|&end| is_edge(end)).find_map(|end| {
        before[..end]
            .char_indices()
            .filter(|&(start, _)| is_edge(start))
            .find_map(|(start, _)| named(&before[start..end]))
    })
}

/// Every run as long as the first pool is a draw, and must have the other pools in it or beside it.
pub(super) fn find(rules: &Rules, screened: &Screened<'_>) -> Result<Vec<Balls>, (usize, Message)> {
    let (runs, sizes, text) = (runs(screened), group_sizes(rules), &screened.text);
    let words_before = |index: usize| {
        &text[index.checked_sub(1).map_or(0, |earlier| runs[earlier].span.end)..runs[index].span.start]
    };
    let typed = |run: &Run| {
        // Only the marks that end a pool are kept.
        let mark = |(index, number): (usize, &Range<usize>)| {
            let gap = &text
                [index.checked_sub(1).map_or(number.start, |earlier| run.numbers[earlier].end)..number.start];
            format!(
                "{}{}",
                if gap.contains('+') || gap.contains('|') && text[run.span.clone()].matches('|').count() == 1
                {
                    '+'
                } else {
                    ' '
                },
                &text[number.clone()]
            )
        };
        run.numbers.iter().enumerate().map(mark).collect::<String>()
    };
    let (mut found, mut taken) = (Vec::new(), 0);
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.numbers.len() >= sizes[0]) {
        let mut balls = Balls { written: typed(run), span: run.span.clone() };
        let unclear = || {
            (
                run.span.start,
                message!(
                    "prose-unclear",
                    text = excerpt(&text[run.span.clone()]),
                    example = notation::example(rules)
                ),
            )
        };
        let is_whole = run.numbers.len() > sizes[0];
        // With every ball in one run, a label can only say that a later pool comes first.
        if is_whole && words_before(index).trim_end().ends_with("blue") {
            return Err(unclear());
        }
        for (group, &size) in sizes.iter().enumerate().skip(1).filter(|_| !is_whole) {
            let after = (index + 1..runs.len())
                .take_while(|&later| runs[later].numbers.len() < sizes[0])
                .take(sizes.len());
            let before = (taken..index).rev().take(1);
            let is_it = |&other: &usize| {
                runs[other].numbers.len() == size && label(rules, words_before(other)) == Some(group)
            };
            let other = after.chain(before).find(is_it).ok_or_else(unclear)?;
            balls.written += &format!("+{}", typed(&runs[other]));
            balls.span =
                balls.span.start.min(runs[other].span.start)..balls.span.end.max(runs[other].span.end);
        }
        taken = runs.partition_point(|each| each.span.start < balls.span.end);
        found.push(balls);
    }
    Ok(found)
}
