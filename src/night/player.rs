//! A player on a phone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plan::LAST_PAPER_SERIAL;
use super::refusal::one_line;
use super::{Hex, Night, Refusal, Serials};
use crate::message::Arg;
use crate::text::plain;

/// Each player has this many serials set aside, which for 90 balls are one strip.
pub(super) const MOST_CARDS: u32 = 6;
const FIRST_PHONE_SERIAL: u32 = LAST_PAPER_SERIAL.next_multiple_of(MOST_CARDS) + 1;
const LONGEST_NAME: usize = 30;
const MOST_PLAYERS: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) id: u32,
    pub(crate) name: String,
    /// Known only to the player's phone.
    pub(crate) secret: Hex<16>,
    pub(crate) cards: u32,
    pub(crate) standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    Waiting,
    Playing,
    Removed,
}

impl Player {
    /// Whether a stored player could have joined.
    pub(crate) fn is_sound(&self) -> bool {
        (1..=MOST_CARDS).contains(&self.cards)
    }

    pub(crate) fn serials(&self) -> Serials {
        let first = FIRST_PHONE_SERIAL + (self.id - 1) * MOST_CARDS;
        Serials(first, first + self.cards - 1)
    }
}

/// The id of the player for whom a serial is set aside.
pub(super) fn holder_of(serial: u32) -> Option<u32> {
    Some(serial.checked_sub(FIRST_PHONE_SERIAL)? / MOST_CARDS + 1)
}

pub(super) fn checked_name(name: &str, longest: usize) -> Result<String, Refusal> {
    let name = one_line(message!("field-name"), name, longest)?;
    if plain(&name).is_empty() {
        return Err(Refusal::Invalid(message!("night-no-name")));
    }
    Ok(name)
}

impl Night {
    pub(super) fn join(&mut self, name: &str, cards: u32, secret: Hex<16>) -> Result<(), Refusal> {
        let settings = &self.settings;
        if !settings.joining {
            return Err(Refusal::NotAllowed(message!("night-joining-closed")));
        }
        if self.players.len() >= MOST_PLAYERS {
            return Err(Refusal::NotNow(message!("night-too-many-phones", most = Arg::count(MOST_PLAYERS))));
        }
        let (name, cards) = (checked_name(name, LONGEST_NAME)?, self.allowed_cards(cards)?);
        let standing = if settings.approval { Standing::Waiting } else { Standing::Playing };
        let id = self.players.len() as u32 + 1;
        Arc::make_mut(&mut self.players).push(Player { id, name, secret, cards, standing });
        Ok(())
    }

    fn allowed_cards(&self, cards: u32) -> Result<u32, Refusal> {
        let most = self.settings.cards_per_player;
        Some(cards)
            .filter(|cards| (1..=most).contains(cards))
            .ok_or_else(|| Refusal::Invalid(message!("night-too-many-cards", most)))
    }

    fn player_mut(&mut self, id: u32) -> Result<&mut Player, Refusal> {
        let player =
            (id as usize).checked_sub(1).and_then(|index| Arc::make_mut(&mut self.players).get_mut(index));
        player.ok_or_else(|| Refusal::Invalid(message!("night-unknown-player", id)))
    }

    /// Refuses a name that another player has, however it is spaced or capitalised.
    pub(crate) fn check_name_free(&self, name: &str, asker: Option<u32>) -> Result<(), Refusal> {
        let key = |name: &str| plain(name).to_lowercase().replace(' ', "");
        let (wanted, mut others) = (key(name), self.players.iter().filter(|player| Some(player.id) != asker));
        match others.find(|player| player.standing != Standing::Removed && key(&player.name) == wanted) {
            Some(other) => Err(Refusal::NotNow(message!("night-name-taken", name = other.name))),
            None => Ok(()),
        }
    }

    /// More cards play from the next game on. None is given back, since it may have won.
    pub(super) fn change_seat(
        &mut self,
        id: u32,
        name: Option<&str>,
        cards: Option<u32>,
    ) -> Result<(), Refusal> {
        let (name, cards) = (
            name.map(|name| checked_name(name, LONGEST_NAME)).transpose()?,
            cards.map(|cards| self.allowed_cards(cards)).transpose()?,
        );
        name.iter().try_for_each(|name| self.check_name_free(name, Some(id)))?;
        let player = self.player_mut(id)?;
        if player.standing == Standing::Removed {
            return Err(Refusal::NotAllowed(message!("night-not-playing")));
        }
        player.cards = player.cards.max(cards.unwrap_or(0));
        name.into_iter().for_each(|name| player.name = name);
        Ok(())
    }

    pub(super) fn set_standing(&mut self, ids: &[u32], standing: Standing) -> Result<(), Refusal> {
        if standing == Standing::Waiting {
            return Err(Refusal::Invalid(message!("night-bad-standing")));
        }
        for &id in ids {
            let player = self.player_mut(id)?;
            player.standing = standing;
            let serials = player.serials();
            if let (Standing::Removed, Ok(game)) = (standing, self.open_game_mut()) {
                game.claims.retain(|&serial| !serials.contains(serial));
            }
        }
        Ok(())
    }

    /// Puts a player's winning cards before the host. A claim with none changes nothing.
    pub(super) fn claim(&mut self, id: u32, only: Option<u32>) -> Result<(), Refusal> {
        let player = self.player(id).filter(|player| player.standing == Standing::Playing);
        let own = player.ok_or_else(|| Refusal::NotAllowed(message!("night-not-playing")))?.serials();
        if only.is_some_and(|serial| !own.contains(serial)) {
            return Err(Refusal::NotAllowed(message!("night-not-your-card")));
        }
        let game = self.open_game_mut()?;
        if !game.has_card(own.0) {
            return Err(Refusal::NotNow(message!("night-joined-late")));
        }
        let wins = game.wins(&[only.map_or(own, |serial| Serials(serial, serial))]);
        let new: Vec<u32> = wins
            .iter()
            .map(|win| win.serial)
            .filter(|&serial| game.has_card(serial) && game.can_claim(serial))
            .collect();
        game.claims.extend(&new);
        self.floor.is_calling &= new.is_empty();
        Ok(())
    }
}
