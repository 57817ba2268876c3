//! "My tickets": those that wait in the data folder for their draws.

mod keeping;
mod results;
mod shelf;
mod view;

use super::state::Home;
use crate::app::route::Route;

pub(super) fn routes() -> Vec<Route<Home>> {
    vec![
        Route::post("/do/tickets", view::list),
        Route::post_files("/do/tickets/keep", keeping::keep),
        Route::post_files("/do/tickets/results", results::enter),
        Route::post("/do/tickets/remove", shelf::remove),
        Route::post("/do/tickets/restore", shelf::restore),
    ]
}
