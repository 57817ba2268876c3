//! Measures a workbook before it is opened, since a small file can stand for gigabytes.

use std::io::{self, Cursor, Read};

use crate::Fault;
use crate::fault::Origin;
use crate::import::sheet::{MOST_CELLS, too_many_cells};

const MOST_UNPACKED: u64 = 256 << 20;

pub(super) fn damaged(origin: &Origin, error: impl std::fmt::Display) -> Fault {
    origin.whole_fault(message!("workbook-damaged", error = error.to_string()))
}

/// Unpacks everything to nowhere first, because the sizes that an archive declares can lie.
pub(super) fn check_archive(origin: &Origin, bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
    let mut room = MOST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(origin, error))?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|error| damaged(origin, error))?;
        let too_big = || origin.whole_fault(message!("workbook-too-big"));
        room = room.checked_sub(size).ok_or_else(too_big)?;
    }
    Ok(())
}

/// An .xls is held as a full rectangle for each sheet, reaching to its farthest cell.
/// Gives each sheet's hidden rows, from 0, since they are among the same records.
pub(super) fn check_xls(origin: &Origin, bytes: &[u8]) -> Result<Vec<Vec<u32>>, Fault> {
    const SHEET_ENTRY: u16 = 0x85;
    const ROW: u16 = 0x208;
    const HIDDEN: u16 = 0x20;
    const NEW_SHEET: u16 = 0x809;
    const RUN_OF_NUMBERS: u16 = 0xbd;
    const SINGLE_CELLS: [u16; 7] = [0x06, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];

    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
    let (name, mut records) = (if file.exists("Workbook") { "Workbook" } else { "Book" }, Vec::new());
    let read =
        file.open_stream(name).and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut records));
    read.map_err(|error| damaged(origin, error))?;

    let word = |at: usize| records.get(at..)?.first_chunk().copied().map(u16::from_le_bytes);
    let (mut at, mut earlier_sheets, mut rows, mut columns) = (0, 0, 0, 0);
    let (mut starts, mut hidden_rows, mut sheet_start) = (Vec::new(), Vec::new(), 0);
    while let Some((kind, length)) = word(at).zip(word(at + 2)) {
        let end = at + 4 + usize::from(length);
        let column = if kind == RUN_OF_NUMBERS {
            word(end - 2)
        } else {
            word(at + 6).filter(|_| SINGLE_CELLS.contains(&kind))
        };
        match kind {
            SHEET_ENTRY => starts.extend(
                word(at + 4).zip(word(at + 6)).map(|(low, high)| usize::from(high) << 16 | usize::from(low)),
            ),
            ROW if word(at + 16).is_some_and(|flags| flags & HIDDEN != 0) => {
                hidden_rows.extend(word(at + 4).map(|row| (sheet_start, row.into())))
            }
            _ => {}
        }
        if kind == NEW_SHEET {
            sheet_start = at;
            (earlier_sheets, rows, columns) = (earlier_sheets + rows * columns, 0, 0);
        } else if let Some((row, column)) = word(at + 4).zip(column) {
            (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
        }
        if earlier_sheets + rows * columns > MOST_CELLS as u64 {
            return Err(origin.whole_fault(too_many_cells()));
        }
        at = end;
    }
    let of_sheet = |start: usize| {
        hidden_rows[hidden_rows.partition_point(|row| row.0 < start)..]
            .iter()
            .take_while(move |row| row.0 == start)
    };
    Ok(starts.into_iter().map(|start| of_sheet(start).map(|row| row.1).collect()).collect())
}
