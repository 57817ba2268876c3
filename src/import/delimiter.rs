//! What separates the cells of a text file.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::{clean, unguarded};
use crate::text::{has_digit, plain};

/// What separates the cells of a text file; a space stands for any run of white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Delimiter(char);

impl Delimiter {
    /// The least likely to stand inside a cell comes first.
    pub(super) const ALL: [Self; 8] =
        [Self('\t'), Self(';'), Self('|'), Self('│'), Self(','), Self('，'), Self('；'), Self::SPACES];
    pub(super) const SPACES: Self = Self(' ');

    /// The first delimiter that stands outside quotes in the line.
    pub(super) fn of(line: &str) -> Self {
        let is_used =
            |delimiter: &Self| line.split('"').step_by(2).any(|outside| outside.contains(delimiter.0));
        Self::ALL.into_iter().find(is_used).unwrap_or(Self::SPACES)
    }

    /// The cells of a record, or `None` if a quote is still open at its end.
    pub(super) fn split(self, record: &str) -> Option<Vec<String>> {
        let cells = match self {
            Self::SPACES if record.contains('"') => {
                unquote(record.split_whitespace().collect::<Vec<_>>().join(" "), ' ')?
            }
            Self::SPACES => return Some(plain(record).split_whitespace().map(str::to_owned).collect()),
            Self(delimiter) if record.contains('"') => unquote(record.to_owned(), delimiter)?,
            Self(delimiter) => return Some(record.split(delimiter).map(clean).collect()),
        };
        Some(cells.iter().map(|cell| clean(cell)).collect())
    }

    /// The same as `split`, into cells whose room is used again. False if a quote is still open.
    #[inline]
    pub(super) fn split_into(self, record: &str, cells: &mut Vec<String>) -> bool {
        let is_simple =
            self != Self::SPACES && self.0.is_ascii() && self.split_simply(record, cells).is_some();
        is_simple || self.split(record).map(|split| *cells = split).is_some()
    }

    /// Gives up at any quote but those around a whole cell.
    #[inline]
    fn split_simply(self, record: &str, cells: &mut Vec<String>) -> Option<()> {
        let (bytes, delimiter, is_ascii) = (record.as_bytes(), self.0 as u8, record.is_ascii());
        let (mut start, mut count) = (0, 0);
        while start <= bytes.len() {
            let is_quoted = bytes.get(start) == Some(&b'"');
            let from = start + usize::from(is_quoted);
            let ends = |&byte: &u8| byte == b'"' || (byte == delimiter && !is_quoted);
            let to = bytes[from..].iter().position(ends).map_or(bytes.len(), |length| from + length);
            let end = if is_quoted { bytes.get(to).map(|_| to + 1)? } else { to };
            bytes.get(end).is_none_or(|&next| next == delimiter).then_some(())?;
            if count == cells.len() {
                cells.push(String::new());
            }
            cells[count].clear();
            let written = &record[from..to];
            match written.as_bytes() {
                [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] | [] if is_ascii || written.is_ascii() => {
                    cells[count].push_str(unguarded(written))
                }
                _ => cells[count].push_str(unguarded(&plain(written))),
            }
            (start, count) = (end + 1, count + 1);
        }
        cells.truncate(count);
        Some(())
    }
}

pub(super) fn unquote(mut record: String, mut delimiter: char) -> Option<Vec<String>> {
    if !delimiter.is_ascii() {
        record = record.replace(delimiter, "\t");
        delimiter = '\t';
    }
    // A quote opens a cell even after a stray space.
    let pieces: Vec<&str> = record
        .split(delimiter)
        .map(|piece| if piece.trim_start().starts_with('"') { piece.trim_start() } else { piece })
        .collect();
    let record = pieces.join(&delimiter.to_string()) + "\n";
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut rest, mut field, mut cells) = (record.as_bytes(), vec![0; record.len()], Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut field);
        let ReadFieldResult::Field { record_end } = result else { return None };
        cells.push(String::from_utf8_lossy(&field[..written]).into_owned());
        rest = &rest[read..];
        if record_end {
            return Some(cells);
        }
    }
}

/// The delimiter of a table without a header: the one that most of its lines with digits use.
pub(super) fn commonest_delimiter(lines: &[String]) -> Delimiter {
    let used: Vec<Delimiter> =
        lines.iter().filter(|line| has_digit(line)).map(|line| Delimiter::of(line)).collect();
    let uses = |delimiter: &Delimiter| used.iter().filter(|&each| each == delimiter).count();
    Delimiter::ALL.into_iter().max_by_key(uses).unwrap_or(Delimiter::SPACES)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn both_ways_of_splitting_agree() {
        let config = Config {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        proptest!(config, |(record in "([a1 ,,\"'=，张]|\\.0|\"1,2\"){1,10}")| {
            let mut cells = vec!["old".to_owned(); 3];
            let is_whole = Delimiter(',').split_into(&record, &mut cells);
            prop_assert_eq!(is_whole.then_some(cells), Delimiter(',').split(&record));
        });
    }
}
