//! The few kinds of mark that a card is made of, nearly all in black, white and grey.

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::fit::Block;
use super::text::{Line, Run};

pub(super) const BLACK: u8 = 0;
pub(super) const WHITE: u8 = 255;

/// The height of a capital or a digit in the built-in font, in ems.
const CAP_HEIGHT: f32 = 0.73;

type Position = (f32, f32);

/// In points, from the top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Area {
    pub(super) fn centre(self) -> Position {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(super) fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    /// Its outline, with its top corners and its bottom corners rounded by these radii.
    pub(super) fn rounded(self, top: f32, bottom: f32) -> Option<Path> {
        let (left, upper, right, lower) = (self.x, self.y, self.x + self.width, self.y + self.height);
        let mut path = PathBuilder::new();
        path.move_to(left + top, upper);
        for (start, corner, end) in [
            ((right - top, upper), (right, upper), (right, upper + top)),
            ((right, lower - bottom), (right, lower), (right - bottom, lower)),
            ((left + bottom, lower), (left, lower), (left, lower - bottom)),
            ((left, upper + top), (left, upper), (left + top, upper)),
        ] {
            path.line_to(start.0, start.1);
            if start != end {
                path.quad_to(corner.0, corner.1, end.0, end.1);
            }
        }
        path.close();
        path.finish()
    }
}

pub(super) fn lines(lines: impl IntoIterator<Item = [Position; 2]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [from, to] in lines {
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
    }
    path.finish()
}

pub(super) fn star((x, y): Position, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(x, y - radius);
    for point in 1..10 {
        let (sine, cosine) = (point as f32 * std::f32::consts::PI / 5.0).sin_cos();
        let reach = if point % 2 == 0 { radius } else { radius * 0.42 };
        path.line_to(x + reach * sine, y - reach * cosine);
    }
    path.close();
    path.finish()
}

pub(super) struct Pen<'p, 's>(pub(super) &'p mut Surface<'s>);

impl Pen<'_, '_> {
    fn use_fill(&mut self, shade: u8) {
        self.0.set_stroke(None);
        self.0.set_fill(Some(Fill { paint: luma::Color::new(shade).into(), ..Fill::default() }));
    }

    pub(super) fn fill(&mut self, path: Option<Path>, shade: u8) {
        self.use_fill(shade);
        path.iter().for_each(|path| self.0.draw_path(path));
    }

    pub(super) fn tint(&mut self, path: Option<Path>, [red, green, blue]: [u8; 3]) {
        self.0.set_stroke(None);
        self.0.set_fill(Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
        path.iter().for_each(|path| self.0.draw_path(path));
    }

    pub(super) fn stroke(&mut self, path: Option<Path>, width: f32) {
        self.stroke_with(path, Stroke { width, ..Stroke::default() });
    }

    pub(super) fn dashes(&mut self, cuts: impl IntoIterator<Item = [Position; 2]>) {
        let dash = Some(StrokeDash { array: vec![5.0, 4.0], offset: 0.0 });
        self.stroke_with(
            lines(cuts),
            Stroke { width: 0.5, dash, paint: luma::Color::new(110).into(), ..Stroke::default() },
        );
    }

    fn stroke_with(&mut self, path: Option<Path>, stroke: Stroke) {
        self.0.set_fill(None);
        self.0.set_stroke(Some(stroke));
        path.iter().for_each(|path| self.0.draw_path(path));
    }

    /// Writes from `left`, with the capitals centred on `middle`.
    pub(super) fn write(&mut self, text: &Run, (left, middle): Position, size: f32, shade: u8) {
        self.use_fill(shade);
        let start = Point::from_xy(left, middle + size * CAP_HEIGHT / 2.0);
        self.0.draw_glyphs(start, &text.glyphs, text.font.clone(), &text.string, size, false);
    }

    pub(super) fn write_label(&mut self, label: &Line, (mut left, middle): Position, size: f32) {
        for run in &label.runs {
            self.write(run, (left, middle), size, BLACK);
            left += run.width * size;
        }
    }

    pub(super) fn write_title(&mut self, title: &Line, (x, y): Position, size: f32) {
        self.write_label(title, (x - title.width * size / 2.0, y), size);
    }

    /// In the middle of the area's height. An `indent` of 0 is flush left, and 0.5 is centred.
    pub(super) fn write_block(&mut self, block: &Block, area: Area, indent: f32) {
        let (mut y, size) = (area.centre().1 - block.height() / 2.0, block.size);
        for line in &block.lines {
            let (above, below) = line.reach();
            let left = area.x + (area.width - line.width * size) * indent;
            self.write_label(line, (left, y + (above - CAP_HEIGHT / 2.0) * size), size);
            y += (above + below) * size;
        }
    }

    /// The whole picture, as large as fits.
    pub(super) fn draw_picture(&mut self, picture: &Image, area: Area) {
        let (width, height) = (picture.size().0 as f32, picture.size().1 as f32);
        let (scale, (x, y)) = ((area.width / width).min(area.height / height), area.centre());
        let Some(size) = Size::from_wh(width * scale, height * scale) else { return };
        self.0.push_transform(&Transform::from_translate(x - size.width() / 2.0, y - size.height() / 2.0));
        self.0.draw_image(picture.clone(), size);
        self.0.pop();
    }

    pub(super) fn write_centred(&mut self, text: &Run, (x, y): Position, size: f32, shade: u8) {
        self.write(text, (x - text.width * size / 2.0, y), size, shade);
    }
}
