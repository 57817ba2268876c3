//! The host's choices for the whole night.

use serde::Deserialize;

use super::player::MOST_CARDS;
use super::refusal::one_line;
use super::typed::Typed;
use super::{Night, Plan, Refusal};
use crate::bingo::{Deck, Variant};
use crate::message::Arg;
use crate::{Chance, Message};

#[derive(Clone, Debug, PartialEq)]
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
    pace: Option<Typed>,
    cage: Option<bool>,
    pub(super) phones: Option<bool>,
    address: Option<std::net::Ipv4Addr>,
    joining: Option<bool>,
    approval: Option<bool>,
    cards_per_player: Option<Typed>,
    /// The code of cards already printed.
    deck: Option<String>,
    /// Starts a new deck for this kind of bingo.
    game: Option<String>,
}

impl Night {
    pub(super) fn change(&mut self, changes: Changes, chance: &mut Chance) -> Result<(), Refusal> {
        let old = &self.settings;
        let within = |what: Message, given: Option<Typed>, old: u32, most: u32| {
            given
                .map_or(Some(old), |typed| typed.whole())
                .filter(|number| (1..=most).contains(number))
                .ok_or_else(|| Refusal::Invalid(message!("night-out-of-range", what, most)))
        };
        self.settings = Settings {
            title: one_line(message!("field-title"), changes.title.as_deref().unwrap_or(&old.title), 80)?,
            pace: within(message!("field-pace"), changes.pace, old.pace, 120)?,
            cage: changes.cage.unwrap_or(old.cage),
            phones: changes.phones.unwrap_or(old.phones),
            address: changes.address.map(|address| address.to_string()).or_else(|| old.address.clone()),
            joining: changes.joining.unwrap_or(old.joining),
            approval: changes.approval.unwrap_or(old.approval),
            cards_per_player: within(
                message!("field-cards"),
                changes.cards_per_player,
                old.cards_per_player,
                MOST_CARDS,
            )?,
        };
        let is_declared = changes.deck.is_some();
        let deck = match (changes.deck, changes.game) {
            (Some(code), None) => code.parse::<Deck>().map_err(|error| {
                Refusal::Invalid(message!("night-bad-deck", error = Message::from(error)))
            })?,
            (None, Some(name)) => Deck::random(
                Variant::from_name(&name).ok_or_else(|| {
                    Refusal::Invalid(message!("night-unknown-game", known = Arg::list(Variant::ALL)))
                })?,
                chance,
            ),
            (None, None) => return Ok(()),
            _ => return Err(Refusal::Invalid(message!("night-deck-or-game"))),
        };
        if deck != self.deck && self.open_game().is_some() {
            return Err(Refusal::NotNow(message!("night-deck-in-use")));
        }
        let variant = deck.variant();
        let redrawn: Option<Vec<Plan>> = self.programme.iter().map(|plan| plan.redrawn(variant)).collect();
        let kept = redrawn.filter(|_| variant.layout().has_grid_of(self.variant().layout()));
        let is_kept = kept.is_some();
        self.programme = kept.unwrap_or_else(|| Plan::usual_programme(variant));
        let is_other_deck = deck != self.deck;
        self.paper.is_counted &= is_kept;
        (self.deck, self.paper.awaits_count) = (deck, false);
        if is_declared {
            self.declare_deck(is_other_deck);
        }
        Ok(())
    }
}
