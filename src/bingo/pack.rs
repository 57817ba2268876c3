//! A deck together with whatever its squares show.

use std::sync::Arc;

use super::{Deck, ItemList, Variant};
use crate::{Chance, Message};

/// It has a list if and only if its deck needs one, and that is the deck's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    deck: Deck,
    list: Option<Arc<ItemList>>,
}

impl Pack {
    pub(crate) fn new(deck: Deck, list: Option<Arc<ItemList>>) -> Result<Self, Message> {
        match (&list, deck.variant().layout().has_items) {
            (None, true) => refuse!("deck-needs-list", deck),
            (Some(_), false) => refuse!("deck-of-numbers", deck),
            (Some(list), true) if list.len() != deck.balls() => {
                refuse!("deck-other-length", deck, needed = deck.balls(), found = list.len())
            }
            (Some(list), true) if !deck.is_for(list) => refuse!("deck-other-list", deck),
            _ => Ok(Self { deck, list }),
        }
    }

    /// A new deck of one of the kinds that are played with numbers.
    pub(crate) fn of_numbers(variant: Variant, chance: &mut Chance) -> Result<Self, Message> {
        Self::new(Deck::random(variant, chance), None)
    }

    /// A new deck for a list.
    pub(crate) fn of_list(
        list: Arc<ItemList>,
        variant: Variant,
        chance: &mut Chance,
    ) -> Result<Self, Message> {
        let (size, needed, found) = (variant.rows(), variant.layout().numbers_on_card(), list.len());
        match usize::from(found) {
            count if count >= needed => Self::new(Deck::for_list(variant, &list, chance), Some(list)),
            ..8 => refuse!("list-too-short-for-any", found),
            _ => refuse!("list-too-short", size, needed, found),
        }
    }

    pub(crate) fn deck(&self) -> Deck {
        self.deck
    }

    pub(crate) fn variant(&self) -> Variant {
        self.deck.variant()
    }

    pub(crate) fn list(&self) -> Option<&ItemList> {
        self.list.as_deref()
    }

    /// An unchanged list keeps an earlier deck, and so its printed cards.
    pub(crate) fn keeping(self, earlier: Deck) -> Self {
        self.with_deck(earlier).ok().filter(|_| self.variant() == earlier.variant()).unwrap_or(self)
    }

    /// The same list under another code.
    pub(crate) fn with_deck(&self, deck: Deck) -> Result<Self, Message> {
        Self::new(deck, self.list.clone().filter(|_| deck.variant().layout().has_items))
    }
}
