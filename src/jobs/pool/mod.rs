//! Keeping a pool's book. The command and the page both make a `Request`, which becomes a `Change`.

mod correct;
mod days;
mod draws;
mod entered;
mod follow_ups;
mod founders;
mod import;
mod members;
mod missing_draws;
pub(crate) mod own_ticket;
mod read_results;
mod read_tickets;
mod results;
#[cfg(test)]
mod tests;
mod tickets;
mod typed;

use serde::Deserialize;

pub(crate) use correct::Correction;
pub(crate) use days::DayAnswer;
pub(crate) use draws::WhichDraw;
pub(crate) use read_results::{ResultsFile, ResultsOptions};
pub(crate) use read_tickets::{TicketFile, TicketOptions};
pub(crate) use typed::{new_book, roster_options};

use crate::import::roster::Roster;
use crate::pool::{Book, Change, Draft, Statement};
use crate::{Date, Message};

/// Something to enter, as it was typed. A date that isn't given is today.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Request {
    Join {
        name: String,
        date: Option<String>,
        shares: Option<String>,
        /// It is meant to be somebody who isn't in the book yet.
        #[serde(default)]
        is_new: bool,
    },
    Leave {
        name: String,
        date: Option<String>,
    },
    SitOut {
        name: String,
        draws: WhichDraw,
    },
    Pay {
        name: String,
        amount: String,
        date: Option<String>,
        note: Option<String>,
    },
    /// Every member of that day pays this for each of their shares.
    PayEach {
        amount: String,
        date: Option<String>,
        note: Option<String>,
    },
    Payout {
        name: String,
        amount: String,
        date: Option<String>,
        note: Option<String>,
        /// More than the member's balance needs a yes, and not just a note.
        #[serde(default)]
        is_careful: bool,
    },
    /// The numbers of a game's last draw in the book, for more draws.
    Again {
        game: String,
        options: TicketOptions,
    },
    Prize {
        draw: WhichDraw,
        tier: Option<String>,
        amount: String,
    },
    Tax {
        draw: WhichDraw,
        amount: String,
    },
    /// The day on which an issue is drawn.
    Date(DayAnswer),
    /// A draw that never took place.
    NoDraw {
        draw: WhichDraw,
    },
    Correct {
        entry: u32,
        to: Correction,
    },
    Void {
        entry: u32,
    },
    /// Voids these entries, or where one is a correction, brings back what it replaced.
    Undo {
        first: u32,
        last: u32,
    },
    // Files are read before the book is locked, since reading one can take any time.
    #[serde(skip)]
    Tickets(Box<TicketFile>),
    #[serde(skip)]
    Results(Box<ResultsFile>),
    #[serde(skip)]
    Import(Roster),
}

impl Request {
    /// `answers` are dates that were asked for when it was proposed before.
    pub(crate) fn propose(self, book: &Book, today: Date, answers: &[DayAnswer]) -> Result<Change, Message> {
        let now = &Statement::of(book)?;
        let occasion = follow_ups::Occasion {
            names_draws: matches!(self, Self::Tickets(_) | Self::Again { .. } | Self::Results(_)),
            results: if let Self::Results(file) = &self { Some(file.listed()) } else { None },
        };
        let mut draft = self.draft(now, today)?;
        for answer in answers {
            draft.facts.push((None, Some(days::answered(now, answer)?)));
        }
        draft.questions.extend(members::ask_of_future_payment(&draft, today));
        follow_ups::complete(now, draft, &occasion, today)
    }

    fn draft(self, now: &Statement<'_>, today: Date) -> Result<Draft, Message> {
        let (book, day) =
            (now.book, |date: Option<String>| date.map_or(Ok(today), |text| typed::date(&text)));
        Ok(match self {
            Self::Join { name, is_new: true, .. } if let Some(known) = now.members.named(&name) => {
                refuse!("pool-name-known", name = known.name)
            }
            Self::Join { name, date, shares, .. } => {
                members::join(now, &name, day(date)?, shares.as_deref())?
            }
            Self::Leave { name, date } => members::leave(now, &name, day(date)?)?,
            Self::SitOut { name, draws } => members::sit_out(now, &name, &draws)?,
            Self::Pay { name, amount, date, note } => {
                members::pay(now, members::payment(now, &name, &amount, day(date)?, note)?)
            }
            Self::PayEach { amount, date, note } => members::pay_each(now, &amount, day(date)?, note)?,
            Self::Payout { name, amount, date, note, is_careful } => {
                members::pay_out(now, members::payment(now, &name, &amount, day(date)?, note)?, is_careful)
            }
            Self::Again { game, options } => tickets::again(now, &game, &options, today)?,
            Self::Prize { draw, tier, amount } => draws::prize(now, &draw, tier.as_deref(), &amount)?,
            Self::Tax { draw, amount } => draws::tax(now, &draw, &amount)?,
            Self::Date(answer) => days::set(now, &answer, today)?,
            Self::NoDraw { draw } => missing_draws::declare(now, &draw)?,
            Self::Correct { entry, to } => correct::correct(now, entry, to, today)?,
            Self::Void { entry } => correct::void(book, entry)?,
            Self::Undo { first, last } => correct::undo(book, first, last)?,
            Self::Tickets(file) => tickets::add(now, *file)?,
            Self::Results(file) => results::add(now, *file, today)?,
            Self::Import(roster) => import::add(now, roster, today)?,
        })
    }
}
