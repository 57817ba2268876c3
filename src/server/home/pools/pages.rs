//! What a pool's page reads from its book.

use axum::Json;
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::overview::{self, PAGE};
use crate::jobs::pool::WhichDraw;
use crate::pool::{Fact, Statement};
use crate::report::pool::{Telling, export, history, member, message};
use crate::report::{Format, sheet};
use crate::server::downloads::attachment;
use crate::server::home::state::Asked;
use crate::server::problem::Problem;
use crate::store::today;
use crate::text::excerpt;
use crate::text::name_key;

/// How many more of a long list come each time that more is asked for.
const MORE: usize = 10 * PAGE;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Reading {
    pool: String,
    /// How many of a list the page has already.
    skip: usize,
    draw: WhichDraw,
    member: Option<String>,
    table: String,
    /// Words that an entry must have.
    search: String,
}

async fn read<R: Send + 'static>(
    asked: Asked<Reading>,
    work: fn(Telling<'_, '_>, &Reading) -> Result<R, Problem>,
) -> Result<R, Problem> {
    asked
        .answer(move |home, reading, language| {
            let book = home.book(&reading.pool)?;
            work(Telling { now: &Statement::of(&book)?, language }, &reading)
        })
        .await
}

pub(super) async fn overview(asked: Asked<Reading>) -> Result<Json<Value>, Problem> {
    read(asked, |telling, _| Ok(Json(overview::of_book(telling, today())))).await
}

pub(super) async fn draws(asked: Asked<Reading>) -> Result<Json<Value>, Problem> {
    read(asked, |telling, reading| Ok(Json(overview::settled(telling, reading.skip, MORE)))).await
}

/// One draw with its message, and each member's part of it.
pub(super) async fn draw(asked: Asked<Reading>) -> Result<Json<Value>, Problem> {
    read(asked, |telling, reading| {
        let draw = message::choose(&reading.draw.fitting(telling.now)?, false)?;
        let parts = (0..draw.shares.len()).filter(|&at| draw.shares[at] > 0).map(|at| {
            let [cost, won] = [draw.costs[at], draw.winnings[at]].map(|amount| telling.money(amount));
            json!([telling.now.members.all[at].name, draw.shares[at].to_string(), cost, won])
        });
        Ok(Json(json!({
            "draw": overview::of_draw(telling, draw),
            "message": message::of_draw(telling, draw),
            "parts": Value::from_iter(parts),
            "bets": Value::from_iter(draw.bets().map(|bet| bet.text())),
        })))
    })
    .await
}

pub(super) async fn member(asked: Asked<Reading>) -> Result<Json<Value>, Problem> {
    read(asked, |telling, reading| {
        let index = telling.now.members.place_of(reading.member.as_deref().unwrap_or_default())?;
        let own = member::statement(telling, index);
        let id = Some(telling.now.members.all[index].id);
        let joining = telling
            .now
            .book
            .standing()
            .find(|(_, fact)| matches!(fact, Fact::Join { .. }) && fact.member() == id);
        Ok(Json(json!({
            "rows": Value::from_iter(own.rows(telling).rev()),
            "message": own.message(telling),
            "joining": joining.map(|(number, _)| number),
        })))
    })
    .await
}

/// The newest first, each with the parts that a correction can change.
pub(super) async fn history(asked: Asked<Reading>) -> Result<Json<Value>, Problem> {
    read(asked, |telling, reading| {
        let (length, words) = (telling.now.book.len(), reading.search.split_whitespace().map(name_key));
        let words = Vec::from_iter(words);
        let has_words = |number: &u32| {
            words.is_empty() || {
                let text = name_key(&format!("{number} {}", history::entry(telling, *number).text));
                words.iter().all(|word| text.contains(word))
            }
        };
        let numbers = Vec::from_iter((1..=length).rev().filter(has_words));
        let page = numbers.iter().skip(reading.skip).take(if reading.skip == 0 { PAGE } else { MORE });
        let items = page.map(|&number| {
            let mut own = json!(history::entry(telling, number));
            own["parts"] =
                telling.now.book.entry(number).and_then(|own| parts(telling, own.fact.as_ref()?)).into();
            own
        });
        Ok(Json(json!({ "items": Value::from_iter(items), "count": numbers.len() })))
    })
    .await
}

fn parts(telling: Telling<'_, '_>, fact: &Fact) -> Option<Value> {
    let name = fact.member().map(|id| telling.member_name(id));
    Some(match fact {
        Fact::Join { date, shares, .. } => {
            json!({ "name": name, "date": date, "shares": shares.to_string() })
        }
        Fact::Leave { date, .. } => json!({ "name": name, "date": date }),
        Fact::SitOut(_) => json!({ "name": name, "date": "", "issue": "" }),
        Fact::Pay(own) | Fact::Payout(own) => {
            json!({ "name": name, "amount": own.amount, "date": own.date, "note": own.note })
        }
        Fact::Prize { amount, .. } | Fact::Tax { amount, .. } => json!({ "amount": amount }),
        Fact::Tickets(tickets) => json!({ "game": tickets.game, "date": "", "issue": "", "draws": "" }),
        Fact::Results(_) => return None,
    })
}

pub(super) async fn export(asked: Asked<Reading>) -> Result<Response, Problem> {
    read(asked, |telling, reading| {
        let mut csv = sheet::BYTE_ORDER_MARK.to_vec();
        let table = match (&reading.member, export::Table::named(&reading.table)) {
            (Some(name), _) => {
                member::write(&mut csv, telling, telling.now.members.place_of(name)?, Format::Csv)?;
                "statement"
            }
            (None, Some(table)) => export::write(&mut csv, telling, table).map(|()| &reading.table)?,
            (None, None) => refuse!("hall-malformed", cause = excerpt(&reading.table)),
        };
        Ok(attachment("text/csv; charset=utf-8", &format!("pool-{table}.csv"), csv))
    })
    .await
}
