//! Which cards of a deck are printed, and for which games.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::bingo::{Deck, Variant};
use crate::cli::failure::Outcome;
use crate::cli::report::figures::grouped;

pub(crate) const MOST_PDF_CARDS: u64 = 100_000;
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Debug)]
pub(crate) struct PrintRun {
    pub(crate) deck: Deck,
    pub(crate) title: Option<String>,
    /// Each range of serials, with the number of the game that it is labelled for.
    ranges: Vec<(Option<u32>, RangeInclusive<u32>)>,
}

impl PrintRun {
    /// `count` cards from `first` on, for each game. Every game's 90-ball tickets start a fresh strip.
    pub(crate) fn ranges(variant: Variant, first: u32, count: u32, games: u32) -> Vec<RangeInclusive<u32>> {
        let strip = if variant == Variant::Bingo90 { 6 } else { 1 };
        let range_from = |start: u32| start..=start.saturating_add(count - 1);
        let next = |range: &RangeInclusive<u32>| {
            Some(range_from(
                range.end().checked_next_multiple_of(strip).unwrap_or(u32::MAX).saturating_add(1),
            ))
        };
        std::iter::successors(Some(range_from(first)), next).take(games as usize).collect()
    }

    pub(crate) fn new(
        deck: Deck,
        title: Option<&str>,
        ranges: Vec<(Option<u32>, RangeInclusive<u32>)>,
        most: u64,
    ) -> Outcome<Self> {
        let title = title
            .map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|title| !title.is_empty());
        if title
            .as_ref()
            .is_some_and(|title| title.chars().count() > LONGEST_TITLE || title.contains(char::is_control))
        {
            refuse!("the title must be plain text within the limit of {LONGEST_TITLE} characters");
        }
        if ranges.iter().any(|(_, serials)| *serials.end() > Deck::LAST_SERIAL) {
            refuse!("the serials would pass the limit of {}; start lower", grouped(Deck::LAST_SERIAL));
        }
        let run = Self { deck, title, ranges };
        if run.count() > most {
            refuse!(
                "{} cards are more than the limit of {} for one file; make the rest with --first",
                grouped(run.count()),
                grouped(most)
            );
        }
        // Two equal cards are less likely than one in a million in the largest run, but it is cheap to be sure.
        let mut seen = HashSet::new();
        let repeat = run
            .games()
            .flat_map(|(_, serials)| deck.cards(serials))
            .find(|(_, card)| !seen.insert(card.clone()));
        match repeat {
            Some((serial, _)) => refuse!(
                "by a rare chance, card {serial} of this deck repeats an earlier one; use another deck"
            ),
            None => Ok(run),
        }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = (Option<u32>, RangeInclusive<u32>)> {
        self.ranges.iter().cloned()
    }

    pub(crate) fn count(&self) -> u64 {
        self.games().map(|(_, serials)| u64::from(serials.end() - serials.start()) + 1).sum()
    }
}
