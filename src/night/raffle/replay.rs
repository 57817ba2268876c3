//! A raffle's draws, from its secret. Receipts depend on every step here; `docs/fairness.md` describes them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Raffle;
use super::change::{Change, Step};
use super::drum::{Drum, Ticket};
use super::entry::Entry;
use super::lineup::Lineup;
use crate::Chance;

/// The whole list has a drum, and so has each part, so that a ticket which can't win one prize keeps its
/// chance of the next. All are filled afresh when latecomers join.
pub(super) struct Replay<'r> {
    raffle: &'r Raffle,
    /// Those still to be made.
    changes: &'r [Change],
    lineup: Lineup<'r>,
    entries: Vec<&'r Entry>,
    /// Each latecomer's place, with the parts that they joined.
    joined: Vec<(usize, &'r [usize])>,
    refills: usize,
    drums: FxHashMap<Option<usize>, Drum>,
    /// The entries whose other tickets are passed over.
    barred: FxHashSet<usize>,
    /// The tickets that are out, where another drum may hold them too.
    out: FxHashSet<Ticket>,
    /// The entry that holds each prize.
    holders: Vec<usize>,
    draws: usize,
}

impl<'r> Replay<'r> {
    pub(super) fn of(raffle: &'r Raffle) -> Self {
        Self {
            raffle,
            changes: &raffle.progress.changes,
            lineup: Lineup::new(&raffle.terms, &[]),
            entries: raffle.terms.entries.iter().collect(),
            joined: Vec::new(),
            refills: 0,
            drums: FxHashMap::default(),
            barred: FxHashSet::default(),
            out: FxHashSet::default(),
            holders: Vec::new(),
            draws: 0,
        }
    }

    fn make_changes(&mut self) -> Option<()> {
        while let [change, later @ ..] = self.changes
            && change.after_draws == self.draws
        {
            self.lineup.take(&change.step, self.holders.len())?;
            if let Step::AddEntries { entries, parts } = &change.step {
                self.joined
                    .extend((self.entries.len()..).take(entries.len()).map(|place| (place, &parts[..])));
                self.entries.extend(entries);
                self.drums.clear();
                self.refills += 1;
            }
            if let Step::Forfeit { at } = change.step {
                self.bar_holder(Some(at.checked_sub(1)?).filter(|&prize| prize < self.holders.len())?);
            }
            self.changes = later;
        }
        Some(())
    }

    /// Somebody who is absent stays out, with all their entries.
    fn bar_holder(&mut self, prize: usize) {
        self.barred.extend(self.holders.get(prize).filter(|&&absent| self.entries[absent].is_person()));
    }

    fn filled_drum(&self, part: Option<usize>) -> Drum {
        let mut is_in = vec![part.is_none(); self.entries.len()];
        if let Some(part) = part {
            let late = self.joined.iter().filter(|(_, parts)| parts.contains(&(part + 1))).map(|own| own.0);
            let places = self.lineup.parts[part].entries.iter().map(|&place| place as usize).chain(late);
            places.filter(|&place| place < self.entries.len()).for_each(|place| is_in[place] = true);
        }
        self.barred.iter().for_each(|&place| is_in[place] = false);
        let room_number = self.raffle.progress.room_number.clone().unwrap_or_default();
        let mut texts = vec![self.raffle.terms.secret.to_string(), room_number];
        if part.is_some() || self.refills > 0 {
            texts.extend([part.map_or(0, |part| part + 1), self.refills].map(|number| number.to_string()));
        }
        let counts = self.entries.iter().zip(is_in).map(|(entry, is_in)| entry.count * u32::from(is_in));
        Drum::new(
            counts,
            Chance::from_parts("raffle order", &Vec::from_iter(texts.iter().map(String::as_bytes))),
        )
    }

    /// The next prize, or one that has been drawn, again. `None` if it is neither, or no ticket can win it.
    pub(super) fn draw(&mut self, prize: usize) -> Option<Ticket> {
        self.make_changes()?;
        let part = self.lineup.prizes.get(prize).filter(|_| prize <= self.holders.len())?.part;
        self.bar_holder(prize);
        if !self.drums.contains_key(&part) {
            self.drums.insert(part, self.filled_drum(part));
        }
        let can_win = |ticket: &Ticket| !self.barred.contains(&ticket.0) && !self.out.contains(ticket);
        let ticket = self.drums.get_mut(&part)?.find(can_win)?;
        if self.raffle.has_several_drums() {
            self.out.insert(ticket);
        }
        if self.raffle.terms.once_each && self.entries[ticket.0].is_person() {
            self.barred.insert(ticket.0);
        }
        self.holders.resize(self.holders.len().max(prize + 1), 0);
        self.holders[prize] = ticket.0;
        self.draws += 1;
        Some(ticket)
    }

    /// The tickets that come for these prizes, for as long as they can be drawn.
    pub(super) fn draw_each(&mut self, prizes: impl Iterator<Item = usize>) -> Vec<(usize, Ticket)> {
        prizes.map_while(|prize| Some((prize, self.draw(prize)?))).collect()
    }

    /// Whether every change could have been made when it is said to have been.
    pub(super) fn has_made_all_changes(mut self) -> bool {
        self.make_changes().is_some() && self.changes.is_empty()
    }
}
