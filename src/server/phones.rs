//! What a phone asks: to join, to claim, to change its seat, and to have its cards back.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::Asked;
use super::events::json_text;
use super::guard::{Host, Phone, language_of};
use super::problem::{Problem, blocking};
use super::state::Hall;
use super::views;
use crate::night::{Action, Night, Player, Refusal};
use crate::text::plain;

fn key_of(player: &Player) -> Value {
    json!({ "id": player.id, "key": format!("{}.{}", player.id, player.secret) })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Join {
    name: String,
    cards: Option<u32>,
}

pub(super) async fn join(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Asked { body: Join { name, cards }, terms, .. }: Asked<Join>,
) -> Result<Response, Problem> {
    hall.limits.joins.allow(peer.ip())?;
    let needs_own_name = terms.is_careful;
    let joining = move |night: &Night| {
        needs_own_name.then(|| night.check_name_free(&name, None)).transpose()?;
        Ok(Action::Join { name, cards: cards.unwrap_or(1) })
    };
    hall.act(terms, joining, |night| json!(night.players.last().map(key_of))).await.map(json_text)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Claim {
    serial: Option<u32>,
}

pub(super) async fn claim(
    State(hall): State<Arc<Hall>>,
    Phone(player): Phone,
    headers: HeaderMap,
    Asked { body: Claim { serial }, terms, .. }: Asked<Claim>,
) -> Result<Response, Problem> {
    // Nervous taps mustn't use up the one that counts.
    let night = Arc::clone(&hall.snapshot().night);
    let has_new_win = night.open_game().zip(night.player(player)).is_some_and(|(game, player)| {
        let wins = game.wins(&[player.serials()]);
        wins.iter().any(|win| night.is_in_play(game, win.serial) && game.can_claim(win.serial))
    });
    hall.limits.claims.allow(player).or_else(|refusal| if has_new_win { Ok(()) } else { Err(refusal) })?;
    let language = language_of(&headers);
    let verdicts = move |night: &Night| {
        let own = night.player(player).into_iter().flat_map(|player| player.serials().range());
        let claimed = own.filter(|&own| serial.is_none_or(|only| only == own));
        let cards = Vec::from_iter(
            claimed.filter_map(|own| views::verdict(night, night.open_game()?, own, language)),
        );
        let has_won = cards.iter().any(|card| card["win"] == true && card["in_game"] == true);
        json!({ "win": has_won, "cards": cards })
    };
    hall.act(terms, move |_| Ok(Action::Claim { player, serial }), verdicts).await.map(json_text)
}

#[derive(Deserialize)]
pub(super) struct SeatChange {
    name: Option<String>,
    cards: Option<u32>,
}

pub(super) async fn change_seat(
    State(hall): State<Arc<Hall>>,
    Phone(player): Phone,
    Asked { body: SeatChange { name, cards }, terms, .. }: Asked<SeatChange>,
) -> Result<Response, Problem> {
    hall.limits.seat_changes.allow(player)?;
    hall.act(terms, move |_| Ok(Action::ChangeSeat { player, name, cards }), |_| json!({}))
        .await
        .map(json_text)
}

#[derive(Deserialize)]
pub(super) struct PassFor {
    id: u32,
}

pub(super) async fn give_pass(
    State(hall): State<Arc<Hall>>,
    _: Host,
    asked: Asked<PassFor>,
) -> Result<Json<Value>, Problem> {
    let id = asked.body.id;
    hall.snapshot().night.player(id).ok_or_else(|| Refusal::Invalid(message!("night-unknown-player", id)))?;
    blocking(move || Ok(Json(json!({ "code": hall.passes.give(id, |bound| hall.random_below(bound)) }))))
        .await
}

#[derive(Deserialize)]
pub(super) struct Pass {
    code: String,
}

/// Guesses count against the limit on joins.
pub(super) async fn use_pass(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    asked: Asked<Pass>,
) -> Result<Json<Value>, Problem> {
    hall.limits.joins.allow(peer.ip())?;
    let (id, snapshot) =
        (hall.passes.take(&plain(&asked.body.code).replace([' ', '-'], "")), hall.snapshot());
    let player = id.and_then(|id| snapshot.night.player(id));
    player
        .map(key_of)
        .map(Json)
        .ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, message!("hall-unknown-pass")))
}
