//! Closes in on the text of a photo, as an eye would: a glance at the whole, and then a closer look.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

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
    /// The next frame is turned by no more than this.
    steepest: f32,
}

impl View {
    fn of(mut frame: Frame, steepest: f32, pixels: &Pixels, models: &Models) -> Self {
        Self { blots: blots::find(models, pixels, &mut frame), frame, steepest }
    }

    fn direction(&self) -> f32 {
        blots::direction(self.blots.iter(), self.steepest)
    }

    /// From afar, the balls of many close lines pass for text that runs down the paper.
    fn has_columns(&self) -> bool {
        self.blots.iter().filter(|own| own.shape().is_column()).count() >= 3
    }

    /// In the frame's pixels.
    pub(super) fn text_height(&self) -> Option<f32> {
        let mut cores = Vec::from_iter(self.blots.iter().map(|own| own.shape().thickness));
        cores.sort_by(f32::total_cmp);
        // A distant slip passes for one huge letter.
        cores.get(cores.len() / 2).map(|core| (core * HEIGHT_PER_CORE).min(TALLEST_TEXT))
    }

    /// The upright frame round the text, with a margin of so many of its own pixels.
    fn close_up(&self, margin: f32) -> Frame {
        let points = self.blots.iter().flat_map(|own| &own.0).map(|&point| self.frame.in_photo(point));
        let angle = self.frame.angle() + self.direction();
        Frame::around(points, margin * self.frame.step(), angle, CLOSE_UP)
    }

    /// Whether some row comes so near its edge, where the photo goes on.
    fn cuts_text(&self, pixels: &Pixels, margin: f32) -> bool {
        let is_at_edge = |point: &[f32; 2]| {
            (0..2).any(|axis| !(margin..self.frame.size[axis] as f32 - margin).contains(&point[axis]))
                && pixels.goes_on_round(self.frame.in_photo(*point))
        };
        self.blots.iter().filter(|own| own.shape().is_row()).any(|own| own.0.iter().any(is_at_edge))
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
        let is_too_far =
            (height < SAFE_HEIGHT || self.has_columns()) && closer.step() < 0.75 * self.frame.step();
        (self.direction().abs() > 0.12 || is_too_far).then_some(closer)
    }

    fn closed_in(self, pixels: &Pixels, models: &Models) -> Self {
        let view = |frame| Self::of(frame, self.steepest, pixels, models);
        let Some(mut best) = self.first_close_up().map(view) else { return self };
        for _ in 1..MOST_CLOSE_UPS {
            let Some(frame) = best.better_frame(pixels) else { break };
            best = view(frame);
        }
        best
    }
}

/// Its text runs from side to side, but may be upside down.
pub(super) fn find_text(pixels: &Pixels, models: &Models) -> View {
    let search = |area| {
        let whole = Frame::around(pixels.corners.iter().copied(), 0.0, 0.0, area);
        View::of(whole, PI, pixels, models).closed_in(pixels, models)
    };
    Some(search(GLANCE)).filter(|own| own.blots.len() >= 3).unwrap_or_else(|| search(WIDE_SEARCH))
}

/// The text that runs down a frame.
pub(super) fn find_across(frame: Frame, pixels: &Pixels, models: &Models) -> View {
    let turned = Frame::around(frame.corners(), 0.0, frame.angle() + FRAC_PI_2, GLANCE);
    View::of(turned, FRAC_PI_4, pixels, models).closed_in(pixels, models)
}

/// The text of a view in twice as many pixels, if it has columns or is small.
pub(super) fn find_closer(view: &View, pixels: &Pixels, models: &Models) -> Option<View> {
    let height = view.text_height()?;
    let frame = view.close_up(1.5 * height);
    let is_crowded = height < 2.0 * SAFE_HEIGHT || view.blots.iter().any(|own| own.shape().is_column());
    let frame = Some(frame.with_area(2.0 * CLOSE_UP))
        .filter(|own| is_crowded && own.step() < 0.9 * view.frame.step())?;
    Some(View::of(frame, FRAC_PI_4, pixels, models))
}

/// The text of a frame with the rows beyond it, if there are any.
pub(super) fn find_beyond(frame: Frame, pixels: &Pixels, models: &Models) -> Option<View> {
    let margin = 0.3 * CLOSE_UP.sqrt() * frame.step();
    pixels.corners.iter().find(|&&corner| !frame.holds(corner))?;
    let wider =
        View::of(Frame::around(frame.corners(), margin, frame.angle(), CLOSE_UP), FRAC_PI_4, pixels, models);
    let is_beyond =
        |own: &Blot| own.shape().is_row() && !frame.holds(wider.frame.in_photo(own.0[own.0.len() / 2]));
    wider.blots.iter().any(is_beyond).then(|| wider.closed_in(pixels, models))
}
