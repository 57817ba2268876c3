//! A game that has started.

use serde::{Deserialize, Serialize};

use super::{Hex, Plan, Serials, Stage, Taken, fairness, invalid, not_now, text_form};
use crate::bingo::{Calls, Deck, Pattern};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) number: u32,
    #[serde(with = "text_form")]
    pub(crate) deck: Deck,
    #[serde(flatten)]
    pub(crate) plan: Plan,
    /// The serials of the phones that were in when it started, in rising order.
    phones: Vec<Serials>,
    /// A game from a real cage has none.
    pub(super) secret: Option<Hex<32>>,
    pub(crate) room_number: Option<String>,
    pub(crate) calls: Vec<u8>,
    /// One for each stage that has begun.
    pub(crate) rounds: Vec<Round>,
    /// Phones' winning cards that wait for the host.
    pub(crate) claims: Vec<u32>,
    pub(crate) has_ended: bool,
}

/// How one stage went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// How many balls were out when it began.
    pub(crate) from_call: u8,
    pub(crate) winners: Vec<Winner>,
    /// Claims that the host turned down, which can't stop the game again.
    dismissed: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Winner {
    pub(crate) serial: u32,
    /// The call that completed the card.
    pub(crate) call: u8,
}

/// The cards among `serials` that have won, earliest first.
pub(super) fn wins(deck: Deck, serials: &[Serials], pattern: &Pattern, calls: &Calls) -> Vec<Winner> {
    let cards = serials.iter().flat_map(|serials| deck.cards(serials.range()));
    let mut wins: Vec<Winner> = cards
        .filter_map(|(serial, card)| Some(Winner { serial, call: pattern.win(&card, calls)?.call() }))
        .collect();
    wins.sort_by_key(|win| win.call);
    wins
}

impl Game {
    pub(super) fn new(
        number: u32,
        deck: Deck,
        plan: Plan,
        phones: Vec<Serials>,
        secret: Option<Hex<32>>,
    ) -> Self {
        Self {
            number,
            deck,
            plan,
            phones,
            secret,
            room_number: None,
            calls: Vec::new(),
            rounds: vec![Round::default()],
            claims: Vec::new(),
            has_ended: false,
        }
    }

    /// Whether a stored game holds together, so that nothing else need check.
    pub(crate) fn is_sound(&self) -> bool {
        let calls_are_balls = self.checked_calls().balls().len() == self.calls.len();
        calls_are_balls
            && self.plan.check(self.deck.variant()).is_ok()
            && (1..=self.plan.stages.len()).contains(&self.rounds.len())
    }

    pub(crate) fn is_from_cage(&self) -> bool {
        self.secret.is_none()
    }

    pub(crate) fn serials(&self) -> Vec<Serials> {
        self.plan.paper.into_iter().chain(self.phones.iter().copied()).collect()
    }

    pub(crate) fn has_card(&self, serial: u32) -> bool {
        let nearest_phone = self.phones.get(self.phones.partition_point(|serials| serials.1 < serial));
        self.plan.paper.iter().chain(nearest_phone).any(|serials| serials.contains(serial))
    }

    pub(crate) fn fingerprint(&self) -> Option<Hex<16>> {
        let patterns = self.plan.stages.iter().map(|stage| &stage.pattern);
        Some(fairness::fingerprint(self.secret.as_ref()?, self.number, self.deck, &self.serials(), patterns))
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.plan.stages[self.rounds.len() - 1]
    }

    pub(crate) fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    fn round_mut(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a game has a round")
    }

    pub(crate) fn pattern_of(&self, stage: &Stage) -> Pattern {
        stage.pattern.pattern(self.deck.variant()).expect("a plan is checked when it is made or loaded")
    }

    pub(crate) fn checked_calls(&self) -> Calls {
        let mut calls = Calls::new(self.deck.variant());
        let _ = self.calls.iter().try_for_each(|&ball| calls.push(ball.into()));
        calls
    }

    /// The cards among `serials` that have won the present stage, earliest first.
    pub(crate) fn wins(&self, serials: &[Serials]) -> Vec<Winner> {
        wins(self.deck, serials, &self.pattern_of(self.stage()), &self.checked_calls())
    }

    /// Whether a ball has been called since a win could first have been claimed.
    pub(crate) fn is_late(&self, call: u8) -> bool {
        self.calls.len() > call.max(self.round().from_call).into()
    }

    pub(crate) fn is_winner(&self, serial: u32) -> bool {
        self.round().winners.iter().any(|winner| winner.serial == serial)
    }

    pub(crate) fn was_dismissed(&self, serial: u32) -> bool {
        self.round().dismissed.contains(&serial)
    }

    pub(super) fn can_claim(&self, serial: u32) -> bool {
        !self.claims.contains(&serial) && !self.is_winner(serial) && !self.was_dismissed(serial)
    }

    pub(crate) fn has_balls_left(&self) -> bool {
        self.calls.len() < self.deck.variant().balls().into()
    }

    /// Whether its last stage has been won.
    pub(crate) fn is_won(&self) -> bool {
        self.rounds.len() == self.plan.stages.len() && !self.round().winners.is_empty()
    }

    pub(super) fn call(&mut self, from_cage: Option<u32>) -> Taken {
        if !self.has_balls_left() {
            return Err(not_now("Every ball has been called."));
        }
        let ball = match (&self.secret, from_cage) {
            (Some(secret), None) => {
                // The first ball not yet out, which is the next unless somebody has edited the file.
                let order = fairness::order(secret, self.room_number.as_deref(), self.deck.variant());
                order.balls().iter().copied().find(|ball| !self.calls.contains(ball)).map_or(0, u32::from)
            }
            (None, Some(ball)) => ball,
            (Some(_), Some(_)) => {
                return Err(not_now("This game draws its own balls, so none can be chosen."));
            }
            (None, None) => {
                return Err(invalid("This game is played from a cage; give the ball that came out."));
            }
        };
        self.checked_calls().push(ball).map_err(|error| invalid(format!("Ball {error}.")))?;
        self.calls.push(ball as u8);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Taken {
        if !self.is_from_cage() {
            return Err(not_now("A drawn ball stands; only a ball tapped in from a cage can be undone."));
        }
        let last = self.calls.len() as u8;
        if self.rounds.iter().flat_map(|round| &round.winners).any(|winner| winner.call == last) {
            return Err(not_now(
                "An accepted winner needs that ball, so it can't be undone while they stand.",
            ));
        }
        self.calls.pop().ok_or_else(|| not_now("No ball has been called."))?;
        self.rounds.iter_mut().for_each(|round| round.from_call = round.from_call.min(last - 1));
        let claimed: Vec<Serials> = self.claims.iter().map(|&serial| Serials(serial, serial)).collect();
        self.claims = self.wins(&claimed).iter().map(|win| win.serial).collect();
        Ok(())
    }

    pub(super) fn set_room_number(&mut self, number: &str) -> Taken {
        if self.is_from_cage() || self.room_number.is_some() || !self.calls.is_empty() {
            return Err(not_now(
                "The room's number can be entered once, before the first ball of a drawn game.",
            ));
        }
        let digits = crate::text::plain(number).replace([' ', ','], "");
        if !(1..=30).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(invalid("The room's number is 1 to 30 digits."));
        }
        self.room_number = Some(digits);
        Ok(())
    }

    pub(super) fn accept(&mut self, serial: u32) -> Taken {
        let win = self
            .wins(&[Serials(serial, serial)])
            .pop()
            .ok_or_else(|| not_now(format!("Card {serial} hasn't won.")))?;
        self.turn_down(serial);
        self.round_mut().dismissed.retain(|&other| other != serial);
        self.round_mut().winners.push(win);
        Ok(())
    }

    /// Dismisses a claim, or withdraws a winner who was accepted by mistake.
    pub(super) fn turn_down(&mut self, serial: u32) {
        if self.claims.contains(&serial) {
            self.round_mut().dismissed.push(serial);
        }
        self.claims.retain(|&other| other != serial);
        self.round_mut().winners.retain(|winner| winner.serial != serial);
    }

    pub(super) fn next_stage(&mut self) -> Taken {
        if self.rounds.len() == self.plan.stages.len() {
            return Err(not_now("This is the game's last stage."));
        }
        if !self.claims.is_empty() {
            return Err(not_now("A claim is still waiting; accept or dismiss it first."));
        }
        self.rounds.push(Round { from_call: self.calls.len() as u8, ..Round::default() });
        Ok(())
    }
}
