//! What a game's receipt proves.

use super::game::{MOST_CORRECTIONS, wins};
use super::plan::MOST_STAGES;
use super::receipt::{Receipt, ReceiptStage};
use super::{Audit, Hex, NamedWinner, Refusal, Winner, fairness};
use crate::Message;
use crate::bingo::{Calls, ItemList, Pack, Pattern};
use crate::message::Arg;
use crate::text::excerpt;

/// Above any night's paper and phones together; it keeps a made-up receipt quick to check.
const MOST_CARDS: u64 = 200_000;

impl Receipt {
    /// `noted` is the fingerprint that somebody wrote down before the first ball.
    /// An error means that this isn't a receipt that drawhall could have written.
    pub(crate) fn audit(&self, noted: Option<Hex<16>>) -> Result<Audit, Message> {
        let cards: u64 = self.serials.iter().map(|serials| serials.count()).sum();
        if cards > MOST_CARDS
            || self.stages.len() > MOST_STAGES
            || self.skipped_columns.len() > self.deck.variant().columns()
            || self.corrections.len() > MOST_CORRECTIONS
            || self.stages.iter().any(|stage| stage.winners.len() + stage.named_winners.len() > 1000)
        {
            return Err(message!("audit-too-large"));
        }
        let patterns: Result<Vec<Pattern>, Refusal> =
            self.stages.iter().map(|stage| stage.pattern.pattern(self.deck.variant())).collect();
        let patterns = patterns.map_err(|_| message!("audit-bad-pattern"))?;

        let (mut audit, mut calls) = (
            Audit { number: self.number, deck: Some(self.deck), ..Audit::new(&self.title, self.fingerprint) },
            self.deck.calls(),
        );
        let list = self.list.clone().map(ItemList::of).transpose().map(|list| list.map(std::sync::Arc::new));
        match list.clone().and_then(|list| Pack::new(self.deck, list)) {
            Ok(pack) if pack.list().is_some_and(|list| !list.items().is_sorted_by_key(|item| &item.text)) => {
                audit.failed.push(message!("audit-list-order"));
            }
            Ok(pack) => {
                audit.proven.extend(pack.list().map(|list| message!("audit-list-holds", count = list.len())))
            }
            Err(cause) => audit.failed.push(message!("audit-list-differs", cause)),
        }
        let is_used = |&column: &u8| {
            patterns.iter().any(|pattern| pattern.uses_column(usize::from(column).wrapping_sub(1)))
        };
        if !self.skipped_columns.is_empty() {
            let columns = Arg::list(
                self.skipped_columns
                    .iter()
                    .map(|&column| self.deck.variant().column_name(usize::from(column.max(1)) - 1)),
            );
            let holds = !self.skipped_columns.iter().any(is_used);
            audit.check(
                holds,
                message!("audit-skip-holds", columns),
                message!("audit-skip-differs", columns),
            );
        }
        if self.game != self.deck.variant().name() {
            audit.failed.push(message!("audit-other-game", deck = self.deck));
        }
        if let Err(error) = self.calls.iter().try_for_each(|&ball| calls.push(ball)) {
            audit.failed.push(message!("audit-impossible-calls", error = Message::from(error)));
        }
        self.audit_draw(noted, list.ok().flatten().as_deref(), &mut audit);
        for (stage, pattern) in self.stages.iter().zip(&patterns) {
            self.audit_winners(stage, pattern, &calls, &mut audit);
        }
        if self.abandoned {
            audit.recorded.push(message!("audit-abandoned"));
        } else if self.stages.last().is_none_or(|stage| stage.winners.len() + stage.named_winners.len() == 0)
        {
            audit.failed.push(message!("audit-no-winner"));
        }
        audit.recorded.extend(self.corrections.iter().map(Message::from));
        audit.recorded.push(message!("audit-unprovable"));
        Ok(audit)
    }

    fn audit_draw(&self, noted: Option<Hex<16>>, list: Option<&ItemList>, audit: &mut Audit) {
        let Some(secret) = &self.secret else {
            if noted.or(self.fingerprint).is_some() {
                audit.failed.push(message!("audit-no-secret"));
            }
            return audit.recorded.push(message!("audit-cage", count = self.calls.len()));
        };
        let ours = fairness::fingerprint(
            secret,
            self.number,
            self.deck,
            &self.serials,
            self.stages.iter().map(|stage| &stage.pattern),
            (list, &self.skipped_columns),
        );
        audit.check(
            self.fingerprint == Some(ours),
            message!("audit-fingerprint-holds", ours),
            message!("audit-fingerprint-differs", ours),
        );
        audit.compare_noted(noted, ours);
        let order = fairness::order(secret, self.room_number.as_deref(), self.deck, &self.skipped_columns);
        let agreeing =
            self.calls.iter().zip(&order).take_while(|&(&called, &due)| called == u32::from(due)).count();
        let source = if self.room_number.is_some() {
            message!("audit-secret-and-number")
        } else {
            message!("audit-secret")
        };
        audit.check(
            agreeing == self.calls.len(),
            message!("audit-calls-follow", agreeing, source),
            message!("audit-call-differs", call = agreeing + 1, source),
        );
        audit.record_room_number(self.room_number.as_deref());
    }

    fn audit_winners(&self, stage: &ReceiptStage, pattern: &Pattern, calls: &Calls, audit: &mut Audit) {
        let name = Arg::Pattern(pattern.name().into());
        let all = wins(self.deck, &self.serials, pattern, calls);
        for winner @ Winner { serial, call } in &stage.winners {
            audit.check(
                all.contains(winner),
                message!("audit-winner-holds", serial, name, call),
                message!("audit-winner-differs", serial, name, call),
            );
        }
        for &NamedWinner { name: ref winner, call } in &stage.named_winners {
            let winner = excerpt(winner);
            match (1..=calls.balls().len()).contains(&call.into()) {
                true => audit.recorded.push(message!("audit-named-winner", winner, name, call)),
                false => audit.failed.push(message!("audit-named-winner-differs", winner, call)),
            }
        }
        let named = stage.named_winners.iter().map(|winner| winner.call);
        let first_accepted = stage.winners.iter().map(|winner| winner.call).chain(named).min().unwrap_or(0);
        if let Some(Winner { serial, call }) = all.first().filter(|earliest| earliest.call < first_accepted) {
            audit.proven.push(message!("audit-earlier-win", serial, name, call));
        }
    }
}
