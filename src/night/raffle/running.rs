//! Tickets for a show to tumble. They have nothing to do with the draw.

use rustc_hash::FxHashSet;

use super::change::Step;
use super::drum::Drum;
use super::{Drawn, Entry, Raffle};
use crate::Chance;

impl Raffle {
    /// The places of everybody in a part, from 0, with the latecomers.
    fn members_of(&self, part: usize) -> FxHashSet<usize> {
        let mut members =
            FxHashSet::from_iter(self.lineup().parts[part].entries.iter().map(|&own| own as usize));
        let mut place = self.terms.entries.len();
        for change in &self.progress.changes {
            let has_joined =
                matches!(&change.step, Step::AddEntries { parts, .. } if parts.contains(&(part + 1)));
            members.extend((place..place + change.entries().len()).filter(|_| has_joined));
            place += change.entries().len();
        }
        members
    }

    /// Up to so many of the tickets that can still win a prize, with one for each person.
    pub(crate) fn some_in_the_running(
        &self,
        prize: usize,
        most: usize,
        chance: Chance,
    ) -> Vec<(&Entry, u32)> {
        let part = self.lineup().prizes.get(prize).and_then(|own| own.part).map(|part| self.members_of(part));
        let is_for_good = |own: &Drawn<'_>| {
            !own.entry.is_person() || own.is_absent || self.terms.once_each || own.entry.count == 1
        };
        let ticket = |own: Drawn<'_>| (own.place, if own.entry.is_person() { 0 } else { own.offset });
        let out = FxHashSet::from_iter(self.drawn().filter(is_for_good).map(ticket));
        let entries = Vec::from_iter(self.entries());
        let counts = entries.iter().enumerate().map(|(place, entry)| match &part {
            Some(members) if !members.contains(&place) => 0,
            _ if entry.is_person() => 1,
            _ => entry.count,
        });
        let drum = Drum::new(counts, chance);
        drum.filter(|own| !out.contains(own))
            .take(most)
            .map(|(place, offset)| (entries[place], offset))
            .collect()
    }
}
