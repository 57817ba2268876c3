//! The parts of a night as its file holds them. Format 1 lacks the fields with a default. Rename none.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lists::{Lists, id_of};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{
    Allotment, Books, Correction, Drawing, Floor, Game, Hex, NamedWinner, Nicknames, Night, Paper,
    PaperSource, Plan, Player, Printed, Round, Sales, Serials, Settings, Stage, Standing, Unsold, Winner,
};

/// What a restart must keep for the host's page and the phones to find the same night.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HallIdentity {
    /// Tells this night from others on the same address, for what a phone remembers.
    pub(crate) id: Hex<8>,
    pub(crate) token: Hex<16>,
    pub(crate) port: u16,
}

/// What belongs to the night as a whole.
#[derive(Serialize, Deserialize)]
pub(super) struct NightRecord {
    deck: Deck,
    #[serde(default)]
    list: Option<String>,
    #[serde(with = "SettingsRecord")]
    settings: Settings,
    programme: Vec<PlanRecord>,
    #[serde(default)]
    paper: Option<PaperRecord>,
    #[serde(default)]
    last_id: u32,
    #[serde(default)]
    sales: Sales,
    #[serde(default)]
    is_paused: bool,
}

#[derive(Serialize, Deserialize)]
struct PaperRecord(#[serde(with = "PaperFields")] Paper);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Paper")]
struct PaperFields {
    printed: Vec<Printed>,
    #[serde(default)]
    heard: Vec<Printed>,
    #[serde(default)]
    unsold: Unsold,
    awaits_count: bool,
    is_counted: bool,
}

impl NightRecord {
    pub(super) fn of(night: &Night) -> Self {
        let programme = night.programme.iter().map(PlanRecord::of).collect();
        Self {
            deck: night.pack.deck(),
            list: night.pack.list().map(id_of),
            settings: night.settings.clone(),
            programme,
            paper: Some(PaperRecord(night.paper.clone())),
            last_id: night.last_id,
            sales: night.sales.clone(),
            is_paused: night.floor.is_automatic(),
        }
    }

    /// The night, if its parts hold together, so that nothing else need check.
    pub(super) fn restore(
        self,
        [games, set_aside]: [Vec<GameRecord>; 2],
        players: Vec<PlayerRecord>,
        lists: &Lists,
    ) -> Option<Night> {
        let Self { deck, list, settings, programme, paper, last_id, sales, is_paused } = self;
        let in_order = |records: Vec<GameRecord>| {
            let game = |(number, record): (u32, GameRecord)| {
                record.restore(lists).filter(|game| game.number == number)
            };
            (1..).zip(records).map(|numbered| game(numbered).map(Arc::new)).collect::<Option<Vec<_>>>()
        };
        let player = |(id, PlayerRecord(player))| {
            Some(player).filter(|player: &Player| player.id == id && player.is_sound())
        };
        let mut night = Night {
            pack: lists.pack(deck, list.as_ref())?,
            removed_pack: None,
            sales,
            raffles: Vec::new(),
            show: Default::default(),
            media: Arc::default(),
            settings,
            programme: programme
                .into_iter()
                .map(|plan| plan.restore(deck.variant(), lists))
                .collect::<Option<_>>()?,
            paper: Paper::default(),
            games: in_order(games)?,
            set_aside: in_order(set_aside)?,
            players: Arc::new((1..).zip(players).map(player).collect::<Option<_>>()?),
            last_id,
            floor: Floor { is_paused, ..Floor::default() },
        };
        match paper {
            Some(PaperRecord(paper)) => night.paper = paper,
            None => migrate_format_1(&mut night),
        }
        night.settings.book_size.is_none_or(|size| size > 0).then_some(night)
    }
}

/// Format 1 had no ids, and didn't say what was printed. A night that has begun surely has its paper;
/// any other is taken as one whose deck code has just been typed.
fn migrate_format_1(night: &mut Night) {
    for game in night.games.iter_mut().map(Arc::make_mut) {
        game.plan.id = game.number;
        let last_win = |round: &Round| round.winners.iter().map(|winner| winner.call).max().unwrap_or(0);
        game.rounds.iter_mut().for_each(|round| round.accepted_at = last_win(round));
        let printed = |serials| Printed { deck: game.pack.deck(), game: Some(game.number), serials };
        night.paper.printed.extend(game.plan.paper.runs.iter().copied().map(printed));
    }
    night.last_id = night.games.len() as u32;
    night.give_ids();
    night.paper.awaits_count = true;
    if !night.games.is_empty() {
        night.declare_planned_paper();
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings")]
struct SettingsRecord {
    title: String,
    pace: u32,
    cage: bool,
    phones: bool,
    address: Option<String>,
    joining: bool,
    approval: bool,
    cards_per_player: u32,
    #[serde(default)]
    skip_columns: bool,
    #[serde(default)]
    nicknames: Nicknames,
    #[serde(default)]
    book_size: Option<u32>,
    #[serde(default)]
    counters: bool,
    #[serde(default)]
    is_open_ended: bool,
}

#[derive(Serialize, Deserialize)]
struct PlanRecord {
    #[serde(default)]
    id: u32,
    stages: Vec<StageRecord>,
    paper: Option<Serials>,
    #[serde(default)]
    more_paper: Vec<Serials>,
    #[serde(default)]
    paper_source: PaperSource,
    /// Its own deck, and the id of that deck's list.
    #[serde(default)]
    own: Option<(Deck, Option<String>)>,
}

#[derive(Serialize, Deserialize)]
struct StageRecord {
    pattern: Drawing,
    prize: String,
}

impl PlanRecord {
    fn of(plan: &Plan) -> Self {
        let record =
            |stage: &Stage| StageRecord { pattern: Drawing::of(&stage.pattern), prize: stage.prize.clone() };
        let own = plan.own_pack.as_ref().map(|pack| (pack.deck(), pack.list().map(id_of)));
        Self {
            id: plan.id,
            stages: plan.stages.iter().map(record).collect(),
            paper: plan.paper.first_run(),
            more_paper: plan.paper.runs.iter().skip(1).copied().collect(),
            paper_source: plan.paper.source,
            own,
        }
    }

    fn restore(self, variant: Variant, lists: &Lists) -> Option<Plan> {
        let own_pack =
            self.own.map(|(deck, list)| lists.pack(deck, list.as_ref()).ok_or(())).transpose().ok()?;
        let variant = own_pack.as_ref().map_or(variant, Pack::variant);
        let stage =
            |record: StageRecord| Some(Stage::new(record.pattern.pattern(variant).ok()?, record.prize));
        let plan = Plan {
            id: self.id,
            stages: self.stages.into_iter().map(stage).collect::<Option<_>>()?,
            paper: Allotment {
                runs: self.paper.into_iter().chain(self.more_paper).collect(),
                source: self.paper_source,
            },
            own_pack,
        };
        plan.check().is_ok().then_some(plan)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    number: u32,
    deck: Deck,
    #[serde(default)]
    list: Option<String>,
    #[serde(default)]
    skipped: Vec<u8>,
    #[serde(default)]
    books: Option<Books>,
    #[serde(default)]
    sold: Option<Vec<Serials>>,
    #[serde(flatten)]
    plan: PlanRecord,
    /// From format 2 on they are a part of their own, so that a call needn't write them again.
    #[serde(default, skip_serializing)]
    pub(super) phones: Vec<Serials>,
    secret: Option<Hex<32>>,
    room_number: Option<String>,
    calls: Vec<u8>,
    rounds: Vec<RoundRecord>,
    claims: Vec<u32>,
    #[serde(default)]
    corrections: Vec<Correction>,
    has_ended: bool,
    #[serde(default)]
    is_practice: bool,
}

impl GameRecord {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            number: game.number,
            deck: game.pack.deck(),
            list: game.pack.list().map(id_of),
            skipped: game.skipped.clone(),
            books: game.books,
            sold: game.sold.clone(),
            plan: PlanRecord::of(&game.plan),
            phones: Vec::new(),
            secret: game.secret,
            room_number: game.room_number.clone(),
            calls: game.calls.balls().to_vec(),
            rounds: game.rounds.iter().cloned().map(RoundRecord).collect(),
            claims: game.claims.clone(),
            corrections: game.corrections.clone(),
            has_ended: game.has_ended,
            is_practice: game.is_practice,
        }
    }

    fn restore(self, lists: &Lists) -> Option<Game> {
        let Self { number, deck, room_number, claims, corrections, has_ended, is_practice, .. } = self;
        let (plan, mut calls) = (self.plan.restore(deck.variant(), lists)?, deck.calls());
        self.calls.into_iter().try_for_each(|ball| calls.push(ball.into())).ok()?;
        let rounds: Vec<Round> = self.rounds.into_iter().map(|record| record.0).collect();
        (1..=plan.stages.len()).contains(&rounds.len()).then_some(())?;
        let pack = lists.pack(deck, self.list.as_ref())?;
        let begun = Game::new(number, pack, plan, self.phones.into(), self.secret, self.skipped)
            .with_books(self.books.filter(|books| books.size > 0), self.sold);
        Some(Game { room_number, calls, rounds, claims, corrections, has_ended, is_practice, ..begun })
    }
}

#[derive(Serialize, Deserialize)]
struct RoundRecord(#[serde(with = "RoundFields")] Round);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Round")]
struct RoundFields {
    from_call: u8,
    winners: Vec<Winner>,
    #[serde(default)]
    named: Vec<NamedWinner>,
    #[serde(default)]
    accepted_at: u8,
    dismissed: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlayerRecord(#[serde(with = "PlayerFields")] Player);

impl PlayerRecord {
    pub(super) fn of(player: &Player) -> Self {
        Self(player.clone())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player")]
struct PlayerFields {
    id: u32,
    name: String,
    secret: Hex<16>,
    cards: u32,
    standing: Standing,
}
