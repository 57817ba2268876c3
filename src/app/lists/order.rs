//! The list that a page asks for, and the first card that it gives.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::typed::{refused, settled};
use crate::app::problem::Problem;
use crate::bingo::{Deck, Item, ItemList, Pack, Variant, tidy};
use crate::import::items;
use crate::night::PrintRun;
use crate::report::balls::{LayoutView, Rows};
use crate::report::odds::outlook;
use crate::text::excerpt;
use crate::{Chance, Fault, Language, Message, Source};

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app) struct Picture {
    pub(in crate::app) id: String,
    pub(in crate::app) name: String,
}

impl Picture {
    pub(in crate::app) fn of(item: &Item) -> Self {
        Self { id: item.picture.clone().unwrap_or_default(), name: item.text.clone() }
    }
}

#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(in crate::app) struct ListOrder {
    pub(in crate::app) words: String,
    pub(in crate::app) pictures: Vec<Picture>,
    /// Without one, the largest that the list fills.
    pub(in crate::app) size: Option<usize>,
    pub(in crate::app) free_centre: bool,
    pub(in crate::app) captions: bool,
}

impl ListOrder {
    /// What a page would have sent for a pack, so that it can be edited.
    pub(in crate::app) fn of(pack: &Pack) -> Option<Self> {
        let (list, variant) = (pack.list()?, pack.variant());
        let (pictures, words): (Vec<&Item>, Vec<&Item>) =
            list.items().iter().partition(|item| item.picture.is_some());
        Some(Self {
            words: words.iter().map(|item| item.line() + "\n").collect(),
            pictures: pictures.into_iter().map(Picture::of).collect(),
            size: Some(variant.rows()),
            free_centre: variant.free_square().is_some(),
            captions: list.has_captions(),
        })
    }

    fn source(&self, language: Language) -> Source {
        Source::typed(&say!(language, "list-typed"), &self.words)
    }

    /// What reading its words assumed.
    fn notes(&self, deck: Deck, language: Language) -> Vec<String> {
        let source = self.source(language);
        let reading = source.reading.clone();
        items::read(source, Some(deck))
            .iter()
            .flat_map(|_| reading.notes())
            .map(|note| language.say(&note))
            .collect()
    }

    fn list(
        &self,
        deck: Option<Deck>,
        find: impl Fn(&str) -> Option<Item>,
        language: Language,
    ) -> Result<ItemList, Fault> {
        if self.pictures.is_empty() {
            return settled(self.source(language), |source| items::read(source, deck));
        }
        if !self.words.trim().is_empty() {
            refuse!("list-words-and-pictures");
        }
        crate::bingo::check_count(self.pictures.len())?;
        let item = |Picture { id, name }: &Picture| {
            let item = find(id).ok_or_else(|| message!("picture-gone", name = excerpt(name)))?;
            Ok(Item { text: tidy(name), ..item })
        };
        // All are looked for before one is missed, so that a browser fetches them together.
        let found = Vec::from_iter(self.pictures.iter().map(item));
        let items = found.into_iter().collect::<Result<_, Message>>()?;
        let place = |index: usize| message!("picture-place", number = index + 1);
        Ok(ItemList::new(items, place)?.with_captions(self.captions))
    }

    /// Without the code of a `deck`, it is of a new one. `find` gives a picture by its id.
    pub(in crate::app) fn pack(
        &self,
        deck: Option<Deck>,
        find: impl Fn(&str) -> Option<Item>,
        chance: &mut Chance,
        language: Language,
    ) -> Result<Pack, Problem> {
        let list = Arc::new(self.list(deck, find, language).map_err(refused)?);
        let kind =
            |size: usize| Variant::for_items(size, self.free_centre && (size != 4 || self.size.is_some()));
        let is_filled =
            |&size: &usize| kind(size).is_ok_and(|kind| kind.layout().numbers_on_card() <= list.len().into());
        let size = self.size.or([5, 4].into_iter().find(is_filled)).unwrap_or(3);
        let pack = match deck {
            Some(deck) => Pack::new(deck, Some(list)),
            None => kind(size).and_then(|kind| Pack::of_list(list, kind, chance)),
        };
        pack.map_err(|cause| refused(cause.into()))
    }
}

/// A pack's first card, and for a list, how a game will go.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app) struct CardsPreview {
    deck: Deck,
    kind: Variant,
    layout: LayoutView,
    rows: Rows,
    outlook: Option<String>,
    notes: Vec<String>,
}

impl CardsPreview {
    /// With the first card of a run in place of the deck's.
    pub(in crate::app) fn with_first_of(self, run: &PrintRun) -> Self {
        let first = run.cards().next().map(|(_, _, card)| Rows::of(&card, run.pack.list()));
        Self { rows: first.unwrap_or(self.rows), ..self }
    }

    /// `order` is the list that the pack was made from, and `cards` how many will play.
    pub(in crate::app) fn of(pack: &Pack, order: Option<&ListOrder>, cards: u32, language: Language) -> Self {
        Self {
            deck: pack.deck(),
            kind: pack.variant(),
            layout: LayoutView::of_pack(pack),
            rows: Rows::of(&pack.deck().card(1).expect("every deck has a card"), pack.list()),
            outlook: outlook::for_a_line(pack, cards.max(1)).map(|outlook| language.say(&outlook)),
            notes: order.map(|order| order.notes(pack.deck(), language)).unwrap_or_default(),
        }
    }
}
