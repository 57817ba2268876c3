//! A game that has started.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Books, Correction, Drawing, Hex, NamedWinner, Plan, Refusal, Serials, Stage, fairness};
use crate::bingo::{Calls, Card, Deck, Pack, Pattern, Verdict};

pub(super) const MOST_WINNERS: usize = 200;
pub(super) const MOST_CORRECTIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) number: u32,
    pub(crate) pack: Pack,

    pub(crate) plan: Plan,
    pub(crate) books: Option<Books>,
    /// The paper that had been sold when it started, if sales were recorded.
    pub(crate) sold: Option<Vec<Serials>>,
    /// The serials of the phones that were in when it started, in rising order.
    pub(crate) phones: Arc<[Serials]>,
    /// A game from a real cage has none.
    pub(crate) secret: Option<Hex<32>>,
    pub(crate) room_number: Option<String>,
    /// The columns, from 1, whose balls aren't called.
    pub(crate) skipped: Vec<u8>,
    pub(crate) calls: Calls,
    /// One for each stage that has begun.
    pub(crate) rounds: Vec<Round>,
    /// Winning cards that wait for the host.
    pub(crate) claims: Vec<u32>,
    pub(crate) corrections: Vec<Correction>,
    pub(crate) has_ended: bool,
    pub(crate) is_practice: bool,
    pub(crate) fingerprint: Option<Hex<16>>,
}

/// How one stage went.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Round {
    /// How many balls were out when it began.
    pub(crate) from_call: u8,
    pub(crate) winners: Vec<Winner>,
    /// Those who won on paper that isn't ours.
    pub(crate) named: Vec<NamedWinner>,
    /// How many balls were out when the last winner was accepted.
    pub(crate) accepted_at: u8,
    /// Claims that the host turned down, which can't stop the game again without a new bingo.
    pub(crate) dismissed: Vec<u32>,
}

impl Round {
    pub(crate) fn winner_count(&self) -> usize {
        self.winners.len() + self.named.len()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.winner_count() > 0
    }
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
    pub(crate) fn new(
        number: u32,
        pack: Pack,
        plan: Plan,
        phones: Arc<[Serials]>,
        secret: Option<Hex<32>>,
        skipped: Vec<u8>,
    ) -> Self {
        let mut game = Self {
            number,
            calls: pack.deck().calls(),
            pack,
            skipped,
            books: None,
            sold: None,
            plan,
            phones,
            secret,
            room_number: None,

            rounds: vec![Round::default()],
            claims: Vec::new(),
            corrections: Vec::new(),
            has_ended: false,
            is_practice: false,
            fingerprint: None,
        };
        game.fingerprint = game.commitment();
        game
    }

    pub(crate) fn with_books(self, books: Option<Books>, sold: Option<Vec<Serials>>) -> Self {
        let game = Self { books, sold, ..self };
        Self { fingerprint: if game.sold.is_some() { game.commitment() } else { game.fingerprint }, ..game }
    }

    pub(crate) fn paper_in_play(&self) -> &[Serials] {
        self.sold.as_deref().unwrap_or(&self.plan.paper.runs)
    }

    /// The book that a paper card is in.
    pub(crate) fn book_of(&self, serial: u32) -> Option<u32> {
        self.books?.book_of(serial, &self.plan.paper.runs)
    }

    /// Of a book's page, the card that has won on time, or first, or else the one that is nearest.
    pub(crate) fn best_in_book(&self, book: u32) -> Option<u32> {
        let page = self.books?.cards(Serials(book, book), &self.plan.paper.runs);
        let standing = |(serial, card): &(u32, Card)| match self.stage().pattern.judge(card, &self.calls) {
            Verdict::Won(win) => (0, self.is_late(Winner { serial: *serial, call: win.call() }), win.call()),
            Verdict::Short { missing, .. } => (missing.len(), false, 0),
        };
        let cards = page.iter().flat_map(|run| self.pack.deck().cards(run.range()));
        cards.min_by_key(standing).map(|(serial, _)| serial)
    }

    pub(crate) fn is_from_cage(&self) -> bool {
        self.secret.is_none()
    }

    pub(crate) fn serials(&self) -> Vec<Serials> {
        [self.paper_in_play(), &self.phones].concat()
    }

    pub(crate) fn has_card(&self, serial: u32) -> bool {
        let nearest_phone = self.phones.get(self.phones.partition_point(|serials| serials.1 < serial));
        self.paper_in_play().iter().chain(nearest_phone).any(|serials| serials.contains(serial))
    }

    fn commitment(&self) -> Option<Hex<16>> {
        let patterns: Vec<Drawing> =
            self.plan.stages.iter().map(|stage| Drawing::of(&stage.pattern)).collect();
        Some(fairness::fingerprint(
            self.secret.as_ref()?,
            self.number,
            self.pack.deck(),
            &self.serials(),
            patterns.iter(),
            (self.pack.list(), &self.skipped),
        ))
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.plan.stages[self.rounds.len() - 1]
    }

    pub(crate) fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a game has a round")
    }

    /// The cards among `serials` that have won the present stage, earliest first.
    pub(crate) fn wins(&self, serials: &[Serials]) -> Vec<Winner> {
        wins(self.pack.deck(), serials, &self.stage().pattern, &self.calls)
    }

    pub(super) fn win_of(&self, serial: u32) -> Option<Winner> {
        self.wins(&[Serials(serial, serial)]).pop()
    }

    /// Whether the last ball completes a shape on a card, be it the first or a further one.
    pub(super) fn has_new_bingo(&self, serial: u32) -> bool {
        let card = self.pack.deck().card(serial);
        card.is_some_and(|card| self.stage().pattern.completed_by_last(&card, &self.calls).is_some())
    }

    /// Whether a ball has been called since the card's latest win could first have been claimed.
    pub(crate) fn is_late(&self, Winner { serial, call }: Winner) -> bool {
        self.balls_out() > call.max(self.round().from_call).into() && !self.has_new_bingo(serial)
    }

    pub(crate) fn is_winner(&self, serial: u32) -> bool {
        self.round().winners.iter().any(|winner| winner.serial == serial)
    }

    pub(crate) fn was_dismissed(&self, serial: u32) -> bool {
        self.round().dismissed.contains(&serial)
    }

    pub(crate) fn can_claim(&self, serial: u32) -> bool {
        !self.claims.contains(&serial) && !self.is_winner(serial) && !self.was_dismissed(serial)
    }

    pub(crate) fn balls_out(&self) -> usize {
        self.calls.balls().len()
    }

    /// Whether its draw has begun, with a ball or with the room's number.
    pub(crate) fn has_begun(&self) -> bool {
        self.balls_out() > 0 || self.room_number.is_some()
    }

    /// Whether its last stage has been won.
    pub(crate) fn is_won(&self) -> bool {
        self.rounds.len() == self.plan.stages.len() && self.round().is_won()
    }

    pub(super) fn accept(&mut self, serial: u32) -> Result<(), Refusal> {
        let win = self.win_of(serial).ok_or_else(|| Refusal::NotNow(message!("night-not-won", serial)))?;
        self.claims.retain(|&other| other != serial);
        let (balls_out, round) = (self.balls_out() as u8, self.round_mut());
        round.dismissed.retain(|&other| other != serial);
        round.winners.retain(|winner| winner.serial != serial);
        round.winners.push(win);
        round.accepted_at = balls_out;
        Ok(())
    }

    /// Dismisses a claim, or withdraws a winner who was accepted by mistake.
    pub(super) fn turn_down(&mut self, serial: u32) {
        if self.claims.contains(&serial) {
            self.round_mut().dismissed.push(serial);
        }
        self.claims.retain(|&other| other != serial);
        self.withdraw(self.rounds.len() - 1, serial);
    }

    /// Withdraws a winner of the stage at `place`, from 0.
    pub(super) fn withdraw(&mut self, place: usize, serial: u32) {
        let winners = &mut self.rounds[place].winners;
        if winners.extract_if(.., |winner| winner.serial == serial).count() > 0 {
            self.note(Correction::Withdrawn { stage: place as u8 + 1, serial });
        }
    }

    pub(super) fn note(&mut self, correction: Correction) {
        self.corrections.extend(Some(correction).filter(|_| self.corrections.len() < MOST_CORRECTIONS));
    }

    /// Undoes going on to a stage that nobody has won.
    pub(super) fn previous_stage(&mut self) -> Result<(), Refusal> {
        if self.rounds.len() == 1 || self.round().is_won() || !self.claims.is_empty() {
            return Err(Refusal::NotNow(message!("night-no-stage-back")));
        }
        self.rounds.pop();
        Ok(())
    }

    pub(super) fn next_stage(&mut self) -> Result<(), Refusal> {
        if self.rounds.len() == self.plan.stages.len() {
            return Err(Refusal::NotNow(message!("night-last-stage")));
        }
        if !self.claims.is_empty() {
            return Err(Refusal::NotNow(message!("night-claim-waiting")));
        }
        self.rounds.push(Round { from_call: self.balls_out() as u8, ..Round::default() });
        Ok(())
    }
}
