//! Who has won what in the whole night. It is made again only when that may have changed.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::Language;
use crate::app::reply::to_raw_json;
use crate::bingo::Deck;
use crate::night::{Game, Night, Round, Stage};
use crate::report::balls::Ball;
use crate::report::patterns::title;

pub(super) struct Results {
    /// Every [`WinnerView`].
    pub(super) winners: Box<RawValue>,
    /// Every [`PlayedStage`].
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

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WinnerView {
    #[serde(flatten)]
    pub(super) played: PlayedStage,
    pub(super) pattern: String,
    pub(super) deck: Deck,
    pub(super) serial: u32,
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
        round.winners.iter().map(move |winner| {
            let ball = game.calls.balls().get(usize::from(winner.call).wrapping_sub(1));
            WinnerView {
                played: played.clone(),
                pattern: stage.pattern.name().into(),
                deck: game.pack.deck(),
                serial: winner.serial,
                name: night.holder(winner.serial).map(|player| player.name.clone()),
                call: winner.call,
                ball: ball.map(|&ball| Ball::of(ball, game.pack.list())),
                shared_by: round.winners.len(),
                book: game.book_of(winner.serial),
            }
        })
    })
}

impl Results {
    pub(super) fn of(night: &Night, language: Language) -> Self {
        let (all, mut by_player) = (Vec::from_iter(winners(night, language)), HashMap::<_, Vec<_>>::new());
        for winner in &all {
            if let Some(player) = night.holder(winner.serial) {
                by_player.entry(player.id).or_default().push(winner.clone());
            }
        }
        let stages = Vec::from_iter(stages(night, language).map(|(.., played)| played));
        Self { winners: to_raw_json(&all), stages: to_raw_json(&stages), by_player }
    }
}
