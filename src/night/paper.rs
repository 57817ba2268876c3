//! The paper that exists, apart from the plan for it.

use serde::{Deserialize, Serialize};

use super::plan::MOST_PAPER_CARDS;
use super::typed::Typed;
use super::{Night, Plan, Refusal, Serials};
use crate::Message;
use crate::bingo::Deck;
use crate::message::Arg;

/// Ten times a night's games. Beyond that, the oldest are forgotten.
const MOST_REMEMBERED: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Paper {
    pub(crate) printed: Vec<Printed>,
    /// The deck was printed elsewhere, and the host has yet to say how many cards each game has.
    pub(crate) awaits_count: bool,
    /// The host has chosen a count, so that the plan's serials are more than the usual ones.
    pub(crate) is_counted: bool,
}

/// Cards that were downloaded or declared. Night files hold this form, so its fields can't be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Printed {
    pub(crate) deck: Deck,
    /// The game whose number is on them.
    pub(crate) game: Option<u32>,
    pub(crate) serials: Serials,
}

impl From<Printed> for Message {
    fn from(Printed { game, serials: Serials(first, last), .. }: Printed) -> Self {
        match game {
            Some(game) => message!("paper-of-game", game, first, last),
            None => message!("paper-unlabelled", first, last),
        }
    }
}

impl Night {
    /// Each game still to come, with its number.
    pub(crate) fn numbered_plans(&self) -> impl Iterator<Item = (u32, &Plan)> {
        (self.next_game_number()..).zip(&self.programme)
    }

    fn uses_deck(&self, deck: Deck) -> bool {
        let plans = self.programme.iter().chain(self.games.iter().map(|game| &game.plan));
        deck == self.pack.deck() || plans.flat_map(|plan| &plan.own_pack).any(|pack| pack.deck() == deck)
    }

    fn printed_of_deck(&self) -> impl Iterator<Item = &Printed> {
        self.paper.printed.iter().filter(|printed| self.uses_deck(printed.deck))
    }

    /// The paper of the night's decks, but for that of games already played.
    pub(crate) fn unplayed_paper(&self) -> impl Iterator<Item = &Printed> {
        self.printed_of_deck()
            .filter(|printed| printed.game.is_none_or(|game| game >= self.next_game_number()))
    }

    /// Whether the plan would refuse these cards in their own game, or take them in another.
    pub(crate) fn voids(&self, printed: &Printed) -> bool {
        let is_at_odds = |(number, plan): (u32, &Plan)| {
            let takes_them = self.pack_of(plan).deck() == printed.deck
                && plan.paper.is_some_and(|paper| paper.overlaps(printed.serials));
            printed.game.is_some_and(|game| takes_them != (game == number))
        };
        !self.uses_deck(printed.deck) || self.numbered_plans().any(is_at_odds)
    }

    /// What the host would lose if the night became `next`, which no page does without asking.
    pub(crate) fn losses(&self, next: &Self) -> Vec<Message> {
        let is_lost = |printed: &&Printed| {
            !self.voids(printed) && (next.voids(printed) || !next.paper.printed.contains(printed))
        };
        let lost = Vec::from_iter(self.unplayed_paper().filter(is_lost));
        let cards = Arg::list(lost.iter().map(|&&printed| Message::from(printed)));
        let has_other_grid = !next.variant().layout().has_grid_of(self.variant().layout());
        let has_other_books =
            self.settings.book_size.is_some_and(|size| next.settings.book_size != Some(size))
                && (self.unplayed_paper().next().is_some() || !self.sales.sold.is_empty());
        let is_only_the_plan = next.sales == self.sales && next.games.len() == self.games.len();
        let shut_out = next
            .sold_book_without_page()
            .filter(|_| is_only_the_plan && self.sold_book_without_page().is_none());
        let is_declared = self.paper.awaits_count && next.pack.deck() != self.pack.deck();
        [
            lost.first().map(|printed| message!("loss-paper", deck = printed.deck, cards)),
            has_other_books.then(|| message!("loss-books")),
            shut_out.map(|(game, book)| message!("loss-sold-books", game, book)),
            is_declared.then(|| message!("loss-deck", deck = self.pack.deck())),
            (has_other_grid && !self.programme.is_empty()).then(|| message!("loss-programme")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The paper that a card is of.
    pub(crate) fn printed_with(&self, deck: Deck, serial: u32) -> Option<&Printed> {
        self.paper.printed.iter().rfind(|printed| printed.deck == deck && printed.serials.contains(serial))
    }

    /// New paper takes the place of any that the plan has voided.
    pub(super) fn record_printed(
        &mut self,
        deck: Deck,
        ranges: impl Iterator<Item = (Option<u32>, Serials)>,
    ) {
        let void = Vec::from_iter(self.unplayed_paper().filter(|printed| self.voids(printed)).copied());
        let all = &mut self.paper.printed;
        all.retain(|printed| !void.contains(printed));
        for (game, serials) in ranges {
            let is_same_game = |printed: &Printed| (printed.deck, printed.game) == (deck, game);
            match all.iter_mut().find(|known| is_same_game(known) && known.serials.overlaps(serials)) {
                Some(Printed { serials: known, .. }) => {
                    *known = Serials(known.0.min(serials.0), known.1.max(serials.1));
                }
                None => all.push(Printed { deck, game, serials }),
            }
        }
        all.drain(..all.len().saturating_sub(MOST_REMEMBERED));
        self.paper.awaits_count = false;
    }

    /// Takes the plan's serials to be those of a deck that was printed elsewhere.
    pub(crate) fn declare_planned_paper(&mut self) {
        self.record_printed(self.pack.deck(), self.planned_paper().into_iter());
    }

    /// After the code of a printed deck has been typed. If its paper is known, the plan goes back to that.
    pub(super) fn declare_deck(&mut self, is_other_deck: bool) {
        if self.unplayed_paper().next().is_none() {
            self.paper.awaits_count = true;
            if self.paper.is_counted {
                self.declare_planned_paper();
            }
        } else if is_other_deck {
            for (index, number) in (self.next_game_number()..).enumerate().take(self.programme.len()) {
                let (printed, plan) = (self.printed_for(number, None), &mut self.programme[index]);
                let fits = |printed: &Serials| {
                    plan.paper.is_some_and(|paper| printed.first(paper.count() as u32) == paper)
                };
                plan.paper = printed.filter(|printed| !fits(printed)).or(plan.paper);
            }
        }
    }

    /// For a host who has declared the wrong count, or has thrown the paper away.
    pub(super) fn forget_paper(&mut self) {
        let unplayed = Vec::from_iter(self.unplayed_paper().copied());
        self.paper.printed.retain(|printed| !unplayed.contains(printed));
        (self.paper.awaits_count, self.paper.is_counted) = (true, false);
    }

    /// The paper that was printed for a game, whose plan so far has `planned`.
    fn printed_for(&self, number: u32, planned: Option<Serials>) -> Option<Serials> {
        let is_shared = |printed: &&Printed| {
            printed.game.is_none() && planned.is_some_and(|paper| printed.serials.contains(paper.0))
        };
        let own = self.printed_of_deck().find(|printed| printed.game == Some(number));
        let shared = || self.printed_of_deck().find(is_shared).zip(planned);
        own.map(|printed| printed.serials)
            .or_else(|| shared().map(|(all, own)| Serials(own.0, all.serials.1)))
    }

    /// `count` cards that follow the games played and all of `taken`.
    fn paper_after(&self, taken: impl Iterator<Item = Serials>, count: u32) -> Serials {
        let played = self
            .real_games()
            .iter()
            .filter(|game| game.pack.deck() == self.pack.deck())
            .filter_map(|game| game.plan.paper);
        let highest = played.chain(taken).max_by_key(|serials| serials.1).unwrap_or(Serials(0, 0));
        highest.following(self.variant(), count)
    }

    /// `count` cards for a game that is added after the planned ones: its own printed ones, if there are any.
    pub(super) fn paper_for_new_game(&self, count: u32) -> Serials {
        let number = self.next_game_number() + self.programme.len() as u32;
        let taken = self.printed_of_deck().map(|printed| printed.serials);
        let fresh =
            || self.paper_after(taken.chain(self.programme.iter().filter_map(|plan| plan.paper)), count);
        self.printed_for(number, None).map_or_else(fresh, |printed| printed.first(count))
    }

    /// Gives each game to come so many cards: the first of those printed for it, if there are enough.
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
        let mut printed =
            Vec::from_iter(self.numbered_plans().map(|(number, plan)| self.printed_for(number, plan.paper)));
        let mut taken = Vec::from_iter(self.printed_of_deck().map(|printed| printed.serials));
        if printed.iter().flatten().any(|serials| serials.count() < u64::from(count)) {
            printed.fill(None);
            taken.retain(|serials| !self.unplayed_paper().any(|unplayed| unplayed.serials == *serials));
        }
        for (index, own) in printed.into_iter().enumerate() {
            let fresh = || self.paper_after(taken.iter().copied(), count);
            let paper = (count > 0).then(|| own.map_or_else(fresh, |printed| printed.first(count)));
            taken.extend(paper);
            self.programme[index].paper = paper;
            self.programme[index].check()?;
        }
        self.paper.is_counted |= is_final;
        if is_final && self.paper.awaits_count && count > 0 {
            self.declare_planned_paper();
        }
        Ok(())
    }
}
