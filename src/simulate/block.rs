//! The counts from one block of games of bingo.

/// One more than the most balls in any game.
pub(super) const ENDINGS: usize = 251;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub(super) ended_on: [u64; ENDINGS],
    pub(super) winners: [u64; 3],
    pub(super) tied: u64,
}

impl Default for Block {
    fn default() -> Self {
        Self { ended_on: [0; ENDINGS], winners: [0; 3], tied: 0 }
    }
}

impl Block {
    /// Counts `games` that each ended on this call, with these winners of each kind.
    #[inline(always)]
    pub(super) fn add(&mut self, call: u8, winners: [u64; 3], games: u64) {
        self.ended_on[usize::from(call)] += games;
        (0..3).for_each(|kind| self.winners[kind] += winners[kind] * games);
        self.tied += games * u64::from(winners.iter().sum::<u64>() > 1);
    }
}
