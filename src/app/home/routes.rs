//! The home page's routes.

use super::state::Home;
use super::{
    cards, catalogue, check, decks, inputs, kept_photos, list_library, nights, odds, play, pools, tickets,
};
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::app::route::Route;
use crate::app::{links, lists};

impl Home {
    pub(crate) fn routes() -> Vec<Route<Self>> {
        let own = [
            Route::post("/do/games", catalogue::games),
            Route::post_files("/do/text", inputs::as_text),
            Route::post("/do/fetch", inputs::fetch),
            Route::post_files("/do/check", check::answer),
            Route::post_files("/do/check.csv", check::report),
            Route::post("/do/kept-photo", kept_photos::send),
            Route::post("/do/pick", play::quick_pick),
            Route::post("/do/lottery", play::lottery),
            Route::post("/do/bingo", play::bingo),
            Route::post("/do/deck", cards::preview),
            Route::post("/do/cards.pdf", cards::print),
            Route::post("/do/deck/page", cards::first_page),
            Route::post("/do/themes", cards::themes),
            Route::post("/do/links", cards::hand_out),
            Route::post("/do/card", links::open),
            Route::post("/do/decks", decks::list),
            Route::post("/do/decks/remove", decks::remove),
            Route::post("/do/decks/bring-back", decks::bring_back),
            Route::post("/do/odds", odds::chart),
            Route::post("/do/nights", nights::list),
            Route::post("/do/nights/new", nights::begin),
            Route::post("/do/nights/open", nights::open),
            Route::post_files("/do/nights/add", nights::add),
            Route::post("/do/nights/stop", nights::stop),
            Route::post("/do/stop", stop),
        ];
        let for_lists = lists::routes().into_iter().chain(list_library::routes());
        own.into_iter().chain(for_lists).chain(pools::routes()).chain(tickets::routes()).collect()
    }
}

fn stop(home: &Home, _: Asked<Nothing>) -> Result<(), Problem> {
    home.carrier.stop();
    Ok(())
}
