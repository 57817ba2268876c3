//! The page that prints bingo cards.

use axum::Json;
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::state::Asked;
use crate::bingo::{Deck, Variant};
use crate::night::{PrintRun, Serials};
use crate::pdf::{self, Paper, PdfOptions, TitleFont};
use crate::report::cards::{layout_json, rows_json, summary};
use crate::server::downloads::{pdf_attachment, unprintable};
use crate::server::problem::Problem;
use crate::store::fonts;
use crate::text::{plain, whole_number};
use crate::{Chance, Message};

/// A night has no more.
const MOST_GAMES: u32 = 50;

/// The form, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Order {
    kind: String,
    deck: String,
    count: String,
    games: String,
    title: String,
    paper: Paper,
    per_page: Option<usize>,
}

impl Order {
    /// Without a deck's code, it is of a new deck.
    pub(super) fn run(&self, chance: &mut Chance) -> Result<PrintRun, Problem> {
        let number = |text: &str, most: u64| {
            whole_number(&plain(text).replace([',', ' '], ""))
                .filter(|&number| (1..=most).contains(&number.into()))
        };
        let count = number(&self.count, pdf::MOST_CARDS).ok_or_else(|| {
            message!("home-bad-card-count", most = crate::message::Arg::count(pdf::MOST_CARDS))
        })?;
        let games = number(&self.games, MOST_GAMES.into())
            .ok_or_else(|| message!("home-bad-game-count", most = MOST_GAMES))?;
        let deck = match self.deck.trim() {
            "" => Deck::random(self.kind.parse::<Variant>().map_err(Message::from)?, chance),
            code => code.parse::<Deck>().map_err(Message::from)?,
        };
        let ranges = (1..=games).zip(Serials::allot(deck.variant(), 1, count));
        let labelled = ranges.map(|(game, serials)| ((games > 1).then_some(game), serials)).collect();
        PrintRun::new(deck, Some(&self.title), labelled, pdf::MOST_CARDS).map_err(unprintable)
    }
}

pub(super) async fn preview(asked: Asked<Order>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, order, language| {
            let run = order.run(&mut home.chance())?;
            Ok(Json(json!({
                "deck": run.deck, "kind": run.deck.variant(),
                "layout": layout_json(run.deck.variant()), "count": run.count(),
                "rows": run.cards().next().map(|(.., card)| rows_json(&card)),
                "ranges": Vec::from_iter(summary(&run, language).lines().skip(1)),
            })))
        })
        .await
}

pub(super) async fn print(asked: Asked<Order>) -> Result<Response, Problem> {
    asked
        .answer(|home, order, language| {
            if order.per_page.is_some_and(|count| !pdf::PER_PAGE.contains(&count)) {
                refuse!("hall-bad-per-page");
            }
            let run = order.run(&mut home.chance())?;
            let options = PdfOptions {
                paper: order.paper,
                per_page: order.per_page,
                font: TitleFont::BuiltInOr(fonts::offer_installed),
                language,
            };
            let pdf = pdf::write(&run, &options, &|_| {}).map_err(unprintable)?;
            Ok(pdf_attachment(run.deck, pdf))
        })
        .await
}
