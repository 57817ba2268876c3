//! Printed cards that weren't sold. They stay out of every game, whatever else is printed or planned.

use serde::{Deserialize, Serialize};

use super::{Allotment, Serials};
use crate::bingo::Deck;

/// In the order in which they were taken out, so that a count can be typed and typed back. Night files hold
/// this form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unsold(Vec<(Deck, Serials)>);

impl Unsold {
    pub(crate) fn has(&self, deck: Deck, serial: u32) -> bool {
        self.0.iter().any(|&(own, run)| own == deck && run.contains(serial))
    }

    /// Those of a game's printed cards that were sold.
    pub(super) fn left_of(&self, deck: Deck, stock: Allotment) -> Allotment {
        let unsold = Serials::joined(self.0.iter().filter(|own| own.0 == deck).map(|own| own.1));
        Allotment { runs: Serials::all_without(stock.runs, &unsold), ..stock }
    }

    pub(super) fn put_back(&mut self, deck: Deck, cards: Serials) {
        let rest = |&(own, run): &(Deck, Serials)| {
            let mut parts = if own == deck { Vec::from_iter(run.without(cards)) } else { vec![run] };
            parts.reverse();
            parts.into_iter().map(move |part| (own, part))
        };
        self.0 = self.0.iter().flat_map(rest).collect();
    }

    /// Leaves so many of a game's printed cards in play. The highest go out first, and the last out come
    /// back.
    pub(super) fn leave(&mut self, deck: Deck, stock: &Allotment, count: u32) {
        let sold = self.left_of(deck, stock.clone());
        let mut lacking = u64::from(count).saturating_sub(sold.count()) as u32;
        let out = Serials::all_without(sold.runs.clone(), &sold.first(count).runs);
        self.0.extend(out.into_iter().rev().map(|run| (deck, run)));
        for (_, run) in self.0.clone().into_iter().rev().filter(|own| own.0 == deck) {
            for own in stock.runs.iter().filter(|own| own.overlaps(run)) {
                if lacking > 0 {
                    let back = Serials(run.0.max(own.0), run.1.min(own.1)).first(lacking);
                    lacking -= back.count() as u32;
                    self.put_back(deck, back);
                }
            }
        }
    }
}
