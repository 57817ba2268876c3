//! The files that a night gives out: its cards, its winners and its receipts.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::Value;

use super::guard::{Host, language_of};
use super::problem::{Problem, blocking};
use super::results;
use super::state::{Hall, Terms};
use super::titles::night_title;
use crate::bingo::Deck;
use crate::message::Arg;
use crate::night::receipt::Receipt;
use crate::night::{Action, Night, PrintRun, Serials};
use crate::pdf::{self, Paper, Pdf, PdfOptions};
use crate::report::{sheet, write_json};
use crate::store::fonts;
use crate::{Language, Message};

pub(super) fn attachment(kind: &str, name: &str, bytes: Vec<u8>) -> Response {
    (
        [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\"")),
        ],
        bytes,
    )
        .into_response()
}

/// Any remark goes beside the file, by its code.
pub(super) fn pdf_attachment(deck: Deck, Pdf { bytes, remark }: Pdf) -> Response {
    let mut file = attachment("application/pdf", &format!("bingo-cards-{deck}.pdf"), bytes);
    if let Some(remark) = remark {
        file.headers_mut().insert("drawhall-remark", HeaderValue::from_static(remark.code()));
    }
    file
}

#[derive(Deserialize)]
pub(super) struct PageChoice {
    #[serde(default)]
    paper: Paper,
    per_page: Option<usize>,
}

/// The command line's advice names flags that a host doesn't have.
pub(super) fn unprintable(cause: Message) -> Problem {
    let words = match cause.code() {
        "font-none-has-title" => message!("page-title-unprintable"),
        "font-none-has-item" => message!(
            "page-item-unprintable",
            text = cause.argument("text"),
            missing = cause.argument("missing")
        ),
        "print-too-many" => message!("page-too-much-paper", most = Arg::count(pdf::MOST_CARDS)),
        _ => cause.clone(),
    };
    Problem::new(StatusCode::CONFLICT, cause).worded(words)
}

/// The paper for every game still to come, which from then on is taken to exist.
pub(super) async fn cards(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    Query(PageChoice { paper, per_page }): Query<PageChoice>,
) -> Result<Response, Problem> {
    if per_page.is_some_and(|count| !pdf::PER_PAGE.contains(&count)) {
        return Err(Problem::new(StatusCode::BAD_REQUEST, message!("hall-bad-per-page")));
    }
    let night = Arc::clone(&hall.snapshot().night);
    let paper_of = |night: &Night| {
        Vec::from_iter(
            night.planned_packs().into_iter().map(|pack| (pack.clone(), night.planned_paper_of(pack.deck()))),
        )
    };
    // A book has a page for each game in turn, even where two games share their serials.
    let pages = || {
        night.numbered_plans().filter_map(|(game, plan)| {
            let cards = Serials(night.books_of(game, plan)?.first, plan.paper?.1);
            Some((night.pack_of(plan).clone(), vec![(Some(game), cards)]))
        })
    };
    let book_size = night.settings.book_size;
    let (printed, planned) =
        (paper_of(&night), if book_size.is_some() { pages().collect() } else { paper_of(&night) });
    let file = blocking(move || {
        if planned.is_empty() {
            return Err(Problem::new(StatusCode::CONFLICT, message!("hall-no-paper")));
        }

        let language = language_of(&headers);
        let options =
            PdfOptions { paper, per_page, font: None, installed_fonts: fonts::installed(), language };
        let titled = |language| {
            let title = night_title(&night, language);
            let (mut runs, mut room) = (Vec::new(), pdf::MOST_CARDS);
            for (pack, ranges) in planned.iter().cloned() {
                runs.push(
                    PrintRun::new(pack, Some(&title), ranges, room)
                        .inspect(|run| room -= run.count())?
                        .in_books(book_size),
                );
            }
            pdf::write(&runs, &options, &|_| {})
        };
        let pdf = match titled(language) {
            // Like the labels, a title that the host never typed can fall back to English.
            Err(cause) if cause.code() == "font-none-has-title" => titled(Language::English),
            written => written,
        };
        Ok(pdf_attachment(planned[0].0.deck(), pdf.map_err(unprintable)?))
    })
    .await?;
    for (pack, ranges) in printed {
        hall.act(Terms::default(), move |_| Ok(Action::Print { deck: pack.deck(), ranges }), |_| Value::Null)
            .await?;
    }
    Ok(file)
}

pub(super) async fn winners(State(hall): State<Arc<Hall>>, _: Host) -> Result<Response, Problem> {
    let (mut csv, snapshot) = (sheet::BYTE_ORDER_MARK.to_vec(), hall.snapshot());
    let has_books = snapshot.night.games.iter().any(|game| game.books.is_some());
    let header = ["game", "stage", "pattern", "prize", "deck", "serial", "name", "call", "ball", "shared_by"];
    let header = Vec::from_iter(header.into_iter().chain(has_books.then_some("book")));
    let rows = results::winners(&snapshot.night, Language::English)
        .map(|(_, winner)| winner)
        .chain(results::raffle_winners(&snapshot.night, Language::English))
        .map(|winner| Vec::from_iter(header.iter().map(|&key| sheet::from_json(&winner[key]))));
    sheet::write_csv(&mut csv, &header, rows)?;
    Ok(attachment("text/csv; charset=utf-8", "winners.csv", csv))
}

/// Public, since it is for the players to check.
pub(super) async fn receipt(
    State(hall): State<Arc<Hall>>,
    Path(number): Path<String>,
) -> Result<Response, Problem> {
    let night = Arc::clone(&hall.snapshot().night);
    let game = night
        .games
        .iter()
        .find(|game| game.number.to_string() == number)
        .ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))?;
    let receipt = Receipt::of(game, &night.settings.title)
        .ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("hall-no-receipt-yet")))?;
    let mut json = Vec::new();
    write_json(&mut json, &receipt)?;
    Ok(attachment("application/json", &format!("game-{}.json", game.number), json))
}
