//! A page cut into equal slots, one for each card.

use super::pen::{Area, Mark, Page, Pen, Position};
use crate::bingo::{Fill, Variant};

/// What no home printer reaches, in points.
const MARGIN: f32 = 16.0;
/// The height of a book's heading, with the gap under it.
const BAND: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Its short side and its long one.
    pub(super) fn size(self) -> (f32, f32) {
        if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) }
    }
}

pub(super) struct Sheet {
    width: f32,
    height: f32,
    /// Where the cards begin.
    top: f32,
    across: usize,
    down: usize,
}

impl Sheet {
    pub(super) fn new(variant: Variant, paper: Paper, per_page: Option<usize>, has_band: bool) -> Self {
        let (short, long) = paper.size();
        let (is_landscape, across, down) = match (variant.layout().fill, per_page) {
            (Fill::Strips { .. }, Some(1)) => (true, 1, 1),
            (Fill::Strips { tickets, .. }, count) => (false, 1, count.unwrap_or(tickets as usize)),
            (Fill::EverySquare, Some(1)) => (false, 1, 1),
            (Fill::EverySquare, Some(2)) => (true, 2, 1),
            (Fill::EverySquare, count) => (false, 2, count.unwrap_or(4) / 2),
        };
        let (width, height) = if is_landscape { (long, short) } else { (short, long) };
        Self { width, height, top: if has_band { MARGIN + BAND } else { MARGIN }, across, down }
    }

    /// For slips that aren't bingo cards.
    pub(super) fn of_slips(paper: Paper, across: usize, down: usize) -> Self {
        let (width, height) = paper.size();
        Self { width, height, top: MARGIN, across, down }
    }

    pub(super) fn page(&self, marks: Vec<Mark>, cards: usize) -> Page {
        Page { size: (self.width, self.height), marks, cards: cards as u64 }
    }

    pub(super) fn band(&self) -> Area {
        Area { x: MARGIN, y: MARGIN, width: self.width - 2.0 * MARGIN, height: BAND - 4.0 }
    }

    pub(super) fn per_page(&self) -> usize {
        self.across * self.down
    }

    pub(super) fn slot(&self) -> (f32, f32) {
        (
            (self.width - 2.0 * MARGIN) / self.across as f32,
            (self.height - self.top - MARGIN) / self.down as f32,
        )
    }

    pub(super) fn corner(&self, place: usize) -> Position {
        let (width, height) = self.slot();
        (MARGIN + width * (place % self.across) as f32, self.top + height * (place / self.across) as f32)
    }

    pub(super) fn draw_cut_lines(&self, pen: &mut Pen) {
        let (width, height) = self.slot();
        let upright =
            (1..self.across).map(|cut| MARGIN + width * cut as f32).map(|x| [(x, 0.0), (x, self.height)]);
        let level =
            (1..self.down).map(|cut| MARGIN + height * cut as f32).map(|y| [(0.0, y), (self.width, y)]);
        pen.dashes(upright.chain(level));
    }
}
