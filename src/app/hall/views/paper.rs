//! What the host is told about the printed paper.

use serde::Serialize;

use crate::night::{Game, Night, Printed, Serials};
use crate::text::capitalised;
use crate::{Language, Message};

/// The paper of the games to come, and anything about it that the host should know before printing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PaperView {
    printed: Vec<PrintedView>,
    book_count: u32,
    usual_book_size: u32,
    awaits_count: bool,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrintedView {
    game: Option<u32>,
    serials: Serials,
    words: String,
}

impl PaperView {
    pub(super) fn of(night: &Night, language: Language) -> Self {
        let row = |printed: &Printed| {
            let is_unplanned = |game| night.numbered_plans().all(|(number, _)| number != game);
            let cards = Message::from(*printed);
            let words = match printed.game {
                _ if night.voids(printed) => message!("page-paper-void", cards),
                Some(game) if is_unplanned(game) => message!("page-paper-unplanned", cards),
                _ => cards,
            };
            let words = capitalised(&language.say(&words));
            PrintedView { game: printed.game, serials: printed.serials, words }
        };
        let shared = night.planned_paper().into_iter().filter(|(game, _)| game.is_none());
        let warning = |(_, Serials(first, last))| say!(language, "page-paper-shared", first, last);
        Self {
            printed: night.unplayed_paper().map(row).collect(),
            book_count: night.book_count(),
            usual_book_size: night.variant().layout().usual_on_page(),
            awaits_count: night.paper.awaits_count,
            warnings: shared.map(warning).collect(),
        }
    }
}

/// Why a card can't win this game, in the terms of what is printed on it.
pub(super) fn why_not_in_game(night: &Night, game: &Game, serial: u32) -> Message {
    let planned = || {
        let played = night
            .games
            .iter()
            .filter(|other| {
                other.pack == game.pack || other.plan.own_pack.is_some() || game.plan.own_pack.is_some()
            })
            .map(|other| (other.number, &other.plan));
        played
            .chain(night.numbered_plans())
            .find(|(_, plan)| plan.paper.is_some_and(|paper| paper.contains(serial)))
    };
    let label = night.printed_with(game.pack.deck(), serial).and_then(|printed| printed.game);
    match (label, game.plan.paper) {
        _ if night.holder(serial).is_some() && game.has_card(serial) => message!("page-card-removed"),
        _ if night.holder(serial).is_some() => message!("page-card-late"),
        _ if let Some(book) = game.book_of(serial) => message!("page-book-unsold", book),
        (Some(label), _) if label != game.number => message!("page-card-printed-for", game = label),
        (Some(_), Some(Serials(first, last))) => message!("page-card-unsold", first, last),
        _ if let Some((number, _)) = planned() => message!("page-card-planned-for", game = number),
        _ => message!("page-card-unknown", deck = game.pack.deck()),
    }
}
