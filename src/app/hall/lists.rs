//! The hall's routes for words and pictures.

use serde::Deserialize;

use super::actions::Taken;
use super::state::Hall;
use crate::app::lists::{CardsPreview, ListOrder, TakesUploads, Uploads};
use crate::app::problem::Problem;
use crate::app::request::Asked;
use crate::app::route::Route;
use crate::bingo::{Deck, Item, Pack};
use crate::night::Action;
use crate::{Language, Message};

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![Route::post("/api/list", use_list), Route::post("/ui/list/preview", preview)]
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Request {
    list: Option<ListOrder>,
    /// The id of a planned game, if the list is for that alone.
    id: Option<u32>,
    deck: String,
    /// How many will play, for the preview.
    cards: u32,
}

impl TakesUploads for Hall {
    fn uploads(&self) -> &Uploads {
        &self.uploads
    }

    fn picture(&self, id: &str) -> Option<Item> {
        let night = &self.snapshot().night;
        let mut items = night.lists().flat_map(|list| list.items());
        items.find(|item| item.picture.as_deref() == Some(id)).cloned().or_else(|| self.uploads.find(id))
    }
}

impl Hall {
    fn pack_for(&self, request: &Request, language: Language) -> Result<Option<Pack>, Problem> {
        let deck =
            Some(request.deck.trim()).filter(|code| !code.is_empty()).map(str::parse::<Deck>).transpose();
        let deck = deck.map_err(|error| message!("night-bad-deck", error = Message::from(error)))?;
        let Some(list) = &request.list else { return Ok(None) };
        let pack = list.pack(deck, |id| self.picture(id), &mut self.chance(), language)?;
        Ok(Some(match &self.venue.decks {
            Some(decks) if deck.is_none() => decks.as_printed(pack),
            _ => pack,
        }))
    }
}

fn use_list(hall: &Hall, Asked { body, terms, language, .. }: Asked<Request>) -> Taken {
    let (pack, is_declared) = (hall.pack_for(&body, language)?, !body.deck.trim().is_empty());
    hall.take(terms, Action::UseList { id: body.id, pack, is_declared })
}

fn preview(
    hall: &Hall,
    Asked { body, language, .. }: Asked<Request>,
) -> Result<Option<CardsPreview>, Problem> {
    let pack = hall.pack_for(&body, language)?;
    Ok(pack.map(|pack| CardsPreview::of(&pack, body.list.as_ref(), body.cards, language)))
}
