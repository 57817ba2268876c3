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

    /// The cards of a run of books, among those that there are.
    pub(crate) fn cards(self, Serials(first, last): Serials, paper: Serials) -> Option<Serials> {
        let after = |books: u32| self.first.saturating_add(books.saturating_mul(self.size));
        let cards =
            Serials(after(first.checked_sub(1)?).max(paper.0), after(last).saturating_sub(1).min(paper.1));
        (cards.0 <= cards.1).then_some(cards)
    }

    pub(crate) fn book_of(self, serial: u32) -> Option<u32> {
        Some(serial.checked_sub(self.first)? / self.size + 1)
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
