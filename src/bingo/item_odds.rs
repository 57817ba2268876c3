//! Exact odds for words and pictures. Any item can stand on any square, so no order of calls is luckier
//! than another, and cards are independent: here, unlike with numbers, `1 - (1 - p)^K` is right.

use super::winning_sets::WinningSets;
use super::{GameLength, Pattern};

pub(crate) struct ItemOdds {
    pub(crate) length: GameLength,
    /// The share of games with more than one winner.
    pub(crate) tied: f64,
    pub(crate) mean_winners: f64,
}

/// Beyond what whole numbers hold.
fn choose(n: usize, k: usize) -> f64 {
    if k > n { 0.0 } else { (0..k).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64) }
}

impl Pattern {
    /// For random cards from a list of so many items. `None` for numbers.
    pub(crate) fn item_odds(&self, items: u8, cards: u32) -> Option<ItemOdds> {
        self.variant().layout().has_items.then_some(())?;
        let (winning, items) = (WinningSets::of(self)?.by_size(), usize::from(items));
        let off_card = (items + 1).checked_sub(winning.len())?;
        // Summed apart, so that neither a tiny chance nor a near certainty is lost to rounding.
        let won_by = |calls: usize| {
            let (mut won, mut waiting) = (0.0, 0.0);
            for (marked, &sets) in winning.iter().enumerate().take(calls + 1) {
                let others = choose(off_card, calls - marked);
                won += sets as f64 * others;
                waiting += (choose(winning.len() - 1, marked).round() - sets as f64) * others;
            }
            won / (won + waiting)
        };
        let (one_card, cards) = (Vec::from_iter((0..=items).map(won_by)), f64::from(cards));
        let none_of = |count: f64, won: f64| if count == 0.0 { 1.0 } else { (count * (-won).ln_1p()).exp() };
        let (mut alone, mut mean_winners) = (0.0, 0.0);
        for (before, after) in one_card.iter().zip(&one_card[1..]) {
            alone += cards * (after - before) * none_of(cards - 1.0, *after);
            mean_winners += cards * (after - before) * none_of(cards - 1.0, *before);
        }
        let length =
            GameLength::new(one_card.iter().map(|won| -(cards * (-won).ln_1p()).exp_m1() + 0.0).collect());
        Some(ItemOdds { length, tied: if cards > 1.0 { (1.0 - alone).max(0.0) } else { 0.0 }, mean_winners })
    }
}
