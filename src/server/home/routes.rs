//! The home page's routes, and who may use them.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, Response};
use axum::routing::{get, post};
use axum::{Json, Router};

use super::pools;
use super::state::Home;
use super::{cards, catalogue, check, inputs, nights, odds, play};
use crate::server::guard;
use crate::server::pages::{files, with_files};
use crate::server::problem::Problem;

/// The largest file that is read, as it grows in base64, and room for some more.
const LARGEST_BODY: usize = 64 << 20;
/// One page does all these jobs, each at an address of its own.
const JOBS: [&str; 6] = ["/play", "/check", "/pool", "/cards", "/night", "/odds"];

pub(super) fn router(home: Arc<Home>) -> Router {
    let own = files!(
        "home.css" "home.html" "home/answer.js" "home/api.js" "home/balls.js" "home/bingo.js" "home/cards.js"
        "home/check.js" "home/controls.js" "home/games.css" "home/inputs.js" "home/lines.js" "home/lottery.js"
        "home/main.js" "home/night.js" "home/odds.js" "home/play.js" "home/shell.js" "home/slip.js"
        "home/start.js" "home/tapping.js" "pool/pool.css" "pool/book.js" "pool/draws.js" "pool/forms.js"
        "pool/history.js" "pool/list.js" "pool/members.js" "pool/message.js" "pool/page.js" "pool/reading.js"
        "pool/sheet.js"
    );
    let page = own[1].1;
    JOBS.iter()
        .fold(with_files(own, "home"), |router, job| router.route(job, get(async move || Html(page))))
        .route("/do/games", post(catalogue::games))
        .route("/do/text", post(inputs::as_text))
        .route("/do/fetch", post(inputs::fetch))
        .route("/do/check", post(check::answer))
        .route("/do/check.csv", post(check::report))
        .route("/do/pick", post(play::quick_pick))
        .route("/do/lottery", post(play::lottery))
        .route("/do/bingo", post(play::bingo))
        .route("/do/deck", post(cards::preview))
        .route("/do/list/file", post(cards::take_file))
        .route("/api/pictures/{id}", get(cards::picture))
        .route("/do/cards.pdf", post(cards::print))
        .route("/do/odds", post(odds::chart))
        .route("/do/nights", post(nights::list))
        .route("/do/nights/new", post(nights::begin))
        .route("/do/nights/open", post(nights::open))
        .route("/do/nights/stop", post(nights::stop))
        .route("/do/stop", post(stop))
        .merge(pools::routes())
        .fallback(async || Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-page")))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(Arc::clone(&home), every_request))
        .with_state(home)
}

/// Waits a moment, so that this answer gets out first.
async fn stop(State(home): State<Arc<Home>>) -> Json<bool> {
    tokio::spawn(async move {
        tokio::time::sleep(Duration::from_millis(200)).await;
        home.stop_asked.notify_one();
    });
    Json(true)
}

/// Everything under `/do/` needs the token.
async fn every_request(State(home): State<Arc<Home>>, request: Request, next: Next) -> Response {
    let key = request
        .headers()
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let may_ask = !request.uri().path().starts_with("/do/") || key.is_some_and(|key| home.token.opens(key));
    let locked = || Problem::new(StatusCode::UNAUTHORIZED, message!("home-locked"));
    let admitted =
        guard::admit(&[], request.headers()).and_then(|()| may_ask.then_some(()).ok_or_else(locked));
    guard::answer(admitted, request, next).await
}
