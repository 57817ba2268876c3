//! The host's choices for the whole night.

use serde::Deserialize;

use super::player::MOST_CARDS;
use super::refusal::one_line;
use super::typed::Typed;
use super::{Books, Nicknames, Night, Refusal};
use crate::bingo::{Deck, Pack, Variant};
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
    /// Balls that no stage can use aren't called, from the next game on.
    pub(crate) skip_columns: bool,
    pub(crate) nicknames: Nicknames,
    /// The cards on each page, if the paper is made up in books.
    pub(crate) book_size: Option<u32>,
    /// The cards aren't used up, so the same ones play in every game.
    pub(crate) counters: bool,
    /// When the plan runs out, the last game is the next one too.
    pub(crate) is_open_ended: bool,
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
            skip_columns: false,
            nicknames: Nicknames::default(),
            book_size: None,
            counters: false,
            is_open_ended: false,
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
    skip_columns: Option<bool>,
    nicknames: Option<super::nicknames::NicknameChoice>,
    own_nicknames: Option<String>,
    /// 0 for no books.
    book_size: Option<Typed>,
    counters: Option<bool>,
    /// The code of cards already printed.
    pub(super) deck: Option<String>,
    /// Starts a new deck for this kind of bingo.
    game: Option<String>,
}

impl Night {
    pub(super) fn change(&mut self, changes: Changes, chance: &mut Chance) -> Result<(), Refusal> {
        let old = &self.settings;
        let is_shared_anew = changes.counters.is_some_and(|counters| counters != old.counters);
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
            skip_columns: changes.skip_columns.unwrap_or(old.skip_columns),
            nicknames: old.nicknames.changed(changes.nicknames, changes.own_nicknames)?,
            book_size: match changes.book_size.map(|typed| typed.whole()) {
                None => old.book_size,
                Some(Some(0)) => None,
                Some(Some(size)) if Books::SIZES.contains(&size) => Some(size),
                Some(_) => return Err(Refusal::Invalid(message!("hall-bad-per-page"))),
            },
            counters: changes.counters.unwrap_or(old.counters),
            is_open_ended: old.is_open_ended,
        };
        is_shared_anew.then(|| self.share_out_again()).transpose()?;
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
        let pack: Result<Pack, Message> = self.pack.with_deck(deck);
        self.use_pack(pack.map_err(|error| Refusal::Invalid(message!("night-bad-deck", error)))?, is_declared)
    }
}
