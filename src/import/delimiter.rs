//! What separates the cells of a text file.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::clean;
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
}

fn unquote(mut record: String, mut delimiter: char) -> Option<Vec<String>> {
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
