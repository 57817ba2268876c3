//! A line of shaped text. Lengths are in ems.

use std::rc::Rc;

use super::typeface::Run;

/// Runs from left to right.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) runs: Vec<Run>,
    pub(super) width: f32,
}

impl From<Run> for Line {
    fn from(run: Run) -> Self {
        Self { width: run.width, runs: vec![run] }
    }
}

impl Line {
    pub(super) fn push(&mut self, run: Run) {
        self.width += run.width;
        match self.runs.last_mut().filter(|last| Rc::ptr_eq(&last.face, &run.face)) {
            Some(last) => last.append(&run, last.width),
            None => self.runs.push(run),
        }
    }

    /// The room that it needs above its baseline, and below.
    pub(super) fn reach(&self) -> (f32, f32) {
        self.runs
            .iter()
            .fold((0.93, 0.25), |(above, below), run| (run.above.max(above), run.below.max(below)))
    }
}
