//! Where there is text, and which way it runs.

use super::frame::{Frame, bounds};
use super::models::Models;
use super::pixels::{Pixels, Point, stretch};

/// The model marks each stretch of text with a core, which is thinner than its letters by about this.
pub(super) const HEIGHT_PER_CORE: f32 = 2.6;
const MOST_BLOTS: usize = 250;
const LEAST_CHANCE: f32 = 0.25;
const LEAST_MEAN_CHANCE: f32 = 0.55;

/// The pixels of one such core, in its frame.
pub(super) struct Blot(pub(super) Vec<Point>);

/// The frame grows to a size that the model takes. Of more than any slip has, the largest are kept.
pub(super) fn find(models: &Models, pixels: &Pixels, frame: &mut Frame) -> Vec<Blot> {
    frame.size = frame.size.map(|side| side.next_multiple_of(32));
    let mut shades = Vec::from_iter(
        frame.points().map(pixels.seen_at(frame.step())).map(|own| pixels.shadings[0].of(own)),
    );
    stretch(&mut shades);
    let mut blots = in_map(models.find(&shades, frame.size), frame.size[0]);
    blots.sort_by_key(|own| std::cmp::Reverse(own.0.len()));
    blots.truncate(MOST_BLOTS);
    blots
}

fn in_map(mut chances: Vec<f32>, width: usize) -> Vec<Blot> {
    let mut blots = Vec::new();
    for start in 0..chances.len() {
        if chances[start] <= LEAST_CHANCE {
            continue;
        }
        let (mut waiting, mut points, mut sum) = (vec![start], Vec::new(), 0.0);
        while let Some(at) = waiting.pop() {
            let Some(chance) = chances.get_mut(at).filter(|chance| **chance > LEAST_CHANCE) else { continue };
            sum += std::mem::take(chance);
            let (x, y) = (at % width, at / width);
            points.push([x as f32 + 0.5, y as f32 + 0.5]);
            let neighbours = [(x > 0).then(|| at - 1), (x + 1 < width).then_some(at + 1)];
            waiting.extend(neighbours.into_iter().chain([at.checked_sub(width), Some(at + width)]).flatten());
        }
        blots.extend(
            (points.len() >= 6 && sum > LEAST_MEAN_CHANCE * points.len() as f32).then_some(Blot(points)),
        );
    }
    blots
}

pub(super) struct Shape {
    /// Of its longer axis.
    pub(super) angle: f32,
    pub(super) length: f32,
    pub(super) thickness: f32,
}

impl Shape {
    pub(super) fn is_long(&self) -> bool {
        self.length > 4.0 * self.thickness
    }

    pub(super) fn is_row(&self) -> bool {
        self.is_long() && self.angle.abs() < 0.3
    }

    pub(super) fn is_column(&self) -> bool {
        self.is_long() && self.angle.abs() > 1.2
    }
}

impl Blot {
    pub(super) fn shape(&self) -> Shape {
        let count = self.0.len() as f32;
        let mean = |value: &dyn Fn(Point) -> f32| self.0.iter().copied().map(value).sum::<f32>() / count;
        let [x0, y0] = [mean(&|own| own[0]), mean(&|own| own[1])];
        let lean = mean(&|[x, y]| (x - x0).powi(2) - (y - y0).powi(2));
        let angle = (2.0 * mean(&|[x, y]| (x - x0) * (y - y0))).atan2(lean) / 2.0;
        let (sin, cos) = angle.sin_cos();
        let [low, high] = bounds(self.0.iter().map(|[x, y]| [x * cos + y * sin, 0.0]));
        let length = high[0] - low[0] + 1.0;
        Shape { angle, length, thickness: count / length }
    }
}

/// The angle of most of the text that is no steeper than `steepest`. It may as well be upside down.
pub(super) fn direction<'b>(blots: impl Iterator<Item = &'b Blot>, steepest: f32) -> f32 {
    const NEAR: f32 = 0.25;
    let shapes = Vec::from_iter(blots.map(Blot::shape).filter(|own| own.angle.abs() <= steepest));
    let weight = |own: &Shape| (own.length - 2.0 * own.thickness).max(0.0);
    // Twice an angle is the same whichever end of the text it is taken from.
    let off = |own: &Shape, angle: f32| {
        (2.0 * (own.angle - angle)).sin().atan2((2.0 * (own.angle - angle)).cos()) / 2.0
    };
    let near = |angle: f32| shapes.iter().filter(move |own| off(own, angle).abs() < NEAR);
    let support = shapes.iter().map(|own| (own.angle, near(own.angle).map(weight).sum::<f32>()));
    match support.max_by(|one, other| one.1.total_cmp(&other.1)) {
        Some((angle, total)) if total > 0.0 => {
            angle + near(angle).map(|own| off(own, angle) * weight(own)).sum::<f32>() / total
        }
        _ => 0.0,
    }
}
