//! What the host is told about the printed paper.

use serde::Serialize;

use crate::message::Arg;
use crate::night::{Allotment, Game, Labelled, Night, PaperSource, Plan, Printed, Serials};
use crate::text::capitalised;
use crate::{Language, Message};

/// The cards that one game plays.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GamePaper {
    paper: Option<Serials>,
    more_paper: Vec<Serials>,
    paper_source: PaperSource,
    /// How many of them are in play.
    paper_cards: u64,
}

impl GamePaper {
    pub(super) fn of(paper: &Allotment, sold: Option<&[Serials]>) -> Self {
        Self {
            paper: paper.first_run(),
            more_paper: paper.runs.iter().skip(1).copied().collect(),
            paper_source: paper.source,
            paper_cards: Serials::total(sold.unwrap_or(&paper.runs)),
        }
    }
}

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
        let is_printed = |deck, Serials(first, last)| {
            [first, last].iter().all(|&end| night.printed_with(deck, end).is_some())
        };
        let is_accident = |&(game, serials): &Labelled| {
            let is_meant = |printed: &Printed| printed.game.is_none() && printed.serials.contains(serials.0);
            game.is_none() && !night.settings.counters && !night.paper.printed.iter().any(is_meant)
        };
        let shared = night.planned_paper().into_iter().filter(is_accident);
        let lacks_cards = |(_, plan): &(u32, &Plan)| {
            let is_whole = plan.paper.runs.iter().all(|&run| is_printed(night.pack_of(plan).deck(), run));
            !is_whole && !plan.paper.is_borrowed() && !night.paper.printed.is_empty()
        };
        let unprinted = Vec::from_iter(night.numbered_plans().filter(lacks_cards).map(|(game, _)| game));
        let unprinted = unprinted
            .first()
            .map(|_| say!(language, "page-paper-unprinted", games = Arg::list(unprinted.clone())));
        let warning = |(_, Serials(first, last))| say!(language, "page-paper-shared", first, last);
        Self {
            printed: night.unplayed_paper().map(row).collect(),
            book_count: night.book_count(),
            usual_book_size: night.variant().layout().usual_on_page(),
            awaits_count: night.paper.awaits_count,
            warnings: shared.map(warning).chain(unprinted).collect(),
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
        played.chain(night.numbered_plans()).find(|(_, plan)| plan.paper.contains(serial))
    };
    let printed = night.printed_with(game.pack.deck(), serial);
    let is_later = printed.is_some() && game.plan.paper.source != PaperSource::Planned;
    match (printed.and_then(|printed| printed.game), game.plan.paper.first_run()) {
        _ if night.holder(serial).is_some() && game.has_card(serial) => message!("page-card-removed"),
        _ if night.holder(serial).is_some() => message!("page-card-late"),
        _ if let Some(book) = game.book_of(serial) => message!("page-book-unsold", book),
        (Some(label), _) if label != game.number => message!("page-card-printed-for", game = label),
        _ if night.paper.unsold.has(game.pack.deck(), serial) => message!("page-card-not-sold"),
        _ if is_later || (printed.is_some() && game.plan.paper.is_empty()) => {
            message!("page-card-printed-later")
        }
        (Some(_), Some(Serials(first, last))) => message!("page-card-unsold", first, last),
        _ if let Some((number, _)) = planned() => message!("page-card-planned-for", game = number),
        _ => message!("page-card-unknown", deck = game.pack.deck()),
    }
}
