//! A finished raffle's receipt, and what it proves. Its fields are a format: rename none.

use serde::{Deserialize, Serialize};

use super::{Raffle, Terms, ticket_count};
use crate::Message;
use crate::message::Arg;
use crate::night::{Audit, Hex};
use crate::text::excerpt;

/// What a receipt has in place of a kind of bingo.
pub(crate) const GAME: &str = "raffle";
pub(crate) const MOST_LISTED: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct RaffleReceipt {
    format: u64,
    game: String,
    title: String,
    fingerprint: Hex<16>,
    room_number: Option<String>,
    draws: Vec<Draw>,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Draw {
    /// From 1.
    prize: usize,
    ticket: String,
    absent: bool,
}

fn draws_of(raffle: &Raffle) -> Vec<Draw> {
    raffle
        .drawn()
        .map(|drawn| Draw { prize: drawn.prize + 1, ticket: drawn.ticket(), absent: drawn.is_absent })
        .collect()
}

impl RaffleReceipt {
    /// It reveals the secret, so it is for a raffle that has ended.
    pub(crate) fn of(raffle: &Raffle, title: &str) -> Self {
        let Raffle { terms, fingerprint, room_number, .. } = raffle.clone();
        Self {
            format: 2,
            game: GAME.into(),
            title: title.into(),
            fingerprint,
            room_number,
            draws: draws_of(raffle),
            terms,
        }
    }

    pub(crate) fn audit(self, noted: Option<Hex<16>>) -> Result<Audit, Message> {
        if self.draws.len().max(self.terms.entries.len()) > MOST_LISTED {
            refuse!("audit-too-large");
        }
        let mut raffle = Raffle { room_number: self.room_number.clone(), ..Raffle::new(self.terms)? };
        let (mut audit, ours) = (Audit::new(&self.title, Some(self.fingerprint)), raffle.fingerprint);
        let (tickets, prizes) = (Arg::count(ticket_count(&raffle.terms.entries)), raffle.terms.prizes.len());
        audit.check(
            self.fingerprint == ours,
            message!("audit-raffle-holds", tickets, prizes, ours),
            message!("audit-fingerprint-differs", ours),
        );
        audit.compare_noted(noted, ours);
        raffle.draws = raffle.replay(self.draws.iter().map(|draw| draw.prize.wrapping_sub(1)));
        let due = draws_of(&raffle);
        for (index, draw) in self.draws.iter().enumerate() {
            let (prize, ticket) = (draw.prize, excerpt(&draw.ticket));
            audit.check(
                due.get(index) == Some(draw),
                message!("audit-ticket-holds", prize, ticket),
                message!("audit-ticket-differs", number = index + 1, prize, ticket),
            );
            audit.recorded.extend(draw.absent.then(|| message!("audit-absent", prize, ticket)));
        }
        let left = prizes - raffle.prizes_drawn();
        audit.recorded.extend((left > 0).then(|| message!("audit-prizes-left", count = left)));
        audit.record_room_number(self.room_number.as_deref());
        audit.recorded.push(message!("audit-raffle-unprovable"));
        Ok(audit)
    }
}
