//! Opens a user's file, and tells text from a workbook by its content.

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::encoding::EncodingFlag;
use super::lines::Lines;
use super::workbook::{self, Sheet};
use crate::cli::failure::{Failure, Outcome};

/// The limit on a file that is read whole.
pub(super) const MOST_BYTES: usize = 32 << 20;

const OTHER_FORMATS: &[(&[u8], &str)] = &[
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "compressed with gzip"),
    (b"{\\rtf", "a rich-text document"),
    (b"\xff\xfe\0\0", "in UTF-32"),
    (b"\0\0\xfe\xff", "in UTF-32"),
    (b"SQLite format", "a database"),
];

pub(crate) enum Input {
    Text(Lines),
    Workbook(Vec<Sheet>),
}

/// A file, or one sheet of it, as messages name it.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) file: String,
    pub(crate) sheet: Option<String>,
    /// In JSON, a draw is known by its place in the list and not by its line.
    pub(crate) is_list: bool,
}

impl Origin {
    pub(crate) fn named(file: impl Into<String>) -> Self {
        Self { file: file.into(), sheet: None, is_list: false }
    }

    pub(crate) fn fault(&self, line: usize, cause: impl Display) -> Failure {
        match &self.sheet {
            None if self.is_list => refusal!("{}, draw {line} of the list: {cause}", self.file),
            None => refusal!("{}, line {line}: {cause}", self.file),
            Some(sheet) => refusal!("{}, sheet {sheet}, row {line}: {cause}", self.file),
        }
    }

    pub(crate) fn whole_fault(&self, cause: impl Display) -> Failure {
        refusal!("{}: {cause}", self.file)
    }

    pub(super) fn unreadable(&self, error: &io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::NotFound => self.whole_fault("there is no such file; check its name and folder"),
            _ => self.whole_fault(format!("can't read it: {error}")),
        }
    }

    pub(super) fn too_big(&self) -> Failure {
        self.whole_fault(format!(
            "it is larger than the limit of {} MB for this kind of file",
            MOST_BYTES >> 20
        ))
    }
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub(crate) fn open(path: &Path, encoding: EncodingFlag) -> Outcome<Self> {
        if path == Path::new("-") {
            return Self::from_reader(Origin::named("standard input"), io::stdin(), encoding);
        }
        let origin = Origin::named(path.display().to_string());
        if path.is_dir() {
            return Err(origin.whole_fault("this is a folder; name a file in it"));
        }
        let file = std::fs::File::open(path).map_err(|error| origin.unreadable(&error))?;
        Self::from_reader(origin, file, encoding)
    }

    pub(crate) fn from_reader(
        origin: Origin,
        mut reader: impl Read + 'static,
        encoding: EncodingFlag,
    ) -> Outcome<Self> {
        let mut head = Vec::new();
        reader.by_ref().take(4096).read_to_end(&mut head).map_err(|error| origin.unreadable(&error))?;
        if let Some((_, kind)) = OTHER_FORMATS.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(
                origin.whole_fault(format!("this file is {kind}; drawhall reads text, CSV, JSON and workbooks, so save it as one of those in UTF-8"))
            );
        }
        if workbook::is_workbook(&head) {
            reader
                .take(MOST_BYTES as u64)
                .read_to_end(&mut head)
                .map_err(|error| origin.unreadable(&error))?;
            if head.len() > MOST_BYTES {
                return Err(origin.too_big());
            }
            return workbook::read(&origin, &head).map(Self::Workbook);
        }
        let whole = Cursor::new(head.clone()).chain(reader);
        Lines::new(origin, &head, Box::new(whole), encoding.encoding).map(Self::Text)
    }

    /// All the text of a small file. A workbook's first sheet gives a line for each row.
    pub(crate) fn into_text(self) -> Outcome<(Origin, String)> {
        match self {
            Self::Text(lines) => Ok((lines.origin.clone(), lines.into_text()?)),
            Self::Workbook(mut sheets) => {
                let sheet = sheets.swap_remove(0);
                let mut lines = vec![String::new(); sheet.rows.last().map_or(0, |row| row.line)];
                sheet
                    .rows
                    .iter()
                    .for_each(|row| lines[row.line - 1] = row.cells.join("\t").replace('\n', " "));
                Ok((sheet.origin, lines.join("\n")))
            }
        }
    }
}
