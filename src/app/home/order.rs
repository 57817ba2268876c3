//! The form on the Cards page, and the cards that it asks for.

use serde::Deserialize;

use super::state::Home;
use crate::app::lists::{ListOrder, TakesUploads};
use crate::app::printing::card_count;
use crate::app::problem::Problem;
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{PrintRun, PrintedDeck};
use crate::pdf::{self, Design, Paper};
use crate::text::typed_number;
use crate::{Language, Message};

/// A night has no more.
const MOST_GAMES: u32 = 50;

/// The form, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Order {
    kind: String,
    /// In place of a kind.
    pub(super) list: Option<ListOrder>,
    deck: String,
    /// A list gets a new deck, even if it has been printed with another.
    is_new_deck: bool,
    /// The cards that are on record, in place of more, and as many for any further games.
    is_reprint: bool,
    /// The first card of a reprint. Those before it were printed at another time.
    reprint_from: u32,
    /// For a deck that isn't on record, how many cards or books each game has had.
    earlier_count: String,
    count: String,
    games: String,
    title: String,
    pub(super) paper: Paper,
    pub(super) per_page: Option<usize>,
    /// The count is then of books.
    books: bool,
    counters: bool,
    pub(super) site: String,
    pub(super) design: Design,
}

pub(super) struct Ordered {
    /// As it is before these cards.
    pub(super) deck: PrintedDeck,
    pub(super) is_on_record: bool,
    games: Vec<Option<u32>>,
}

impl Order {
    /// Without a code, it is of a new deck, or of the one that the list was last printed with.
    pub(super) fn pack(&self, home: &Home, language: Language) -> Result<Pack, Problem> {
        let code = Some(self.deck.trim()).filter(|code| !code.is_empty()).map(str::parse::<Deck>).transpose();
        let (code, chance, decks) = (code.map_err(Message::from)?, &mut home.chance(), home.decks());
        let of_list = self.list.as_ref().map(|list| list.pack(code, |id| home.picture(id), chance, language));
        Ok(match (of_list, code) {
            (Some(Ok(pack)), None) if !self.is_new_deck => decks.as_printed(pack),
            (Some(Ok(pack)), _) => pack,
            (_, Some(code)) if let Some(known) = decks.find(code)? => known.pack,
            (Some(Err(problem)), _) => return Err(problem),
            (None, Some(code)) => Pack::new(code, None)?,
            (None, None) => Pack::of_numbers(Variant::for_numbers(&self.kind)?, chance)?,
        })
    }

    pub(super) fn read(&self, home: &Home, language: Language) -> Result<Ordered, Problem> {
        let pack = self.pack(home, language)?;
        let known = home.decks().outline(pack.deck())?.map(|kept| kept.printed);
        let is_on_record = known.is_some();
        let on_page = self.per_page.filter(|count| pdf::PER_PAGE.contains(count));
        let on_page = on_page.map_or(pack.variant().layout().usual_on_page(), |count| count as u32);
        let mut deck = known.unwrap_or_else(|| PrintedDeck {
            book_size: Some(on_page).filter(|_| self.books && !self.counters),
            with_counters: self.counters,
            ..PrintedDeck::unprinted(pack.clone())
        });
        deck.pack = pack;
        let games = match deck.with_counters || (self.is_reprint && self.games.is_empty()) {
            true => Some(1),
            false => typed_number(&self.games).filter(|games| (1..=MOST_GAMES).contains(games)),
        };
        let games = games.ok_or_else(|| message!("home-bad-game-count", most = MOST_GAMES))?;
        let has_labels =
            !deck.with_counters && (games > 1 || deck.book_size.is_some() || deck.last_game() > 0);
        let games = Vec::from_iter((1..=games).map(|game| has_labels.then_some(game)));
        if !is_on_record && !["", "0"].contains(&self.earlier_count.trim()) {
            deck.add(deck.more(card_count(&self.earlier_count)?, &games, 0)?);
        }
        Ok(Ordered { deck, is_on_record, games })
    }

    /// The cards, of which there may be so many at `most`.
    pub(super) fn run(&self, ordered: &Ordered, most: u64) -> Result<PrintRun, Message> {
        let deck = &ordered.deck;
        let (ranges, books_before) = match self.is_reprint && ordered.is_on_record {
            true => {
                let further = ordered.games.get(deck.last_game().max(1) as usize..).unwrap_or_default();
                let count = deck.count_in_game().div_ceil(deck.book_size.unwrap_or(1));
                let (earlier, again) = deck.split_at(self.reprint_from);
                ([again, deck.more(count, further, 0)?].concat(), earlier.book_count())
            }
            false => (deck.more(card_count(&self.count)?, &ordered.games, 0)?, deck.book_count()),
        };
        let run = PrintRun::new(deck.pack.clone(), Some(&self.title), ranges, most)?;
        Ok(run.in_books(deck.book_size).after_books(books_before))
    }
}
