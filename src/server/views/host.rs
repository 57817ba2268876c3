//! The part of the state that only the host sees.

use std::sync::Arc;

use serde_json::{Value, json};

use super::paper::paper;
use super::raffle;
use super::verdicts::name_of;
use crate::night::{Figure, Game, Night, Plan, Player, Serials, Settings, Stage};
use crate::report::closing::runs_text;
use crate::server::snapshot::Snapshot;
use crate::server::titles::{night_title, pattern_json};
use crate::{Language, Message};

fn settings(night: &Night, language: Language) -> Value {
    let (title, settings) = (night_title(night, language), &night.settings);
    let Settings {
        title: _,
        pace,
        cage,
        phones,
        address,
        joining,
        approval,
        cards_per_player,
        skip_columns,
        nicknames,
        book_size,
    } = settings;
    json!({
        "title": title, "pace": pace, "cage": cage, "phones": phones, "address": address,
        "joining": joining, "approval": approval, "cards_per_player": cards_per_player,
        "book_size": book_size.unwrap_or(0),
        "skip_columns": skip_columns, "nicknames": nicknames.choice, "own_nicknames": nicknames.own,
    })
}

fn planned(night: &Night, number: u32, plan: &Plan, language: Language) -> Value {
    let stage =
        |stage: &Stage| json!({ "pattern": pattern_json(&stage.pattern, language), "prize": stage.prize });
    let own = plan
        .own_pack
        .as_ref()
        .map(|pack| json!({ "deck": pack.deck(), "game": pack.variant(), "items": pack.deck().balls() }));
    let in_play = night.sold_cards(number, plan).unwrap_or_else(|| Vec::from_iter(plan.paper));
    let cards: u64 = in_play.iter().map(|serials| serials.count()).sum();
    let stages: Value = plan.stages.iter().map(stage).collect();
    json!({ "id": plan.id, "stages": stages, "paper": plan.paper, "own": own, "paper_cards": cards })
}

fn sales(night: &Night) -> Value {
    let count = |runs: &[Serials]| runs.iter().map(|run| run.count()).sum::<u64>();
    let sold = night.sales.sold.iter().map(|sale| {
        let price = night.sales.amount(Figure::BookPrice(sale.id));
        json!({ "id": sale.id, "books": runs_text(&sale.books), "count": count(&sale.books), "price": price })
    });
    let (in_play, currency) = (count(&night.books_in_play()), &night.sales.currency);
    json!({ "sold": Value::from_iter(sold), "books_in_play": in_play, "currency": currency })
}

fn started(game: &Game) -> Value {
    json!({
        "number": game.number, "paper": game.plan.paper, "calls": game.balls_out(), "ended": game.has_ended,
        "paper_cards": game.paper_in_play().iter().map(|serials| serials.count()).sum::<u64>(),
    })
}

fn player(night: &Night, player: &Player) -> Value {
    json!({
        "id": player.id, "name": player.name, "serials": player.serials(), "standing": player.standing,
        "in_game": night.open_game().is_some_and(|game| night.is_in_play(game, player.serials().0)),
    })
}

/// Remembers the list of players, which is long and seldom changes.
#[derive(Default)]
pub(in crate::server) struct HostView {
    made_from: Option<(Arc<Vec<Player>>, Option<u32>)>,
    players: String,
}

impl HostView {
    pub(in crate::server) fn json(&mut self, snapshot: &Snapshot, language: Language) -> String {
        let night = &*snapshot.night;
        let game = night.open_game().map(|game| game.plan.id);
        if !self
            .made_from
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(&known.0, &night.players) && known.1 == game)
        {
            self.players = Value::from_iter(night.players.iter().map(|each| player(night, each))).to_string();
            self.made_from = Some((Arc::clone(&night.players), game));
        }
        let claims = night.open_game().into_iter().flat_map(|game| {
            game.claims.iter().map(|&serial| {
                let mut claim = json!({ "serial": serial, "name": name_of(night, serial) });
                game.book_of(serial).into_iter().for_each(|book| claim["book"] = book.into());
                claim
            })
        });
        let said = |message: &Option<Message>| message.as_ref().map(|message| language.say(message));
        let trouble = snapshot.unsaved.as_ref().map(|problem| problem.sentence(language));
        let programme = night.numbered_plans().map(|(number, plan)| planned(night, number, plan, language));
        let raffles = night.raffles.iter().map(|plan| raffle::planned(night, plan, language));
        let rest = json!({
            "deck": night.pack.deck(), "game": night.variant(), "deck_in_play": night.pack_in_play().deck(),
            "items": night.pack.list().map(|list| list.len()),
            "settings": settings(night, language),
            "paper": paper(night, language),
            "programme": Value::from_iter(programme),
            "raffles": Value::from_iter(raffles),
            "sales": sales(night),
            "next_number": night.next_game_number(),
            "addresses": snapshot.addresses, "network_trouble": said(&snapshot.network_trouble),
            "trouble": trouble, "rescue": said(&snapshot.rescued), "claims": Value::from_iter(claims),
            "games": Value::from_iter(night.games.iter().map(|game| started(game))),
            "set_aside": night.set_aside.len(),
        });
        let results = &snapshot.results[language];
        let (players, winners, stages) = (&self.players, &results.winners, &results.stages);
        format!(r#"{{"players":{players},"winners":{winners},"stages":{stages},{}"#, &rest.to_string()[1..])
    }
}
