//! A finished raffle's receipt, and what it proves. Its fields are a format: rename none.

use serde::{Deserialize, Serialize};

use super::seal::{Code, Seal, seal_of};
use super::{Drawn, Entry, Raffle, Terms, ticket_count};
use crate::message::Arg;
use crate::night::{Audit, Hex};
use crate::text::excerpt;
use crate::{Message, Money};

/// What a receipt has in place of a kind of bingo.
pub(crate) const GAME: &str = "raffle";
/// That of a raffle whose names are sealed. Any other's is the one before.
pub(crate) const FORMAT: u64 = 3;
pub(crate) const MOST_LISTED: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct RaffleReceipt {
    format: u64,
    game: String,
    title: String,
    fingerprint: Hex<16>,
    room_number: Option<String>,
    /// In one entrant's own copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entrant: Option<Entrant>,
    draws: Vec<Draw>,
    secret: Hex<32>,
    entries: Vec<Listed>,
    prizes: Vec<String>,
    once_each: bool,
    half: Option<Money>,
}

/// Somebody who wants to know that they were in.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) code: Code,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Listed {
    Sealed { seal: Seal, count: u32 },
    Open(Entry),
}

#[derive(Serialize, Deserialize)]
struct Draw {
    /// From 1.
    prize: usize,
    ticket: String,
    absent: bool,
    /// It opens the winner's seal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<Code>,
}

impl Draw {
    /// `drawn` has a seal for a name if this has a code.
    fn is(&self, drawn: &Drawn<'_>) -> bool {
        let ticket =
            self.code.map_or_else(|| self.ticket.clone(), |code| seal_of(code, &self.ticket).to_string());
        (self.prize, ticket, self.absent) == (drawn.prize + 1, drawn.ticket(), drawn.is_absent)
    }
}

impl RaffleReceipt {
    /// It reveals the secret, so it is for a raffle that has ended.
    pub(crate) fn of(raffle: &Raffle, title: &str) -> Self {
        let terms = &raffle.terms;
        let draws = raffle.drawn().map(|drawn| Draw {
            prize: drawn.prize + 1,
            ticket: drawn.ticket(),
            absent: drawn.is_absent,
            code: terms.code_of(drawn.place),
        });
        let entries = terms.entries.iter().enumerate().map(|(place, entry)| match terms.seal_of(place) {
            Some(seal) => Listed::Sealed { seal, count: entry.count },
            None => Listed::Open(entry.clone()),
        });
        Self {
            format: FORMAT - u64::from(terms.code_key.is_none()),
            game: GAME.into(),
            title: title.into(),
            fingerprint: raffle.fingerprint,
            room_number: raffle.room_number.clone(),
            entrant: None,
            draws: draws.collect(),
            secret: terms.secret,
            entries: entries.collect(),
            prizes: terms.prizes.clone(),
            once_each: terms.once_each,
            half: terms.half,
        }
    }

    /// Its audit then says whether that entrant was in.
    pub(crate) fn for_entrant(self, entrant: Option<Entrant>) -> Self {
        Self { entrant: entrant.or(self.entrant), ..self }
    }

    pub(crate) fn audit(self, noted: Option<Hex<16>>) -> Result<Audit, Message> {
        if self.draws.len().max(self.entries.len()) > MOST_LISTED {
            refuse!("audit-too-large");
        }
        let is_sealed = self.entries.iter().any(|own| matches!(own, Listed::Sealed { .. }));
        let entries = self.entries.into_iter().map(|listed| match listed {
            Listed::Sealed { seal, count } => Entry::person(seal.to_string(), count),
            Listed::Open(entry) => entry,
        });
        let Self { secret, prizes, once_each, half, .. } = self;
        let terms = Terms { secret, entries: entries.collect(), prizes, once_each, half, code_key: None };
        let mut raffle = Raffle { room_number: self.room_number.clone(), ..Raffle::new(terms)? };
        let (mut audit, ours) = (Audit::new(&self.title, Some(self.fingerprint)), raffle.fingerprint);
        let (tickets, prizes) = (Arg::count(ticket_count(&raffle.terms.entries)), raffle.terms.prizes.len());
        audit.check(
            self.fingerprint == ours,
            message!("audit-raffle-holds", tickets, prizes, ours),
            message!("audit-fingerprint-differs", ours),
        );
        audit.compare_noted(noted, ours);
        raffle.draws = raffle.replay(self.draws.iter().map(|draw| draw.prize.wrapping_sub(1)));
        let due = Vec::from_iter(raffle.drawn());
        for (index, draw) in self.draws.iter().enumerate() {
            let (prize, ticket) = (draw.prize, excerpt(&draw.ticket));
            audit.check(
                draw.code.is_some() == is_sealed && due.get(index).is_some_and(|drawn| draw.is(drawn)),
                message!("audit-ticket-holds", prize, ticket),
                message!("audit-ticket-differs", number = index + 1, prize, ticket),
            );
            audit.recorded.extend(draw.absent.then(|| message!("audit-absent", prize, ticket)));
        }
        if let Some(Entrant { name, code }) = &self.entrant {
            if !is_sealed {
                refuse!("audit-no-codes");
            }
            let (seal, name) = (seal_of(*code, name).to_string(), excerpt(name));
            let count =
                raffle.terms.entries.iter().find(|entry| entry.name == seal).map_or(0, |own| own.count);
            audit.check(
                count > 0,
                message!("audit-entrant-in", name, count = Arg::count(count)),
                message!("audit-entrant-missing", name),
            );
        }
        let left = prizes - raffle.prizes_drawn();
        audit.recorded.extend((left > 0).then(|| message!("audit-prizes-left", count = left)));
        audit.record_room_number(self.room_number.as_deref());
        audit.recorded.push(match is_sealed {
            true => message!("audit-sealed-unprovable", count = Arg::count(raffle.terms.entries.len())),
            false => message!("audit-raffle-unprovable"),
        });
        Ok(audit)
    }
}
