//! Who has won what in the whole night. It is made again only when that may have changed.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::Language;
use crate::night::{Game, Night, Round, Stage};
use crate::report::balls::ball_json;
use crate::report::closing::raffle_name;
use crate::report::patterns::title;
use crate::report::raffle::prize_text;

pub(super) struct Results {
    /// Every winner, as JSON.
    pub(super) winners: String,
    /// Every stage that has begun, as JSON.
    pub(super) stages: String,
    /// Each winning player's own, as JSON.
    pub(super) by_player: HashMap<u32, String>,
}

fn stages(night: &Night) -> impl Iterator<Item = (&Game, usize, &Stage, &Round)> {
    night.real_games().iter().flat_map(|game| {
        let begun = (1..).zip(game.plan.stages.iter().zip(&game.rounds));
        begun.map(move |(number, (stage, round))| (&**game, number, stage, round))
    })
}

/// Every accepted winner of the night, with the id of the player whose phone it was.
pub(super) fn winners(night: &Night, language: Language) -> impl Iterator<Item = (Option<u32>, Value)> {
    stages(night).flat_map(move |(game, number, stage, round)| {
        round.winners.iter().map(move |winner| {
            let ball = game.calls.balls().get(usize::from(winner.call).wrapping_sub(1));
            let ball = ball.map(|&ball| ball_json(ball, game.pack.list()));
            let holder = night.holder(winner.serial);
            let row = json!({
                "game": game.number, "stage": number, "pattern": stage.pattern.name(), "prize": stage.prize,
                "deck": game.pack.deck(), "serial": winner.serial, "name": holder.map(|player| &player.name),
                "call": winner.call, "ball": ball, "shared_by": round.winners.len(),
                "title": title(&stage.pattern, language), "book": game.book_of(winner.serial),
            });
            (holder.map(|player| player.id), row)
        })
    })
}

/// Those who hold a raffle's prize, in the columns of a game's winners.
pub(super) fn raffle_winners(night: &Night, language: Language) -> impl Iterator<Item = Value> {
    let begun = night.raffles.iter().filter_map(|plan| Some((plan, plan.raffle.as_ref()?)));
    begun.flat_map(move |(plan, raffle)| {
        raffle.drawn().filter(|drawn| !drawn.is_absent).map(move |drawn| {
            let prize = (&*raffle.terms.prizes[drawn.prize], raffle.terms.half);
            json!({
                "pattern": language.say(&raffle_name(night, plan)), "stage": drawn.prize + 1,
                "prize": prize_text(night, prize, drawn.prize, language), "name": drawn.ticket(),
            })
        })
    })
}

impl Results {
    pub(super) fn of(night: &Night, language: Language) -> Self {
        let (mut all, mut by_player) = (Vec::new(), HashMap::<u32, Vec<Value>>::new());
        for (player, row) in winners(night, language) {
            player.into_iter().for_each(|id| by_player.entry(id).or_default().push(row.clone()));
            all.push(row);
        }
        let stage = |(game, number, stage, _): (&Game, usize, &Stage, &Round)| {
            let title = title(&stage.pattern, language);
            json!({ "game": game.number, "stage": number, "title": title, "prize": stage.prize })
        };
        Self {
            winners: Value::from(all).to_string(),
            stages: Value::from_iter(stages(night).map(stage)).to_string(),
            by_player: by_player.into_iter().map(|(id, rows)| (id, Value::from(rows).to_string())).collect(),
        }
    }
}
