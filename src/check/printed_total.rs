//! What the bets cost, to compare with the totals printed among them.

use crate::Money;

/// Each sum is kept for one draw, and for all the bets' draws, since a slip may print either.
#[derive(Default)]
pub(crate) struct RunningCost {
    since_last_total: [Money; 2],
    since_start: [Money; 2],
    /// A bet whose cost isn't known makes the next total impossible to check.
    pub(crate) is_incomplete: bool,
}

impl RunningCost {
    pub(crate) fn add(&mut self, costs: [Money; 2]) {
        for sums in [&mut self.since_last_total, &mut self.since_start] {
            sums.iter_mut().zip(costs).for_each(|(sum, cost)| *sum += cost);
        }
    }

    /// Starts the next slip, and gives the cost of this one if its printed total is something else.
    pub(crate) fn differs_from(&mut self, total: Money) -> Option<Money> {
        let Self { since_last_total, since_start, is_incomplete } = *self;
        *self = Self { since_start, ..Self::default() };
        let agrees = is_incomplete || since_last_total.contains(&total) || since_start.contains(&total);
        (!agrees).then_some(since_last_total[1])
    }
}
