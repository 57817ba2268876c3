//! A bingo night as actions on a state. It does no I/O, and its randomness is passed in.

mod action;
mod audit;
mod drawing;
mod fairness;
mod game;
mod hex;
mod plan;
mod plan_request;
mod player;
mod print_run;
pub(crate) mod receipt;
mod refusal;
mod serials;
mod settings;
#[cfg(test)]
mod tests;

pub use audit::Audit;
pub(crate) use drawing::Drawing;
pub(crate) use game::{Game, Winner};
pub(crate) use hex::Hex;
pub(crate) use plan::{Plan, Stage};
pub(crate) use player::{Player, Standing};
pub(crate) use print_run::PrintRun;
pub(crate) use refusal::Refusal;
pub(crate) use serials::Serials;
pub(crate) use settings::Settings;
#[cfg(feature = "cli")]
pub(crate) use {action::Action, game::Round, plan_request::PatternChoice};

use crate::bingo::{Deck, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Night {
    pub(crate) deck: Deck,
    pub(crate) settings: Settings,
    /// The games still to come.
    pub(crate) programme: Vec<Plan>,
    /// The games that have started, of which only the last can be open.
    pub(crate) games: Vec<Game>,
    /// In the order of joining; a player's id is their place here, from 1.
    pub(crate) players: Vec<Player>,
    /// Whether balls are being called automatically. It isn't stored, so a night resumes paused.
    pub(crate) is_calling: bool,
}

impl Night {
    pub(crate) fn new(deck: Deck) -> Self {
        let (settings, programme) = (Settings::default(), Plan::usual_programme(deck.variant()));
        Self { deck, settings, programme, games: Vec::new(), players: Vec::new(), is_calling: false }
    }

    /// A night for cards that have just been printed, with a game for each range of serials.
    pub(crate) fn for_printed(run: &PrintRun) -> Self {
        let mut night = Self::new(run.deck);
        let plans = night.programme.iter().cycle().zip(run.games());
        night.programme =
            plans.map(|(plan, (_, paper))| Plan { paper: Some(paper), ..plan.clone() }).collect();
        run.title.iter().for_each(|title| night.settings.title.clone_from(title));
        night
    }

    pub(crate) fn variant(&self) -> Variant {
        self.deck.variant()
    }

    pub(crate) fn open_game(&self) -> Option<&Game> {
        self.games.last().filter(|game| !game.has_ended)
    }

    fn open_game_mut(&mut self) -> Result<&mut Game, Refusal> {
        self.games
            .last_mut()
            .filter(|game| !game.has_ended)
            .ok_or_else(|| Refusal::NotNow(message!("night-no-game")))
    }

    pub(crate) fn next_game_number(&self) -> u32 {
        self.games.len() as u32 + 1
    }

    pub(crate) fn player(&self, id: u32) -> Option<&Player> {
        self.players.get((id as usize).checked_sub(1)?)
    }

    /// The player whose phone holds a card.
    pub(crate) fn holder(&self, serial: u32) -> Option<&Player> {
        self.player(player::holder_of(serial)?).filter(|player| player.serials().contains(serial))
    }

    /// Whether a card can win this game. A removed player's cards stay in its terms, but can't.
    pub(crate) fn is_in_play(&self, game: &Game, serial: u32) -> bool {
        game.has_card(serial) && self.holder(serial).is_none_or(|player| player.standing != Standing::Removed)
    }
}
