//! A row of calls, and the number that may count it.

pub(super) struct Entry {
    pub(super) line: usize,
    /// Its place in the order, which must never pass for a ball.
    pub(super) count: Option<u32>,
    pub(super) balls: String,
}

/// Whether numbers beside the balls count them, perhaps with a few missing or out of order. Balls
/// would come from all over the drum.
pub(super) fn could_count(mut counts: Vec<u32>) -> bool {
    counts.sort_unstable();
    let steps = counts.windows(2).filter(|pair| pair[1] - pair[0] <= 1).count();
    counts.len() > 1
        && (steps * 3 >= (counts.len() - 1) * 2 || counts[counts.len() - 1] as usize <= counts.len() + 2)
}
