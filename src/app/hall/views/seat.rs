//! The part of the state that only one player sees.

use serde::Serialize;

use crate::Language;
use crate::app::hall::results::WinnerView;
use crate::app::hall::snapshot::Snapshot;
use crate::app::reply::to_json;
use crate::bingo::Deck;
use crate::night::{Player, Standing};
use crate::report::balls::Rows;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app) struct SeatView<'a> {
    wins: &'a [WinnerView],
    name: &'a str,
    standing: Standing,
    in_game: bool,
    claiming: bool,
    dismissed: bool,
    won: bool,
    undecided: bool,
    cards: Vec<OwnCard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnCard {
    serial: u32,
    rows: Rows,
    in_game: bool,
}

/// How a player stands in the open game.
#[derive(Clone, Copy, PartialEq)]
struct Seat {
    deck: Deck,
    /// Any further cards were taken after it began.
    cards_in_game: usize,
    is_claiming: bool,
    was_dismissed: bool,
    has_won: bool,
    /// The last game ended while its claim was waiting, and no ball has been called since.
    is_undecided: bool,
}

/// Remembers all that a phone's own view depends on, so that it is made again only when that changes.
#[derive(Default)]
pub(in crate::app::hall) struct SeatWriter(Option<(Player, Seat, Vec<WinnerView>)>);

impl SeatWriter {
    /// `None` if it is as it was last time.
    pub(in crate::app::hall) fn changed_json(
        &mut self,
        snapshot: &Snapshot,
        id: u32,
        language: Language,
    ) -> Option<String> {
        let night = &*snapshot.night;
        let (player, game) = (night.player(id)?, night.open_game());
        let own = player.serials();
        let has_own = |serials: &[u32]| serials.iter().any(|&serial| own.contains(serial));
        let last_played = night.games.iter().rfind(|game| game.balls_out() > 0);
        let seat = Seat {
            is_undecided: last_played.is_some_and(|game| game.has_ended && has_own(&game.claims)),
            deck: night.pack_in_play().deck(),
            cards_in_game: game
                .map_or(0, |game| own.range().take_while(|&serial| night.is_in_play(game, serial)).count()),
            is_claiming: game.is_some_and(|game| has_own(&game.claims)),
            was_dismissed: game.is_some_and(|game| has_own(&game.round().dismissed)),
            has_won: game
                .is_some_and(|game| game.round().winners.iter().any(|winner| own.contains(winner.serial))),
        };
        let wins = snapshot.results[language].by_player.get(&id).map_or(&[][..], Vec::as_slice);
        if self.0.as_ref().is_some_and(|known| (&known.0, known.1, &*known.2) == (player, seat, wins)) {
            return None;
        }
        self.0 = Some((player.clone(), seat, wins.to_owned()));
        let cards = seat.deck.cards(own.range()).enumerate().filter(|_| player.standing == Standing::Playing);
        let cards = cards.map(|(index, (serial, card))| OwnCard {
            serial,
            rows: Rows::of(&card, night.pack_in_play().list()),
            in_game: index < seat.cards_in_game,
        });
        Some(to_json(&SeatView {
            wins,
            name: &player.name,
            standing: player.standing,
            in_game: seat.cards_in_game > 0,
            claiming: seat.is_claiming,
            dismissed: seat.was_dismissed,
            won: seat.has_won,
            undecided: seat.is_undecided,
            cards: cards.collect(),
        }))
    }
}
