//! What the host has planned: the settings, the games to come, and the sales.

use serde::Serialize;

use super::paper::GamePaper;
use crate::app::hall::titles::{PatternView, night_title};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{Figure, NicknameChoice, Night, Plan, Serials, Settings, Stage};
use crate::report::closing::runs_text;
use crate::{Language, Money};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SettingsView {
    title: String,
    pace: u32,
    cage: bool,
    phones: bool,
    address: Option<String>,
    joining: bool,
    approval: bool,
    cards_per_player: u32,
    /// 0 without books.
    book_size: u32,
    counters: bool,
    skip_columns: bool,
    nicknames: NicknameChoice,
    own_nicknames: String,
}

impl SettingsView {
    pub(super) fn of(night: &Night, language: Language) -> Self {
        let Settings {
            title: _,
            pace,
            cage,
            phones,
            address,
            joining,
            approval,
            cards_per_player,
            skip_columns,
            nicknames,
            book_size,
            counters,
            is_open_ended: _,
        } = night.settings.clone();
        Self {
            title: night_title(night, language),
            pace,
            cage,
            phones,
            address,
            joining,
            approval,
            cards_per_player,
            book_size: book_size.unwrap_or(0),
            counters,
            skip_columns,
            nicknames: nicknames.choice,
            own_nicknames: nicknames.own,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlanView {
    id: u32,
    stages: Vec<StageView>,
    #[serde(flatten)]
    paper: GamePaper,
    own: Option<OwnList>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageView {
    pattern: PatternView,
    prize: String,
}

/// The list of a game that doesn't play the night's.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnList {
    deck: Deck,
    game: Variant,
    items: u8,
}

impl PlanView {
    pub(super) fn of(night: &Night, number: u32, plan: &Plan, language: Language) -> Self {
        let stage = |stage: &Stage| StageView {
            pattern: PatternView::of(&stage.pattern, language),
            prize: stage.prize.clone(),
        };
        let own =
            |pack: &Pack| OwnList { deck: pack.deck(), game: pack.variant(), items: pack.deck().balls() };
        Self {
            id: plan.id,
            stages: plan.stages.iter().map(stage).collect(),
            paper: GamePaper::of(&plan.paper, night.sold_cards(number, plan).as_deref()),
            own: plan.own_pack.as_ref().map(own),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SalesView {
    sold: Vec<SaleView>,
    books_in_play: u64,
    currency: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SaleView {
    id: u32,
    books: String,
    count: u64,
    price: Option<Money>,
}

impl SalesView {
    pub(super) fn of(night: &Night) -> Self {
        let sold = night.sales.sold.iter().map(|sale| SaleView {
            id: sale.id,
            books: runs_text(&sale.books),
            count: Serials::total(&sale.books),
            price: night.sales.amount(Figure::BookPrice(sale.id)),
        });
        let currency = night.sales.currency.clone();
        Self { sold: sold.collect(), books_in_play: Serials::total(&night.books_in_play()), currency }
    }
}
