//! The parts of a night as format 1 holds them. Add a field only with a default, and rename none.

use serde::{Deserialize, Serialize};

use crate::bingo::{Calls, Deck, Variant};
use crate::night::{
    Drawing, Game, Hex, Night, Plan, Player, Round, Serials, Settings, Stage, Standing, Winner,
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
    #[serde(with = "SettingsRecord")]
    settings: Settings,
    programme: Vec<PlanRecord>,
}

impl NightRecord {
    pub(super) fn of(night: &Night) -> Self {
        let programme = night.programme.iter().map(PlanRecord::of).collect();
        Self { deck: night.deck, settings: night.settings.clone(), programme }
    }

    /// The night, if its parts hold together, so that nothing else need check.
    pub(super) fn restore(self, games: Vec<GameRecord>, players: Vec<PlayerRecord>) -> Option<Night> {
        let Self { deck, settings, programme } = self;
        let game =
            |(number, record): (u32, GameRecord)| record.restore().filter(|game| game.number == number);
        let player = |(id, PlayerRecord(player))| {
            Some(player).filter(|player: &Player| player.id == id && player.is_sound())
        };
        Some(Night {
            deck,
            settings,
            programme: programme
                .into_iter()
                .map(|plan| plan.restore(deck.variant()))
                .collect::<Option<_>>()?,
            games: (1..).zip(games).map(game).collect::<Option<_>>()?,
            players: (1..).zip(players).map(player).collect::<Option<_>>()?,
            is_calling: false,
        })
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
}

#[derive(Serialize, Deserialize)]
struct PlanRecord {
    stages: Vec<StageRecord>,
    paper: Option<Serials>,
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
        Self { stages: plan.stages.iter().map(record).collect(), paper: plan.paper }
    }

    fn restore(self, variant: Variant) -> Option<Plan> {
        let stage =
            |record: StageRecord| Some(Stage::new(record.pattern.pattern(variant).ok()?, record.prize));
        let plan =
            Plan { stages: self.stages.into_iter().map(stage).collect::<Option<_>>()?, paper: self.paper };
        plan.check().is_ok().then_some(plan)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    number: u32,
    deck: Deck,
    #[serde(flatten)]
    plan: PlanRecord,
    phones: Vec<Serials>,
    secret: Option<Hex<32>>,
    room_number: Option<String>,
    calls: Vec<u8>,
    rounds: Vec<RoundRecord>,
    claims: Vec<u32>,
    has_ended: bool,
}

impl GameRecord {
    pub(super) fn of(game: &Game) -> Self {
        let Game { number, deck, plan, phones, secret, room_number, calls, rounds, claims, has_ended } =
            game.clone();
        let (plan, calls) = (PlanRecord::of(&plan), calls.balls().to_vec());
        let rounds = rounds.into_iter().map(RoundRecord).collect();
        Self { number, deck, plan, phones, secret, room_number, calls, rounds, claims, has_ended }
    }

    fn restore(self) -> Option<Game> {
        let Self { number, deck, plan, phones, secret, room_number, rounds, claims, has_ended, .. } = self;
        let (plan, mut calls) = (plan.restore(deck.variant())?, Calls::new(deck.variant()));
        self.calls.into_iter().try_for_each(|ball| calls.push(ball.into())).ok()?;
        let rounds: Vec<Round> = rounds.into_iter().map(|record| record.0).collect();
        let is_sound = (1..=plan.stages.len()).contains(&rounds.len());
        is_sound.then_some(Game {
            number,
            deck,
            plan,
            phones,
            secret,
            room_number,
            calls,
            rounds,
            claims,
            has_ended,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct RoundRecord(#[serde(with = "RoundFields")] Round);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Round")]
struct RoundFields {
    from_call: u8,
    winners: Vec<Winner>,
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
