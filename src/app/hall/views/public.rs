//! The state that anyone may see.

use serde::Serialize;

use super::check::{ReadNumber, read_out};
use super::raffle::RaffleView;
use super::verdicts::{Holder, ShownCard, winning_card};
use crate::Language;
use crate::app::hall::snapshot::Snapshot;
use crate::app::hall::titles::{PatternView, night_title};
use crate::bingo::Variant;
use crate::night::{Game, Hex, Night, Plan, Show, Stage, page_colour};
use crate::report::balls::{Ball, LayoutView};
use crate::report::closing::raffle_name;
use crate::report::patterns::title;

/// A wall has room for this many winning cards.
const CARDS_SHOWN: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::hall) struct PublicView {
    night: Hex<8>,
    title: String,
    game: Variant,
    layout: LayoutView,
    calls: Vec<Ball>,
    calling: bool,
    pace: u32,
    next_call_at: Option<u64>,
    seen: Marks,
    current: Option<GameView>,
    next: Option<NextGame>,
    raffle: Option<RaffleView>,
    next_raffle: Option<NextRaffle>,
    show: Show,
    join_url: Option<String>,
    joining: bool,
    cards_per_player: u32,
}

/// An action names one of these, to say which state its sender saw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Marks {
    stage: String,
    call: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextGame {
    number: u32,
    stages: Vec<StageOutline>,
    pattern: PatternView,
    page: Option<BookPage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextRaffle {
    id: u32,
    title: String,
}

impl PublicView {
    pub(in crate::app::hall) fn of(snapshot: &Snapshot, language: Language) -> Self {
        let (night, settings) = (&*snapshot.night, &snapshot.night.settings);
        let is_between = night.open_game().is_none();
        let again = (is_between && settings.is_open_ended).then(|| night.unplanned_game());
        let next = night.programme.first().or(again.as_ref()).filter(|_| is_between).map(|plan| {
            let number = night.next_game_number();
            NextGame {
                number,
                stages: outline(plan, language),
                pattern: PatternView::of(&plan.stages[0].pattern, language),
                page: night.books_of(number, plan).map(|_| BookPage::of(number, language)),
            }
        });
        let due = night.due_raffle();
        Self {
            night: snapshot.identity.id,
            title: night_title(night, language),
            game: night.pack_in_play().variant(),
            layout: LayoutView::of_pack(night.pack_in_play()),
            calls: calls(night),
            calling: night.floor.is_calling,
            pace: settings.pace,
            next_call_at: night.floor.next_call_at.filter(|_| night.floor.is_calling),
            seen: Marks { stage: night.stage_mark(), call: night.call_mark() },
            current: night.games.last().map(|game| GameView::of(night, game, language)),
            next,
            raffle: night.raffle_on_show().and_then(|plan| RaffleView::of(night, plan, language)),
            next_raffle: due
                .map(|plan| NextRaffle { id: plan.id, title: language.say(&raffle_name(night, plan)) }),
            show: night.show.clone(),
            join_url: snapshot.join_url(),
            joining: settings.joining,
            cards_per_player: settings.cards_per_player,
        }
    }
}

pub(in crate::app::hall) fn calls(night: &Night) -> Vec<Ball> {
    night.games.last().map(|game| Ball::all(game.calls.balls(), game.pack.list())).unwrap_or_default()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageOutline {
    pattern: String,
    title: String,
    prize: String,
}

fn outline(plan: &Plan, language: Language) -> Vec<StageOutline> {
    let stage = |Stage { pattern, prize }: &Stage| StageOutline {
        pattern: pattern.name().into(),
        title: title(pattern, language),
        prize: prize.clone(),
    };
    plan.stages.iter().map(stage).collect()
}

/// The page of a book that a game is played on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BookPage {
    colour: String,
    tint: String,
}

impl BookPage {
    fn of(game: u32, language: Language) -> Self {
        let (colour, [red, green, blue]) = page_colour(game);
        Self { colour: language.say(&colour), tint: format!("#{red:02x}{green:02x}{blue:02x}") }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameView {
    number: u32,
    open: bool,
    cage: bool,
    fingerprint: Option<Hex<16>>,
    room_number: Option<String>,
    stage: usize,
    stages: Vec<StageOutline>,
    pattern: PatternView,
    prize: String,
    checking: bool,
    read_out: Vec<ReadNumber>,
    id: u32,
    practice: bool,
    paused: bool,
    taken_back: Option<Ball>,
    page: Option<BookPage>,
    has_layout: bool,
    balls: usize,
    skipped_columns: Vec<u8>,
    nickname: Option<String>,
    revealed: bool,
    repeats: u8,
    all_winners: Vec<Holder>,
    just_won: bool,
    winner_count: usize,
    winners: Vec<ShownCard>,
}

impl GameView {
    fn of(night: &Night, game: &Game, language: Language) -> Self {
        let (stage, round) = (game.stage(), game.round());
        let shown = round.winners.iter().take(CARDS_SHOWN);
        let nickname = |&ball: &u8| night.settings.nicknames.of(game.pack.variant(), ball).map(String::from);
        Self {
            number: game.number,
            open: !game.has_ended,
            cage: game.is_from_cage(),
            fingerprint: game.fingerprint,
            room_number: game.room_number.clone(),
            stage: game.rounds.len(),
            stages: outline(&game.plan, language),
            pattern: PatternView::of(&stage.pattern, language),
            prize: stage.prize.clone(),
            checking: !game.has_ended && (!game.claims.is_empty() || night.floor.check.is_some()),
            read_out: read_out(night, game),
            id: game.plan.id,
            practice: game.is_practice,
            paused: night.floor.is_paused,
            taken_back: night.floor.taken_back.map(|ball| Ball::of(ball, game.pack.list())),
            page: game.books.map(|_| BookPage::of(game.number, language)),
            has_layout: game.pack == *night.pack_in_play(),
            balls: game.balls_in_play(),
            skipped_columns: game.skipped.clone(),
            nickname: game.calls.balls().last().and_then(nickname),
            revealed: night.floor.is_revealed,
            repeats: night.floor.repeats,
            all_winners: Holder::winners(night, game, round).map(|(holder, _)| holder).collect(),
            just_won: round.is_won() && usize::from(round.accepted_at) == game.balls_out(),
            winner_count: round.winner_count(),
            winners: shown.filter_map(|winner| winning_card(night, game, winner, language)).collect(),
        }
    }
}
