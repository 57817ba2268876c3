//! A finished game's receipt, and what it proves.

use serde::{Deserialize, Serialize};

use super::game::wins;
use super::plan::MOST_STAGES;
use super::{Drawing, Game, Hex, Refusal, Serials, Winner, fairness, text_form};
use crate::bingo::{Calls, Deck, Pattern};

pub(crate) const FORMAT: u64 = 1;

/// Above any night's paper and phones together; it keeps a made-up receipt quick to check.
const MOST_CARDS: u64 = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Receipt {
    format: u64,
    pub(crate) game: String,
    pub(crate) title: String,
    pub(crate) number: u32,
    #[serde(with = "text_form")]
    pub(crate) deck: Deck,
    serials: Vec<Serials>,
    stages: Vec<ReceiptStage>,
    pub(crate) fingerprint: Option<Hex<16>>,
    secret: Option<Hex<32>>,
    room_number: Option<String>,
    calls: Vec<u32>,
    /// It was ended before its last stage was won.
    abandoned: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ReceiptStage {
    pattern: Drawing,
    prize: String,
    winners: Vec<Winner>,
}

/// What checking a receipt found, a sentence each.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Audit {
    pub(crate) failed: Vec<String>,
    pub(crate) proven: Vec<String>,
    /// What the receipt says and can't show.
    pub(crate) recorded: Vec<String>,
}

impl Audit {
    fn check(&mut self, holds: bool, proven: String, failed: String) {
        if holds { self.proven.push(proven) } else { self.failed.push(failed) }
    }
}

impl Receipt {
    /// `None` until the game has ended, since a receipt reveals the secret.
    pub(crate) fn of(game: &Game, title: &str) -> Option<Self> {
        let stages = game.plan.stages.iter().enumerate().map(|(index, stage)| ReceiptStage {
            pattern: stage.pattern.clone(),
            prize: stage.prize.clone(),
            winners: game.rounds.get(index).map(|round| round.winners.clone()).unwrap_or_default(),
        });
        game.has_ended.then(|| Self {
            format: FORMAT,
            game: game.deck.variant().name().into(),
            title: title.into(),
            number: game.number,
            deck: game.deck,
            serials: game.serials(),
            stages: stages.collect(),
            fingerprint: game.fingerprint(),
            secret: game.secret,
            room_number: game.room_number.clone(),
            calls: game.calls.iter().copied().map(u32::from).collect(),
            abandoned: !game.is_won(),
        })
    }

    /// `noted` is the fingerprint that somebody wrote down before the first ball.
    /// An error means that this isn't a receipt that drawhall could have written.
    pub(crate) fn audit(&self, noted: Option<Hex<16>>) -> Result<Audit, String> {
        let cards: u64 =
            self.serials.iter().map(|serials| u64::from(serials.1.saturating_sub(serials.0)) + 1).sum();
        if cards > MOST_CARDS
            || self.stages.len() > MOST_STAGES
            || self.stages.iter().any(|stage| stage.winners.len() > 1000)
        {
            return Err("it has more cards, stages or winners than the limits of a hosted game".into());
        }
        let patterns: Result<Vec<Pattern>, Refusal> =
            self.stages.iter().map(|stage| stage.pattern.pattern(self.deck.variant())).collect();
        let patterns = patterns.map_err(|_| "one of its patterns doesn't fit its deck's game")?;

        let (mut audit, mut calls) = (Audit::default(), Calls::new(self.deck.variant()));
        if self.game != self.deck.variant().name() {
            audit.failed.push(format!("Deck {} is not for the game that the receipt names.", self.deck));
        }
        if let Err(error) = self.calls.iter().try_for_each(|&ball| calls.push(ball)) {
            audit.failed.push(format!("The calls are impossible: {error}."));
        }
        self.audit_draw(noted, &mut audit);
        for (stage, pattern) in self.stages.iter().zip(&patterns) {
            self.audit_winners(stage, pattern, &calls, &mut audit);
        }
        if self.abandoned {
            audit.recorded.push("The game was ended before its last stage was won.".into());
        }
        audit.recorded.push(
            "The title, the prizes, the patterns' names, who held each card, and when each claim was made."
                .into(),
        );
        Ok(audit)
    }

    fn audit_draw(&self, noted: Option<Hex<16>>, audit: &mut Audit) {
        let Some(secret) = &self.secret else {
            if noted.or(self.fingerprint).is_some() {
                audit
                    .failed
                    .push("There was a fingerprint, but the receipt reveals no secret for it.".into());
            }
            return audit.recorded.push(format!(
                "The {} calls, which came from a cage; a cage game has no fingerprint.",
                self.calls.len()
            ));
        };
        let ours = fairness::fingerprint(
            secret,
            self.number,
            self.deck,
            &self.serials,
            self.stages.iter().map(|stage| &stage.pattern),
        );
        audit.check(
            self.fingerprint == Some(ours),
            format!("The secret, the game's number, the deck, the serials and the shapes give the fingerprint {ours}."),
            format!("The secret and the terms give the fingerprint {ours}, which is not the receipt's."),
        );
        match noted {
            Some(noted) => audit.check(
                noted == ours,
                "That is the fingerprint you noted, so none of them changed after it was shown.".into(),
                format!("The fingerprint you noted, {noted}, is not this game's."),
            ),
            None => audit.recorded.push("That this fingerprint was on show before the first ball. Compare it with one noted then, using --fingerprint.".into()),
        }
        let order = fairness::order(secret, self.room_number.as_deref(), self.deck.variant());
        let agreeing = self
            .calls
            .iter()
            .zip(order.balls())
            .take_while(|&(&called, &due)| called == u32::from(due))
            .count();
        let source =
            if self.room_number.is_some() { "the secret and the room's number" } else { "the secret" };
        audit.check(
            agreeing == self.calls.len(),
            format!("All {agreeing} calls follow from {source}."),
            format!("Call {} doesn't follow from {source}.", agreeing + 1),
        );
        audit.recorded.push(match &self.room_number {
            Some(number) => format!(
                "That the number {} came from the room, after the fingerprint was shown.",
                crate::text::excerpt(number)
            ),
            None => "No number came from the room, so the order rests on the host's laptop alone.".into(),
        });
    }

    fn audit_winners(&self, stage: &ReceiptStage, pattern: &Pattern, calls: &Calls, audit: &mut Audit) {
        let (name, all) = (pattern.name(), wins(self.deck, &self.serials, pattern, calls));
        for winner @ Winner { serial, call } in &stage.winners {
            audit.check(
                all.contains(winner),
                format!("Card {serial} was in play and completed {name} on call {call}."),
                format!("Card {serial} was not in play, or didn't complete {name} on call {call}."),
            );
        }
        let first_accepted = stage.winners.iter().map(|winner| winner.call).min().unwrap_or(0);
        if let Some(Winner { serial, call }) = all.first().filter(|earliest| earliest.call < first_accepted) {
            audit.proven.push(format!("Card {serial} completed {name} sooner, on call {call}, and wasn't accepted; it may have been unsold or unclaimed."));
        }
    }
}
