//! What a phone asks: to join, to claim, to change its seat, and to have its cards back.

use http::StatusCode;
use qrcode::QrCode;
use serde::{Deserialize, Serialize};

use super::state::Hall;
use super::views::{self, ClaimVerdict};
use crate::app::problem::Problem;
use crate::app::reply::{File, Written};
use crate::app::request::{Asked, Nothing, Sender};
use crate::app::route::{Access, Route};
use crate::night::{Action, Night, Player, Refusal};
use crate::text::plain;

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::get("/ui/qr.svg", join_code).open_to(Access::Public),
        Route::post("/api/players", join).open_to(Access::Public),
        Route::post("/api/claims", claim).open_to(Access::Player),
        Route::post("/ui/seat", change_seat).open_to(Access::Player),
        Route::post("/ui/passes", give_pass),
        Route::post("/ui/passes/use", use_pass).open_to(Access::Anyone),
    ]
}

fn join_code(hall: &Hall, _: Asked<Nothing>) -> Result<File, Problem> {
    let code = hall.snapshot().join_url().and_then(|url| QrCode::new(url).ok());
    let code = code.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-phones-off")))?;
    Ok(File::shown("image/svg+xml", code.render::<qrcode::render::svg::Color<'_>>().build().into()))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerKey {
    id: u32,
    key: String,
}

impl PlayerKey {
    fn of(player: &Player) -> Self {
        Self { id: player.id, key: format!("{}.{}", player.id, player.secret) }
    }
}

fn player_of(sender: Sender) -> Result<u32, Problem> {
    match sender {
        Sender::Player(id) => Ok(id),
        _ => Err(Problem::new(StatusCode::UNAUTHORIZED, message!("hall-needs-player"))),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Join {
    name: String,
    cards: Option<u32>,
}

fn join(hall: &Hall, asked: Asked<Join>) -> Result<Written<PlayerKey>, Problem> {
    hall.rates.joins.allow(asked.peer, asked.now)?;
    let (Join { name, cards }, needs_own_name) = (asked.body, asked.terms.is_careful);
    let joining = |night: &Night| {
        needs_own_name.then(|| night.check_name_free(&name, None)).transpose()?;
        Ok(Action::Join { name, cards: cards.unwrap_or(1) })
    };
    hall.act(asked.terms, joining, |night| PlayerKey::of(night.players.last().expect("one has just joined")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    serial: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Claimed {
    win: bool,
    cards: Vec<ClaimVerdict>,
}

fn claim(hall: &Hall, asked: Asked<Claim>) -> Result<Written<Claimed>, Problem> {
    let (Claim { serial }, player, night) = (asked.body, player_of(asked.sender)?, &hall.snapshot().night);
    // Nervous taps mustn't use up the one that counts.
    let has_new_win = night.open_game().zip(night.player(player)).is_some_and(|(game, player)| {
        let wins = game.wins(&[player.serials()]);
        wins.iter().any(|win| night.is_in_play(game, win.serial) && game.can_claim(win.serial))
    });
    let allowed = hall.rates.claims.allow(player, asked.now);
    allowed.or_else(|refusal| if has_new_win { Ok(()) } else { Err(refusal) })?;
    let verdicts = |night: &Night| {
        let own = night.player(player).into_iter().flat_map(|player| player.serials().range());
        let claimed = own.filter(|&own| serial.is_none_or(|only| only == own));
        let cards = Vec::from_iter(
            claimed.filter_map(|own| views::verdict(night, night.open_game()?, own, asked.language)),
        );
        Claimed { win: cards.iter().any(ClaimVerdict::counts_as_win), cards }
    };
    hall.act(asked.terms, |_| Ok(Action::Claim { player, serial }), verdicts)
}

#[derive(Deserialize)]
struct SeatChange {
    name: Option<String>,
    cards: Option<u32>,
}

fn change_seat(hall: &Hall, asked: Asked<SeatChange>) -> Result<Written<()>, Problem> {
    let (SeatChange { name, cards }, player) = (asked.body, player_of(asked.sender)?);
    hall.rates.seat_changes.allow(player, asked.now)?;
    hall.act(asked.terms, |_| Ok(Action::ChangeSeat { player, name, cards }), |_| ())
}

#[derive(Deserialize)]
struct PassFor {
    id: u32,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pass {
    code: String,
}

fn give_pass(hall: &Hall, Asked { body: PassFor { id }, now, .. }: Asked<PassFor>) -> Result<Pass, Problem> {
    hall.snapshot().night.player(id).ok_or_else(|| Refusal::Invalid(message!("night-unknown-player", id)))?;
    Ok(Pass { code: hall.passes.give(id, now, &mut hall.chance()) })
}

/// Guesses count against the limit on joins.
fn use_pass(hall: &Hall, Asked { body, peer, now, .. }: Asked<Pass>) -> Result<PlayerKey, Problem> {
    hall.rates.joins.allow(peer, now)?;
    let id = hall.passes.take(&plain(&body.code).replace([' ', '-'], ""), now);
    let key = id.and_then(|id| hall.snapshot().night.player(id).map(PlayerKey::of));
    key.ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, message!("hall-unknown-pass")))
}
