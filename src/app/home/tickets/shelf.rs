//! The tickets' files. The last few that were removed are kept, so that they can be brought back.

use serde::Deserialize;

use crate::Message;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::request::Asked;
use crate::pool::Book;
use crate::store::{PoolFile, Shelf};

/// The page offers to undo as many.
const MOST_REMOVED: usize = 20;

impl Home {
    pub(in crate::app::home) fn ticket_shelf(&self) -> Shelf {
        self.shelf("tickets", "db")
    }

    fn removed_tickets(&self) -> Shelf {
        self.shelf("tickets", "removed")
    }

    /// Each with its id, the last kept first.
    pub(super) fn tickets(&self) -> Vec<(String, Result<Book, Message>)> {
        let mut files = self.ticket_shelf().list();
        files.sort_unstable_by(|one, other| other.0.cmp(&one.0));
        files
            .into_iter()
            .map(|(id, place)| (id, PoolFile::open(&place).and_then(|file| file.load())))
            .collect()
    }
}

#[derive(Deserialize)]
pub(super) struct Which {
    id: String,
}

pub(super) fn remove(home: &Home, Asked { body: Which { id }, .. }: Asked<Which>) -> Result<(), Problem> {
    let (ticket, removed) = (home.ticket_shelf().find(&id)?, home.removed_tickets());
    // One that stays is tried again next time.
    removed.list().iter().skip(MOST_REMOVED - 1).for_each(|(_, earlier)| drop(earlier.remove()));
    Ok(ticket.move_to(&removed.place_for(&id)?.1)?)
}

pub(super) fn restore(home: &Home, Asked { body: Which { id }, .. }: Asked<Which>) -> Result<(), Problem> {
    Ok(home.removed_tickets().find(&id)?.move_to(&home.ticket_shelf().place_for(&id)?.1)?)
}
