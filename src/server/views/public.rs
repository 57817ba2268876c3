//! The state that anyone may see.

use serde_json::{Value, json};

use super::raffle::drawing;
use super::verdicts::{name_of, winning_card};
use crate::Language;
use crate::night::{Game, Night, Plan, Stage, Winner, page_colour};
use crate::report::balls::{ball_json, pack_json};
use crate::report::closing::raffle_name;
use crate::report::patterns::title;
use crate::server::snapshot::Snapshot;
use crate::server::titles::{night_title, pattern_json};

/// A wall has room for this many winning cards.
const CARDS_SHOWN: usize = 6;

fn outline(plan: &Plan, language: Language) -> Value {
    let stage = |Stage { pattern, prize }: &Stage| {
        let (name, title) = (pattern.name(), title(pattern, language));
        json!({ "pattern": name, "title": title, "prize": prize })
    };
    plan.stages.iter().map(stage).collect()
}

/// The page of a book that a game is played on.
fn page(game: u32, language: Language) -> Value {
    let (colour, [red, green, blue]) = page_colour(game);
    json!({ "colour": language.say(&colour), "tint": format!("#{red:02x}{green:02x}{blue:02x}") })
}

fn current(night: &Night, game: &Game, language: Language) -> Value {
    let (stage, winners) = (game.stage(), &game.round().winners);
    let cards = winners
        .iter()
        .take(CARDS_SHOWN)
        .filter_map(|winner| winning_card(night, game, stage, winner, language));
    let nickname = |&ball: &u8| night.settings.nicknames.of(game.pack.variant(), ball);
    let named = |&Winner { serial, .. }: &Winner| {
        let book = game.book_of(serial);
        json!({ "serial": serial, "name": name_of(night, serial), "book": book })
    };
    json!({
        "number": game.number, "open": !game.has_ended, "cage": game.is_from_cage(),
        "fingerprint": game.fingerprint, "room_number": game.room_number,
        "stage": game.rounds.len(), "stages": outline(&game.plan, language),
        "pattern": pattern_json(&stage.pattern, language), "prize": stage.prize,
        "checking": !game.has_ended && (!game.claims.is_empty() || night.floor.is_checking),
        "id": game.plan.id, "practice": game.is_practice, "paused": night.floor.is_paused,
        "taken_back": night.floor.taken_back.map(|ball| ball_json(ball, game.pack.list())),
        "page": game.books.map(|_| page(game.number, language)),
        "has_layout": game.pack == *night.pack_in_play(),
        "balls": game.balls_in_play(),
        "skipped_columns": game.skipped,
        "nickname": game.calls.balls().last().and_then(nickname),
        "revealed": night.floor.is_revealed,
        "repeats": night.floor.repeats, "all_winners": Value::from_iter(winners.iter().map(named)),
        "just_won": !winners.is_empty() && usize::from(game.round().accepted_at) == game.balls_out(),
        "winner_count": winners.len(), "winners": cards.collect::<Value>(),
    })
}

pub(in crate::server) fn calls(night: &Night) -> Vec<Value> {
    let game = night.games.last().into_iter();
    game.flat_map(|game| game.calls.balls().iter().map(|&ball| ball_json(ball, game.pack.list()))).collect()
}

pub(in crate::server) fn public(snapshot: &Snapshot, language: Language) -> Value {
    let (night, settings) = (&*snapshot.night, &snapshot.night.settings);
    let due = night.due_raffle();
    let due = due.map(|plan| json!({ "id": plan.id, "title": language.say(&raffle_name(night, plan)) }));
    let next = night.programme.first().filter(|_| night.open_game().is_none());
    let next = next.map(|plan| {
        let pattern = plan.stages.first().map(|stage| pattern_json(&stage.pattern, language));
        let number = night.next_game_number();
        let page = night.books_of(number, plan).map(|_| page(number, language));
        json!({ "number": number, "stages": outline(plan, language), "pattern": pattern, "page": page })
    });
    json!({
        "night": snapshot.identity.id, "title": night_title(night, language),
        "game": night.pack_in_play().variant(), "layout": pack_json(night.pack_in_play()),
        "calls": calls(night), "calling": night.floor.is_calling,
        "seen": { "stage": night.stage_mark(), "call": night.call_mark() },
        "current": night.games.last().map(|game| current(night, game, language)), "next": next,
        "raffle": night.raffle_on_show().and_then(|plan| drawing(night, plan, language)),
        "next_raffle": due, "join_url": snapshot.join_url(), "joining": settings.joining,
        "cards_per_player": settings.cards_per_player,
    })
}
