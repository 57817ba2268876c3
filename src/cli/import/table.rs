//! Rows of cells, from delimited text or from a sheet.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::input::{Input, Origin};
use super::lines::{LONGEST_LINE, Lines};
use super::workbook::Sheet;
use crate::cli::failure::Outcome;
use crate::text::plain;

/// How far down a file its header may stand.
pub(super) const HEADER_DEPTH: usize = 50;
const WIDEST_HEADER: usize = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Its first line in a text file, or its row in a sheet, from 1.
    pub(crate) line: usize,
    /// Trimmed, with full-width forms made plain.
    pub(crate) cells: Vec<String>,
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether it holds nothing, or just the dashes of a drawn rule.
    pub(crate) fn is_blank(&self) -> bool {
        self.filled().all(is_rule)
    }

    /// The number of cells up to the last that is filled.
    pub(crate) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '=' | '+' | '_' | '|' | ':' | ' ' | '\u{2500}'..='\u{257f}'))
}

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

/// Also undoes the two ways in which people stop Excel from dropping a leading zero, and the
/// `12.0` that data tools write in any column with an empty cell.
pub(super) fn clean(cell: &str) -> String {
    let cell = plain(cell);
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let whole = cell
        .strip_suffix(".0")
        .filter(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()));
    formula.or(marked).or(whole).unwrap_or(&cell).to_owned()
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

/// A table that is read one row at a time.
pub(super) enum Rows {
    /// Without a delimiter, each line is split by its own.
    Text(Lines, Option<Delimiter>),
    Sheet(Origin, std::vec::IntoIter<Row>),
}

impl Rows {
    pub(super) fn origin(&self) -> &Origin {
        match self {
            Self::Text(lines, _) => &lines.origin,
            Self::Sheet(origin, _) => origin,
        }
    }

    pub(super) fn next_row(&mut self) -> Outcome<Option<Row>> {
        let (lines, delimiter) = match self {
            Self::Sheet(_, rows) => return Ok(rows.next()),
            Self::Text(lines, delimiter) => (lines, *delimiter),
        };
        let Some(mut record) = lines.next_line()? else { return Ok(None) };
        if lines.number == 1 && record.starts_with("sep=") {
            // Excel's hint about the delimiter.
            record.clear();
        }
        let (line, delimiter) = (lines.number, delimiter.unwrap_or_else(|| Delimiter::of(&record)));
        loop {
            if let Some(cells) = delimiter.split(&record) {
                return Ok(Some(Row { line, cells }));
            }
            match lines.next_line()? {
                Some(more) if record.len() < LONGEST_LINE && lines.number - line < 100 => {
                    record = record + "\n" + &more
                }
                _ => return Err(lines.origin.fault(line, "a quotation mark opens here and never closes")),
            }
        }
    }
}

impl Input {
    /// Every row of a file that is small enough to hold. In text, `choose` picks the
    /// delimiter from the first lines.
    pub(super) fn into_sheets(
        self,
        choose: impl FnOnce(&[String]) -> Option<Delimiter>,
    ) -> Outcome<Vec<Sheet>> {
        let mut lines = match self {
            Self::Workbook(sheets) => return Ok(sheets),
            Self::Text(lines) => lines,
        };
        lines.load()?;
        let delimiter = choose(&lines.peek(HEADER_DEPTH)?);
        let mut source = Rows::Text(lines, delimiter);
        let mut sheet = Sheet::new(source.origin().clone());
        while let Some(row) = source.next_row()? {
            sheet.push(row)?;
        }
        Ok(vec![sheet])
    }
}

/// The line that makes the best header, and the delimiter that makes it so. `score` is how
/// many of a line's cells are recognised, or `None` if it is no header.
pub(super) fn find_header(
    lines: &[String],
    score: impl Fn(usize, Delimiter, &[String]) -> Option<usize>,
) -> Option<(usize, Delimiter)> {
    let tries = lines
        .iter()
        .enumerate()
        .flat_map(|(index, line)| Delimiter::ALL.map(|delimiter| (index, line, delimiter)));
    let scored = tries.filter_map(|(index, line, delimiter)| {
        let cells = delimiter.split(line).filter(|cells| cells.len() <= WIDEST_HEADER)?;
        Some((score(index, delimiter, &cells)?, index, delimiter))
    });
    // Spaces also cut names in two, so they count only where nothing else makes a header.
    let best = scored
        .min_by_key(|&(score, _, delimiter)| (delimiter == Delimiter::SPACES, std::cmp::Reverse(score)));
    best.map(|(_, index, delimiter)| (index, delimiter))
}

/// The index of the row that makes the best header.
pub(super) fn find_header_row(rows: &[Row], score: impl Fn(&[String]) -> Option<usize>) -> Option<usize> {
    let scored = rows
        .iter()
        .take(HEADER_DEPTH)
        .enumerate()
        .filter(|(_, row)| row.cells.len() <= WIDEST_HEADER)
        .filter_map(|(index, row)| Some((score(&row.cells)?, index)));
    scored.min_by_key(|&(score, _)| std::cmp::Reverse(score)).map(|(_, index)| index)
}

/// The delimiter of a table without a header: the one that most of its lines with digits use.
pub(super) fn commonest_delimiter(lines: &[String]) -> Delimiter {
    let used: Vec<Delimiter> =
        lines.iter().filter(|line| has_digit(line)).map(|line| Delimiter::of(line)).collect();
    let uses = |delimiter: &Delimiter| used.iter().filter(|&each| each == delimiter).count();
    Delimiter::ALL.into_iter().max_by_key(uses).unwrap_or(Delimiter::SPACES)
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The runs of digits in some text.
pub(super) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// What a tick box says, with an empty one for no.
pub(super) fn yes_or_no(cell: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_yes = is_among(&["yes", "y", "true", "1", "x", "oui", "是", "✓", "✔", "√"]);
    (is_yes || is_among(&["", "no", "n", "false", "0", "-", "non", "否"])).then_some(is_yes)
}
