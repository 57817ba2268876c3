//! A list without a header, as it is typed. Its entries share a shape, and a line that lacks it may be none.

use super::columns::Table;
use crate::import::headings::starts_as_total;
use crate::import::reading::At;
use crate::import::roles::{Role, roles_in};
use crate::import::sheet::Row;
use crate::text::{digit_runs, excerpt, has_digit, is_hanzi, whole_number};

/// A greeting or a sign-off has no more lines.
const LONGEST_ASIDE: usize = 2;

/// The length of the bullet or the number that starts a line. The `next` number needs no mark after it.
fn marker(text: &str, next: Option<u32>) -> Option<usize> {
    let marked = regex!(
        "^(?:(?:[*-] )?\\[[ xX]?\\] +|[•◦▪■□☐☑✓✔●○·‣➢►→*–\u{f0b7}\u{f0a7}-] +|[•①-⑳]\
         |\\d{1,4}(?:[.)）](?: +|$)|、))"
    );
    let glued = || regex!(r"^(\d{1,4}[.)）])[^0-9]").captures(text).map(|found| found[1].len());
    let bare = || {
        regex!(r"^\d{1,4}(?: +|$)")
            .find(text)
            .filter(|own| next.is_some() && whole_number(own.as_str().trim()) == next)
    };
    marked.find(text).or_else(bare).map(|found| found.end()).or_else(glued)
}

/// The entries of a line that has several, or else the line. Brackets and quotes keep theirs together.
pub(in crate::import) fn parts(text: &str) -> Vec<&str> {
    let mut outside = text.to_owned();
    for inside in regex!(r#"[(（<][^)）>]*[)）>]|"[^"]*""#).find_iter(text) {
        outside.replace_range(inside.range(), &"_".repeat(inside.len()));
    }
    let is_chinese = text.split(' ').count() > 2 && text.chars().all(|c| c == ' ' || is_hanzi(c));
    let separators = [
        regex!(r" \d{1,3}[.)、）][^0-9]").is_match(&outside).then(|| regex!(r" \d{1,3}[.)、）]")),
        Some(regex!("[;；]")),
        text.contains([',', '，', '、']).then(|| regex!("[、,，](?: and )?| and ")),
        is_chinese.then(|| regex!(" ")),
    ];
    let separator = separators.into_iter().flatten().find(|own| own.is_match(&outside));
    let (mut parts, mut start) = (Vec::new(), 0);
    for found in separator.iter().flat_map(|own| own.find_iter(&outside)) {
        parts.push(&text[std::mem::replace(&mut start, found.end())..found.start()]);
    }
    parts.into_iter().chain([&text[start..]]).map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// Asks whether a row is a heading or a remark, and so none of its list's entries.
pub(super) fn is_no_entry(at: At<'_>, row: &Row, proposed: bool) -> bool {
    let doubt = message!("ask-heading", text = excerpt(&row.text(", ")));
    at.decides(doubt, [message!("choice-heading"), message!("choice-count-it")], proposed)
}

/// A label stands over a group of entries, or in front of them. Says whether anything is left.
fn without_label(row: &mut Row, at: At<'_>) -> bool {
    let text = row.text(" ");
    match text.split_once([':', '：']).filter(|_| row.filled().count() == 1) {
        Some((_, "")) => {
            at.pass_title(&text);
            return false;
        }
        Some((label, rest)) if rest.contains('、') || has_several(rest) => {
            at.quote(label);
            row.cells = vec![rest.trim().into()];
        }
        _ => {}
    }
    true
}

fn has_several(text: &str) -> bool {
    parts(text).len() > 2
}

fn count_words(text: &str) -> usize {
    text.split(' ').count().max(text.matches(is_hanzi).count().div_ceil(2))
}

fn is_sentence(row: &Row) -> bool {
    row.text(" ").ends_with([',', '!', '，', '！', '。']) && !has_several(row.cell(0))
}

impl Table<'_> {
    /// Takes off the markers, and takes out the lines that are no entries. `has_figure` is whether a row
    /// has more than a name, as its title wouldn't.
    pub(in crate::import) fn tidy_list(&mut self, has_figure: impl Fn(&Row) -> bool) {
        self.retain_rows(without_label);
        if !self.drop_markers() {
            self.drop_asides();
            self.drop_first(self.count_titles(has_figure));
        }
    }

    /// Says whether most lines have one. Those above the first are then titles.
    fn drop_markers(&mut self) -> bool {
        let is_marked = |row: &Row| marker(&row.text(" "), None).is_some();
        let first = self.rows.iter().position(is_marked).unwrap_or(0);
        let marked = self.rows.iter().filter(|row| is_marked(row)).count();
        if marked < 2 || marked * 2 < self.rows.len() - first || marked < first {
            return false;
        }
        let words_in_entry = |row: &Row| {
            let text = row.text(" ");
            Some(count_words(text[marker(&text, None)?..].trim()))
        };
        let longest = self.rows.iter().filter_map(words_in_entry).fold(2, usize::max);
        let (first_line, mut next, mut last_entry) = (self.rows[first].line, None, 0);
        self.retain_rows(|row, at| {
            let text = row.text(" ");
            // A latecomer is typed straight under the others, without a marker.
            let carries_on = row.line == last_entry + 1 && count_words(&text) <= longest && !is_sentence(row);
            row.cells.drain(..row.cells.iter().take_while(|cell| cell.is_empty()).count());
            let length = marker(&text, next);
            next = length.and(digit_runs(&text).next().and_then(whole_number)).map(|own| own + 1).or(next);
            match length {
                Some(length) if length >= row.cells[0].len() => drop(row.cells.remove(0)),
                Some(length) => row.cells[0] = row.cells[0][length..].trim().into(),
                None if row.line < first_line
                    || starts_as_total(&text)
                    || is_no_entry(at, row, !carries_on) =>
                {
                    at.pass_title(&text);
                    row.cells.clear();
                }
                None => {}
            }
            if row.width() > 0 {
                last_entry = row.line;
            }
            row.width() > 0
        });
        true
    }

    /// Takes the markers off a few lines. Numbers must count up from 1, which dates like `3. Mai` don't.
    pub(in crate::import) fn drop_stray_markers(&mut self) {
        let length = |row: &Row| marker(row.cell(0), None).filter(|&length| length < row.cell(0).len());
        let number = |row: &Row| digit_runs(&row.cell(0)[..length(row)?]).next().and_then(whole_number);
        let numbers = Vec::from_iter(self.rows.iter().filter_map(number));
        let are_counted = numbers.len() > 1 && numbers.iter().copied().eq(1..=numbers.len() as u32);
        for row in &mut self.rows {
            if let Some(length) = length(row).filter(|_| are_counted || number(row).is_none()) {
                row.cells[0] = row.cells[0][length..].trim().into();
            }
        }
    }

    /// Asks about a short paragraph with the punctuation of a letter, such as `Hi Pam,`.
    fn drop_asides(&mut self) {
        let paragraphs = Vec::from_iter(self.rows.chunk_by(|above, below| above.line + 1 == below.line));
        let is_aside = |own: &&&[Row]| own.len() <= LONGEST_ASIDE && own.iter().any(is_sentence);
        let asides =
            Vec::from_iter(paragraphs.iter().filter(is_aside).flat_map(|own| own.iter().map(|row| row.line)));
        if paragraphs.iter().any(|own| !is_aside(&own)) && asides.len() <= 3 * LONGEST_ASIDE {
            self.retain_rows(|row, at| {
                let is_dropped = asides.contains(&row.line) && is_no_entry(at, row, true);
                is_dropped.then(|| at.pass_title(&row.text(" "))).is_none()
            });
        }
    }

    /// The first lines are titles by the table of headings. The first may be one by being unlike the rest.
    fn count_titles(&self, has_figure: impl Fn(&Row) -> bool) -> usize {
        // Nobody is called Entries, but any word may be on a bingo card.
        let (vocabulary, are_people) =
            (self.form.vocabulary, self.form.vocabulary.used.contains(&Role::Name));
        let is_heading = |row: &Row| {
            let role = vocabulary.role(row.cell(0));
            row.width() == 1
                && vocabulary.used.contains(&role)
                && !matches!(role, Role::Week | Role::Detail | Role::Total)
        };
        if let Some(last) = self.rows.iter().take(3).rposition(is_heading).filter(|_| are_people) {
            return last + 1;
        }
        let [first, second, more @ ..] = &self.rows[..] else { return 0 };
        let (text, rest) = (first.text(" "), || self.rows[1..].iter());
        if first.filled().count() > 1 || has_several(&text) {
            return 0;
        }
        let is_bare = !has_figure(first);
        let has_label =
            count_words(&text) > 1 && !roles_in(&text, &[Role::Title, Role::Count]).is_empty() && is_bare;
        let is_over_lists = more.len() < 7 && rest().all(|row| has_several(row.cell(0)) || row.width() > 2);
        let has_year = regex!(r"\b20\d\d\b").is_match(&text) && !rest().all(|row| has_digit(row.cell(0)));
        let is_apart = second.line > first.line + 1
            && more.first().is_some_and(|third| third.line == second.line + 1)
            && (are_people || count_words(&text) > 1);
        let is_unlike =
            is_bare && !more.is_empty() && rest().all(|row| has_figure(row) || has_several(row.cell(0)));
        let is_longest = are_people
            && is_bare
            && !more.is_empty()
            && rest().all(|row| count_words(row.cell(0)).max(2) < count_words(&text));
        let trails_off = |row: &Row| row.text(" ").ends_with("...") || row.text(" ").ends_with('…');
        let leads_in = trails_off(first) && !rest().any(trails_off);
        let is_likely = has_label || has_year || is_apart || is_unlike || leads_in;
        let is_sure = if are_people { has_label } else { is_over_lists };
        usize::from(is_sure || ((is_likely || is_longest) && self.is_no_entry(first, is_likely)))
    }

    pub(in crate::import) fn is_no_entry(&self, row: &Row, proposed: bool) -> bool {
        is_no_entry(self.at(row.line), row, proposed)
    }

    pub(in crate::import) fn drop_first(&mut self, titles: usize) {
        for row in Vec::from_iter(self.rows.drain(..titles)) {
            self.at(row.line).pass_title(&row.text(" "));
        }
    }

    /// Gives each entry of a line a row of its own, wherever `is_several` agrees to its parts.
    pub(in crate::import) fn part_lines(&mut self, is_several: impl Fn(&Self, &Row, &[&str]) -> bool) {
        let rows = std::mem::take(&mut self.rows).into_iter().flat_map(|row| {
            let parts = parts(row.cell(0));
            if parts.len() < 2 || row.width() > 1 || !is_several(self, &row, &parts) {
                return vec![row];
            }
            parts.into_iter().map(|part| Row::new(row.line, vec![part.into()])).collect()
        });
        self.rows = rows.collect();
    }
}
