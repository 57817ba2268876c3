//! Planning a night's raffles, starting them and ending them.

use std::borrow::Cow;
use std::sync::Arc;

use super::raffle::part::Test;
use super::raffle::{self, Crowd, Entry, Raffle, Terms, Tier, ticket_count, tickets};
use super::raffle_plan::{Among, RaffleChanges, RafflePlan, refused};
use super::sales::Figure;
use super::{Night, Refusal, Standing};
use crate::{Chance, Message, Money};

const MOST_RAFFLES: usize = 20;

pub(super) fn not_now(cause: Message) -> Refusal {
    Refusal::NotNow(cause)
}

/// What a raffle would start with.
pub(crate) struct Ready {
    pub(crate) half: Option<Money>,
    /// One for each tier.
    pub(crate) tests: Vec<Option<Test>>,
}

impl Night {
    /// A night that is a raffle and nothing else. Among names, it is a party's, where nobody wins twice.
    pub(crate) fn with_raffle_alone(mut self, among: Among) -> Self {
        let (id, once_each) = (self.new_id(), among == Among::Names);
        self.programme.clear();
        self.raffles = vec![Arc::new(RafflePlan { id, among, once_each, ..RafflePlan::default() })];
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

    /// Its tickets as its plan, the phones or the sales now give them.
    pub(crate) fn entries_of<'p>(&self, plan: &'p RafflePlan) -> Result<Cow<'p, [Entry]>, Message> {
        let playing = self.players.iter().filter(|player| player.standing == Standing::Playing);
        Ok(match plan.among {
            Among::Tickets => tickets::numbered(&plan.tickets, &plan.without)?.into(),
            Among::Names => Cow::Borrowed(&plan.people),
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
        match &plan.raffle {
            Some(raffle) => ticket_count(raffle.entries()) + plan.left_out,
            None => self.entries_of(plan).map_or(0, |entries| ticket_count(&*entries)),
        }
    }

    /// Whoever can't be in a raffle, since nobody wins twice and they have been drawn tonight, present or
    /// not.
    pub(super) fn barred_from(&self, plan: &RafflePlan) -> Crowd<'_> {
        let begun = self.raffles.iter().filter_map(|other| Some((other, other.raffle.as_ref()?)));
        let drawn =
            begun.clone().flat_map(|(other, raffle)| raffle.drawn().map(|drawn| other.person(drawn.entry)));
        let entrants = begun.flat_map(|(other, raffle)| raffle.entries().map(|entry| other.person(entry)));
        Crowd::of(drawn.filter(|_| plan.once_each)).however_accented(entrants)
    }

    /// Its entries, without those people.
    pub(crate) fn entries_in_draw<'p>(&self, plan: &'p RafflePlan) -> Result<Cow<'p, [Entry]>, Message> {
        let (entries, barred) = (self.entries_of(plan)?, self.barred_from(plan));
        Ok(match barred.is_empty() {
            true => entries,
            false => entries.iter().filter(|entry| !barred.has(plan.person(entry))).cloned().collect(),
        })
    }

    /// What its tickets brought in: as that was entered, or by their price.
    pub(crate) fn pot_of(&self, plan: &RafflePlan, tickets: u64) -> Option<Money> {
        let by_price = || Some(self.sales.amount(Figure::TicketPrice(plan.id))?.times(tickets.into()));
        self.sales.amount(Figure::Pot(plan.id)).or_else(by_price)
    }

    /// Refuses a raffle that couldn't start now with those entries. An odd cent stays with the cause.
    pub(crate) fn ready_raffle(&self, plan: &RafflePlan, entries: &[Entry]) -> Result<Ready, Message> {
        let tiers = plan.tiers();
        raffle::check(entries.iter(), Tier::total(&tiers), plan.once_each)?;
        let tests = tiers.iter().map(|tier| tier.test(plan.headings_in_use(), plan.people.iter()));
        let tests = tests.collect::<Result<Vec<_>, _>>()?;
        raffle::check_parts(entries, (&tiers, &tests), plan.once_each)?;
        let pot = || self.pot_of(plan, self.tickets_sold(plan)).ok_or_else(|| message!("raffle-no-pot"));
        let half = plan.fifty_fifty.then(pot).transpose()?.map(|pot| Money::from_cents(pot.cents() / 2));
        Ok(Ready { half, tests })
    }

    pub(super) fn raffle_mut(&mut self, id: u32) -> Result<&mut RafflePlan, Refusal> {
        let place = self.raffle_place(id)?;
        Ok(Arc::make_mut(&mut self.raffles[place]))
    }

    /// Which of a list's details go with its winners. It is no term, so it may change at any time.
    pub(super) fn show_detail(&mut self, id: u32, name: &str, is_shown: bool) -> Result<(), Refusal> {
        let heading = self.raffle_mut(id)?.headings.iter_mut().find(|heading| heading.name == name);
        let missing = || refused(message!("raffle-no-such-detail", heading = crate::text::excerpt(name)));
        heading.map(|heading| heading.is_shown = is_shown).ok_or_else(missing)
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
                let like = changes.like.map(|other| self.raffle_place(other)).transpose()?;
                let plan = like.map(|place| self.raffles[place].with_same_list()).unwrap_or_default();
                self.raffles.push(Arc::new(RafflePlan { id, after_game, ..plan }));
                id
            }
        };
        match self.raffle_mut(id)? {
            plan if plan.raffle.is_some() => Err(not_now(message!("night-raffle-fixed"))),
            plan => plan.change(changes),
        }
    }

    pub(super) fn remove_raffle(&mut self, id: u32) -> Result<(), Refusal> {
        let removed = self.raffles.remove(self.raffle_place(id)?);
        self.drop_unused_media();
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
        let entries = self.entries_in_draw(plan).map_err(refused)?;
        let Ready { half, tests } = self.ready_raffle(plan, &entries).map_err(refused)?;
        let (tiers, left_out) = (plan.tiers(), self.tickets_sold(plan) - ticket_count(&*entries));
        let terms = Terms::new(entries.into(), &tiers, chance).shuffled(chance).reserving(&tiers, &tests);
        let raffle =
            Raffle::new(Terms { once_each: plan.once_each, half, ..terms }, &tiers).map_err(refused)?;
        let plan = Arc::make_mut(&mut self.raffles[place]);
        (plan.raffle, plan.left_out) = (Some(raffle), left_out);
        Ok(())
    }

    pub(super) fn open_raffle_mut(&mut self) -> Result<&mut RafflePlan, Refusal> {
        let open = self.raffles.iter_mut().find(|plan| plan.is_open());
        open.map(Arc::make_mut).ok_or_else(|| not_now(message!("night-no-raffle")))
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
