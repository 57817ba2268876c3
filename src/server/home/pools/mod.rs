//! The pools that are kept in the data folder.

mod change;
mod overview;
mod pages;

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::state::{Asked, Home};
use crate::Message;
use crate::jobs::pool::new_book;
use crate::pool::Book;
use crate::server::problem::Problem;
use crate::store::PoolFile;
use crate::store::shelf::Shelf;

pub(super) fn routes() -> Router<Arc<Home>> {
    Router::new()
        .route("/do/pools", post(list))
        .route("/do/pools/new", post(begin))
        .route("/do/pool", post(pages::overview))
        .route("/do/pool/draws", post(pages::draws))
        .route("/do/pool/draw", post(pages::draw))
        .route("/do/pool/member", post(pages::member))
        .route("/do/pool/history", post(pages::history))
        .route("/do/pool/export", post(pages::export))
        .route("/do/pool/change", post(change::answer))
}

impl Home {
    fn pool_shelf(&self) -> Shelf {
        self.shelf("pools", "db")
    }

    fn pool_file(&self, name: &str) -> Result<PoolFile, Message> {
        PoolFile::open(&self.pool_shelf().find(name)?)
    }

    fn book(&self, name: &str) -> Result<Book, Message> {
        self.pool_file(name)?.load()
    }
}

async fn list(asked: Asked<Value>) -> Result<Json<Value>, Problem> {
    asked.answer(|home, _, _| Ok(Json(home.pool_shelf().list().into_iter().map(|own| own.0).collect()))).await
}

#[derive(Deserialize)]
struct NewPool {
    name: String,
    currency: String,
}

async fn begin(asked: Asked<NewPool>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, NewPool { name, currency }, _| {
            let (name, path) = home.pool_shelf().place_for(&name)?;
            PoolFile::create(&path, &new_book(&name, &currency)?)?;
            Ok(Json(json!({ "name": name })))
        })
        .await
}
