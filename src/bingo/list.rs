//! The words or pictures of a deck. Its cards depend on the order and the digest here, so neither may
//! change; `docs/randomness.md` describes them.

use std::collections::HashMap;

use super::Item;
use super::item::key;
use super::layout::MOST_ITEMS;
use crate::Message;
use crate::chance::digest;
use crate::text::excerpt;

/// Items that all differ. A ball is an item's place among them when they are sorted, so sorting a
/// spreadsheet changes no card.
#[derive(Clone, Debug)]
pub(crate) struct ItemList {
    /// As they were given.
    items: Vec<Item>,
    /// Each ball's place in `items`.
    places: Vec<usize>,
    digest: [u8; 32],
    /// A picture's name is shown under it.
    has_captions: bool,
}

impl PartialEq for ItemList {
    fn eq(&self, other: &Self) -> bool {
        (self.digest, &self.places, self.has_captions) == (other.digest, &other.places, other.has_captions)
    }
}

impl ItemList {
    /// `place` names the item at an index, such as by its line.
    pub(crate) fn new(items: Vec<Item>, place: impl Fn(usize) -> Message) -> Result<Self, Message> {
        check_count(items.len())?;
        let mut seen = HashMap::new();
        for (index, item) in items.iter().enumerate() {
            let at = |cause: Message| message!("fault-at", place = place(index), cause);
            item.check().map_err(at)?;
            let parts = [Some(&item.text), item.clue.as_ref(), item.picture.as_ref()].into_iter().enumerate();
            for (part, text) in parts.filter_map(|(part, text)| Some((part, text?))) {
                let Some(first) = seen.insert((part, key(text)), index) else { continue };
                let (first, text) = (place(first), excerpt(text));
                return Err(at(match part {
                    0 if item.clue.is_some() => message!("item-repeated-answer", text, first),
                    0 | 1 => message!("item-repeated", text, first),
                    _ => message!("item-repeated-picture", first),
                }));
            }
        }
        let mut places = Vec::from_iter(0..items.len());
        places.sort_by_key(|&place| &items[place].text);
        let parts = places.iter().flat_map(|&place| {
            let Item { text, clue, picture, .. } = &items[place];
            [Some(text), clue.as_ref(), picture.as_ref()].map(|part| part.map_or(&[][..], String::as_bytes))
        });
        Ok(Self { digest: digest("list", &Vec::from_iter(parts)), items, places, has_captions: false })
    }

    /// A list whose items have no lines or files to be named by.
    pub(crate) fn of(items: Vec<Item>) -> Result<Self, Message> {
        Self::new(items, |index| message!("item-place", number = index + 1))
    }

    pub(crate) fn with_captions(self, has_captions: bool) -> Self {
        Self { has_captions: has_captions && self.items[0].picture.is_some(), ..self }
    }

    pub(crate) fn has_captions(&self) -> bool {
        self.has_captions
    }

    /// Where each ball's item was given, from 0.
    pub(crate) fn given_order(&self) -> Vec<u8> {
        self.places.iter().map(|&place| place as u8).collect()
    }

    pub(crate) fn len(&self) -> u8 {
        self.items.len() as u8
    }

    pub(crate) fn digest(&self) -> &[u8; 32] {
        &self.digest
    }

    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    /// The item for a ball from 1 to the list's length.
    pub(crate) fn item(&self, ball: u8) -> &Item {
        &self.items[self.places[usize::from(ball) - 1]]
    }

    pub(crate) fn by_ball(&self) -> impl Iterator<Item = (u8, &Item)> {
        (1..=self.len()).map(|ball| (ball, self.item(ball)))
    }
}

/// For readers too, which refuse a long list before they do any work on it.
pub(crate) fn check_count(count: usize) -> Result<(), Message> {
    match count {
        0 => refuse!("list-empty"),
        count if count > MOST_ITEMS.into() => refuse!("list-too-long", count, most = MOST_ITEMS),
        _ => Ok(()),
    }
}
