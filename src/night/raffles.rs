//! Planning a night's raffles, and drawing them.

use std::collections::HashSet;
use std::sync::Arc;

use super::raffle::{self, Entry, Raffle, Terms, Tier, ticket_count, tickets};
use super::raffle_plan::{Among, MOST_IN_TIER, MOST_PRIZES, RaffleChanges, RafflePlan, refused};
use super::sales::Figure;
use super::{Night, Refusal, Standing, fairness};
use crate::message::Arg;
use crate::text::name_key;
use crate::{Chance, Message, Money};

const MOST_RAFFLES: usize = 20;
/// Enough for every prize to be drawn twice.
const MOST_DRAWS: usize = 2 * MOST_PRIZES;

fn not_now(cause: Message) -> Refusal {
    Refusal::NotNow(cause)
}

impl Night {
    /// A night that is a raffle and nothing else.
    pub(crate) fn with_raffle_alone(mut self) -> Self {
        self.programme.clear();
        self.raffles = vec![Arc::new(RafflePlan { id: self.new_id(), ..RafflePlan::default() })];
        self
    }

    /// Whether it is more than a raffle.
    pub(crate) fn has_bingo(&self) -> bool {
        self.raffles.is_empty() || self.programme.len() + self.games.len() > 0
    }

    pub(crate) fn open_raffle(&self) -> Option<&RafflePlan> {
        self.raffles.iter().map(Arc::as_ref).find(|plan| plan.is_open())
    }

    /// The open raffle, or the last to have ended if no game has begun since.
    pub(crate) fn raffle_on_show(&self) -> Option<&RafflePlan> {
        let mut all = self.raffles.iter().map(Arc::as_ref);
        self.open_raffle().or_else(|| all.rfind(|plan| plan.ended_at == Some(self.games.len())))
    }

    /// The raffle that comes before the next game.
    pub(crate) fn due_raffle(&self) -> Option<&RafflePlan> {
        let is_due =
            |plan: &&RafflePlan| plan.after_game < self.next_game_number() || self.programme.is_empty();
        let waiting = self.raffles.iter().map(Arc::as_ref).filter(|plan| plan.raffle.is_none());
        waiting.filter(is_due).min_by_key(|plan| plan.after_game).filter(|_| self.open_game().is_none())
    }

    /// Its tickets: as they were fixed at its start, or as they stand now.
    pub(crate) fn entries_of(&self, plan: &RafflePlan) -> Result<Vec<Entry>, Message> {
        let playing = self.players.iter().filter(|player| player.standing == Standing::Playing);
        Ok(match plan.among {
            _ if let Some(raffle) = &plan.raffle => raffle.terms.entries.clone(),
            Among::Tickets => tickets::numbered(&plan.tickets, &plan.without)?,
            Among::Names => plan.people.clone(),
            Among::Phones => playing
                .map(|own| Entry { player: Some(own.id), ..Entry::person(own.name.clone(), 1) })
                .collect(),
            Among::Books if self.sales.sold.is_empty() => refuse!("raffle-no-sold-books"),
            Among::Books => {
                self.books_in_play().iter().map(|books| Entry::tickets("Book", books.0, books.1, 0)).collect()
            }
        })
    }

    /// How many of its tickets were sold, whether or not they can still win.
    pub(crate) fn tickets_sold(&self, plan: &RafflePlan) -> u64 {
        let left_out = plan.raffle.as_ref().map_or(0, |_| plan.left_out);
        self.entries_of(plan).map_or(0, |entries| ticket_count(&entries)) + left_out
    }

    /// Its entries, without anybody who may not win twice and has been drawn tonight, present or not.
    pub(crate) fn entries_in_draw(&self, plan: &RafflePlan) -> Result<Vec<Entry>, Message> {
        let mut entries = self.entries_of(plan)?;
        if plan.once_each && plan.raffle.is_none() {
            let drawn = self.raffles.iter().flat_map(|other| &other.raffle).flat_map(Raffle::drawn);
            let people = drawn.map(|drawn| drawn.entry).filter(|entry| entry.first.is_none());
            let out: HashSet<String> = people.map(|entry| name_key(&entry.name)).collect();
            entries.retain(|entry| {
                out.is_empty() || entry.first.is_some() || !out.contains(&name_key(&entry.name))
            });
        }
        Ok(entries)
    }

    /// What its tickets brought in: as that was entered, or by their price.
    pub(crate) fn pot_of(&self, plan: &RafflePlan, tickets: u64) -> Option<Money> {
        let by_price = || Some(self.sales.amount(Figure::TicketPrice(plan.id))?.times(tickets.into()));
        self.sales.amount(Figure::Pot(plan.id)).or_else(by_price)
    }

    /// Its entries and any half, if it could start now. An odd cent stays with the cause.
    pub(crate) fn ready_raffle(&self, plan: &RafflePlan) -> Result<(Vec<Entry>, Option<Money>), Message> {
        let entries = self.entries_in_draw(plan)?;
        raffle::check(&entries, Tier::total(&plan.tiers()), plan.once_each)?;
        let pot = || self.pot_of(plan, self.tickets_sold(plan)).ok_or_else(|| message!("raffle-no-pot"));
        let half = plan.fifty_fifty.then(pot).transpose()?.map(|pot| Money::from_cents(pot.cents() / 2));
        Ok((entries, half))
    }

    fn raffle_place(&self, id: u32) -> Result<usize, Refusal> {
        self.raffles
            .iter()
            .position(|plan| plan.id == id)
            .ok_or_else(|| not_now(message!("night-raffle-gone")))
    }

    pub(super) fn plan_raffle(&mut self, changes: RaffleChanges) -> Result<(), Refusal> {
        let id = match changes.id {
            Some(id) => id,
            None if self.raffles.len() >= MOST_RAFFLES => {
                return Err(refused(message!("raffle-too-many", most = MOST_RAFFLES)));
            }
            None => {
                let (id, played) = (self.new_id(), self.real_games().len());
                let after_game = played.max((played + self.programme.len()).div_ceil(2)) as u32;
                self.raffles.push(Arc::new(RafflePlan { id, after_game, ..RafflePlan::default() }));
                id
            }
        };
        let place = self.raffle_place(id)?;
        if self.raffles[place].raffle.is_some() {
            return Err(not_now(message!("night-raffle-fixed")));
        }
        Arc::make_mut(&mut self.raffles[place]).change(changes)
    }

    pub(super) fn remove_raffle(&mut self, id: u32) -> Result<(), Refusal> {
        let removed = self.raffles.remove(self.raffle_place(id)?);
        if removed.is_open() { Err(not_now(message!("night-raffle-open"))) } else { Ok(()) }
    }

    /// Without an id, the one that is due or else the first that waits.
    pub(super) fn start_raffle(&mut self, id: Option<u32>, chance: &mut Chance) -> Result<(), Refusal> {
        if self.open_raffle().is_some() {
            return Err(not_now(message!("night-raffle-open")));
        }
        self.end_finished_game()?;
        let waiting =
            || self.due_raffle().or(self.raffles.iter().map(Arc::as_ref).find(|plan| plan.raffle.is_none()));
        let place = self.raffle_place(id.or_else(|| Some(waiting()?.id)).unwrap_or(0))?;
        let plan = &self.raffles[place];
        if plan.raffle.is_some() {
            return Err(not_now(message!("night-raffle-fixed")));
        }
        let (entries, half) = self.ready_raffle(plan).map_err(refused)?;
        let (tiers, left_out) = (plan.tiers(), self.tickets_sold(plan) - ticket_count(&entries));
        let terms = Terms::new(entries, Tier::prizes(&tiers), chance).shuffled(chance);
        let mut raffle = Raffle::new(Terms { once_each: plan.once_each, half, ..terms }).map_err(refused)?;
        raffle.tier_sizes = tiers.iter().map(|tier| tier.count).collect();
        let plan = Arc::make_mut(&mut self.raffles[place]);
        (plan.raffle, plan.left_out) = (Some(raffle), left_out);
        Ok(())
    }

    fn open_raffle_mut(&mut self) -> Result<&mut RafflePlan, Refusal> {
        let open = self.raffles.iter_mut().find(|plan| plan.is_open());
        open.map(Arc::make_mut).ok_or_else(|| not_now(message!("night-no-raffle")))
    }

    fn drum(&mut self) -> Result<&mut Raffle, Refusal> {
        Ok(self.open_raffle_mut()?.raffle.as_mut().expect("an open raffle has started"))
    }

    fn untouched_drum(&mut self) -> Result<&mut Raffle, Refusal> {
        let is_untouched = |raffle: &&mut Raffle| raffle.draw_count() == 0 && raffle.room_number.is_none();
        Some(self.drum()?).filter(is_untouched).ok_or_else(|| not_now(message!("night-raffle-begun")))
    }

    pub(super) fn mix_raffle(&mut self, number: &str) -> Result<(), Refusal> {
        self.untouched_drum()?.room_number = Some(fairness::room_number(number).map_err(Refusal::Invalid)?);
        Ok(())
    }

    /// The next prize, or `count` of them; or again, one whose winner is absent, counting from 1.
    pub(super) fn draw_prizes(&mut self, count: Option<usize>, again: Option<usize>) -> Result<(), Refusal> {
        let count = count.unwrap_or(1);
        if !(1..=MOST_IN_TIER).contains(&count) || (again.is_some() && count > 1) {
            return Err(refused(message!("raffle-bad-draw-count", most = Arg::count(MOST_IN_TIER))));
        }
        let raffle = self.drum()?;
        let next = raffle.prizes_drawn();
        let prize = again.map_or(Some(next), |prize| prize.checked_sub(1).filter(|&prize| prize < next));
        let drawn = prize
            .filter(|_| raffle.draw_count() + count <= MOST_DRAWS)
            .map(|prize| raffle.draw(prize..prize + count));
        drawn.and_then(Result::ok).ok_or_else(|| not_now(message!("night-nothing-to-draw")))
    }

    pub(super) fn put_raffle_back(&mut self) -> Result<(), Refusal> {
        self.untouched_drum()?;
        self.open_raffle_mut().map(|plan| plan.raffle = None)
    }

    /// Each drawn raffle is planned again.
    pub(super) fn set_raffles_aside(&mut self) -> Result<(), Refusal> {
        if self.open_raffle().is_some() {
            return Err(not_now(message!("night-raffle-open")));
        }
        for plan in self.raffles.iter_mut().filter(|plan| plan.raffle.is_some()).map(Arc::make_mut) {
            plan.set_aside = plan.raffle.take().zip(plan.ended_at.take());
        }
        Ok(())
    }

    /// One that has been drawn again meanwhile keeps its new winners.
    pub(super) fn restore_raffles(&mut self) {
        for plan in self.raffles.iter_mut().filter(|plan| plan.set_aside.is_some()).map(Arc::make_mut) {
            if let Some((raffle, ended_at)) = plan.set_aside.take().filter(|_| plan.raffle.is_none()) {
                (plan.raffle, plan.ended_at) = (Some(raffle), Some(ended_at));
            }
        }
    }

    pub(super) fn forget_raffles_set_aside(&mut self) {
        let plans = self.raffles.iter_mut().filter(|plan| plan.set_aside.is_some());
        plans.for_each(|plan| Arc::make_mut(plan).set_aside = None);
    }

    pub(super) fn end_raffle(&mut self) -> Result<(), Refusal> {
        let games = self.games.len();
        self.open_raffle_mut().map(|plan| plan.ended_at = Some(games))
    }
}
