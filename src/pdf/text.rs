//! Text that has been shaped. Lengths are in ems.

use std::rc::Rc;

use krilla::text::KrillaGlyph;

use super::typeface::Typeface;

/// Text in one font.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) face: Rc<Typeface>,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) string: String,
    pub(super) width: f32,
    /// How far its ink reaches from the baseline.
    pub(super) above: f32,
    pub(super) below: f32,
}

impl Run {
    /// Appends more text in the same font, so that it starts `at` that distance from the start of this.
    pub(super) fn append(&mut self, more: &Self, at: f32) {
        if let Some(last) = self.glyphs.last_mut() {
            last.x_advance += at - self.width;
        }
        let offset = self.string.len();
        let moved = |glyph: &KrillaGlyph| KrillaGlyph {
            text_range: glyph.text_range.start + offset..glyph.text_range.end + offset,
            ..glyph.clone()
        };
        self.glyphs.extend(more.glyphs.iter().map(moved));
        self.string += &more.string;
        (self.width, self.above, self.below) =
            (at + more.width, self.above.max(more.above), self.below.max(more.below));
    }
}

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
