//! Patterns: the shapes that win, and the files that draw them.

use super::{Variant, catalogue};
use crate::text::{excerpt, plain};

pub(crate) const MOST_SHAPES: usize = 1000;

/// A way to win: an ordered list of shapes, any one of which is enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    name: String,
    description: String,
    variant: Variant,
    shapes: Vec<Shape>,
}

/// Squares that win together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    label: String,
    /// A bit for each square, row by row from the lowest bit.
    pub(crate) mask: u32,
}

/// Which way a straight line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Horizontal,
    Vertical,
    Diagonal,
}

/// What is wrong with a pattern file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct PatternError {
    line: usize,
    message: String,
}

impl PatternError {
    /// The line of the fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The fault, without its line.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl Shape {
    /// What a caller would say: `row 2`, `top left`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its squares, counting row by row from 0.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.mask;
        std::iter::from_fn(move || {
            let square = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(square)
        })
    }

    pub(crate) fn covers(&self, square: usize) -> bool {
        self.mask >> square & 1 == 1
    }

    /// The shape as the rows of a pattern file.
    pub(crate) fn grid(&self, variant: Variant) -> Vec<String> {
        let mark = |square: usize| if self.covers(square) { 'X' } else { '.' };
        let width = variant.columns();
        (0..variant.rows()).map(|row| (row * width..(row + 1) * width).map(mark).collect()).collect()
    }

    pub(crate) fn direction(&self, variant: Variant) -> Option<Direction> {
        const DIAGONALS: [u32; 2] = [0b10000_01000_00100_00010_00001, 0b00001_00010_00100_01000_10000];
        if row_masks(variant).any(|row| row == self.mask) {
            Some(Direction::Horizontal)
        } else if column_masks(variant).any(|column| column == self.mask) {
            Some(Direction::Vertical)
        } else {
            (variant != Variant::Bingo90 && DIAGONALS.contains(&self.mask)).then_some(Direction::Diagonal)
        }
    }
}

pub(crate) fn row_masks(variant: Variant) -> impl Iterator<Item = u32> {
    (0..variant.rows()).map(move |row| ((1 << variant.columns()) - 1) << (row * variant.columns()))
}

pub(crate) fn column_masks(variant: Variant) -> impl Iterator<Item = u32> {
    let first: u32 = (0..variant.rows()).map(|row| 1 << (row * variant.columns())).sum();
    (0..variant.columns()).map(move |column| first << column)
}

impl Pattern {
    /// A built-in pattern, by its name in any letter case.
    pub fn built_in(variant: Variant, name: &str) -> Option<Self> {
        let (name, text) = catalogue::find(variant, name)?;
        Some(Self::parse(variant, name, text).expect("a test reads every built-in pattern"))
    }

    /// The names of a variant's built-in patterns.
    pub fn built_in_names(variant: Variant) -> impl Iterator<Item = &'static str> {
        catalogue::entries(variant).iter().map(|&(name, _)| name)
    }

    /// Reads grids of `X` and `.` with blank lines between. A `#` comment right above a grid
    /// labels it, and one that stands alone at the top describes the pattern.
    pub fn parse(variant: Variant, name: &str, text: &str) -> Result<Self, PatternError> {
        let mut pattern =
            Self { name: name.to_owned(), description: String::new(), variant, shapes: Vec::new() };
        let mut comment = String::new();
        let mut rows: Vec<u32> = Vec::new();
        for (index, line) in text.lines().chain([""]).enumerate() {
            let line = plain(line);
            // A spreadsheet pads every line with separators.
            let line = line.trim_end_matches([',', ';', '\t']);
            let is_comment = line.starts_with('#');
            if !line.is_empty() && !is_comment {
                rows.push(
                    read_row(variant, line).map_err(|message| PatternError { line: index + 1, message })?,
                );
                continue;
            }
            if !rows.is_empty() {
                let line = index + 1 - rows.len();
                pattern
                    .add(std::mem::take(&mut comment), &rows)
                    .map_err(|message| PatternError { line, message })?;
                rows.clear();
            } else if !is_comment && pattern.shapes.is_empty() && pattern.description.is_empty() {
                pattern.description = std::mem::take(&mut comment);
            }
            comment = line.trim_start_matches('#').trim().to_owned();
        }
        match &mut pattern.shapes[..] {
            [] => {
                return Err(PatternError {
                    line: 1,
                    message: "there is no grid; draw one with X and .".into(),
                });
            }
            [only] if only.label == "shape 1" => only.label = name.to_owned(),
            _ => {}
        }
        Ok(pattern)
    }

    fn add(&mut self, label: String, rows: &[u32]) -> Result<(), String> {
        let variant = self.variant;
        if rows.len() != variant.rows() {
            let (found, needed) = (rows.len(), variant.rows());
            return Err(format!(
                "this grid has {found} rows, and {variant} needs {needed}; put a blank line between grids"
            ));
        }
        if self.shapes.len() == MOST_SHAPES {
            return Err(format!("the limit is {MOST_SHAPES} grids in a pattern"));
        }
        let mask = rows.iter().rev().fold(0, |mask, row| mask << variant.columns() | row);
        if mask & !variant.free_square().map_or(0, |square| 1 << square) == 0 {
            return Err("this grid would win before any call; mark a numbered square with X".into());
        }
        let always_has_a_number = rows.iter().any(|row| row.count_ones() >= 5)
            || column_masks(variant).any(|column| mask & column == column);
        if variant == Variant::Bingo90 && !always_has_a_number {
            return Err(
                "on some tickets this grid covers only blanks; mark a whole column, or five squares of a row"
                    .into(),
            );
        }
        let label = if label.is_empty() { format!("shape {}", self.shapes.len() + 1) } else { label };
        self.shapes.push(Shape { label, mask });
        Ok(())
    }

    /// Its name: `two-lines`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A sentence on what wins, if its file has one.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The kind of bingo that it is drawn for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its shapes, in the order in which they are checked.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}

fn read_row(variant: Variant, line: &str) -> Result<u32, String> {
    // Word processors turn three dots into an ellipsis.
    let marks: String = line.replace('…', "...").split([' ', '\t', ',', ';', '|', '"']).collect();
    if !marks.chars().all(|mark| matches!(mark, 'X' | 'x' | '.')) {
        return Err(format!("\"{}\" is not a row of X and . marks; start a comment with #", excerpt(line)));
    }
    if marks.len() != variant.columns() {
        return Err(format!(
            "this row has {} squares, and {variant} needs {}",
            marks.len(),
            variant.columns()
        ));
    }
    Ok(marks.chars().rev().fold(0, |row, mark| row << 1 | u32::from(mark != '.')))
}
