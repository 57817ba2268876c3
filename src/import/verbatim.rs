//! The rows of a list of words or names, with every character as it was typed.

use crate::Fault;
use crate::import::book::Fit;
use crate::import::cell::sound;
use crate::import::delimiter::unquote;
use crate::import::input::Input;
use crate::import::lines::{LONGEST_LINE, Lines};
use crate::import::sheet::{Row, Sheet};
use crate::import::source::Source;

/// The rows, and whether they are a spreadsheet's. In any other text, a line is one cell unless it
/// has a tab, as when two columns are pasted. Text is read no further than `most_rows`.
pub(super) fn read(
    source: Source,
    most_rows: usize,
    fits: fn(&Sheet) -> bool,
) -> Result<(Sheet, bool), Fault> {
    let name = source.origin.file.to_lowercase();
    let book = match Input::open_as(source, true)? {
        Input::Text(lines) => {
            return of_text(lines, name.ends_with(".csv") || name.ends_with(".tsv"), most_rows);
        }
        Input::Workbook(book) => book,
    };
    let (sheet, _) = book.choose_one(|sheet| Fit::when(fits(sheet)))?;
    for row in &sheet.rows {
        let fault = |cause| sheet.origin.fault(row.line, cause);
        (0..row.cells.len()).try_for_each(|column| sound(row.cell(column)).map(drop)).map_err(fault)?;
    }
    Ok((sheet, true))
}

fn of_text(lines: Lines, is_csv: bool, most_rows: usize) -> Result<(Sheet, bool), Fault> {
    let (mut sheet, notes) = (Sheet::new(lines.origin.clone()), lines.notes.clone());
    if lines.looks_like_json() && serde_json::from_slice::<serde::de::IgnoredAny>(lines.buffered()).is_ok() {
        return Err(sheet.origin.whole_fault(message!("list-is-json")));
    }
    let text = lines.into_text()?;
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        return Err(sheet.origin.fault(index + 1, message!("file-long-line")));
    }
    let filled =
        || text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("sep=")).take(most_rows);
    let outside_quotes = |line: &str, mark: char| line.split('"').step_by(2).any(|part| part.contains(mark));
    let delimiter = ['\t', ';'].into_iter().find(|&mark| filled().all(|line| outside_quotes(line, mark)));
    let mut lines = (1..)
        .zip(text.lines())
        .filter(|&(number, line)| !(is_csv && number == 1 && line.starts_with("sep=")));
    while let Some((number, line)) = lines.next().filter(|_| sheet.rows.len() < most_rows) {
        let mut record = line.to_owned();
        let cells = loop {
            if !is_csv {
                break line.split('\t').map(str::to_owned).collect();
            }
            if let Some(cells) = unquote(record.clone() + " ", delimiter.unwrap_or(',')) {
                break cells;
            }
            let more = lines.next().filter(|(last, _)| last - number < 20);
            record =
                record + " " + more.ok_or_else(|| sheet.origin.fault(number, message!("file-open-quote")))?.1;
        };
        let cells: Vec<String> = cells.iter().map(|cell: &String| crate::bingo::tidy(cell)).collect();
        cells.iter().for_each(|cell| notes.meet_name(&sheet.origin, cell));
        sheet.push(Row::new(number, cells))?;
    }
    Ok((sheet, is_csv))
}
