//! The decks that have been printed, as Cards and Host list them.

use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::app::links;
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::bingo::Deck;
use crate::message::Arg;
use crate::store::{DeckShelf, KeptDeck};
use crate::text::{capitalised, excerpt};
use crate::{Language, Message};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListedDeck {
    deck: Deck,
    title: Option<String>,
    /// What is on its squares.
    about: String,
    /// Which serials exist.
    cards: String,
    games: u32,
    has_books: bool,
    with_counters: bool,
    is_hosted: bool,
}

impl ListedDeck {
    pub(super) fn of(KeptDeck { printed, is_hosted, .. }: &KeptDeck, language: Language) -> Self {
        let about = match printed.pack.list() {
            Some(list) => {
                let first = Arg::list(list.items().iter().take(3).map(|item| excerpt(&item.text)));
                message!("deck-of-list", first, count = list.len())
            }
            None => message!("page-kind", balls = printed.pack.deck().balls()),
        };
        let mut ranges = Vec::from_iter(printed.cards.iter().map(|&cards| Message::from(cards)));
        if ranges.len() > 4 {
            ranges.splice(2..ranges.len() - 1, [message!("deck-and-so-on")]);
        }
        Self {
            deck: printed.pack.deck(),
            title: printed.title.clone(),
            about: language.say(&about),
            cards: capitalised(&say!(language, "deck-cards", cards = Arg::list(ranges))),
            games: printed.last_game().max(1),
            has_books: printed.book_size.is_some(),
            with_counters: printed.with_counters,
            is_hosted: *is_hosted,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DeckList {
    /// The last changed first.
    decks: Vec<ListedDeck>,
    faults: Vec<String>,
    /// The site that links are usually made for.
    site: String,
}

impl Home {
    pub(super) fn decks(&self) -> DeckShelf {
        DeckShelf::in_folder(&self.folder)
    }

    fn deck_list(&self, language: Language) -> DeckList {
        let shelf = self.decks();
        let mut list =
            DeckList { decks: Vec::new(), faults: Vec::new(), site: links::usual_site(Some(&shelf)) };
        for deck in shelf.codes() {
            match shelf.outline(deck) {
                Ok(kept) => list.decks.extend(kept.map(|kept| ListedDeck::of(&kept, language))),
                Err(cause) => list.faults.push(Problem::from(cause).sentence(language)),
            }
        }
        list
    }
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    deck: Deck,
}

pub(super) fn list(home: &Home, asked: Asked<Nothing>) -> Result<DeckList, Problem> {
    Ok(home.deck_list(asked.language))
}

pub(super) fn remove(home: &Home, asked: Asked<Chosen>) -> Result<DeckList, Problem> {
    home.decks().remove(asked.body.deck)?;
    Ok(home.deck_list(asked.language))
}

pub(super) fn bring_back(home: &Home, asked: Asked<Chosen>) -> Result<DeckList, Problem> {
    home.decks().bring_back(asked.body.deck)?;
    Ok(home.deck_list(asked.language))
}
