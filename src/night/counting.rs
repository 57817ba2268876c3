//! Planning paper by how many cards each game has.

use super::plan::MOST_PAPER_CARDS;
use super::typed::Typed;
use super::{Allotment, Night, PaperSource, Plan, Refusal, Serials};
use crate::bingo::Deck;
use crate::message::Arg;

impl Night {
    /// The cards that the last game with paper of its own has. `None` if it has none.
    pub(super) fn usual_count(&self) -> Option<u32> {
        let mut plans = self.games.iter().map(|game| &game.plan).chain(&self.programme);
        match plans.rfind(|plan| !plan.paper.is_borrowed()) {
            Some(plan) => Some(plan.paper.count() as u32).filter(|&count| count > 0),
            None => Some(self.variant().layout().usual_cards),
        }
    }

    /// `count` cards that follow the games played and all of `taken`. With counters, every game has the
    /// first.
    fn paper_after(&self, taken: impl Iterator<Item = Serials>, count: u32) -> Serials {
        if self.settings.counters {
            return Serials(1, count);
        }
        let played = self.real_games().iter().filter(|game| game.pack.deck() == self.pack.deck());
        let played = played.flat_map(|game| game.plan.paper.runs.iter().copied());
        let highest = played.chain(taken).max_by_key(|serials| serials.1).unwrap_or(Serials(0, 0));
        highest.following(self.variant(), count)
    }

    /// Cards that are neither printed nor planned.
    pub(super) fn fresh_paper(&self, count: Option<u32>) -> Allotment {
        let planned = self.programme.iter().filter(|plan| !plan.paper.is_borrowed());
        let planned = planned.flat_map(|plan| plan.paper.runs.iter().copied());
        let taken = self.printed_of_deck().map(|printed| printed.serials).chain(planned);
        Allotment::planned(count.map(|count| self.paper_after(taken, count)))
    }

    /// For a game that is added after the planned ones. Once any cards are printed, it plays none that
    /// aren't.
    pub(super) fn paper_for_new_game(&self, plan: &Plan) -> Allotment {
        match self.programme.last().is_some_and(|last| last.paper.is_empty()) {
            true => Allotment::default(),
            false => self.stock_for_new_game(plan).unwrap_or_else(|| self.fresh_paper(self.usual_count())),
        }
    }

    /// The night as it is once each game that borrows its cards has its own, ready to print.
    pub(crate) fn with_own_paper(&self) -> Result<Self, Refusal> {
        let (mut night, count) = (self.clone(), self.usual_count());
        for index in (0..self.programme.len()).filter(|&index| self.programme[index].paper.is_borrowed()) {
            night.programme[index].paper =
                night.fresh_paper(count.or(Some(self.variant().layout().usual_cards)));
            night.programme[index].check()?;
        }
        Ok(night)
    }

    /// The same in this night, for the games of a deck that has just been printed.
    pub(super) fn take_own_paper(&mut self, deck: Deck) -> Result<(), Refusal> {
        for (index, own) in self.with_own_paper()?.programme.into_iter().enumerate() {
            if self.programme[index].paper.is_borrowed() && self.pack_of(&own).deck() == deck {
                self.programme[index].paper = Allotment { source: PaperSource::Printed, ..own.paper };
            }
        }
        Ok(())
    }

    /// After a plan with no cards of ours: those that are printed, or else the usual number.
    pub(super) fn restore_paper(&mut self) -> Result<(), Refusal> {
        if self.unplayed_paper().next().is_none() {
            return self.allot(self.variant().layout().usual_cards);
        }
        self.return_to_printed();
        Ok(())
    }

    /// After counters have been chosen or given up.
    pub(super) fn share_out_again(&mut self) -> Result<(), Refusal> {
        if self.unplayed_paper().next().is_none() {
            let count = self.programme.first().map_or(0, |plan| plan.paper.count() as u32);
            return self.allot(count);
        }
        for (index, plan) in self.programme.iter_mut().enumerate() {
            plan.paper.source = if index == 0 { PaperSource::Printed } else { PaperSource::Borrowed };
        }
        Ok(())
    }

    /// A count that `is_final` isn't the first digits of a longer one.
    pub(super) fn count_paper(
        &mut self,
        count: &Typed,
        is_final: bool,
        in_books: bool,
    ) -> Result<(), Refusal> {
        let each = self.settings.book_size.filter(|_| in_books).unwrap_or(1);
        let count =
            count.whole().map(|count| count.saturating_mul(each)).filter(|&count| count <= MOST_PAPER_CARDS);
        let count = count.ok_or_else(|| {
            Refusal::Invalid(message!("night-bad-count", most = Arg::count(MOST_PAPER_CARDS)))
        })?;
        self.allot(count)?;
        self.paper.is_counted |= is_final;
        if is_final && self.paper.awaits_count && count > 0 {
            self.declare_planned_paper();
        }
        Ok(())
    }

    /// Gives each game to come so many cards: the first of those printed for it, if there are enough.
    fn allot(&mut self, count: u32) -> Result<(), Refusal> {
        let keeps_borrowing = count > 0 && self.programme.iter().any(|plan| !plan.paper.is_borrowed());
        let own = |stock: Option<Allotment>| stock.filter(|stock| !stock.is_borrowed());
        let mut stocks =
            Vec::from_iter(self.numbered_plans().map(|(game, plan)| own(self.whole_stock(game, plan))));
        let mut taken = Vec::from_iter(self.printed_of_deck().map(|printed| printed.serials));
        if stocks.iter().flatten().any(|stock| stock.count() < count.into()) && !self.settings.counters {
            stocks.fill(None);
            taken.retain(|serials| !self.unplayed_paper().any(|unplayed| unplayed.serials == *serials));
        }
        for (index, stock) in stocks.into_iter().enumerate() {
            let paper = match stock {
                _ if keeps_borrowing && self.programme[index].paper.is_borrowed() => continue,
                _ if count == 0 => Allotment::default(),
                Some(stock) => {
                    let deck = self.pack_of(&self.programme[index]).deck();
                    self.paper.unsold.leave(deck, &stock, count);
                    self.topped_up(self.paper.unsold.left_of(deck, stock), count)
                }
                None => Allotment::planned([self.paper_after(taken.iter().copied(), count)]),
            };
            taken.extend(&paper.runs);
            self.programme[index].paper = paper;
            self.programme[index].check()?;
        }
        Ok(())
    }

    fn topped_up(&self, stock: Allotment, count: u32) -> Allotment {
        let lacking = u64::from(count).saturating_sub(stock.count()) as u32;
        match stock.runs.last().filter(|_| lacking > 0).map(|last| last.following(self.variant(), lacking)) {
            Some(more) => Allotment::planned(Serials::joined(stock.runs.into_iter().chain([more]))),
            None => stock,
        }
    }
}
