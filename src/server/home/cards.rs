//! The page that prints bingo cards.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use serde_json::Value;

use super::state::{Asked, Home};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{PrintRun, Serials};
use crate::pdf::{self, Paper, PdfOptions};
use crate::report::cards::summary;
use crate::server::downloads::{pdf_attachment, unprintable};
use crate::server::guard::language_of;
use crate::server::lists::{self, FileName, ListOrder};
use crate::server::problem::{Problem, blocking};
use crate::store::fonts;
use crate::text::{plain, whole_number};
use crate::{Language, Message};

/// A night has no more.
const MOST_GAMES: u32 = 50;

/// The form, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Order {
    kind: String,
    /// In place of a kind.
    list: Option<ListOrder>,
    deck: String,
    /// The decks that lists were lately printed with.
    printed: Vec<Deck>,
    count: String,
    games: String,
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    /// The count is then of books.
    books: bool,
}

impl Order {
    /// Without a deck's code, it is of a new deck.
    pub(super) fn run(&self, home: &Home, language: Language) -> Result<PrintRun, Problem> {
        let number = |text: &str, most: u64| {
            whole_number(&plain(text).replace([',', ' '], ""))
                .filter(|&number| (1..=most).contains(&number.into()))
        };
        let count = number(&self.count, pdf::MOST_CARDS).ok_or_else(|| {
            message!("home-bad-card-count", most = crate::message::Arg::count(pdf::MOST_CARDS))
        })?;
        let games = number(&self.games, MOST_GAMES.into())
            .ok_or_else(|| message!("home-bad-game-count", most = MOST_GAMES))?;
        let deck = Some(self.deck.trim()).filter(|code| !code.is_empty()).map(str::parse::<Deck>).transpose();
        let (deck, chance) = (deck.map_err(Message::from)?, &mut home.chance());
        let pack = match (&self.list, deck) {
            (Some(list), _) => {
                let pack = list.pack(deck, |id| home.uploads.find(id), chance, language)?;
                self.printed.iter().copied().filter(|_| deck.is_none()).fold(pack, Pack::keeping)
            }
            (None, Some(deck)) => Pack::new(deck, None)?,
            (None, None) => Pack::of_numbers(Variant::for_numbers(&self.kind)?, chance)?,
        };
        let on_page = self.per_page.filter(|count| pdf::PER_PAGE.contains(count));
        let book_size =
            self.books.then(|| on_page.map_or(pack.variant().layout().usual_on_page(), |count| count as u32));
        let ranges = (1..=games).zip(Serials::allot(pack.variant(), 1, count * book_size.unwrap_or(1)));
        let labelled =
            ranges.map(|(game, serials)| ((games > 1 || self.books).then_some(game), serials)).collect();
        PrintRun::new(pack, Some(&self.title), labelled, pdf::MOST_CARDS)
            .map(|run| run.in_books(book_size))
            .map_err(unprintable)
    }
}

pub(super) async fn preview(asked: Asked<Order>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, order, language| {
            let run = order.run(home, language)?;
            let in_game = run.games().next().map_or(1, |(_, serials)| serials.count() as u32);
            let mut preview = lists::preview_json(&run.pack, in_game, language);
            order.list.iter().for_each(|list| preview["notes"] = list.notes(language));
            preview["count"] = run.count().into();
            preview["ranges"] = summary(&run, language)
                .lines()
                .skip(1)
                .take(run.games().count() + usize::from(order.books))
                .collect();
            Ok(Json(preview))
        })
        .await
}

pub(super) async fn print(asked: Asked<Order>) -> Result<Response, Problem> {
    asked
        .answer(|home, order, language| {
            if order.per_page.is_some_and(|count| !pdf::PER_PAGE.contains(&count)) {
                refuse!("hall-bad-per-page");
            }
            let run = order.run(home, language)?;
            let options = PdfOptions {
                paper: order.paper,
                per_page: order.per_page,
                font: None,
                installed_fonts: fonts::installed(),
                language,
            };
            let pdf = pdf::write(std::slice::from_ref(&run), &options, &|_| {}).map_err(unprintable)?;
            Ok(pdf_attachment(run.pack.deck(), pdf))
        })
        .await
}

pub(super) async fn take_file(
    State(home): State<Arc<Home>>,
    headers: HeaderMap,
    Query(FileName { name }): Query<FileName>,
    body: Body,
) -> Result<Json<Value>, Problem> {
    let bytes = lists::file_in(body).await?;
    blocking(move || home.uploads.take(&name, &bytes, language_of(&headers)).map(Json)).await
}

/// An image can't carry the token, but only somebody who has a picture knows its hash.
pub(super) async fn picture(
    State(home): State<Arc<Home>>,
    Path(id): Path<String>,
) -> Result<Response, Problem> {
    lists::picture_response(home.uploads.find(&id))
}
