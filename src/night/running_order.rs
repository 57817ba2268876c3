//! Starting and ending games, and starting the night afresh.

use std::sync::Arc;

use super::plan_request::{PatternChoice, PlanRequest};
use super::{Game, Hex, Night, Plan, Refusal, Stage, Standing};
use crate::Chance;

const MOST_GAMES: usize = 500;

impl Night {
    /// What is played when nothing more is planned: a line, or in a night without an end, the last game's
    /// patterns.
    /// It has the cards that are printed for it, or else the last game's.
    pub(crate) fn unplanned_game(&self) -> Plan {
        let last = self.real_games().last().map(|game| &game.plan);
        let own_pack = last.and_then(|plan| plan.own_pack.clone());
        let kind = own_pack.as_ref().map_or(self.variant(), |pack| pack.variant());
        let paper = last.map(|plan| plan.paper.clone()).unwrap_or_default();
        let again =
            last.filter(|_| self.settings.is_open_ended).and_then(|plan| plan.redrawn(self.variant()));
        let mut plan = Plan { id: 0, own_pack, ..again.unwrap_or_else(|| Plan::for_a_line(kind, paper)) };
        plan.stages.iter_mut().for_each(|stage| stage.prize.clear());
        Plan { paper: self.stock_for_new_game(&plan).unwrap_or_else(|| plan.paper.clone()), ..plan }
    }

    /// Starts the next planned game, with whatever the request changes. A practice uses up nothing, and
    /// leaves nothing behind.
    pub(super) fn start(
        &mut self,
        request: PlanRequest,
        is_practice: bool,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        if self.open_raffle().is_some() {
            return Err(Refusal::NotNow(message!("night-raffle-open")));
        }
        self.end_finished_game()?;
        if self.games.len() >= MOST_GAMES {
            return Err(Refusal::NotNow(message!("night-too-many-games", most = MOST_GAMES)));
        }
        if self.paper.awaits_count && !is_practice {
            self.declare_planned_paper();
        }
        let variant = self.variant();
        let planned = self.programme.first().cloned().unwrap_or_else(|| self.unplanned_game());
        if !is_practice {
            self.programme.drain(..self.programme.len().min(1));
            self.set_aside.clear();
            self.forget_raffles_set_aside();
        }
        let mut plan = request.over(planned, variant)?;
        if is_practice || plan.id == 0 {
            plan.id = self.new_id();
        }
        let playing = self.players.iter().filter(|player| player.standing == Standing::Playing);
        let phones = playing.map(|player| player.serials()).collect();
        let secret = (!self.settings.cage).then(|| Hex::random(chance));
        let pack = self.pack_of(&plan).clone();
        let skips = self.settings.skip_columns && secret.is_some();
        let skipped = if skips { plan.unused_columns(pack.variant()) } else { Vec::new() };
        let number = self.next_game_number();
        let (books, sold) = (self.books_of(number, &plan), self.sold_cards(number, &plan));
        let game = Game::new(number, pack, plan, phones, secret, skipped).with_books(books, sold);
        self.games.push(Arc::new(Game { is_practice, ..game }));
        Ok(())
    }

    /// Makes way for what comes next, unless a game is still being played.
    pub(super) fn end_finished_game(&mut self) -> Result<(), Refusal> {
        match self.open_game() {
            Some(game) if game.has_balls_left() && !game.is_won() && !game.is_practice => {
                Err(Refusal::NotNow(message!("night-game-open", number = game.number)))
            }
            Some(_) => self.end(),
            None => Ok(()),
        }
    }

    pub(super) fn end(&mut self) -> Result<(), Refusal> {
        self.open_game_mut()?.has_ended = true;
        self.games.pop_if(|game| game.is_practice);
        Ok(())
    }

    /// Returns a game to the programme, so that a wrong deck or wrong serials can be mended.
    pub(super) fn put_back(&mut self) -> Result<(), Refusal> {
        let game = self.open_game_mut()?;
        if game.has_begun() && !game.is_practice {
            return Err(Refusal::NotNow(message!("night-draw-begun")));
        }
        let game = self.games.pop().filter(|game| !game.is_practice);
        self.programme.splice(..0, game.map(|game| game.plan.clone()));
        Ok(())
    }

    /// Starts the open game again with some change to its plan, unless its draw has begun.
    pub(super) fn restart(
        &mut self,
        chance: &mut Chance,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.open_game_mut()?.is_practice {
            return Err(Refusal::NotNow(message!("night-draw-begun")));
        }
        self.put_back()?;
        change(self)?;
        self.start(PlanRequest::default(), false, chance)
    }

    /// Changes the open game's first pattern, or where its balls come from.
    pub(super) fn change_game(
        &mut self,
        pattern: Option<PatternChoice>,
        cage: Option<bool>,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        self.restart(chance, |night| {
            // With a new id, no screen takes it for the game that it showed.
            night.programme[0].id = 0;
            night.settings.cage = cage.unwrap_or(night.settings.cage);
            let variant = night.programme[0].variant(night.variant());
            if let Some(pattern) = pattern {
                let stage = &mut night.programme[0].stages[0];
                *stage = Stage::new(pattern.resolve(variant)?, stage.prize.clone());
            }
            Ok(())
        })
    }

    /// Puts every game and raffle back in the programme. The paper and the players stay as they are.
    pub(super) fn start_afresh(&mut self) -> Result<(), Refusal> {
        self.games.pop_if(|game| game.is_practice);
        if self.games.is_empty() {
            return Err(Refusal::NotNow(message!("night-nothing-played")));
        }
        self.set_raffles_aside()?;
        // With new ids, nothing that a screen remembers of a game is taken for its second playing.
        for mut game in std::mem::take(&mut self.games) {
            let id = self.new_id();
            self.sales.move_costs(game.plan.id, id);
            Arc::make_mut(&mut game).plan.id = id;
            self.set_aside.push(game);
        }
        let variant = self.variant();
        let replan = |game: &Arc<Game>| {
            let fits = game.pack.variant().layout().has_grid_of(game.plan.variant(variant).layout());
            let plan = game.plan.redrawn(variant).filter(|_| fits);
            let for_a_line = || Plan::for_a_line(variant, game.plan.paper.clone());
            plan.unwrap_or_else(|| Plan { id: game.plan.id, ..for_a_line() })
        };
        self.programme.splice(..0, self.set_aside.iter().map(replan));
        Ok(())
    }

    /// Undoes a fresh start.
    pub(super) fn restore_games(&mut self) -> Result<(), Refusal> {
        let is_other_deck = |game: &Arc<Game>| !game.has_ended && game.pack != *self.pack_of(&game.plan);
        if self.set_aside.is_empty()
            || !self.games.is_empty()
            || self.open_raffle().is_some()
            || self.set_aside.iter().any(is_other_deck)
        {
            return Err(Refusal::NotNow(message!("night-nothing-set-aside")));
        }
        self.games = std::mem::take(&mut self.set_aside);
        self.restore_raffles();
        self.programme.retain(|plan| self.games.iter().all(|game| game.plan.id != plan.id));
        Ok(())
    }
}
