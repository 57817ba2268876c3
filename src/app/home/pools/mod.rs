//! The pools that are kept in the data folder.

mod change;
mod corrections;
mod entering;
mod files;
mod overview;
mod pages;
mod restoring;
mod shelf;

pub(super) use corrections::{Parts, of_tickets as ticket_parts};
pub(super) use entering::{MultiplierChoice, WhichDraw};
pub(super) use overview::likely_days;

use super::state::Home;
use crate::app::route::Route;

pub(super) fn routes() -> Vec<Route<Home>> {
    vec![
        Route::post("/do/pools", shelf::list),
        Route::post("/do/pools/new", shelf::begin),
        Route::post_files("/do/pools/add", files::add),
        Route::post("/do/pool/file", files::save),
        Route::post("/do/pool", pages::overview),
        Route::post("/do/pool/draws", pages::draws),
        Route::post("/do/pool/draw", pages::draw),
        Route::post("/do/pool/member", pages::member),
        Route::post("/do/pool/history", pages::history),
        Route::post("/do/pool/export", pages::export),
        Route::post("/do/pool/shared", pages::shared),
        Route::post_files("/do/pool/change", change::answer),
        Route::post("/do/pool/copies", restoring::copies),
        Route::post("/do/pool/restore", restoring::restore),
    ]
}
