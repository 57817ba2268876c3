//! How the paper bends, as its longer stretches of text show. It leads a row across a gap to its own
//! other end, and not to that of the row above.

use super::frame::bounds;
use super::pixels::Point;

const CELL: f32 = 12.0;

/// The slope of the rows in each cell of a frame.
pub(super) struct Bend {
    slopes: Vec<f32>,
    cells: [usize; 2],
}

impl Bend {
    /// `segments` run along the middle of text that is about so high.
    pub(super) fn of(segments: &[[Point; 2]], height: f32) -> Self {
        let [_, far] = bounds(segments.iter().flatten().copied());
        let cells = far.map(|side| (side / CELL) as usize + 1);
        let slope = |cell: usize| {
            let [x, y] = [cell % cells[0], cell / cells[0]].map(|own| (own as f32 + 0.5) * CELL);
            let (rise, run) =
                segments.iter().fold((0.0, f32::MIN_POSITIVE), |(rise, run), [[x0, y0], [x1, y1]]| {
                    // A bend is much the same far up and down the paper, but changes quickly across it.
                    let (across, down) = ((x - (x0 + x1) / 2.0) / (2.0 * height), (y - y0) / (6.0 * height));
                    let weight = (1.0 + across * across + down * down).powi(-3);
                    (rise + weight * (y1 - y0), run + weight * (x1 - x0))
                });
            rise / run
        };
        Self { slopes: (0..cells[0] * cells[1]).map(slope).collect(), cells }
    }

    /// The height at which the row through a point reaches `end`.
    pub(super) fn follow(&self, [mut x, mut y]: Point, end: f32) -> f32 {
        let count = ((end - x).abs() / CELL).ceil();
        let step = (end - x) / count;
        for _ in 0..count as usize {
            let cell = |at: f32, axis: usize| ((at / CELL) as usize).min(self.cells[axis] - 1);
            y += step * self.slopes[cell(y, 1) * self.cells[0] + cell(x + step / 2.0, 0)];
            x += step;
        }
        y
    }
}
