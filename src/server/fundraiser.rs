//! The hall's routes for sales, the closing sheet and raffles, where typed text must be read first.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::{Asked, take};
use super::downloads::attachment;
use super::guard::{Host, language_of};
use super::lists::{FileName, file_in};
use super::problem::{Problem, blocking};
use super::state::Hall;
use crate::import::{amount, names};
use crate::night::raffle::receipt::RaffleReceipt;
use crate::night::{Action, Figure, RaffleChanges};
use crate::report::closing::{Closing, raffle_name};
use crate::report::{sheet, write_json};
use crate::text::excerpt;
use crate::{Fault, Money, Source};

pub(super) fn router() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/sales", post(sell))
        .route("/api/sales/amount", post(set_amount))
        .route("/api/sales/currency", post(set_currency))
        .route("/api/closing", get(closing))
        .route("/api/closing.csv", get(closing_csv))
        .route("/api/raffles", post(plan_raffle))
        .route("/api/raffles/{id}/receipt", get(receipt))
        .route("/ui/raffles/names", post(names_in_file))
}

/// `None` for an empty box.
fn money(hall: &Hall, typed: &str) -> Result<Option<Money>, Problem> {
    let code = &hall.snapshot().night.sales.currency;
    let amount = amount::typed(typed, code);
    if amount.is_none() && !typed.trim().is_empty() {
        refuse!("hall-bad-amount", text = excerpt(typed));
    }
    Ok(amount)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sale {
    books: String,
    #[serde(default)]
    price: String,
}

async fn sell(State(hall): State<Arc<Hall>>, _: Host, asked: Asked<Sale>) -> Result<Response, Problem> {
    let price = money(&hall, &asked.body.price)?;
    take(&hall, asked.terms, Action::Sell { books: asked.body.books, price }).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Amount {
    figure: Figure,
    amount: String,
}

async fn set_amount(
    State(hall): State<Arc<Hall>>,
    _: Host,
    asked: Asked<Amount>,
) -> Result<Response, Problem> {
    let amount = money(&hall, &asked.body.amount)?;
    take(&hall, asked.terms, Action::SetAmount { figure: asked.body.figure, amount }).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Currency {
    code: String,
}

async fn set_currency(
    State(hall): State<Arc<Hall>>,
    _: Host,
    asked: Asked<Currency>,
) -> Result<Response, Problem> {
    let code = asked.body.code;
    if ![0, 3].contains(&code.len()) || !code.bytes().all(|letter| letter.is_ascii_uppercase()) {
        refuse!("hall-bad-currency");
    }
    take(&hall, asked.terms, Action::SetCurrency(code)).await
}

async fn closing(State(hall): State<Arc<Hall>>, _: Host, headers: HeaderMap) -> Json<Value> {
    Json(Closing::of(&hall.snapshot().night).json(language_of(&headers)))
}

async fn closing_csv(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let mut csv = sheet::BYTE_ORDER_MARK.to_vec();
    Closing::of(&hall.snapshot().night).write_csv(&mut csv, language_of(&headers))?;
    Ok(attachment("text/csv; charset=utf-8", "closing-sheet.csv", csv))
}

fn refused(fault: Fault) -> Problem {
    message!("night-bad-raffle", cause = fault.headline()).into()
}

async fn plan_raffle(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    asked: Asked<RaffleChanges>,
) -> Result<Response, Problem> {
    let (mut changes, name) = (asked.body, say!(language_of(&headers), "list-typed"));
    // The mark rules out a guess at the encoding.
    let read = |text: &String| names::read(Source::from_bytes(&name, ["\u{feff}", text].concat()));
    changes.people = changes.names.as_ref().map(read).transpose().map_err(refused)?;
    take(&hall, asked.terms, Action::PlanRaffle(changes)).await
}

/// A file of names, as lines for the page's box.
async fn names_in_file(
    _: Host,
    Query(FileName { name }): Query<FileName>,
    body: Body,
) -> Result<Json<Value>, Problem> {
    let bytes = file_in(body).await?;
    blocking(move || {
        let people = names::read(Source::from_bytes(&excerpt(&name), bytes)).map_err(refused)?;
        let lines = people.iter().map(|person| format!("{}, {}\n", person.name, person.count));
        Ok(Json(json!({ "names": String::from_iter(lines) })))
    })
    .await
}

/// Public, since it is for the ticket holders to check.
async fn receipt(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let night = Arc::clone(&hall.snapshot().night);
    let plan = night.raffles.iter().find(|plan| plan.id.to_string() == id);
    let plan = plan.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))?;
    let raffle = plan.raffle.as_ref().filter(|_| plan.ended_at.is_some());
    let raffle = raffle.ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("hall-no-receipt-yet")))?;
    let mut json = Vec::new();
    let name = language_of(&headers).say(&raffle_name(&night, plan));
    write_json(&mut json, &RaffleReceipt::of(raffle, &name))?;
    Ok(attachment("application/json", &format!("raffle-{}.json", plan.id), json))
}
