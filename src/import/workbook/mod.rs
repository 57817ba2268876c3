//! Reads the sheets of an .xlsx, .xls or .ods workbook, within limits.

mod look;
mod markup;
mod ods;
mod size;
mod xls;
mod xlsx;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};
use look::Look;
use markup::{Archive, Markup, SheetMarkup};
use size::damaged;

use super::cell::clean;
use super::sheet::{MOST_CELLS, too_many_cells};
use crate::Fault;
use crate::fault::Origin;
use crate::import::cell::{DATED, STRUCK, UNCALCULATED};
use crate::import::sheet::{Row, Sheet};

const ZIP: &[u8] = b"PK\x03\x04";

pub(super) fn is_workbook(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The visible sheets that hold anything, of which there is at least one, and the hidden ones' names.
pub(super) fn read(
    origin: &Origin,
    bytes: &[u8],
    is_verbatim: bool,
) -> Result<(Vec<Sheet>, Vec<String>), Fault> {
    let (mut book, mut markup) = open(origin, bytes, is_verbatim)?;
    let (mut sheets, mut hidden, mut room) = (Vec::new(), Vec::new(), MOST_CELLS);
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet)
    {
        if about.visible != SheetVisible::Visible {
            hidden.push(about.name);
            continue;
        }
        let SheetMarkup { hidden_rows, merged, looks, comments } =
            markup.sheets.remove(&about.name).unwrap_or_default();
        let mut grid = Grid { origin, is_verbatim, rows: BTreeMap::new(), room: &mut room };
        let more_merged = read_cells(&mut book, &about.name, markup.awaits_calculation, &mut grid)?;
        let formatted_row = looks.into_iter().filter_map(|(place, look)| grid.apply(place, look)).min();
        merged.iter().chain(&more_merged).try_for_each(|area| grid.fill_down(area))?;
        let mut sheet = Sheet::new(Origin { sheet: Some(about.name.into()), ..origin.clone() });
        sheet.formatted_row = formatted_row;
        sheet.comments = comments.into_iter().map(|(row, text)| (row as usize, text)).collect();
        sheet.hidden_rows =
            hidden_rows.into_iter().flat_map(|run| grid.rows.range(run).map(|(_, row)| row.line)).collect();
        grid.rows.into_values().try_for_each(|row| sheet.push(row))?;
        if !sheet.rows.is_empty() {
            sheets.push(sheet);
        }
    }
    match (sheets.is_empty(), hidden.is_empty()) {
        (false, _) => Ok((sheets, hidden)),
        (true, true) => Err(origin.whole_fault(message!("workbook-empty"))),
        (true, false) => Err(origin.whole_fault(message!("sheets-all-hidden"))),
    }
}

type Opened<'b> = (Sheets<Cursor<&'b [u8]>>, Markup);

fn open<'b>(origin: &'b Origin, bytes: &'b [u8], is_verbatim: bool) -> Result<Opened<'b>, Fault> {
    if !bytes.starts_with(ZIP) {
        let markup = xls::markup(origin, bytes, is_verbatim)?;
        let book = Xls::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
        let sheets = book.sheet_names().into_iter().zip(markup).collect();
        return Ok((Sheets::Xls(book), Markup { awaits_calculation: false, sheets }));
    }
    size::check_archive(origin, bytes)?;
    let mut archive = Archive::open(origin, bytes)?;
    if archive.is_ods() {
        let markup = archive.ods_markup(is_verbatim)?;
        return Ok((
            Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?),
            markup,
        ));
    }
    let book = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
    Ok((Sheets::Xlsx(book), archive.xlsx_markup(is_verbatim)?))
}

/// Fills the grid, and returns the merged areas.
fn read_cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    awaits_calculation: bool,
    grid: &mut Grid<'_>,
) -> Result<Vec<Dimensions>, Fault> {
    let origin = grid.origin;
    // Cell by cell where possible: a whole range is as large as its farthest cell makes it.
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(name).map_err(|error| damaged(origin, error))?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(|error| damaged(origin, error))? {
            let value = Data::from(cell.value);
            let (is_empty, text) = (value == Data::Empty, grid.text_of(&value));
            let has_no_value = is_empty || (awaits_calculation && ["", "0"].contains(&text.as_str()));
            grid.set(
                cell.pos,
                if cell.formula.is_some() && has_no_value { UNCALCULATED.into() } else { text },
            )?;
        }
        drop(cells);
        return book.merge_cells_by_sheet_name(name).map_err(|error| damaged(origin, error));
    }
    let range = book.worksheet_range(name).map_err(|error| damaged(origin, error))?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        grid.set((top + row as u32, left + column as u32), grid.text_of(value))?;
    }
    if let Sheets::Ods(book) = book {
        let formulas = book.worksheet_formula(name).map_err(|error| damaged(origin, error))?;
        let (top, left) = formulas.start().unwrap_or_default();
        for place in formulas.used_cells().map(|(row, column, _)| (top + row as u32, left + column as u32)) {
            if range.get_value(place).is_none_or(|value| *value == Data::Empty) {
                grid.set(place, UNCALCULATED.into())?;
            }
        }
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
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or_default().into(),
        other => clean(&other.to_string()),
    }
}

struct Grid<'a> {
    origin: &'a Origin,
    is_verbatim: bool,
    rows: BTreeMap<u32, Row>,
    /// How many more cells the workbook may have, counting a long one as several.
    room: &'a mut usize,
}

impl Grid<'_> {
    fn text_of(&self, value: &Data) -> String {
        match value {
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) if self.is_verbatim => {
                DATED.into()
            }
            Data::String(text) if self.is_verbatim => text.trim().to_owned(),
            Data::Bool(truth) if self.is_verbatim => truth.to_string().to_uppercase(),
            _ => text_of(value),
        }
    }

    fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Fault> {
        if text.is_empty() {
            return Ok(());
        }
        let (cells, column) = (
            &mut self.rows.entry(row).or_insert_with(|| Row::new(row as usize + 1, Vec::new())).cells,
            column as usize,
        );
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

    /// Marks a cell that is struck through. Gives the row, from 1, of a number that its look disguises.
    fn apply(&mut self, (row, column): (u32, u32), look: Look) -> Option<usize> {
        let Row { line, cells, .. } = self.rows.get_mut(&row)?;
        let cell = cells.get_mut(column as usize).filter(|cell| !cell.is_empty())?;
        if look == Look::Struck {
            *cell = STRUCK.into();
        }
        look.disguises(cell).then_some(*line)
    }

    /// A cell merged down several rows belongs to each of them that holds anything else.
    fn fill_down(&mut self, area: &Dimensions) -> Result<(), Fault> {
        let (top, column) = area.start;
        let text = self.rows.get(&top).map(|row| row.cell(column as usize).to_owned()).unwrap_or_default();
        let below: Vec<u32> = self
            .rows
            .range(top..=area.end.0.max(top))
            .map(|(&row, _)| row)
            .filter(|&row| row > top)
            .collect();
        for row in below.into_iter().filter(|_| !text.is_empty()) {
            self.set((row, column), text.clone())?;
            self.rows.entry(row).and_modify(|row| row.merged.push(column as usize));
        }
        Ok(())
    }
}
