//! Cards as they are judged, with the names of those who hold them.

use serde::Serialize;

use super::paper::why_not_in_game;
use crate::Language;
use crate::bingo::Calls;
use crate::night::{Game, NamedWinner, Night, Round, Winner};
use crate::report::claim::JudgedCard;

/// A host has room for this many other winners.
const OTHERS_SHOWN: usize = 50;

pub(super) fn name_of(night: &Night, serial: u32) -> Option<String> {
    night.holder(serial).map(|player| player.name.clone())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::hall) struct Holder {
    /// None for paper that isn't ours.
    pub(in crate::app::hall) serial: Option<u32>,
    pub(in crate::app::hall) name: Option<String>,
    pub(in crate::app::hall) book: Option<u32>,
}

impl Holder {
    pub(in crate::app::hall) fn of(night: &Night, game: &Game, serial: u32) -> Self {
        Self { serial: Some(serial), name: name_of(night, serial), book: game.book_of(serial) }
    }

    /// A stage's winners, each with the call on which they won.
    pub(in crate::app::hall) fn winners(
        night: &Night,
        game: &Game,
        round: &Round,
    ) -> impl Iterator<Item = (Self, u8)> {
        let by_card = round.winners.iter().map(|winner| (Self::of(night, game, winner.serial), winner.call));
        let named = |winner: &NamedWinner| {
            (Self { serial: None, name: Some(winner.name.clone()), book: None }, winner.call)
        };
        by_card.chain(round.named.iter().map(named))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownCard {
    #[serde(flatten)]
    judged: JudgedCard,
    book: Option<u32>,
}

fn judged(night: &Night, game: &Game, serial: u32, calls: &Calls, language: Language) -> Option<ShownCard> {
    let (card, pattern) = (game.pack.deck().card(serial)?, &game.stage().pattern);
    let mut judged = JudgedCard::of(serial, &card, pattern, calls, game.pack.list());
    (judged.shape, judged.name) = (language.shape(pattern, &judged.shape), name_of(night, serial));
    judged.further.iter_mut().for_each(|own| own.shape = language.shape(pattern, &own.shape));
    Some(ShownCard { judged, book: game.book_of(serial) })
}

/// A winner of the game's stage, with the card as it stood when it was accepted.
pub(super) fn winning_card(
    night: &Night,
    game: &Game,
    winner: &Winner,
    language: Language,
) -> Option<ShownCard> {
    let mut calls = game.calls.clone();
    calls.truncate(winner.call.max(game.round().accepted_at).into());
    let mut card = judged(night, game, winner.serial, &calls, language)?;
    // The host has ruled that it counts.
    card.judged.late = false;
    Some(card)
}

/// A card's verdict in the open game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::hall) struct ClaimVerdict {
    #[serde(flatten)]
    card: ShownCard,
    in_game: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    why_not: Option<String>,
    accepted: bool,
    dismissed: bool,
}

impl ClaimVerdict {
    pub(in crate::app::hall) fn counts_as_win(&self) -> bool {
        self.card.judged.win && self.in_game
    }
}

pub(in crate::app::hall) fn verdict(
    night: &Night,
    game: &Game,
    serial: u32,
    language: Language,
) -> Option<ClaimVerdict> {
    let (mut card, in_game) =
        (judged(night, game, serial, &game.calls, language)?, night.is_in_play(game, serial));
    card.judged.late = card.judged.call.is_some_and(|call| game.is_late(Winner { serial, call }));
    Some(ClaimVerdict {
        card,
        in_game,
        why_not: (!in_game).then(|| language.say(&why_not_in_game(night, game, serial))),
        accepted: game.is_winner(serial),
        dismissed: game.was_dismissed(serial),
    })
}

/// A verdict, and who else has won.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::hall) struct Lookup {
    #[serde(flatten)]
    verdict: ClaimVerdict,
    others: Vec<OtherWinner>,
    other_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OtherWinner {
    serial: u32,
    name: Option<String>,
    book: Option<u32>,
    call: u8,
    late: bool,
    accepted: bool,
}

pub(in crate::app::hall) fn lookup(
    night: &Night,
    game: &Game,
    serial: u32,
    language: Language,
) -> Option<Lookup> {
    let verdict = verdict(night, game, serial, language)?;
    let mut others = game.wins(&game.serials());
    others.retain(|other| other.serial != serial && night.is_in_play(game, other.serial));
    let other = |&Winner { serial, call }: &Winner| OtherWinner {
        serial,
        name: name_of(night, serial),
        book: game.book_of(serial),
        call,
        late: game.is_late(Winner { serial, call }),
        accepted: game.is_winner(serial),
    };
    let other_count = others.len();
    Some(Lookup { verdict, others: others.iter().take(OTHERS_SHOWN).map(other).collect(), other_count })
}
