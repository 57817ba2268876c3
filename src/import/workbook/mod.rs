//! Reads the sheets of an .xlsx or .xls workbook, within limits.

mod size;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};
use size::damaged;

use super::cell::clean;
use super::sheet::{MOST_CELLS, too_many_cells};
use crate::Fault;
use crate::fault::Origin;
use crate::import::cell::UNCALCULATED;
use crate::import::sheet::{Row, Sheet};

const ZIP: &[u8] = b"PK\x03\x04";

pub(super) fn is_workbook(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The sheets that hold anything; there is at least one.
pub(super) fn read(origin: &Origin, bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut book = if bytes.starts_with(ZIP) {
        size::check_xlsx(origin, bytes)?;
        Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?)
    } else {
        size::check_xls(origin, bytes)?;
        Sheets::Xls(Xls::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?)
    };
    let mut sheets = Vec::new();
    let mut room = MOST_CELLS;
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet)
    {
        let mut grid = Grid { origin, rows: BTreeMap::new(), room: &mut room };
        let merged = read_cells(&mut book, &about.name, &mut grid)?;
        merged.iter().try_for_each(|area| grid.fill_down(area))?;
        let mut sheet = Sheet::new(Origin { sheet: Some(about.name.into()), ..origin.clone() });
        sheet.is_hidden = about.visible != SheetVisible::Visible;
        grid.rows
            .into_iter()
            .try_for_each(|(row, cells)| sheet.push(Row { line: row as usize + 1, cells }))?;
        if !sheet.rows.is_empty() {
            sheets.push(sheet);
        }
    }
    if sheets.is_empty() { Err(origin.whole_fault(message!("workbook-empty"))) } else { Ok(sheets) }
}

/// Fills the grid, and returns the merged areas.
fn read_cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    grid: &mut Grid<'_>,
) -> Result<Vec<Dimensions>, Fault> {
    let origin = grid.origin;
    // Cell by cell where possible: a whole range is as large as its farthest cell makes it.
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(name).map_err(|error| damaged(origin, error))?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(|error| damaged(origin, error))? {
            let value = Data::from(cell.value);
            grid.set(
                cell.pos,
                if value == Data::Empty && cell.formula.is_some() {
                    UNCALCULATED.into()
                } else {
                    text_of(&value)
                },
            )?;
        }
        drop(cells);
        return book.merge_cells_by_sheet_name(name).map_err(|error| damaged(origin, error));
    }
    let range = book.worksheet_range(name).map_err(|error| damaged(origin, error))?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        grid.set((top + row as u32, left + column as u32), text_of(value))?;
    }
    match book {
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).map_err(|error| damaged(origin, error)),
        _ => Ok(Vec::new()),
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(moment) if (0.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        // Rounding drops the binary noise that a formula leaves in an amount.
        Data::Float(number) => ((number * 1e6).round() / 1e6).to_string(),
        other => clean(&other.to_string()),
    }
}

struct Grid<'a> {
    origin: &'a Origin,
    rows: BTreeMap<u32, Vec<String>>,
    /// How many more cells the workbook may have, counting a long one as several.
    room: &'a mut usize,
}

impl Grid<'_> {
    fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Fault> {
        if text.is_empty() {
            return Ok(());
        }
        let (cells, column) = (self.rows.entry(row).or_default(), column as usize);
        let added = (column + 1).saturating_sub(cells.len()).max(1) + text.len() / 32;
        *self.room = self
            .room
            .checked_sub(added)
            .filter(|_| row < 1 << 20)
            .ok_or_else(|| self.origin.whole_fault(too_many_cells()))?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    /// A cell merged down several rows belongs to each of them that holds anything else.
    fn fill_down(&mut self, area: &Dimensions) -> Result<(), Fault> {
        let (top, column) = area.start;
        let text =
            self.rows.get(&top).and_then(|cells| cells.get(column as usize)).cloned().unwrap_or_default();
        let below: Vec<u32> = self
            .rows
            .range(top..=area.end.0.max(top))
            .map(|(&row, _)| row)
            .filter(|&row| row > top)
            .collect();
        below.into_iter().try_for_each(|row| self.set((row, column), text.clone()))
    }
}
