//! Closes in on the text of a photo, as an eye would: a glance at the whole, and then a closer look.

use super::blots::{self, Blot, HEIGHT_PER_CORE};
use super::frame::{Frame, bounds};
use super::models::Models;
use super::pixels::Pixels;

/// In pixels, each of which takes the same time.
const GLANCE: f32 = 150_000.0;
const CLOSE_UP: f32 = 280_000.0;
const WIDE_SEARCH: f32 = 700_000.0;
const MOST_CLOSE_UPS: usize = 4;
/// The model misses some of any text that is lower than this.
const SAFE_HEIGHT: f32 = 11.0;
const TALLEST_TEXT: f32 = 30.0;

/// What was found in one frame.
pub(super) struct View {
    pub(super) frame: Frame,
    pub(super) blots: Vec<Blot>,
}

impl View {
    /// In the frame's pixels.
    fn text_height(&self) -> Option<f32> {
        let mut cores = Vec::from_iter(self.blots.iter().map(|own| own.shape().thickness));
        cores.sort_by(f32::total_cmp);
        // A distant slip passes for one huge letter.
        cores.get(cores.len() / 2).map(|core| (core * HEIGHT_PER_CORE).min(TALLEST_TEXT))
    }

    /// The upright frame round the text, with a margin of so many of its own pixels.
    fn close_up(&self, margin: f32) -> Frame {
        let points = self.blots.iter().flat_map(|own| &own.0).map(|&point| self.frame.in_photo(point));
        let angle = self.frame.angle() + blots::direction(&self.blots);
        Frame::around(points, margin * self.frame.step(), angle, CLOSE_UP)
    }

    /// Whether some row comes so near its edge, where the photo goes on.
    fn cuts_text(&self, pixels: &Pixels, margin: f32) -> bool {
        let is_at_edge = |point: &[f32; 2]| {
            let in_photo = self.frame.in_photo(*point);
            let is_inside = |axis: usize| (0.03..0.97).contains(&(in_photo[axis] / pixels.size()[axis]));
            (0..2).any(|axis| !(margin..self.frame.size[axis] as f32 - margin).contains(&point[axis]))
                && (0..2).all(is_inside)
        };
        let is_row =
            |own: &&Blot| own.shape().angle.abs() < 0.3 && own.shape().length > 4.0 * own.shape().thickness;
        self.blots.iter().filter(is_row).any(|own| own.0.iter().any(is_at_edge))
    }

    /// A glance that has found only a few words may have missed the smaller print round them.
    fn first_close_up(&self) -> Option<Frame> {
        let [low, high] = bounds(self.blots.iter().flat_map(|own| own.0.iter().copied()));
        let share =
            (high[0] - low[0]) * (high[1] - low[1]) / (self.frame.size[0] * self.frame.size[1]) as f32;
        let least_margin = if share < 0.12 {
            0.1 * (self.frame.size[0] as f32 * self.frame.size[1] as f32).sqrt()
        } else {
            0.0
        };
        Some(self.close_up((1.5 * self.text_height()?).max(least_margin)))
    }

    fn better_frame(&self, pixels: &Pixels) -> Option<Frame> {
        let height = self.text_height()?;
        if self.cuts_text(pixels, 0.5 * height) {
            return Some(self.close_up(0.35 * CLOSE_UP.sqrt()));
        }
        let closer = self.close_up(2.0 * height);
        let is_askew = blots::direction(&self.blots).abs() > 0.12;
        (is_askew || (height < SAFE_HEIGHT && closer.step() < 0.75 * self.frame.step())).then_some(closer)
    }
}

/// Its text runs from side to side, but may be upside down.
pub(super) fn find_text(pixels: &Pixels, models: &Models) -> View {
    let view = |mut frame| View { blots: blots::find(models, pixels, &mut frame), frame };
    let whole = |area| view(Frame::around([[0.0; 2], pixels.size()].into_iter(), 0.0, 0.0, area));
    let close_in = |glance: View| {
        let Some(mut best) = glance.first_close_up().map(view) else { return glance };
        for _ in 1..MOST_CLOSE_UPS {
            let Some(frame) = best.better_frame(pixels) else { break };
            best = view(frame);
        }
        best
    };
    Some(close_in(whole(GLANCE)))
        .filter(|own| own.blots.len() >= 3)
        .unwrap_or_else(|| close_in(whole(WIDE_SEARCH)))
}
