//! How long a game of bingo lasts.

/// The distribution of the call on which a game is first won.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct GameLength {
    won_by: Vec<f64>,
}

impl GameLength {
    pub(crate) fn new(won_by: Vec<f64>) -> Self {
        Self { won_by }
    }

    /// The chance that the game is won by each call, from call 0 to the last ball.
    pub fn won_by(&self) -> &[f64] {
        &self.won_by
    }

    /// The chance that it is won on exactly this call.
    pub fn won_on(&self, call: usize) -> f64 {
        let before = call.checked_sub(1).and_then(|before| self.won_by.get(before));
        self.won_by.get(call).zip(before).map_or(0.0, |(by, before)| (by - before).max(0.0))
    }

    /// The mean number of calls.
    pub fn mean(&self) -> f64 {
        self.won_by.iter().map(|won| 1.0 - won).sum()
    }

    /// The first call by which at least this share of games is won: 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> usize {
        self.won_by.iter().position(|&won| won >= share).unwrap_or(self.won_by.len() - 1)
    }

    /// The calls between which at least 90% of games end, leaving at most 5% on each side.
    pub fn usual_range(&self) -> (usize, usize) {
        (self.quantile(0.05), self.quantile(0.95))
    }
}
