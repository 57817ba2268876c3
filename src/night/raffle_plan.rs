//! A raffle in a night's programme: as the host plans it, and as far as it has been drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::media::MediaId;
use super::raffle::{Entry, Heading, MOST_NAMES, Person, Raffle, Roster, Tier, tickets};
use super::raffle_prizes::{tiers_in, with_count, with_labels};
use super::ranges;
use super::refusal::{Refusal, one_line};
use crate::Message;
use crate::message::Arg;

/// Whom it draws among.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Among {
    #[default]
    Tickets,
    Names,
    Phones,
    Books,
}

/// Night files hold this form, so its fields can't be renamed. Text is kept as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RafflePlan {
    pub(crate) id: u32,
    pub(crate) title: String,
    /// 0 is before the first game.
    pub(crate) after_game: u32,
    pub(crate) among: Among,
    pub(crate) tickets: String,
    pub(crate) without: String,
    pub(crate) names: Arc<str>,
    /// How often they have changed.
    #[serde(default)]
    pub(crate) names_mark: u32,
    /// Those names, as they were read.
    pub(crate) people: Arc<Vec<Entry>>,
    #[serde(default)]
    pub(crate) headings: Vec<Heading>,
    /// One on each line, perhaps with a count.
    pub(crate) prizes: String,
    /// By a prize's name.
    #[serde(default)]
    pub(crate) pictures: BTreeMap<String, MediaId>,
    pub(crate) once_each: bool,
    pub(crate) fifty_fifty: bool,
    /// From when it starts.
    pub(crate) raffle: Option<Raffle>,
    /// The entries that were then left out, of people who had been drawn in an earlier raffle.
    #[serde(default)]
    pub(crate) left_out: u64,
    /// How many games had started when it ended.
    pub(crate) ended_at: Option<usize>,
    /// Those two from before a fresh start, until a game begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) set_aside: Option<(Raffle, usize)>,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RaffleChanges {
    /// Without one, it is a new raffle.
    pub(super) id: Option<u32>,
    /// A new raffle starts with the list of this one.
    pub(super) like: Option<u32>,
    title: Option<String>,
    after_game: Option<u32>,
    among: Option<Among>,
    tickets: Option<String>,
    without: Option<String>,
    pub(crate) names: Option<String>,
    #[serde(skip)]
    pub(crate) roster: Option<Roster>,
    prizes: Option<String>,
    /// A line of the prizes, from 0, and the headings and values of those who can win it.
    only: Option<(usize, Vec<(String, String)>)>,
    /// A line of the prizes whose name has its count in it.
    counted: Option<usize>,
    once_each: Option<bool>,
    fifty_fifty: Option<bool>,
}

pub(super) fn refused(cause: Message) -> Refusal {
    Refusal::Invalid(message!("night-bad-raffle", cause))
}

impl RafflePlan {
    pub(super) fn change(&mut self, changes: RaffleChanges) -> Result<(), Refusal> {
        fn set<T>(own: &mut T, given: Option<T>) {
            given.into_iter().for_each(|given| *own = given);
        }
        // Each box is checked by itself, so that one which is half filled in doesn't hold up the others.
        changes.tickets.as_deref().map(|text| tickets::numbered(text, "")).transpose().map_err(refused)?;
        changes.without.as_deref().map(ranges::read).transpose().map_err(refused)?;
        let labelled = changes.only.map(|(line, only)| with_labels(&self.prizes, line, &only));
        let counted = changes.counted.map(|line| with_count(&self.prizes, line));
        changes.prizes.or(labelled).or(counted).into_iter().try_for_each(|prizes| self.set_prizes(prizes))?;
        changes.roster.into_iter().try_for_each(|roster| self.set_roster(roster))?;
        set(
            &mut self.title,
            changes.title.map(|title| one_line(message!("field-title"), &title, 80)).transpose()?,
        );
        set(&mut self.after_game, changes.after_game);
        set(&mut self.among, changes.among);
        set(&mut self.tickets, changes.tickets);
        set(&mut self.without, changes.without);
        self.names_mark = self.names_mark.wrapping_add(changes.names.is_some().into());
        set(&mut self.names, changes.names.map(Arc::from));
        set(&mut self.once_each, changes.once_each);
        set(&mut self.fifty_fifty, changes.fifty_fifty);
        Ok(())
    }

    /// A picture whose prize has gone goes to the one new name, since its line was most likely typed again.
    fn set_prizes(&mut self, text: String) -> Result<(), Refusal> {
        let (before, after) = (self.listed_tiers(), tiers_in(&text)?);
        let is_in = |name: &String, tiers: &[Tier]| tiers.iter().any(|tier| tier.name == *name);
        let new = Vec::from_iter(after.iter().map(|tier| &tier.name).filter(|name| !is_in(name, &before)));
        let lost = Vec::from_iter(self.pictures.keys().filter(|name| !is_in(name, &after)).cloned());
        if let ([new], [lost]) = (&new[..], &lost[..])
            && !self.pictures.contains_key(*new)
        {
            let picture = self.pictures.remove(lost);
            self.pictures.extend(picture.map(|picture| ((*new).clone(), picture)));
        }
        self.prizes = text;
        Ok(())
    }

    /// What the host chose to show stays chosen.
    fn set_roster(&mut self, Roster { mut headings, people }: Roster) -> Result<(), Refusal> {
        if people.len() > MOST_NAMES {
            return Err(refused(message!("raffle-too-many-names", most = Arg::count(MOST_NAMES))));
        }
        for heading in &mut headings {
            let known = self.headings.iter().find(|known| known.name == heading.name);
            heading.is_shown = known.unwrap_or(heading).is_shown;
        }
        (self.headings, self.people) = (headings, Arc::new(people));
        Ok(())
    }

    /// A plan with the same list and any latecomers, and nothing else.
    pub(super) fn with_same_list(&self) -> Self {
        let late = || self.raffle.iter().flat_map(Raffle::latecomers).filter(|_| self.among == Among::Names);
        let people = Vec::from_iter(self.people.iter().chain(late()).cloned());
        let roster = Roster { headings: self.headings.clone(), people };
        let names = if late().next().is_some() { roster.lines().into() } else { Arc::clone(&self.names) };
        let (Roster { headings, people }, &Self { among, once_each, .. }) = (roster, self);
        Self { among, names, people: people.into(), headings, once_each, ..Self::default() }
    }

    /// Those of the list that it draws among.
    pub(crate) fn headings_in_use(&self) -> &[Heading] {
        if self.among == Among::Names { &self.headings } else { &[] }
    }

    pub(crate) fn person<'p>(&'p self, entry: &'p Entry) -> Person<'p> {
        Person { entry, headings: &self.headings }
    }

    /// One for each line of the prizes.
    pub(crate) fn listed_tiers(&self) -> Vec<Tier> {
        tiers_in(&self.prizes).unwrap_or_default()
    }

    /// A 50-50's half comes first. With no prize listed, there is one without a name.
    pub(crate) fn tiers(&self) -> Vec<Tier> {
        let listed = self.listed_tiers();
        let unnamed = (self.fifty_fifty || listed.is_empty()).then(|| Tier::of("", 1));
        unnamed.into_iter().chain(listed).collect()
    }

    /// Those that are planned, and those that were added.
    pub(crate) fn prize_names(&self) -> BTreeSet<String> {
        let added =
            self.raffle.iter().flat_map(|raffle| raffle.lineup().prizes).map(|own| own.name.to_owned());
        self.tiers().into_iter().map(|tier| tier.name).chain(added).collect()
    }

    /// For a plan that was stored when each line was one prize, whatever it said.
    pub(crate) fn keep_prizes_single(&mut self) {
        self.prizes = Vec::from_iter(self.prizes.lines().map(Tier::line_for_one)).join("\n");
    }

    pub(crate) fn is_open(&self) -> bool {
        self.raffle.is_some() && self.ended_at.is_none()
    }

    /// Whether its tickets are paid for apart from the bingo.
    pub(crate) fn is_sold(&self) -> bool {
        matches!(self.among, Among::Tickets | Among::Names) || self.fifty_fifty
    }
}
