//! The part of the state that only the host sees.

use serde_json::{Value, json};

use super::verdicts::name_of;
use crate::night::{Drawing, Game, Night, Plan, Player, Settings, Stage};
use crate::server::snapshot::Snapshot;

/// Every accepted winner of the night.
pub(in crate::server) fn winners(night: &Night) -> Vec<Value> {
    let stages = night.games.iter().flat_map(|game| {
        (1..).zip(game.plan.stages.iter().zip(&game.rounds)).map(move |stage| (game, stage))
    });
    let rows = stages.flat_map(|(game, (number, (stage, round)))| {
        round.winners.iter().map(move |winner| {
            let ball = game.calls.balls().get(usize::from(winner.call).wrapping_sub(1));
            json!({
                "game": game.number, "stage": number, "pattern": stage.pattern.name(), "prize": stage.prize,
                "deck": game.deck, "serial": winner.serial, "name": name_of(night, winner.serial),
                "call": winner.call, "ball": ball, "shared_by": round.winners.len(),
            })
        })
    });
    rows.collect()
}

fn settings(settings: &Settings) -> Value {
    let Settings { title, pace, cage, phones, address, joining, approval, cards_per_player } = settings;
    json!({
        "title": title, "pace": pace, "cage": cage, "phones": phones, "address": address,
        "joining": joining, "approval": approval, "cards_per_player": cards_per_player,
    })
}

fn planned(plan: &Plan) -> Value {
    let stage = |stage: &Stage| json!({ "pattern": Drawing::of(&stage.pattern), "prize": stage.prize });
    json!({ "stages": plan.stages.iter().map(stage).collect::<Value>(), "paper": plan.paper })
}

fn started(game: &Game) -> Value {
    json!({
        "number": game.number, "paper": game.plan.paper, "calls": game.balls_out(), "ended": game.has_ended,
    })
}

fn player(player: &Player) -> Value {
    json!({ "id": player.id, "name": player.name, "serials": player.serials(), "standing": player.standing })
}

pub(in crate::server) fn host(snapshot: &Snapshot) -> Value {
    let night = &*snapshot.night;
    let claims = night.open_game().into_iter().flat_map(|game| {
        game.claims.iter().map(|&serial| json!({ "serial": serial, "name": name_of(night, serial) }))
    });
    json!({
        "deck": night.deck, "settings": settings(&night.settings),
        "programme": night.programme.iter().map(planned).collect::<Value>(),
        "addresses": snapshot.addresses, "trouble": snapshot.trouble, "claims": claims.collect::<Value>(),
        "games": night.games.iter().map(started).collect::<Value>(), "winners": winners(night),
        "players": night.players.iter().map(player).collect::<Value>(),
    })
}
