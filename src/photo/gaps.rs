//! The blank lanes through a photo's text, one of which may run between two sheets of paper.

use std::f32::consts::{FRAC_PI_4, PI};

use super::blots::{self, Blot};
use super::fence::Fence;
use super::search::View;

const ANGLES: usize = 60;
/// Either side has so many stretches of text, and is so many heights of text from end to end.
const LEAST_STRETCHES: usize = 4;
const LEAST_BREADTH: f32 = 7.0;
/// Rows stand apart on any sheet, but no lane crosses them all, so one that does counts so many times.
const ACROSS_ROWS: f32 = 7.0;

pub(crate) struct Gap {
    /// Down its middle, facing right or down.
    pub(super) fence: Fence,
    /// In heights of text.
    width: f32,
}

impl Gap {
    /// One sheet would hardly have it.
    pub(crate) fn is_clear(&self) -> bool {
        self.width > 9.0
    }

    /// It has room for the margins of two.
    pub(crate) fn may_part_sheets(&self) -> bool {
        self.width > 3.4
    }
}

/// A blot, and where it starts and ends in some direction.
struct Shadow<'b> {
    blot: &'b Blot,
    ends: [f32; 2],
}

/// Those that run at right angles to `angle`, in the view's frame.
fn facing(angle: f32, view: &View, text_height: f32) -> Vec<Gap> {
    let (sin, cos) = angle.sin_cos();
    let shadow = |blot: &Blot| {
        let along = blot.0.iter().map(|[x, y]| x * cos + y * sin);
        along.fold([f32::MAX, f32::MIN], |[start, end], own| [start.min(own), end.max(own)])
    };
    let mut shadows = Vec::from_iter(view.blots.iter().map(|blot| Shadow { blot, ends: shadow(blot) }));
    shadows.sort_by(|one, other| one.ends[0].total_cmp(&other.ends[0]));
    let end_of = |side: &[Shadow<'_>]| side.iter().map(|own| own.ends[1]).fold(f32::MIN, f32::max);
    let gap = |(before, after): (&[Shadow<'_>], &[Shadow<'_>])| {
        let (start, end) = (end_of(before), after[0].ends[0]);
        let is_sheet = |side: &[Shadow<'_>]| {
            end_of(side) - side[0].ends[0] > LEAST_BREADTH * text_height
                && side.iter().filter(|own| own.blot.shape().is_long()).count() >= LEAST_STRETCHES
        };
        (start < end && is_sheet(before) && is_sheet(after)).then_some(())?;
        let crosses_rows = |side: &[Shadow<'_>]| {
            (blots::direction(side.iter().map(|own| own.blot), PI) - angle).cos().abs() > FRAC_PI_4.cos()
        };
        let weight = if crosses_rows(before) || crosses_rows(after) { ACROSS_ROWS } else { 1.0 };
        let middle = view.frame.in_photo([cos, sin].map(|own| own * (start + end) / 2.0));
        let fence = Fence::through(middle, view.frame.angle() + angle);
        Some(Gap { fence, width: weight * (end - start) / text_height })
    };
    (1..shadows.len()).filter_map(|at| gap(shadows.split_at(at))).collect()
}

/// The clearest first.
pub(super) fn find(view: &View) -> Vec<Gap> {
    let Some(text_height) = view.text_height() else { return Vec::new() };
    let angles = (0..ANGLES).map(|step| PI * step as f32 / ANGLES as f32);
    let mut gaps = Vec::from_iter(angles.flat_map(|angle| facing(angle, view, text_height)));
    gaps.sort_by(|one, other| other.width.total_cmp(&one.width));
    gaps
}
