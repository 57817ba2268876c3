//! The few kinds of mark that a page is made of. A PDF and a preview are painted from the same marks.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, Rect, RoundedRect, Shape};

use super::colour::{Colour, rgb};
use super::fit::Block;
use super::line::Line;
use super::theme::Motif;
use super::typeface::Run;

/// The height of a capital or a digit in the built-in font, in ems.
const CAP_HEIGHT: f32 = 0.73;
/// How far a curve may stray, in points.
const TOLERANCE: f64 = 0.1;

pub(super) type Position = (f32, f32);

pub(super) enum Mark {
    Fill(BezPath, Colour),
    Stroke {
        path: BezPath,
        colour: Colour,
        width: f32,
        is_dashed: bool,
    },
    /// From the left end of its baseline.
    Text {
        run: Run,
        start: Position,
        size: f32,
        colour: Colour,
    },
    /// A JPEG, as large as fits.
    Picture(Arc<Vec<u8>>, Area),
    /// What recurs is held once in a file.
    Stamp(Stamp, Position),
    Moved(Vec<Mark>, Position),
}

pub(super) type Stamp = Rc<Vec<Mark>>;

pub(super) struct Page {
    pub(super) size: (f32, f32),
    pub(super) marks: Vec<Mark>,
    pub(super) cards: u64,
}

/// In points, from the top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Area {
    pub(super) fn around((x, y): Position, width: f32, height: f32) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub(super) fn centre(self) -> Position {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(super) fn side(self) -> f32 {
        self.width.min(self.height)
    }

    pub(super) fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    /// The part of it between two shares of its height.
    pub(super) fn band(self, top: f32, bottom: f32) -> Self {
        Self { y: self.y + self.height * top, height: self.height * (bottom - top), ..self }
    }

    /// Its outline, with its top corners and its bottom corners rounded by these radii.
    pub(super) fn rounded(self, top: f32, bottom: f32) -> BezPath {
        let [x, y, width, height, top, bottom] =
            [self.x, self.y, self.width, self.height, top, bottom].map(f64::from);
        let plain = Rect::new(x, y, x + width, y + height);
        match top + bottom > 0.0 {
            true => RoundedRect::from_rect(plain, (top, top, bottom, bottom)).to_path(TOLERANCE),
            false => plain.to_path(TOLERANCE),
        }
    }
}

fn point((x, y): Position) -> (f64, f64) {
    (x.into(), y.into())
}

pub(super) fn lines(lines: impl IntoIterator<Item = [Position; 2]>) -> BezPath {
    let mut path = BezPath::new();
    for [from, to] in lines {
        path.move_to(point(from));
        path.line_to(point(to));
    }
    path
}

pub(super) fn circle(centre: Position, radius: f32) -> BezPath {
    Circle::new(point(centre), radius.into()).to_path(TOLERANCE)
}

pub(super) fn star((x, y): Position, radius: f32) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(point((x, y - radius)));
    for corner in 1..10 {
        let (sine, cosine) = (corner as f32 * std::f32::consts::PI / 5.0).sin_cos();
        let reach = if corner % 2 == 0 { radius } else { radius * 0.42 };
        path.line_to(point((x + reach * sine, y - reach * cosine)));
    }
    path.close_path();
    path
}

#[derive(Default)]
pub(super) struct Pen(pub(super) Vec<Mark>);

impl Pen {
    pub(super) fn stamp_of(draw: impl FnOnce(&mut Self)) -> Stamp {
        let mut pen = Self::default();
        draw(&mut pen);
        Rc::new(pen.0)
    }

    pub(super) fn stamp(&mut self, stamp: &Stamp, at: Position) {
        self.0.push(Mark::Stamp(Rc::clone(stamp), at));
    }

    pub(super) fn fill(&mut self, path: BezPath, colour: Colour) {
        self.0.push(Mark::Fill(path, colour));
    }

    pub(super) fn stroke(&mut self, path: BezPath, colour: Colour, width: f32) {
        self.0.push(Mark::Stroke { path, colour, width, is_dashed: false });
    }

    pub(super) fn dashes(&mut self, cuts: impl IntoIterator<Item = [Position; 2]>) {
        self.0.push(Mark::Stroke { path: lines(cuts), colour: rgb(0x6e6e6e), width: 0.5, is_dashed: true });
    }

    /// Writes from `left`, with the capitals centred on `middle`.
    pub(super) fn write(&mut self, run: Run, (left, middle): Position, size: f32, colour: Colour) {
        self.0.push(Mark::Text { run, start: (left, middle + size * CAP_HEIGHT / 2.0), size, colour });
    }

    pub(super) fn write_line(
        &mut self,
        line: &Line,
        (mut left, middle): Position,
        size: f32,
        colour: Colour,
    ) {
        for run in &line.runs {
            self.write(run.clone(), (left, middle), size, colour);
            left += run.width * size;
        }
    }

    pub(super) fn write_centred(&mut self, line: &Line, (x, y): Position, size: f32, colour: Colour) {
        self.write_line(line, (x - line.width * size / 2.0, y), size, colour);
    }

    /// In the middle of the area's height. An `indent` of 0 is flush left, and 0.5 is centred.
    pub(super) fn write_block(&mut self, block: &Block, area: Area, indent: f32, colour: Colour) {
        let (mut y, size) = (area.centre().1 - block.height() / 2.0, block.size);
        for line in &block.lines {
            let (above, below) = line.reach();
            let left = area.x + (area.width - line.width * size) * indent;
            self.write_line(line, (left, y + (above - CAP_HEIGHT / 2.0) * size), size, colour);
            y += (above + below) * size;
        }
    }

    pub(super) fn draw_picture(&mut self, jpeg: &Arc<Vec<u8>>, area: Area) {
        self.0.push(Mark::Picture(Arc::clone(jpeg), area));
    }

    /// As large as fits.
    pub(super) fn draw_motif(&mut self, motif: &Motif, area: Area) {
        let room = Area::around(area.centre(), area.side(), area.side());
        let placing =
            Affine::translate(point((room.x, room.y))) * Affine::scale(f64::from(room.width) / 100.0);
        motif.iter().for_each(|(colour, shape)| self.fill(placing * shape, *colour));
    }
}
