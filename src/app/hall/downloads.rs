//! The files that a night gives out: its cards, its winners, its receipts and itself.

use http::StatusCode;
use serde::Deserialize;
use serde_json::json;

use super::results::{self, WinnerView};
use super::state::Hall;
use super::titles::night_title;
use crate::Language;
use crate::app::printing::{check_per_page, pdf_file, unprintable};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, TableFor, Terms};
use crate::app::route::{Access, Route};
use crate::night::receipt::Receipt;
use crate::night::{Action, Night, PrintRun, Serials};
use crate::pdf::{self, Paper, PdfOptions};
use crate::report::closing::raffle_name;
use crate::report::raffle::prize_text;
use crate::report::sheet::{self, Cell, maybe, number, text};
use crate::report::write_json;

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::get("/api/cards.pdf", cards),
        Route::get("/api/winners.csv", winners),
        Route::get("/ui/night.db", night_file),
        // It is for the players to check.
        Route::get("/api/games/{number}/receipt", receipt).open_to(Access::Public),
    ]
}

#[derive(Deserialize)]
struct PageChoice {
    #[serde(default)]
    paper: Paper,
    per_page: Option<usize>,
}

/// The paper for every game still to come, which from then on is taken to exist.
fn cards(hall: &Hall, Asked { body, language, .. }: Asked<PageChoice>) -> Result<File, Problem> {
    let (PageChoice { paper, per_page }, night) = (body, &hall.snapshot().night);
    check_per_page(per_page)?;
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
        (paper_of(night), if book_size.is_some() { pages().collect() } else { paper_of(night) });
    if planned.is_empty() {
        return Err(Problem::new(StatusCode::CONFLICT, message!("hall-no-paper")));
    }
    let options = PdfOptions { paper, per_page, font: None, fonts: (hall.venue.fonts)()?, language };
    let titled = |language| {
        let title = night_title(night, language);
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
    let file = pdf_file(planned[0].0.deck(), pdf.map_err(unprintable)?);
    for (pack, ranges) in printed {
        hall.act(Terms::default(), |_| Ok(Action::Print { deck: pack.deck(), ranges }), |_| ())?;
    }
    Ok(file)
}

const WINNER_COLUMNS: [&str; 11] =
    ["game", "stage", "pattern", "prize", "deck", "serial", "name", "call", "ball", "shared_by", "book"];

fn game_row(winner: WinnerView) -> Vec<Cell> {
    vec![
        number(winner.played.game),
        number(winner.played.stage),
        text(winner.pattern),
        text(winner.played.prize),
        text(winner.deck.to_string()),
        number(winner.serial),
        text(winner.name.unwrap_or_default()),
        number(winner.call),
        sheet::from_json(&json!(winner.ball)),
        number(winner.shared_by),
        maybe(winner.book),
    ]
}

/// Those who hold a raffle's prize, in the columns of a game's winners.
fn raffle_rows(night: &Night, language: Language) -> impl Iterator<Item = Vec<Cell>> {
    let begun = night.raffles.iter().filter_map(|plan| Some((plan, plan.raffle.as_ref()?)));
    begun.flat_map(move |(plan, raffle)| {
        raffle.drawn().filter(|drawn| !drawn.is_absent).map(move |drawn| {
            let prize = (&*raffle.terms.prizes[drawn.prize], raffle.terms.half);
            let cell = |column| match column {
                "stage" => number(drawn.prize + 1),
                "pattern" => text(language.say(&raffle_name(night, plan))),
                "prize" => text(prize_text(night, prize, drawn.prize, language)),
                "name" => text(drawn.ticket()),
                _ => text(""),
            };
            WINNER_COLUMNS.map(cell).into()
        })
    })
}

fn winners(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let language = asked.reader().unwrap_or_default();
    let (mut csv, night) = (sheet::BYTE_ORDER_MARK.to_vec(), &hall.snapshot().night);
    let width = WINNER_COLUMNS.len() - usize::from(night.games.iter().all(|game| game.books.is_none()));
    let rows = results::winners(night, language).map(game_row).chain(raffle_rows(night, language));
    sheet::write_csv(&mut csv, &WINNER_COLUMNS[..width], rows.map(|row| row.into_iter().take(width)))?;
    Ok(File::csv("winners.csv", csv, asked.reader()))
}

fn night_file(hall: &Hall, _: Asked<Nothing>) -> Result<File, Problem> {
    Ok(File::database("night.db", hall.file_bytes()?))
}

fn receipt(hall: &Hall, asked: Asked<Nothing>) -> Result<File, Problem> {
    let night = &hall.snapshot().night;
    let game = night.games.iter().find(|game| game.number.to_string() == asked.place);
    let game = game.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))?;
    let receipt = Receipt::of(game, &night.settings.title)
        .ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("hall-no-receipt-yet")))?;
    let mut json = Vec::new();
    write_json(&mut json, &receipt)?;
    Ok(File::to_save("application/json", &format!("game-{}.json", game.number), json))
}
