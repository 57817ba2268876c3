//! A bingo night as actions on a state. It does no I/O, and its randomness is passed in.
//!
//! These types are also what a night file and a receipt hold, so their fields are a format:
//! add one only with a default, and rename none.

mod action;
mod fairness;
mod game;
mod plan;
mod player;
pub(crate) mod receipt;
mod settings;
pub(crate) mod text_form;

use serde::{Deserialize, Serialize};

pub(crate) use action::Action;
pub(crate) use fairness::Hex;
pub(crate) use game::{Game, Winner};
pub(crate) use plan::{Drawing, PatternChoice, Plan, Serials, Stage};
pub(crate) use player::{Player, Standing};
pub(crate) use settings::Settings;

use crate::bingo::{Deck, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Night {
    pub(crate) evening: Evening,
    /// The games that have started, of which only the last can be open.
    pub(crate) games: Vec<Game>,
    /// In the order of joining; a player's id is their place here, from 1.
    pub(crate) players: Vec<Player>,
    /// Whether balls are being called automatically. It isn't stored, so a night resumes paused.
    pub(crate) is_calling: bool,
}

/// What belongs to the night as a whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evening {
    #[serde(with = "text_form")]
    pub(crate) deck: Deck,
    pub(crate) settings: Settings,
    /// The games still to come.
    pub(crate) programme: Vec<Plan>,
}

/// Why an action wasn't taken. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The request could never be right.
    Invalid(String),
    /// It doesn't fit the state of the night.
    NotNow(String),
    /// It isn't this player's to ask.
    NotAllowed(String),
}

type Taken<T = ()> = Result<T, Refusal>;

fn invalid(message: impl ToString) -> Refusal {
    Refusal::Invalid(message.to_string())
}

fn not_now(message: impl ToString) -> Refusal {
    Refusal::NotNow(message.to_string())
}

/// One line of somebody's text, with its spaces tidied.
fn one_line(what: &str, text: &str, longest: usize) -> Taken<String> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if line.chars().count() > longest || line.contains(is_hidden) {
        return Err(invalid(format!(
            "The {what} must be plain text within the limit of {longest} characters."
        )));
    }
    Ok(line)
}

impl Night {
    pub(crate) fn new(deck: Deck) -> Self {
        let evening =
            Evening { deck, settings: Settings::default(), programme: Plan::usual_programme(deck.variant()) };
        Self { evening, games: Vec::new(), players: Vec::new(), is_calling: false }
    }

    /// A night for cards that have just been printed, with a game for each range of serials.
    pub(crate) fn for_printed(deck: Deck, title: Option<&str>, paper: impl Iterator<Item = Serials>) -> Self {
        let mut night = Self::new(deck);
        let plans = night.evening.programme.iter().cycle().zip(paper);
        night.evening.programme =
            plans.map(|(plan, paper)| Plan { paper: Some(paper), ..plan.clone() }).collect();
        title.into_iter().for_each(|title| night.evening.settings.title = title.into());
        night
    }

    pub(crate) fn variant(&self) -> Variant {
        self.evening.deck.variant()
    }

    pub(crate) fn open_game(&self) -> Option<&Game> {
        self.games.last().filter(|game| !game.has_ended)
    }

    fn open_game_mut(&mut self) -> Taken<&mut Game> {
        self.games
            .last_mut()
            .filter(|game| !game.has_ended)
            .ok_or_else(|| not_now("No game is being played; start one first."))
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
