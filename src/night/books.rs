//! Books: a page of cards for each game, under one number.

use serde::{Deserialize, Serialize};

use super::Serials;
use crate::Message;

/// How one game's serials fall into books. Night files hold this form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Books {
    /// The first serial of book 1.
    pub(crate) first: u32,
    /// The cards on a page.
    pub(crate) size: u32,
}

impl Books {
    pub(crate) const SIZES: [u32; 4] = [1, 2, 4, 6];

    /// Each run of a game's paper, after how many cards of its books it starts.
    fn placed(self, paper: &[Serials]) -> impl Iterator<Item = (u32, Serials)> {
        let skipped = paper.first().map_or(0, |run| run.0.saturating_sub(self.first));
        paper.iter().scan(skipped, |before, &run| {
            let after = before.saturating_add(run.count() as u32);
            Some((std::mem::replace(before, after), run))
        })
    }

    /// The cards of a run of books, among those that there are.
    pub(crate) fn cards(self, Serials(first, last): Serials, paper: &[Serials]) -> Vec<Serials> {
        let (from, to) = (first.saturating_sub(1).saturating_mul(self.size), last.saturating_mul(self.size));
        let part = |(before, run): (u32, Serials)| {
            let start = run.0.saturating_add(from.saturating_sub(before));
            let end = run.0.saturating_add(to.checked_sub(before)?.checked_sub(1)?).min(run.1);
            (start <= end).then_some(Serials(start, end))
        };
        self.placed(paper).filter_map(part).collect()
    }

    pub(crate) fn book_of(self, serial: u32, paper: &[Serials]) -> Option<u32> {
        let (before, run) = self.placed(paper).find(|(_, run)| run.contains(serial))?;
        Some((before + (serial - run.0)) / self.size + 1)
    }

    /// The highest book that has any of this paper.
    pub(crate) fn last_book(self, paper: &[Serials]) -> Option<u32> {
        self.book_of(paper.last()?.1, paper)
    }
}

/// The name and the tint of a game's page. Black text reads on each, and on its grey.
pub(crate) fn page_colour(game: u32) -> (Message, [u8; 3]) {
    match game % 10 {
        1 => (message!("colour-red"), [255, 110, 100]),
        2 => (message!("colour-yellow"), [255, 232, 70]),
        3 => (message!("colour-blue"), [105, 175, 255]),
        4 => (message!("colour-green"), [110, 215, 120]),
        5 => (message!("colour-pink"), [255, 175, 220]),
        6 => (message!("colour-orange"), [255, 165, 50]),
        7 => (message!("colour-purple"), [185, 140, 245]),
        8 => (message!("colour-brown"), [195, 150, 105]),
        9 => (message!("colour-grey"), [190, 190, 190]),
        _ => (message!("colour-white"), [255, 255, 255]),
    }
}
