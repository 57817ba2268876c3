//! What is fixed when a raffle starts. Receipts depend on every step here; `docs/fairness.md` describes them.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, ticket_count};
use super::part::{Part, Reserved, Test};
use super::seal::{self, Code, Seal};
use super::tier::Tier;
use crate::chance::digest;
use crate::message::Arg;
use crate::night::Hex;
use crate::text::excerpt;
use crate::{Chance, Message, Money};

const MOST_TICKETS: u64 = 100_000_000;
/// Fewer, since a person's entries may all have to be passed over.
const MOST_ENTRIES_BY_NAME: u64 = 2_000_000;
pub(super) const MOST_PARTS: usize = 400;
/// A receipt lists everybody in each part.
pub(super) const MOST_IN_PARTS: usize = 1_000_000;

/// All that the first fingerprint covers. Night files hold this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) reserved: Vec<Reserved>,
}

impl Terms {
    /// With a fresh secret, and with any names under seal.
    pub(crate) fn new(entries: Vec<Entry>, tiers: &[Tier], chance: &mut Chance) -> Self {
        let (secret, prizes) = (Hex::random(chance), Tier::prizes(tiers));
        let code_key = entries.iter().any(Entry::is_person).then(|| Hex::random(chance));
        Self { secret, entries, prizes, once_each: false, half: None, code_key, reserved: Vec::new() }
    }

    /// A receipt gives each entry's count in the drum's order, which must then not be that of a known list.
    pub(crate) fn shuffled(mut self, chance: &mut Chance) -> Self {
        if self.code_key.is_some() {
            let count = self.entries.len();
            self.entries = chance.draw(self.entries, count);
        }
        self
    }

    /// Keeps each tier that has a test for those who pass it. The entries must be in their last order.
    pub(crate) fn reserving(mut self, tiers: &[Tier], tests: &[Option<Test>]) -> Self {
        let mut at = 1;
        for (tier, test) in tiers.iter().zip(tests) {
            let part = test.as_ref().map(|test| Part::of(&tier.only, test, self.entries.iter()));
            self.reserved.extend(part.map(|part| Reserved { at, count: tier.count, part }));
            at += tier.count;
        }
        self
    }

    pub(crate) fn code_of(&self, place: usize) -> Option<Code> {
        self.code_key.as_ref().map(|key| seal::code_of(key, place))
    }

    /// Whether its fingerprint can be checked only against a list of everybody's names.
    pub(crate) fn has_open_names(&self) -> bool {
        self.code_key.is_none() && self.entries.iter().any(Entry::is_person)
    }

    pub(super) fn seal_of(&self, place: usize, entry: &Entry) -> Option<Seal> {
        Some(seal::seal_of(self.code_of(place)?, &entry.name))
    }

    /// What a fingerprint takes from the entry in that place.
    pub(super) fn texts_of(&self, place: usize, entry: &Entry) -> [String; 3] {
        let name = self.seal_of(place, entry).map_or_else(|| entry.name.clone(), |seal| seal.to_string());
        [name, entry.first.clone().unwrap_or_default(), entry.count.to_string()]
    }

    pub(super) fn fingerprint(&self) -> Hex<16> {
        let head = [
            self.secret.to_string(),
            u8::from(self.once_each).to_string(),
            self.half.map(|half| half.to_string()).unwrap_or_default(),
            self.prizes.len().to_string(),
        ];
        let entries = self.entries.iter().enumerate().flat_map(|(place, own)| self.texts_of(place, own));
        let first = fingerprint_of("raffle", head.into_iter().chain(self.prizes.clone()).chain(entries));
        self.reserved.iter().fold(first, |before, Reserved { at, count, part }| {
            let head = [before.to_string(), at.to_string(), count.to_string()];
            fingerprint_of("raffle part", head.into_iter().chain(part.texts()))
        })
    }
}

pub(super) fn fingerprint_of(purpose: &str, texts: impl Iterator<Item = String>) -> Hex<16> {
    let texts = Vec::from_iter(texts);
    Hex::first_of(&digest(purpose, &Vec::from_iter(texts.iter().map(String::as_bytes))))
}

/// Refuses tickets that can't give so many prizes.
pub(crate) fn check<'e>(
    entries: impl Iterator<Item = &'e Entry> + Clone,
    prizes: usize,
    once_each: bool,
) -> Result<(), Message> {
    let (tickets, is_by_name) = (ticket_count(entries.clone()), entries.clone().any(Entry::is_person));
    let most = if is_by_name { MOST_ENTRIES_BY_NAME } else { MOST_TICKETS };
    let winners = if is_by_name && once_each { entries.count() as u64 } else { tickets };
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

/// Refuses parts that are too small for their prizes, or too large for a receipt.
pub(crate) fn check_parts(
    entries: &[Entry],
    (tiers, tests): (&[Tier], &[Option<Test>]),
    once_each: bool,
) -> Result<(), Message> {
    let mut listed = 0;
    for (tier, test) in tiers.iter().zip(tests).filter_map(|(tier, test)| Some((tier, test.as_ref()?))) {
        let part = Vec::from_iter(entries.iter().filter(|entry| test.admits(entry)));
        let prizes = tiers.iter().filter(|other| other.only == tier.only).map(|other| other.count).sum();
        check(part.iter().copied(), prizes, once_each)
            .map_err(|cause| message!("raffle-for-part", part = excerpt(&tier.only), cause))?;
        listed += part.len();
    }
    check_listed(tests.iter().flatten().count(), listed)
}

pub(super) fn check_listed(parts: usize, people: usize) -> Result<(), Message> {
    if parts > MOST_PARTS || people > MOST_IN_PARTS {
        refuse!("raffle-too-many-parts", parts = MOST_PARTS, most = Arg::count(MOST_IN_PARTS));
    }
    Ok(())
}
