//! Everything that can happen in a night.

use serde::Deserialize;

use super::calling::Drawn;
use super::game::MOST_WINNERS;
use super::mending::Mending;
use super::plan_request::{PatternChoice, PlanRequest, StageRequest};
use super::printed::Labelled;
use super::programme::StageEdit;
use super::raffle_plan::RaffleChanges;
use super::sales::Figure;
use super::settings::Changes;
use super::typed::Typed;
use super::{Hex, Night, PrintedDeck, Refusal, Serials, Standing};
use crate::bingo::Pack;
use crate::{Chance, Money};

/// Each variant's name is its route, and its fields are the request's body.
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
    Call { ball: Option<Drawn> },
    #[serde(rename = "calls/reveal")]
    Reveal {},
    #[serde(rename = "calls/repeat")]
    Repeat {},
    #[serde(rename = "calls/undo")]
    Undo {},
    #[serde(rename = "calls/auto")]
    Auto { running: bool },
    #[serde(rename = "winners")]
    Accept {
        #[serde(default)]
        serials: Vec<u32>,
        #[serde(default)]
        names: Vec<String>,
    },
    #[serde(rename = "winners/dismiss")]
    Dismiss { serial: Option<u32>, name: Option<String> },
    #[serde(rename = "players/standing")]
    Standing { ids: Vec<u32>, standing: Standing },
    #[serde(rename = "plan/add")]
    AddPlan { at: Option<usize>, stages: Option<Vec<StageRequest>>, paper: Option<Serials> },
    #[serde(rename = "plan/remove")]
    RemovePlan { id: u32 },
    #[serde(rename = "plan/stage")]
    EditStage(StageEdit),
    #[serde(rename = "plan/serials")]
    SetSerials { id: u32, first: Typed, last: Typed },
    #[serde(rename = "paper/count")]
    CountPaper {
        count: Typed,
        is_final: bool,
        #[serde(default)]
        in_books: bool,
    },
    #[serde(rename = "paper/restore")]
    RestorePaper {},
    #[serde(rename = "paper/forget")]
    ForgetPaper {},
    #[serde(rename = "games/practice")]
    Practise {},
    #[serde(rename = "games/change")]
    ChangeGame { pattern: Option<PatternChoice>, cage: Option<bool> },
    #[serde(rename = "games/previous-stage")]
    PreviousStage {},
    #[serde(rename = "games/afresh")]
    StartAfresh {},
    #[serde(rename = "games/restore")]
    RestoreGames {},
    #[serde(rename = "check")]
    Check { serial: Option<Typed>, book: Option<Typed> },
    #[serde(rename = "check/number")]
    ReadOut { number: Typed, is_read: bool },
    #[serde(rename = "check/close")]
    CloseCheck {},
    #[serde(rename = "winners/mend")]
    Mend(Mending),
    /// The plan's paper of one deck has been downloaded, and the deck's record now stands so.
    #[serde(skip)]
    Print { record: PrintedDeck, ranges: Vec<Labelled> },
    /// A deck's record has cards that the night doesn't know of.
    #[serde(skip)]
    TakeIn(PrintedDeck),
    #[serde(skip)]
    UsePrinted(PrintedDeck),
    #[serde(rename = "sales/remove")]
    RemoveSale { id: u32 },
    #[serde(rename = "raffles/remove")]
    RemoveRaffle { id: u32 },
    #[serde(rename = "raffles/start")]
    StartRaffle { id: Option<u32> },
    #[serde(rename = "raffles/room-number")]
    MixRaffle { number: String },
    #[serde(rename = "raffles/draw")]
    DrawPrizes { count: Option<usize>, again: Option<usize> },
    #[serde(rename = "raffles/put-back")]
    PutRaffleBack {},
    #[serde(rename = "raffles/end")]
    EndRaffle {},
    /// These have text that the server reads first.
    #[serde(skip)]
    PlanRaffle(RaffleChanges),
    #[serde(skip)]
    Sell { books: String, price: Option<Money> },
    #[serde(skip)]
    SetAmount { figure: Figure, amount: Option<Money> },
    #[serde(skip)]
    SetCurrency(String),
    /// For the night, or for the planned game with this id.
    #[serde(skip)]
    UseList { id: Option<u32>, pack: Option<Pack>, is_declared: bool },
    /// A player's own actions, which the host's routes never parse.
    #[serde(skip)]
    Join { name: String, cards: u32 },
    #[serde(skip)]
    Claim { player: u32, serial: Option<u32> },
    #[serde(skip)]
    ChangeSeat { player: u32, name: Option<String>, cards: Option<u32> },
}

impl Action {
    /// Under `/api/`.
    pub(crate) const ROUTES: [&str; 22] = [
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
        "calls/reveal",
        "calls/repeat",
        "winners",
        "winners/dismiss",
        "players/standing",
        "sales/remove",
        "raffles/remove",
        "raffles/start",
        "raffles/room-number",
        "raffles/draw",
        "raffles/put-back",
        "raffles/end",
    ];

    /// Under `/ui/`, for the host's page alone.
    pub(crate) const PAGE_ROUTES: [&str; 16] = [
        "plan/add",
        "plan/remove",
        "plan/stage",
        "plan/serials",
        "paper/count",
        "paper/forget",
        "paper/restore",
        "games/practice",
        "games/change",
        "games/previous-stage",
        "games/afresh",
        "games/restore",
        "check",
        "check/number",
        "check/close",
        "winners/mend",
    ];

    /// Whether it surely leaves the plan, every game's stages and winners, and the winners' names as they
    /// were.
    pub(crate) fn leaves_results(&self) -> bool {
        use Action::{Auto, Call, Check, Claim, CloseCheck, Join, ReadOut, Undo};
        matches!(
            self,
            Call { .. }
                | Undo {}
                | Auto { .. }
                | Check { .. }
                | ReadOut { .. }
                | CloseCheck {}
                | Claim { .. }
                | Join { .. }
        )
    }

    /// Names the deck of cards that are already printed.
    pub(crate) fn declare_deck(code: String) -> Self {
        let mut changes = Changes::default();
        changes.deck = Some(code);
        Self::Change(changes)
    }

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
            Action::DrawPrizes { count, again } => self.draw_prizes(count, again)?,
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
