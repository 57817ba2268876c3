//! A list of words or pictures as a page makes it, for the home page and the hall alike.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::problem::Problem;
use crate::bingo::{Deck, Item, ItemList, Pack, Variant, tidy};
use crate::import::{items, picture};
use crate::report::balls::{pack_json, rows_json};
use crate::report::odds::outlook;
use crate::text::excerpt;
use crate::{Chance, Fault, Language, Message, Source};

/// Four of the longest lists. Beyond that, the oldest are forgotten.
const MOST_UPLOADS: usize = 1000;

/// The pictures that pages have sent, until a night or a PDF has them.
#[derive(Default)]
pub(super) struct Uploads(Mutex<VecDeque<Item>>);

#[derive(Deserialize)]
pub(super) struct FileName {
    pub(super) name: String,
}

pub(super) async fn file_in(body: Body) -> Result<axum::body::Bytes, Problem> {
    let read = axum::body::to_bytes(body, picture::LARGEST_FILE).await;
    read.map_err(|_| Problem::new(StatusCode::PAYLOAD_TOO_LARGE, picture::too_large()))
}

impl Uploads {
    fn kept(&self) -> MutexGuard<'_, VecDeque<Item>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find(&self, id: &str) -> Option<Item> {
        self.kept().iter().find(|item| item.picture.as_deref() == Some(id)).cloned()
    }

    /// Keeps a picture and gives its id, or gives a file of words as text.
    pub(super) fn take(&self, name: &str, bytes: &[u8], language: Language) -> Result<Value, Problem> {
        if !picture::is_named_as_picture(name) && !picture::has_readable_start(bytes) {
            let source = Source::from_bytes(&excerpt(name), bytes);
            let notes = source.notes.clone();
            let text = items::as_text(source).map_err(refused)?;
            let notes = Vec::from_iter(notes.take().iter().map(|note| language.say(note)));
            return Ok(json!({ "words": text, "notes": notes }));
        }
        let item = picture::read(name, bytes)?;
        let (reply, mut kept) = (json!({ "id": item.picture, "name": item.text }), self.kept());
        kept.retain(|old| old.picture != item.picture);
        kept.push_front(item);
        kept.truncate(MOST_UPLOADS);
        Ok(reply)
    }
}

/// A picture is known by its hash, so it never changes.
pub(super) fn picture_response(item: Option<Item>) -> Result<Response, Problem> {
    let jpeg = item.and_then(|item| item.jpeg);
    let jpeg = jpeg.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-page")))?;
    let headers = [(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, jpeg.to_vec()).into_response())
}

fn refused(fault: Fault) -> Problem {
    Problem::new(StatusCode::BAD_REQUEST, message!("list-refused", cause = fault.headline()))
}

#[derive(Deserialize)]
struct Picture {
    id: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ListOrder {
    words: String,
    pictures: Vec<Picture>,
    /// Without one, the largest that the list fills.
    size: Option<usize>,
    free_centre: bool,
    captions: bool,
}

impl ListOrder {
    fn source(&self, language: Language) -> Source {
        // The mark rules out a guess at the encoding.
        Source::from_bytes(&say!(language, "list-typed"), ["\u{feff}", &self.words].concat())
    }

    /// What reading its words assumed.
    pub(super) fn notes(&self, language: Language) -> Value {
        let source = self.source(language);
        let notes = source.notes.clone();
        items::read(source).iter().flat_map(|_| notes.take()).map(|note| language.say(&note)).collect()
    }

    fn list(&self, find: impl Fn(&str) -> Option<Item>, language: Language) -> Result<ItemList, Fault> {
        if self.pictures.is_empty() {
            return items::read(self.source(language));
        }
        if !self.words.trim().is_empty() {
            refuse!("list-words-and-pictures");
        }
        crate::bingo::check_count(self.pictures.len())?;
        let item = |Picture { id, name }: &Picture| {
            let item = find(id).ok_or_else(|| message!("picture-gone", name = excerpt(name)))?;
            Ok(Item { text: tidy(name), ..item })
        };
        let items = self.pictures.iter().map(item).collect::<Result<_, Message>>()?;
        let place = |index: usize| message!("picture-place", number = index + 1);
        Ok(ItemList::new(items, place)?.with_captions(self.captions))
    }

    /// Without the code of a `deck`, it is of a new one. `find` gives a picture by its id.
    pub(super) fn pack(
        &self,
        deck: Option<Deck>,
        find: impl Fn(&str) -> Option<Item>,
        chance: &mut Chance,
        language: Language,
    ) -> Result<Pack, Problem> {
        let list = Arc::new(self.list(find, language).map_err(refused)?);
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

/// A pack's first card, and for a list, how a game among so many cards will go.
pub(super) fn preview_json(pack: &Pack, cards: u32, language: Language) -> Value {
    json!({
        "deck": pack.deck(),
        "kind": pack.variant(),
        "layout": pack_json(pack),
        "rows": pack.deck().card(1).map(|card| rows_json(&card, pack.list())),
        "outlook": outlook::for_a_line(pack, cards.max(1)).map(|outlook| language.say(&outlook)),
    })
}

/// What a page would have sent for a pack, so that it can be edited.
pub(super) fn order_json(pack: &Pack) -> Option<Value> {
    let (list, variant) = (pack.list()?, pack.variant());
    let (pictures, words): (Vec<&Item>, Vec<&Item>) =
        list.items().iter().partition(|item| item.picture.is_some());
    let picture = |item: &&Item| json!({ "id": item.picture, "name": item.text });
    Some(json!({
        "words": String::from_iter(words.iter().map(|item| item.line() + "\n")),
        "pictures": Value::from_iter(pictures.iter().map(picture)),
        "size": variant.rows(),
        "free_centre": variant.free_square().is_some(),
        "captions": list.has_captions(),
    }))
}
