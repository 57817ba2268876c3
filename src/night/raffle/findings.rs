//! What a raffle's receipt proves.

use super::change::{Change, MOST_CHANGES, Step};
use super::receipt::{Draw, Entrant, Listed, RaffleReceipt};
use super::replay::Replay;
use super::seal::seal_of;
use super::terms::MOST_PARTS;
use super::{Drawn, MOST_DRAWS, MOST_NAMES, Raffle, Terms, ticket_count};
use crate::Message;
use crate::message::Arg;
use crate::night::{Audit, Hex};
use crate::text::excerpt;

impl Draw {
    /// `drawn` has a seal for a name if this has a code.
    fn is(&self, drawn: &Drawn<'_>) -> bool {
        let ticket =
            self.code.map_or_else(|| self.ticket.clone(), |code| seal_of(code, &self.ticket).to_string());
        (self.prize, ticket, self.absent) == (drawn.prize + 1, drawn.ticket(), drawn.is_absent)
    }
}

impl Change {
    /// What was done. It names no latecomer.
    pub(crate) fn told(&self) -> Message {
        let what = match &self.step {
            Step::AddPrize { at, count, name, part } => {
                let part = part.as_ref().map(|part| excerpt(&part.name)).unwrap_or_default();
                let kind = if part.is_empty() { "all" } else { "part" };
                message!("change-add-prize", at, count, name = excerpt(name), kind, part)
            }
            Step::AddEntries { entries, .. } => {
                let (count, tickets) = (entries.len(), Arg::count(ticket_count(entries)));
                match entries.iter().all(|entry| entry.is_person()) {
                    true => message!("change-add-people", count, tickets),
                    false => {
                        let runs = Vec::from_iter(entries.iter().take(20).map(|entry| entry.run()));
                        message!("change-add-tickets", tickets, runs = excerpt(&runs.join(", ")))
                    }
                }
            }
            Step::Forfeit { at } => message!("change-forfeit", at),
            Step::PassOver { at, count } => message!("change-pass-over", at, count),
        };
        message!("change-when", draws = self.after_draws, what)
    }
}

impl RaffleReceipt {
    fn is_too_large(&self) -> bool {
        // Each latecomer has every drum filled again.
        let has_refills = self.changes.iter().any(|change| !change.entries().is_empty());
        self.draws.len() > if has_refills { MOST_DRAWS } else { MOST_NAMES }
            || self.entries.len() > MOST_NAMES
            || self.changes.len() > MOST_CHANGES
            || self.reserved.len() > MOST_PARTS
    }

    pub(crate) fn audit(self, noted: Option<Hex<16>>) -> Result<Audit, Message> {
        if self.is_too_large() {
            refuse!("audit-too-large");
        }
        let is_sealed = self.entries.iter().any(|own| matches!(own, Listed::Sealed { .. }));
        let Self { secret, prizes, once_each, half, reserved, .. } = self;
        let entries = self.entries.into_iter().map(Listed::into_entry).collect();
        let terms = Terms { secret, entries, prizes, once_each, half, code_key: None, reserved };
        let mut raffle = Raffle::new(terms, &[])?;
        raffle.progress.room_number.clone_from(&self.room_number);
        raffle.progress.changes = self.changes.into_iter().map(|own| own.map(Listed::into_entry)).collect();
        raffle.check_size()?;

        let mut audit = Audit::new(&self.title, Some(self.fingerprint));
        audit.check_fingerprints(&raffle, self.fingerprint, noted);
        let mut replay = Replay::of(&raffle);
        let due = replay.draw_each(self.draws.iter().map(|draw| draw.prize.wrapping_sub(1)));
        if due.len() == self.draws.len() && !replay.has_made_all_changes() {
            audit.failed.push(message!("audit-change-impossible"));
        }
        raffle.progress.draws = due;
        audit.check_draws(&raffle, &self.draws, is_sealed);
        match &self.entrant {
            Some(_) if !is_sealed => refuse!("audit-no-codes"),
            Some(entrant) => audit.check_entrant(&raffle, entrant),
            None => {}
        }
        let left = raffle.lineup().prizes.len().saturating_sub(raffle.prizes_drawn());
        audit.recorded.extend((left > 0).then(|| message!("audit-prizes-left", count = left)));
        audit.record_room_number(self.room_number.as_deref());
        audit.recorded.push(match is_sealed {
            true => message!("audit-sealed-unprovable", count = Arg::count(raffle.entries().count())),
            false => message!("audit-raffle-unprovable"),
        });
        Ok(audit)
    }
}

impl Audit {
    /// A noted fingerprint may be the first, or that of any change, and vouches for all up to there.
    fn check_fingerprints(&mut self, raffle: &Raffle, given: Hex<16>, noted: Option<Hex<16>>) {
        let (terms, changes, mut ours) = (&raffle.terms, &raffle.progress.changes, raffle.fingerprint);
        let (tickets, prizes) = (Arg::count(ticket_count(&terms.entries)), terms.prizes.len());
        let holds = message!("audit-raffle-holds", tickets, prizes, ours);
        self.check(given == ours, holds, message!("audit-fingerprint-differs", ours));
        for own in &terms.reserved {
            let (part, people) = (excerpt(&own.part.name), Arg::count(own.part.entries.len()));
            self.recorded.push(message!("audit-part", at = own.at, count = own.count, people, part));
        }
        let (mut all, mut place) = (vec![ours], terms.entries.len());
        for change in changes {
            ours = change.step.fingerprint(ours, change.after_draws, terms, place);
            let (holds, differs) = (
                message!("audit-change-holds", change = change.told(), ours),
                message!("audit-change-differs", change = change.told(), ours),
            );
            self.check(change.fingerprint == ours, holds, differs);
            place += change.entries().len();
            all.push(ours);
        }
        let covered = all.iter().position(|&own| Some(own) == noted).unwrap_or(0);
        self.compare_noted(noted, all[covered]);
        let count = changes.len() - covered;
        self.recorded.extend((count > 0).then(|| message!("audit-changes-not-noted", count, ours)));
    }

    fn check_draws(&mut self, raffle: &Raffle, draws: &[Draw], is_sealed: bool) {
        let due = Vec::from_iter(raffle.drawn());
        for (index, draw) in draws.iter().enumerate() {
            let (prize, ticket) = (draw.prize, excerpt(&draw.ticket));
            self.check(
                draw.code.is_some() == is_sealed && due.get(index).is_some_and(|drawn| draw.is(drawn)),
                message!("audit-ticket-holds", prize, ticket),
                message!("audit-ticket-differs", number = index + 1, prize, ticket),
            );
            self.recorded.extend(draw.absent.then(|| message!("audit-absent", prize, ticket)));
        }
    }

    fn check_entrant(&mut self, raffle: &Raffle, Entrant { name, code }: &Entrant) {
        let (seal, name) = (seal_of(*code, name).to_string(), excerpt(name));
        let count = raffle.entries().find(|entry| entry.name == seal).map_or(0, |own| own.count);
        self.check(
            count > 0,
            message!("audit-entrant-in", name, count = Arg::count(count)),
            message!("audit-entrant-missing", name),
        );
    }
}
