//! A photo that can be looked at anywhere, at any scale and at any angle.

use std::rc::Rc;

use image::{Rgb, RgbImage};

use super::fence::Fence;

pub(super) type Point = [f32; 2];

pub(super) struct Pixels {
    /// The photo, and then each half as wide as the last, so that a distant look averages its pixels.
    levels: Rc<[RgbImage]>,
    /// Nothing is seen beyond these.
    fences: Vec<Fence>,
    /// Of what is left.
    pub(super) corners: Vec<Point>,
    /// The way that suits it, and then the other.
    pub(super) shadings: [Shading; 2],
}

/// How colours become shades of grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shading {
    /// Pale colours turn white, as a slip's watermarks should. Strong ones stay, since apps write in them.
    Faded,
    Plain,
}

impl Shading {
    pub(super) fn of(self, [red, green, blue]: [f32; 3]) -> f32 {
        let (plain, brightest) = (0.299 * red + 0.587 * green + 0.114 * blue, red.max(green).max(blue));
        let paleness = ((plain / brightest.max(1.0) - 0.5) / 0.15).clamp(0.0, 1.0);
        if self == Self::Faded { plain + (brightest - plain) * paleness } else { plain }
    }
}

fn halved(whole: &RgbImage) -> RgbImage {
    let (mut half, length) =
        (RgbImage::new(whole.width() / 2, whole.height() / 2), whole.width() as usize * 3);
    for (row, rows) in half.rows_mut().zip(whole.chunks_exact(2 * length)) {
        let pairs = rows[..length].chunks_exact(6).zip(rows[length..].chunks_exact(6));
        for (pixel, (upper, lower)) in row.zip(pairs) {
            let sum =
                |at: usize| [upper[at], upper[at + 3], lower[at], lower[at + 3]].map(u16::from).iter().sum();
            *pixel = Rgb([0, 1, 2].map(sum).map(|sum: u16| ((sum + 2) / 4) as u8));
        }
    }
    half
}

/// No camera gives so much of a picture just one colour. A scan's margins may, so only the middle counts.
fn is_screenshot(photo: &RgbImage) -> bool {
    const SAMPLES: u32 = 40;
    let place = |index: u32, length: u32| length / 5 + index * length * 3 / 5 / SAMPLES;
    let colour = |index: u32| {
        photo.get_pixel(place(index % SAMPLES, photo.width()), place(index / SAMPLES, photo.height())).0
    };
    let mut colours = Vec::from_iter((0..SAMPLES * SAMPLES).map(colour));
    colours.sort_unstable();
    colours.chunk_by(|one, next| one == next).any(|same| same.len() * 100 > 35 * colours.len())
}

impl Pixels {
    pub(super) fn new(photo: RgbImage) -> Self {
        let halve = |last: &RgbImage| (last.width().min(last.height()) >= 8).then(|| halved(last));
        let shadings = if is_screenshot(&photo) {
            [Shading::Plain, Shading::Faded]
        } else {
            [Shading::Faded, Shading::Plain]
        };
        let [width, height] = [photo.width(), photo.height()].map(|side| side as f32);
        Self {
            levels: std::iter::successors(Some(photo), halve).collect(),
            fences: Vec::new(),
            corners: vec![[0.0; 2], [width, 0.0], [width, height], [0.0, height]],
            shadings,
        }
    }

    pub(super) fn behind(&self, fence: Fence) -> Self {
        let (levels, fences) = (Rc::clone(&self.levels), [&self.fences[..], &[fence]].concat());
        Self { levels, fences, corners: fence.clip(&self.corners), shadings: self.shadings }
    }

    /// Whether a point is well inside the photo.
    pub(super) fn goes_on_round(&self, point: Point) -> bool {
        let size = [self.levels[0].width(), self.levels[0].height()];
        (0..2).all(|axis| (0.03..0.97).contains(&(point[axis] / size[axis] as f32)))
    }

    /// Gives the colour at any point, for points that are `step` pixels apart.
    pub(super) fn seen_at(&self, step: f32) -> impl Fn(Point) -> [f32; 3] {
        let level = ((step * 1.3).log2().max(0.0) as usize).min(self.levels.len() - 1);
        let (image, scale) = (&self.levels[level], 0.5_f32.powi(level as i32));
        let (width, last) = (image.width() as usize, [image.width() - 1, image.height() - 1]);
        move |point| {
            let point = self.fences.iter().fold(point, |point, fence| fence.nearest_to(point));
            let [(left, right, across), (top, bottom, down)] = [0, 1].map(|axis| {
                let at = (point[axis] * scale - 0.5).clamp(0.0, last[axis] as f32);
                (at as usize, (at as usize + 1).min(last[axis] as usize), at - (at as usize) as f32)
            });
            [0, 1, 2].map(|colour| {
                let at = |x: usize, y: usize| f32::from(image.as_raw()[(y * width + x) * 3 + colour]);
                let along = |y| at(left, y) + (at(right, y) - at(left, y)) * across;
                along(top) + (along(bottom) - along(top)) * down
            })
        }
    }
}

/// Stretches shades to the range of -1 to 1 that the models take, however dim the light was.
pub(super) fn stretch(shades: &mut [f32]) {
    const LEAST_RANGE: f32 = 40.0;
    let mut sample = Vec::from_iter(shades.iter().copied().step_by(7));
    let mut percentile = |share: usize| {
        let place = (sample.len() - 1) * share / 100;
        *sample.select_nth_unstable_by(place, f32::total_cmp).1
    };
    let (dark, light) = (percentile(1), percentile(98));
    let range = (light - dark).max(LEAST_RANGE);
    shades.iter_mut().for_each(|shade| *shade = (1.0 - 2.0 * (light - *shade) / range).clamp(-1.0, 1.0));
}
