//! The part of the state that only the host sees.

use std::net::Ipv4Addr;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::check::CheckView;
use super::paper::{GamePaper, PaperView};
use super::plan::{PlanView, SalesView, SettingsView};
use super::raffle_plan::RafflePlanView;
use super::verdicts::name_of;
use crate::app::hall::snapshot::Snapshot;
use crate::app::reply::{to_json, to_raw_json};
use crate::bingo::{Deck, Variant};
use crate::night::{Game, Night, Player, Serials, Standing};
use crate::{Language, Message};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app) struct HostView<'a> {
    #[cfg_attr(test, ts(as = "Vec<PlayerView>"))]
    players: &'a RawValue,
    #[cfg_attr(test, ts(as = "Vec<crate::app::hall::results::WinnerView>"))]
    winners: &'a RawValue,
    #[cfg_attr(test, ts(as = "Vec<crate::app::hall::results::StageResult>"))]
    stages: &'a RawValue,
    deck: Deck,
    game: Variant,
    deck_in_play: Deck,
    items: Option<u8>,
    settings: SettingsView,
    paper: PaperView,
    programme: Vec<PlanView>,
    raffles: Vec<RafflePlanView>,
    sales: SalesView,
    next_number: u32,
    addresses: &'a [Ipv4Addr],
    network_trouble: Option<String>,
    trouble: Option<String>,
    rescue: Option<String>,
    moved: Option<String>,
    claims: Vec<WaitingClaim>,
    check: Option<CheckView>,
    /// The paper of the game that would start now.
    next_paper: Option<GamePaper>,
    has_bingo: bool,
    games: Vec<StartedGame>,
    set_aside: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WaitingClaim {
    serial: u32,
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    book: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StartedGame {
    number: u32,
    #[serde(flatten)]
    paper: GamePaper,
    calls: usize,
    ended: bool,
}

impl StartedGame {
    fn of(game: &Game) -> Self {
        Self {
            number: game.number,
            paper: GamePaper::of(&game.plan.paper, game.sold.as_deref()),
            calls: game.balls_out(),
            ended: game.has_ended,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerView {
    id: u32,
    name: String,
    serials: Serials,
    standing: Standing,
    in_game: bool,
}

impl PlayerView {
    fn of(night: &Night, player: &Player) -> Self {
        Self {
            id: player.id,
            name: player.name.clone(),
            serials: player.serials(),
            standing: player.standing,
            in_game: night.open_game().is_some_and(|game| night.is_in_play(game, player.serials().0)),
        }
    }
}

/// The open game's id, and how many phones are in it.
type GameKey = (u32, usize);

/// Remembers the list of players, which is long and seldom changes.
#[derive(Default)]
pub(in crate::app::hall) struct HostWriter {
    made_from: Option<(Arc<Vec<Player>>, Option<GameKey>)>,
    players: Box<RawValue>,
}

impl HostWriter {
    pub(in crate::app::hall) fn json(&mut self, snapshot: &Snapshot, language: Language) -> String {
        let night = &*snapshot.night;
        let game = night.open_game().map(|game| (game.plan.id, game.phones.len()));
        let known = self.made_from.as_ref();
        if !known.is_some_and(|known| Arc::ptr_eq(&known.0, &night.players) && known.1 == game) {
            let players = Vec::from_iter(night.players.iter().map(|player| PlayerView::of(night, player)));
            self.players = to_raw_json(&players);
            self.made_from = Some((Arc::clone(&night.players), game));
        }
        let claims = night.open_game().into_iter().flat_map(|game| {
            let claim =
                |&serial| WaitingClaim { serial, name: name_of(night, serial), book: game.book_of(serial) };
            game.claims.iter().map(claim)
        });
        let said = |message: &Option<Message>| message.as_ref().map(|message| language.say(message));
        let programme =
            night.numbered_plans().map(|(number, plan)| PlanView::of(night, number, plan, language));
        let next_paper = || {
            let plan = night.programme.first().cloned().unwrap_or_else(|| night.unplanned_game());
            GamePaper::of(&plan.paper, night.sold_cards(night.next_game_number(), &plan).as_deref())
        };
        to_json(&HostView {
            players: &self.players,
            winners: &snapshot.results[language].winners,
            stages: &snapshot.results[language].stages,
            deck: night.pack.deck(),
            game: night.variant(),
            deck_in_play: night.pack_in_play().deck(),
            items: night.pack.list().map(|list| list.len()),
            settings: SettingsView::of(night, language),
            paper: PaperView::of(night, language),
            programme: programme.collect(),
            raffles: night.raffles.iter().map(|plan| RafflePlanView::of(night, plan, language)).collect(),
            sales: SalesView::of(night),
            next_number: night.next_game_number(),
            addresses: &snapshot.addresses,
            network_trouble: said(&snapshot.network_trouble),
            trouble: snapshot.unsaved.as_ref().map(|problem| problem.sentence(language)),
            rescue: said(&snapshot.rescued),
            moved: said(&snapshot.moved),
            claims: claims.collect(),
            check: CheckView::of(night),
            next_paper: night.open_game().is_none().then(next_paper),
            has_bingo: night.has_bingo(),
            games: night.games.iter().map(|game| StartedGame::of(game)).collect(),
            set_aside: night.set_aside.len(),
        })
    }
}
