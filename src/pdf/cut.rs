//! Where the parts of a card go in its slot on the page.

use super::pen::Area;
use super::theme::Grid;
use crate::bingo::{Fill, Variant};

pub(super) struct Cut {
    /// A ticket of a strip is wide and low, and its title shares the line of labels.
    pub(super) is_ticket: bool,
    /// What lines and corners are measured in: the height of a square, were the card five by five.
    pub(super) unit: f32,
    /// All of it, with any border.
    pub(super) panel: Area,
    /// From the top down. The first two may have no height.
    pub(super) heading: Area,
    pub(super) letters: Area,
    pub(super) grid: Area,
    pub(super) label_line: Area,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Cut {
    pub(super) fn new(
        variant: Variant,
        slot: (f32, f32),
        grid: Grid,
        has_heading: bool,
        has_letters: bool,
    ) -> Self {
        let (rows, columns) = (variant.rows(), variant.columns());
        let is_ticket = matches!(variant.layout().fill, Fill::Strips { .. });
        // Room for scissors, in points, and the most that a square's width may be.
        let (padding, widest_cell) = if is_ticket { (6.3, 1.9) } else { (11.7, 1.35) };
        // The squares of a smaller grid are larger, and its other parts needn't be.
        let scale = if is_ticket { 1.0 } else { rows as f32 / 5.0 };
        let is_tiled = grid == Grid::Tiled;
        let heading = if is_tiled { 1.1 } else { 0.66 };
        // In squares, from the top down.
        let [heading, border, letters, labels] = [
            if has_heading && !is_ticket { heading } else { 0.0 },
            if is_tiled { 0.11 } else { 0.0 },
            if has_letters { 0.76 } else { 0.0 },
            0.52,
        ]
        .map(|height| height * scale);
        let (across, down) =
            (columns as f32 + 2.0 * border, heading + border + letters + rows as f32 + labels);
        // Squares may stretch a little either way to fill the slot.
        let widest = (slot.0 - 2.0 * padding) / across;
        let cell = ((slot.1 - 2.0 * padding) / down).min(widest * 1.15);
        let width = widest.min(cell * widest_cell) * across;
        let panel = Area::around((slot.0 / 2.0, slot.1 / 2.0), width, cell * down);
        let mut y = panel.y;
        let mut band = |cells: f32| {
            y += cells * cell;
            Area {
                x: panel.x + border * cell,
                y: y - cells * cell,
                width: width - 2.0 * border * cell,
                height: cells * cell,
            }
        };
        let [heading, _, letters, grid, label_line] =
            [heading, border, letters, rows as f32, labels].map(&mut band);
        Self { is_ticket, unit: cell * scale, panel, heading, letters, grid, label_line, rows, columns }
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> Area {
        let (width, height) = (self.grid.width / self.columns as f32, self.grid.height / self.rows as f32);
        Area { x: self.grid.x + width * column as f32, y: self.grid.y + height * row as f32, width, height }
    }
}
