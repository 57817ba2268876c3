//! The three screens, built into the program, and the QR code that they show.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use qrcode::QrCode;

use super::dictionary;
use super::problem::Problem;
use super::state::Hall;

/// Each name in `web/`, with the file.
macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/", $name)))),*]
    };
}

pub(super) use files;

type Files = &'static [(&'static str, &'static str)];

const COMMON: Files = files!(
    "common/base.css" "common/bingo.js" "common/dom.js" "common/field.js" "common/follower.js"
    "common/icon.svg" "common/items.css" "common/items.js" "common/list.js" "common/press.js"
    "common/panels.css" "common/raffle.js" "common/request.js" "common/saving.js" "common/stream.js"
    "common/too-old.js" "common/words.js"
);

const HALL: Files = files!(
    "host.css" "host.html" "host/actions.js" "host/caller.js" "host/checker.js" "host/closing.js"
    "host/dialogs.js" "host/fundraiser.css" "host/interval.js" "host/keys.js" "host/list.js" "host/main.js"
    "host/money.js" "host/notices.js" "host/patter.js" "host/phones.js" "host/picker.js" "host/plan.js"
    "host/programme.js" "host/raffle-draw.js" "host/raffle-plan.js" "host/sales.js" "host/session.js"
    "host/verdict.js" "host/winners.js" "play.css" "play.html" "play/cards.js" "play/claim.js"
    "play/join.js" "play/main.js" "play/seat.js" "room.css" "room.html" "room/items.css" "room/main.js"
    "room/raffle.css" "room/raffle.js" "room/voice-settings.js" "room/voice.js" "room/window.js"
);

/// Serves these and the common files. The page called `first` is at `/`.
pub(super) fn with_files<S: Clone + Send + Sync + 'static>(own: Files, first: &str) -> Router<S> {
    let script = [("common/dictionary.js", &**dictionary::SCRIPT)];
    COMMON.iter().chain(own).chain(&script).fold(Router::new(), |router, &(name, content)| {
        let (path, kind) = match name.rsplit_once('.') {
            Some((page, "html")) => {
                (format!("/{}", if page == first { "" } else { page }), "text/html; charset=utf-8")
            }
            Some((_, "css")) => (format!("/ui/{name}"), "text/css; charset=utf-8"),
            Some((_, "svg")) => (format!("/ui/{name}"), "image/svg+xml"),
            _ => (format!("/ui/{name}"), "text/javascript; charset=utf-8"),
        };
        router.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], content)))
    })
}

pub(super) fn router() -> Router<Arc<Hall>> {
    with_files(HALL, "play").route("/ui/qr.svg", get(join_code))
}

async fn join_code(State(hall): State<Arc<Hall>>) -> Result<Response, Problem> {
    let code = hall.snapshot().join_url().and_then(|url| QrCode::new(url).ok());
    let code = code.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-phones-off")))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<qrcode::render::svg::Color<'_>>().build())
        .into_response())
}
