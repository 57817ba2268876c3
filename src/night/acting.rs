//! The night after an action.

use super::action::Action;
use super::game::MOST_WINNERS;
use super::plan_request::PlanRequest;
use super::{Hex, Night, Refusal};
use crate::Chance;

impl Night {
    /// The night after an action. This one is untouched, so a refusal or a failed save costs nothing.
    pub(crate) fn after(&self, action: Action, chance: &mut Chance) -> Result<Self, Refusal> {
        let (mut night, may_move_paper) = (self.clone(), !action.leaves_results());
        night.apply(action, chance)?;
        night.give_ids();
        if may_move_paper {
            night.follow_printed();
        }
        night.settle_floor(self);
        Ok(night)
    }

    fn apply(&mut self, action: Action, chance: &mut Chance) -> Result<(), Refusal> {
        match action {
            Action::Change(changes) => self.change(changes, chance)?,
            Action::Programme { games } => self.plan(games)?,
            Action::AddPlan { at, stages, paper } => self.add_plan(at, stages, paper)?,
            Action::RemovePlan { id } => self.remove_plan(id)?,
            Action::EditStage(edit) => self.edit_stage(edit)?,
            Action::SetSerials { id, first, last } => self.set_serials(id, &first, &last)?,
            Action::CountPaper { count, is_final, in_books } => {
                self.count_paper(&count, is_final, in_books)?
            }
            Action::RestorePaper {} => self.restore_paper()?,
            Action::ForgetPaper {} => self.forget_paper(),
            Action::Print { record, ranges } => {
                self.take_own_paper(record.pack.deck())?;
                self.record_printed(record.pack.deck(), ranges);
                self.note_heard(&record);
            }
            Action::TakeIn(record) => self.take_in(&record, chance)?,
            Action::UsePrinted(record) => self.use_printed(&record)?,
            Action::ChangeGame { pattern, cage } => self.change_game(pattern, cage, chance)?,
            Action::StartGame(request) => self.start(request, false, chance)?,
            Action::Practise {} => self.start(PlanRequest::default(), true, chance)?,
            Action::RoomNumber { number } => self.open_game_mut()?.set_room_number(&number)?,
            Action::NextStage {} => self.open_game_mut()?.next_stage()?,
            Action::PreviousStage {} => self.open_game_mut()?.previous_stage()?,
            Action::EndGame {} => self.end()?,
            Action::PutBack {} => self.put_back()?,
            Action::StartAfresh {} => self.start_afresh()?,
            Action::RestoreGames {} => self.restore_games()?,
            Action::Call { ball } => self.call(ball)?,
            Action::Reveal {} => self.floor_after_call()?.is_revealed = true,
            Action::Repeat {} => {
                self.floor_after_call().map(|floor| floor.repeats = floor.repeats.wrapping_add(1))?
            }
            Action::UseList { id, pack, is_declared } => self.use_list(id, pack, is_declared)?,
            Action::Undo {} => self.undo()?,
            Action::Auto { running } => self.set_calling(running)?,
            Action::Check { serial, book } => {
                let in_book = || self.open_game()?.best_in_book(book?.whole()?);
                self.check(serial.and_then(|typed| typed.whole()).or_else(in_book))?
            }
            Action::ReadOut { number, is_read } => self.read_out(&number, is_read)?,
            Action::CloseCheck {} => self.floor.check = None,
            Action::Accept { serials, names } => self.accept(&serials, &names)?,
            Action::Dismiss { serial, name } => self.dismiss(serial, name.as_deref())?,
            Action::Mend(mending) => self.mend(mending)?,
            Action::Standing { ids, standing } => self.set_standing(&ids, standing)?,
            Action::Sell { books, price } => self.sell(&books, price)?,
            Action::RemoveSale { id } => self.sales.sold.retain(|sale| sale.id != id),
            Action::SetAmount { figure, amount } => self.sales.set_amount(figure, amount),
            Action::SetCurrency(code) => self.sales.currency = code,
            Action::PlanRaffle(changes) => self.plan_raffle(changes)?,
            Action::RemoveRaffle { id } => self.remove_raffle(id)?,
            Action::StartRaffle { id } => self.start_raffle(id, chance)?,
            Action::MixRaffle { number } => self.mix_raffle(&number)?,
            Action::DrawPrizes(pull) => self.draw_prizes(pull).map(drop)?,
            Action::SetScene { scene } => self.set_scene(scene)?,
            Action::AddPrize(prize) => self.add_prize(prize)?,
            Action::AddLatecomer(latecomer) => self.add_latecomer(&latecomer)?,
            Action::PassOverPrize { again } => self.pass_over_prize(again)?,
            Action::ShowDetail { id, heading, shown } => self.show_detail(id, &heading, shown)?,
            Action::ChangeShow(changes) => self.show.change(changes),
            Action::SetMedia { slot, media } => self.set_media(slot, media)?,
            Action::PutRaffleBack {} => self.put_raffle_back()?,
            Action::EndRaffle {} => self.end_raffle()?,
            Action::Join { name, cards } => self.join(&name, cards, Hex::random(chance))?,
            Action::Claim { player, serial } => self.claim(player, serial)?,
            Action::ChangeSeat { player, name, cards } => self.change_seat(player, name.as_deref(), cards)?,
        }
        Ok(())
    }

    fn accept(&mut self, serials: &[u32], names: &[String]) -> Result<(), Refusal> {
        let game = self.open_game_mut()?.clone();
        if game.round().winner_count() + serials.len() + names.len() > MOST_WINNERS {
            return Err(Refusal::Invalid(message!("night-too-many-winners", most = MOST_WINNERS)));
        }
        if let Some(serial) = serials.iter().find(|&&serial| !self.is_in_play(&game, serial)) {
            return Err(Refusal::NotNow(message!("night-card-not-in-game", serial)));
        }
        self.floor.is_calling = false;
        let game = self.open_game_mut()?;
        serials.iter().try_for_each(|&serial| game.accept(serial))?;
        names.iter().try_for_each(|name| game.add_named(game.rounds.len() - 1, name).map(drop))
    }

    fn dismiss(&mut self, serial: Option<u32>, name: Option<&str>) -> Result<(), Refusal> {
        let game = self.open_game_mut()?;
        match (serial, name) {
            (Some(serial), None) => game.turn_down(serial),
            (None, Some(name)) => game.withdraw_named(game.rounds.len() - 1, name)?,
            _ => return Err(Refusal::Invalid(message!("night-serial-or-name"))),
        }
        Ok(())
    }
}
