//! The table of the kinds of bingo. Whatever differs between them is here, and the pages are sent it.

use std::ops::RangeInclusive;

use super::Variant;
use super::catalogue::{self, Gallery};

/// The longest list of words or pictures.
pub(crate) const MOST_ITEMS: u8 = 250;

pub(crate) struct Layout {
    /// On the command line and in JSON.
    pub(crate) name: &'static str,
    /// The first character of its decks' codes, which also gives the version of their derivation.
    pub(crate) deck_mark: u8,
    pub(crate) rows: usize,
    /// The balls that each column may hold.
    pub(crate) columns: &'static [RangeInclusive<u8>],
    /// The letter above each column, which is called with its balls; empty if there are none.
    pub(crate) letters: &'static [char],
    /// Counting row by row from 0.
    pub(crate) free_square: Option<usize>,
    pub(crate) fill: Fill,
    /// Its squares hold words or pictures. A ball is then an item's place in its list, in any column.
    pub(crate) has_items: bool,
    /// Its decks go through every different card before any comes again.
    pub(crate) never_repeats: bool,
    /// How many balls stand in each row of the caller's board.
    pub(crate) board_width: usize,
    /// Its players call a coverall a full house.
    pub(crate) says_full_house: bool,
    pub(crate) patterns: Gallery,
    /// The patterns of each stage of the games that a new night starts with.
    pub(crate) usual_games: &'static [&'static [&'static str]],
    /// How many paper cards each of those games has.
    pub(crate) usual_cards: u32,
}

/// Which squares hold numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// All but a free one, and every card is dealt by itself.
    EverySquare,
    /// So many in each row, on tickets that are dealt in strips which hold each ball once.
    Strips { numbers_in_row: usize, tickets: u32 },
}

const BINGO: Layout = Layout {
    name: "bingo",
    deck_mark: b'A',
    rows: 5,
    columns: &[1..=15, 16..=30, 31..=45, 46..=60, 61..=75],
    letters: &['B', 'I', 'N', 'G', 'O'],
    free_square: None,
    fill: Fill::EverySquare,
    has_items: false,
    never_repeats: false,
    board_width: 15,
    says_full_house: false,
    patterns: catalogue::FOR_75_BALLS,
    usual_games: &[&["line"], &["x"], &["coverall"]],
    usual_cards: 120,
};

const BINGO_75: Layout = Layout { name: "bingo75", deck_mark: b'F', free_square: Some(12), ..BINGO };

const THREE_PRIZES: &[&str] = &["line", "two-lines", "coverall"];

const BINGO_90: Layout = Layout {
    name: "bingo90",
    deck_mark: b'T',
    rows: 3,
    columns: &[1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90],
    letters: &[],
    free_square: None,
    fill: Fill::Strips { numbers_in_row: 5, tickets: 6 },
    board_width: 10,
    says_full_house: true,
    patterns: catalogue::FOR_90_BALLS,
    usual_games: &[THREE_PRIZES; 3],
    ..BINGO
};

const BINGO_30: Layout = Layout {
    name: "bingo30",
    deck_mark: b'D',
    rows: 3,
    columns: &[1..=10, 11..=20, 21..=30],
    letters: &[],
    never_repeats: true,
    board_width: 10,
    patterns: catalogue::FOR_3_BY_3,
    usual_games: &[&["coverall"], &["coverall"], &["coverall"]],
    ..BINGO
};

const BINGO_80: Layout = Layout {
    name: "bingo80",
    deck_mark: b'E',
    rows: 4,
    columns: &[1..=20, 21..=40, 41..=60, 61..=80],
    patterns: catalogue::FOR_4_BY_4,
    usual_games: &[&["line"], &["corners"], &["coverall"]],
    ..BINGO_30
};

const ANY_ITEM: RangeInclusive<u8> = 1..=MOST_ITEMS;

const WORDS_3: Layout = Layout {
    name: "words3",
    deck_mark: b'K',
    columns: &[ANY_ITEM; 3],
    has_items: true,
    usual_games: &[&["line"], &["line"], &["line"]],
    usual_cards: 30,
    ..BINGO_30
};

const WORDS_3_FREE: Layout = Layout { name: "words3-free", deck_mark: b'M', free_square: Some(4), ..WORDS_3 };

const WORDS_4: Layout = Layout {
    name: "words4",
    deck_mark: b'N',
    rows: 4,
    columns: &[ANY_ITEM; 4],
    patterns: catalogue::FOR_4_BY_4,
    ..WORDS_3
};

const WORDS_5: Layout = Layout {
    name: "words5",
    deck_mark: b'W',
    rows: 5,
    columns: &[ANY_ITEM; 5],
    patterns: catalogue::FOR_75_BALLS,
    ..WORDS_3
};

const WORDS_5_FREE: Layout =
    Layout { name: "words5-free", deck_mark: b'X', free_square: Some(12), ..WORDS_5 };

impl Variant {
    #[inline]
    pub(crate) const fn layout(self) -> &'static Layout {
        match self {
            Self::Bingo => &BINGO,
            Self::Bingo75 => &BINGO_75,
            Self::Bingo90 => &BINGO_90,
            Self::Bingo30 => &BINGO_30,
            Self::Bingo80 => &BINGO_80,
            Self::Words3 => &WORDS_3,
            Self::Words3Free => &WORDS_3_FREE,
            Self::Words4 => &WORDS_4,
            Self::Words5 => &WORDS_5,
            Self::Words5Free => &WORDS_5_FREE,
        }
    }
}

impl Layout {
    /// How many cards are dealt together, and so have serials that belong together.
    pub(crate) const fn cards_in_deal(&self) -> u32 {
        match self.fill {
            Fill::EverySquare => 1,
            Fill::Strips { tickets, .. } => tickets,
        }
    }

    /// Four cards, or one strip.
    pub(crate) const fn usual_on_page(&self) -> u32 {
        match self.fill {
            Fill::EverySquare => 4,
            Fill::Strips { tickets, .. } => tickets,
        }
    }

    pub(crate) fn numbers_in_row(&self) -> usize {
        match self.fill {
            Fill::EverySquare => self.columns.len(),
            Fill::Strips { numbers_in_row, .. } => numbers_in_row,
        }
    }

    pub(crate) fn numbers_on_card(&self) -> usize {
        self.rows * self.numbers_in_row() - usize::from(self.free_square.is_some())
    }

    pub(crate) fn has_blanks(&self) -> bool {
        self.numbers_in_row() < self.columns.len()
    }

    /// Whether a pattern drawn for one fits the other's cards too.
    pub(crate) fn has_grid_of(&self, other: &Self) -> bool {
        (self.rows, self.columns, self.fill) == (other.rows, other.columns, other.fill)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::Pattern;

    #[test]
    fn every_kind_is_complete_and_distinct() {
        for (index, variant) in Variant::every().enumerate() {
            let layout = variant.layout();
            assert!(layout.has_items || layout.columns.iter().cloned().flatten().eq(1..=variant.balls()));
            assert!([0, layout.columns.len()].contains(&layout.letters.len()));
            assert_eq!(usize::from(variant.balls()) % layout.board_width, 0);
            assert!(
                layout.usual_games.concat().iter().all(|name| Pattern::built_in(variant, name).is_some())
            );
            for earlier in Variant::every().take(index).map(|earlier| earlier.layout()) {
                assert!(earlier.name != layout.name && earlier.deck_mark != layout.deck_mark);
            }
        }
    }
}
