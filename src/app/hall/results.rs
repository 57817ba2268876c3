//! Who has won what in the whole night. It is made again only when that may have changed.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::views::Holder;
use crate::Language;
use crate::app::reply::to_raw_json;
use crate::bingo::Deck;
use crate::night::{Game, Night, Round, Stage};
use crate::report::balls::Ball;
use crate::report::patterns::title;

pub(super) struct Results {
    /// Every [`WinnerView`].
    pub(super) winners: Box<RawValue>,
    /// Every [`StageResult`].
    pub(super) stages: Box<RawValue>,
    /// Each winning player's own wins.
    pub(super) by_player: HashMap<u32, Vec<WinnerView>>,
}

/// A stage that has begun.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayedStage {
    pub(super) game: u32,
    pub(super) stage: usize,
    title: String,
    pub(super) prize: String,
}

/// The same, with the claims that were still waiting when its game ended.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StageResult {
    #[serde(flatten)]
    played: PlayedStage,
    undecided: Vec<Holder>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WinnerView {
    #[serde(flatten)]
    pub(super) played: PlayedStage,
    pub(super) pattern: String,
    /// A winner on paper that isn't ours has neither of these.
    pub(super) deck: Option<Deck>,
    pub(super) serial: Option<u32>,
    pub(super) name: Option<String>,
    pub(super) call: u8,
    pub(super) ball: Option<Ball>,
    pub(super) shared_by: usize,
    pub(super) book: Option<u32>,
}

fn stages(night: &Night, language: Language) -> impl Iterator<Item = (&Game, &Stage, &Round, PlayedStage)> {
    night.real_games().iter().flat_map(move |game| {
        (1..).zip(game.plan.stages.iter().zip(&game.rounds)).map(move |(number, (stage, round))| {
            let (title, prize) = (title(&stage.pattern, language), stage.prize.clone());
            (&**game, stage, round, PlayedStage { game: game.number, stage: number, title, prize })
        })
    })
}

/// Every accepted winner of the night.
pub(super) fn winners(night: &Night, language: Language) -> impl Iterator<Item = WinnerView> {
    stages(night, language).flat_map(move |(game, stage, round, played)| {
        Holder::winners(night, game, round).map(move |(Holder { serial, name, book }, call)| {
            let ball = game.calls.balls().get(usize::from(call).wrapping_sub(1));
            WinnerView {
                played: played.clone(),
                pattern: stage.pattern.name().into(),
                deck: serial.map(|_| game.pack.deck()),
                serial,
                name,
                call,
                ball: ball.map(|&ball| Ball::of(ball, game.pack.list())),
                shared_by: round.winner_count(),
                book,
            }
        })
    })
}

impl Results {
    pub(super) fn of(night: &Night, language: Language) -> Self {
        let (all, mut by_player) = (Vec::from_iter(winners(night, language)), HashMap::<_, Vec<_>>::new());
        for winner in &all {
            if let Some(player) = winner.serial.and_then(|serial| night.holder(serial)) {
                by_player.entry(player.id).or_default().push(winner.clone());
            }
        }
        let stages = Vec::from_iter(stages(night, language).map(|(game, .., played)| {
            let claims = game.claims.iter().filter(|_| game.has_ended && played.stage == game.rounds.len());
            StageResult { undecided: claims.map(|&serial| Holder::of(night, game, serial)).collect(), played }
        }));
        Self { winners: to_raw_json(&all), stages: to_raw_json(&stages), by_player }
    }
}
