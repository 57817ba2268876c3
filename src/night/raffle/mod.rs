//! A raffle that has started: its terms, what has been drawn, and what the host has changed since.

mod change;
mod colours;
mod crowd;
mod drum;
mod entry;
mod findings;
pub(crate) mod labels;
mod lineup;
pub(crate) mod part;
pub(crate) mod receipt;
mod replay;
mod roster;
mod running;
mod seal;
mod terms;
#[cfg(test)]
mod tests;
pub(crate) mod tickets;
mod tier;

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use change::Step;
use change::{Change, MOST_CHANGES};
pub(crate) use crowd::Crowd;
use drum::Ticket;
pub(crate) use entry::{Entry, ticket_count};
pub(crate) use lineup::{Lineup, MOST_PRIZES};
use replay::Replay;
pub(crate) use roster::{Heading, NAMESAKE_MARK, Person, Roster};
pub(crate) use seal::Code;
pub(crate) use terms::{Terms, check, check_parts};
pub(crate) use tier::Tier;
#[cfg(feature = "app")]
pub(crate) use {colours::tint_of, lineup::Prize};

use super::Hex;
use crate::Message;
use crate::message::Arg;

/// As many as a receipt lists.
pub(crate) const MOST_NAMES: usize = 100_000;
/// With changes, enough for every prize to be drawn twice.
pub(crate) const MOST_DRAWS: usize = 2 * MOST_PRIZES;

/// Night files hold this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Raffle {
    pub(crate) terms: Arc<Terms>,
    pub(crate) fingerprint: Hex<16>,
    /// How many prizes each tier of the terms has. With none, each prize stands alone.
    #[serde(default)]
    tier_sizes: Vec<usize>,
    #[serde(flatten)]
    pub(crate) progress: Progress,
}

/// All that happens to a raffle after its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) room_number: Option<String>,
    /// Each prize, from 0, with its ticket. A prize that comes again was redrawn for an absent winner.
    draws: Vec<(usize, Ticket)>,
    /// How many of those came out at the last press. A raffle from before there were counts has 0, for 1.
    #[serde(default)]
    last_press: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) changes: Vec<Change>,
}

/// A ticket that came out.
pub(crate) struct Drawn<'r> {
    /// From 0.
    pub(crate) prize: usize,
    pub(crate) entry: &'r Entry,
    /// That entry's place in the drum.
    place: usize,
    pub(crate) offset: u32,
    pub(crate) is_absent: bool,
}

impl Raffle {
    pub(crate) fn new(terms: Terms, tiers: &[Tier]) -> Result<Self, Message> {
        check(terms.entries.iter(), terms.prizes.len(), terms.once_each)?;
        let (fingerprint, tier_sizes) = (terms.fingerprint(), tiers.iter().map(|tier| tier.count).collect());
        Ok(Self { terms: Arc::new(terms), fingerprint, tier_sizes, progress: Progress::default() })
    }

    /// Whether a stored one is what its terms give.
    pub(crate) fn is_sound(&self) -> bool {
        let in_tiers = self
            .tier_sizes
            .iter()
            .try_fold(0, |sum: usize, &size| sum.checked_add(size).filter(|_| size > 0));
        let (mut replay, draws) = (Replay::of(self), &self.progress.draws);
        (self.tier_sizes.is_empty() || in_tiers == Some(self.terms.prizes.len()))
            && replay.draw_each(draws.iter().map(|draw| draw.0)) == *draws
            && replay.has_made_all_changes()
    }

    fn has_several_drums(&self) -> bool {
        !self.terms.reserved.is_empty() || !self.progress.changes.is_empty()
    }

    /// Latecomers too, in the drum's order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.terms.entries.iter().chain(self.latecomers())
    }

    pub(crate) fn latecomers(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.progress.changes.iter().flat_map(Change::entries)
    }

    /// Each entrant with their code, by name.
    pub(crate) fn codes(&self) -> Vec<(&Entry, Code)> {
        let with_code = |(place, entry)| Some((entry, self.terms.code_of(place)?));
        let mut all: Vec<(&Entry, Code)> = self.entries().enumerate().filter_map(with_code).collect();
        all.sort_by_key(|(entry, _)| &entry.name);
        all
    }

    pub(crate) fn lineup(&self) -> Lineup<'_> {
        let mut lineup = Lineup::new(&self.terms, &self.tier_sizes);
        for change in &self.progress.changes {
            lineup.take(&change.step, 0);
        }
        lineup
    }

    pub(crate) fn latest_fingerprint(&self) -> Hex<16> {
        self.progress.changes.last().map_or(self.fingerprint, |change| change.fingerprint)
    }

    pub(crate) fn prizes_drawn(&self) -> usize {
        self.progress.draws.iter().map(|draw| draw.0 + 1).max().unwrap_or(0)
    }

    pub(crate) fn last_press(&self) -> usize {
        self.progress.last_press.max(1).min(self.draw_count())
    }

    /// Those who hold a prize, in the prizes' order.
    pub(crate) fn winners(&self) -> Vec<Drawn<'_>> {
        let mut winners = Vec::from_iter(self.drawn().filter(|drawn| !drawn.is_absent));
        winners.sort_by_key(|drawn| drawn.prize);
        winners
    }

    pub(crate) fn draw_count(&self) -> usize {
        self.progress.draws.len()
    }

    /// Draws these prizes in turn, for as long as somebody can win them, and gives how many that was. One
    /// that has been drawn before is drawn again, for an absent winner.
    pub(crate) fn draw(&mut self, prizes: Range<usize>) -> usize {
        let draws = Replay::of(self).draw_each(self.progress.draws.iter().map(|draw| draw.0).chain(prizes));
        let count = draws.len().saturating_sub(self.draw_count());
        if count > 0 {
            (self.progress.draws, self.progress.last_press) = (draws, count);
        }
        count
    }

    pub(crate) fn change(&mut self, step: Step) -> Result<(), Message> {
        let (after_draws, place) = (self.draw_count(), self.entries().count());
        let fingerprint = step.fingerprint(self.latest_fingerprint(), after_draws, &self.terms, place);
        self.progress.changes.push(Change { after_draws, step, fingerprint });
        let checked = self.check_size().and_then(|()| match self.is_sound() {
            true => Ok(()),
            false => Err(message!("raffle-too-many-in-all", most = Arg::count(MOST_PRIZES))),
        });
        checked.inspect_err(|_| drop(self.progress.changes.pop()))
    }

    /// Gives up the rest of the tier in hand.
    pub(crate) fn pass_over(&mut self) -> Result<(), Message> {
        match self.lineup().rest_of_tier(self.prizes_drawn()) {
            rest if rest.is_empty() => refuse!("raffle-nothing-to-draw"),
            rest => self.change(Step::PassOver { at: rest.start + 1, count: rest.len() }),
        }
    }

    /// Refuses what a receipt couldn't hold, or nobody could check in good time.
    fn check_size(&self) -> Result<(), Message> {
        if self.progress.changes.len() > MOST_CHANGES {
            refuse!("raffle-too-many-changes", most = Arg::count(MOST_CHANGES));
        }
        if self.entries().count() > MOST_NAMES {
            refuse!("raffle-too-many-names", most = Arg::count(MOST_NAMES));
        }
        let parts = self.lineup().parts;
        terms::check_listed(parts.len(), parts.iter().map(|part| part.entries.len()).sum())?;
        check(self.entries(), 1, false)
    }

    /// In the order drawn.
    pub(crate) fn drawn(&self) -> impl Iterator<Item = Drawn<'_>> {
        let (draws, first) = (&self.progress.draws, &self.terms.entries);
        let late = Vec::from_iter(self.latecomers());
        let mut last_of_prize = vec![0; self.prizes_drawn()];
        draws.iter().enumerate().for_each(|(index, draw)| last_of_prize[draw.0] = index);
        for change in &self.progress.changes {
            if let Step::Forfeit { at } = change.step
                && let Some(last) =
                    last_of_prize.get_mut(at.wrapping_sub(1)).filter(|last| **last < change.after_draws)
            {
                *last = usize::MAX;
            }
        }
        draws.iter().enumerate().map(move |(index, &(prize, (place, offset)))| Drawn {
            prize,
            entry: first.get(place).unwrap_or_else(|| late[place - first.len()]),
            place,
            offset,
            is_absent: last_of_prize[prize] != index,
        })
    }
}

impl Drawn<'_> {
    pub(crate) fn ticket(&self) -> String {
        self.entry.ticket(self.offset)
    }
}
