//! The paper that exists, apart from the plan for it.

use super::printed::{Labelled, MOST_REMEMBERED};
use super::{Allotment, Game, Night, Plan, Printed, PrintedDeck, Serials, Unsold};
use crate::Message;
use crate::bingo::{Deck, Pack};
use crate::message::Arg;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Paper {
    pub(crate) printed: Vec<Printed>,
    /// What the record of printed decks has said, so that paper which the host has disowned stays away.
    pub(crate) heard: Vec<Printed>,
    pub(crate) unsold: Unsold,
    /// The deck was printed elsewhere, and the host has yet to say how many cards each game has.
    pub(crate) awaits_count: bool,
    /// The host has chosen a count, so that the plan's serials are more than the usual ones.
    pub(crate) is_counted: bool,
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

    pub(super) fn printed_of_deck(&self) -> impl Iterator<Item = &Printed> {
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
            let takes =
                |own: &Printed| self.pack_of(plan).deck() == own.deck && plan.paper.overlaps(own.serials);
            let mut alike =
                self.paper.printed.iter().filter(|own| (own.deck, own.game) == (printed.deck, printed.game));
            match printed.game {
                Some(game) if game == number => !alike.any(takes),
                Some(_) => takes(printed) && !plan.paper.is_borrowed() && !self.settings.counters,
                None => false,
            }
        };
        !self.uses_deck(printed.deck) || self.numbered_plans().any(is_at_odds)
    }

    /// What the host would lose if the night became `next`, which no page does without asking.
    pub(crate) fn losses(&self, next: &Self) -> Vec<Message> {
        let is_lost = |printed: &&Printed| {
            let is_known = next.printed_with(printed.deck, printed.serials.0).is_some();
            !self.voids(printed) && (next.voids(printed) || !is_known)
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
            self.claims_dropped_by(next),
            self.unlabelled_dropped_by(next),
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

    /// The printed cards of a deck that bear no game's number.
    pub(super) fn unlabelled_paper(&self, deck: Deck) -> Vec<Serials> {
        let own = self.paper.printed.iter().filter(|printed| printed.deck == deck && printed.game.is_none());
        own.map(|printed| printed.serials).collect()
    }

    /// Such cards are in no game's way, so they are never void, but a game can stop taking them.
    fn unlabelled_dropped_by(&self, next: &Self) -> Option<Message> {
        let dropped = |((game, plan), later): ((u32, &Plan), &Plan)| {
            let deck = self.pack_of(plan).deck();
            let sold = next.paper.unsold.left_of(deck, Allotment::planned(next.unlabelled_paper(deck)));
            let mut out = Serials::all_without(sold.runs, &later.paper.runs).into_iter();
            let Serials(first, last) = out.find(|&run| plan.paper.overlaps(run))?;
            (next.pack_of(later).deck() == deck).then(|| message!("loss-unlabelled", first, last, game))
        };
        let is_same_turn = self.next_game_number() == next.next_game_number();
        self.numbered_plans().zip(&next.programme).filter(|_| is_same_turn).find_map(dropped)
    }

    fn claims_dropped_by(&self, next: &Self) -> Option<Message> {
        let place = |game: &Game| (game.plan.id, game.rounds.len());
        let goes_on = |game: &&Game| next.open_game().map(place) == Some(place(game));
        let game = self.open_game().filter(|game| !game.is_practice && !goes_on(game))?;
        let claimant = |&serial: &u32| match self.holder(serial) {
            Some(player) => message!("loss-claim-of", name = player.name, serial),
            None => message!("loss-claim-on", serial),
        };
        let ticket = self.floor.check.iter().filter(|check| !check.read_out.is_empty());
        let ticket = ticket.map(|_| message!("loss-claim-read-out"));
        let claims = Vec::from_iter(game.claims.iter().take(10).map(claimant).chain(ticket));
        (!claims.is_empty()).then(|| message!("loss-claims", claims = Arg::list(claims)))
    }

    /// The paper that a card is of.
    pub(crate) fn printed_with(&self, deck: Deck, serial: u32) -> Option<&Printed> {
        self.paper.printed.iter().rfind(|printed| printed.deck == deck && printed.serials.contains(serial))
    }

    /// New paper takes the place of any that the plan has voided.
    pub(super) fn record_printed(&mut self, deck: Deck, ranges: impl IntoIterator<Item = Labelled>) {
        let void = Vec::from_iter(self.unplayed_paper().filter(|printed| self.voids(printed)).copied());
        self.paper.printed.retain(|printed| !void.contains(printed));
        for (game, serials) in ranges {
            Printed { deck, game, serials }.add_to(&mut self.paper.printed);
            self.paper.unsold.put_back(deck, serials);
        }
        self.paper.awaits_count = false;
    }

    pub(super) fn note_heard(&mut self, record: &PrintedDeck) {
        let heard = &mut self.paper.heard;
        heard.retain(|printed| printed.deck != record.pack.deck());
        heard.extend(&record.cards);
        heard.drain(..heard.len().saturating_sub(MOST_REMEMBERED));
    }

    /// What a deck's record has that this night hasn't heard of.
    pub(crate) fn news_in(&self, record: &PrintedDeck) -> Vec<Printed> {
        let heard = self.paper.heard.iter().filter(|heard| heard.deck == record.pack.deck());
        let heard = Serials::joined(heard.map(|heard| heard.serials));
        let unheard = |&own: &Printed| {
            Serials::all_without(vec![own.serials], &heard)
                .into_iter()
                .map(move |serials| Printed { serials, ..own })
        };
        record.cards.iter().flat_map(unheard).collect()
    }

    /// All that this night knows to be printed of a deck.
    pub(crate) fn printed_deck(&self, pack: &Pack) -> PrintedDeck {
        PrintedDeck {
            cards: self.paper.printed.iter().filter(|printed| printed.deck == pack.deck()).copied().collect(),
            book_size: self.settings.book_size,
            with_counters: self.settings.counters,
            ..PrintedDeck::unprinted(pack.clone())
        }
    }

    /// Takes the plan's serials to be those of a deck that was printed elsewhere.
    pub(crate) fn declare_planned_paper(&mut self) {
        self.record_printed(self.pack.deck(), self.planned_paper());
    }

    /// After the code of a printed deck has been typed. If its paper is known, the plan goes back to that.
    pub(super) fn declare_deck(&mut self, is_other_deck: bool) {
        if self.unplayed_paper().next().is_none() {
            self.paper.awaits_count = true;
            if self.paper.is_counted {
                self.declare_planned_paper();
            }
        } else if is_other_deck {
            self.return_to_printed();
        }
    }

    /// For a host who has declared the wrong count, or has thrown the paper away.
    pub(super) fn forget_paper(&mut self) {
        let unplayed = Vec::from_iter(self.unplayed_paper().copied());
        self.paper.printed.retain(|printed| !unplayed.contains(printed));
        unplayed.iter().for_each(|printed| self.paper.unsold.put_back(printed.deck, printed.serials));
        (self.paper.awaits_count, self.paper.is_counted) = (true, false);
    }
}
