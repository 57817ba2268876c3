//! What each screen is told. No view holds a game's secret or a ball still to come.

use serde_json::{Value, json};

use super::snapshot::Snapshot;
use crate::bingo::Deck;
use crate::night::{Drawing, Game, Night, Plan, Player, Serials, Settings, Stage, Standing, Winner};
use crate::report::cards::{layout_json, rows_json};
use crate::report::claim::verdict_json;

/// A wall has room for this many winning cards, and a host for this many other winners.
const CARDS_SHOWN: usize = 6;
const OTHERS_SHOWN: usize = 50;

fn name_of(night: &Night, serial: u32) -> Option<&str> {
    night.holder(serial).map(|player| player.name.as_str())
}

fn outline(plan: &Plan) -> Value {
    plan.stages.iter().map(|stage| json!({ "pattern": stage.pattern.name(), "prize": stage.prize })).collect()
}

/// A stage's winner, with the card as it stood when it won.
fn winning_card(night: &Night, game: &Game, stage: &Stage, winner: &Winner) -> Option<Value> {
    let mut calls = game.calls.clone();
    calls.truncate(winner.call.into());
    let mut card = verdict_json(winner.serial, &game.deck.card(winner.serial)?, &stage.pattern, &calls);
    card["name"] = json!(name_of(night, winner.serial));
    Some(card)
}

fn current(night: &Night, game: &Game) -> Value {
    let (stage, winners) = (game.stage(), &game.round().winners);
    let cards =
        winners.iter().take(CARDS_SHOWN).filter_map(|winner| winning_card(night, game, stage, winner));
    json!({
        "number": game.number, "open": !game.has_ended, "cage": game.is_from_cage(),
        "fingerprint": game.fingerprint(), "room_number": game.room_number,
        "stage": game.rounds.len(), "stages": outline(&game.plan), "pattern": Drawing::of(&stage.pattern), "prize": stage.prize,
        "checking": !game.has_ended && !game.claims.is_empty(), "winner_count": winners.len(), "winners": cards.collect::<Value>(),
    })
}

pub(super) fn calls(night: &Night) -> &[u8] {
    night.games.last().map_or(&[], |game| game.calls.balls())
}

pub(super) fn public(snapshot: &Snapshot) -> Value {
    let (night, settings) = (&*snapshot.night, &snapshot.night.settings);
    let next = night.programme.first().filter(|_| night.open_game().is_none());
    let next = next.map(|plan| json!({ "number": night.next_game_number(), "stages": outline(plan), "pattern": plan.stages.first().map(|stage| Drawing::of(&stage.pattern)) }));
    json!({
        "night": snapshot.identity.id, "title": settings.title, "game": night.variant(), "layout": layout_json(night.variant()),
        "calls": calls(night), "calling": night.is_calling, "current": night.games.last().map(|game| current(night, game)), "next": next,
        "join_url": snapshot.join_url(), "joining": settings.joining, "cards_per_player": settings.cards_per_player,
    })
}

/// A card's verdict in the open game.
pub(super) fn verdict(night: &Night, game: &Game, serial: u32) -> Option<Value> {
    let mut card = verdict_json(serial, &game.deck.card(serial)?, &game.stage().pattern, &game.calls);
    card["late"] = json!(card["call"].as_u64().is_some_and(|call| game.is_late(call as u8)));
    card["name"] = json!(name_of(night, serial));
    card["in_game"] = json!(night.is_in_play(game, serial));
    card["accepted"] = json!(game.is_winner(serial));
    card["dismissed"] = json!(game.was_dismissed(serial));
    Some(card)
}

/// A verdict, and who else has won.
pub(super) fn lookup(night: &Night, game: &Game, serial: u32) -> Option<Value> {
    let mut card = verdict(night, game, serial)?;
    let mut others = game.wins(&game.serials());
    others.retain(|other| other.serial != serial && night.is_in_play(game, other.serial));
    let other = |&Winner { serial, call }: &Winner| json!({ "serial": serial, "call": call, "name": name_of(night, serial), "late": game.is_late(call), "accepted": game.is_winner(serial) });
    card["others"] = others.iter().take(OTHERS_SHOWN).map(other).collect();
    card["other_count"] = json!(others.len());
    Some(card)
}

/// Every accepted winner of the night.
pub(super) fn winners(night: &Night) -> Vec<Value> {
    let stages = night.games.iter().flat_map(|game| {
        (1..).zip(game.plan.stages.iter().zip(&game.rounds)).map(move |stage| (game, stage))
    });
    let rows = stages.flat_map(|(game, (number, (stage, round)))| {
        round.winners.iter().map(move |winner| {
            json!({
                "game": game.number, "stage": number, "pattern": stage.pattern.name(), "prize": stage.prize, "deck": game.deck,
                "serial": winner.serial, "name": name_of(night, winner.serial), "call": winner.call,
                "ball": game.calls.balls().get(usize::from(winner.call).wrapping_sub(1)), "shared_by": round.winners.len(),
            })
        })
    });
    rows.collect()
}

fn settings(settings: &Settings) -> Value {
    let Settings { title, pace, cage, phones, address, joining, approval, cards_per_player } = settings;
    json!({ "title": title, "pace": pace, "cage": cage, "phones": phones, "address": address, "joining": joining, "approval": approval, "cards_per_player": cards_per_player })
}

fn planned(plan: &Plan) -> Value {
    let stage = |stage: &Stage| json!({ "pattern": Drawing::of(&stage.pattern), "prize": stage.prize });
    json!({ "stages": plan.stages.iter().map(stage).collect::<Value>(), "paper": plan.paper })
}

pub(super) fn host(snapshot: &Snapshot) -> Value {
    let night = &*snapshot.night;
    let player = |player: &Player| json!({ "id": player.id, "name": player.name, "serials": player.serials(), "standing": player.standing });
    let claims = night.open_game().into_iter().flat_map(|game| {
        game.claims.iter().map(|&serial| json!({ "serial": serial, "name": name_of(night, serial) }))
    });
    let game = |game: &Game| json!({ "number": game.number, "paper": game.plan.paper, "calls": game.balls_out(), "ended": game.has_ended });
    json!({
        "deck": night.deck, "settings": settings(&night.settings), "programme": night.programme.iter().map(planned).collect::<Value>(),
        "addresses": snapshot.addresses, "trouble": snapshot.trouble, "claims": claims.collect::<Value>(),
        "games": night.games.iter().map(game).collect::<Value>(), "winners": winners(night),
        "players": night.players.iter().map(player).collect::<Value>(),
    })
}

/// All that a phone's own view depends on, so that it is made again only when this changes.
#[derive(Clone, PartialEq)]
pub(super) struct Seat {
    player: Player,
    deck: Deck,
    is_in_game: bool,
    is_claiming: bool,
    has_won: bool,
}

impl Seat {
    pub(super) fn of(night: &Night, id: u32) -> Option<Self> {
        let (player, game) = (night.player(id)?.clone(), night.open_game());
        let own: Serials = player.serials();
        Some(Self {
            deck: night.deck,
            is_in_game: game.is_some_and(|game| night.is_in_play(game, own.0)),
            is_claiming: game.is_some_and(|game| game.claims.iter().any(|&serial| own.contains(serial))),
            has_won: game.is_some_and(|game| own.range().any(|serial| game.is_winner(serial))),
            player,
        })
    }

    pub(super) fn view(&self) -> Value {
        let cards = self
            .deck
            .cards(self.player.serials().range())
            .filter(|_| self.player.standing == Standing::Playing);
        json!({
            "name": self.player.name, "standing": self.player.standing, "in_game": self.is_in_game, "claiming": self.is_claiming, "won": self.has_won,
            "cards": cards.map(|(serial, card)| json!({ "serial": serial, "rows": rows_json(&card) })).collect::<Value>(),
        })
    }
}
