//! Patterns: the shapes that win, and the files that draw them.

use super::shape::{column_masks, row_masks};
use super::{Need, Shape, Variant, catalogue};
use crate::Message;
use crate::message::KeptMessage;
use crate::text::{excerpt, plain};

pub(crate) const MOST_SHAPES: usize = 1000;
/// Where any grid depends on the ticket, since those are slow to simulate.
const MOST_SHAPES_BY_TICKET: usize = 20;

/// A way to win: an ordered list of shapes, any one of which is enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    name: String,
    description: String,
    variant: Variant,
    shapes: Vec<Shape>,
}

/// What is wrong with a pattern file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternError {
    line: usize,
    pub(crate) cause: KeptMessage,
}

impl PatternError {
    fn new(line: usize, cause: Message) -> Self {
        Self { line, cause: cause.into() }
    }

    /// The line of the fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl From<PatternError> for Message {
    fn from(error: PatternError) -> Self {
        message!("on-line", line = error.line, cause = error.cause.message)
    }
}

impl Pattern {
    /// A built-in pattern, by its name in any letter case.
    pub fn built_in(variant: Variant, name: &str) -> Option<Self> {
        let (name, text) = catalogue::find(variant, name)?;
        let mut pattern = Self::parse(variant, name, text).expect("a test reads every built-in pattern");
        // Word cards share the 75-ball patterns, but have no letters above their columns.
        for shape in pattern.shapes.iter_mut().filter(|shape| shape.label.contains("column")) {
            for (column, letter) in "BINGO".chars().enumerate() {
                shape.label =
                    shape.label.replace(letter, &variant.column_name(column.min(variant.columns() - 1)));
            }
        }
        Some(pattern)
    }

    /// The names of a variant's built-in patterns.
    pub fn built_in_names(variant: Variant) -> impl Iterator<Item = &'static str> {
        variant.layout().patterns.entries.iter().map(|&(name, _)| name)
    }

    /// Reads grids of `X` and `.` with blank lines between. A `#` comment right above a grid
    /// labels it, and one that stands alone at the top describes the pattern.
    pub fn parse(variant: Variant, name: &str, text: &str) -> Result<Self, PatternError> {
        let mut pattern =
            Self { name: name.to_owned(), description: String::new(), variant, shapes: Vec::new() };
        let mut comment = String::new();
        let mut rows: Vec<String> = Vec::new();
        for (index, line) in text.lines().chain([""]).enumerate() {
            let line = plain(line);
            // A spreadsheet pads every line with separators.
            let line = line.trim_end_matches([',', ';', '\t']);
            let is_comment = line.starts_with('#');
            if !line.is_empty() && !is_comment {
                rows.push(read_row(variant, line).map_err(|cause| PatternError::new(index + 1, cause))?);
                continue;
            }
            if !rows.is_empty() {
                let line = index + 1 - rows.len();
                pattern
                    .add(std::mem::take(&mut comment), &rows)
                    .map_err(|cause| PatternError::new(line, cause))?;
                rows.clear();
            } else if !is_comment && pattern.shapes.is_empty() && pattern.description.is_empty() {
                pattern.description = std::mem::take(&mut comment);
            }
            comment = line.trim_start_matches('#').trim().to_owned();
        }
        pattern.finish().map_err(|cause| PatternError::new(1, cause))
    }

    /// A pattern from each shape's label and rows of `X` and `.`, as a night and a receipt hold it.
    pub(crate) fn from_grids<'g>(
        variant: Variant,
        name: &str,
        grids: impl IntoIterator<Item = (&'g str, &'g [String])>,
    ) -> Result<Self, Message> {
        let mut pattern =
            Self { name: name.to_owned(), description: String::new(), variant, shapes: Vec::new() };
        for (label, grid) in grids {
            let rows: Vec<String> =
                grid.iter().map(|row| read_row(variant, row)).collect::<Result<_, _>>()?;
            pattern.add(label.to_owned(), &rows)?;
        }
        pattern.finish()
    }

    fn finish(mut self) -> Result<Self, Message> {
        match &mut self.shapes[..] {
            [] => refuse!("pattern-empty"),
            [only] if only.label == "shape 1" => only.label.clone_from(&self.name),
            _ => {}
        }
        Ok(self)
    }

    pub(crate) fn with_description(self, description: String) -> Self {
        Self { description, ..self }
    }

    fn add(&mut self, label: String, rows: &[String]) -> Result<(), Message> {
        let variant = self.variant;
        if rows.len() != variant.rows() {
            let (found, needed) = (rows.len(), variant.rows());
            return Err(message!("pattern-rows", found, variant, needed));
        }
        if self.shapes.len() == MOST_SHAPES {
            return Err(message!("pattern-too-many", most = MOST_SHAPES));
        }
        let marks = rows.concat();
        let mask = marks.chars().rev().fold(0, |mask, mark| mask << 1 | u32::from(mark != '.'));
        if mask & !variant.free_square().map_or(0, |square| 1 << square) == 0 {
            return Err(message!("pattern-wins-at-once"));
        }
        let blanks_in_row = variant.columns() - variant.layout().numbers_in_row();
        let need = need_of(variant, &marks, mask).ok_or_else(|| message!("pattern-ticket-marks"))?;
        let always_has_a_number = need != Need::All
            || row_masks(variant).any(|row| (mask & row).count_ones() as usize > blanks_in_row)
            || column_masks(variant).any(|column| mask & column == column);
        if !always_has_a_number {
            return Err(message!("pattern-only-blanks"));
        }
        let label = if label.is_empty() { format!("shape {}", self.shapes.len() + 1) } else { label };
        self.shapes.push(Shape { label, mask, need });
        if self.shapes.len() > MOST_SHAPES_BY_TICKET && self.depends_on_ticket() {
            return Err(message!("pattern-too-many", most = MOST_SHAPES_BY_TICKET));
        }
        Ok(())
    }

    /// Whether every square counts alike, so that it doesn't matter where a card's numbers stand.
    pub(crate) fn is_whole_card(&self) -> bool {
        self.shapes.iter().all(|shape| shape.squares().count() == self.variant.squares())
    }

    /// Whether it has a shape that is more than a set of squares.
    pub(crate) fn depends_on_ticket(&self) -> bool {
        self.shapes.iter().any(|shape| shape.need != Need::All)
    }

    /// Whether any ball of a column can help a card to win.
    pub(crate) fn uses_column(&self, column: usize) -> bool {
        let is_numbered = |square: usize| {
            square % self.variant.columns() == column && Some(square) != self.variant.free_square()
        };
        self.variant.layout().has_items
            || self.depends_on_ticket()
            || self.shapes.iter().any(|shape| shape.squares().any(is_numbered))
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

fn read_row(variant: Variant, line: &str) -> Result<String, Message> {
    // Word processors turn three dots into an ellipsis.
    let marks: String = line.replace('…', "...").split([' ', '\t', ',', ';', '|', '"']).collect();
    let is_for_tickets = |mark| variant.layout().has_blanks() && matches!(mark, '1'..='9' | '<' | '>');
    if !marks.chars().all(|mark| matches!(mark, 'X' | 'x' | '.') || is_for_tickets(mark)) {
        return Err(message!("pattern-marks", text = excerpt(line)));
    }
    if marks.len() != variant.columns() {
        return Err(message!("pattern-columns", found = marks.len(), variant, needed = variant.columns()));
    }
    Ok(marks.replace('x', "X"))
}

/// `None` unless the marks are what some shape would write.
fn need_of(variant: Variant, marks: &str, mask: u32) -> Option<Need> {
    let need = match marks.chars().find(|&mark| mark != '.')? {
        'X' => Need::All,
        '<' | '>' => Need::Ends,
        digit => Need::Any(digit.to_digit(10)? as u8),
    };
    let (width, whole_rows) =
        (variant.columns(), row_masks(variant).filter(|&row| mask & row == row).count());
    let shape = Shape { label: String::new(), mask, need };
    let is_sound = match need {
        Need::All => true,
        Need::Any(count) => {
            shape.squares().count() == whole_rows * width
                && usize::from(count) <= whole_rows * variant.layout().numbers_in_row()
        }
        Need::Ends => shape.squares().all(|square| [0, width - 1].contains(&(square % width))),
    };
    (is_sound && shape.grid(variant).concat() == marks).then_some(need)
}
