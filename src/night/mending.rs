//! Mending a stage's winners or its prize, even after the game. Each change goes into the receipt.

use std::sync::Arc;

use serde::Deserialize;

use super::game::{MOST_WINNERS, wins};
use super::refusal::prize_line;
use super::typed::Typed;
use super::{Correction, Night, Refusal, Serials};

/// Names a game and one of its stages, both from 1.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Mending {
    game: usize,
    stage: u8,
    change: Change,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    Withdraw(u32),
    Add(Typed),
    WithdrawName(String),
    AddName(String),
    Prize(String),
}

impl Night {
    pub(super) fn mend(&mut self, Mending { game, stage, change }: Mending) -> Result<(), Refusal> {
        let (index, place) = (game.wrapping_sub(1), usize::from(stage).wrapping_sub(1));
        let played = self.games.get(index).filter(|game| place < game.rounds.len());
        let mut game = Arc::clone(played.ok_or_else(|| Refusal::NotNow(message!("night-unknown-stage")))?);
        let mended = Arc::make_mut(&mut game);
        match change {
            Change::Withdraw(serial) => mended.withdraw(place, serial),
            Change::WithdrawName(name) => mended.withdraw_named(place, &name)?,
            Change::AddName(name) => {
                let added = mended.add_named(place, &name)?;
                added.into_iter().for_each(|name| mended.note(Correction::AddedName { stage, name }));
            }
            Change::Add(typed) => {
                let serial = typed.whole().ok_or_else(|| Refusal::Invalid(message!("night-bad-card")))?;
                if !self.is_in_play(mended, serial) {
                    return Err(Refusal::NotNow(message!("night-card-not-in-game", serial)));
                }
                // A stage ended with the ball after which the next began.
                let mut calls = mended.calls.clone();
                mended
                    .rounds
                    .get(place + 1)
                    .into_iter()
                    .for_each(|next| calls.truncate(next.from_call.into()));
                let win = wins(
                    mended.pack.deck(),
                    &[Serials(serial, serial)],
                    &mended.plan.stages[place].pattern,
                    &calls,
                );
                let win = *win.first().ok_or_else(|| Refusal::NotNow(message!("night-not-won", serial)))?;
                if mended.rounds[place].winner_count() >= MOST_WINNERS {
                    return Err(Refusal::Invalid(message!("night-too-many-winners", most = MOST_WINNERS)));
                }
                if !mended.rounds[place].winners.contains(&win) {
                    if place + 1 == mended.rounds.len() {
                        mended.accept(serial)?;
                    } else {
                        mended.rounds[place].winners.push(win);
                    }
                    mended.note(Correction::Added { stage, serial });
                }
            }
            Change::Prize(prize) => {
                let to = prize_line(&prize)?;
                let mut from = std::mem::replace(&mut mended.plan.stages[place].prize, to.clone());
                // A prize is saved as it is typed, and all those keys are one correction.
                let is_same = |last: &mut Correction| match last {
                    Correction::Prize { stage: its, .. } => *its == stage,
                    _ => false,
                };
                if let Some(Correction::Prize { from: first, .. }) = mended.corrections.pop_if(is_same) {
                    from = first;
                }
                if from != to {
                    mended.note(Correction::Prize { stage, from, to });
                }
            }
        }
        self.games[index] = game;
        Ok(())
    }
}
