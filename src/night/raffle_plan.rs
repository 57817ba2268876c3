//! A raffle in a night's programme: as the host plans it, and as far as it has been drawn.

use serde::{Deserialize, Serialize};

use super::raffle::{Entry, Raffle, Tier, tickets};
use super::ranges;
use super::refusal::{Refusal, one_line, prize_line};
use crate::Message;
use crate::message::Arg;

const MOST_LINES: usize = 200;
pub(super) const MOST_IN_TIER: usize = 1000;
pub(super) const MOST_PRIZES: usize = 3000;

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
    pub(crate) names: String,
    /// Those names, as they were read.
    pub(crate) people: Vec<Entry>,
    /// One on each line, perhaps with a count.
    pub(crate) prizes: String,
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
    title: Option<String>,
    after_game: Option<u32>,
    among: Option<Among>,
    tickets: Option<String>,
    without: Option<String>,
    pub(crate) names: Option<String>,
    #[serde(skip)]
    pub(crate) people: Option<Vec<Entry>>,
    prizes: Option<String>,
    once_each: Option<bool>,
    fifty_fifty: Option<bool>,
}

pub(super) fn refused(cause: Message) -> Refusal {
    Refusal::Invalid(message!("night-bad-raffle", cause))
}

/// A lone number is so many prizes without names.
fn tiers_in(text: &str) -> Result<Vec<Tier>, Refusal> {
    let tiers = match crate::text::whole_number(&crate::text::plain(text)) {
        Some(count) => vec![Tier { name: String::new(), count: 1 }; (count as usize).min(MOST_LINES + 1)],
        None => {
            let tier = |line| {
                let tier = Tier::read(&one_line(message!("field-prize"), line, 100)?).map_err(refused)?;
                Ok(Tier { name: prize_line(&tier.name)?, ..tier })
            };
            let lines = text.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES + 1);
            lines.map(tier).collect::<Result<_, Refusal>>()?
        }
    };
    let is_too_large =
        tiers.iter().any(|tier| tier.count > MOST_IN_TIER) || Tier::total(&tiers) > MOST_PRIZES;
    if tiers.len() > MOST_LINES || is_too_large {
        let (in_tier, most) = (Arg::count(MOST_IN_TIER), Arg::count(MOST_PRIZES));
        return Err(refused(message!("raffle-too-many-prizes", lines = MOST_LINES, in_tier, most)));
    }
    Ok(tiers)
}

impl RafflePlan {
    pub(super) fn change(&mut self, changes: RaffleChanges) -> Result<(), Refusal> {
        fn set<T>(own: &mut T, given: Option<T>) {
            given.into_iter().for_each(|given| *own = given);
        }
        // Each box is checked by itself, so that one which is half filled in doesn't hold up the others.
        changes.tickets.as_deref().map(|text| tickets::numbered(text, "")).transpose().map_err(refused)?;
        changes.without.as_deref().map(ranges::read).transpose().map_err(refused)?;
        changes.prizes.as_deref().map(tiers_in).transpose()?;
        set(
            &mut self.title,
            changes.title.map(|title| one_line(message!("field-title"), &title, 80)).transpose()?,
        );
        set(&mut self.after_game, changes.after_game);
        set(&mut self.among, changes.among);
        set(&mut self.tickets, changes.tickets);
        set(&mut self.without, changes.without);
        set(&mut self.names, changes.names);
        set(&mut self.people, changes.people);
        set(&mut self.prizes, changes.prizes);
        set(&mut self.once_each, changes.once_each);
        set(&mut self.fifty_fifty, changes.fifty_fifty);
        Ok(())
    }

    /// A 50-50's half comes first.
    pub(crate) fn tiers(&self) -> Vec<Tier> {
        let half = self.fifty_fifty.then(|| Tier { name: String::new(), count: 1 });
        half.into_iter().chain(tiers_in(&self.prizes).unwrap_or_default()).collect()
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
