//! A prize or a latecomer that the host adds in mid-raffle.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::raffle::part::{Part, Test};
use super::raffle::{Crowd, Entry, Raffle, Step, labels, tickets};
use super::raffle_draw::Scene;
use super::raffle_plan::{Among, RafflePlan, refused};
use super::raffle_prizes::{tiers_in, with_labels};
use super::raffles::not_now;
use super::refusal::one_line;
use super::{Night, Refusal};
use crate::Message;
use crate::text::{excerpt, name_key};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NewPrize {
    /// As on a line of the plan.
    prize: String,
    /// The headings and values of those who can win it.
    only: Vec<(String, String)>,
    /// It goes after all the others, and not before the next.
    last: bool,
}

/// A name among names, tickets among tickets, and nothing for the phones or the books that have come since.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Latecomer {
    name: String,
    entries: Option<u32>,
    details: BTreeMap<String, String>,
    tickets: String,
}

impl Latecomer {
    fn entry(&self, plan: &RafflePlan) -> Result<Entry, Refusal> {
        let (name, count) = (one_line(message!("field-name"), &self.name, 80)?, self.entries.unwrap_or(1));
        if name.is_empty() || count == 0 {
            return Err(refused(message!("raffle-no-latecomer")));
        }
        if name.contains(['@', '|']) || name.matches(char::is_numeric).count() > 6 {
            return Err(refused(message!("raffle-name-alone")));
        }
        let mut details = vec![String::new(); plan.headings.len()];
        for (heading, value) in &self.details {
            let column = plan.headings.iter().position(|own| own.name == *heading);
            let missing = || refused(message!("raffle-no-such-detail", heading = excerpt(heading)));
            details[column.ok_or_else(missing)?] =
                labels::as_value(&one_line(message!("field-name"), value, 100)?);
        }
        Ok(Entry { details, ..Entry::person(name, count) })
    }
}

/// The first and last number of each run in the drum that shares a colour and numbers with these tickets.
fn in_drum(raffle: &Raffle, tickets: &Entry) -> Vec<(u32, u32)> {
    let (colour, (first, last)) = (name_key(&tickets.name), tickets.numbers().unwrap_or_default());
    let overlaps = |entry: &&Entry| entry.numbers().is_some_and(|own| own.0 <= last && first <= own.1);
    let runs = raffle.entries().filter(overlaps).filter(|entry| name_key(&entry.name) == colour);
    let mut runs = Vec::from_iter(runs.filter_map(Entry::numbers));
    runs.sort_unstable();
    runs
}

/// Those of these tickets that aren't in the drum yet.
fn not_in_drum(raffle: &Raffle, tickets: &Entry) -> Vec<Entry> {
    let ((mut next, last), mut rest) = (tickets.numbers().unwrap_or_default(), Vec::new());
    for (start, end) in in_drum(raffle, tickets).into_iter().chain([(last + 1, last)]) {
        rest.extend((next < start).then(|| Entry::tickets(&tickets.name, next, start - 1, 0)));
        next = end + 1;
    }
    rest
}

fn late_tickets(raffle: &Raffle, text: &str) -> Result<Vec<Entry>, Message> {
    let entries = tickets::late(text, raffle.entries())?;
    match entries.iter().find_map(|entry| Some((entry, *in_drum(raffle, entry).first()?))) {
        Some((entry, (first, _))) => {
            let offset = first.saturating_sub(entry.numbers().unwrap_or_default().0);
            refuse!("raffle-already-in", name = excerpt(&entry.ticket(offset)))
        }
        None => Ok(entries),
    }
}

impl Night {
    fn begun(&self) -> Result<(&RafflePlan, &Raffle), Refusal> {
        let begun = self.open_raffle().and_then(|plan| Some((plan, plan.raffle.as_ref()?)));
        begun.ok_or_else(|| not_now(message!("night-no-raffle")))
    }

    /// A tumble is over, since its result would no longer be the one that was fixed before it.
    fn change_raffle(&mut self, step: Step, scene: Scene) -> Result<(), Refusal> {
        self.floor.scene = if matches!(self.floor.scene, Scene::Tumble(_)) { Scene::Prize } else { scene };
        self.drum()?.change(step).map_err(refused)
    }

    pub(super) fn add_prize(&mut self, NewPrize { prize, only, last }: NewPrize) -> Result<(), Refusal> {
        let (plan, raffle) = self.begun()?;
        let line = if prize.trim().is_empty() { "1" } else { &prize };
        let line = if only.is_empty() { line.into() } else { with_labels(line, 0, &only) };
        let [tier] = &tiers_in(&line)?[..] else { return Err(refused(message!("raffle-one-prize"))) };
        let test = tier.test(plan.headings_in_use(), plan.people.iter().chain(raffle.entries()));
        let part = test.map_err(refused)?.map(|test| Part::of(&tier.only, &test, raffle.entries()));
        let (lineup, drawn) = (raffle.lineup(), raffle.prizes_drawn());
        // A tier that is half drawn stays in one piece.
        let next = drawn.checked_sub(1).map_or(0, |latest| lineup.rest_of_tier(latest).end);
        let at = if last { lineup.prizes.len() } else { next };
        let step = Step::AddPrize { at: at + 1, count: tier.count, name: tier.name.clone(), part };
        self.change_raffle(step, if at == drawn { Scene::Prize } else { self.floor.scene })
    }

    /// The phones that have joined since it began, or the books that have been sold.
    pub(crate) fn newcomers(&self, plan: &RafflePlan) -> Vec<Entry> {
        let Some(raffle) = plan.raffle.as_ref().filter(|_| plan.is_open()) else { return Vec::new() };
        let now = || self.entries_in_draw(plan).unwrap_or_default().into_owned();
        match plan.among {
            Among::Tickets | Among::Names => Vec::new(),
            Among::Books => now().iter().flat_map(|books| not_in_drum(raffle, books)).collect(),
            Among::Phones => {
                let known = std::collections::HashSet::<_>::from_iter(raffle.entries().map(|own| own.player));
                now().into_iter().filter(|entry| !known.contains(&entry.player)).collect()
            }
        }
    }

    fn late_person(&self, plan: &RafflePlan, raffle: &Raffle, late: &Latecomer) -> Result<Entry, Refusal> {
        let entry = late.entry(plan)?;
        let (person, name) = (plan.person(&entry), excerpt(&entry.name));
        let same = Crowd::of(std::iter::once(person));
        if let Some(own) = raffle.entries().map(|own| plan.person(own)).find(|&own| same.has(own)) {
            return Err(refused(match own.key() == person.key() {
                true => message!("raffle-already-in", name),
                false => message!("raffle-number-taken", name = excerpt(&own.entry.name)),
            }));
        }
        if self.barred_from(plan).has(person) {
            return Err(refused(message!("raffle-drawn-tonight", name)));
        }
        Ok(entry)
    }

    pub(super) fn add_latecomer(&mut self, late: &Latecomer) -> Result<(), Refusal> {
        let (plan, raffle) = self.begun()?;
        let entries = match plan.among {
            _ if plan.fifty_fifty => return Err(refused(message!("raffle-half-fixed"))),
            Among::Names => vec![self.late_person(plan, raffle, late)?],
            Among::Tickets => late_tickets(raffle, &late.tickets).map_err(refused)?,
            Among::Phones | Among::Books => self.newcomers(plan),
        };
        let first = entries.first().ok_or_else(|| refused(message!("raffle-no-latecomer")))?;
        let admits = |(_, part): &(usize, &Part)| {
            let test = Test::new(&part.name, &plan.headings, plan.people.iter().chain(raffle.entries()));
            test.is_ok_and(|test| test.admits(first))
        };
        let parts = (1..).zip(raffle.lineup().parts).filter(admits).map(|(number, _)| number).collect();
        self.change_raffle(Step::AddEntries { entries, parts }, self.floor.scene)
    }

    /// The rest of the tier in hand goes to nobody, or else the one prize whose winner is absent, from 1.
    pub(super) fn pass_over_prize(&mut self, absent: Option<usize>) -> Result<(), Refusal> {
        self.floor.scene = Scene::Prize;
        let raffle = self.drum()?;
        match absent {
            Some(at) if raffle.winners().iter().all(|own| own.prize + 1 != at) => {
                Err(not_now(message!("night-nothing-to-draw")))
            }
            Some(at) => raffle.change(Step::Forfeit { at }).map_err(refused),
            None => raffle.pass_over().map_err(refused),
        }
    }
}
