//! Everything that can happen in a night.

use serde::Deserialize;

use super::plan_request::PlanRequest;
use super::settings::Changes;
use super::{Game, Hex, Night, Plan, Refusal, Standing};
use crate::Chance;

const MOST_PLANNED: usize = 50;
const MOST_GAMES: usize = 500;
const MOST_WINNERS: usize = 200;

/// Each variant's name is its route under `/api/`, and its fields are the request's body.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Action {
    #[serde(rename = "settings")]
    Change(Changes),
    #[serde(rename = "programme")]
    Programme { games: Vec<PlanRequest> },
    #[serde(rename = "games")]
    StartGame(PlanRequest),
    #[serde(rename = "games/room-number")]
    RoomNumber { number: String },
    #[serde(rename = "games/next-stage")]
    NextStage {},
    #[serde(rename = "games/end")]
    EndGame {},
    #[serde(rename = "games/put-back")]
    PutBack {},
    #[serde(rename = "calls")]
    Call { ball: Option<u32> },
    #[serde(rename = "calls/undo")]
    Undo {},
    #[serde(rename = "calls/auto")]
    Auto { running: bool },
    #[serde(rename = "winners")]
    Accept { serials: Vec<u32> },
    #[serde(rename = "winners/dismiss")]
    Dismiss { serial: u32 },
    #[serde(rename = "players/standing")]
    Standing { ids: Vec<u32>, standing: Standing },
    /// A player's own actions, which the host's routes never parse.
    #[serde(skip)]
    Join { name: String, cards: u32 },
    #[serde(skip)]
    Claim { player: u32, serial: Option<u32> },
}

impl Action {
    pub(crate) const ROUTES: [&str; 13] = [
        "settings",
        "programme",
        "games",
        "games/room-number",
        "games/next-stage",
        "games/end",
        "games/put-back",
        "calls",
        "calls/undo",
        "calls/auto",
        "winners",
        "winners/dismiss",
        "players/standing",
    ];

    /// Switches phones on if asked, and otherwise changes nothing.
    pub(crate) fn switch_phones_on(is_asked: bool) -> Self {
        let mut changes = Changes::default();
        changes.phones = is_asked.then_some(true);
        Self::Change(changes)
    }
}

impl Night {
    /// The night after an action. This one is untouched, so a refusal or a failed save costs nothing.
    pub(crate) fn after(&self, action: Action, chance: &mut Chance) -> Result<Self, Refusal> {
        let mut night = self.clone();
        match action {
            Action::Change(changes) => night.change(changes, chance),
            Action::Programme { games } => night.plan(games),
            Action::StartGame(request) => night.start(request, chance),
            Action::RoomNumber { number } => night.open_game_mut()?.set_room_number(&number),
            Action::NextStage {} => night.open_game_mut()?.next_stage(),
            Action::EndGame {} => night.open_game_mut().map(|game| game.has_ended = true),
            Action::PutBack {} => night.put_back(),
            Action::Call { ball } => night.open_game_mut()?.call(ball),
            Action::Undo {} => night.open_game_mut()?.undo(),
            Action::Auto { running } => night.set_calling(running),
            Action::Accept { serials } => night.accept(&serials),
            Action::Dismiss { serial } => night.open_game_mut().map(|game| game.turn_down(serial)),
            Action::Standing { ids, standing } => night.set_standing(&ids, standing),
            Action::Join { name, cards } => night.join(&name, cards, Hex::random(chance)),
            Action::Claim { player, serial } => night.claim(player, serial),
        }?;
        night.is_calling &= night.open_game().is_some_and(Game::has_balls_left);
        Ok(night)
    }

    fn plan(&mut self, games: Vec<PlanRequest>) -> Result<(), Refusal> {
        if games.len() > MOST_PLANNED {
            return Err(Refusal::Invalid(message!("night-too-many-planned", most = MOST_PLANNED)));
        }
        let variant = self.variant();
        self.programme = games
            .into_iter()
            .map(|request| request.over(Plan::for_a_line(variant, None), variant))
            .collect::<Result<_, Refusal>>()?;
        Ok(())
    }

    /// Starts the next planned game, with whatever the request changes.
    /// With none planned, the last game's paper plays again.
    fn start(&mut self, request: PlanRequest, chance: &mut Chance) -> Result<(), Refusal> {
        if let Ok(game) = self.open_game_mut() {
            if game.has_balls_left() && !game.is_won() {
                return Err(Refusal::NotNow(message!("night-game-open", number = game.number)));
            }
            game.has_ended = true;
        }
        if self.games.len() >= MOST_GAMES {
            return Err(Refusal::NotNow(message!("night-too-many-games", most = MOST_GAMES)));
        }
        let (deck, programme) = (self.deck, &mut self.programme);
        let unplanned =
            || Plan::for_a_line(deck.variant(), self.games.last().and_then(|game| game.plan.paper));
        let plan = request
            .over(if programme.is_empty() { unplanned() } else { programme.remove(0) }, deck.variant())?;
        let phones = self
            .players
            .iter()
            .filter(|player| player.standing == Standing::Playing)
            .map(|player| player.serials());
        let secret = (!self.settings.cage).then(|| Hex::random(chance));
        self.games.push(Game::new(self.next_game_number(), deck, plan, phones.collect(), secret));
        self.is_calling = false;
        Ok(())
    }

    /// Returns a game to the programme, so that a wrong deck or wrong serials can be mended.
    fn put_back(&mut self) -> Result<(), Refusal> {
        let game = self.open_game_mut()?;
        if game.has_begun() {
            return Err(Refusal::NotNow(message!("night-draw-begun")));
        }
        self.programme.splice(..0, self.games.pop().map(|game| game.plan));
        Ok(())
    }

    fn set_calling(&mut self, running: bool) -> Result<(), Refusal> {
        if running && !self.open_game_mut()?.claims.is_empty() {
            return Err(Refusal::NotNow(message!("night-claim-waiting")));
        }
        if running && self.open_game_mut()?.is_from_cage() {
            return Err(Refusal::NotNow(message!("night-cage-not-automatic")));
        }
        self.is_calling = running;
        Ok(())
    }

    fn accept(&mut self, serials: &[u32]) -> Result<(), Refusal> {
        let game = self.open_game_mut()?.clone();
        if game.round().winners.len() + serials.len() > MOST_WINNERS {
            return Err(Refusal::Invalid(message!("night-too-many-winners", most = MOST_WINNERS)));
        }
        if let Some(serial) = serials.iter().find(|&&serial| !self.is_in_play(&game, serial)) {
            return Err(Refusal::NotNow(message!("night-card-not-in-game", serial)));
        }
        self.is_calling = false;
        let game = self.open_game_mut()?;
        serials.iter().try_for_each(|&serial| game.accept(serial))
    }
}
