//! What separates the cells of a text file.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cell::{clean_into, verbatim_into};
use crate::text::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Delimiter {
    /// A space stands for any run of white space.
    mark: char,
    has_quotes: bool,
}

impl Delimiter {
    /// The least likely to stand inside a cell comes first.
    pub(super) const ALL: [Self; 8] = [
        Self::TAB,
        Self::csv(';'),
        Self::csv('|'),
        Self::csv('│'),
        Self::csv(','),
        Self::csv('，'),
        Self::csv('；'),
        Self::SPACES,
    ];
    pub(super) const TAB: Self = Self::csv('\t');
    pub(super) const SPACES: Self = Self::csv(' ');
    /// In text that was typed or pasted, a quotation mark is just a character.
    pub(super) const TYPED: Self = Self { mark: '\t', has_quotes: false };

    pub(super) const fn csv(mark: char) -> Self {
        Self { mark, has_quotes: true }
    }

    /// Whether it stands outside quotes in the line.
    pub(super) fn parts(self, line: &str) -> bool {
        line.split('"').step_by(2).any(|outside| outside.contains(self.mark))
    }

    pub(super) fn of(line: &str) -> Self {
        Self::ALL.into_iter().find(|delimiter| delimiter.parts(line)).unwrap_or(Self::SPACES)
    }

    /// The one that most of the lines use.
    pub(super) fn commonest<'l>(lines: impl Iterator<Item = &'l str>, ignored: Option<Self>) -> Option<Self> {
        let used = Vec::from_iter(lines.map(Self::of).filter(|&own| Some(own) != ignored));
        let uses = |delimiter: &Self| used.iter().filter(|&each| each == delimiter).count();
        Self::ALL.into_iter().max_by_key(uses).filter(|_| !used.is_empty())
    }

    /// The cells of a record, or `None` if a quote is still open at its end.
    pub(super) fn split(self, record: &str) -> Option<Vec<String>> {
        let mut cells = Vec::new();
        self.split_into(record, &mut cells, false).then_some(cells)
    }

    /// The same, into cells whose room is used again. False if a quote is still open.
    #[inline]
    pub(super) fn split_into(self, record: &str, cells: &mut Vec<String>, is_verbatim: bool) -> bool {
        let mut count = 0;
        let mut add = |written: &str| {
            if count == cells.len() {
                cells.push(String::new());
            }
            if is_verbatim {
                verbatim_into(written, &mut cells[count])
            } else {
                clean_into(written, &mut cells[count])
            }
            count += 1;
        };
        let is_quoted = self.has_quotes && memchr::memchr(b'"', record.as_bytes()).is_some();
        match u8::try_from(self.mark) {
            _ if is_quoted && self.unquote(record, &mut add).is_none() => return false,
            _ if is_quoted => {}
            Ok(b' ') if record.starts_with("# ") => add(record),
            Ok(b' ') => plain(record).split_whitespace().for_each(&mut add),
            // Cells are short, so a plain loop is quicker than a search for each.
            Ok(mark) => {
                let mut start = 0;
                for (at, _) in record.bytes().enumerate().filter(|&(_, byte)| byte == mark) {
                    add(&record[std::mem::replace(&mut start, at + 1)..at]);
                }
                add(&record[start..]);
            }
            Err(_) => record.split(self.mark).for_each(&mut add),
        }
        cells.truncate(count);
        true
    }

    fn unquote(self, record: &str, add: &mut impl FnMut(&str)) -> Option<()> {
        // The parser takes one byte as its delimiter, and is slow to build. So each becomes this one.
        const UNIT: char = '\u{1f}';
        thread_local! {
            static PARSER: RefCell<Reader> = ReaderBuilder::new().delimiter(UNIT as u8).build().into();
        }
        let pieces = record.split(self.mark).filter(|piece| self != Self::SPACES || !piece.is_empty());
        // A quote opens a cell even after a stray space.
        let pieces =
            pieces.map(|piece| Some(piece.trim_start()).filter(|own| own.starts_with('"')).unwrap_or(piece));
        let record = Vec::from_iter(pieces).join(&UNIT.to_string()) + "\n";
        let (mut rest, mut field) = (record.as_bytes(), vec![0; record.len()]);
        PARSER.with_borrow_mut(Reader::reset);
        loop {
            let (result, read, written) =
                PARSER.with_borrow_mut(|parser| parser.read_field(rest, &mut field));
            let ReadFieldResult::Field { record_end } = result else { return None };
            add(&String::from_utf8_lossy(&field[..written]).replace(UNIT, &self.mark.to_string()));
            rest = &rest[read..];
            if record_end {
                return Some(());
            }
        }
    }
}
