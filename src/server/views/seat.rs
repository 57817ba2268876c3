//! The part of the state that only one player sees.

use serde_json::{Value, json};

use crate::bingo::Deck;
use crate::night::{Night, Player, Serials, Standing};
use crate::report::cards::rows_json;

/// All that a phone's own view depends on, so that it is made again only when this changes.
#[derive(Clone, PartialEq)]
pub(in crate::server) struct Seat {
    player: Player,
    deck: Deck,
    is_in_game: bool,
    is_claiming: bool,
    has_won: bool,
}

impl Seat {
    pub(in crate::server) fn of(night: &Night, id: u32) -> Option<Self> {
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

    pub(in crate::server) fn view(&self) -> Value {
        let cards = self
            .deck
            .cards(self.player.serials().range())
            .filter(|_| self.player.standing == Standing::Playing)
            .map(|(serial, card)| json!({ "serial": serial, "rows": rows_json(&card) }));
        json!({
            "name": self.player.name, "standing": self.player.standing,
            "in_game": self.is_in_game, "claiming": self.is_claiming, "won": self.has_won,
            "cards": cards.collect::<Value>(),
        })
    }
}
