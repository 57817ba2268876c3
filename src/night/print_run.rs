//! Which cards of a deck are printed, and for which games.

use std::collections::HashSet;

use super::printed::Labelled;
use super::{Books, Night, Serials};
use crate::Message;
use crate::bingo::{Card, Deck, Pack};
use crate::message::Arg;

const LONGEST_TITLE: usize = 80;

#[derive(Clone, Debug)]
pub(crate) struct PrintRun {
    pub(crate) pack: Pack,
    pub(crate) title: Option<String>,
    ranges: Vec<Labelled>,
    /// The cards on each page, if they are made up in books.
    pub(crate) book_size: Option<u32>,
    /// Its books go on from so many.
    pub(crate) books_before: u32,
}

impl Night {
    /// The paper of the night's own deck.
    pub(crate) fn planned_paper(&self) -> Vec<Labelled> {
        self.planned_paper_of(self.pack.deck())
    }

    /// Each deck that a game to come has paper of, in the order of the games.
    pub(crate) fn planned_packs(&self) -> Vec<&Pack> {
        let mut packs: Vec<&Pack> = Vec::new();
        for pack in self.programme.iter().filter(|plan| !plan.paper.is_empty()).map(|plan| self.pack_of(plan))
        {
            packs.extend(Some(pack).filter(|pack| packs.iter().all(|known| known.deck() != pack.deck())));
        }
        packs
    }

    /// A deck's paper for every game still to come.
    /// Serials that several games share, or that were printed so, come once with no game's number.
    pub(crate) fn planned_paper_of(&self, deck: Deck) -> Vec<Labelled> {
        let planned = self.numbered_plans().filter(|(_, plan)| self.pack_of(plan).deck() == deck);
        let (mut ranges, unlabelled) = (Vec::new(), self.unlabelled_paper(deck));
        for (number, plan) in planned.filter(|(_, plan)| !plan.paper.is_borrowed()) {
            let label = Some(number).filter(|_| !self.settings.counters);
            let own = Serials::all_without(plan.paper.runs.clone(), &unlabelled);
            let shared = Serials::all_without(plan.paper.runs.clone(), &own);
            ranges.extend(
                own.into_iter().map(|run| (label, run)).chain(shared.into_iter().map(|run| (None, run))),
            );
        }
        ranges.sort_by_key(|(_, serials)| serials.0);
        ranges.dedup_by(|(_, later), (game, earlier)| {
            let overlaps = later.0 <= earlier.1;
            if overlaps {
                (*game, earlier.1) = (None, earlier.1.max(later.1));
            }
            overlaps
        });
        ranges
    }
}

impl PrintRun {
    pub(crate) fn new(
        pack: Pack,
        title: Option<&str>,
        ranges: Vec<Labelled>,
        most: u64,
    ) -> Result<Self, Message> {
        let title = title
            .map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|title| !title.is_empty());
        if title
            .as_ref()
            .is_some_and(|title| title.chars().count() > LONGEST_TITLE || title.contains(char::is_control))
        {
            refuse!("print-bad-title", most = LONGEST_TITLE);
        }
        if ranges.iter().any(|(_, serials)| serials.1 > Deck::LAST_SERIAL) {
            refuse!("print-past-last-serial", most = Arg::count(Deck::LAST_SERIAL));
        }
        let run = Self { pack, title, ranges, book_size: None, books_before: 0 };
        if run.count() > most {
            refuse!("print-too-many", count = Arg::count(run.count()), most = Arg::count(most));
        }
        if let Some(different) = run.pack.deck().different_cards() {
            let span =
                run.games().map(|(_, serials)| serials).reduce(|a, b| Serials(a.0.min(b.0), a.1.max(b.1)));
            if run.count() > different {
                refuse!(
                    "print-too-few-different",
                    count = Arg::count(run.count()),
                    most = Arg::count(different)
                );
            }
            if span.is_none_or(|span| span.count() <= different) {
                return Ok(run);
            }
        }
        // Two equal cards are less likely than one in a million in the largest run,
        // but it is cheap to be sure.
        let mut seen = HashSet::new();
        let repeat = run.cards().find(|(_, _, card)| !seen.insert(card.clone()));
        match repeat {
            Some((_, serial, _)) => refuse!("print-repeat", serial),
            None => Ok(run),
        }
    }

    pub(crate) fn in_books(self, book_size: Option<u32>) -> Self {
        Self { book_size, ..self }
    }

    pub(crate) fn after_books(self, books_before: u32) -> Self {
        Self { books_before, ..self }
    }

    /// Each game once, with all its cards.
    pub(crate) fn by_game(&self) -> Vec<(Option<u32>, Vec<Serials>)> {
        let mut games: Vec<(Option<u32>, Vec<Serials>)> = Vec::new();
        for (game, serials) in self.games() {
            match games.iter_mut().find(|known| known.0 == game) {
                Some((_, paper)) => paper.push(serials),
                None => games.push((game, vec![serials])),
            }
        }
        games
    }

    pub(crate) fn book_of(&self, serial: u32) -> Option<u32> {
        let size = self.book_size?;
        let (game, _) = self.games().find(|(_, serials)| serials.contains(serial))?;
        let paper = Vec::from_iter(self.games().filter(|own| own.0 == game).map(|own| own.1));
        Some(self.books_before + Books { first: paper[0].0, size }.book_of(serial, &paper)?)
    }

    pub(crate) fn last_book(&self) -> u32 {
        self.games().filter_map(|(_, serials)| self.book_of(serials.1)).max().unwrap_or(0)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = Labelled> {
        self.ranges.iter().cloned()
    }

    /// Every card, with its game's number and its serial.
    pub(crate) fn cards(&self) -> impl Iterator<Item = (Option<u32>, u32, Card)> {
        self.games().flat_map(|(game, serials)| {
            self.pack.deck().cards(serials.range()).map(move |(serial, card)| (game, serial, card))
        })
    }

    pub(crate) fn first_serial(&self) -> u32 {
        self.ranges.first().map_or(1, |(_, serials)| serials.0)
    }

    pub(crate) fn count(&self) -> u64 {
        self.games().map(|(_, serials)| serials.count()).sum()
    }
}
