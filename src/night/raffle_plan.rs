//! A raffle in a night's programme: as the host plans it, and as far as it has been drawn.

use serde::{Deserialize, Serialize};

use super::raffle::{Entry, Raffle, tickets};
use super::ranges;
use super::refusal::{Refusal, one_line, prize_line};
use crate::Message;

const MOST_PRIZES: usize = 200;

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
    /// One on each line.
    pub(crate) prizes: String,
    pub(crate) once_each: bool,
    pub(crate) fifty_fifty: bool,
    /// From when it starts.
    pub(crate) raffle: Option<Raffle>,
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
fn prizes_in(text: &str) -> Result<Vec<String>, Refusal> {
    let prizes = match crate::text::whole_number(&crate::text::plain(text)) {
        Some(count) => vec![String::new(); (count as usize).min(MOST_PRIZES + 1)],
        None => {
            text.lines().filter(|line| !line.trim().is_empty()).map(prize_line).collect::<Result<_, _>>()?
        }
    };
    if prizes.len() > MOST_PRIZES {
        return Err(refused(message!("raffle-too-many-prizes", most = MOST_PRIZES)));
    }
    Ok(prizes)
}

impl RafflePlan {
    pub(super) fn change(&mut self, changes: RaffleChanges) -> Result<(), Refusal> {
        fn set<T>(own: &mut T, given: Option<T>) {
            given.into_iter().for_each(|given| *own = given);
        }
        // Each box is checked by itself, so that one which is half filled in doesn't hold up the others.
        changes.tickets.as_deref().map(|text| tickets::numbered(text, "")).transpose().map_err(refused)?;
        changes.without.as_deref().map(ranges::read).transpose().map_err(refused)?;
        changes.prizes.as_deref().map(prizes_in).transpose()?;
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
    pub(crate) fn prize_list(&self) -> Vec<String> {
        self.fifty_fifty
            .then(String::new)
            .into_iter()
            .chain(prizes_in(&self.prizes).unwrap_or_default())
            .collect()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.raffle.is_some() && self.ended_at.is_none()
    }

    /// Whether its tickets are paid for apart from the bingo.
    pub(crate) fn is_sold(&self) -> bool {
        matches!(self.among, Among::Tickets | Among::Names) || self.fifty_fifty
    }
}
