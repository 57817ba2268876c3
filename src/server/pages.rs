//! The folder `web`, built into the program.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use include_dir::{Dir, include_dir};

use super::twemoji;
use crate::app::dictionary;

macro_rules! page_locale {
    ($code:literal) => {
        page_locale!($code: "common" "hall" "home" "pool" "lists" "fundraiser" "photo" "paper")
    };
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../locales/pages/", $code, "/", $file, ".ftl"))),*)
    };
}

static DICTIONARY: LazyLock<String> =
    LazyLock::new(|| dictionary::script(page_locale!("en"), page_locale!("zh")));
static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

fn files(folder: &'static Dir<'_>) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(files)).collect()
}

/// Serves each of the `pages` at its path, and under `/ui/` the scripts, styles and icons of the `folders`.
/// A file beside a folder, with its name, goes with it.
pub(super) fn router(pages: &[(&str, &str)], folders: &[&str]) -> Router {
    let script = ("common/dictionary.js".to_owned(), DICTIONARY.as_bytes());
    let is_served =
        |(name, _): &(String, _)| name.split(['/', '.']).next().is_some_and(|first| folders.contains(&first));
    files(&WEB).into_iter().chain([script]).chain(twemoji::files()).filter(is_served).fold(
        Router::new(),
        |router, (name, content)| {
            let serve = |router: Router, path: &str, kind: &'static str| {
                router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], content)))
            };
            let path = format!("/ui/{name}");
            match name.rsplit_once('.') {
                Some((page, "html")) => (pages.iter().filter(|(_, own)| *own == page))
                    .fold(router, |router, (path, _)| serve(router, path, "text/html; charset=utf-8")),
                Some((_, "css")) => serve(router, &path, "text/css; charset=utf-8"),
                Some((_, "svg")) => serve(router, &path, "image/svg+xml"),
                Some((_, "js")) => serve(router, &path, "text/javascript; charset=utf-8"),
                _ => router,
            }
        },
    )
}
