//! A bingo night as actions on a state. It does no I/O, and its randomness is passed in.

mod acting;
mod action;
mod allotment;
mod audit;
mod books;
mod calling;
mod correction;
mod counting;
mod drawing;
pub(crate) mod fairness;
mod floor;
mod game;
mod game_audit;
mod hex;
mod media;
mod mending;
mod nicknames;
mod own_list;
mod paper;
mod plan;
mod plan_request;
mod player;
mod print_run;
mod printed;
mod programme;
pub(crate) mod raffle;
mod raffle_additions;
mod raffle_draw;
mod raffle_plan;
mod raffle_prizes;
mod raffles;
mod ranges;
pub(crate) mod receipt;
mod refusal;
mod running_order;
mod sales;
mod serials;
mod settings;
mod shop_paper;
mod show;
mod stock;
#[cfg(test)]
mod tests;
mod typed;
mod unsold;

use std::sync::Arc;

pub(crate) use allotment::{Allotment, PaperSource};
pub use audit::Audit;
pub(crate) use books::Books;
pub(crate) use correction::Correction;
pub(crate) use drawing::Drawing;
pub(crate) use floor::Floor;
pub(crate) use game::{Game, Winner};
pub(crate) use hex::Hex;
pub(crate) use media::MediaShelf;
pub(crate) use nicknames::Nicknames;
pub(crate) use paper::Paper;
pub(crate) use plan::{Plan, Stage};
pub(crate) use player::{Player, Standing};
pub(crate) use print_run::PrintRun;
pub(crate) use printed::{Printed, PrintedDeck};
pub(crate) use raffle_plan::RafflePlan;
pub(crate) use refusal::Refusal;
pub(crate) use sales::Sales;
pub(crate) use serials::Serials;
pub(crate) use settings::Settings;
pub(crate) use shop_paper::NamedWinner;
pub(crate) use show::Show;
pub(crate) use unsold::Unsold;
#[cfg(feature = "app")]
pub(crate) use {
    action::Action,
    books::page_colour,
    game::Round,
    media::{Media, MediaId, Slot},
    nicknames::NicknameChoice,
    plan_request::PatternChoice,
    printed::Labelled,
    raffle_draw::Scene,
    raffle_plan::{Among, RaffleChanges},
    sales::Figure,
};

use crate::Chance;
use crate::bingo::{ItemList, Pack, Variant};

/// Every action works on a copy, so whatever grows with the night is shared between copies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Night {
    /// The cards of every game that has no list of its own.
    pub(crate) pack: Pack,
    pub(crate) settings: Settings,
    /// The games still to come.
    pub(crate) programme: Vec<Plan>,
    pub(crate) paper: Paper,
    pub(crate) sales: Sales,
    /// In the order in which they were planned. At most one is open, and then no game is.
    pub(crate) raffles: Vec<Arc<RafflePlan>>,
    pub(crate) show: Show,
    pub(crate) media: Arc<MediaShelf>,
    /// The games that have started, of which only the last can be open, or for practice.
    pub(crate) games: Vec<Arc<Game>>,
    /// The games from before a fresh start, until another begins.
    pub(crate) set_aside: Vec<Arc<Game>>,
    /// In the order of joining; a player's id is their place here, from 1.
    pub(crate) players: Arc<Vec<Player>>,
    /// The last id that a plan, a raffle or a sale was given.
    pub(crate) last_id: u32,
    pub(crate) floor: Floor,
    /// The list of the game that was last removed, in case that is undone. It isn't stored.
    pub(crate) removed_pack: Option<Pack>,
}

impl Night {
    pub(crate) fn new(pack: Pack) -> Self {
        let mut night = Self {
            settings: Settings::default(),
            programme: Plan::usual_programme(pack.variant()),
            pack,
            removed_pack: None,
            paper: Paper::default(),
            sales: Sales::default(),
            raffles: Vec::new(),
            show: Show::default(),
            media: Arc::default(),
            games: Vec::new(),
            set_aside: Vec::new(),
            players: Arc::default(),
            last_id: 0,
            floor: Floor::default(),
        };
        night.give_ids();
        night
    }

    /// A night for a deck that was printed elsewhere.
    pub(crate) fn for_deck(pack: Pack) -> Self {
        Self { paper: Paper { awaits_count: true, ..Paper::default() }, ..Self::new(pack) }
    }

    /// A night for cards that have been printed, with a game for each number on them.
    pub(crate) fn for_printed(record: &PrintedDeck) -> Self {
        let mut night = Self::new(record.pack.clone());
        let usual = if record.with_counters { night.programme.len() } else { 1 };
        let count = (record.last_game() as usize).clamp(usual, programme::MOST_PLANNED);
        let plans = night.programme.iter().cycle().take(count);
        night.programme =
            plans.map(|plan| Plan { id: 0, paper: Allotment::default(), ..plan.clone() }).collect();
        night.give_ids();
        night.add_printed(record);
        record.title.iter().for_each(|title| night.settings.title.clone_from(title));
        night
    }

    /// This night with no plan and no cards of ours, and its first game waiting for a ball.
    pub(crate) fn just_calling(mut self, chance: &mut Chance) -> Result<Self, Refusal> {
        self.programme.truncate(1);
        self.programme.iter_mut().for_each(|plan| plan.paper = Allotment::default());
        self.settings.is_open_ended = true;
        self.start(plan_request::PlanRequest::default(), false, chance).map(|()| self)
    }

    pub(crate) fn variant(&self) -> Variant {
        self.pack.variant()
    }

    pub(crate) fn pack_of<'a>(&'a self, plan: &'a Plan) -> &'a Pack {
        plan.own_pack.as_ref().unwrap_or(&self.pack)
    }

    /// The cards of the open game, or else of the next.
    pub(crate) fn pack_in_play(&self) -> &Pack {
        let next = || self.programme.first().map_or(&self.pack, |plan| self.pack_of(plan));
        self.open_game().map_or_else(next, |game| &game.pack)
    }

    /// The cards of the open game and of those to come, each deck once.
    pub(crate) fn packs_to_come(&self) -> Vec<&Pack> {
        let mut packs = vec![self.pack_in_play()];
        for pack in self.programme.iter().map(|plan| self.pack_of(plan)) {
            packs.extend(Some(pack).filter(|pack| packs.iter().all(|known| known.deck() != pack.deck())));
        }
        packs
    }

    /// Every list that it holds, perhaps more than once.
    pub(crate) fn lists(&self) -> impl Iterator<Item = &ItemList> {
        let played = self.games.iter().chain(&self.set_aside).map(|game| &game.pack);
        let planned = self.programme.iter().filter_map(|plan| plan.own_pack.as_ref());
        planned.chain([&self.pack]).chain(played).filter_map(Pack::list)
    }

    pub(crate) fn open_game(&self) -> Option<&Game> {
        self.games.last().map(Arc::as_ref).filter(|game| !game.has_ended)
    }

    fn open_game_mut(&mut self) -> Result<&mut Game, Refusal> {
        self.games
            .last_mut()
            .filter(|game| !game.has_ended)
            .map(Arc::make_mut)
            .ok_or_else(|| Refusal::NotNow(message!("night-no-game")))
    }

    pub(crate) fn next_game_number(&self) -> u32 {
        self.real_games().len() as u32 + 1
    }

    /// The games that have started, but for a practice.
    pub(crate) fn real_games(&self) -> &[Arc<Game>] {
        let practices = usize::from(self.games.last().is_some_and(|game| game.is_practice));
        &self.games[..self.games.len() - practices]
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Gives an id to each plan that has none.
    pub(crate) fn give_ids(&mut self) {
        for plan in self.programme.iter_mut().filter(|plan| plan.id == 0) {
            self.last_id += 1;
            plan.id = self.last_id;
        }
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
