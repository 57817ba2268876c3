//! A raffle whose terms are fixed: its tickets, its prizes, and what has been drawn.

mod colours;
mod drum;
mod entry;
pub(crate) mod receipt;
mod seal;
pub(crate) mod tickets;
mod tier;

use serde::{Deserialize, Serialize};

#[cfg(feature = "app")]
pub(crate) use colours::tint_of;
use drum::{Drum, Ticket};
pub(crate) use entry::{Entry, ticket_count};
pub(crate) use seal::Code;
pub(crate) use tier::Tier;

use super::Hex;
use crate::chance::digest;
use crate::message::Arg;
use crate::{Chance, Message, Money};

const MOST_TICKETS: u64 = 100_000_000;
/// Fewer, since a person's entries may all have to be passed over.
const MOST_ENTRIES_BY_NAME: u64 = 2_000_000;

/// All that the fingerprint covers. Night files, and receipts of format 2, hold this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) secret: Hex<32>,
    pub(crate) entries: Vec<Entry>,
    /// In the order of drawing. One without a name is empty.
    pub(crate) prizes: Vec<String>,
    /// Nobody wins twice.
    pub(crate) once_each: bool,
    /// In a 50-50, what the first prize is.
    pub(crate) half: Option<Money>,
    /// What the entrants' codes are made from. It never leaves the host. A raffle of numbered tickets has
    /// none, and nor has one of night format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) code_key: Option<Hex<32>>,
}

impl Terms {
    /// With a fresh secret, and with any names under seal.
    pub(crate) fn new(entries: Vec<Entry>, prizes: Vec<String>, chance: &mut Chance) -> Self {
        let secret = Hex::random(chance);
        let code_key = has_names(&entries).then(|| Hex::random(chance));
        Self { secret, entries, prizes, once_each: false, half: None, code_key }
    }

    /// A receipt gives each entry's count in the drum's order, which must then not be that of a known list.
    pub(crate) fn shuffled(mut self, chance: &mut Chance) -> Self {
        if self.code_key.is_some() {
            let count = self.entries.len();
            self.entries = chance.draw(self.entries, count);
        }
        self
    }

    pub(crate) fn code_of(&self, place: usize) -> Option<Code> {
        self.code_key.as_ref().map(|key| seal::code_of(key, place))
    }

    /// Each entrant with their code, by name.
    pub(crate) fn codes(&self) -> Vec<(&Entry, Code)> {
        let all =
            self.entries.iter().enumerate().filter_map(|(place, entry)| Some((entry, self.code_of(place)?)));
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|(entry, _)| &entry.name);
        all
    }

    /// Whether its fingerprint can be checked only against a list of everybody's names.
    pub(crate) fn has_open_names(&self) -> bool {
        self.code_key.is_none() && has_names(&self.entries)
    }

    fn seal_of(&self, place: usize) -> Option<seal::Seal> {
        Some(seal::seal_of(self.code_of(place)?, &self.entries[place].name))
    }
}

fn has_names(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.first.is_none())
}

/// Night files hold this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Raffle {
    pub(crate) terms: Terms,
    pub(crate) fingerprint: Hex<16>,
    pub(crate) room_number: Option<String>,
    /// Each prize, from 0, with its ticket. A prize that comes again was redrawn for an absent winner.
    draws: Vec<(usize, Ticket)>,
    /// How many of those came out at the last press. A raffle from before there were counts has 0, for 1.
    #[serde(default)]
    last_press: usize,
    /// How many prizes each tier has. With none, each prize stands alone.
    #[serde(default)]
    pub(crate) tier_sizes: Vec<usize>,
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

/// Refuses tickets that can't give so many prizes.
pub(crate) fn check(entries: &[Entry], prizes: usize, once_each: bool) -> Result<(), Message> {
    let (tickets, is_by_name) = (ticket_count(entries), has_names(entries));
    let most = if is_by_name { MOST_ENTRIES_BY_NAME } else { MOST_TICKETS };
    let winners = if is_by_name && once_each { entries.len() as u64 } else { tickets };
    match () {
        () if tickets == 0 => refuse!("raffle-no-tickets"),
        () if prizes == 0 => refuse!("raffle-no-prizes"),
        () if tickets > most => {
            refuse!("raffle-too-many-tickets", count = Arg::count(tickets), most = Arg::count(most))
        }
        () if winners < prizes as u64 => {
            refuse!("raffle-too-few-tickets", count = Arg::count(winners), prizes = Arg::count(prizes))
        }
        () => Ok(()),
    }
}

impl Raffle {
    pub(crate) fn new(terms: Terms) -> Result<Self, Message> {
        check(&terms.entries, terms.prizes.len(), terms.once_each)?;
        let Terms { secret, entries, prizes, once_each, half, .. } = &terms;
        let head = [
            secret.to_string(),
            u8::from(*once_each).to_string(),
            half.map(|half| half.to_string()).unwrap_or_default(),
            prizes.len().to_string(),
        ];
        let texts = entries.iter().enumerate().map(|(place, entry)| {
            (terms.seal_of(place).map(|seal| seal.to_string()), entry.count.to_string())
        });
        let texts = Vec::from_iter(texts);
        let entries = entries.iter().zip(&texts).flat_map(|(entry, (seal, count))| {
            [seal.as_ref().unwrap_or(&entry.name), entry.first.as_deref().unwrap_or_default(), count]
        });
        let parts = head.iter().chain(prizes).map(String::as_str).chain(entries).map(str::as_bytes);
        let fingerprint = Hex::first_of(&digest("raffle", &Vec::from_iter(parts)));
        Ok(Self {
            terms,
            fingerprint,
            room_number: None,
            draws: Vec::new(),
            last_press: 0,
            tier_sizes: Vec::new(),
        })
    }

    /// Whether a stored one is what its terms give.
    pub(crate) fn is_sound(&self) -> bool {
        let in_tiers = self
            .tier_sizes
            .iter()
            .try_fold(0, |sum: usize, &size| sum.checked_add(size).filter(|_| size > 0));
        (self.tier_sizes.is_empty() || in_tiers == Some(self.terms.prizes.len()))
            && self.replay(self.draws.iter().map(|draw| draw.0)) == self.draws
    }

    /// The tickets that come for these prizes, for as long as they are in order and there are tickets.
    fn replay(&self, prizes: impl Iterator<Item = usize>) -> Vec<(usize, Ticket)> {
        let Terms { secret, entries, once_each, .. } = &self.terms;
        let parts = [secret.to_string(), self.room_number.clone().unwrap_or_default()];
        let mut drum =
            Drum::new(entries, Chance::from_parts("raffle order", &parts.each_ref().map(String::as_bytes)));
        let (mut holders, is_person) = (Vec::<usize>::new(), |entry: &usize| entries[*entry].first.is_none());
        let draw = |prize: usize| {
            (prize <= holders.len() && prize < self.terms.prizes.len()).then_some(())?;
            drum.barred.extend(holders.get(prize).copied().filter(is_person));
            let ticket = drum.next()?;
            drum.barred.extend(Some(ticket.0).filter(|entry| *once_each && is_person(entry)));
            holders.resize(holders.len().max(prize + 1), 0);
            holders[prize] = ticket.0;
            Some((prize, ticket))
        };
        prizes.map_while(draw).collect()
    }

    pub(crate) fn prizes_drawn(&self) -> usize {
        self.draws.iter().map(|draw| draw.0 + 1).max().unwrap_or(0)
    }

    pub(crate) fn last_press(&self) -> usize {
        self.last_press.max(1).min(self.draws.len())
    }

    /// The prizes of each tier, from 0.
    pub(crate) fn tiers(&self) -> Vec<std::ops::Range<usize>> {
        let alone = vec![1; if self.tier_sizes.is_empty() { self.terms.prizes.len() } else { 0 }];
        let next = |first: &mut usize, size: &usize| Some(std::mem::replace(first, *first + size)..*first);
        self.tier_sizes.iter().chain(&alone).scan(0, next).collect()
    }

    /// Those who hold a prize, in the prizes' order.
    pub(crate) fn winners(&self) -> Vec<Drawn<'_>> {
        let mut winners = Vec::from_iter(self.drawn().filter(|drawn| !drawn.is_absent));
        winners.sort_by_key(|drawn| drawn.prize);
        winners
    }

    pub(crate) fn draw_count(&self) -> usize {
        self.draws.len()
    }

    /// Draws these prizes in turn. One that has been drawn before is drawn again, for an absent winner.
    pub(crate) fn draw(&mut self, prizes: std::ops::Range<usize>) -> Result<(), Message> {
        let draws = self.replay(self.draws.iter().map(|draw| draw.0).chain(prizes.clone()));
        if draws.len() != self.draws.len() + prizes.len() {
            refuse!("raffle-nothing-to-draw");
        }
        (self.draws, self.last_press) = (draws, prizes.len());
        Ok(())
    }

    /// In the order drawn.
    pub(crate) fn drawn(&self) -> impl Iterator<Item = Drawn<'_>> {
        let mut last_of_prize = vec![0; self.prizes_drawn()];
        self.draws.iter().enumerate().for_each(|(index, draw)| last_of_prize[draw.0] = index);
        self.draws.iter().enumerate().map(move |(index, &(prize, (entry, offset)))| Drawn {
            prize,
            entry: &self.terms.entries[entry],
            place: entry,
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
