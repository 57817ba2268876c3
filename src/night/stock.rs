//! Which of the printed cards each game plays.

use super::plan::{LAST_PAPER_SERIAL, MOST_PAPER_CARDS};
use super::printed::Labelled;
use super::{Allotment, Night, PaperSource, Plan, Printed, PrintedDeck, Refusal, Serials};
use crate::{Chance, Message};

impl Night {
    /// The cards that exist for a game, unless nothing of its deck is known to be printed.
    pub(super) fn whole_stock(&self, number: u32, plan: &Plan) -> Option<Allotment> {
        let deck = self.pack_of(plan).deck();
        let is_usable = |printed: &&Printed| printed.deck == deck && printed.serials.1 <= LAST_PAPER_SERIAL;
        let all = Vec::from_iter(self.paper.printed.iter().filter(is_usable));
        let is_its_own = |printed: &&Printed| match printed.game {
            _ if self.settings.counters => true,
            Some(game) => game == number,
            None => {
                !plan.paper.is_borrowed() && (plan.paper.is_empty() || plan.paper.overlaps(printed.serials))
            }
        };
        let (runs, source) = if all.iter().any(is_its_own) {
            let usable = all.iter().filter(|printed| printed.game.is_none() || is_its_own(printed));
            (Serials::joined(usable.map(|printed| printed.serials)), PaperSource::Printed)
        } else {
            all.first()?;
            let played = self.games.iter().filter(|game| game.pack.deck() == deck);
            let played = played.flat_map(|game| game.plan.paper.runs.iter().copied());
            (Serials::joined(all.iter().map(|printed| printed.serials).chain(played)), PaperSource::Borrowed)
        };
        Some(Allotment { source, ..Allotment::planned(runs).first(MOST_PAPER_CARDS) })
    }

    /// Those of them that were sold.
    fn stock(&self, number: u32, plan: &Plan) -> Option<Allotment> {
        Some(self.paper.unsold.left_of(self.pack_of(plan).deck(), self.whole_stock(number, plan)?))
    }

    /// The same for a game that has no paper yet, and would come after all the planned ones.
    pub(super) fn stock_for_new_game(&self, plan: &Plan) -> Option<Allotment> {
        let paper = Allotment { runs: Vec::new(), source: PaperSource::Borrowed };
        self.stock(self.next_game_number() + self.programme.len() as u32, &Plan { paper, ..plan.clone() })
    }

    /// That of each planned game.
    pub(super) fn stocks(&self) -> Vec<Option<Allotment>> {
        self.numbered_plans().map(|(number, plan)| self.stock(number, plan)).collect()
    }

    /// Keeps each game that plays all its printed cards in step with them.
    pub(super) fn follow_printed(&mut self) {
        for (index, stock) in self.stocks().into_iter().enumerate() {
            let paper = &self.programme[index].paper;
            let is_all = |stock: &Allotment| stock.runs == paper.runs && !stock.is_borrowed();
            self.programme[index].paper = match stock {
                Some(stock) if paper.source != PaperSource::Planned || is_all(&stock) => stock,
                None if paper.is_borrowed() => self.fresh_paper(self.usual_count()),
                _ => Allotment::planned(paper.runs.clone()),
            };
        }
    }

    /// Gives each game its printed cards, unless it has the first of them already.
    pub(super) fn return_to_printed(&mut self) {
        for (stock, plan) in self.stocks().into_iter().zip(&mut self.programme) {
            let is_other = |stock: &Allotment| {
                plan.paper.is_empty()
                    || stock.clone().first(plan.paper.count() as u32).runs != plan.paper.runs
            };
            stock.filter(is_other).into_iter().for_each(|stock| plan.paper = stock);
        }
    }

    /// Takes in cards that have been printed or handed out. They play in their games, beside any that were
    /// sold.
    /// A game that is waiting for its first ball starts again with them.
    pub(super) fn take_in(&mut self, record: &PrintedDeck, chance: &mut Chance) -> Result<(), Refusal> {
        let deck = record.pack.deck();
        let is_waiting = self
            .open_game()
            .is_some_and(|game| game.pack.deck() == deck && !game.has_begun() && !game.is_practice);
        if is_waiting {
            return self.restart(chance, |night| {
                night.add_printed(record);
                Ok(())
            });
        }
        self.add_printed(record);
        Ok(())
    }

    pub(super) fn add_printed(&mut self, record: &PrintedDeck) {
        let before = self.stocks();
        let deck = record.pack.deck();
        let is_first = deck == self.pack.deck() && self.paper.printed.iter().all(|own| own.deck != deck);
        if is_first && self.sales.sold.is_empty() {
            self.settings.counters |= record.with_counters;
            self.settings.book_size = record.book_size;
        }
        self.news_in(record).into_iter().for_each(|printed| printed.add_to(&mut self.paper.printed));
        self.note_heard(record);
        self.paper.awaits_count &= deck != self.pack.deck();
        // A book's number follows from the cards before it, so none of those can be missing.
        if self.settings.book_size.is_some() {
            self.paper.unsold.put_back(deck, Serials(1, LAST_PAPER_SERIAL));
        }
        for ((before, now), plan) in before.into_iter().zip(self.stocks()).zip(&mut self.programme) {
            let is_gain =
                |now: &Allotment| before.as_ref().is_none_or(|old| old != now && !now.is_borrowed());
            now.filter(is_gain).into_iter().for_each(|stock| plan.paper = stock);
        }
    }

    /// `count` more cards of a deck, or books: for each game to come that has its own, or else for them all.
    pub(crate) fn more_cards(&self, record: &PrintedDeck, count: u32) -> Result<Vec<Labelled>, Message> {
        let deck = record.pack.deck();
        let plans = self
            .programme
            .iter()
            .filter(|plan| !record.cards.is_empty() && self.pack_of(plan).deck() == deck);
        let planned = plans.flat_map(|plan| &plan.paper.runs);
        let heard = self.paper.heard.iter().filter(|own| own.deck == deck).map(|own| &own.serials);
        let taken = planned.chain(heard).map(|serials| serials.1).max().unwrap_or(0);
        record.more(count, &self.labels_for_more(record), taken)
    }

    fn labels_for_more(&self, record: &PrintedDeck) -> Vec<Option<u32>> {
        let has_own = |&game: &u32| record.cards.iter().any(|printed| printed.game == Some(game));
        let waiting = self.open_game().filter(|game| !game.has_begun() && !game.is_practice);
        let games = waiting.map(|game| game.number).into_iter().chain(self.numbered_plans().map(|own| own.0));
        let labels = Vec::from_iter(games.filter(|game| has_own(game) && !record.with_counters).map(Some));
        if labels.is_empty() { vec![None] } else { labels }
    }
}
