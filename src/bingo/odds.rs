//! Exact odds for any pattern.
//!
//! First count the sets of marked squares that win, by how many they have in each column.
//! One card's odds need only the totals. Several cards share one draw, so they are not
//! independent, and `1 - (1 - p)^K` is wrong. They are independent once the number of calls
//! in each column is fixed, so their odds are a sum over those counts.

use super::winning_sets::WinningSets;
use super::{GameLength, Pattern};
use crate::Fraction;
use crate::binomial::choose;

impl Pattern {
    /// The exact chance that one card has won by each call, from call 0. `None` for a 90-ball
    /// pattern that isn't made of whole rows, since its odds differ from ticket to ticket, and for
    /// words or pictures, whose odds depend on their list.
    pub fn one_card_odds(&self) -> Option<Vec<Fraction>> {
        let by_size = WinningSets::of(self).filter(|_| !self.variant().layout().has_items)?.by_size();
        let balls = self.variant().balls();
        let off_card = balls + 1 - by_size.len() as u8;
        let ways = |calls: u8| {
            let sets = (0..=calls).zip(&by_size);
            sets.map(|(marked, &sets)| u128::from(sets) * choose(off_card, calls - marked)).sum()
        };
        Some((0..=balls).map(|calls| Fraction::new(ways(calls), choose(balls, calls))).collect())
    }

    /// How long a game lasts among independent random cards, exact to the precision of a float.
    /// `None` for no cards, for words or pictures, and for 90 balls wherever it can only be simulated:
    /// several tickets, or a pattern that isn't made of whole rows.
    pub fn game_length(&self, cards: u32) -> Option<GameLength> {
        if cards == 1 {
            return Some(GameLength::new(self.one_card_odds()?.into_iter().map(Fraction::to_f64).collect()));
        }
        self.game_length_without(cards, &[])
    }

    /// The same when the balls of some unused columns, counted from 1, aren't called.
    pub(crate) fn game_length_without(&self, cards: u32, skipped: &[u8]) -> Option<GameLength> {
        let (variant, layout) = (self.variant(), self.variant().layout());
        // Cards that are dealt together aren't independent.
        if cards == 0 || layout.cards_in_deal() > 1 || layout.has_items {
            return None;
        }
        let column_balls = variant.column_balls(0).len() as u8;
        // For each count of calls in each column, their total and the ways to call them.
        let mut draws = vec![(0_u8, 1.0)];
        for column in 1..=variant.columns() as u8 {
            let with = |calls: u8| {
                let own = if calls > 0 && skipped.contains(&column) {
                    0.0
                } else {
                    choose(column_balls, calls) as f64
                };
                draws.iter().map(move |&(total, ways)| (total + calls, ways * own))
            };
            draws = (0..=column_balls).flat_map(with).collect();
        }
        let outcomes = usize::from(variant.balls() - column_balls * skipped.len() as u8) + 1;
        let (mut won, mut all) = (vec![0.0; outcomes], vec![0.0; outcomes]);
        let winning = WinningSets::of(self)?.by_calls(column_balls);
        for ((calls, ways), winning) in draws.into_iter().zip(winning).filter(|((_, ways), _)| *ways > 0.0) {
            let any_card = -(f64::from(cards) * (-(winning / ways).min(1.0)).ln_1p()).exp_m1();
            won[usize::from(calls)] += ways * any_card;
            all[usize::from(calls)] += ways;
        }
        Some(GameLength::new(won.iter().zip(all).map(|(won, all)| won / all).collect()))
    }
}
