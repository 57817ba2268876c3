//! Which row of a table is its header.

use std::cmp::Reverse;

use super::headings::are_subheadings;
use super::shape::Shape;
use crate::import::cell::is_rule;
use crate::import::delimiter::Delimiter;
use crate::import::headings::Vocabulary;
use crate::import::roles::Role;
use crate::import::rows::HEADER_DEPTH;
use crate::import::sheet::{MOST_COLUMNS, Row};
use crate::text::{digit_runs, has_digit, whole_number};

/// The kind of table that a reader looks for.
#[derive(Clone, Copy)]
pub(in crate::import) struct Form<'a> {
    pub(in crate::import) vocabulary: Vocabulary<'a>,
    /// Whether a row with these roles is a header.
    pub(in crate::import) is_header: fn(&[Role]) -> bool,
    /// The roles that a column of such a shape may have if no heading gives them, the likeliest first.
    pub(in crate::import) by_shape: &'static [(Shape, &'static [Role])],
}

impl Form<'_> {
    pub(in crate::import) fn roles(self, cells: &[String]) -> Vec<Role> {
        Vec::from_iter(cells.iter().map(|cell| self.vocabulary.role(cell)))
    }

    /// How many of the cells are known headings, if they make a header.
    pub(in crate::import) fn score(self, cells: &[String]) -> Option<usize> {
        let holds_values =
            |cell: &String| digit_runs(cell).count() > 3 || (cell.contains(':') && has_digit(cell));
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let last = cells.iter().rposition(|cell| !cell.is_empty())?;
        if filled < 2 || last >= MOST_COLUMNS || cells.iter().any(holds_values) {
            return None;
        }
        let mut roles = self.roles(&cells[..=last]);
        // As in `Name,1,2,3,4,5,Powerball`, which the game's own word tells from a bet.
        let pick = self.vocabulary.lottery.map_or(0, |lottery| lottery.current_rules().pools()[0].pick());
        let is_numbered = cells.iter().filter_map(|cell| whole_number(cell)).eq(1..=pick.into())
            && roles.iter().any(|role| matches!(role, Role::Name | Role::Issue | Role::Date));
        for (role, cell) in roles.iter_mut().zip(cells).filter(|(role, _)| **role == Role::Other) {
            if is_numbered && whole_number(cell).is_some() {
                *role = Role::Balls;
            } else if has_digit(cell) && !cell.contains('+') && Shape::of(cell) != Shape::Text {
                return None;
            }
        }
        (self.is_header)(&roles).then(|| roles.iter().filter(|role| **role != Role::Other).count())
    }

    /// The line of a text that makes the best header, and the delimiter that makes it so.
    pub(in crate::import) fn header_line(self, lines: &[String]) -> Option<(usize, Delimiter)> {
        let tries = (0..lines.len()).flat_map(|index| Delimiter::ALL.map(|delimiter| (index, delimiter)));
        let scored =
            tries.filter(|&(index, own)| own.parts(&lines[index])).filter_map(|(index, delimiter)| {
                let (cells, is_spaced) = (delimiter.split(&lines[index])?, delimiter == Delimiter::SPACES);
                // A title has words too, and spaces part them, but it is no heading through and through.
                let score = self.score(&cells).filter(|&known| !is_spaced || known * 2 > cells.len())?;
                let next = lines[index + 1..].iter().find(|line| !line.trim().is_empty());
                let lines_up =
                    next.and_then(|line| delimiter.split(line)).is_some_and(|own| own.len() >= cells.len());
                let may_be_words = is_spaced || lines[index].starts_with("# ");
                (lines_up || !may_be_words).then_some(((is_spaced, Reverse(score)), (index, delimiter)))
            });
        scored.min_by_key(|(rank, _)| *rank).map(|(_, best)| best)
    }

    pub(in crate::import) fn header_row(self, rows: &[Row]) -> Option<usize> {
        // Below a row that is just as wide, one known word is more likely an entry.
        let is_widest =
            |index: usize| rows[..index].iter().all(|row| row.filled().count() < rows[index].width());
        let scored = (0..rows.len().min(HEADER_DEPTH)).filter_map(|index| {
            Some((self.score(&rows[index].cells).filter(|&known| known > 1 || is_widest(index))?, index))
        });
        let (_, best) = scored.min_by_key(|&(score, _)| Reverse(score))?;
        // The lower of two rows of headings may have more that are known.
        let is_upper = |&above: &usize| {
            self.score(&rows[above].cells).is_some()
                && are_subheadings(self.vocabulary, &rows[above], &rows[best])
        };
        Some(best.checked_sub(1).filter(is_upper).unwrap_or(best))
    }

    /// The same, or else a row of words that none of the vocabulary's explains.
    pub(in crate::import) fn any_header_row(self, rows: &[Row]) -> Option<usize> {
        self.header_row(rows).or_else(|| by_shape(rows))
    }
}

/// The first row of several cells, if it has words where the rows below have values.
pub(super) fn by_shape(rows: &[Row]) -> Option<usize> {
    let index = rows
        .iter()
        .take(HEADER_DEPTH)
        .position(|row| row.filled().count() > 1 && !row.is_marked_as_comment())?;
    let (top, below) = (&rows[index], &rows[index + 1..rows.len().min(index + HEADER_DEPTH)]);
    let is_value = |cell: &str| Shape::of(cell) != Shape::Text || digit_runs(cell).count() > 3;
    let heads_values = |column: usize| {
        let values = below.iter().map(|row| row.cell(column)).filter(|cell| !is_rule(cell) && is_value(cell));
        !is_value(top.cell(column)) && values.count() * 2 > below.iter().filter(|row| !row.is_blank()).count()
    };
    let is_words =
        top.filled().all(|cell| !is_value(cell) || !cell.contains(|c: char| c.is_ascii_digit() || c == '@'));
    (is_words && top.width() <= MOST_COLUMNS && (0..top.width()).any(heads_values)).then_some(index)
}
