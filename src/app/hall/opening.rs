//! Opens a night's file, or starts one.

use super::state::{Hall, Venue};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{Action, Among, Hex, Night, PrintedDeck, Refusal};
use crate::store::{DeckShelf, HallIdentity, NightFile, Place};
use crate::{Chance, Message};

#[derive(Default)]
pub(crate) struct NightOptions {
    /// For a new night.
    pub(crate) title: Option<String>,
    pub(crate) variant: Option<Variant>,
    pub(crate) deck: Option<Deck>,
    /// Words or pictures, with `deck` or a new one.
    pub(crate) list: Option<Pack>,
    /// Cards to plan a new night around.
    pub(crate) printed: Option<PrintedDeck>,
    /// A new night has such a raffle, and no games.
    pub(crate) raffle: Option<Among>,
    /// A new night has no plan, and its first game is waiting for a ball.
    pub(crate) is_just_calling: bool,
    pub(crate) lan: bool,
    /// The record of printed decks beside it.
    pub(crate) decks: Option<DeckShelf>,
}

impl Hall {
    /// `port` is told the night's last port, if it is resumed, and gives the one that it has now.
    pub(crate) fn open(
        place: &Place,
        options: &NightOptions,
        mut chance: Chance,
        venue: Venue,
        port: impl FnOnce(Option<u16>) -> Result<u16, Message>,
    ) -> Result<Self, Message> {
        let mut file = NightFile::open(place)?;
        let (identity, before) = file.load()?.unzip();
        let port = port(identity.as_ref().map(|known| known.port))?;
        let identity = match identity {
            Some(identity) => HallIdentity { port, ..identity },
            None => HallIdentity { port, id: Hex::random(&mut chance), token: Hex::random(&mut chance) },
        };
        let mut night = opened(place, options, before.as_ref(), &mut chance)?;
        if let (Some(title), None) = (&options.title, &before) {
            night.settings.title.clone_from(title);
        }
        file.begin(&identity, before.as_ref(), &night)?;
        let hall = Self::new(identity, file, night, chance, venue);
        hall.take_in_printed();
        Ok(hall)
    }

    /// Takes up a night that has been opened, and writes nothing. `floor` says what is going on in its room.
    #[cfg(feature = "web")]
    pub(crate) fn take_up(
        place: &Place,
        floor: impl FnOnce(&Night) -> crate::night::Floor,
        chance: Chance,
        venue: Venue,
    ) -> Result<Self, Message> {
        let file = NightFile::open(place)?;
        let (identity, mut night) =
            file.load()?.ok_or_else(|| message!("store-damaged", file = place.display()))?;
        night.floor = floor(&night);
        Ok(Self::new(identity, file, night, chance, venue))
    }
}

/// The stored night or a new one, with what the options ask for.
fn opened(
    place: &Place,
    options: &NightOptions,
    stored: Option<&Night>,
    chance: &mut Chance,
) -> Result<Night, Message> {
    let file = place.display();
    let night = match (stored, options.variant) {
        (Some(night), Some(variant)) if variant != night.variant() => {
            refuse!("host-other-game", file, stored = night.variant(), variant)
        }
        (Some(night), _) if options.deck.is_some_and(|deck| deck != night.pack.deck()) => {
            refuse!("host-other-deck", file, deck = night.pack.deck())
        }
        (Some(night), _)
            if options.list.as_ref().is_some_and(|list| {
                list.with_deck(night.pack.deck()).is_err() || night.pack.list().is_none()
            }) =>
        {
            refuse!("host-other-list", file)
        }
        (Some(night), _) => night.clone(),
        (None, _) if let Some(record) = &options.printed => Night::for_printed(record),
        (None, _) if let Some(pack) = options.list.clone() => {
            if options.deck.is_some() {
                Night::for_deck(pack)
            } else {
                Night::new(pack)
            }
        }
        (None, _) if let Some(deck) = options.deck => Night::for_deck(Pack::new(deck, None)?),
        (None, variant) => Night::new(Pack::of_numbers(variant.unwrap_or(Variant::Bingo75), chance)?),
    };
    let night = match stored {
        None if let Some(among) = options.raffle => night.with_raffle_alone(among),
        None if options.is_just_calling => night.just_calling(chance).map_err(Refusal::into_message)?,
        _ => night,
    };
    night.after(Action::switch_phones_on(options.lan), chance).map_err(|_| message!("store-damaged", file))
}
