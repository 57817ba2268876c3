//! The records of an old Excel workbook.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::look::Look;
use super::markup::SheetMarkup;
use super::size::damaged;
use crate::Fault;
use crate::fault::Origin;
use crate::import::sheet::{MOST_CELLS, too_many_cells};

const FONT: u16 = 0x31;
const SHEET_ENTRY: u16 = 0x85;
const RUN_OF_NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const ROW: u16 = 0x208;
const FORMAT: u16 = 0x41e;
const NEW_SHEET: u16 = 0x809;
const NUMBER_CELLS: [u16; 3] = [0x06, 0x203, 0x27e];
const OTHER_CELLS: [u16; 4] = [0xd6, 0xfd, 0x204, 0x205];
const HIDDEN: u16 = 0x20;
const STRUCK: u16 = 0x08;

#[derive(Clone, Copy)]
struct Record<'a> {
    kind: u16,
    body: &'a [u8],
}

impl Record<'_> {
    fn word(self, at: usize) -> Option<u16> {
        self.body.get(at..)?.first_chunk().copied().map(u16::from_le_bytes)
    }

    /// The row, the column and the style of each cell that it holds.
    fn cells(self) -> impl Iterator<Item = (u32, u32, u16)> {
        let count = match self.kind {
            RUN_OF_NUMBERS => self.body.len().saturating_sub(6) / 6,
            kind => usize::from(NUMBER_CELLS.contains(&kind) || OTHER_CELLS.contains(&kind)),
        };
        (0..count).filter_map(move |index| {
            Some((self.word(0)?.into(), u32::from(self.word(2)?) + index as u32, self.word(4 + 6 * index)?))
        })
    }
}

/// Each record, with where it starts.
fn records(stream: &[u8]) -> impl Iterator<Item = (usize, Record<'_>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.get(at..)?.split_first_chunk()?;
        let (start, length) = (at, usize::from(u16::from_le_bytes([c, d])));
        at += 4 + length;
        Some((start, Record { kind: u16::from_le_bytes([a, b]), body: &rest[..length.min(rest.len())] }))
    })
}

/// The look of each style, in order.
fn looks(stream: &[u8]) -> Vec<Option<Look>> {
    let (mut struck_fonts, mut codes, mut looks) = (Vec::new(), HashMap::new(), Vec::new());
    for (_, record) in records(stream) {
        match (record.kind, record.word(0), record.word(2)) {
            (FONT, _, Some(flags)) => struck_fonts.push(flags & STRUCK != 0),
            // The codes that matter are ASCII, whether a letter takes one byte or two.
            (FORMAT, Some(id), _) => {
                let letters = record.body.iter().skip(5).filter(|&&byte| byte != 0);
                codes.insert(id, String::from_iter(letters.map(|&byte| char::from(byte))));
            }
            (STYLE, Some(font), Some(format)) => {
                // No font has the number 4.
                let is_struck = struck_fonts.get(usize::from(font - u16::from(font > 4))) == Some(&true);
                looks.push(Look::of_style(is_struck, format.into(), codes.get(&format).map(String::as_str)));
            }
            _ => {}
        }
    }
    looks
}

/// Each sheet's markup, in order. Also measures it, since each is held as a full rectangle that reaches
/// to its farthest cell.
pub(super) fn markup(origin: &Origin, bytes: &[u8], is_verbatim: bool) -> Result<Vec<SheetMarkup>, Fault> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
    let (name, mut stream) = (if file.exists("Workbook") { "Workbook" } else { "Book" }, Vec::new());
    let read = file.open_stream(name).and_then(|part| part.take(bytes.len() as u64).read_to_end(&mut stream));
    read.map_err(|error| damaged(origin, error))?;

    let (looks, mut starts, mut sheets) = (looks(&stream), Vec::new(), HashMap::<_, SheetMarkup>::new());
    let (mut start, mut earlier_sheets, mut rows, mut columns) = (0, 0, 0, 0);
    for (at, record) in records(&stream) {
        match (record.kind, record.word(0)) {
            (NEW_SHEET, _) => {
                (start, earlier_sheets, rows, columns) = (at, earlier_sheets + rows * columns, 0, 0)
            }
            (SHEET_ENTRY, Some(low)) => {
                starts.extend(record.word(2).map(|high| usize::from(high) << 16 | usize::from(low)))
            }
            (ROW, Some(row)) if record.word(12).is_some_and(|flags| flags & HIDDEN != 0) => {
                sheets.entry(start).or_default().hidden_rows.push(row.into()..u32::from(row) + 1)
            }
            _ => {}
        }
        for (row, column, style) in record.cells() {
            (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
            let look = looks.get(usize::from(style)).copied().flatten();
            if let Some(look) =
                look.filter(|look| look.matters(!OTHER_CELLS.contains(&record.kind), is_verbatim))
            {
                sheets.entry(start).or_default().looks.push(((row, column), look));
            }
        }
        if earlier_sheets + rows * columns > MOST_CELLS as u64 {
            return Err(origin.whole_fault(too_many_cells()));
        }
    }
    Ok(starts.iter().map(|start| sheets.remove(start).unwrap_or_default()).collect())
}
