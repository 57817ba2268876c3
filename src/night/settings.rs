//! The host's choices for the whole night.

use serde::{Deserialize, Serialize};

use super::player::MOST_CARDS;
use super::{Night, Plan, Taken, invalid, not_now, one_line};
use crate::Chance;
use crate::bingo::{Deck, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) title: String,
    /// Seconds between automatic calls.
    pub(crate) pace: u32,
    /// The balls come from a real cage, from the next game on.
    pub(crate) cage: bool,
    pub(crate) phones: bool,
    /// Which of the laptop's addresses the QR code gives.
    pub(crate) address: Option<String>,
    pub(crate) joining: bool,
    pub(crate) approval: bool,
    pub(crate) cards_per_player: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: "Bingo night".into(),
            pace: 8,
            cage: false,
            phones: false,
            address: None,
            joining: true,
            approval: false,
            cards_per_player: 2,
        }
    }
}

/// Whatever is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Changes {
    title: Option<String>,
    pace: Option<u32>,
    cage: Option<bool>,
    pub(super) phones: Option<bool>,
    address: Option<std::net::Ipv4Addr>,
    joining: Option<bool>,
    approval: Option<bool>,
    cards_per_player: Option<u32>,
    /// The code of cards already printed.
    deck: Option<String>,
    /// Starts a new deck for this kind of bingo.
    game: Option<String>,
}

impl Night {
    pub(super) fn change(&mut self, changes: Changes, chance: &mut Chance) -> Taken {
        let old = &self.evening.settings;
        let within = |what: &str, given: Option<u32>, old: u32, most: u32| {
            Some(given.unwrap_or(old))
                .filter(|number| (1..=most).contains(number))
                .ok_or_else(|| invalid(format!("The {what} must be 1 to {most}.")))
        };
        self.evening.settings = Settings {
            title: one_line("title", changes.title.as_deref().unwrap_or(&old.title), 80)?,
            pace: within("seconds between calls", changes.pace, old.pace, 120)?,
            cage: changes.cage.unwrap_or(old.cage),
            phones: changes.phones.unwrap_or(old.phones),
            address: changes.address.map(|address| address.to_string()).or_else(|| old.address.clone()),
            joining: changes.joining.unwrap_or(old.joining),
            approval: changes.approval.unwrap_or(old.approval),
            cards_per_player: within(
                "cards for each phone",
                changes.cards_per_player,
                old.cards_per_player,
                MOST_CARDS,
            )?,
        };
        let deck = match (changes.deck, changes.game) {
            (Some(code), None) => {
                code.parse().map_err(|error| invalid(format!("That code won't do: {error}.")))?
            }
            (None, Some(name)) => Deck::random(
                Variant::from_name(&name)
                    .ok_or_else(|| invalid("The game must be bingo, bingo75 or bingo90."))?,
                chance,
            ),
            (None, None) => return Ok(()),
            _ => return Err(invalid("A deck code carries its game, so give only one of them.")),
        };
        if deck != self.evening.deck && self.open_game().is_some() {
            return Err(not_now("The cards can't change during a game; end it first."));
        }
        if deck.variant().squares() != self.variant().squares()
            || self.evening.programme.iter().any(|plan| plan.check(deck.variant()).is_err())
        {
            self.evening.programme = Plan::usual_programme(deck.variant());
        }
        self.evening.deck = deck;
        Ok(())
    }
}
