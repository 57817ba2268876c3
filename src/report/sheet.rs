//! CSV that a spreadsheet opens safely.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};

use serde_json::Value;

use crate::lottery::Lottery;
use crate::text::harmless;
use crate::{Language, Money};

/// Without one at the start of a file, Excel takes UTF-8 for the local code page.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) struct Cell(String);

/// Text, which a spreadsheet must never take for a formula.
pub(crate) fn text(text: impl Display) -> Cell {
    let text = harmless(&text.to_string());
    Cell(if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text })
}

pub(crate) fn number(number: impl Display) -> Cell {
    Cell(number.to_string())
}

/// A number, or an empty cell where it isn't known.
pub(crate) fn maybe(known: Option<impl Display>) -> Cell {
    known.map_or(Cell(String::new()), number)
}

/// A list has spaces between its items.
pub(crate) fn from_json(value: &Value) -> Cell {
    match value {
        Value::Null => text(""),
        Value::String(string) => text(string),
        Value::Array(items) => text(items.iter().map(|item| from_json(item).0).collect::<Vec<_>>().join(" ")),
        other => number(other),
    }
}

/// Appends a comma and the text that `write` appends, made safe as `text` and `Csv` would make it.
#[inline]
pub(crate) fn text_cell(row: &mut String, write: impl FnOnce(&mut String)) {
    row.push(',');
    let start = row.len();
    write(row);
    // Beside ASCII, only these two bytes start a character that `harmless` replaces.
    let needs_care = |byte: u8| (byte < b' ') | matches!(byte, b',' | b'"' | 0x7f | 0xc2 | 0xe2);
    let written = &row[start..];
    let starts_safely = written
        .bytes()
        .next()
        .is_none_or(|first| first.is_ascii_alphanumeric() || first == b'[' || first > 0xe3);
    if !starts_safely || written.bytes().fold(false, |found, byte| found | needs_care(byte)) {
        let Cell(safe) = text(row.split_off(start));
        if safe.contains([',', '"']) {
            row.extend(["\"", &safe.replace('"', "\"\""), "\""])
        } else {
            row.push_str(&safe)
        }
    }
}

#[inline]
pub(crate) fn count_cell(row: &mut String, count: u128) {
    row.push(',');
    match u64::try_from(count) {
        Ok(small) => row.push_str(itoa::Buffer::new().format(small)),
        Err(_) => row.push_str(itoa::Buffer::new().format(count)),
    }
}

/// An amount as it prints, or an empty cell where it isn't known.
#[inline]
pub(crate) fn money_cell(row: &mut String, amount: Option<Money>) {
    row.push(',');
    let Some(amount) = amount else { return };
    if amount == Money::ZERO {
        return row.push_str("0.00");
    }
    let Ok(cents) = u64::try_from(amount.cents().unsigned_abs()) else {
        return row.push_str(&amount.to_string());
    };
    row.push_str(if amount < Money::ZERO { "-" } else { "" });
    row.push_str(itoa::Buffer::new().format(cents / 100));
    row.extend(['.', char::from(b'0' + (cents / 10 % 10) as u8), char::from(b'0' + (cents % 10) as u8)]);
}

pub(crate) struct Csv<W: Write>(csv::Writer<W>);

impl<W: Write> Csv<W> {
    /// Starts a table; with no header, continues one.
    pub(crate) fn new(out: W, header: &[impl Display]) -> io::Result<Self> {
        let mut csv = Self(csv::Writer::from_writer(out));
        if !header.is_empty() {
            csv.row(header.iter().map(text))?;
        }
        Ok(csv)
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        self.0.write_record(cells.into_iter().map(|cell| cell.0)).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

pub(crate) fn write_csv<R: IntoIterator<Item = Cell>>(
    out: &mut dyn Write,
    header: &[impl Display],
    rows: impl IntoIterator<Item = R>,
) -> io::Result<()> {
    let mut csv = Csv::new(out, header)?;
    rows.into_iter().try_for_each(|row| csv.row(row))?;
    csv.finish().map(drop)
}

/// The same table for a person, with words in place of its keys and ids.
pub(crate) fn in_words(table: &[u8], language: Language) -> io::Result<Vec<u8>> {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(table);
    let (keys, mut known) = (reader.headers()?.clone(), HashMap::<String, String>::new());
    let mut out = csv::WriterBuilder::new().flexible(true).from_writer(BYTE_ORDER_MARK.to_vec());
    out.write_record(keys.iter().map(|key| say!(language, "table-heading", key)))?;
    let word = |key: &str| match Lottery::built_in(key) {
        Some(lottery) => language.name(lottery.name()),
        None => say!(language, "table-word", key),
    };
    for row in reader.records() {
        let row = row?;
        out.write_record(keys.iter().zip(&row).map(|(key, cell)| match key {
            "kind" | "game" | "is_date_estimated" => {
                known.entry(cell.into()).or_insert_with(|| word(cell)).clone()
            }
            // Its id, which its result says in words.
            "name" if &keys[0] == "kind" && &row[0] == "tier" => String::new(),
            _ => cell.into(),
        }))?;
    }
    out.into_inner().map_err(|error| error.into_error())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_that_are_appended_equal_those_of_the_csv_writer() {
        let texts = [
            "",
            "Ann",
            "张三",
            "=1+1",
            " @x",
            "\u{3000}-1",
            "a,b",
            "say \"hi\"",
            "a\nb",
            "\u{202e}x",
            "\u{9b}é",
        ];
        for (written, cents) in
            texts.into_iter().zip([0, 5, -5, 100, -12_345, 99, 1 << 70].into_iter().cycle())
        {
            let (amount, count, mut row, mut expected) =
                (Money::from_cents(cents), cents.unsigned_abs(), "a".to_owned(), Vec::new());
            text_cell(&mut row, |row| row.push_str(written));
            count_cell(&mut row, count);
            money_cell(&mut row, Some(amount));
            write_csv(&mut expected, &[""; 0], [[text("a"), text(written), number(count), number(amount)]])
                .unwrap();
            assert_eq!(row + "\n", String::from_utf8(expected).unwrap());
        }
    }
}
