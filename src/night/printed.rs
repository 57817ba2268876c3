//! Cards that exist: what is known of a deck's, wherever they were printed.

use serde::{Deserialize, Serialize};

use super::plan::LAST_PAPER_SERIAL;
use super::{Books, PrintRun, Serials};
use crate::Message;
use crate::bingo::{Deck, Pack};
use crate::message::Arg;

/// Ten times a night's games. Beyond that, the oldest are forgotten.
pub(super) const MOST_REMEMBERED: usize = 5000;

/// Serials, with the number of the game that they are labelled for.
pub(crate) type Labelled = (Option<u32>, Serials);

/// Cards that were downloaded or declared. Night files hold this form, so its fields can't be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Printed {
    pub(crate) deck: Deck,
    /// The game whose number is on them.
    pub(crate) game: Option<u32>,
    pub(crate) serials: Serials,
}

impl From<Printed> for Message {
    fn from(Printed { game, serials: Serials(first, last), .. }: Printed) -> Self {
        match game {
            Some(game) => message!("paper-of-game", game, first, last),
            None => message!("paper-unlabelled", first, last),
        }
    }
}

impl Printed {
    /// It joins any cards of its game that it touches, and relabels any others that it covers.
    pub(super) fn add_to(mut self, all: &mut Vec<Self>) {
        let mut kept = Vec::new();
        for known in std::mem::take(all) {
            let joined = Serials::joined([known.serials, self.serials]);
            match joined[..] {
                _ if known.deck != self.deck => kept.push(known),
                [serials] if known.game == self.game => self.serials = serials,
                _ => {
                    kept.extend(known.serials.without(self.serials).map(|serials| Self { serials, ..known }))
                }
            }
        }
        let is_later = |known: &Self| known.deck == self.deck && known.serials.0 > self.serials.0;
        kept.insert(kept.iter().position(is_later).unwrap_or(kept.len()), self);
        *all = kept.split_off(kept.len().saturating_sub(MOST_REMEMBERED));
    }
}

/// A deck, with all that has been printed of it or handed out by link.
#[derive(Clone, Debug)]
pub(crate) struct PrintedDeck {
    pub(crate) pack: Pack,
    pub(crate) title: Option<String>,
    pub(crate) cards: Vec<Printed>,
    /// The cards on each page, if they are made up in books.
    pub(crate) book_size: Option<u32>,
    /// They aren't used up, so all of them play in every game.
    pub(crate) with_counters: bool,
}

impl PrintedDeck {
    pub(crate) fn unprinted(pack: Pack) -> Self {
        Self { pack, title: None, cards: Vec::new(), book_size: None, with_counters: false }
    }

    pub(crate) fn of(run: &PrintRun) -> Self {
        let mut deck = Self { book_size: run.book_size, ..Self::unprinted(run.pack.clone()) };
        deck.title.clone_from(&run.title);
        deck.add(run.games());
        deck
    }

    pub(crate) fn add(&mut self, ranges: impl IntoIterator<Item = Labelled>) {
        for (game, serials) in ranges {
            Printed { deck: self.pack.deck(), game, serials }.add_to(&mut self.cards);
        }
    }

    pub(crate) fn ranges(&self) -> Vec<Labelled> {
        self.cards.iter().map(|printed| (printed.game, printed.serials)).collect()
    }

    /// The deck as it was before card `first`, and the cards from there on.
    pub(crate) fn split_at(&self, first: u32) -> (Self, Vec<Labelled>) {
        let (mut earlier, mut later) = (Self { cards: Vec::new(), ..self.clone() }, Vec::new());
        for (game, serials) in self.ranges() {
            earlier.add(serials.without(Serials(first, u32::MAX)).map(|own| (game, own)));
            later.extend((first <= serials.1).then_some((game, Serials(first.max(serials.0), serials.1))));
        }
        (earlier, later)
    }

    /// The highest number on any card, or 0 if none has one.
    pub(crate) fn last_game(&self) -> u32 {
        self.cards.iter().filter_map(|printed| printed.game).max().unwrap_or(0)
    }

    /// How many cards play in the first game.
    pub(crate) fn count_in_game(&self) -> u32 {
        let own = self.cards.iter().filter(|printed| printed.game.is_none_or(|game| game == 1));
        own.map(|printed| printed.serials.count()).sum::<u64>() as u32
    }

    pub(crate) fn book_count(&self) -> u32 {
        let books = |game: u32| {
            let own = self.cards.iter().filter(|printed| printed.game == Some(game));
            let paper = Vec::from_iter(own.map(|printed| printed.serials));
            Books { first: paper.first()?.0, size: self.book_size? }.last_book(&paper)
        };
        (1..=self.last_game()).filter_map(books).max().unwrap_or(0)
    }

    /// `count` more cards, or books, for each of these games. They go on from the last card there is, or
    /// from `taken` if that is higher.
    pub(crate) fn more(
        &self,
        count: u32,
        games: &[Option<u32>],
        taken: u32,
    ) -> Result<Vec<Labelled>, Message> {
        let (variant, count) = (self.pack.variant(), count.saturating_mul(self.book_size.unwrap_or(1)));
        let last = self.cards.iter().map(|printed| printed.serials.1).fold(taken, u32::max);
        let first = Serials(last, last).following(variant, count).0;
        let ranges = Vec::from_iter(games.iter().copied().zip(Serials::allot(variant, first, count)));
        if ranges.iter().any(|(_, serials)| serials.1 > LAST_PAPER_SERIAL) {
            refuse!("print-past-last-serial", most = Arg::count(LAST_PAPER_SERIAL));
        }
        Ok(ranges)
    }
}
