//! Cards as they are judged, with the names of those who hold them.

use serde_json::{Value, json};

use super::paper::why_not_in_game;
use crate::Language;
use crate::bingo::{Calls, Pattern};
use crate::night::{Game, Night, Stage, Winner};
use crate::report::claim::verdict_json;

/// A host has room for this many other winners.
const OTHERS_SHOWN: usize = 50;

pub(super) fn name_of(night: &Night, serial: u32) -> Option<&str> {
    night.holder(serial).map(|player| player.name.as_str())
}

fn judged(game: &Game, serial: u32, pattern: &Pattern, calls: &Calls, language: Language) -> Option<Value> {
    let mut card = verdict_json(serial, &game.pack.deck().card(serial)?, pattern, calls, game.pack.list());
    card["shape"] = language.shape(pattern, card["shape"].as_str()?).into();
    card["book"] = json!(game.book_of(serial));
    Some(card)
}

/// A stage's winner, with the card as it stood when it won.
pub(super) fn winning_card(
    night: &Night,
    game: &Game,
    stage: &Stage,
    winner: &Winner,
    language: Language,
) -> Option<Value> {
    let mut calls = game.calls.clone();
    calls.truncate(winner.call.into());
    let mut card = judged(game, winner.serial, &stage.pattern, &calls, language)?;
    card["name"] = json!(name_of(night, winner.serial));
    Some(card)
}

/// A card's verdict in the open game.
pub(in crate::server) fn verdict(
    night: &Night,
    game: &Game,
    serial: u32,
    language: Language,
) -> Option<Value> {
    let mut card = judged(game, serial, &game.stage().pattern, &game.calls, language)?;
    card["late"] = json!(card["call"].as_u64().is_some_and(|call| game.is_late(call as u8)));
    card["name"] = json!(name_of(night, serial));
    card["in_game"] = json!(night.is_in_play(game, serial));
    if !night.is_in_play(game, serial) {
        card["why_not"] = language.say(&why_not_in_game(night, game, serial)).into();
    }
    card["accepted"] = json!(game.is_winner(serial));
    card["dismissed"] = json!(game.was_dismissed(serial));
    Some(card)
}

/// A verdict, and who else has won.
pub(in crate::server) fn lookup(
    night: &Night,
    game: &Game,
    serial: u32,
    language: Language,
) -> Option<Value> {
    let mut card = verdict(night, game, serial, language)?;
    let mut others = game.wins(&game.serials());
    others.retain(|other| other.serial != serial && night.is_in_play(game, other.serial));
    let other = |&Winner { serial, call }: &Winner| {
        json!({
            "serial": serial, "book": game.book_of(serial), "call": call,
            "name": name_of(night, serial),
            "late": game.is_late(call), "accepted": game.is_winner(serial),
        })
    };
    card["others"] = others.iter().take(OTHERS_SHOWN).map(other).collect();
    card["other_count"] = json!(others.len());
    Some(card)
}
